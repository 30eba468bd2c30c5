//! The answer and a program's output, each as it was printed, with the differences marked.

use askama::filters::{Html, escape};
use dolligi_engine::locale::Phrase;
use dolligi_engine::text::clip;
use dolligi_judge::facts::Example;
use itertools::Itertools;

use crate::report::comparison::{Comparison, differs, line_at};
use crate::view::plain;

/// Of longer outputs, only the lines around the first difference are shown.
const MOST_LINES: usize = 200;
const MOST_BYTES: usize = 40_000;
const LONGEST_LINE: usize = 10_000;

/// Each side is HTML.
pub struct Outputs {
    pub expected: String,
    pub actual: String,
    /// Which part is shown, unless all is.
    pub extent: Option<Phrase>,
}

impl Outputs {
    pub fn new(example: &Example) -> Self {
        let comparison @ Comparison { expected, actual, .. } = &Comparison::of(example);
        let widest = expected.iter().chain(actual).map(String::len).fold(1, usize::max);
        let rows = comparison.window((MOST_BYTES / widest.min(LONGEST_LINE)).min(MOST_LINES));
        let extra = extra_lines(expected, actual);
        let side = |own: &[String], other: &[String], is_output: bool| {
            let line = |row: usize| {
                let (line, other) = (clip(&plain(&own[row]), LONGEST_LINE), line_at(other, row));
                match &extra {
                    _ if !example.is_exact => html(&line, false),
                    Some(extra) => html(&line, is_output && extra[row]),
                    None if line.is_empty() => html("", is_output && !other.is_empty()),
                    None => by_word(&line, &plain(other), is_output),
                }
            };
            (rows.start..rows.end.min(own.len())).map(|row| line(row) + "\n").collect()
        };
        let (expected, actual) = (side(expected, actual, false), side(actual, expected, true));
        Self { expected, actual, extent: comparison.extent(&rows) }
    }
}

fn html(text: &str, is_marked: bool) -> String {
    let Ok(text) = escape(text, Html);
    if is_marked { format!("<mark>{text}</mark>") } else { text.to_string() }
}

/// If the output is the answer with more lines among it, which lines those are.
fn extra_lines(expected: &[String], actual: &[String]) -> Option<Vec<bool>> {
    // An answer mostly comes after the prints that were left in, so the search is from the end.
    let mut wanted = expected.iter().rev().peekable();
    let mut extra =
        actual.iter().rev().map(|line| wanted.next_if_eq(&line).is_none()).collect_vec();
    extra.reverse();
    wanted.peek().is_none().then_some(extra)
}

/// In the output, wrong words and wrong gaps are marked. In the answer, words that the output lacks.
fn by_word(line: &str, other: &str, is_output: bool) -> String {
    let mut others = other.split_ascii_whitespace();
    let is_alike =
        |left: &u8, right: &u8| left.is_ascii_whitespace() == right.is_ascii_whitespace();
    let runs = line.as_bytes().chunk_by(is_alike).enumerate().map(|(index, run)| {
        let text = String::from_utf8_lossy(run);
        let is_marked = match (run[0].is_ascii_whitespace(), is_output) {
            (true, _) => is_output && (index == 0 || text != " "),
            (false, true) => differs(others.next(), Some(&text)),
            (false, false) => others.next().is_none(),
        };
        html(&text, is_marked)
    });
    runs.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_words_wrong_gaps_extra_lines_and_missing_words_are_marked() {
        let table = [
            ("1 5\n3 4\n", "1 2\n3 4\n", "1 [5]\n3 4\n"),
            ("1  2\n 3\t4\n", "1 2\n3 4\n", "1[  ]2\n[ ]3[    ]4\n"),
            ("n = 2\n3 4\n1 2\n3 4\n", "1 2\n3 4\n", "[n = 2]\n[3 4]\n1 2\n3 4\n"),
            ("1 2\n\n3 4\n", "1 2\n3 4\n", "1 2\n[]\n3 4\n"),
            ("1\n", "1 [2]\n[3] [4]\n", "1\n"),
        ];
        let drawn = |html: &str| html.replace("<mark>", "[").replace("</mark>", "]");
        for (actual, answer, output) in table {
            let example = Example {
                input: "0\n".into(),
                expected: "1 2\n3 4\n".into(),
                actual: actual.into(),
                is_exact: true,
            };
            let outputs = Outputs::new(&example);
            assert_eq!([drawn(&outputs.expected), drawn(&outputs.actual)], [answer, output]);
        }
    }
}
