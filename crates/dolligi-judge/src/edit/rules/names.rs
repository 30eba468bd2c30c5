//! Edits that put one variable in another's place.

use itertools::Itertools;
use tree_sitter::Node;

use super::{Edits, Rule};
use crate::edit::program::Program;
use crate::edit::splice::{Kind, Splice};
use crate::edit::variables::Variable;
use crate::tree::{self, Binary, Binding, Call, Subscript, ancestors, field};

pub const RULES: &[Rule] =
    &[other_name, other_cell, rename_in_statement, swap_indexes, swap_arguments];

/// The variable that `identifier` uses, unless it declares one or names a member.
fn used<'a>(program: &'a Program<'a>, identifier: Node<'a>) -> Option<&'a Variable<'a>> {
    let variable = program.variable(identifier)?;
    let parent = identifier.parent()?;
    let is_member =
        ["attribute", "field", "name"].iter().any(|it| field(parent, it) == Some(identifier));
    let is_declared = variable.identifier == identifier;
    (!is_member && !is_declared).then_some(variable)
}

fn have_one_type(first: &Variable, second: &Variable) -> bool {
    first.name != second.name
        && first.is_constant == second.is_constant
        && first.holds == second.holds
        && first.dimensions == second.dimensions
}

/// Whether the two are easily mixed up, as `n` and `m`, `i` and `j` or `dx` and `dy` are.
fn are_twins(program: &Program, first: &Variable, second: &Variable) -> bool {
    let sides = &program.sizes[..program.sizes.len().min(2)];
    let differences = || first.name.chars().zip(second.name.chars()).filter(|(a, b)| a != b);
    let look_alike = first.name.len() == second.name.len()
        && differences().exactly_one().is_ok_and(|(one, other)| {
            first.name.len() > 1 || u32::from(one).abs_diff(other.into()) == 1
        });
    let is_pair = first.declaration == second.declaration && !sides.contains(&first.name);
    look_alike
        || is_pair
        || sides.contains(&first.name) && sides.contains(&second.name)
        || first.is_counter && second.is_counter
        || first.dimensions > 1
}

fn other_name<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let variable = used(program, node)?;
    let others = program.visible_at(node).into_iter().filter(|it| have_one_type(variable, it));
    let mut strangers = 0;
    for other in others {
        let cost = if are_twins(program, variable, other) {
            3
        } else {
            strangers += 1;
            if strangers <= 3 || program.sizes.contains(&other.name) { 7 } else { 9 }
        };
        edits.replace(Kind::Name, cost, node, other.name);
    }
    Some(())
}

/// Reads or writes a board at another position that the function uses. A sum may start there too.
fn other_cell<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let position = |cell: Node<'a>| {
        let (array, depth) = Subscript::root(cell);
        let is_in_sight = |name: &Node| {
            program.variable(*name).is_none_or(|it| {
                program.visible_at(node).iter().any(|other| other.identifier == it.identifier)
            })
        };
        (depth == 2 && tree::identifiers(cell).iter().all(is_in_sight))
            .then(|| &program.text[array.end_byte()..cell.end_byte()])
    };
    let around = tree::descendants(program.function_around(node).unwrap_or(program.root));
    let (cell, replaced) = match Binding::of(node).filter(|it| program.text_of(it.value) == "0") {
        Some(Binding { target, value }) => {
            let sums = around.iter().filter_map(|it| Binary::assignment(*it));
            let mut own = sums
                .filter(|it| it.is(&["+="]) && program.text_of(it.left) == program.text_of(target));
            (own.next()?.right, value)
        }
        None => (node, node),
    };
    let (array, depth) = Subscript::root(cell);
    program
        .variable_named(program.text_of(array), node)
        .filter(|it| depth == 2 && it.dimensions <= 2)?;
    let near = around
        .into_iter()
        .filter(|it| Subscript::of(*it).is_some())
        .sorted_by_key(|it| it.start_byte().abs_diff(node.start_byte()));
    for position in near.take(20).filter_map(position).unique().take(4) {
        edits.replace(Kind::Name, 5, replaced, format!("{}{position}", program.text_of(array)));
    }
    Some(())
}

/// Exchanges twins throughout an expression or a statement, or uses one for the other there.
fn rename_in_statement<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let is_whole_cell = Subscript::root(node).1 > 1;
    let is_condition = ancestors(node).take(2).any(|it| tree::condition_of(it) == Some(node));
    if !(is_whole_cell || is_condition || node.kind() == "expression_statement") {
        return None;
    }
    let uses = tree::identifiers(node);
    let uses = uses.into_iter().filter_map(|it| Some((it, program.variable(it)?))).collect_vec();
    let renamed = |old: &Variable, new: &Variable| {
        let of_old = uses.iter().filter(|(_, variable)| variable.name == old.name);
        of_old.map(|(it, _)| Splice::new(it.byte_range(), new.name)).collect_vec()
    };
    let present = uses.iter().map(|(_, variable)| *variable).unique_by(|it| it.name).collect_vec();
    for &first in &present {
        let is_twin = |it: &&Variable| have_one_type(first, it) && are_twins(program, first, it);
        for second in program.visible_at(node).into_iter().filter(is_twin) {
            let (forth, back) = (renamed(first, second), renamed(second, first));
            if back.is_empty() && forth.len() > 1 {
                edits.add(Kind::Name, 5, forth);
            } else if !back.is_empty() && first.name < second.name {
                edits.add(Kind::Swap, 3, [forth, back].concat());
            }
        }
    }
    Some(())
}

fn swap_indexes<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    if node.kind() == "array_creation_expression" {
        let sides = tree::parts(node).into_iter().filter(|it| it.kind() == "dimensions_expr");
        let (rows, columns) = sides.collect_tuple()?;
        edits.swap(4, rows, columns);
    }
    let column = Subscript::of(node)?;
    let row = Subscript::of(column.array)?;
    edits.swap(3, row.index, column.index);
    Some(())
}

fn swap_arguments<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let is_pair = matches!(node.kind(), "tuple" | "expression_list" | "initializer_list");
    let items = if is_pair { tree::parts(node) } else { Call::of(node)?.arguments };
    for (first, second) in items.into_iter().tuple_windows() {
        if program.is_integer_valued(first) && program.is_integer_valued(second) {
            edits.swap(5, first, second);
        }
    }
    Some(())
}
