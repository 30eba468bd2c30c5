//! Edits that delete or move a statement, or change which branch runs.

use itertools::Itertools;
use tree_sitter::Node;

use super::{edit, relocate, replace};
use crate::edit::{Edit, Program, Splice};
use crate::syntax::line_of;
use crate::tree::{self, Binary, ancestors, descendants, field};

pub fn delete(program: &Program, node: Node) -> Option<Vec<Edit>> {
    if !tree::is_statement(node) || program.reads_input(node) {
        return None;
    }
    // Without its last `return` a function may not compile.
    let is_needed = !program.is_python()
        && (node.next_named_sibling().is_none() || tree::is_loop(node))
        && descendants(node).iter().any(|it| it.kind() == "return_statement");
    let cost = if tree::is_jump(node) { 5 } else { 6 };
    (!is_needed).then(|| vec![edit(cost, [program.remove(node)])])
}

pub fn other_jump(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let is_bare = tree::is_jump(node) && node.named_child_count() == 0;
    let others = || ["continue", "break"].map(|it| replace(3, node, program.statement(it))).into();
    (is_bare && ancestors(node).any(tree::is_loop)).then(others)
}

/// Adds the `break` without which a case falls into the next.
pub fn end_case(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let last = tree::is_case(node).then(|| tree::statements(node))?.pop()?;
    let last = tree::statements(last).pop()?;
    let falls = !tree::is_jump(last) && node.next_named_sibling().is_some();
    falls.then(|| vec![edit(1, [program.insert_after(last, "break;")])])
}

/// Each statement of a block with the one after it.
fn neighbours(block: Node<'_>) -> Option<impl Iterator<Item = (Node<'_>, Node<'_>)>> {
    tree::is_block(block).then(|| tree::statements(block).into_iter().tuple_windows())
}

/// Whether `statement` can move and leave a program that compiles.
fn is_movable(program: &Program, statement: Node) -> bool {
    tree::is_statement(statement) && (program.is_python() || !tree::is_jump(statement))
}

fn move_before(program: &Program, cost: u32, statement: Node, other: Node) -> Option<Edit> {
    let insertion = program.insert_before(other, &program.moved_beside(statement, other));
    relocate(program, cost, statement, insertion)
}

fn move_after(program: &Program, cost: u32, statement: Node, other: Node) -> Option<Edit> {
    let insertion = program.insert_after(other, &program.moved_beside(statement, other));
    relocate(program, cost, statement, insertion)
}

pub fn reorder(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let pairs =
        neighbours(node)?.filter(|&(a, b)| is_movable(program, a) && is_movable(program, b));
    Some(pairs.filter_map(|(first, second)| move_after(program, 6, first, second)).collect())
}

/// Moves the first statement of a body before its loop or `if`, or the last ones after it.
pub fn move_out(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let body = tree::body_of(node).filter(|_| tree::is_loop(node) || node.kind() == "if_statement");
    let body = tree::statements(body?);
    let [first, .., last] = body[..] else { return None };
    // Their names and jumps must mean the same outside the body.
    let can_leave = |statements: &[Node]| {
        let left_behind = node.start_byte()..statements[0].start_byte();
        let is_stranded = |it: Node| match program.variable(it) {
            Some(variable) => left_behind.contains(&variable.identifier.start_byte()),
            None if !tree::is_jump(it) => false,
            None => ancestors(it).find(|it| tree::is_loop(*it) || tree::is_case(*it)) == Some(node),
        };
        program.is_python() || !statements.iter().copied().flat_map(descendants).any(is_stranded)
    };
    let can_move = |statement| is_movable(program, statement) && can_leave(&[statement]);
    let before = move_before(program, 5, first, node).filter(|_| can_move(first));
    let after = move_after(program, 3, last, node).filter(|_| can_move(last));
    // A closing brace, or the end of an indent, that came too late.
    let close_before = |tail: &[Node]| {
        let mut moved = tail.iter().map(|statement| program.moved_beside(*statement, node));
        let insertion = program.insert_after(node, &moved.join(&program.separator(node)));
        let removed = program.remove(tail[0]).range.start..program.remove(last).range.end;
        Edit { lines: vec![line_of(tail[0])], ..edit(5, [Splice::new(removed, ""), insertion]) }
    };
    let tails = (1..body.len() - 1).map(|start| &body[start..]).filter(|tail| can_leave(tail));
    Some(before.into_iter().chain(after).chain(tails.map(close_before)).collect())
}

/// Moves a statement into the body of the loop or `if` beside it.
pub fn move_in(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let body_of = |statement| {
        let body = tree::body_of(statement).filter(|_| tree::is_statement(statement));
        body.map(tree::statements).unwrap_or_default()
    };
    let mut edits = Vec::new();
    for (first, second) in neighbours(node)? {
        if let Some(&last) = body_of(first).last()
            && tree::is_statement(second)
            && !tree::is_jump(last)
            && !tree::is_case(last)
            && !declares_again(program, second, last)
            && (program.is_python() || second.kind() != "return_statement")
        {
            let is_indented = second.start_position().column > first.start_position().column;
            edits.extend(move_after(program, if is_indented { 1 } else { 4 }, second, last));
        }
        let is_before_loop = first.kind() == "expression_statement" && tree::is_loop(second);
        let head = body_of(second).into_iter().next().filter(|_| is_before_loop);
        edits.extend(head.and_then(|head| move_before(program, 5, first, head)));
    }
    Some(edits)
}

/// Whether `statement` declares a local that exists at `place`, which Java forbids.
fn declares_again(program: &Program, statement: Node, place: Node) -> bool {
    let exists = |name| program.variable_named(name, place).is_some_and(|it| !it.is_global);
    program.is_java() && program.declared_in(statement).any(|variable| exists(variable.name))
}

/// After `if (a > b)`, a plain `else` also takes the case in which they are equal.
pub fn narrow_else(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let comparison = Binary::of(tree::condition_of(node)?).filter(|it| it.is(&["<", ">"]))?;
    let alternative = match node.kind() {
        "elif_clause" => node.next_named_sibling()?,
        "if_statement" => field(node, "alternative")?,
        _ => return None,
    };
    let mut keywords = [alternative.child(0), alternative.prev_sibling()].into_iter().flatten();
    let keyword = keywords.find(|it| it.kind() == "else")?;
    // Before a condition of its own, a second `if` would only be clumsy.
    keyword.next_sibling().filter(|next| next.kind() != "if_statement")?;
    let [left, right] = [comparison.left, comparison.right].map(|it| program.text_of(it));
    let test = format!("{left} {} {right}", if comparison.is(&["<"]) { ">" } else { "<" });
    let narrowed =
        if program.is_python() { format!("elif {test}") } else { format!("else if ({test})") };
    Some(vec![replace(2, keyword, narrowed)])
}

/// Turns `else if` into `if`, and a second `if` into `else if`.
pub fn split_chain(program: &Program, node: Node) -> Option<Vec<Edit>> {
    if node.kind() == "elif_clause" {
        return Some(vec![replace(4, node.child(0)?, "if")]);
    }
    let before = (node.kind() == "if_statement").then(|| node.prev_sibling())??;
    let lead = before.start_byte()..node.start_byte();
    if before.kind() == "else" {
        return Some(vec![edit(4, [Splice::new(lead, "")])]);
    }
    // The splice covers both, since they become one statement.
    let prefix = if program.is_python() { "el" } else { "else " };
    let joined = format!("{}{prefix}{}", &program.text[lead.clone()], program.text_of(node));
    let is_open = before.kind() == "if_statement" && field(before, "alternative").is_none();
    is_open.then(|| vec![edit(3, [Splice::new(lead.start..node.end_byte(), joined)])])
}
