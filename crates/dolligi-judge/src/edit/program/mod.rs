//! A parsed program: what its nodes say, and how to change them and keep the layout.

mod arguments;

use itertools::Itertools;
use tree_sitter::{Node, Tree};

use super::splice::Splice;
use super::variables::{self, Holds, Variable};
use crate::language::Language;
use crate::syntax::descendants;
use crate::tree::{self, Binary, Call, Subscript, ancestors};

pub struct Program<'a> {
    pub language: Language,
    pub text: &'a str,
    pub root: Node<'a>,
    /// In the order of the text.
    pub nodes: Vec<Node<'a>>,
    pub variables: Vec<Variable<'a>>,
    /// The first integers that it reads, which are usually the board's sides.
    pub sizes: Vec<&'a str>,
    pub newline: &'static str,
}

impl<'a> Program<'a> {
    pub fn new(language: Language, text: &'a str, tree: &'a Tree) -> Self {
        let root = tree.root_node();
        let nodes = descendants(root);
        let variables = match language {
            Language::Python | Language::Pypy => variables::assigned(text, &nodes),
            _ => variables::declared(text, &nodes),
        };
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut program = Self { language, text, root, nodes, variables, sizes: vec![], newline };
        program.sizes = program.first_integers_read();
        if program.sizes.is_empty() {
            program.sizes = arguments::sizes(&program);
        }
        program
    }

    pub fn is_python(&self) -> bool {
        matches!(self.language, Language::Python | Language::Pypy)
    }

    pub fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    pub fn text_of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The text of `node`, in parentheses unless it needs none beside any operator.
    pub fn operand(&self, node: Node) -> String {
        let is_compound = Binary::of(node).is_some()
            || matches!(node.kind(), "conditional_expression" | "ternary_expression");
        if is_compound { format!("({})", self.text_of(node)) } else { self.text_of(node).into() }
    }

    /// The variable that this identifier names.
    pub fn variable(&self, identifier: Node) -> Option<&Variable<'a>> {
        if identifier.kind() != "identifier" {
            return None;
        }
        self.variable_named(self.text_of(identifier), identifier)
    }

    pub fn variable_named(&self, name: &str, at: Node) -> Option<&Variable<'a>> {
        let is_meant = |it: &&Variable| it.identifier == at || it.scope.contains(&at.start_byte());
        let namesakes = self.variables.iter().filter(|variable| variable.name == name);
        namesakes.filter(is_meant).min_by_key(|variable| variable.scope.len())
    }

    /// The variables that can be used at `node`, the innermost first.
    pub fn visible_at(&self, node: Node) -> Vec<&Variable<'a>> {
        let start = node.start_byte();
        let is_set =
            |it: &Variable| it.is_global || it.is_counter || it.identifier.end_byte() <= start;
        self.variables
            .iter()
            .filter(|variable| variable.scope.contains(&start) && is_set(variable))
            .sorted_by_key(|variable| variable.scope.len())
            .unique_by(|variable| variable.name)
            .collect()
    }

    /// Those of [`Self::sizes`] that can be used at `node`.
    pub fn sizes_at(&self, node: Node) -> Vec<&'a str> {
        let is_visible = |name: &&str| self.variable_named(name, node).is_some();
        self.sizes.iter().copied().filter(is_visible).collect()
    }

    /// Whether `node` is surely enough an integer that adding 1 to it will compile.
    pub fn is_integer_valued(&self, node: Node) -> bool {
        let node = tree::without_parentheses(node);
        if let Some(binary) = Binary::of(node) {
            return (binary.is_arithmetic() || binary.is(&["<<", "**"]))
                && self.is_integer_valued(binary.left)
                && self.is_integer_valued(binary.right);
        }
        if let Some(call) = Call::of(node) {
            return ["len", "size", "min", "max", "abs"].contains(&self.text_of(call.name));
        }
        let (root, depth) = Subscript::root(node);
        match self.variable(root) {
            Some(variable) => variable.holds == Holds::Integer && variable.dimensions == depth,
            None => tree::is_integer(node) || self.text_of(node).ends_with(".length"),
        }
    }

    pub fn reads_input(&self, node: Node) -> bool {
        let is_reader = |identifier| {
            let name = self.text_of(identifier);
            ["input", "cin", "parseInt", "stdin"].contains(&name)
                || ["scanf", "read", "nextInt", "nextToken"].iter().any(|it| name.starts_with(it))
        };
        tree::identifiers(node).into_iter().any(is_reader)
    }

    fn first_integers_read(&self) -> Vec<&'a str> {
        let is_simple =
            |node: &&Node| node.kind() == "expression_statement" || tree::is_declaration(**node);
        let is_size = |it: &&Variable| it.is_integer() && !it.is_counter;
        self.nodes
            .iter()
            .filter(|node| is_simple(node) && self.reads_input(**node))
            .flat_map(|statement| tree::identifiers(*statement))
            .filter_map(|identifier| self.variable(identifier).filter(is_size))
            .map(|variable| variable.name)
            .unique()
            .take(3)
            .collect()
    }

    pub fn function_around(&self, node: Node<'a>) -> Option<Node<'a>> {
        ancestors(node).find(|node| tree::is_function(*node))
    }

    /// `expression` as a statement.
    pub fn statement(&self, expression: &str) -> String {
        if self.is_python() { expression.to_owned() } else { format!("{expression};") }
    }
}

/// Layout.
impl<'a> Program<'a> {
    fn line_start(&self, node: Node) -> usize {
        self.text[..node.start_byte()].rfind('\n').map_or(0, |newline| newline + 1)
    }

    pub fn indent(&self, node: Node) -> &'a str {
        let line = &self.text[self.line_start(node)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn starts_line(&self, node: Node) -> bool {
        self.line_start(node) + self.indent(node).len() == node.start_byte()
    }

    /// The end of the line on which `node` ends, if at most a comment stands between.
    fn line_end(&self, node: Node) -> Option<usize> {
        let rest = self.text[node.end_byte()..].lines().next().unwrap_or_default();
        let comment = if self.is_python() { "#" } else { "//" };
        let is_free = rest.trim().is_empty() || rest.trim_start().starts_with(comment);
        is_free.then_some(node.end_byte() + rest.len())
    }

    /// What stands between `statement` and a new one beside it.
    pub fn separator(&self, statement: Node) -> String {
        match self.starts_line(statement) {
            true => format!("{}{}", self.newline, self.indent(statement)),
            false if self.is_python() => "; ".to_owned(),
            false => " ".to_owned(),
        }
    }

    /// The text of `statement`, indented to stand beside `neighbour`.
    pub fn moved_beside(&self, statement: Node, neighbour: Node) -> String {
        let old = format!("\n{}", self.indent(statement));
        self.text_of(statement).replace(&old, &format!("\n{}", self.indent(neighbour)))
    }

    pub fn insert_before(&self, statement: Node, new: &str) -> Splice {
        let separator = self.separator(statement);
        if !statement.parent().is_some_and(tree::is_sequence) {
            let old = self.text_of(statement);
            return Splice::new(statement.byte_range(), format!("{{ {new}{separator}{old} }}"));
        }
        let start = statement.start_byte();
        Splice::new(start..start, format!("{new}{separator}"))
    }

    pub fn insert_after(&self, statement: Node, new: &str) -> Splice {
        let separator = self.separator(statement);
        if !statement.parent().is_some_and(tree::is_sequence) {
            let old = self.text_of(statement);
            return Splice::new(statement.byte_range(), format!("{{ {old}{separator}{new} }}"));
        }
        let end = self.line_end(statement).filter(|_| self.starts_line(statement));
        let end = end.unwrap_or(statement.end_byte());
        Splice::new(end..end, format!("{separator}{new}"))
    }

    pub fn remove(&self, statement: Node) -> Splice {
        let Some(block) = statement.parent().filter(|parent| tree::is_sequence(*parent)) else {
            return Splice::new(statement.byte_range(), "{}");
        };
        if self.is_python() && tree::statements(block).len() == 1 {
            return Splice::new(statement.byte_range(), "pass");
        }
        match self.line_end(statement).filter(|_| self.starts_line(statement)) {
            Some(end) => {
                let before = &self.text[..self.line_start(statement)];
                let before = before.strip_suffix('\n').unwrap_or(before);
                Splice::new(before.strip_suffix('\r').unwrap_or(before).len()..end, "")
            }
            None => Splice::new(statement.byte_range(), ""),
        }
    }
}
