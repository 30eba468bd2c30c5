//! Takes out what comes with code that is pasted from a blog or a chat.

use std::ops::Range;

use itertools::Itertools;

use super::change::Change;
use super::draft::Draft;
use crate::language::Language;
use crate::syntax;

/// Keeps only the longest block between Markdown fences.
pub fn remove_fences(draft: &mut Draft) {
    let (mut fences, mut end) = (Vec::new(), 0);
    for line in draft.text.split_inclusive('\n') {
        fences.extend(is_fence(line).then_some(end..end + line.len()));
        end += line.len();
    }
    let Some(first) = fences.first().filter(|it| !Prose::of(draft).holds(it.start)) else { return };
    let blocks = match &fences[..] {
        [only] => vec![0..only.start, only.end..end],
        _ => fences.iter().tuples().map(|(open, close)| open.end..close.start).collect(),
    };
    let code = blocks.into_iter().max_by_key(Range::len).expect("there is a fence");
    draft.source.changes.push(Change::Fence { line: draft.line_at(first.start) });
    draft.replace(0..code.start, "");
    draft.replace(code.end..end, "");
}

fn is_fence(line: &str) -> bool {
    let is_language =
        |name: &str| name.chars().all(|it| it.is_alphanumeric() || "+#`".contains(it));
    line.trim().strip_prefix("```").is_some_and(|name| is_language(name.trim()))
}

/// Puts plain spaces and marks in place of those that only look like them.
pub fn replace_look_alikes(draft: &mut Draft) {
    let (prose, language) = (Prose::of(draft), draft.language);
    let is_in_code =
        |&(offset, character, _): &_| !prose.holds(offset) && !is_allowed(language, character);
    let odd = draft.text.char_indices().filter_map(|(at, it)| Some((at, it, plain_form(it)?)));
    let (invisible, mut replaced): (Vec<_>, Vec<_>) =
        odd.partition(|(.., plain)| matches!(*plain, ' ' | NOTHING));
    replaced.retain(is_in_code);
    let first_mark = replaced.first().copied();
    if let Some((offset, character, _)) = invisible.iter().copied().find(is_in_code) {
        let line = draft.line_at(offset);
        draft.source.changes.push(Change::InvisibleCharacter { line, character });
        // A page that changed the spaces in the code changed those in its strings too.
        replaced.extend(invisible);
    }
    if let Some((offset, character, plain)) = first_mark {
        let line = draft.line_at(offset);
        draft.source.changes.push(Change::LookAlike { line, character, plain });
    }
    for (offset, character, plain) in replaced {
        let plain = if plain == NOTHING { String::new() } else { plain.into() };
        draft.replace(offset..offset + character.len_utf8(), plain);
    }
}

/// The plain form of a character that has no width.
const NOTHING: char = '\0';

fn plain_form(character: char) -> Option<char> {
    match character {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Some(NOTHING),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '‐' | '‑' | '–' | '−' => Some('-'),
        // The full-width forms are in ASCII's order.
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!'))
            .filter(|plain| plain.is_ascii_punctuation() && *plain != '_'),
        _ => None,
    }
}

/// JavaScript takes every kind of space as a space.
fn is_allowed(language: Language, character: char) -> bool {
    language == Language::Javascript && (character.is_whitespace() || character == '\u{feff}')
}

/// The comments and strings of a source, where any character may stand. They are in order.
struct Prose(Vec<Range<usize>>);

impl Prose {
    fn of(draft: &Draft) -> Self {
        let mut ranges: Vec<Range<usize>> = Vec::new();
        for &node in draft.nodes {
            let range = node.byte_range();
            let is_prose = match node.kind() {
                "char_literal" | "character_literal" | "string_content" | "regex" => true,
                // Such as `#pragma region`.
                "preproc_call" => true,
                "preproc_if" => draft.code(node).starts_with("#if 0"),
                "preproc_arg" => draft.code(node).contains(['/', '"']),
                kind => kind.ends_with("comment") || syntax::is_string(node),
            };
            if is_prose && ranges.last().is_none_or(|last| last.end <= range.start) {
                // The first character is a delimiter, or a fence that reads as one.
                let is_delimited = node.kind() != "string_content";
                ranges.push(range.start + usize::from(is_delimited)..range.end);
            }
        }
        Self(ranges)
    }

    fn holds(&self, offset: usize) -> bool {
        let next = self.0.partition_point(|range| range.end <= offset);
        self.0.get(next).is_some_and(|range| range.contains(&offset))
    }
}
