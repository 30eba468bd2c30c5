//! What a Python source needs changed, in its copy or for its site.

use dolligi_engine::problem::Site;
use regex_lite::Regex;
use tree_sitter::Node;

use super::change::Change;
use super::draft::Draft;
use crate::syntax::line_of;

pub fn adapt(draft: &mut Draft) {
    // The copy is UTF-8, whatever a comment in its first two lines declares. See PEP 263.
    let declaration = Regex::new(r"\A(?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)");
    if let Some(name) = declaration.expect("it is valid").captures(draft.text) {
        draft.replace(name.get(1).expect("it is not optional").range(), "utf-8");
    }
    if draft.source.site == Site::Swea
        && let Some(&import) = draft.nodes.iter().find(|&&node| imports_sys(node, draft))
    {
        draft.source.changes.push(Change::AvoidSys { line: line_of(import) });
    }
}

fn imports_sys(statement: Node, draft: &Draft) -> bool {
    let field = match statement.kind() {
        "import_statement" => "name",
        "import_from_statement" => "module_name",
        _ => return false,
    };
    let is_sys = |module| draft.code(module).split(' ').next() == Some("sys");
    statement.children_by_field_name(field, &mut statement.walk()).any(is_sys)
}
