//! A program's words, apart from its layout, its comments and its needless braces.

use std::borrow::Cow;
use std::hash::Hash;

use itertools::Itertools;
use similar::{Algorithm, DiffOp, capture_diff_slices};
use tree_sitter::Node;

use crate::source::bare::{is_remark, without_folders};
use crate::{syntax, tree};

/// Equal for two nodes that differ only in how they are written.
pub type Key<'a> = Vec<Cow<'a, str>>;

pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    let is_code = |child: &Node| !is_remark(*child) && child.kind() != "line_continuation";
    node.children(&mut node.walk()).filter(|it| is_code(it) && !syntax::is_string(node)).collect()
}

pub fn tokens(node: Node<'_>) -> Vec<Node<'_>> {
    let children = children(node);
    if children.is_empty() { vec![node] } else { children.into_iter().flat_map(tokens).collect() }
}

/// Each statement stands in brackets, since in Python no token tells where a block ends.
pub fn key<'a>(text: &'a str, node: Node) -> Key<'a> {
    let children = children(node);
    if children.is_empty() {
        return vec![without_folders(text[node.byte_range()].trim())];
    }
    let is_brace = |child: &Node| tree::is_block(node) && matches!(child.kind(), "{" | "}");
    let inner = children.into_iter().filter(|it| !is_brace(it)).flat_map(|child| key(text, child));
    let is_statement = node.kind().ends_with("statement") || node.kind().ends_with("definition");
    match is_statement && !tree::is_block(node) {
        true => std::iter::once("⟦".into()).chain(inner).chain(["⟧".into()]).collect(),
        false => inner.collect(),
    }
}

/// Texts only: the library's algorithms take seconds to compile for each further type of item.
pub fn differences(old: &[impl AsRef<str>], new: &[impl AsRef<str>]) -> Vec<DiffOp> {
    let old = old.iter().map(AsRef::as_ref).collect_vec();
    capture_diff_slices(Algorithm::Myers, &old, &new.iter().map(AsRef::as_ref).collect_vec())
}

/// The share of their items that two lists have in common, in any order.
pub fn likeness<T: Hash + Eq>(one: &[T], other: &[T]) -> f64 {
    let counts = other.iter().counts();
    let shared = |(item, count): (&T, usize)| count.min(counts.get(item).copied().unwrap_or(0));
    let common: usize = one.iter().counts().into_iter().map(shared).sum();
    2.0 * common as f64 / (one.len() + other.len()).max(1) as f64
}
