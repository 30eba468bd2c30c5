//! Learners' Java is rarely a `Main` in `Main.java`, so the names are found and not assumed.

use dolligi_engine::problem::Site;
use tree_sitter::Node;

use super::change::Change;
use super::draft::Draft;
use crate::syntax::{has_modifier, line_of};

/// Names the copy as javac wants it, and notes the names that the site would refuse.
pub fn check_names(draft: &mut Draft) {
    let root = draft.nodes[0];
    let (mut public, mut with_main) = (None, Vec::new());
    for node in root.named_children(&mut root.walk()) {
        if node.kind() == "package_declaration" {
            let (line, old) = (line_of(node), draft.code(node).trim().to_owned());
            draft.source.changes.push(Change::Replace { line, old, new: String::new() });
        }
        let Some(name) = node.child_by_field_name("name").map(|it| draft.code(it)) else {
            continue;
        };
        public = public.or(has_modifier(node, "public").then_some(name));
        with_main.extend(has_main(node, draft.text).then_some(name));
    }
    let source = &mut *draft.source;
    source.copy_name = format!("{}.java", public.unwrap_or("Main"));
    let wanted = if source.site == Site::Swea { "Solution" } else { "Main" };
    let started = with_main.into_iter().min_by_key(|&it| (it != wanted, Some(it) != public));
    // A function is started by its driver.
    let Some(started) = started.filter(|_| source.driver.is_none()) else { return };
    if started != wanted {
        source.changes.push(Change::RenameClass { name: started.to_owned(), wanted });
    }
    if let Some(name) = public.filter(|&name| name != started) {
        source.changes.push(Change::RemovePublic { name: name.to_owned() });
    }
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
