//! Learners' Java is rarely a `Main` in `Main.java`, so the names are found and not assumed.

use tree_sitter::Node;

use super::change::Change;
use super::draft::Draft;
use crate::syntax::{self, has_modifier};

/// Notes what a judge that starts the class `wanted` would refuse, and returns the name that javac
/// wants for the file.
pub fn check_names(draft: &mut Draft, wanted: &'static str) -> String {
    let tree = draft.tree();
    let text = &draft.text;
    let root = tree.root_node();
    let mut public = None;
    let mut with_main = Vec::new();
    for node in root.named_children(&mut root.walk()) {
        if node.kind() == "package_declaration" {
            let old = text[node.byte_range()].trim().to_owned();
            draft.changes.push(Change::Remove { line: syntax::line_of(node), old });
        }
        let Some(name) = node.child_by_field_name("name") else { continue };
        let name = &text[name.byte_range()];
        if has_modifier(node, "public") {
            public = public.or(Some(name));
        }
        if has_main(node, text) {
            with_main.push(name);
        }
    }
    let public_with_main = public.filter(|name| with_main.contains(name));
    let started = public_with_main.or(with_main.first().copied());
    if let Some(name) = started.filter(|_| !with_main.contains(&wanted)) {
        draft.changes.push(Change::RenameClass { name: name.to_owned(), wanted });
    }
    let future_main = if with_main.contains(&wanted) { Some(wanted) } else { started };
    if let Some(name) = public.filter(|name| future_main.is_some_and(|main| main != *name)) {
        draft.changes.push(Change::RemovePublic { name: name.to_owned() });
    }
    format!("{}.java", public.unwrap_or("Main"))
}

fn has_main(class: Node, text: &str) -> bool {
    let is_main = |member: Node| {
        let name = member.child_by_field_name("name");
        member.kind() == "method_declaration"
            && name.is_some_and(|it| &text[it.byte_range()] == "main")
    };
    let body = class.child_by_field_name("body");
    body.is_some_and(|body| body.named_children(&mut body.walk()).any(is_main))
}
