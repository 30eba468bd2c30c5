//! Edits that add a statement which was forgotten: a mark, a look at one, a push or a count.

use itertools::Itertools;
use tree_sitter::Node;

use super::{Edits, Rule};
use crate::edit::program::Program;
use crate::edit::splice::Kind;
use crate::edit::variables::{Holds, Variable};
use crate::syntax::descendants;
use crate::tree::{self, Binary, Binding, Call, Subscript};

pub const RULES: &[Rule] = &[mark_cell, skip_marked, clear_mark, queue_too, count_rounds];

/// A statement such as `seen[x][y] = true`, which puts a plain value in an array.
struct Mark<'a> {
    array: &'a Variable<'a>,
    cell: Node<'a>,
    value: Node<'a>,
}

impl<'a> Mark<'a> {
    fn of(program: &'a Program<'a>, statement: Node<'a>) -> Option<Self> {
        let Binding { target: cell, value } = Binding::of(tree::expression_of(statement)?)?;
        let (root, depth) = Subscript::root(cell);
        let array = program.variable(root).filter(|it| depth > 0 && it.dimensions <= depth)?;
        (value.named_child_count() == 0).then_some(Self { array, cell, value })
    }

    /// Whether a like mark, with a row and a column, can be made at `place`.
    fn can_be_made_at(&self, program: &Program, place: Node) -> bool {
        let is_visible = |node| program.variable_named(program.text_of(node), place).is_some();
        Subscript::root(self.cell).1 == 2
            && is_visible(self.array.identifier)
            && (program.variable(self.value).is_none() || is_visible(self.value))
    }
}

/// A cell that joins a queue or a list, as in `queue.append((x, y))`, may need its mark there.
fn mark_cell<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    tree::expression_of(node).filter(|_| !program.reads_input(node))?;
    let pair = |list: Node<'a>| {
        let is_group = tree::is_list(list) || list.kind() == "argument_list";
        let (row, column) = tree::parts(list).into_iter().collect_tuple().filter(|_| is_group)?;
        (program.is_integer_valued(row) && program.is_integer_valued(column))
            .then_some([row, column])
    };
    let [row, column] = descendants(node).into_iter().find_map(pair)?.map(|it| program.text_of(it));
    for mark in program.nodes.iter().filter_map(|statement| Mark::of(program, *statement)) {
        if mark.can_be_made_at(program, node) {
            let (array, value) = (mark.array.name, program.text_of(mark.value));
            let statement = program.statement(&format!("{array}[{row}][{column}] = {value}"));
            edits.add(Kind::Omission, 3, vec![program.insert_after(node, &statement)]);
        }
    }
    Some(())
}

/// A loop that marks a cell may have to pass over one that is marked already.
fn skip_marked<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let Mark { array, cell, .. } = Mark::of(program, node)?;
    node.parent()?.parent().filter(|owner| tree::is_loop(*owner))?;
    let cell = program.text_of(cell);
    let guard = match array.holds {
        _ if program.is_python() => format!("if {cell}: continue"),
        Holds::Truth => format!("if ({cell}) continue;"),
        Holds::Integer => format!("if ({cell} != 0) continue;"),
        _ => return None,
    };
    edits.add(Kind::Omission, 4, vec![program.insert_before(node, &guard)]);
    Some(())
}

/// A mark may have to be cleared: at the end of its block, or when its cell leaves a queue.
fn clear_mark<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let mark = Mark::of(program, node)?;
    let blank = match program.text_of(mark.value) {
        "0" | "false" | "False" => return None,
        "true" => "false",
        "True" => "False",
        _ => "0",
    };
    let last =
        tree::statements(node.parent()?).pop().filter(|it| *it != node && !tree::is_jump(*it));
    let clearing = |cell: &str| program.statement(&format!("{cell} = {blank}"));
    if let Some(last) = last.filter(|_| tree::is_block(node.parent().unwrap_or(node))) {
        edits.add(
            Kind::Omission,
            5,
            vec![program.insert_after(last, &clearing(program.text_of(mark.cell)))],
        );
    }
    for &statement in &program.nodes {
        if let Some(position) = leaving_position(program, statement)
            && mark.can_be_made_at(program, statement)
        {
            let cell = format!("{}{position}", mark.array.name);
            edits.add(Kind::Omission, 4, vec![program.insert_before(statement, &clearing(&cell))]);
        }
    }
    Some(())
}

/// The indexes of the pair that `statement` takes from a queue and throws away.
fn leaving_position(program: &Program, statement: Node) -> Option<String> {
    let call = Call::of(tree::expression_of(statement)?)?;
    let queue = program.variable(call.receiver?)?;
    let (name, declaration) = (queue.name, program.text_of(queue.declaration));
    match program.text_of(call.name) {
        "popleft" => Some(format!("[{name}[0][0]][{name}[0][1]]")),
        "poll" if declaration.contains("int[]>") => {
            Some(format!("[{name}.peek()[0]][{name}.peek()[1]]"))
        }
        "pop" | "pop_front"
            if declaration.replace(' ', "").contains("e<pair<int,int>>")
                && !declaration.contains("priority") =>
        {
            Some(format!("[{name}.front().first][{name}.front().second]"))
        }
        _ => None,
    }
}

/// What joins one list may have to join a queue as well.
fn queue_too<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let call = Call::of(tree::expression_of(node)?)?;
    let is_among = |call: &Call, names: &[&str]| names.contains(&program.text_of(call.name));
    let list = call.receiver.filter(|_| is_among(&call, &["append", "add", "push_back"]))?;
    let pops = program.nodes.iter().filter_map(|it| Call::of(*it));
    let queues =
        pops.filter(|it| is_among(it, &["pop", "popleft", "poll"])).filter_map(|it| it.receiver);
    let method = if program.language.is_c_family() { "push" } else { program.text_of(call.name) };
    let arguments = &program.text[call.name.end_byte()..node.end_byte()];
    for queue in queues.map(|it| program.text_of(it)).unique() {
        if queue != program.text_of(list) && program.variable_named(queue, node).is_some() {
            let push = format!("{queue}.{method}{arguments}");
            edits.add(Kind::Omission, 4, vec![program.insert_after(node, &push)]);
        }
    }
    Some(())
}

/// A number that starts at 0 and never changes may be meant to count a loop's rounds.
fn count_rounds<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let is_plain = |it: &&Variable| it.identifier == node && it.is_integer() && !it.is_constant;
    let variable = program.variable(node).filter(is_plain)?;
    let is_named =
        |it: Node| tree::identifiers(it).iter().any(|it| program.text_of(*it) == variable.name);
    let changes = |other: &Node| match Binding::of(*other)
        .map(|it| (it.target, it.value))
        .or(Binary::assignment(*other).map(|it| (it.left, it.right)))
    {
        Some((target, value)) => is_named(target) && program.text_of(value) != "0",
        None if other.kind() == "expression_statement" => {
            program.reads_input(*other) && is_named(*other)
        }
        None => {
            matches!(
                other.kind(),
                "update_expression" | "for_range_loop" | "enhanced_for_statement"
            ) && is_named(*other)
        }
    };
    if variable.is_counter
        || tree::is_function(variable.declaration)
        || program.nodes.iter().any(changes)
    {
        return None;
    }
    let count = program.statement(&format!("{} += 1", variable.name));
    let follows =
        |it: &&Node| it.start_byte() > node.end_byte() && variable.scope.contains(&it.start_byte());
    for &repeated in program.nodes.iter().filter(|it| tree::is_loop(**it)).filter(follows) {
        let last = tree::statements(tree::body_of(repeated)?).pop();
        if let Some(last) = last.filter(|last| !tree::is_jump(*last)) {
            edits.add(Kind::Omission, 2, vec![program.insert_after(last, &count)]);
        }
    }
    Some(())
}
