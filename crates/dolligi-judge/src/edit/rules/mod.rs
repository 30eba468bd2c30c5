//! Every edit that is worth trying on a program.
//!
//! Each rule looks at one node and proposes edits, with a cost that says how unlikely a learner is
//! to need it. A rule need not be sure that its edit compiles.

mod arithmetic;
mod names;
mod omissions;
mod operators;
mod prints;
mod statements;
mod storage;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use tree_sitter::Node;

use super::{Edit, Program, Splice};
use crate::syntax::line_of;
use crate::tree;

/// It gives `None` where it does not apply, so that it can use `?`.
type Rule = fn(&Program, Node) -> Option<Vec<Edit>>;

/// Edits that undo a slip, or in a right program make one.
const SLIPS: &[Rule] = &[
    operators::other_operator,
    operators::opposite_call,
    operators::negate_condition,
    operators::drop_operand,
    arithmetic::other_constant,
    arithmetic::off_by_one,
    names::other_name,
    names::other_cell,
    names::rename_in_statement,
    names::swap_parts,
    statements::delete,
    statements::other_jump,
    statements::end_case,
    statements::reorder,
    statements::move_out,
    statements::move_in,
    statements::split_chain,
];

/// Edits that only mend, each with the named mistakes that it usually mends.
const CURES: &[(Rule, &[&str])] = &[
    (arithmetic::wrap, &["no-wrap"]),
    (arithmetic::guard_division, &["empty-mean"]),
    (arithmetic::real_division, &["integer-mean"]),
    (arithmetic::ring_length, &["no-modulo", "outer-period", "area-period", "carried-remainder"]),
    (statements::narrow_else, &["tie-goes-up", "tie-goes-down"]),
    (omissions::mark_cell, &[]),
    (omissions::skip_marked, &[]),
    (omissions::clear_mark, &[]),
    (omissions::queue_too, &[]),
    (storage::reset_in_loop, &["flag-never-reset"]),
    (storage::deep_copy, &["erase-while-scanning", "grid-not-restored"]),
    (storage::unhide_fields, &[]),
    (storage::raise_recursion_limit, &["deep-recursion"]),
    (storage::enlarge_array, &[]),
    (prints::delete_prints, &["debug-output"]),
    (prints::print_items, &["list-syntax"]),
];

/// The cheapest first. An edit that suits one of the program's named `mistakes` costs less.
pub fn all(program: &Program, mistakes: &[&str]) -> Vec<Edit> {
    let discount = |ids: &[&str]| if ids.iter().any(|id| mistakes.contains(id)) { 3 } else { 0 };
    let cures = CURES.iter().map(|&(rule, ids)| (rule, discount(ids)));
    proposed(program, SLIPS.iter().map(|&rule| (rule, 0)).chain(cures))
}

/// The edits that a learner might make by accident.
pub fn slips(program: &Program) -> Vec<Edit> {
    proposed(program, SLIPS.iter().map(|&rule| (rule, 0)))
}

/// Each rule comes with what to take off the cost of its edits.
fn proposed(program: &Program, rules: impl Iterator<Item = (Rule, u32)> + Clone) -> Vec<Edit> {
    // No edit of `cin.tie(0)` helps, and one that does not compile costs a second build.
    let is_tuning = |node: &Node| program.call_to(*node, &["tie", "sync_with_stdio"]).is_some();
    let tuning = program.nodes.iter().copied().filter(is_tuning).collect_vec();
    let is_open = |node: &Node| !tuning.iter().any(|call| tree::contains(*call, *node));
    let (text, nodes) = (program.text, program.all(|node| node.is_named()).filter(is_open));
    let mut edits = Vec::new();
    for (node, (rule, discount)) in nodes.cartesian_product(rules) {
        for Edit { cost, mut splices, mut lines } in rule(program, node).unwrap_or_default() {
            splices.retain(|splice| splice.text != text[splice.range.clone()]);
            if lines.is_empty() {
                lines = splices.iter().map(|it| it.line_in(text)).sorted().dedup().collect();
            }
            edits.push(Edit { cost: cost.saturating_sub(discount), splices, lines });
        }
    }
    let changing = edits.into_iter().filter(|edit| !edit.splices.is_empty());
    changing.sorted_by_key(|edit| edit.cost).unique_by(|edit| edit.splices.clone()).collect()
}

/// Its lines are filled in later.
fn edit(cost: u32, splices: impl IntoIterator<Item = Splice>) -> Edit {
    Edit { cost, splices: splices.into_iter().collect(), lines: Vec::new() }
}

fn replace(cost: u32, node: Node, text: impl Into<String>) -> Edit {
    edit(cost, [Splice::replacing(node, text)])
}

/// Removes `statement`, which `insertion` puts elsewhere. A body without braces cannot lose it.
fn relocate(program: &Program, cost: u32, statement: Node, insertion: Splice) -> Option<Edit> {
    let (splices, lines) = (vec![program.remove(statement), insertion], vec![line_of(statement)]);
    tree::is_block(statement.parent()?).then_some(Edit { cost, splices, lines })
}
