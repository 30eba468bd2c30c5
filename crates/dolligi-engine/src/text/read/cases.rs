//! What lies between cases: labels, and answers that were pasted along with them.

use super::Reader;
use super::causes;
use super::label::{Heading, Outline};
use super::lines::{Entry, Part};
use crate::error::Result;
use crate::text::excerpt::shortened;
use crate::text::scan::lexer::number;

/// The line that [`Reader::next_case`] stopped before.
#[derive(Clone, Copy, Default)]
pub struct CaseStart {
    /// What the labels above it say that it is.
    pub heading: Option<Heading>,
    /// Its numbers and words.
    pub entries: usize,
    pub has_words: bool,
    pub(super) line: u64,
    /// The entries on the first line of the first case. `None` while this is that case.
    pub(super) header_entries: Option<usize>,
}

impl CaseStart {
    /// Whether it has as many numbers as the first line of the first case.
    pub fn fits_header(&self) -> bool {
        !self.has_words && self.header_entries == Some(self.entries)
    }
}

impl Reader {
    /// Moves past any labels to the next line of data, and says whether there is one. An input
    /// must have at least one.
    pub fn next_case(&mut self) -> Result<bool> {
        match self.skip_labels()? {
            false if self.start.entries == 0 => Err(self.error(Part::Line, causes::no_case())),
            has_case => Ok(has_case),
        }
    }

    /// Reads `answer` as a file that holds only answers would have it, below any labels.
    pub fn read_saved_answer(&mut self, answer: &str) -> Result<()> {
        self.skip_labels()?;
        self.read_answer(answer)
    }

    /// Refuses any more data.
    pub fn expect_end(&mut self) -> Result<()> {
        if self.skip_labels()? { self.read_answer_line("") } else { Ok(()) }
    }

    pub(crate) fn case_start(&self) -> CaseStart {
        self.start
    }

    /// Runs `read`, and then goes back to where it began.
    pub(crate) fn peek<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.start;
        let bookmark = self.lines.bookmark();
        let outcome = read(self);
        self.lines.rewind(bookmark);
        self.start = start;
        outcome
    }

    /// Reads a line, and counts its entries. `None` for a label or the end of the input.
    pub(crate) fn data_line_width(&mut self) -> Result<Option<usize>> {
        let line = self.outline()?;
        Ok((!line.is_label()).then_some(line.entries))
    }

    /// Reads `count` numbers, or gives `None` unless they stand `width` to a line.
    pub(crate) fn numbers(&mut self, count: usize, width: usize) -> Result<Option<Vec<i64>>> {
        let mut numbers = Vec::new();
        while numbers.len() < count {
            let end = numbers.len() + width;
            let entries = self.lines.next_line(width, |entry| {
                if let Entry::Numbers(values) = entry {
                    numbers.extend(values.iter().copied().map(i64::from));
                }
                None
            })?;
            if entries != width || numbers.len() != end {
                return Ok(None);
            }
        }
        Ok(Some(numbers))
    }

    /// Reads the lines of `answer`, however they are spaced, or says where the input differs.
    pub(crate) fn read_answer(&mut self, answer: &str) -> Result<()> {
        answer.lines().try_for_each(|line| self.read_answer_line(line))
    }

    fn read_answer_line(&mut self, line: &str) -> Result<()> {
        let mut comparison = Comparison::new(line, self.start.heading == Some(Heading::Answer));
        let entries = self.lines.next_line(line.len(), |entry| {
            comparison.add(entry);
            None
        })?;
        let (index, expected, found) = match comparison.difference {
            Some(difference) => difference,
            None => match comparison.expected.next() {
                Some(expected) => (entries, Some(expected), None),
                None => return Ok(()),
            },
        };
        let cause = match entries {
            0 => causes::answer_ends_early(),
            _ => causes::wrong_answer(expected, found.as_deref()),
        };
        Err(self.error(Part::Entry(index), cause))
    }

    fn skip_labels(&mut self) -> Result<bool> {
        let mut heading = None;
        loop {
            self.lines.skip_blank_lines()?;
            let bookmark = self.lines.bookmark();
            let line = self.outline()?;
            heading = line.heading.or(heading);
            if line.is_label() {
                self.lines.drop_bookmark();
                if line.entries == 0 {
                    return Ok(false);
                }
                continue;
            }
            let previous = Some(self.start.entries).filter(|&entries| entries > 0);
            self.start = CaseStart {
                heading,
                entries: line.entries,
                has_words: line.has_words,
                line: self.lines.number(),
                header_entries: self.start.header_entries.or(previous),
            };
            self.lines.rewind(bookmark);
            return Ok(true);
        }
    }

    fn outline(&mut self) -> Result<Outline> {
        let mut outline = Outline::default();
        self.lines.next_line(0, |entry| {
            outline.add(entry);
            None
        })?;
        Ok(outline)
    }
}

/// A line of the input against a line of an answer.
struct Comparison<'a> {
    expected: std::str::SplitAsciiWhitespace<'a>,
    /// Whether words may still come before the numbers, as in `Answer: 30`.
    allows_label: bool,
    entries: usize,
    /// The first entry that differs: its index, what it should be, and what it is.
    difference: Option<(usize, Option<&'a str>, Option<String>)>,
}

impl<'a> Comparison<'a> {
    fn new(line: &'a str, is_labelled: bool) -> Self {
        let starts_with_number = line.starts_with(|it: char| it.is_ascii_digit() || it == '-');
        Self {
            expected: line.split_ascii_whitespace(),
            allows_label: is_labelled && starts_with_number,
            entries: 0,
            difference: None,
        }
    }

    fn add(&mut self, entry: Entry<'_>) {
        match entry {
            Entry::Numbers(values) => values.iter().for_each(|&it| self.add_number(it.into())),
            Entry::Word(word) => self.add_word(word),
        }
    }

    fn add_number(&mut self, value: i64) {
        self.compare(|expected| expected.parse() == Ok(value), || value.to_string());
    }

    fn add_word(&mut self, mut word: &[u8]) {
        if self.allows_label {
            word = word.rsplit(|byte| b":=".contains(byte)).next().unwrap_or(word);
            if !word.iter().any(u8::is_ascii_digit) {
                self.entries += 1;
                return;
            }
        }
        match number(word) {
            Some(value) => self.add_number(value),
            None => self.compare(|expected| expected.as_bytes() == word, || shortened(word)),
        }
    }

    fn compare(&mut self, matches: impl Fn(&str) -> bool, found: impl Fn() -> String) {
        let expected = self.expected.next();
        if self.difference.is_none() && !expected.is_some_and(matches) {
            self.difference = Some((self.entries, expected, Some(found())));
        }
        self.allows_label = false;
        self.entries += 1;
    }
}
