//! One small change to a program's text.

use std::ops::Range;

use itertools::Itertools;
use tree_sitter::Node;

/// New text for a range of bytes. An empty range adds a whole statement to a block.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Edit {
    /// From 0, for the first thing that a person would try, to about 10.
    pub cost: u32,
    /// They do not overlap.
    pub splices: Vec<Splice>,
    /// The lines to tell the learner. For a statement that moves, it is the line that it leaves.
    pub lines: Vec<usize>,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn replacing(node: Node, text: impl Into<String>) -> Self {
        Self::new(node.byte_range(), text)
    }

    pub fn at(offset: usize, text: impl Into<String>) -> Self {
        Self::new(offset..offset, text)
    }

    /// The first line of `source` that it changes.
    pub fn line_in(&self, source: &str) -> usize {
        let old = &source[self.range.clone()];
        let unchanged = match self.text.is_empty() {
            true => old.len() - old.trim_start().len(),
            false => old.bytes().zip(self.text.bytes()).take_while(|(old, new)| old == new).count(),
        };
        let before = &source.as_bytes()[..self.range.start + unchanged];
        memchr::memchr_iter(b'\n', before).count() + 1
    }
}

/// Whether two ranges share a byte, or one is empty and lies inside the other.
pub fn overlap(first: &Range<usize>, second: &Range<usize>) -> bool {
    first.start < second.end && second.start < first.end
}

/// `source` after the splices, which do not overlap.
pub fn apply<'a>(source: &str, splices: impl IntoIterator<Item = &'a Splice>) -> String {
    apply_within(source, 0..source.len(), splices)
}

/// That part of `source` after the splices. What they remove outside it is ignored.
pub fn apply_within<'a>(
    source: &str,
    part: Range<usize>,
    splices: impl IntoIterator<Item = &'a Splice>,
) -> String {
    let mut edited = String::new();
    let mut copied = part.start;
    for splice in splices.into_iter().sorted_by_key(|it| (it.range.start, it.range.end)) {
        edited += &source[copied..splice.range.start.clamp(copied, part.end)];
        edited += &splice.text;
        copied = splice.range.end.clamp(copied, part.end);
    }
    edited + &source[copied..part.end]
}
