//! The answer and an output, lined up once for the terminal or the page to draw.

use std::ops::Range;

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::facts::Example;
use dolligi_judge::output::compare::{self, Difference};

pub struct Comparison {
    pub expected: Vec<String>,
    pub actual: Vec<String>,
    pub first: Difference,
    /// Otherwise a word that differs may be right, and none is marked.
    pub is_exact: bool,
}

impl Comparison {
    /// A function's value gets a line for each row, and a word for each number.
    pub fn of(example: &Example) -> Self {
        let texts = [&example.expected, &example.actual].map(|it| match example.is_of_function() {
            true => it.replace(", ", ",").replace(',', ", ").replace("], ", "],\n"),
            false => it.clone(),
        });
        let first = compare::first_difference(&texts[0], &texts[1]).unwrap_or_default();
        let [expected, actual] = texts.map(|it| compare::lines(&it).map(String::from).collect());
        Self { expected, actual, first, is_exact: example.is_exact }
    }

    pub fn height(&self) -> usize {
        self.expected.len().max(self.actual.len())
    }

    /// Up to `most` rows around the first difference.
    pub fn window(&self, most: usize) -> Range<usize> {
        let top = self.first.row.saturating_sub(most / 3).min(self.height().saturating_sub(most));
        top..self.height().min(top + most)
    }

    /// Which lines `rows` are, unless they are all.
    pub fn extent(&self, rows: &Range<usize>) -> Option<Phrase> {
        let (top, last, all) = (rows.start + 1, rows.end, self.height());
        let extent =
            phrase!("(lines {top}-{last} of {all})", "(전체 {all}줄 중 {top}~{last}번째 줄)");
        (rows.len() < all).then_some(extent)
    }
}

/// A line past the end is empty.
pub fn line_at(lines: &[String], row: usize) -> &str {
    lines.get(row).map_or("", String::as_str)
}

/// Whether a word of the output is not the answer's. In a list, a value that is right stays right
/// when a comma follows it in place of a bracket.
pub fn differs(answer: Option<&str>, output: Option<&str>) -> bool {
    const MARKS: [char; 3] = ['[', ']', ','];
    match answer.zip(output) {
        Some((answer, output)) if answer.contains(MARKS) => {
            answer.trim_matches(MARKS) != output.trim_matches(MARKS)
        }
        _ => answer != output,
    }
}
