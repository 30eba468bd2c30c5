//! Gives a reply's variables and functions the learner's names back.

use std::cmp::Reverse;

use itertools::Itertools;
use similar::DiffTag;
use tree_sitter::Node;

use super::tokens::{differences, tokens};
use crate::edit::{Program, Splice, apply};
use crate::tree;

/// The text of `reply`, where a name that mostly stands in place of one of the learner's is that one.
pub fn restored(own: &Program, reply: &Program) -> String {
    let [own_tokens, reply_tokens] = [own, reply].map(|program| tokens(program.root));
    let (olds, news) = (masked(own, &own_tokens), masked(reply, &reply_tokens));
    let steps = differences(&olds, &news).into_iter();
    let equal = steps.filter(|step| step.tag() == DiffTag::Equal);
    let aligned = equal.flat_map(|step| step.old_range().zip(step.new_range()));
    let pair = |(old, new)| (own.text_of(own_tokens[old]), reply.text_of(reply_tokens[new]));
    let votes = aligned.map(pair).counts().into_iter();

    let identifiers = tree::identifiers(reply.root).into_iter();
    let mut names = identifiers.map(|node| (node, reply.text_of(node))).collect_vec();
    for ((old, new), votes) in votes.sorted_by_key(|&(names, votes)| (Reverse(votes), names)) {
        let is_use = |node: Node| reply.text_of(node) == new;
        let is_clear = 2 * votes > names.iter().filter(|(node, _)| is_use(*node)).count();
        // Two variables must not become one.
        let is_taken = |&(node, name): &_| name == old && reply.variable_named(new, node).is_some();
        let is_renamed = old != new && is_clear && defines(own, old) && defines(reply, new);
        if is_renamed && !names.iter().any(is_taken) {
            names.iter_mut().filter(|(node, _)| is_use(*node)).for_each(|(_, name)| *name = old);
        }
    }
    let splices = names.into_iter().map(|(node, name)| Splice::replacing(node, name));
    apply(reply.text, &splices.collect_vec())
}

/// With every name the same.
fn masked<'a>(program: &Program<'a>, tokens: &[Node]) -> Vec<&'a str> {
    let mask = |it: &Node| if it.kind() == "identifier" { "" } else { program.text_of(*it) };
    tokens.iter().map(mask).collect()
}

fn defines(program: &Program, name: &str) -> bool {
    let functions = program.all(tree::is_function).map(|function| program.name_of(function));
    program.variables.iter().map(|variable| variable.name).chain(functions).contains(name)
}
