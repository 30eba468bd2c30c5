//! Edits of what a program prints.

use itertools::Itertools;
use tree_sitter::Node;

use super::{Edits, Rule};
use crate::edit::program::Program;
use crate::edit::splice::{Kind, Splice};
use crate::syntax::descendants;
use crate::tree::{self, Binary, Call, ancestors};

pub const RULES: &[Rule] = &[delete_prints, print_items];

const PRINTERS: [&str; 7] = ["print", "pprint", "println", "printf", "puts", "putchar", "write"];

/// Deletes each print alone, and all of them but those that may print the answer.
fn delete_prints<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    if node != program.root {
        return None;
    }
    let functions = program.nodes.iter().copied().filter(|node| tree::is_function(*node));
    let is_helper = |it: &Node| tree::body_of(*it).is_some_and(|it| only_prints(program, it, &[]));
    let helpers = functions.filter(is_helper).collect_vec();
    let names = helpers.iter().filter_map(|helper| tree::function_name(*helper));
    let names = names.map(|name| program.text_of(name)).collect_vec();

    // A loop that only prints counts as one print.
    let mut prints: Vec<Node> = Vec::new();
    for &statement in program.nodes.iter().filter(|node| tree::is_statement(**node)) {
        let is_counted = prints.iter().chain(&helpers).any(|it| tree::contains(*it, statement));
        if !is_counted && only_prints(program, statement, &names) {
            prints.push(statement);
        }
    }
    for &print in &prints {
        edits.add(Kind::DeletePrints, 3, vec![program.remove(print)]);
    }
    for kept in 1..=2 {
        for start in (0..prints.len().saturating_sub(kept - 1)).rev() {
            let deleted = [&prints[..start], &prints[start + kept..]].concat();
            let is_last = start + kept == prints.len();
            let cost = kept as u32 + if is_last { 1 } else { 2 };
            edits.add(Kind::DeletePrints, cost, removals(program, &deleted));
        }
    }
    Some(())
}

/// Removes the statements, and leaves a `pass` in a Python block that loses all of its own.
fn removals(program: &Program, statements: &[Node]) -> Vec<Splice> {
    let removal = |statement: &Node| {
        let siblings = statement.parent().map(tree::statements).unwrap_or_default();
        let empties_block = siblings.iter().all(|sibling| statements.contains(sibling));
        match program.is_python() && empties_block && siblings.first() == Some(statement) {
            true => Splice::new(statement.byte_range(), "pass"),
            false => program.remove(*statement),
        }
    };
    statements.iter().map(removal).collect()
}

/// Whether `node` prints, and does nothing else that outlasts it.
fn only_prints(program: &Program, node: Node, helpers: &[&str]) -> bool {
    let is_print = |expression: Node| {
        if Binary::of(expression).is_some_and(|binary| binary.is(&["<<"])) {
            return tree::identifiers(expression).iter().any(|it| program.text_of(*it) == "cout");
        }
        Call::of(expression).is_some_and(|call| {
            let name = program.text_of(call.name);
            let text = program.text_of(expression);
            (PRINTERS.contains(&name) || helpers.contains(&name))
                && !text.contains("stderr")
                && !text.starts_with("System.err")
        })
    };
    let leaves = |jump: Node| {
        jump.kind() == "return_statement" && jump.named_child_count() > 0
            || !ancestors(jump).any(|outer| tree::is_loop(outer) && tree::contains(node, outer))
    };
    let inside = descendants(node);
    let expressions = inside.iter().filter_map(|it| tree::expression_of(*it)).collect_vec();
    !expressions.is_empty()
        && expressions.into_iter().all(is_print)
        && !inside.iter().any(|it| tree::is_jump(*it) && leaves(*it))
        && !program.reads_input(node)
}

/// `print(row)` shows brackets and commas, and `print(*row)` does not.
fn print_items<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let call = Call::of(node).filter(|call| program.text_of(call.name) == "print")?;
    let [row] = call.arguments[..] else { return None };
    if program.is_python() && row.kind() != "list_splat" {
        edits.replace(Kind::PrintItems, 2, row, format!("*{}", program.operand(row)));
    }
    Some(())
}
