//! Edits that add a statement which was forgotten: a mark, a look at one, or a push.

use itertools::Itertools;
use tree_sitter::Node;

use super::edit;
use crate::edit::{Edit, Holds, Program, Variable};
use crate::tree::{self, Binding, Call, Subscript};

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
pub fn mark_cell(program: &Program, node: Node) -> Option<Vec<Edit>> {
    tree::expression_of(node).filter(|_| !program.reads_input(node))?;
    let inside = tree::descendants(node).into_iter();
    let lists = inside.filter(|it| tree::is_list(*it) || it.kind() == "argument_list");
    let mut pairs = lists.filter_map(|list| tree::parts(list).into_iter().collect_array());
    let pair = pairs.find(|pair| pair.iter().all(|it| program.is_integer_valued(*it)))?;
    let [row, column] = pair.map(|index| program.text_of(index));
    let marking = |Mark { array, value, .. }| {
        let mark = format!("{}[{row}][{column}] = {}", array.name, program.text_of(value));
        edit(3, [program.insert_after(node, &program.statement(&mark))])
    };
    let marks = program.nodes.iter().filter_map(|statement| Mark::of(program, *statement));
    Some(marks.filter(|mark| mark.can_be_made_at(program, node)).map(marking).collect())
}

/// A loop that marks a cell may have to pass over one that is marked already.
pub fn skip_marked(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let Mark { array, cell, .. } = Mark::of(program, node)?;
    node.parent()?.parent().filter(|owner| tree::is_loop(*owner))?;
    let cell = program.text_of(cell);
    let guard = match array.holds {
        _ if program.is_python() => format!("if {cell}: continue"),
        Holds::Truth => format!("if ({cell}) continue;"),
        Holds::Integer => format!("if ({cell} != 0) continue;"),
        _ => return None,
    };
    Some(vec![edit(4, [program.insert_before(node, &guard)])])
}

/// A mark may have to be cleared: at the end of its block, or when its cell leaves a queue.
pub fn clear_mark(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let mark = Mark::of(program, node)?;
    let blank = match program.text_of(mark.value) {
        "0" | "false" | "False" => return None,
        "true" => "false",
        "True" => "False",
        _ => "0",
    };
    let clearing = |cell: &str| program.statement(&format!("{cell} = {blank}"));
    let last = tree::statements(node.parent()?).pop();
    let last = last.filter(|last| !tree::is_jump(*last) && !tree::contains(*last, node));
    let at_end = last.map(|it| program.insert_after(it, &clearing(program.text_of(mark.cell))));
    let on_leaving = program.nodes.iter().filter_map(|&statement| {
        let cell = mark.array.name.to_owned() + &leaving_position(program, statement)?;
        let splice = program.insert_before(statement, &clearing(&cell));
        mark.can_be_made_at(program, statement).then(|| edit(4, [splice]))
    });
    Some(on_leaving.chain(at_end.map(|splice| edit(5, [splice]))).collect())
}

/// The indexes of the pair that `statement` takes from a queue and throws away.
fn leaving_position(program: &Program, statement: Node) -> Option<String> {
    let call = Call::of(tree::expression_of(statement)?)?;
    let Variable { name, declaration, .. } = program.variable(call.receiver?)?;
    let declaration = program.text_of(*declaration).replace(' ', "");
    let holds_pairs = declaration.contains("e<pair<int,int>>") && !declaration.contains("priority");
    Some(match program.text_of(call.name) {
        "popleft" => format!("[{name}[0][0]][{name}[0][1]]"),
        "poll" if declaration.contains("int[]>") => format!("[{name}.peek()[0]][{name}.peek()[1]]"),
        "pop" | "pop_front" if holds_pairs => {
            format!("[{name}.front().first][{name}.front().second]")
        }
        _ => return None,
    })
}

/// What joins one list may have to join a queue as well.
pub fn queue_too(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let call = program.call_to(tree::expression_of(node)?, &["append", "add", "push_back"])?;
    let list = program.text_of(call.receiver?);
    let method = if program.language.is_c_family() { "push" } else { program.text_of(call.name) };
    let arguments = &program.text[call.name.end_byte()..node.end_byte()];
    let pops =
        program.nodes.iter().flat_map(|it| program.call_to(*it, &["pop", "popleft", "poll"]));
    let queues = pops.filter_map(|pop| Some(program.text_of(pop.receiver?)));
    let others = queues.filter(|it| *it != list && program.variable_named(it, node).is_some());
    let push = |queue| program.insert_after(node, &format!("{queue}.{method}{arguments}"));
    Some(others.map(|queue| edit(4, [push(queue)])).collect())
}
