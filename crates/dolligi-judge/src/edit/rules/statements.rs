//! Edits that delete, move or add a statement, or change which branch runs.

use itertools::Itertools;
use tree_sitter::Node;

use super::{Edits, Rule};
use crate::edit::program::Program;
use crate::edit::splice::{Kind, Splice};
use crate::syntax::descendants;
use crate::tree::{self, Binary, ancestors, field};

pub const RULES: &[Rule] =
    &[delete, other_jump, end_case, reorder, move_out, move_in, narrow_else, split_chain];

fn delete<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    // Without its last `return` a function may not compile.
    let holds_return = || descendants(node).iter().any(|it| it.kind() == "return_statement");
    let is_last = node.next_named_sibling().is_none();
    let is_needed = !program.is_python() && (is_last || tree::is_loop(node)) && holds_return();
    if tree::is_statement(node) && !is_needed && !program.reads_input(node) {
        let cost = if tree::is_jump(node) { 5 } else { 6 };
        edits.add(Kind::Delete, cost, vec![program.remove(node)]);
    }
    Some(())
}

fn other_jump<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let others: &[&str] = match node.kind() {
        "break_statement" => &["continue"],
        "continue_statement" => &["break"],
        "return_statement" if node.named_child_count() == 0 => &["continue", "break"],
        _ => return None,
    };
    ancestors(node).find(|it| tree::is_loop(*it))?;
    for other in others {
        edits.replace(Kind::Jump, 3, node, edits.program.statement(other));
    }
    Some(())
}

/// Adds the `break` without which a case falls into the next.
fn end_case<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let last = *tree::is_case(node).then(|| tree::statements(node))?.last()?;
    let last = *tree::statements(last).last()?;
    if !tree::is_jump(last) && node.next_named_sibling().is_some() {
        edits.add(Kind::Jump, 1, vec![edits.program.insert_after(last, "break;")]);
    }
    Some(())
}

/// Each statement of a block with the one after it.
fn neighbours(block: Node<'_>) -> Vec<(Node<'_>, Node<'_>)> {
    match tree::is_block(block) {
        true => tree::statements(block).into_iter().tuple_windows().collect(),
        false => Vec::new(),
    }
}

/// Whether `statement` can move and leave a program that compiles.
fn is_movable(program: &Program, statement: Node) -> bool {
    tree::is_statement(statement) && (program.is_python() || !tree::is_jump(statement))
}

fn reorder<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    for (first, second) in neighbours(node) {
        if is_movable(program, first) && is_movable(program, second) {
            let insertion = program.insert_after(second, program.text_of(first));
            edits.relocate(Kind::Move, 6, first, insertion);
        }
    }
    Some(())
}

/// Moves the first statement of a body before its loop or `if`, or the last ones after it.
fn move_out<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    if !tree::is_loop(node) && node.kind() != "if_statement" {
        return None;
    }
    let body = tree::statements(tree::body_of(node)?);
    let [first, .., last] = body[..] else { return None };
    // The names in it must mean something outside the body.
    let can_leave = |statements: &[Node]| {
        let start = statements[0].start_byte();
        let is_left_behind = |identifier| {
            program.variable(identifier).is_some_and(|variable| {
                (node.start_byte()..start).contains(&variable.identifier.start_byte())
            })
        };
        let mut names = statements.iter().flat_map(|statement| tree::identifiers(*statement));
        let is_stranded = |jump: Node| {
            let is_target = |it: &Node| tree::is_loop(*it) || tree::is_case(*it);
            tree::is_jump(jump) && ancestors(jump).find(is_target) == Some(node)
        };
        let mut inside = statements.iter().flat_map(|statement| descendants(*statement));
        program.is_python() || !names.any(is_left_behind) && !inside.any(is_stranded)
    };
    if is_movable(program, first) && can_leave(&[first]) {
        let insertion = program.insert_before(node, &program.moved_beside(first, node));
        edits.relocate(Kind::Move, 5, first, insertion);
    }
    if is_movable(program, last) && can_leave(&[last]) {
        let insertion = program.insert_after(node, &program.moved_beside(last, node));
        edits.relocate(Kind::Move, 3, last, insertion);
    }
    // A closing brace, or the end of an indent, that came too late.
    for tail in (1..body.len() - 1).map(|start| &body[start..]).filter(|tail| can_leave(tail)) {
        let mut moved = tail.iter().map(|statement| program.moved_beside(*statement, node));
        let insertion = program.insert_after(node, &moved.join(&program.separator(node)));
        let removed = program.remove(tail[0]).range.start..program.remove(last).range.end;
        edits.add(Kind::Move, 5, vec![Splice::new(removed, ""), insertion]);
        edits.found.last_mut()?.lines.truncate(1);
    }
    Some(())
}

/// Moves a statement into the body of the loop or `if` beside it.
fn move_in<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let body_of = |statement: Node<'a>| {
        let body = tree::body_of(statement).filter(|_| tree::is_statement(statement));
        body.map(tree::statements).unwrap_or_default()
    };
    for (first, second) in neighbours(node) {
        if let Some(&last) = body_of(first).last()
            && tree::is_statement(second)
            && !tree::is_jump(last)
            && !tree::is_case(last)
            && !declares_again(program, second, last)
            && (is_movable(program, second) || second.kind() != "return_statement")
        {
            let is_indented = second.start_position().column > first.start_position().column;
            let insertion = program.insert_after(last, &program.moved_beside(second, last));
            edits.relocate(Kind::Move, if is_indented { 1 } else { 4 }, second, insertion);
        }
        if let Some(&head) = body_of(second).first()
            && first.kind() == "expression_statement"
            && tree::is_loop(second)
        {
            let insertion = program.insert_before(head, &program.moved_beside(first, head));
            edits.relocate(Kind::Move, 5, first, insertion);
        }
    }
    Some(())
}

/// Whether `statement` declares a local that exists at `place`, which Java forbids.
fn declares_again(program: &Program, statement: Node, place: Node) -> bool {
    let mut own = program.variables.iter().filter(|it| tree::contains(statement, it.identifier));
    let exists = |name| program.variable_named(name, place).is_some_and(|it| !it.is_global);
    program.is_java() && own.any(|variable| exists(variable.name))
}

/// After `if (a > b)`, a plain `else` also takes the case in which they are equal.
fn narrow_else<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let comparison = Binary::of(tree::condition_of(node)?)?;
    let opposite = match comparison.operator.kind() {
        ">" => "<",
        "<" => ">",
        _ => return None,
    };
    let alternative = match node.kind() {
        "elif_clause" => node.next_named_sibling()?,
        "if_statement" => field(node, "alternative")?,
        _ => return None,
    };
    // A condition of its own follows, and a second `if` would only be clumsy.
    if [Some(alternative), alternative.named_child(0)]
        .into_iter()
        .flatten()
        .any(|it| it.kind() == "if_statement")
    {
        return None;
    }
    let mut keywords = [alternative.child(0), alternative.prev_sibling()].into_iter().flatten();
    let keyword = keywords.find(|it| it.kind() == "else")?;
    let [left, right] = [comparison.left, comparison.right].map(|it| program.text_of(it));
    let narrowed = match program.is_python() {
        true => format!("elif {left} {opposite} {right}"),
        false => format!("else if ({left} {opposite} {right})"),
    };
    edits.replace(Kind::Branch, 2, keyword, narrowed);
    Some(())
}

/// Turns `else if` into `if`, and a second `if` into `else if`.
fn split_chain<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    if node.kind() == "elif_clause" {
        edits.replace(Kind::Branch, 4, node.child(0)?, "if");
    }
    if node.kind() != "if_statement" {
        return None;
    }
    let before = node.prev_sibling()?;
    if before.kind() == "else" {
        edits.add(Kind::Branch, 4, vec![Splice::new(before.start_byte()..node.start_byte(), "")]);
    } else if before.kind() == "if_statement" && field(before, "alternative").is_none() {
        // The splice covers both, since they become one statement.
        let between = &program.text[before.start_byte()..node.start_byte()];
        let prefix = if program.is_python() { "el" } else { "else " };
        let joined = format!("{between}{prefix}{}", program.text_of(node));
        edits.add(Kind::Branch, 3, vec![Splice::new(before.start_byte()..node.end_byte(), joined)]);
    }
    Some(())
}
