//! The copy of a source, as one pass over it sees it and changes it.

use std::cmp::Reverse;
use std::ops::Range;

use tree_sitter::{Node, Tree};

use super::Source;
use crate::language::Language;
use crate::syntax;

/// A pass may double the copy each time that it is repeated, so it stops at this size.
const MOST_BYTES_REPEATED: usize = 64 << 10;

pub struct Draft<'a> {
    /// A pass notes what it finds here.
    pub source: &'a mut Source,
    pub language: Language,
    /// The copy as it was before this pass.
    pub text: &'a str,
    /// Its syntax tree in the order of the text, so the root is first.
    pub nodes: &'a [Node<'a>],
    /// Whether the pass must also go over what it has written.
    pub must_repeat: bool,
    replacements: Vec<(Range<usize>, String)>,
}

/// Makes the passes over the copy, one after another. `None` if it has no syntax tree.
pub fn rewrite(source: &mut Source, passes: &[fn(&mut Draft)]) -> Option<()> {
    let language = source.language?;
    let mut tree = parse(language, &source.copy)?;
    let mut passes = passes.iter().peekable();
    while let Some(pass) = passes.peek() {
        let (text, nodes) = (&source.copy.clone(), &syntax::descendants(tree.root_node()));
        let replacements = Vec::new();
        let mut draft = Draft { source, language, text, nodes, must_repeat: false, replacements };
        pass(&mut draft);
        if !draft.must_repeat || text.len() > MOST_BYTES_REPEATED {
            passes.next();
        }
        if !draft.replacements.is_empty() {
            source.copy = draft.finish();
            tree = parse(language, &source.copy)?;
        }
    }
    Some(())
}

/// The syntax tree, in which a macro that opens a file or calls `scanf_s` is read as code.
fn parse(language: Language, text: &str) -> Option<Tree> {
    let tree = syntax::try_tree(language, text)?;
    let mut shown = text.to_owned();
    for body in syntax::descendants(tree.root_node()) {
        let code = &text[body.byte_range()];
        if body.kind() != "preproc_arg" || !(code.contains("open(") || code.contains("_s(")) {
            continue;
        }
        let head = body.parent().unwrap_or(body).start_byte()..body.start_byte();
        shown.replace_range(head.clone(), &" ".repeat(head.len()));
        if text[body.end_byte()..].starts_with(['\r', '\n']) {
            shown.replace_range(body.end_byte()..=body.end_byte(), ";");
        }
    }
    if shown == text { Some(tree) } else { syntax::try_tree(language, &shown) }
}

impl<'a> Draft<'a> {
    pub fn code(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The line of a byte, counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// Takes effect after the pass. Of two replacements that overlap, the outer one is made.
    pub fn replace(&mut self, range: Range<usize>, new: impl Into<String>) {
        self.replacements.push((range, new.into()));
    }

    pub fn is_replaced(&self, node: Node) -> bool {
        self.replacements.iter().any(|(range, _)| range.contains(&node.start_byte()))
    }

    /// The text with its replacements. Every line keeps its number.
    fn finish(mut self) -> String {
        self.replacements.sort_by_key(|(range, _)| (range.start, Reverse(range.end)));
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in self.replacements {
            if range.start >= done {
                text += &self.text[done..range.start];
                text += &new;
                done = range.end;
                text.extend(self.text[range].matches('\n'));
            }
        }
        text + &self.text[done..]
    }
}
