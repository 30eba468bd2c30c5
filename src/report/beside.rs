//! The answer beside the program's output, with a star on each wrong cell. Of a large output only
//! a window around the first difference is shown. An output with words in it, such as debugging
//! prints, has no cells to compare, and is shown as it was printed.

use std::ops::Range;

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::returned;
use super::text::{WIDTH, clip_beside, titled};
use crate::view::{BAD, DIM, side_by_side};
use dolligi_judge::output::compare::{self, Difference};

/// The space between the two sides.
pub const GUTTER: usize = 4;
pub const MOST_ROWS: usize = 8;
const SIDE_WIDTH: usize = 37;
const CELL_WIDTH: usize = SIDE_WIDTH - 4;

/// Stands where the program printed no value.
const MISSING: &str = "_";

/// The words of some lines of an output, from some column on.
struct Side<'a>(Vec<Vec<&'a str>>);

pub fn nothing() -> Phrase {
    phrase!("(nothing)", "(출력 없음)")
}

/// Unless the answer `is_exact`, a word that differs may be right, and none is starred.
pub fn outputs(expected: &str, actual: &str, is_exact: bool, most_rows: usize) -> String {
    let Difference { row, column } =
        compare::first_difference(expected, actual).unwrap_or(Difference { row: 0, column: 0 });
    let height = compare::lines(expected).count().max(compare::lines(actual).count());
    let top = row.saturating_sub(most_rows / 3).min(height.saturating_sub(most_rows));
    let rows = top..height.min(top + most_rows);
    let window = |left| {
        let sides = [expected, actual].map(|text| Side::of(text, rows.clone(), left));
        let count = sides.iter().map(Side::columns_that_fit).min().unwrap_or(0);
        (sides, left..left + count)
    };
    let (mut sides, mut columns) = window(0);
    if !columns.contains(&column) {
        (sides, columns) = window(column.saturating_sub(1));
    }
    let [wanted, given] = &sides;
    // Cells would hide a difference in spaces.
    let is_laid_out = |line: &str| line.starts_with(' ') || line.contains("  ");
    let has_layout = compare::lines(expected).any(is_laid_out);
    if !is_exact || columns.start == 0 && (has_layout || wanted.is_numbers() && !given.is_numbers())
    {
        return as_printed(expected, actual, rows, height, is_exact);
    }
    let width = wanted.columns().max(given.columns());
    let count = columns.len().min(width);

    let left = wanted.draw(count, given, false);
    let right = match actual.trim_ascii().is_empty() {
        true => vec![nothing().to_string()],
        false => given.draw(count, wanted, true),
    };
    let mut text = side_by_side(&titled_sides(&left.join("\n"), &right.join("\n"), true), 0);
    if rows.len() < height || columns.start > 0 || count < width {
        let (top, bottom) = (rows.start + 1, rows.end);
        let (first, last) = (columns.start + 1, columns.start + count);
        let place = phrase!(
            "(rows {top}-{bottom} of {height}, columns {first}-{last})",
            "(전체 {height}행 중 {top}~{bottom}행, {first}~{last}열)",
        );
        text += &format!("{DIM}{place}{DIM:#}");
    }
    text.trim_end().to_owned()
}

fn as_printed(
    expected: &str,
    actual: &str,
    rows: Range<usize>,
    height: usize,
    is_exact: bool,
) -> String {
    let window = |text, other, width| {
        let others = compare::lines(other).chain(std::iter::repeat(""));
        let lines = compare::lines(text).zip(others).take(rows.end).skip(rows.start);
        lines.map(|(line, other)| clip_beside(line, other, width)).join("\n")
    };
    let left = window(expected, actual, SIDE_WIDTH);
    let [answer, _] = titled_sides(&left, "", is_exact);
    let right = window(actual, expected, WIDTH - GUTTER - block_width(&answer));
    let mut text = side_by_side(&titled_sides(&left, &right, is_exact), 0);
    if rows.len() < height {
        let (top, bottom) = (rows.start + 1, rows.end);
        let extent = phrase!(
            "(lines {top}-{bottom} of {height})",
            "(전체 {height}줄 중 {top}~{bottom}번째 줄)"
        );
        text += &format!("{DIM}{extent}{DIM:#}");
    }
    text.trim_end().to_owned()
}

pub fn titled_sides(expected: &str, actual: &str, is_exact: bool) -> [String; 2] {
    let title = if is_exact {
        phrase!("Expected", "정답")
    } else {
        phrase!("A right answer", "정답의 한 예")
    };
    [titled(title, expected), titled(phrase!("Your output", "내 출력"), actual)]
}

pub fn block_width(block: &str) -> usize {
    block.lines().map(textwrap::core::display_width).max().unwrap_or(0)
}

impl<'a> Side<'a> {
    fn of(text: &'a str, rows: Range<usize>, left: usize) -> Self {
        let words =
            |line: &'a str| line.split_ascii_whitespace().skip(left).take(SIDE_WIDTH).collect();
        let lines = compare::lines(text).skip(rows.start).chain(std::iter::repeat(""));
        Self(lines.take(rows.len()).map(words).collect())
    }

    fn word(&self, row: usize, column: usize) -> Option<&str> {
        self.0[row].get(column).copied()
    }

    fn is_numbers(&self) -> bool {
        self.0.iter().flatten().all(|word| word.parse::<f64>().is_ok())
    }

    fn columns(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn column_width(&self, column: usize) -> usize {
        let words = self.0.iter().filter_map(|row| row.get(column));
        words.map(|word| clip_beside(word, "", CELL_WIDTH).width()).fold(MISSING.len(), usize::max)
    }

    fn columns_that_fit(&self) -> usize {
        let mut used = 0;
        let fits = |&column: &usize| {
            used += self.column_width(column) + 2;
            used <= SIDE_WIDTH
        };
        (0..).take_while(fits).count()
    }

    /// The first `count` columns. If it `is_output`, those that differ from the `other` side are starred.
    fn draw(&self, count: usize, other: &Side, is_output: bool) -> Vec<String> {
        let widths = (0..count).map(|column| self.column_width(column)).collect_vec();
        let cell = |row, column: usize| {
            let (word, other) = (self.word(row, column), other.word(row, column));
            let is_wrong = is_output && returned::differs(other, word);
            let word = word.unwrap_or(if is_wrong { MISSING } else { "" });
            let text = clip_beside(word, other.unwrap_or_default(), CELL_WIDTH);
            let padding = " ".repeat(widths[column].saturating_sub(text.width()));
            if is_wrong {
                format!("{padding}{BAD}{text}*{BAD:#}")
            } else {
                format!("{padding}{text} ")
            }
        };
        let line = |row| (0..count).map(|column| cell(row, column)).join(" ").trim_end().to_owned();
        (0..self.0.len()).map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use dolligi_engine::text::Grid;

    fn drawn(expected: &str, actual: &str) -> String {
        anstream::adapter::strip_str(&super::outputs(expected, actual, true, super::MOST_ROWS))
            .to_string()
    }

    #[test]
    fn wrong_extra_and_missing_cells_are_starred() {
        let lines = [
            "Expected    Your output",
            "1  20       1  21*",
            "3   4       3   _*",
            "            5*",
        ];
        assert_eq!(drawn("1 20\n3 4\n", "1 21\n3\n5\n"), lines.join("\n"));
    }

    #[test]
    fn debugging_prints_are_shown_as_printed() {
        let text = drawn("6\n", &format!("turn 1:  [1, 2]\n{}\n6\n", "x".repeat(99)));
        let clipped = format!("            {}...", "x".repeat(65));
        let lines =
            ["Expected    Your output", "6           turn 1:  [1, 2]", &clipped, "            6"];
        assert_eq!(text, lines.join("\n"));
    }

    #[test]
    fn a_clipped_value_shows_where_it_differs() {
        let [expected, actual] =
            ["123", "456"].map(|middle| format!("{0}{middle}{0}\n", "7".repeat(90)));
        let text = drawn(&expected, &actual);
        assert!(text.contains("7123") && text.contains("7456"), "{text}");
    }

    #[test]
    fn a_large_output_is_a_window_on_the_first_difference() {
        let expected = Grid::numbered(300, 300).to_string();
        let text = drawn(&expected, &expected.replace(" 45100 ", " 7 "));
        assert!(text.contains(" 7*"), "{text}");
        assert!(text.ends_with("(rows 149-156 of 300, columns 99-103)"), "{text}");
        assert!(text.lines().all(|line| line.len() <= 80), "{text}");
    }
}
