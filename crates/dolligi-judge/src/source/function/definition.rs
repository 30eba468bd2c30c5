//! What a source defines, and whether it reads an input of its own.

use std::sync::LazyLock;

use dolligi_engine::problem::function::Function;
use regex_lite::Regex;
use tree_sitter::Node;

use crate::language::Language;
use crate::syntax::{ancestors, descendants};
use crate::tree::parts;

const CLASSES: [&str; 4] =
    ["class_definition", "class_declaration", "class_specifier", "struct_specifier"];
const FUNCTIONS: [&str; 5] = [
    "function_definition",
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_declaration",
];

/// A function or a method. In a script it may also be any name that is given a value.
pub struct Definition<'a> {
    pub node: Node<'a>,
    pub name: &'a str,
    /// As they are written, without Python's `self`. `None` if they are not written here.
    pub parameters: Option<Vec<&'a str>>,
    /// The classes that hold it, the outermost first, each with its name.
    pub classes: Vec<(Node<'a>, &'a str)>,
}

/// Those that can be called from outside the file, so none that is inside a function.
pub fn definitions<'a>(root: Node<'a>, text: &'a str) -> Vec<Definition<'a>> {
    descendants(root).into_iter().filter_map(|node| Definition::at(node, text)).collect()
}

impl<'a> Definition<'a> {
    fn at(node: Node<'a>, text: &'a str) -> Option<Self> {
        let field = |name| node.child_by_field_name(name);
        let text_of = |node: Node| &text[node.byte_range()];
        let (name, function) = match node.kind() {
            "function_declarator" => (field("declarator")?, node),
            "variable_declarator" => (field("name")?, field("value")?),
            "assignment" | "assignment_expression" => (field("left")?, field("right")?),
            kind if FUNCTIONS.contains(&kind) => (field("name")?, node),
            _ => return None,
        };
        let is_in_body = |inner: Node| {
            let outer = inner.parent().filter(|outer| FUNCTIONS.contains(&outer.kind()));
            outer.is_some_and(|outer| outer.child_by_field_name("body") == Some(inner))
        };
        if ancestors(node).any(is_in_body) {
            return None;
        }
        let written = |list| parts(list).into_iter().map(text_of).filter(|&it| it != "self");
        let parameters = function.child_by_field_name("parameters").map(|it| written(it).collect());
        let classes = ancestors(node).filter(|outer| CLASSES.contains(&outer.kind()));
        let named = |class: Node<'a>| Some((class, text_of(class.child_by_field_name("name")?)));
        let mut classes: Vec<_> = classes.filter_map(named).collect();
        classes.reverse();
        Some(Self { node, name: text_of(name), parameters, classes })
    }

    pub fn class(&self) -> Option<&'a str> {
        self.classes.last().map(|&(_, name)| name)
    }

    /// Whether a driver can call it as `function`.
    pub fn is(&self, function: &Function, language: Language) -> bool {
        let is_in_place = match language {
            // A Java class is often renamed to suit its file, so any will do.
            Language::Java => self.node.kind() == "method_declaration" && self.class().is_some(),
            Language::Javascript => self.class().is_none(),
            _ => self.class() == function.class,
        };
        let takes_all = |parameters: &Vec<&str>| {
            parameters.len() >= function.parameters.len()
                || parameters.iter().any(|it| it.starts_with('*') || it.starts_with("..."))
        };
        self.name == function.name && is_in_place && self.parameters.as_ref().is_none_or(takes_all)
    }
}

/// Whether `code` names any of the usual ways to read an input. A comment counts too, so only a
/// no is sure.
pub fn reads_input(code: &str) -> bool {
    static READING: LazyLock<Regex> = LazyLock::new(|| {
        let names = r"(?i:stdin)|scanf|System\s*\.\s*in\b|FileDescriptor|fileinput|\b(?:w?cin|input)\b|ifstream";
        let calls = r"\b(?:\w*open|f?read\w*|f?get[cs]\w*|getline|File\w*)\s*\(";
        Regex::new(&format!("{names}|{calls}")).expect("it is valid")
    });
    READING.is_match(code)
}
