//! Bytes to tokens, with no knowledge of what came before, so that any thread can take any chunk.
//!
//! Vector code takes lines of ordinary numbers. The lexer takes the rest, and defines
//! what the vector code must give.

pub mod lexer;
mod vector;
mod windows;

use std::ops::Range;

use fearless_simd::Level;
use lexer::{Lexeme, last_break, lex};
use vector::{SEGMENT, Scanner};

/// Nearly every token is a number, so numbers lie in one list and the rest are marks among them.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tokens {
    pub values: Vec<i32>,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub sign: Sign,
    /// How many values come before it.
    pub after: u32,
    /// Where its bytes start, or end for a line end.
    pub offset: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    LineEnd,
    /// A comma or a semicolon. A whole line that has one in each gap may have no marks for them.
    Delimiter(u8),
    /// This delimiter lies between each two of the numbers from here to the next mark.
    Between(u8),
    /// Anything else, numbers beyond 32 bits included.
    Word,
}

impl Tokens {
    pub fn scan(&mut self, bytes: &[u8], level: Level) {
        self.values.clear();
        self.marks.clear();
        let (mut scanner, mut start) = (Scanner::new(), 0);
        while let Err(lines) = self.scan_lines(&mut scanner, bytes, start, level) {
            self.lex(&bytes[lines.clone()], lines.start);
            start = lines.end;
        }
    }

    /// Scans from `start` on with vector code. If that fails, it returns the lines that need the lexer.
    fn scan_lines(
        &mut self,
        scanner: &mut Scanner,
        bytes: &[u8],
        start: usize,
        level: Level,
    ) -> Result<(), Range<usize>> {
        let delimiter = bytes[start..].iter().take(64).copied().find(|byte| b",;".contains(byte));
        let (first_mark, first_line) = (self.marks.len(), self.mark(Sign::LineEnd, start));
        scanner.begin_line(delimiter);
        // The first and the last line may go on in other chunks, where their gaps must be the same.
        self.marks.extend(delimiter.map(|it| Mark { sign: Sign::Between(it), ..first_line }));
        let mut end = start;
        while end < bytes.len() {
            let (rest, marks) = (&bytes[end..], self.marks.len());
            let length = rest.get(..SEGMENT).and_then(last_break).unwrap_or(rest.len());
            if !scanner.scan(&rest[..length], end, self, level) {
                let last_end = self.marks[first_mark..marks]
                    .last()
                    .copied()
                    .filter(|it| it.sign == Sign::LineEnd);
                let Mark { after, offset, .. } = last_end.unwrap_or(first_line);
                self.marks.truncate(last_end.map_or(first_mark, |_| marks));
                self.values.truncate(after as usize);
                let line_end = memchr::memchr(b'\n', &rest[length - 1..]);
                return Err(offset as usize..line_end.map_or(bytes.len(), |at| end + length + at));
            }
            end += length;
        }
        if let Some((delimiter, &last)) = delimiter.zip(self.marks.last()) {
            let is_open = last.sign == Sign::LineEnd && self.values.len() > last.after as usize;
            self.marks.extend(is_open.then_some(Mark { sign: Sign::Between(delimiter), ..last }));
            let line = bytes[last.offset as usize..].trim_ascii_end();
            let trailing = self.mark(Sign::Delimiter(delimiter), end);
            self.marks.extend(line.ends_with(&[delimiter]).then_some(trailing));
        }
        Ok(())
    }

    fn mark(&self, sign: Sign, offset: usize) -> Mark {
        Mark { sign, after: self.values.len() as u32, offset: offset as u32 }
    }

    fn lex(&mut self, segment: &[u8], start: usize) {
        for (lexeme, span) in lex(segment) {
            match lexeme {
                Lexeme::Number(value) => self.values.push(value),
                Lexeme::Sign(sign) => {
                    let offset = start + if sign == Sign::LineEnd { span.end } else { span.start };
                    self.marks.push(self.mark(sign, offset));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::instructions::levels;

    /// Each line, as a letter for each token and the offsets that matter. A whole line's delimiters
    /// count only if they are irregular.
    fn spelled_out(tokens: &Tokens) -> Vec<String> {
        let (mut lines, mut line, mut between, mut values) = (Vec::new(), String::new(), None, 0);
        for mark in tokens.marks.iter().chain([&tokens.mark(Sign::Word, 0)]) {
            let gap = between.take().map(char::from).map_or(String::new(), String::from);
            line += &vec!["n"; (mark.after - values) as usize].join(&gap);
            values = mark.after;
            match mark.sign {
                Sign::Between(delimiter) => between = Some(delimiter),
                Sign::Delimiter(delimiter) => line.push(delimiter.into()),
                Sign::Word => line += &format!("w{}", mark.offset),
                Sign::LineEnd => {
                    let is_regular = |it: char| line.split_terminator(it).all(|entry| entry == "n");
                    if is_regular(',') || is_regular(';') {
                        line = if lines.is_empty() {
                            line.trim_end_matches([',', ';']).into()
                        } else {
                            line.replace([',', ';'], "")
                        };
                    }
                    lines.push(format!("{} {}", std::mem::take(&mut line), mark.offset));
                }
            }
        }
        [lines, vec![line]].concat()
    }

    fn assert_agrees_with_the_lexer(bytes: &[u8]) {
        let mut expected = Tokens::default();
        expected.lex(bytes, 0);
        for level in levels() {
            let mut tokens = Tokens::default();
            tokens.scan(bytes, level);
            let agrees =
                tokens.values == expected.values && spelled_out(&tokens) == spelled_out(&expected);
            assert!(agrees, "{level:?} on {:?}", String::from_utf8_lossy(bytes));
        }
    }

    #[test]
    fn awkward_tokens_are_right_across_every_block_and_segment_edge() {
        let awkward = [
            "2147483647",
            "2147483648",
            "-2147483648",
            "-2147483649",
            "4294967297",
            "2200000000",
            "10000000000000007",
            "0000000000000000042",
            "123456789",
            "-1000000000 1 12345678",
            "1,2",
            ",1",
            "1,,2",
            "1,\n2",
            "1, 2",
            "1,-2,-,3",
            "1 ,\t2 , ,3",
            "1;2",
            "1;2,3",
            "1,2 3",
            "1,2,\n3",
            "1,2\n ,3",
            "-999999999",
            "-12345678",
            "-1234",
            "-123",
            "10000000000",
            "000000000001",
            "1,2\r\n\n3\n4,",
            "-0",
            "-",
            "--1",
            "1-1",
            "- 1",
            "+5",
            "1\r\n2",
            "1\r2",
            "1\n\n-2",
            "1\u{a0}2",
            "1.5",
            "1/",
            ":1",
            "7                 8",
            "\u{b}1",
        ];
        for token in awkward {
            for offset in (0..140).chain(SEGMENT - 30..SEGMENT + 5) {
                let lead = &"123 45 6\n".repeat(offset / 9 + 1)[9 - offset % 9..];
                assert_agrees_with_the_lexer(format!("{lead}{token}").as_bytes());
                assert_agrees_with_the_lexer(format!("{lead}{token} 9 9\n").as_bytes());
                for gap in [",", " ; "] {
                    let (lead, long) = (lead.replace(' ', gap), lead.replace([' ', '\n'], gap));
                    assert_agrees_with_the_lexer(format!("{lead}{token}{gap}9{gap}9\n").as_bytes());
                    assert_agrees_with_the_lexer(format!("{long}{token}{gap}9{gap}").as_bytes());
                }
            }
        }
    }

    #[test]
    fn every_byte_is_classed_as_the_lexer_classes_it() {
        for byte in 0..=u8::MAX {
            assert_agrees_with_the_lexer(&[b'1', byte, b'2', b' ', byte, b'3', b' ', byte]);
            assert_agrees_with_the_lexer(&[b'1', b',', byte, b'2', byte, b',', b'3']);
        }
    }

    #[test]
    fn ordinary_numbers_take_the_vector_path() {
        for level in levels() {
            for gap in [" ", "\t ", ",", ", ", " ; "] {
                let text = "1 -22 100000000 2147483647\r\n-2147483647 0".replace(' ', gap);
                let mut tokens = Tokens::default();
                assert_eq!(
                    tokens.scan_lines(&mut Scanner::new(), text.as_bytes(), 0, level),
                    Ok(())
                );
                assert_eq!(tokens.values, [1, -22, 100_000_000, i32::MAX, -i32::MAX, 0]);
            }
        }
    }
}
