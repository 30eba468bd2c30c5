//! The difference between two programs, as changes to the first that can each be made alone.
//!
//! The syntax trees are compared, so that a change is a whole statement or a part of one, and any
//! set of changes leaves the braces and the indents sound.

use std::collections::HashSet;

use itertools::Itertools;
use similar::{DiffOp, DiffTag};
use tree_sitter::Node;

use super::names;
use super::tokens::{Key, children, differences, key, likeness, tokens};
use crate::edit::{Program, Splice, apply};
use crate::language::Language;
use crate::source::bare::{bare, is_remark};
use crate::{syntax, tree};

/// Ways to make `version` of `text`, the finest first. A coarser one is there only if the finer ones
/// give another program, as a wrong guess at the names would.
pub fn ways(language: Language, text: &str, version: &str) -> Vec<Vec<Splice>> {
    let version = bare(Some(language), version);
    let own_tree = syntax::parse(language, text);
    let own = own_tree.as_ref().map(|tree| Program::new(language, text, tree));
    let renamed = own.as_ref().and_then(|own| beside(own, &version, names::restored));
    let by_tree = |version: &String| {
        beside(own.as_ref()?, version, |own, reply| {
            Comparison { own, reply }.of(own.root, reply.root)
        })
    };
    let ways =
        renamed.iter().chain([&version]).filter_map(by_tree).chain([by_lines(text, &version)]);
    let words = |text: &str| match syntax::parse(language, text) {
        Some(tree) => key(text, tree.root_node()).join(" "),
        None => bare(Some(language), text),
    };
    let mut seen = HashSet::from([words(text)]);
    ways.filter(|changes| seen.insert(words(&apply(text, changes)))).collect()
}

/// Does `work` on the learner's program and another, if that can be parsed.
pub fn beside<T>(own: &Program, other: &str, work: fn(&Program, &Program) -> T) -> Option<T> {
    let tree = syntax::parse(own.language, other)?;
    Some(work(own, &Program::new(own.language, other, &tree)))
}

/// For any language: each run of lines that differ in more than their spaces is a change.
fn by_lines(text: &str, version: &str) -> Vec<Splice> {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let (old, new) = (text.split_inclusive('\n').collect_vec(), version.lines().collect_vec());
    let start_of = |line: usize| old[..line].iter().map(|line| line.len()).sum();
    let trimmed = old.iter().map(|line| line.trim_end()).collect_vec();
    let steps = differences(&trimmed, &new).into_iter();
    let change = |step: DiffOp| {
        let (gone, come) = (step.old_range(), step.new_range());
        let is_glued = gone.start == old.len() && !text.ends_with('\n');
        let lines = new[come].iter().map(|line| format!("{line}{newline}")).join("");
        let lines = newline.repeat(is_glued.into()) + &lines;
        Splice::new(start_of(gone.start)..start_of(gone.end), lines)
    };
    steps.filter(|step| step.tag() != DiffTag::Equal).map(change).collect()
}

#[derive(Clone, Copy)]
struct Comparison<'a> {
    own: &'a Program<'a>,
    reply: &'a Program<'a>,
}

impl Comparison<'_> {
    fn of(self, old: Node, new: Node) -> Vec<Splice> {
        if key(self.own.text, old) == key(self.reply.text, new) {
            return Vec::new();
        }
        let (olds, news) = (statements(old), statements(new));
        if self.can_grow(old) && self.has_same_label(old, new) {
            return self.of_statements(&olds, &news);
        }
        if let (&[only], &[other]) = (&olds[..], &news[..])
            && (only != old || other != new)
            && self.has_same_label(old, new)
        {
            return self.of(only, other);
        }
        if !holds_statements(old) && !holds_statements(new) {
            return vec![self.of_tokens(old, new)];
        }
        self.of_parts(old, new)
            .unwrap_or_else(|| vec![Splice::replacing(old, self.laid_out(new, old))])
    }

    /// Whether it is a block in which a statement can be added.
    fn can_grow(self, block: Node) -> bool {
        let first = statements(block).into_iter().next().filter(|_| tree::is_sequence(block));
        first.is_some_and(|first| !self.own.is_python() || self.own.starts_line(first))
    }

    /// A `case` is a block with a label.
    fn has_same_label(self, old: Node, new: Node) -> bool {
        let label = |program: &Program, node| {
            let first = statements(node).first().map_or(node.end_byte(), Node::start_byte);
            tree::is_case(node)
                .then(|| program.text[node.start_byte()..first].split_whitespace().join(""))
        };
        label(self.own, old) == label(self.reply, new)
    }

    /// Compares two like statements part by part. Either may have more at its end, such as an `else`.
    fn of_parts(self, old: Node, new: Node) -> Option<Vec<Splice>> {
        let (olds, news) = (children(old), children(new));
        // A Python body on its `if`'s own line has no room for another statement.
        let has_room = |old: Node, new: Node| {
            let is_cramped = self.own.is_python() && tree::is_block(old) && !self.can_grow(old);
            let news = statements(new);
            !is_cramped
                || statements(old).len() == news.len() && !news.into_iter().any(holds_statements)
        };
        let is_like = |(old, new): (&Node, &Node)| match old.is_named() && new.is_named() {
            true => has_room(*old, *new),
            false => old.kind() == new.kind(),
        };
        let may_differ = old.kind() == "if_statement" || olds.len() == news.len();
        let is_same_sort = old.kind() == new.kind() && !tree::is_sequence(old) && may_differ;
        if !is_same_sort || !olds.iter().zip(&news).all(is_like) {
            return None;
        }
        let mut changes =
            olds.iter().zip(&news).flat_map(|(old, new)| self.of(*old, *new)).collect_vec();
        if olds.len() != news.len() {
            let last = olds.len().min(news.len()) - 1;
            let tail = &self.reply.text[news[last].end_byte()..new.end_byte()];
            let range = olds[last].end_byte()..old.end_byte();
            changes.push(Splice::new(range, self.reindented(tail, new, old)));
        }
        Some(changes)
    }

    /// Replaces only the tokens between those that both begin and end with.
    fn of_tokens(self, old: Node, new: Node) -> Splice {
        let (olds, news) = (tokens(old), tokens(new));
        let is_same =
            |(old, new): &(&Node, &Node)| key(self.own.text, **old) == key(self.reply.text, **new);
        let before = olds.iter().zip(&news).take_while(is_same).count();
        let from_end = olds[before..].iter().rev().zip(news[before..].iter().rev());
        let after = from_end.take_while(is_same).count();
        let is_word =
            |program: &Program, token| program.text_of(token).starts_with(char::is_alphanumeric);
        if let (&[gone], &[come]) =
            (&olds[before..olds.len() - after], &news[before..news.len() - after])
            && is_word(self.own, gone) == is_word(self.reply, come)
        {
            return Splice::replacing(gone, self.reply.text_of(come));
        }
        // The spaces on both sides come from the reply, so that no two words run together.
        let between = |node: Node, tokens: &[Node]| {
            let start = before.checked_sub(1).map_or(node.start_byte(), |it| tokens[it].end_byte());
            let end = tokens.get(tokens.len() - after).map_or(node.end_byte(), Node::start_byte);
            start..end.max(start)
        };
        let part = &self.reply.text[between(new, &news)];
        Splice::new(between(old, &olds), self.reindented(part, new, old))
    }

    fn of_statements(self, olds: &[Node], news: &[Node]) -> Vec<Splice> {
        let old_keys = olds.iter().map(|it| key(self.own.text, *it)).collect_vec();
        let new_keys = news.iter().map(|it| key(self.reply.text, *it)).collect_vec();
        let mut changes = Vec::new();
        let texts = |keys: &[Key]| keys.iter().map(|key| key.join("\0")).collect_vec();
        for step in differences(&texts(&old_keys), &texts(&new_keys)) {
            let (gone, come) = (step.old_range(), step.new_range());
            let mut next = gone.start;
            for (old, new) in paired(&old_keys[gone.clone()], &new_keys[come.clone()]) {
                let (old, new) =
                    (old.map(|it| olds[gone.start + it]), new.map(|it| news[come.start + it]));
                next += usize::from(old.is_some());
                match (old, new) {
                    (Some(old), Some(new)) => changes.extend(self.of(old, new)),
                    (Some(old), None) => changes.push(self.own.remove(old)),
                    (None, new) => changes.extend(new.map(|new| self.insertion(olds, next, new))),
                }
            }
        }
        changes
    }

    /// Puts `new` before the statement at `place`, which may be past the last.
    fn insertion(self, olds: &[Node], place: usize, new: Node) -> Splice {
        let neighbour = olds[place.saturating_sub(1)];
        let text = self.laid_out(new, neighbour).trim_end().to_owned();
        match (place, self.own.text_of(neighbour).ends_with('\n')) {
            (0, _) => self.own.insert_before(neighbour, &text),
            // An `#include` holds the end of its line.
            (_, true) => Splice::at(neighbour.end_byte(), text + self.own.newline),
            _ => self.own.insert_after(neighbour, &text),
        }
    }

    fn laid_out(self, new: Node, beside: Node) -> String {
        self.reindented(self.reply.text_of(new), new, beside)
    }

    /// A part of `new`, with the indents and line ends that it would have in place of `old`.
    fn reindented(self, part: &str, new: Node, old: Node) -> String {
        let (base, indent) = (self.reply.indent(new).len(), self.own.indent(old));
        let (from, to) = (indent_unit(self.reply), indent_unit(self.own));
        let shifted = |line: &str| {
            let depth = (line.len() - line.trim_start().len()).saturating_sub(base);
            let deeper = to.repeat(depth / from.len()) + &" ".repeat(depth % from.len());
            format!("{}{indent}{deeper}{}", self.own.newline, line.trim_start())
        };
        let mut lines = part.split('\n');
        lines.next().unwrap_or_default().to_owned() + &lines.map(shifted).join("")
    }
}

fn statements(body: Node<'_>) -> Vec<Node<'_>> {
    let is_other_sequence = tree::is_sequence(body) && !tree::is_block(body);
    let all = if is_other_sequence { tree::parts(body) } else { tree::statements(body) };
    all.into_iter().filter(|it| !is_remark(*it)).collect()
}

fn holds_statements(node: Node) -> bool {
    let is_body = |it: &Node| tree::is_sequence(*it) || *it != node && tree::is_statement(*it);
    tree::descendants(node).iter().any(is_body)
}

/// One level of the program's indents.
fn indent_unit<'a>(program: &Program<'a>) -> &'a str {
    let statements = program.all(|node| tree::is_statement(node) || tree::is_function(node));
    let indents = statements.map(|it| program.indent(it)).filter(|it| !it.is_empty());
    indents.min_by_key(|indent| indent.len()).unwrap_or("    ")
}

/// Pairs each of the shorter list with the most like of the longer, in order. The rest stand alone.
fn paired(olds: &[Key], news: &[Key]) -> Vec<(Option<usize>, Option<usize>)> {
    if olds.len() > news.len() {
        return paired(news, olds).into_iter().map(|(new, old)| (old, new)).collect();
    }
    let mut pairs = (0..news.len()).map(|new| (None, Some(new))).collect_vec();
    let mut first = 0;
    for (old, key) in olds.iter().enumerate() {
        let open = (first..=news.len() - olds.len() + old).rev();
        let score = |new: &usize| likeness(key, &news[*new]);
        let best = open.max_by(|one, other| score(one).total_cmp(&score(other)));
        first = best.expect("there is room for each") + 1;
        pairs[first - 1].0 = Some(old);
    }
    pairs
}
