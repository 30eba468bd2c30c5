//! Calls and constructions, read alike in every language.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::draft::Draft;
use crate::tree::parts;

pub struct Call<'a> {
    pub node: Node<'a>,
    /// The last name before the brackets. For `ifstream file("a")` it is the type.
    pub name: &'a str,
    /// All that is written before that name, such as `os.path.` or `new `.
    pub qualifier: &'a str,
    /// The brackets and what is in them.
    pub brackets: Range<usize>,
    pub arguments: Vec<Node<'a>>,
}

/// The calls of functions and types that the source does not define itself.
pub fn library_calls<'a>(draft: &Draft<'a>) -> Vec<Call<'a>> {
    let own = own_names(draft);
    let calls = draft.nodes.iter().filter_map(|&node| Call::with_brackets(node, draft.text));
    calls.filter(|call| !own.contains(call.name)).collect()
}

/// The functions, types and macros that the source defines.
pub fn own_names<'a>(draft: &Draft<'a>) -> HashSet<&'a str> {
    let name = |node: &Node<'a>| match node.kind() {
        "function_declarator" | "type_definition" => node.child_by_field_name("declarator"),
        "function_definition"
        | "function_declaration"
        | "function_item"
        | "class_declaration"
        | "alias_declaration"
        | "preproc_def"
        | "preproc_function_def" => node.child_by_field_name("name"),
        _ => None,
    };
    draft.nodes.iter().filter_map(name).map(|name| draft.code(name)).collect()
}

impl<'a> Call<'a> {
    fn with_brackets(brackets: Node<'a>, text: &'a str) -> Option<Self> {
        // C++ cannot tell `ifstream file(path)` from the declaration of a function.
        let kinds =
            ["argument_list", "arguments", "value_arguments", "initializer_list", "parameter_list"];
        if !kinds.contains(&brackets.kind()) {
            return None;
        }
        let node = brackets.parent()?;
        let callee = match node.kind() {
            "init_declarator" | "function_declarator" => {
                let declaration = node.parent().filter(|it| it.kind() == "declaration")?;
                &text[declaration.child_by_field_name("type")?.byte_range()]
            }
            _ => text[node.start_byte()..brackets.start_byte()].trim_end(),
        };
        let qualifier = callee.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
        let name = &callee[qualifier.len()..];
        let arguments = parts(brackets).into_iter().map(unwrapped).collect();
        Some(Self { node, name, qualifier, brackets: brackets.byte_range(), arguments })
    }
}

/// The value in `file="a"`, or in Kotlin's node for an argument.
fn unwrapped(argument: Node<'_>) -> Node<'_> {
    match argument.kind() {
        "keyword_argument" | "value_argument" => parts(argument).pop().unwrap_or(argument),
        _ => argument,
    }
}
