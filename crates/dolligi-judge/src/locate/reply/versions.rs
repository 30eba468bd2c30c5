//! The versions of a learner's file that a reply may mean: a whole program, a diff, a function, or a
//! few lines. A model's line numbers are seldom right, so a part is placed by what it is like.

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::changes::beside;
use super::tokens::likeness;
use crate::edit::{Program, Splice, apply};
use crate::language::Language;
use crate::source::bare::bare;
use crate::{syntax, tree};

const MOST_BLOCKS: usize = 12;
const MOST_VERSIONS: usize = 5;

/// A block is taken for the whole program if it has this share of its length.
const LEAST_WHOLE: f64 = 0.6;

/// A part replaces the lines that are most like it, if they are this like it.
const LEAST_LIKENESS: f64 = 0.6;
const MOST_LINES_OF_PART: usize = 150;

/// The likeliest first.
pub fn in_reply(language: Language, text: &str, reply: &str) -> Vec<String> {
    let own = bare(Some(language), text);
    let mut blocks = fenced(reply);
    let is_fenced = !blocks.is_empty();
    if !is_fenced {
        let has_prose =
            syntax::try_tree(language, reply).is_none_or(|it| it.root_node().has_error());
        blocks.push(reply.to_owned());
        if has_prose && hunks(reply).is_empty() {
            blocks.extend(amid_prose(&format!("{own}{text}"), reply));
        }
    }
    let least = LEAST_WHOLE * words(&own).len() as f64;
    let is_whole = |block: &String| hunks(block).is_empty() && words(block).len() as f64 >= least;
    let (wholes, parts): (Vec<_>, Vec<_>) =
        blocks.into_iter().take(MOST_BLOCKS).partition(is_whole);
    let with = |text: &str, part: &str| with_part(language, text, part);
    let with_all = parts.iter().fold(own.clone(), |text, part| with(&text, part).unwrap_or(text));
    let with_each = parts.iter().chain(&wholes).rev().filter_map(|part| with(&own, part));
    // A short block may be another program, and a long one may be a function.
    let short = parts.iter().filter(|it| hunks(it).is_empty()).max_by_key(|it| it.len());
    // A reply often shows the old program first.
    let versions =
        wholes.iter().rev().cloned().chain([with_all]).chain(with_each).chain(short.cloned());
    let versions = versions.map(|version| bare(Some(language), &version));
    let is_code = |version: &String| is_fenced || likeness(&words(version), &words(&own)) > 0.3;
    versions.filter(|it| *it != own && is_code(it)).unique().take(MOST_VERSIONS).collect()
}

fn fenced(reply: &str) -> Vec<String> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for event in Parser::new(reply) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => open = Some(String::new()),
            Event::Text(text) => open.iter_mut().for_each(|block| block.push_str(&text)),
            Event::End(TagEnd::CodeBlock) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// Text that is copied from a web page has no fences. Its code runs from the first line that is like one
/// of the learner's to the last.
fn amid_prose(own: &str, reply: &str) -> Option<String> {
    const MOST_LINES: usize = 2000;
    let known = own.lines().take(MOST_LINES).map(words).collect_vec();
    let lines = reply.lines().take(MOST_LINES).collect_vec();
    let is_code =
        |line: &&str| known.iter().any(|own| likeness(own, &words(line)) >= LEAST_LIKENESS);
    let (first, last) = (lines.iter().position(is_code)?, lines.iter().rposition(is_code)?);
    Some(lines[first..=last].join("\n"))
}

fn with_part(language: Language, text: &str, part: &str) -> Option<String> {
    let hunks = hunks(part);
    if !hunks.is_empty() {
        return hunks.iter().try_fold(text.to_owned(), |text, it| with_hunk(language, &text, it));
    }
    let part = bare(Some(language), &dedented(part));
    let lines = indented(&part, " ");
    let tree = syntax::parse(language, text);
    let by_name = |tree| beside(&Program::new(language, text, tree), &part, with_functions)?;
    tree.as_ref().and_then(by_name).or_else(|| with_hunk(language, text, &lines))
}

/// Puts each function of `part` in place of its namesake, and a new one before that.
fn with_functions(own: &Program, part: &Program) -> Option<String> {
    let (mut splices, mut new) = (Vec::new(), Vec::new());
    for (name, function) in functions(part) {
        new.push(format!("{}{}", part.indent(function), part.text_of(function)));
        if let Some((_, old)) = functions(own).into_iter().find(|(other, _)| *other == name) {
            let code = new.drain(..).map(|it| indented(&dedented(&it), own.indent(old))).join("\n");
            splices.push(Splice::replacing(old, code.trim_start()));
        }
    }
    (!splices.is_empty()).then(|| apply(own.text, &splices))
}

fn functions<'a>(program: &Program<'a>) -> Vec<(&'a str, tree_sitter::Node<'a>)> {
    let outermost = program.all(|it| tree::is_function(it) && tree::function_around(it).is_none());
    outermost.filter_map(|it| Some((program.text_of(tree::function_name(it)?), it))).collect()
}

/// The hunks of a diff, without its headers. There are none if `block` is no diff.
fn hunks(block: &str) -> Vec<String> {
    const HEADERS: [&str; 5] = ["--- ", "+++ ", "diff ", "index ", "\\"];
    let is_header = |line: &str| HEADERS.iter().any(|header| line.starts_with(header));
    let lines = block.lines().filter(|it| !is_header(it) && !it.trim().is_empty()).collect_vec();
    let is_change = |line: &&str| line.starts_with(['+', '-']);
    let is_diff = lines.iter().any(|line| line.starts_with("@@"))
        || lines.iter().all(|line| line.starts_with([' ', '+', '-']));
    let hunks =
        lines.split(|line| line.starts_with("@@")).filter(|it| is_diff && it.iter().any(is_change));
    hunks.take(MOST_BLOCKS).map(|hunk| hunk.join("\n")).collect()
}

/// Puts the hunk's new side in place of the lines that are most like its old side.
fn with_hunk(language: Language, text: &str, hunk: &str) -> Option<String> {
    let side = |sign: char| {
        let lines = hunk.lines().filter_map(|line| line.strip_prefix([' ', sign]));
        lines.map(|line| bare(Some(language), line)).join("")
    };
    let (old, new, lines) = (side('-'), side('+'), text.lines().collect_vec());
    let (wanted, length) = (words(&old), old.lines().count());
    let lengths = length.saturating_sub(length / 3 + 1).max(1)..=length.min(MOST_LINES_OF_PART) + 1;
    let windows =
        lengths.flat_map(|length| (length..=lines.len()).map(move |end| end - length..end));
    let line_words = lines.iter().map(|line| words(line)).collect_vec();
    let scored = windows.map(|it| (likeness(&line_words[it.clone()].concat(), &wanted), it));
    let like = scored.filter(|(score, _)| *score >= LEAST_LIKENESS);
    let (_, window) = like.min_by(|one, other| other.0.total_cmp(&one.0))?;
    let replaced = lines[window.clone()].join("\n");
    let (margin, indent) = (margin_of(&old), margin_of(&replaced));
    let shift =
        |line: &str| indent.to_owned() + line.strip_prefix(margin).unwrap_or(line.trim_start());
    let mut lines = lines.into_iter().map(str::to_owned).collect_vec();
    lines.splice(window, new.lines().map(shift));
    Some(lines.join("\n"))
}

/// Names, numbers and single marks.
fn words(text: &str) -> Vec<&str> {
    let is_mark = |character: char| !character.is_alphanumeric() && character != '_';
    let names = text.split(is_mark).filter(|name| !name.is_empty());
    names.chain(text.matches(is_mark).filter(|mark| !mark.trim().is_empty())).collect()
}

/// The least indent of its lines.
fn margin_of(text: &str) -> &str {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let indents =
        lines.map(|line| &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]);
    indents.min_by_key(|indent| indent.len()).unwrap_or_default()
}

fn dedented(text: &str) -> String {
    let margin = margin_of(text);
    text.lines().map(|line| line.strip_prefix(margin).unwrap_or(line)).join("\n")
}

fn indented(text: &str, indent: &str) -> String {
    text.lines().map(|line| format!("{indent}{line}")).join("\n")
}
