//! The answer beside the program's output, with a star on each wrong cell. Of a large output only
//! a window around the first difference is shown. An output with words in it, such as debugging
//! prints, has no cells to compare, and is shown as it was printed.

use std::ops::Range;

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::comparison::{Comparison, differs, line_at};
use super::text::{clip_beside, titled};
use crate::view::{BAD, DIM, WIDTH, block_width, side_by_side};

pub const MOST_ROWS: usize = 8;

/// The space between the two sides.
const GUTTER: usize = 4;
const SIDE_WIDTH: usize = 37;
const CELL_WIDTH: usize = SIDE_WIDTH - 4;

/// Stands where the program printed no value.
const MISSING: &str = "_";

pub fn outputs(comparison: &Comparison, most_rows: usize) -> String {
    let rows = comparison.window(most_rows);
    let ([left, right], extent) = in_cells(comparison, &rows)
        .unwrap_or_else(|| (as_printed(comparison, &rows), comparison.extent(&rows)));
    let right = if comparison.actual.is_empty() { "" } else { &right };
    let sides = side_by_side(&titled_sides(&left, right, comparison.is_exact), 0);
    extent.map_or(sides.trim_end().to_owned(), |extent| format!("{sides}{DIM}{extent}{DIM:#}"))
}

pub fn titled_sides(expected: &str, actual: &str, is_exact: bool) -> [String; 2] {
    let title = match is_exact {
        true => phrase!("Expected", "정답"),
        false => phrase!("A right answer", "정답의 한 예"),
    };
    let nothing = phrase!("(nothing)", "(출력 없음)");
    let actual = if actual.is_empty() { nothing.as_str() } else { actual };
    [titled(title, expected), titled(phrase!("Your output", "내 출력"), actual)]
}

fn as_printed(comparison: &Comparison, rows: &Range<usize>) -> [String; 2] {
    let Comparison { expected, actual, is_exact, .. } = comparison;
    let side = |own, other, width| {
        let line = |row| clip_beside(line_at(own, row), line_at(other, row), width);
        rows.clone().map(line).join("\n")
    };
    let left = side(expected, actual, SIDE_WIDTH);
    let [answer, _] = titled_sides(&left, "", *is_exact);
    [left, side(actual, expected, WIDTH - GUTTER - block_width(&answer))]
}

/// Both sides, and which part of them that is. `None` if cells would mislead.
fn in_cells(comparison: &Comparison, rows: &Range<usize>) -> Option<([String; 2], Option<Phrase>)> {
    let Comparison { expected, actual, first, is_exact } = comparison;
    let sides_from = |left| [expected, actual].map(|lines| Side::of(lines, rows.clone(), left));
    let is_in_view = sides_from(0).iter().all(|side| first.column < side.columns_that_fit());
    let left = if is_in_view { 0 } else { first.column.saturating_sub(1) };
    let [wanted, given] = sides_from(left);
    // Cells would hide a difference in spaces.
    let has_layout = expected.iter().any(|line| line.starts_with(' ') || line.contains("  "));
    if !is_exact || left == 0 && (has_layout || wanted.is_numbers() && !given.is_numbers()) {
        return None;
    }
    let width = wanted.columns().max(given.columns());
    let count = width.min(wanted.columns_that_fit()).min(given.columns_that_fit());
    let (top, bottom, height) = (rows.start + 1, rows.end, comparison.height());
    let (first, last) = (left + 1, left + count);
    let extent = phrase!(
        "(rows {top}-{bottom} of {height}, columns {first}-{last})",
        "(전체 {height}행 중 {top}~{bottom}행, {first}~{last}열)",
    );
    let is_part = rows.len() < height || left > 0 || count < width;
    let sides = [wanted.draw(count, &given, false), given.draw(count, &wanted, true)];
    Some((sides, is_part.then_some(extent)))
}

/// The words of some lines of an output, from some column on.
struct Side<'a>(Vec<Vec<&'a str>>);

impl<'a> Side<'a> {
    fn of(lines: &'a [String], rows: Range<usize>, left: usize) -> Self {
        let words = rows.map(|row| line_at(lines, row).split_ascii_whitespace());
        Self(words.map(|words| words.skip(left).take(SIDE_WIDTH).collect()).collect())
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
    fn draw(&self, count: usize, other: &Side, is_output: bool) -> String {
        let widths = (0..count).map(|column| self.column_width(column)).collect_vec();
        let cell = |row, column: usize| {
            let (word, other) = (self.word(row, column), other.word(row, column));
            let is_wrong = is_output && differs(other, word);
            let word = word.unwrap_or(if is_wrong { MISSING } else { "" });
            let text = clip_beside(word, other.unwrap_or_default(), CELL_WIDTH);
            let padding = " ".repeat(widths[column].saturating_sub(text.width()));
            match is_wrong {
                true => format!("{padding}{BAD}{text}*{BAD:#}"),
                false => format!("{padding}{text} "),
            }
        };
        let line = |row| (0..count).map(|column| cell(row, column)).join(" ").trim_end().to_owned();
        (0..self.0.len()).map(line).join("\n")
    }
}

#[cfg(test)]
mod tests {
    use dolligi_engine::text::Grid;
    use dolligi_judge::facts::Example;

    use super::*;

    fn drawn(expected: &str, actual: &str) -> String {
        let (expected, actual) = (expected.into(), actual.into());
        let example = Example { input: String::new(), expected, actual, is_exact: true };
        anstream::adapter::strip_str(&outputs(&Comparison::of(&example), MOST_ROWS)).to_string()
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
