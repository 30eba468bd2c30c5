//! What must change in the copy of a source before a driver can call it.

use dolligi_engine::problem::function::Function;
use tree_sitter::Node;

use super::definition::definitions;
use crate::language::Language;
use crate::source::change::Change;
use crate::source::draft::Draft;
use crate::syntax::{ancestors, line_of};

pub(in crate::source) fn fit_to_driver(draft: &mut Draft) {
    match (draft.language, &draft.source.driver) {
        (Language::Cpp, Some(_)) => remove_main(draft),
        (Language::Java, Some(driver)) => open_class(draft, driver.function),
        _ => {}
    }
}

/// A learner's own `main` only tries the function out.
fn remove_main(draft: &mut Draft) {
    let all = definitions(draft.nodes[0], draft.text);
    for main in all.iter().filter(|it| it.name == "main" && it.class().is_none()) {
        let whole = ancestors(main.node).find(|it| it.kind() == "function_definition");
        if let Some(whole) = whole.filter(|it| !it.has_error()) {
            draft.replace(whole.byte_range(), "");
        }
    }
}

/// Puts the method within the driver's reach, and notes what the site would refuse.
fn open_class(draft: &mut Draft, function: Function) {
    for package in draft.nodes.iter().filter(|node| node.kind() == "package_declaration") {
        draft.replace(package.byte_range(), "");
    }
    let all = definitions(draft.nodes[0], draft.text);
    let Some(method) = all.iter().find(|it| it.is(&function, Language::Java)) else { return };
    let change = |node, old, new| Change::Replace { line: line_of(node), old, new };
    if let Some(private) = private_modifier(method.node) {
        draft.replace(private.byte_range(), "public ");
        draft.source.changes.push(change(private, "private".into(), "public".into()));
    }
    let wanted = function.class.unwrap_or("Solution");
    if let [(class, name)] = method.classes[..]
        && name != wanted
    {
        let (old, new) = (format!("class {name}"), format!("class {wanted}"));
        draft.source.changes.push(change(class, old, new));
    }
}

fn private_modifier(method: Node<'_>) -> Option<Node<'_>> {
    let modifiers = method.child(0)?;
    modifiers.children(&mut modifiers.walk()).find(|word| word.kind() == "private")
}
