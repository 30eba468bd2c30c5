//! Tokens as lines, which may run over many chunks.

use std::io::Read;
use std::ops::Range;
use std::path::Path;

use super::LONGEST_GAP;
use super::causes::{self, Cause};
use super::chunks::{Chunk, Chunks};
use super::gaps::Gaps;
use crate::error::{Error, ParseError, Result};
use crate::text::excerpt::excerpt;
use crate::text::scan::Sign;
use crate::text::scan::lexer::{Lexeme, first_word, lex};

/// A line is given up once it has this many entries too many, since it may never end.
pub const MOST_EXTRA_ENTRIES: usize = 1 << 12;

/// What a line holds between its separators.
#[derive(Clone, Copy)]
pub enum Entry<'a> {
    /// One or more, with the same gap between each two.
    Numbers(&'a [i32]),
    Word(&'a [u8]),
}

/// The part of the current line that an error points at.
#[derive(Clone, Copy)]
pub enum Part {
    Line,
    /// A number or word, counted from 0.
    Entry(usize),
}

/// How far the reading has come.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    /// How many chunks have been reached.
    chunks: u64,
    /// The next value and the next mark in the chunk.
    value: usize,
    mark: usize,
    /// The current line, counted from 1.
    line: u64,
    /// Where that line starts in the chunk.
    line_start: usize,
    /// Its numbers and words so far, and how many of them lie in earlier chunks.
    entries: usize,
    earlier_entries: usize,
    /// The bytes in the latest chunks that hold nothing but separators.
    gap_bytes: usize,
}

pub struct Lines {
    pub chunks: Chunks,
    pub name: String,
    chunk: Chunk,
    cursor: Cursor,
    /// The first thing wrong with the current line.
    first_error: Option<Error>,
    /// The first entry of the line that [`Self::next_line`] read, as written: with leading zeros.
    pub first_entry: Vec<u8>,
}

impl Lines {
    pub fn new(source: impl Read + 'static, name: String) -> Self {
        Self {
            chunks: Chunks::new(source),
            name,
            chunk: Chunk::default(),
            cursor: Cursor::default(),
            first_error: None,
            first_entry: Vec::new(),
        }
    }

    /// The number of the line that was read last.
    pub fn number(&self) -> u64 {
        self.cursor.line
    }

    /// Keeps all that is read from here on, until [`Self::rewind`] or [`Self::drop_bookmark`].
    pub fn bookmark(&mut self) -> Cursor {
        self.chunks.hold();
        self.cursor
    }

    pub fn rewind(&mut self, bookmark: Cursor) {
        for _ in bookmark.chunks..self.cursor.chunks {
            self.chunks.go_back(&mut self.chunk);
        }
        self.cursor = bookmark;
        self.drop_bookmark();
    }

    pub fn drop_bookmark(&mut self) {
        self.chunks.release();
    }

    /// Takes as many of the next lines as are exactly `width` numbers, up to `most` of them and no
    /// further than the chunk goes. This is all that a clean input needs.
    #[inline]
    pub fn clean_lines(&mut self, width: usize, most: usize) -> &[i32] {
        self.clean_lines_while(width, most, |_| true)
    }

    /// As [`Self::clean_lines`], stopping before a line whose numbers are not wanted.
    #[inline]
    pub fn clean_lines_while(
        &mut self,
        width: usize,
        most: usize,
        is_wanted: impl Fn(&[i32]) -> bool,
    ) -> &[i32] {
        let first = self.cursor.value;
        let marks = self.chunk.tokens.marks[self.cursor.mark..].iter().take(most);
        let clean = marks.enumerate().take_while(|(index, mark)| {
            let line = first + index * width..first + (index + 1) * width;
            mark.sign == Sign::LineEnd
                && mark.after as usize == line.end
                && is_wanted(&self.chunk.tokens.values[line])
        });
        let count = clean.count();
        if count > 0 {
            // The last of them becomes the current line, for an error to quote.
            self.cursor.mark += count - 1;
            self.cursor.line += count as u64 - 1;
            self.begin_line();
            self.cursor.mark += 1;
            self.cursor.value += count * width;
        }
        &self.chunk.tokens.values[first..self.cursor.value]
    }

    pub fn skip_blank_lines(&mut self) -> Result<()> {
        while self.has_more()? {
            let mark = self.chunk.tokens.marks.get(self.cursor.mark);
            let is_blank = mark.is_some_and(|mark| {
                mark.sign == Sign::LineEnd && mark.after as usize == self.cursor.value
            });
            if !is_blank {
                break;
            }
            self.begin_line();
            self.cursor.mark += 1;
        }
        Ok(())
    }

    /// Passes the entries of the next line that has any to `take`, which may object to one, and
    /// returns their number: 0 at the end of the input. [`Self::check_line`] gives the objection.
    pub fn next_line(
        &mut self,
        expected_entries: usize,
        mut take: impl FnMut(Entry<'_>) -> Option<Cause>,
    ) -> Result<usize> {
        while self.has_more()? {
            self.begin_line();
            self.read_entries(expected_entries + MOST_EXTRA_ENTRIES, &mut take)?;
            if self.cursor.entries > 0 {
                return Ok(self.cursor.entries);
            }
        }
        Ok(0)
    }

    /// The first thing wrong with the line that [`Self::next_line`] read.
    pub fn check_line(&mut self) -> Result<()> {
        self.first_error.take().map_or(Ok(()), Err)
    }

    pub fn error(&self, part: Part, cause: Cause) -> Error {
        let rest = &self.chunk.bytes()[self.cursor.line_start..];
        let line = &rest[..memchr::memchr2(b'\r', b'\n', rest).unwrap_or(rest.len())];
        let (excerpt, span) = excerpt(line, self.span_of(part, line).unwrap_or(0..line.len()));
        let (source, line) = (self.name.clone(), self.cursor.line.max(1));
        let Cause { what: cause, advice } = cause;
        Error::Input(Box::new(ParseError { source, line, cause, advice, excerpt, span }))
    }

    fn read_entries(
        &mut self,
        most: usize,
        take: &mut impl FnMut(Entry<'_>) -> Option<Cause>,
    ) -> Result<()> {
        let mut gaps = Gaps::default();
        while self.has_more()? {
            let Cursor { value, entries, .. } = self.cursor;
            let tokens = &self.chunk.tokens;
            let mark = tokens.marks.get(self.cursor.mark).copied();
            let numbers = mark.map_or(tokens.values.len(), |mark| mark.after as usize) - value;
            let count = numbers.clamp(1, most + 1 - entries);
            let entry = if numbers > 0 {
                self.cursor.value += count;
                Entry::Numbers(&tokens.values[value..value + count])
            } else {
                let mark = mark.expect("a token is left, and it is no value");
                self.cursor.mark += 1;
                match mark.sign {
                    Sign::LineEnd => break,
                    Sign::Word => {
                        Entry::Word(first_word(&self.chunk.bytes()[mark.offset as usize..]))
                    }
                    Sign::Between(delimiter) => {
                        gaps.expect(delimiter);
                        continue;
                    }
                    Sign::Delimiter(delimiter) => {
                        gaps.pass(delimiter);
                        continue;
                    }
                }
            };
            if entries == 0 {
                let line = &self.chunk.bytes()[self.cursor.line_start..];
                let span = self.span_of(Part::Entry(0), line).unwrap_or_default();
                line[span].clone_into(&mut self.first_entry);
            }
            if let Some(cause) = take(entry).or(gaps.close(entries, count)) {
                self.note_error(Part::Entry(entries), cause);
            }
            self.cursor.entries += count;
            if self.cursor.entries > most {
                self.note_error(Part::Entry(most), causes::line_too_long(most));
                break;
            }
        }
        Ok(())
    }

    fn note_error(&mut self, part: Part, cause: Cause) {
        if self.first_error.is_none() {
            self.first_error = Some(self.error(part, cause));
        }
    }

    fn span_of(&self, part: Part, line: &[u8]) -> Option<Range<usize>> {
        let Part::Entry(index) = part else { return None };
        let (_, span) = lex(line)
            .filter(|(lexeme, _)| matches!(lexeme, Lexeme::Number(_) | Lexeme::Sign(Sign::Word)))
            .nth(index.checked_sub(self.cursor.earlier_entries)?)?;
        Some(span)
    }

    #[inline]
    fn begin_line(&mut self) {
        let line_end = self.cursor.mark.checked_sub(1).map(|last| self.chunk.tokens.marks[last]);
        self.cursor.line_start = line_end.map_or(0, |mark| mark.offset as usize);
        self.cursor.line += 1;
        self.cursor.entries = 0;
        self.cursor.earlier_entries = 0;
        self.first_error = None;
    }

    /// Moves on to a chunk that has a token left, if there is one.
    #[inline]
    fn has_more(&mut self) -> Result<bool> {
        while self.cursor.value == self.chunk.tokens.values.len()
            && self.cursor.mark == self.chunk.tokens.marks.len()
        {
            if !self.next_chunk()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn next_chunk(&mut self) -> Result<bool> {
        let advanced = self.chunks.advance(&mut self.chunk);
        if !advanced.map_err(|cause| Error::reading(Path::new(&self.name), &cause))? {
            return Ok(false);
        }
        let tokens = &self.chunk.tokens;
        let is_gap = tokens.values.is_empty()
            && tokens
                .marks
                .iter()
                .all(|mark| matches!(mark.sign, Sign::Delimiter(_) | Sign::Between(_)));
        self.cursor = Cursor {
            chunks: self.cursor.chunks + 1,
            value: 0,
            mark: 0,
            line_start: 0,
            earlier_entries: self.cursor.entries,
            gap_bytes: if is_gap { self.cursor.gap_bytes + self.chunk.bytes().len() } else { 0 },
            ..self.cursor
        };
        if self.cursor.gap_bytes > LONGEST_GAP {
            return Err(self.error(Part::Line, causes::gap_too_long()));
        }
        Ok(true)
    }
}
