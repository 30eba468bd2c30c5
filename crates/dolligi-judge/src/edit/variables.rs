//! A program's variables, known well enough to put one in another's place.

use std::ops::Range;

use tree_sitter::Node;

use crate::tree::{self, Binding, Call, Subscript, ancestors, field};

/// Each of these in a declaration adds a dimension.
const CONTAINERS: [&str; 3] = ["[", "vector", "deque"];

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

    pub fn is_parameter(&self) -> bool {
        self.declaration.kind() == "parameters" || tree::is_function(self.declaration)
    }
}

/// The variables that `declaration` makes in C, C++ or Java.
pub fn declared<'a>(text: &'a str, declaration: Node<'a>) -> Option<Vec<Variable<'a>>> {
    let is_parameter = matches!(declaration.kind(), "parameter_declaration" | "formal_parameter");
    let owner = match declaration {
        _ if is_parameter => owner_of_parameters(declaration.parent()?)?,
        _ if tree::is_for_each(declaration) => declaration,
        _ if tree::is_declaration(declaration) => declaration.parent()?,
        _ => return None,
    };
    let type_name = field(declaration, "type")?;
    let mut modifiers = text[declaration.start_byte()..type_name.start_byte()].split_whitespace();
    let is_constant = modifiers.any(|word| ["const", "constexpr", "final"].contains(&word));
    let type_name = &text[type_name.byte_range()];
    let is_global = matches!(owner.kind(), "translation_unit" | "class_body");
    let variable = |declarator: Node<'a>| {
        let mut nodes = tree::descendants(declarator).into_iter();
        let identifier = nodes.find(|node| node.kind().ends_with("identifier"))?;
        // Inside a function, `vector<Row> a(n, Row(m))` only looks like a prototype.
        let is_prototype = is_global && identifier.parent()?.kind() == "function_declarator";
        let end = field(declarator, "value").map_or(declarator.end_byte(), |it| it.start_byte());
        let written = format!("{type_name}{}", text.get(identifier.end_byte()..end)?);
        let is_field = owner.kind() == "class_body";
        let start = if is_field { owner.start_byte() } else { declarator.end_byte() };
        (identifier.kind() == "identifier" && !is_prototype).then(|| Variable {
            name: &text[identifier.byte_range()],
            identifier,
            declaration: if is_parameter { owner } else { declaration },
            scope: start..owner.end_byte(),
            holds: held_by(type_name),
            dimensions: CONTAINERS.iter().map(|it| written.matches(it).count()).sum(),
            is_global,
            is_counter: tree::is_loop(owner),
            is_constant,
        })
    };
    let declarators = tree::fields(declaration, "declarator").into_iter();
    Some(declarators.chain(field(declaration, "name")).filter_map(variable).collect())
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
            let owner = match declaration.kind() {
                "for_statement" => Some(declaration),
                "for_in_clause" => declaration.parent(),
                _ => tree::function_around(declaration).filter(|it| !is_shared(text, *it, name)),
            };
            let scope = owner.map_or(0..text.len(), |owner| owner.byte_range());
            if variables.iter().any(|known| known.name == name && known.scope == scope) {
                continue;
            }
            let names = nodes.iter().copied().filter(|node| node.kind() == "identifier");
            let in_scope = names.filter(|node| scope.contains(&node.start_byte()));
            let uses = in_scope.filter(|node| &text[node.byte_range()] == name);
            let (holds, dimensions) = guess_type(text, uses);
            variables.push(Variable {
                name,
                identifier,
                declaration,
                scope,
                holds,
                dimensions,
                is_global: owner.is_none(),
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
    let is_sharing = |it: &Node| matches!(it.kind(), "global_statement" | "nonlocal_statement");
    let mut shared = statements.into_iter().filter(is_sharing).flat_map(tree::parts);
    shared.any(|other| &text[other.byte_range()] == name)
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
        let is_collection = value.is_some_and(|value| text[value.byte_range()].starts_with('['))
            || matches!(parent.kind(), "attribute" | "list_splat")
            || parent.kind().starts_with("for_") && field(parent, "right") == Some(node);
        if Call::of(parent).is_some() {
            return (Holds::Other("function"), 0);
        } else if is_collection {
            dimensions = dimensions.max(1);
        }
    }
    (holds, dimensions)
}
