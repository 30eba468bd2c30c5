//! Gives a reply's variables and functions the learner's names back.

use std::cmp::Reverse;

use itertools::Itertools;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use tree_sitter::Node;

use super::tokens::tokens;
use crate::edit::{Program, Splice, apply};
use crate::tree;

/// The text of `reply`, where a name that mostly stands in place of one of the learner's is that one.
pub fn restored(own: &Program, reply: &Program) -> String {
    let [own_tokens, reply_tokens] = [own, reply].map(|program| tokens(program.root));
    let steps = capture_diff_slices(
        Algorithm::Myers,
        &masked(own, &own_tokens),
        &masked(reply, &reply_tokens),
    );
    let aligned = steps
        .iter()
        .filter(|step| step.tag() == DiffTag::Equal)
        .flat_map(|step| step.old_range().zip(step.new_range()));
    let votes = aligned
        .map(|(old, new)| (own.text_of(own_tokens[old]), reply.text_of(reply_tokens[new])))
        .counts();

    let mut names =
        tree::identifiers(reply.root).into_iter().map(|it| (it, reply.text_of(it))).collect_vec();
    for ((old, new), votes) in
        votes.into_iter().sorted_by_key(|&(names, votes)| (Reverse(votes), names))
    {
        let is_use = |node: Node| reply.text_of(node) == new;
        let is_clear = 2 * votes > names.iter().filter(|(node, _)| is_use(*node)).count();
        // Two variables must not become one.
        let is_taken = |(node, name): &(Node, &str)| {
            *name == old && reply.variable_named(new, *node).is_some()
        };
        if old != new
            && is_clear
            && defines(own, old)
            && defines(reply, new)
            && !names.iter().any(is_taken)
        {
            names.iter_mut().filter(|(node, _)| is_use(*node)).for_each(|(_, name)| *name = old);
        }
    }
    let splices = names.into_iter().map(|(node, name)| Splice::new(node.byte_range(), name));
    apply(reply.text, &splices.collect_vec())
}

/// With every name the same.
fn masked<'a>(program: &Program<'a>, tokens: &[Node]) -> Vec<&'a str> {
    tokens
        .iter()
        .map(|it| if it.kind() == "identifier" { "" } else { program.text_of(*it) })
        .collect()
}

fn defines(program: &Program, name: &str) -> bool {
    let functions = program.nodes.iter().filter(|node| tree::is_function(**node));
    program.variables.iter().any(|variable| variable.name == name)
        || functions.filter_map(|it| tree::function_name(*it)).any(|it| program.text_of(it) == name)
}
