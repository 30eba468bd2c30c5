//! Compares outputs. Spaces at the ends of lines and blank lines at the end never count.

use dolligi_engine::problem::{Comparison, Objection};
use dolligi_engine::text::clip;
use itertools::{EitherOrBoth, Itertools};

/// Where two outputs first part. Both count from 0, and a column counts words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    pub row: usize,
    pub column: usize,
}

/// The lines of an output that count.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

pub fn first_difference(expected: &str, actual: &str) -> Option<Difference> {
    let (row, pair) = lines(expected).zip_longest(lines(actual)).find_position(differs)?;
    let (expected, actual) = pair.or_default();
    let mut words = expected.split_ascii_whitespace().zip_longest(actual.split_ascii_whitespace());
    Some(Difference { row, column: words.position(|pair| differs(&pair)).unwrap_or(0) })
}

/// The start of `text`, or the part in which it first differs from `other`, in `width` cells.
pub fn clip_beside(text: &str, other: &str, width: usize) -> String {
    let start = clip(text, width);
    let same = text.bytes().zip(other.bytes()).take_while(|(left, right)| left == right).count();
    if start == text || text == other || same + "...".len() + 4 < start.len() {
        return start;
    }
    let rest = &text[text.floor_char_boundary(same.saturating_sub(width / 3))..];
    clip(&format!("...{rest}"), width)
}

/// The line in which two outputs first differ, as each has it, short enough for a sentence.
pub fn differing_lines(one: &str, other: &str) -> [String; 2] {
    let row = first_difference(one, other).map_or(0, |difference| difference.row);
    let [one, other] = [one, other].map(|text| lines(text).nth(row).unwrap_or_default());
    [clip_beside(one, other, 30), clip_beside(other, one, 30)]
}

/// `None` if `output` is right without a checker's word.
pub fn objection(comparison: &Comparison, answer: &str, output: &str) -> Option<Objection> {
    first_difference(answer, output)?;
    let tolerance = comparison.tolerance();
    let is_same = |expected: &str, found: &str| {
        let Comparison::Words { ignores_case, absolute, relative } = *comparison else {
            return expected == found;
        };
        let numbers = expected.parse::<f64>().ok().zip(found.parse::<f64>().ok());
        let is_near = |(due, got): (f64, f64)| {
            due.is_finite() && (due - got).abs() <= absolute.max(relative * due.abs())
        };
        expected == found
            || ignores_case && expected.eq_ignore_ascii_case(found)
            || tolerance.is_some() && numbers.is_some_and(is_near)
    };
    let pairs = answer.split_ascii_whitespace().zip_longest(output.split_ascii_whitespace());
    let wrong = pairs.map(EitherOrBoth::or_default).find_position(|(due, got)| !is_same(due, got));
    let is_laid_out_alike =
        lines(answer).count() == lines(output).count() || output.trim().is_empty();
    match (comparison, wrong) {
        (Comparison::Words { .. }, None) => None,
        (Comparison::Flow, None) if lines(answer).join(" ") == lines(output).join(" ") => None,
        (Comparison::Flow | Comparison::Words { .. }, Some((index, (expected, found))))
            if tolerance.is_some()
                || !is_laid_out_alike && !expected.is_empty() && !found.is_empty() =>
        {
            let (expected, found) = (expected.into(), found.into());
            Some(Objection::Word { number: index + 1, expected, found, tolerance })
        }
        _ => Some(Objection::Text),
    }
}

fn differs(pair: &EitherOrBoth<&str>) -> bool {
    !matches!(pair, EitherOrBoth::Both(left, right) if left == right)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trailing_space_is_ignored() {
        for actual in ["1 2\n3 4", "1 2 \n3 4 \n", "1 2\r\n3 4\r\n\r\n", "1 2\t\n3 4\n \n\n"] {
            assert_eq!(first_difference("1 2\n3 4\n", actual), None, "{actual:?}");
        }
    }

    #[test]
    fn each_comparison_forgives_only_its_own_differences() {
        let check = |comparison, answer, right: &[&str], wrong: &[&str]| {
            for output in right.iter().chain(wrong) {
                let is_forgiven = objection(&comparison, answer, output).is_none();
                assert_eq!(is_forgiven, right.contains(output), "{output}");
            }
        };
        check(Comparison::Flow, "1 2\n3", &["1\n2\n3\n", "1 2 3"], &["1  2\n3", " 1 2\n3", "1 2"]);
        let words = Comparison::Words { ignores_case: true, absolute: 0.0, relative: 0.0 };
        check(words, "Yes 1", &["YES\n\n 1"], &["Yes 1.0", "Yes"]);
        let far = ["0.502 2000 a", "nan 2000 a", "0.5 inf a", "0.5 2000 A"];
        check(Comparison::within(1e-3), "0.5 2000 a", &["0.5004 2.001e3 a"], &far);
    }

    #[test]
    fn everything_else_counts() {
        let table = [
            ("1 2\n3 5\n", 1, 1),
            ("1 2 3 4\n", 0, 2),
            ("1 2\n", 1, 0),
            ("1 2\n\n3 4\n", 1, 0),
            ("\n1 2\n3 4\n", 0, 0),
            ("1  2\n3 4\n", 0, 0),
            ("1 2\n3 4\n5\n", 2, 0),
            ("", 0, 0),
        ];
        for (actual, row, column) in table {
            let found = first_difference("1 2\n3 4\n", actual);
            assert_eq!(found, Some(Difference { row, column }), "{actual:?}");
        }
    }
}
