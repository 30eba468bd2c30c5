//! Every edit that is worth trying on a program.
//!
//! Each rule looks at one node and proposes edits, with a cost that says how unlikely a learner is
//! to need it. A rule need not be sure that its edit compiles.

mod arithmetic;
mod names;
mod omissions;
mod operators;
mod prints;
mod rings;
mod statements;
mod storage;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use tree_sitter::Node;

use super::program::Program;
use super::splice::{Edit, Kind, Splice};
use crate::syntax::line_of;
use crate::tree;

/// The edits proposed so far.
struct Edits<'a> {
    program: &'a Program<'a>,
    found: Vec<Edit>,
}

/// The cheapest first.
pub fn all<'a>(program: &'a Program<'a>) -> Vec<Edit> {
    let mut edits = Edits { program, found: Vec::new() };
    let rules = [
        operators::RULES,
        arithmetic::RULES,
        names::RULES,
        statements::RULES,
        omissions::RULES,
        storage::RULES,
        rings::RULES,
        prints::RULES,
    ];
    let is_tuning = |node: &&Node| {
        let name = tree::Call::of(**node).map(|call| program.text_of(call.name));
        matches!(name, Some("tie" | "sync_with_stdio"))
    };
    // No edit of `cin.tie(0)` helps, and one that does not compile costs a second build.
    let tuning = program.nodes.iter().filter(is_tuning).collect_vec();
    let is_open = |node: &&Node| !tuning.iter().any(|call| tree::contains(**call, **node));
    for &node in program.nodes.iter().filter(|node| node.is_named()).filter(is_open) {
        for rule in rules.into_iter().flatten() {
            rule(&mut edits, node);
        }
    }
    let by_cost = edits.found.into_iter().sorted_by_key(|edit| edit.cost);
    by_cost.unique_by(|edit| edit.splices.clone()).collect()
}

/// It gives `None` where it does not apply, so that it can use `?`.
type Rule = for<'a> fn(&mut Edits<'a>, Node<'a>) -> Option<()>;

impl Edits<'_> {
    fn replace(&mut self, kind: Kind, cost: u32, node: Node, text: impl Into<String>) {
        self.add(kind, cost, vec![Splice::new(node.byte_range(), text)]);
    }

    fn swap(&mut self, cost: u32, first: Node, second: Node) {
        let put = |here: Node, other| Splice::new(here.byte_range(), self.program.text_of(other));
        self.add(Kind::Swap, cost, vec![put(first, second), put(second, first)]);
    }

    fn add(&mut self, kind: Kind, cost: u32, mut splices: Vec<Splice>) {
        let text = self.program.text;
        splices.retain(|splice| splice.text != text[splice.range.clone()]);
        if !splices.is_empty() {
            let lines = splices.iter().map(|it| it.line_in(text)).sorted().dedup().collect();
            self.found.push(Edit { kind, cost, splices, lines });
        }
    }

    /// Removes `statement`, which `insertion` puts elsewhere.
    fn relocate(&mut self, kind: Kind, cost: u32, statement: Node, insertion: Splice) {
        // A body without braces cannot be left empty.
        if statement.parent().is_some_and(tree::is_block) {
            let splices = vec![self.program.remove(statement), insertion];
            self.found.push(Edit { kind, cost, splices, lines: vec![line_of(statement)] });
        }
    }
}
