//! Bytes to tokens, with no knowledge of what came before, so that any thread can take any chunk.
//!
//! Vector code takes each segment that is plain numbers. The lexer takes the rest, and defines
//! what the vector code must give.

mod commas;
pub mod lexer;
mod plain;
mod windows;

use fearless_simd::Level;
use lexer::{Lexeme, last_break, lex};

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
    Comma,
    /// A comma lies between each two of the numbers from here to the next mark.
    CommasBetween,
    Semicolon,
    /// Anything else, numbers beyond 32 bits included.
    Word,
}

impl Tokens {
    pub fn scan(&mut self, bytes: &[u8], level: Level) {
        self.cut_back((0, 0));
        let (mut scratch, mut room) = (plain::Scratch::new(), [0; plain::SEGMENT]);
        let mut start = 0;
        while start < bytes.len() {
            let rest = &bytes[start..];
            let length = rest.get(..plain::SEGMENT).and_then(last_break).unwrap_or(rest.len());
            let (segment, before) = (&rest[..length], (self.values.len(), self.marks.len()));
            if !scratch.scan(segment, start, self, level) {
                self.cut_back(before);
                let blanked = commas::blanked(segment, &mut room, level);
                if blanked.is_some_and(|text| scratch.scan(text, start, self, level)) {
                    commas::mark(self, before, segment, start);
                } else {
                    self.cut_back(before);
                    self.lex(segment, start);
                }
            }
            start += length;
        }
    }

    fn cut_back(&mut self, (values, marks): (usize, usize)) {
        self.values.truncate(values);
        self.marks.truncate(marks);
    }

    fn lex(&mut self, segment: &[u8], start: usize) {
        for (lexeme, span) in lex(segment) {
            match lexeme {
                Lexeme::Number(value) => self.values.push(value),
                Lexeme::Sign(sign) => {
                    let offset = start + if sign == Sign::LineEnd { span.end } else { span.start };
                    self.marks.push(Mark {
                        sign,
                        after: self.values.len() as u32,
                        offset: offset as u32,
                    });
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::instructions::levels;

    /// The marks with each comma by itself, as the lexer has them. Nothing reads a comma's offset.
    fn spelled_out(tokens: &Tokens) -> Vec<(Sign, u32, u32)> {
        let ends = tokens.marks.iter().skip(1).map(|next| next.after);
        let ends = ends.chain([tokens.values.len() as u32]);
        let each = tokens.marks.iter().zip(ends).map(|(mark, end)| match mark.sign {
            Sign::CommasBetween => (mark.after + 1..end).map(|at| (Sign::Comma, at, 0)).collect(),
            Sign::Comma => vec![(mark.sign, mark.after, 0)],
            _ => vec![(mark.sign, mark.after, mark.offset)],
        });
        each.flatten().collect()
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
            for offset in (0..140).chain(plain::SEGMENT - 30..plain::SEGMENT + 5) {
                let lead = &"123 45 6\n".repeat(offset / 9 + 1)[9 - offset % 9..];
                assert_agrees_with_the_lexer(format!("{lead}{token}").as_bytes());
                assert_agrees_with_the_lexer(format!("{lead}{token} 9 9\n").as_bytes());
                let lead = lead.replace(' ', ",");
                assert_agrees_with_the_lexer(format!("{lead}{token},9,9\n").as_bytes());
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
            let mut tokens = Tokens::default();
            let text = b"1 -22\t100000000  2147483647\r\n-2147483647 0";
            assert!(plain::Scratch::new().scan(text, 0, &mut tokens, level));
            assert_eq!(tokens.values, [1, -22, 100_000_000, i32::MAX, -i32::MAX, 0]);
            tokens.scan(b"1,-2,3\r\n", level);
            assert_eq!(tokens.marks[0].sign, Sign::CommasBetween);
        }
    }
}
