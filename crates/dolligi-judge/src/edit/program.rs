//! A parsed program: what its nodes say, and how to change them and keep the layout.

use dolligi_engine::problems::ALL;
use itertools::Itertools;
use tree_sitter::{Node, Tree};

use super::splice::Splice;
use super::variables::{self, Holds, Variable};
use crate::language::Language;
use crate::tree::{self, Binary, Call, Subscript, descendants, field};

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
        let variables = match language.is_python() {
            true => variables::assigned(text, &nodes),
            false => nodes.iter().flat_map(|it| variables::declared(text, *it)).flatten().collect(),
        };
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut program = Self { language, text, root, nodes, variables, sizes: vec![], newline };
        program.sizes = program.first_integers_read();
        if program.sizes.is_empty() {
            program.sizes = program.sizes_of_function();
        }
        program
    }

    pub fn is_python(&self) -> bool {
        self.language.is_python()
    }

    pub fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    pub fn text_of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The nodes of one sort, in the order of the text.
    pub fn all(&self, is_wanted: fn(Node) -> bool) -> impl Iterator<Item = Node<'a>> + Clone {
        self.nodes.iter().copied().filter(move |node| is_wanted(*node))
    }

    /// Empty if `function` has none.
    pub fn name_of(&self, function: Node) -> &'a str {
        tree::function_name(function).map_or("", |name| self.text_of(name))
    }

    /// `node` as a call of a function or a method with one of these names.
    pub fn call_to<'n>(&self, node: Node<'n>, names: &[&str]) -> Option<Call<'n>> {
        Call::of(node).filter(|call| names.contains(&self.text_of(call.name)))
    }

    pub fn mentions(&self, node: Node, name: &str) -> bool {
        tree::identifiers(node).into_iter().any(|identifier| self.text_of(identifier) == name)
    }

    /// The text of `node`, in parentheses unless it needs none beside any operator.
    pub fn operand(&self, node: Node) -> String {
        let is_compound = Binary::of(node).is_some()
            || matches!(node.kind(), "conditional_expression" | "ternary_expression");
        if is_compound { format!("({})", self.text_of(node)) } else { self.text_of(node).into() }
    }

    /// The variable that this identifier names.
    pub fn variable(&self, identifier: Node) -> Option<&Variable<'a>> {
        let name = (identifier.kind() == "identifier").then(|| self.text_of(identifier))?;
        self.variable_named(name, identifier)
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
        let visible = self.variables.iter().filter(|it| it.scope.contains(&start) && is_set(it));
        visible.sorted_by_key(|it| it.scope.len()).unique_by(|it| it.name).collect()
    }

    pub fn declared_in(&self, node: Node) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(move |variable| tree::contains(node, variable.identifier))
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
        let simple = self.all(|it| it.kind() == "expression_statement" || tree::is_declaration(it));
        let read = simple.filter(|it| self.reads_input(*it)).flat_map(tree::identifiers);
        let integers = read.filter_map(|it| self.variable(it)).filter(|it| it.is_integer());
        integers.filter(|it| !it.is_counter).map(|it| it.name).unique().take(3).collect()
    }

    /// A solution that is a function reads nothing. It is given its sizes, or measures its board.
    fn sizes_of_function(&self) -> Vec<&'a str> {
        const LENGTHS: [&str; 3] = ["len(", ".size()", ".length"];
        let names = ALL.iter().filter_map(|it| Some(it.about().function?.name)).collect_vec();
        let is_solution = |function| names.contains(&self.name_of(function));
        // Python's `self` may be unused, and then looks like a number.
        let named = self.variables.iter().filter(|it| it.name != "self");
        let integers = named.filter(|it| it.is_integer() && !it.is_counter);
        let own =
            integers.filter(|it| tree::function_around(it.identifier).is_some_and(is_solution));
        let (parameters, mut lengths): (Vec<_>, Vec<_>) = own.partition(|it| it.is_parameter());
        lengths.retain(|it| LENGTHS.iter().any(|word| self.text_of(it.declaration).contains(word)));
        lengths.truncate(if parameters.len() < 2 { 2 } else { 0 });
        lengths.iter().chain(&parameters).map(|it| it.name).collect()
    }

    /// Gives a value to each Java local that has none, since javac refuses to read one that may be unset.
    pub fn first_values(&self) -> impl Iterator<Item = Splice> {
        self.variables.iter().filter(|it| !it.is_constant).filter_map(|variable| {
            let declarator = variable.identifier.parent()?;
            let value = match (variable.dimensions, variable.holds) {
                (0, Holds::Truth) => " = false",
                (0, Holds::Integer | Holds::Real | Holds::Other("char" | "byte")) => " = 0",
                _ => " = null",
            };
            let is_unset = variable.declaration.kind() == "local_variable_declaration"
                && field(declarator, "value").is_none();
            is_unset.then(|| Splice::at(declarator.end_byte(), value))
        })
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

    /// The end of the last line of `node`, if it shares its lines with at most a comment.
    fn end_of_own_line(&self, node: Node) -> Option<usize> {
        let rest = self.text[node.end_byte()..].lines().next().unwrap_or_default();
        let comment = if self.is_python() { "#" } else { "//" };
        let is_free = rest.trim().is_empty() || rest.trim_start().starts_with(comment);
        (is_free && self.starts_line(node)).then_some(node.end_byte() + rest.len())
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
            return Splice::replacing(statement, format!("{{ {new}{separator}{old} }}"));
        }
        Splice::at(statement.start_byte(), format!("{new}{separator}"))
    }

    pub fn insert_after(&self, statement: Node, new: &str) -> Splice {
        let separator = self.separator(statement);
        if !statement.parent().is_some_and(tree::is_sequence) {
            let old = self.text_of(statement);
            return Splice::replacing(statement, format!("{{ {old}{separator}{new} }}"));
        }
        let end = self.end_of_own_line(statement).unwrap_or(statement.end_byte());
        Splice::at(end, format!("{separator}{new}"))
    }

    pub fn remove(&self, statement: Node) -> Splice {
        let Some(block) = statement.parent().filter(|parent| tree::is_sequence(*parent)) else {
            return Splice::replacing(statement, "{}");
        };
        if self.is_python() && tree::statements(block).len() == 1 {
            return Splice::replacing(statement, "pass");
        }
        match self.end_of_own_line(statement) {
            Some(end) => {
                let before = &self.text[..self.line_start(statement)];
                let before = before.strip_suffix('\n').unwrap_or(before);
                Splice::new(before.strip_suffix('\r').unwrap_or(before).len()..end, "")
            }
            None => Splice::replacing(statement, ""),
        }
    }
}
