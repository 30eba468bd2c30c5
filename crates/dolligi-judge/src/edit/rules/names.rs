//! Edits that put one variable or cell in another's place.

use itertools::Itertools;
use tree_sitter::Node;

use super::{edit, replace};
use crate::edit::{Edit, Program, Splice, Variable};
use crate::tree::{self, Binary, Binding, Call, Subscript, ancestors, field};

/// The other variables of the same type that can be used at `node`, the innermost first.
fn like<'a>(program: &'a Program, node: Node, variable: &Variable) -> Vec<&'a Variable<'a>> {
    let mut others = program.visible_at(node);
    others.retain(|it| it.name != variable.name && it.is_constant == variable.is_constant);
    others.retain(|it| it.holds == variable.holds && it.dimensions == variable.dimensions);
    others
}

/// Whether the two are easily mixed up, as `n` and `m`, `i` and `j` or `dx` and `dy` are.
fn are_twins(program: &Program, first: &Variable, second: &Variable) -> bool {
    let sides = &program.sizes[..program.sizes.len().min(2)];
    let differences = || first.name.chars().zip(second.name.chars()).filter(|(a, b)| a != b);
    let look_alike = first.name.len() == second.name.len()
        && differences().exactly_one().is_ok_and(|(one, other)| {
            first.name.len() > 1 || u32::from(one).abs_diff(other.into()) == 1
        });
    look_alike
        || first.declaration == second.declaration && !sides.contains(&first.name)
        || sides.contains(&first.name) && sides.contains(&second.name)
        || first.is_counter && second.is_counter
        || first.dimensions > 1
}

pub fn other_name(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let variable = program.variable(node).filter(|it| it.identifier != node)?;
    let parent = node.parent()?;
    let is_member = ["attribute", "field", "name"].iter().any(|it| field(parent, it) == Some(node));
    let (twins, strangers): (Vec<_>, Vec<_>) =
        like(program, node, variable).into_iter().partition(|it| are_twins(program, variable, it));
    let stranger = |(distance, other): (usize, &Variable)| {
        let is_likely = distance < 3 || program.sizes.contains(&other.name);
        replace(if is_likely { 7 } else { 9 }, node, other.name)
    };
    let twins = twins.into_iter().map(|twin| replace(3, node, twin.name));
    (!is_member).then(|| twins.chain(strangers.into_iter().enumerate().map(stranger)).collect())
}

/// Reads or writes a board at another position that the function uses. A sum may start there too.
pub fn other_cell(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let around = || tree::descendants(tree::function_around(node).unwrap_or(program.root));
    let (cell, replaced) = match Binding::of(node).filter(|it| program.text_of(it.value) == "0") {
        Some(Binding { target, value }) => {
            let mut sums = around().into_iter().filter_map(Binary::assignment);
            let name = program.text_of(target);
            (sums.find(|it| it.is(&["+="]) && program.text_of(it.left) == name)?.right, value)
        }
        None => (node, node),
    };
    let (array, 2) = Subscript::root(cell) else { return None };
    let board =
        program.variable_named(program.text_of(array), node).filter(|it| it.dimensions <= 2)?;
    let visible = program.visible_at(node).into_iter().map(|it| it.identifier).collect_vec();
    let is_visible =
        |name| program.variable(name).is_none_or(|it| visible.contains(&it.identifier));
    let position = |cell| {
        let (array, depth) = Subscript::root(cell);
        let is_usable = depth == 2 && tree::identifiers(cell).into_iter().all(is_visible);
        is_usable.then(|| &program.text[array.end_byte()..cell.end_byte()])
    };
    let cells = around().into_iter().filter(|it| Subscript::of(*it).is_some());
    let near = cells.sorted_by_key(|it| it.start_byte().abs_diff(node.start_byte())).take(20);
    let positions = near.filter_map(position).unique().take(4);
    Some(positions.map(|it| replace(5, replaced, format!("{}{it}", board.name))).collect())
}

/// Exchanges twins throughout an expression or a statement, or uses one for the other there.
pub fn rename_in_statement(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let is_whole_cell = Subscript::root(node).1 > 1;
    let is_condition = ancestors(node).take(2).any(|it| tree::condition_of(it) == Some(node));
    if !(is_whole_cell || is_condition || node.kind() == "expression_statement") {
        return None;
    }
    let uses = tree::identifiers(node);
    let renamed = |old: &Variable, new: &Variable| {
        let of_old = uses.iter().filter(|it| program.text_of(**it) == old.name);
        of_old.map(|it| Splice::replacing(*it, new.name)).collect_vec()
    };
    let mut edits = Vec::new();
    for first in uses.iter().filter_map(|it| program.variable(*it)).unique_by(|it| it.name) {
        let others = like(program, node, first).into_iter();
        for second in others.filter(|it| are_twins(program, first, it)) {
            let (forth, back) = (renamed(first, second), renamed(second, first));
            if back.is_empty() && forth.len() > 1 {
                edits.push(edit(5, forth));
            } else if !back.is_empty() && first.name < second.name {
                edits.push(edit(3, [forth, back].concat()));
            }
        }
    }
    Some(edits)
}

/// Exchanges a cell's two indexes, two operands whose order matters, or two integers in a list.
pub fn swap_parts(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let swap = |cost, first, second| {
        let put = |here, other| Splice::replacing(here, program.text_of(other));
        edit(cost, [put(first, second), put(second, first)])
    };
    if let Some(column) = Subscript::of(node) {
        return Some(vec![swap(3, Subscript::of(column.array)?.index, column.index)]);
    }
    if let Some(binary @ Binary { left, right, .. }) = Binary::of(node).or(Binary::assignment(node))
    {
        let sort = |side: Node| (side.kind_id(), Subscript::root(side).1);
        let is_ordered = binary.is(&["-", "/", "//", "%"])
            || binary.is(&["+"]) && program.is_python() && !program.is_integer_valued(node)
            || binary.is(&["="]) && Subscript::of(left).is_some();
        return (is_ordered && sort(left) == sort(right)).then(|| vec![swap(5, left, right)]);
    }
    let items = match node.kind() {
        "tuple" | "expression_list" | "initializer_list" => tree::parts(node),
        "array_creation_expression" => {
            let sides = tree::fields(node, "dimensions").into_iter();
            sides.filter_map(|side| side.named_child(0)).collect()
        }
        _ => Call::of(node)?.arguments,
    };
    let pairs = items.into_iter().tuple_windows();
    let pairs =
        pairs.filter(|&(a, b)| program.is_integer_valued(a) && program.is_integer_valued(b));
    Some(pairs.map(|(first, second)| swap(5, first, second)).collect())
}
