//! What the tokens of an input are, a byte at a time.

use std::ops::Range;
use std::str::FromStr;

use super::Sign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lexeme {
    Number(i32),
    Sign(Sign),
}

pub fn lex(bytes: &[u8]) -> impl Iterator<Item = (Lexeme, Range<usize>)> {
    let mut position = 0;
    std::iter::from_fn(move || {
        while position < bytes.len() {
            let (start, rest) = (position, &bytes[position..]);
            let (lexeme, length) = match separator(rest) {
                Some((sign, length)) => (sign.map(Lexeme::Sign), length),
                None => {
                    let word = first_word(rest);
                    (
                        Some(number(word).map_or(Lexeme::Sign(Sign::Word), Lexeme::Number)),
                        word.len(),
                    )
                }
            };
            position += length;
            if let Some(lexeme) = lexeme {
                return Some((lexeme, start..position));
            }
        }
        None
    })
}

pub fn first_word(bytes: &[u8]) -> &[u8] {
    let length = (0..bytes.len()).find(|&end| separator(&bytes[end..]).is_some());
    &bytes[..length.unwrap_or(bytes.len())]
}

/// A word as a number. Some spreadsheets put every cell in quotes.
pub fn number<T: FromStr>(word: &[u8]) -> Option<T> {
    let bare = if let [b'"', inner @ .., b'"'] = word { inner } else { word };
    str::from_utf8(bare).ok()?.parse().ok()
}

/// The last place at which `bytes` can be cut without changing its tokens, whatever follows.
pub fn last_break(bytes: &[u8]) -> Option<usize> {
    // A line feed may yet follow a final carriage return.
    let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
    (0..bytes.len()).rev().find_map(|start| Some(start + separator(&bytes[start..])?.1))
}

/// The separator that `bytes` starts with, and its length. A blank has no sign.
#[inline]
fn separator(bytes: &[u8]) -> Option<(Option<Sign>, usize)> {
    match bytes {
        [b' ' | b'\t', ..] => Some((None, 1)),
        [b'\r', b'\n', ..] => Some((Some(Sign::LineEnd), 2)),
        [b'\r' | b'\n', ..] => Some((Some(Sign::LineEnd), 1)),
        &[delimiter @ (b',' | b';'), ..] => Some((Some(Sign::Delimiter(delimiter)), 1)),
        // What pasting leaves: the no-break space, the typographic and zero-width spaces, the
        // ideographic space, and the byte-order mark of a file appended to another.
        [0xc2, 0xa0, ..] => Some((None, 2)),
        [0xe2, 0x80, 0x80..=0x8b | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] | [0xef, 0xbb, 0xbf, ..] => {
            Some((None, 3))
        }
        _ => None,
    }
}
