//! One vocabulary for the syntax trees of Python, Java, C and C++.

use tree_sitter::Node;

pub use crate::syntax::{ancestors, descendants};

pub fn field<'a>(node: Node<'a>, name: &str) -> Option<Node<'a>> {
    node.child_by_field_name(name)
}

pub fn fields<'a>(node: Node<'a>, name: &str) -> Vec<Node<'a>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

/// The first of these fields that `node` has, since the grammars name them differently.
fn any_field<'a>(node: Node<'a>, names: &[&str]) -> Option<Node<'a>> {
    names.iter().find_map(|name| field(node, name))
}

/// The named children, without comments.
pub fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub fn contains(outer: Node, inner: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}

pub fn identifiers(node: Node<'_>) -> Vec<Node<'_>> {
    descendants(node).into_iter().filter(|node| node.kind() == "identifier").collect()
}

pub fn without_parentheses(mut node: Node<'_>) -> Node<'_> {
    while matches!(node.kind(), "parenthesized_expression" | "condition_clause")
        && let [inner] = parts(node)[..]
    {
        node = inner;
    }
    node
}

pub fn is_block(node: Node) -> bool {
    matches!(node.kind(), "module" | "block" | "compound_statement") || is_case(node)
}

/// Whether its parts stand one after another, so that any can be added or removed.
pub fn is_sequence(node: Node) -> bool {
    let others = ["translation_unit", "program", "class_body", "constructor_body", "switch_block"];
    is_block(node) || others.contains(&node.kind())
}

pub fn is_case(node: Node) -> bool {
    matches!(node.kind(), "case_statement" | "switch_block_statement_group")
}

pub fn is_loop(node: Node) -> bool {
    matches!(node.kind(), "for_statement" | "while_statement" | "do_statement") || is_for_each(node)
}

/// Whether it is Java's or C++'s loop over the items of a collection.
pub fn is_for_each(node: Node) -> bool {
    matches!(node.kind(), "enhanced_for_statement" | "for_range_loop")
}

pub fn is_function(node: Node) -> bool {
    matches!(node.kind(), "function_definition" | "method_declaration")
}

pub fn is_declaration(node: Node) -> bool {
    matches!(node.kind(), "declaration" | "local_variable_declaration" | "field_declaration")
}

pub fn is_integer(node: Node) -> bool {
    matches!(node.kind(), "integer" | "number_literal" | "decimal_integer_literal")
}

pub fn is_list(node: Node) -> bool {
    matches!(node.kind(), "list" | "tuple" | "initializer_list" | "array_initializer")
}

pub fn is_jump(node: Node) -> bool {
    matches!(node.kind(), "break_statement" | "continue_statement" | "return_statement")
}

/// Whether it is a statement that can stand anywhere, which a declaration cannot.
pub fn is_statement(node: Node) -> bool {
    let others = ["expression_statement", "if_statement", "switch_statement", "switch_expression"];
    is_loop(node) || is_jump(node) || others.contains(&node.kind())
}

/// The statements and declarations of a block. Any other body is its own one statement.
pub fn statements(body: Node<'_>) -> Vec<Node<'_>> {
    if !is_block(body) {
        return vec![body];
    }
    let label = field(body, "value");
    parts(body).into_iter().filter(|it| Some(*it) != label && it.kind() != "switch_label").collect()
}

/// The expression that is the whole of a statement.
pub fn expression_of(statement: Node<'_>) -> Option<Node<'_>> {
    statement.named_child(0).filter(|_| statement.kind() == "expression_statement")
}

pub fn condition_of(node: Node<'_>) -> Option<Node<'_>> {
    field(node, "condition").map(without_parentheses)
}

/// What a loop repeats, or what an `if` does when its condition holds.
pub fn body_of(node: Node<'_>) -> Option<Node<'_>> {
    any_field(node, &["body", "consequence"])
}

pub fn function_around(node: Node<'_>) -> Option<Node<'_>> {
    ancestors(node).find(|outer| is_function(*outer))
}

pub fn function_name(function: Node<'_>) -> Option<Node<'_>> {
    let declarator = || identifiers(field(function, "declarator")?).first().copied();
    field(function, "name").or_else(declarator)
}

/// An operator between two operands, or an assignment.
#[derive(Clone, Copy)]
pub struct Binary<'a> {
    pub left: Node<'a>,
    pub operator: Node<'a>,
    pub right: Node<'a>,
}

impl<'a> Binary<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        let kinds =
            ["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
        Self::of_kinds(node, &kinds)
    }

    pub fn assignment(node: Node<'a>) -> Option<Self> {
        Self::of_kinds(node, &["assignment_expression", "assignment", "augmented_assignment"])
    }

    fn of_kinds(node: Node<'a>, kinds: &[&str]) -> Option<Self> {
        if !kinds.contains(&node.kind()) {
            return None;
        }
        let children: Vec<_> =
            node.children(&mut node.walk()).filter(|child| !child.is_extra()).collect();
        let [left, operator, right] = children[..] else { return None };
        Some(Self { left, operator, right })
    }

    pub fn is(&self, operators: &[&str]) -> bool {
        operators.contains(&self.operator.kind())
    }

    pub fn is_logical(&self) -> bool {
        self.is(&["&&", "||", "and", "or"])
    }

    pub fn is_comparison(&self) -> bool {
        self.is(&["<", "<=", ">", ">=", "==", "!="])
    }

    pub fn is_arithmetic(&self) -> bool {
        self.is(&["+", "-", "*", "/", "//", "%"])
    }
}

pub struct Subscript<'a> {
    pub array: Node<'a>,
    pub index: Node<'a>,
}

impl<'a> Subscript<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        if !matches!(node.kind(), "subscript" | "subscript_expression" | "array_access") {
            return None;
        }
        let in_brackets = || field(node, "indices")?.named_child(0);
        let index = any_field(node, &["subscript", "index"]).or_else(in_brackets)?;
        Some(Self { array: node.named_child(0)?, index })
    }

    /// For `a[i][j]`, the node `a` and the number 2.
    pub fn root(mut node: Node<'a>) -> (Node<'a>, usize) {
        let mut depth = 0;
        while let Some(subscript) = Self::of(node) {
            node = subscript.array;
            depth += 1;
        }
        (node, depth)
    }
}

pub struct Call<'a> {
    /// What stands before the dot.
    pub receiver: Option<Node<'a>>,
    pub name: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

impl<'a> Call<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        if !matches!(node.kind(), "call" | "call_expression" | "method_invocation") {
            return None;
        }
        let arguments = parts(field(node, "arguments")?);
        let Some(function) = field(node, "function") else {
            let name = field(node, "name")?;
            return Some(Self { receiver: field(node, "object"), name, arguments });
        };
        let name = any_field(function, &["attribute", "field", "name"]).unwrap_or(function);
        Some(Self { receiver: any_field(function, &["object", "argument"]), name, arguments })
    }
}

/// A name or a cell that is given a value, by `=` or where it is declared.
pub struct Binding<'a> {
    pub target: Node<'a>,
    pub value: Node<'a>,
}

impl<'a> Binding<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        if matches!(node.kind(), "init_declarator" | "variable_declarator") {
            return Some(Self { target: node.named_child(0)?, value: field(node, "value")? });
        }
        let assignment = Binary::assignment(node).filter(|it| it.is(&["="]))?;
        Some(Self { target: assignment.left, value: assignment.right })
    }
}
