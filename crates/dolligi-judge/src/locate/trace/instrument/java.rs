//! Instruments Java. The recorder takes any object, but javac refuses a variable that may be unset.

use itertools::Itertools;
use tree_sitter::Node;

use super::probes::{self, Dialect, Insertion, ancestors, with_earlier_siblings};
use crate::syntax::{descendants, has_modifier};

struct Java<'a>(&'a str);

pub fn instrumented(text: &str, root: Node) -> String {
    let java = Java(text);
    let mut insertions = java.initial_values(root);
    insertions.extend(probes::around_statements(root, &java));
    probes::inserted(text, insertions) + "\n" + include_str!("DolligiRecorder.java")
}

impl Dialect for Java<'_> {
    /// Constructors, lambdas and anonymous classes may not read every variable in scope.
    fn is_traced(&self, statement: Node) -> bool {
        let is_inside = |kind| ancestors(statement).any(|node| node.kind() == kind);
        is_inside("method_declaration")
            && !is_inside("lambda_expression")
            && !is_inside("object_creation_expression")
    }

    fn enter(&self, line: usize) -> String {
        format!("DolligiRecorder.enter({line});")
    }

    fn watch(&self, statement: Node, line: usize) -> String {
        let visible = self.in_scope(statement).into_iter().unique_by(|&it| self.name(it));
        let call = |variable: Node| {
            let (name, offset) = (self.name(variable), variable.start_byte());
            format!("DolligiRecorder.watch({line},\"{name}@{offset}\",{name});")
        };
        visible.filter(|&variable| self.is_table(variable)).map(call).collect()
    }
}

impl Java<'_> {
    fn text(&self, node: Option<Node>) -> &str {
        node.map_or("", |node| &self.0[node.byte_range()])
    }

    fn name(&self, variable: Node) -> &str {
        self.text(variable.child_by_field_name("name"))
    }

    /// The nodes that name a variable, the innermost first.
    fn in_scope<'t>(&self, statement: Node<'t>) -> Vec<Node<'t>> {
        let mut variables = Vec::new();
        let mut is_static = false;
        for node in ancestors(statement) {
            let members = |node: Node<'t>| node.named_children(&mut node.walk()).collect_vec();
            let declarations = match node.kind() {
                "class_body" => {
                    let mut fields = members(node);
                    fields.retain(|&field| !is_static || has_modifier(field, "static"));
                    is_static = true;
                    fields
                }
                "method_declaration" => {
                    is_static = has_modifier(node, "static");
                    variables.extend(
                        node.child_by_field_name("parameters").into_iter().flat_map(members),
                    );
                    continue;
                }
                "enhanced_for_statement" => {
                    variables.push(node);
                    with_earlier_siblings(node).collect()
                }
                "class_declaration" => continue,
                _ => with_earlier_siblings(node).collect(),
            };
            variables.extend(declarations.into_iter().flat_map(declarators));
        }
        variables
    }

    fn is_table(&self, variable: Node) -> bool {
        let declaration = variable.parent().filter(|_| variable.kind() == "variable_declarator");
        let declaration = declaration.unwrap_or(variable);
        let kind = self.text(declaration.child_by_field_name("type"));
        let dimensions = self.text(variable.child_by_field_name("dimensions"));
        let depth = format!("{kind}{dimensions}").matches(['[', '<']).count();
        let stays_unset = is_unset_local(variable) && has_modifier(declaration, "final");
        let holds_objects = depth == 1 && kind.starts_with(char::is_uppercase);
        (depth >= 2 || holds_objects || kind == "var")
            && !kind.starts_with("boolean")
            && !stays_unset
    }

    fn initial_values(&self, root: Node) -> Vec<Insertion> {
        let unset = descendants(root).into_iter().filter(|&node| is_unset_local(node));
        let tables = unset.filter(|&variable| self.is_table(variable));
        tables.map(|variable| (variable.end_byte(), "=null".to_owned())).collect()
    }
}

fn declarators(declaration: Node) -> Vec<Node> {
    declaration.children_by_field_name("declarator", &mut declaration.walk()).collect()
}

fn is_unset_local(node: Node) -> bool {
    node.kind() == "variable_declarator"
        && node.child_by_field_name("value").is_none()
        && node.parent().is_some_and(|parent| parent.kind() == "local_variable_declaration")
}
