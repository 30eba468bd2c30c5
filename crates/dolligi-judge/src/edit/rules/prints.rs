//! Edits of what a program prints.

use itertools::Itertools;
use tree_sitter::Node;

use super::{edit, replace};
use crate::edit::{Edit, Program, Splice};
use crate::tree::{self, Binary, ancestors};

const PRINTERS: [&str; 7] = ["print", "pprint", "println", "printf", "puts", "putchar", "write"];

/// Deletes each print alone, and all of them but those that may print the answer.
pub fn delete_prints(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let functions = (node == program.root).then(|| program.all(tree::is_function))?;
    let is_helper =
        |it: &Node| tree::body_of(*it).is_some_and(|it| only_prints(program, it, &PRINTERS));
    let helpers = functions.filter(is_helper).collect_vec();
    let printers = helpers.iter().map(|it| program.name_of(*it)).chain(PRINTERS).collect_vec();

    // A loop that only prints counts as one print.
    let mut prints: Vec<Node> = Vec::new();
    for statement in program.all(tree::is_statement) {
        let is_counted = prints.iter().chain(&helpers).any(|it| tree::contains(*it, statement));
        if !is_counted && only_prints(program, statement, &printers) {
            prints.push(statement);
        }
    }
    let mut edits = prints.iter().map(|print| edit(3, [program.remove(*print)])).collect_vec();
    for kept in 1..=2 {
        for end in (kept..=prints.len()).rev() {
            let deleted = [&prints[..end - kept], &prints[end..]].concat();
            let cost = kept as u32 + if end == prints.len() { 1 } else { 2 };
            edits.push(edit(cost, deleted.iter().map(|it| removal(program, *it, &deleted))));
        }
    }
    Some(edits)
}

/// Removes one of the `deleted`, and leaves a `pass` in a Python block that loses all of its own.
fn removal(program: &Program, statement: Node, deleted: &[Node]) -> Splice {
    let siblings = statement.parent().map(tree::statements).unwrap_or_default();
    let empties_block = siblings.iter().all(|sibling| deleted.contains(sibling));
    match program.is_python() && empties_block && siblings.first() == Some(&statement) {
        true => Splice::replacing(statement, "pass"),
        false => program.remove(statement),
    }
}

/// Whether `node` prints, and does nothing else that outlasts it.
fn only_prints(program: &Program, node: Node, printers: &[&str]) -> bool {
    let is_print = |expression: Node| {
        let text = program.text_of(expression);
        let is_error = text.contains("stderr") || text.starts_with("System.err");
        let is_stream = Binary::of(expression).is_some_and(|binary| binary.is(&["<<"]));
        is_stream && program.mentions(expression, "cout")
            || program.call_to(expression, printers).is_some() && !is_error
    };
    let leaves = |jump: Node| {
        jump.kind() == "return_statement" && jump.named_child_count() > 0
            || !ancestors(jump).any(|outer| tree::is_loop(outer) && tree::contains(node, outer))
    };
    let inside = tree::descendants(node);
    let expressions = inside.iter().filter_map(|it| tree::expression_of(*it)).collect_vec();
    !expressions.is_empty()
        && expressions.into_iter().all(is_print)
        && !inside.iter().any(|it| tree::is_jump(*it) && leaves(*it))
        && !program.reads_input(node)
}

/// `print(row)` shows brackets and commas, and `print(*row)` does not.
pub fn print_items(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let [row] = program.call_to(node, &["print"])?.arguments[..] else { return None };
    let can_spread = program.is_python() && row.kind() != "list_splat";
    can_spread.then(|| vec![replace(2, row, format!("*{}", program.operand(row)))])
}
