//! The answer and a program's output, each as it was printed, with the differences marked.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::text::clip;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::report::returned;
use crate::view::plain;
use dolligi_judge::facts::Example;
use dolligi_judge::output::compare;

/// Of longer outputs, only the lines around the first difference are shown.
const MOST_LINES: usize = 200;
const MOST_BYTES: usize = 40_000;
const LONGEST_LINE: usize = 10_000;

#[derive(Serialize, Deserialize)]
pub struct Outputs {
    pub expected: Vec<Piece>,
    pub actual: Vec<Piece>,
    /// Which part is shown, unless all is.
    pub extent: Option<Phrase>,
}

#[derive(Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    pub is_marked: bool,
}

impl Outputs {
    pub fn new(example: &Example) -> Self {
        let [expected, actual] = &returned::comparable(example);
        let row =
            compare::first_difference(expected, actual).map_or(0, |difference| difference.row);
        let [expected, actual] = [expected, actual].map(|text| compare::lines(text).collect_vec());
        let height = expected.len().max(actual.len());
        let widest = expected.iter().chain(&actual).map(|line| line.len().min(LONGEST_LINE)).max();
        let count = (MOST_BYTES / widest.unwrap_or(0).max(1)).min(MOST_LINES);
        let top = row.saturating_sub(count / 4).min(height.saturating_sub(count));
        let (first, last) = (top + 1, height.min(top + count));

        let extra = extra_lines(&expected, &actual);
        let side = |own: &[&str], other: &[&str], is_output: bool| {
            let lines = own.iter().enumerate().take(last).skip(top).flat_map(|(index, line)| {
                let (line, other) =
                    (clip(&plain(line), LONGEST_LINE), other.get(index).copied().unwrap_or(""));
                let pieces = match &extra {
                    _ if !example.is_exact => vec![piece(&line, false)],
                    Some(extra) => vec![Piece { text: line, is_marked: is_output && extra[index] }],
                    None if is_output && line.is_empty() && !other.is_empty() => {
                        vec![Piece { text: line, is_marked: true }]
                    }
                    None => compared(&line, &plain(other), is_output),
                };
                pieces.into_iter().chain([piece("\n", false)])
            });
            let join = |left: Piece, right: Piece| match left.is_marked || right.is_marked {
                true => Err((left, right)),
                false => Ok(Piece { text: left.text + &right.text, is_marked: false }),
            };
            lines.coalesce(join).collect()
        };
        Self {
            expected: side(&expected, &actual, false),
            actual: side(&actual, &expected, true),
            extent: (count < height).then(|| {
                phrase!(
                    "Lines {first} to {last} of {height} are shown, around the first difference.",
                    "전체 {height}줄 중 처음 달라지는 곳 주변인 {first}~{last}번째 줄입니다.",
                )
            }),
        }
    }
}

fn piece(text: &str, is_marked: bool) -> Piece {
    Piece { text: text.to_owned(), is_marked: is_marked && !text.is_empty() }
}

/// If the output is the answer with more lines among it, which lines those are.
fn extra_lines(expected: &[&str], actual: &[&str]) -> Option<Vec<bool>> {
    // An answer mostly comes after the prints that were left in, so the search is from the end.
    let mut wanted = expected.iter().rev().peekable();
    let mut extra =
        actual.iter().rev().map(|line| wanted.next_if_eq(&line).is_none()).collect_vec();
    extra.reverse();
    wanted.peek().is_none().then_some(extra)
}

/// In the output, wrong words and wrong gaps are marked. In the answer, words that the output lacks.
fn compared(line: &str, other: &str, is_output: bool) -> Vec<Piece> {
    let mut others = other.split_ascii_whitespace();
    let runs = line
        .as_bytes()
        .chunk_by(|left, right| left.is_ascii_whitespace() == right.is_ascii_whitespace());
    let pieces = runs.enumerate().map(|(index, run)| {
        let text = String::from_utf8_lossy(run);
        let is_marked = match (run[0].is_ascii_whitespace(), is_output) {
            (true, _) => is_output && (index == 0 || text != " "),
            (false, true) => returned::differs(others.next(), Some(&text)),
            (false, false) => others.next().is_none(),
        };
        piece(&text, is_marked)
    });
    pieces.collect()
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
        let drawn = |pieces: &[Piece]| {
            pieces
                .iter()
                .map(|it| if it.is_marked { format!("[{}]", it.text) } else { it.text.clone() })
                .join("")
        };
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
