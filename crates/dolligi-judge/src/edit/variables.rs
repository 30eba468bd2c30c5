//! A program's variables, known well enough to put one in another's place.

use std::ops::Range;

use itertools::Itertools;
use tree_sitter::Node;

use crate::tree::{self, Binding, Call, Subscript, ancestors, field};

pub struct Variable<'a> {
    pub name: &'a str,
    /// The identifier that declares it, or in Python first assigns it.
    pub identifier: Node<'a>,
    /// Variables that are declared together share this.
    pub declaration: Node<'a>,
    pub scope: Range<usize>,
    pub holds: Holds<'a>,
    pub dimensions: usize,
    pub is_global: bool,
    pub is_counter: bool,
    pub is_constant: bool,
}

/// What a variable or each of its cells holds. In Python it is a guess from how the name is used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds<'a> {
    Integer,
    Real,
    Truth,
    /// With the name of its type.
    Other(&'a str),
}

impl Variable<'_> {
    pub fn is_integer(&self) -> bool {
        self.holds == Holds::Integer && self.dimensions == 0
    }
}

/// The variables of C, C++ or Java.
pub fn declared<'a>(text: &'a str, nodes: &[Node<'a>]) -> Vec<Variable<'a>> {
    let mut variables = Vec::new();
    for &declaration in nodes {
        let is_parameter =
            matches!(declaration.kind(), "parameter_declaration" | "formal_parameter");
        let is_element = matches!(declaration.kind(), "for_range_loop" | "enhanced_for_statement");
        if !(tree::is_declaration(declaration) || is_parameter || is_element) {
            continue;
        }
        let owner = match () {
            () if is_element => Some(declaration),
            () if is_parameter => declaration.parent().and_then(owner_of_parameters),
            () => declaration.parent(),
        };
        let (Some(owner), Some(type_name)) = (owner, field(declaration, "type")) else { continue };
        let mut modifiers =
            text[declaration.start_byte()..type_name.start_byte()].split_whitespace();
        let is_constant = modifiers.any(|word| ["const", "constexpr", "final"].contains(&word));
        let type_name = &text[type_name.byte_range()];
        let mut declarators =
            declaration.children_by_field_name("declarator", &mut declaration.walk()).collect_vec();
        declarators.extend(field(declaration, "name"));
        for declarator in declarators {
            let target = Binding::of(declarator).map_or(declarator, |binding| binding.target);
            let Some(&identifier) = tree::identifiers(target).first() else { continue };
            let is_global = matches!(owner.kind(), "translation_unit" | "class_body");
            if is_global && declarator.kind() == "function_declarator" {
                continue;
            }
            let end =
                field(declarator, "value").map_or(declarator.end_byte(), |it| it.start_byte());
            let written = format!("{type_name}{}", &text[declarator.start_byte()..end]);
            let start = match owner.kind() {
                "class_body" => owner.start_byte(),
                _ => declarator.end_byte(),
            };
            variables.push(Variable {
                name: &text[identifier.byte_range()],
                identifier,
                declaration: if is_parameter { owner } else { declaration },
                scope: start..owner.end_byte(),
                holds: held_by(type_name),
                dimensions: ["[", "vector", "deque"]
                    .map(|it| written.matches(it).count())
                    .iter()
                    .sum(),
                is_global,
                is_counter: tree::is_loop(owner),
                is_constant,
            });
        }
    }
    variables
}

fn owner_of_parameters(list: Node<'_>) -> Option<Node<'_>> {
    let owner = ancestors(list).find(|node| !node.kind().ends_with("declarator"))?;
    field(owner, "body").map(|_| owner)
}

fn held_by(type_name: &str) -> Holds<'_> {
    let mut words = type_name.split(|letter: char| !letter.is_alphanumeric());
    match words.find(|word| !["", "std", "vector", "deque", "unsigned"].contains(word)) {
        Some("int" | "long" | "short" | "size" | "ll") => Holds::Integer,
        Some("double" | "float") => Holds::Real,
        Some("bool" | "boolean") => Holds::Truth,
        _ => Holds::Other(type_name),
    }
}

/// The variables of Python. A loop's counter is taken to live in that loop alone.
pub fn assigned<'a>(text: &'a str, nodes: &[Node<'a>]) -> Vec<Variable<'a>> {
    let mut variables: Vec<Variable> = Vec::new();
    for &declaration in nodes {
        let is_counter = matches!(declaration.kind(), "for_statement" | "for_in_clause");
        let targets = match declaration.kind() {
            "parameters" => Some(declaration),
            "assignment" | "for_statement" | "for_in_clause" => field(declaration, "left"),
            _ => None,
        };
        for identifier in targets.map(names_in_pattern).unwrap_or_default() {
            let name = &text[identifier.byte_range()];
            let function = ancestors(declaration)
                .find(|node| tree::is_function(*node))
                .filter(|function| !is_shared(text, *function, name));
            let owner = match declaration.kind() {
                "for_statement" => Some(declaration),
                "for_in_clause" => declaration.parent(),
                _ => function,
            };
            let scope = owner.map_or(0..text.len(), |owner| owner.byte_range());
            if variables.iter().any(|known| known.name == name && known.scope == scope) {
                continue;
            }
            let is_use = |node: &&Node| {
                scope.contains(&node.start_byte()) && &text[node.byte_range()] == name
            };
            let uses = nodes.iter().filter(|it| it.kind() == "identifier").filter(is_use);
            let (holds, dimensions) = guess_type(text, uses.copied());
            let is_global = owner.is_none();
            variables.push(Variable {
                name,
                identifier,
                declaration,
                scope,
                holds,
                dimensions,
                is_global,
                is_counter,
                is_constant: false,
            });
        }
    }
    variables
}

fn names_in_pattern(pattern: Node<'_>) -> Vec<Node<'_>> {
    match pattern.kind() {
        "identifier" => vec![pattern],
        "typed_parameter" | "default_parameter" => pattern.named_child(0).into_iter().collect(),
        "parameters" | "pattern_list" | "tuple_pattern" | "list_pattern" => {
            tree::parts(pattern).into_iter().flat_map(names_in_pattern).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether `function` says that `name` is `global` or `nonlocal`.
fn is_shared(text: &str, function: Node, name: &str) -> bool {
    let statements = field(function, "body").map(tree::statements).unwrap_or_default();
    statements
        .into_iter()
        .filter(|it| matches!(it.kind(), "global_statement" | "nonlocal_statement"))
        .flat_map(tree::parts)
        .any(|shared| &text[shared.byte_range()] == name)
}

fn guess_type<'a>(text: &str, uses: impl Iterator<Item = Node<'a>>) -> (Holds<'a>, usize) {
    let mut holds = Holds::Integer;
    let mut dimensions = 0;
    for node in uses {
        let Some(parent) = node.parent() else { continue };
        let is_indexed = |outer: &Node| Subscript::root(*outer).0 == node;
        dimensions = dimensions.max(ancestors(node).take_while(is_indexed).count());
        let value = Binding::of(parent).filter(|it| it.target == node).map(|it| it.value);
        if value.is_some_and(|value| matches!(value.kind(), "true" | "false")) {
            holds = Holds::Truth;
        }
        let is_called = Call::of(parent).is_some();
        let is_collection = value.is_some_and(|value| text[value.byte_range()].starts_with('['))
            || matches!(parent.kind(), "attribute" | "list_splat")
            || parent.kind().starts_with("for_") && field(parent, "right") == Some(node);
        if is_called {
            return (Holds::Other("function"), 0);
        } else if is_collection {
            dimensions = dimensions.max(1);
        }
    }
    (holds, dimensions)
}
