//! Says how an output differs from the answer: first in its form, then in its values.

use std::cmp::Ordering;

use crate::view::plain;
use dolligi_engine::locale::{Phrase, phrase};

use itertools::Itertools;

use dolligi_judge::output::compare;
use dolligi_judge::output::form::{Output, integers, rectangle};

pub fn describe(expected: &str, actual: &str) -> Phrase {
    let output = Output::new(actual);
    if output.lines.is_empty() {
        return phrase!("It printed nothing.", "아무것도 출력하지 않았습니다.");
    }
    let size = wrong_size(expected, &output);
    let Some(form) = output.holds(expected) else {
        let values = size.unwrap_or_else(|| wrong_values(expected, &output));
        return match blank_line(actual) {
            Some(line) if rectangle(&output.lines).is_some() && blank_line(expected).is_none() => {
                phrase!(
                    "{values} Also, line {line} is blank.",
                    "{values} 그리고 {line}번째 줄이 빈 줄입니다.",
                )
            }
            _ => values,
        };
    };
    if form.spacing {
        return wrong_spacing(expected, actual);
    }
    if form.size
        && let Some(size) = size
    {
        return phrase!("{size} The rest matches the answer.", "{size} 나머지는 정답과 같습니다.");
    }
    if form.list && !form.extra_text && !form.size {
        return phrase!(
            "The values are right, but they are printed with brackets.",
            "값은 맞지만 괄호와 함께 출력했습니다.",
        );
    }
    phrase!(
        "The output has more in it than the answer.",
        "출력에 정답 말고도 다른 내용이 들어 있습니다."
    )
}

pub fn wrong_word(number: usize, expected: &str, found: &str, tolerance: Option<f64>) -> Phrase {
    let [expected, found] = [[expected, found], [found, expected]]
        .map(|[word, other]| compare::clip_beside(&plain(word), &plain(other), 40));
    let within = tolerance.filter(|_| expected.parse::<f64>().is_ok());
    let within =
        within.map_or_else(Phrase::default, |it| phrase!(" within {it:e}", "(허용 오차 {it:e})"));
    match (expected.is_empty(), found.is_empty()) {
        (true, _) => phrase!(
            "The output goes on after the answer, with `{found}`.",
            "정답이 끝난 뒤에도 출력이 이어집니다: `{found}`"
        ),
        (_, true) => phrase!(
            "The output ends before value {number}, which should be `{expected}`.",
            "{number}번째 값이 나오기 전에 출력이 끝났습니다. 그 값은 `{expected}`입니다."
        ),
        _ => phrase!(
            "Value {number} of the output is `{found}`, but should be `{expected}`{within}.",
            "출력의 {number}번째 값이 `{found}`인데 정답은 `{expected}`{within}입니다."
        ),
    }
}

/// The number of the first blank line that has text after it.
fn blank_line(actual: &str) -> Option<usize> {
    compare::lines(actual).position(str::is_empty).map(|index| index + 1)
}

fn wrong_spacing(expected: &str, actual: &str) -> Phrase {
    let index = compare::first_difference(expected, actual).map_or(0, |it| it.row);
    let line = index + 1;
    let wanted = compare::lines(expected).nth(index).unwrap_or_default();
    let printed = compare::lines(actual).nth(index).unwrap_or_default();
    if compare::lines(expected).any(|it| it.is_empty() || it != it.split_whitespace().join(" ")) {
        // No usual advice on spaces holds for a picture or an aligned table.
        phrase!(
            "The output differs only in its spaces or line breaks, from line {line}.",
            "{line}번째 줄부터 공백이나 줄바꿈만 정답과 다릅니다.",
        )
    } else if printed.is_empty() {
        phrase!(
            "The values are right, but line {line} is blank. Remove that line break.",
            "값은 맞지만 {line}번째 줄이 빈 줄입니다. 그 줄바꿈을 없애세요.",
        )
    } else if printed.trim_start() == wanted {
        phrase!(
            "The values are right, but line {line} starts with a space.",
            "값은 맞지만 {line}번째 줄이 공백으로 시작합니다.",
        )
    } else if printed.split_whitespace().collect::<String>() == wanted.replace(' ', "") {
        phrase!(
            "The values are right, but not the spaces in line {line}. Print exactly one space between values.",
            "값은 맞지만 {line}번째 줄의 공백이 다릅니다. 값 사이에 공백을 정확히 하나만 출력하세요.",
        )
    } else {
        phrase!(
            "The values are right, but not the line breaks, from line {line}. Print one row to a line.",
            "값은 맞지만 {line}번째 줄부터 줄바꿈이 다릅니다. 한 줄에 한 행씩 출력하세요.",
        )
    }
}

/// If the answer is a grid, and the output is a grid of another size.
fn wrong_size(expected: &str, output: &Output) -> Option<Phrase> {
    let (rows, columns) = rectangle(&Output::new(expected).lines).filter(|it| it.1 > 1)?;
    let (printed_rows, printed_columns) = rectangle(&output.lines)?;
    let sizes = phrase!(
        "The output is {printed_rows}×{printed_columns}, and the answer is {rows}×{columns}",
        "정답은 {rows}×{columns} 크기인데 출력은 {printed_rows}×{printed_columns} 크기입니다",
    );
    let is_off_by_one = printed_rows.abs_diff(rows) + printed_columns.abs_diff(columns) == 1;
    let gap = match (printed_rows.cmp(&rows), printed_columns.cmp(&columns)) {
        (Ordering::Equal, Ordering::Equal) => return None,
        _ if !is_off_by_one => return Some(phrase!("{sizes}.", "{sizes}.")),
        (Ordering::Greater, _) => phrase!("one row too many", "행이 하나 많습니다"),
        (Ordering::Less, _) => phrase!("one row too few", "행이 하나 모자랍니다"),
        (_, Ordering::Greater) => phrase!("one column too many", "열이 하나 많습니다"),
        (_, Ordering::Less) => phrase!("one column too few", "열이 하나 모자랍니다"),
    };
    Some(phrase!("{sizes}: {gap}.", "{sizes}. {gap}."))
}

/// The sentence for an answer and an output that are one short word each.
pub fn both_values(expected: &str, actual: &str) -> Option<Phrase> {
    let (wanted, got) = (expected.trim(), actual.trim());
    if let (Ok(answer), Ok(printed)) = (wanted.parse::<i64>(), got.parse::<i64>()) {
        return (answer != printed).then(|| {
            phrase!(
                "Expected {answer}, got {printed}.",
                "정답은 {answer}, 내 출력은 {printed}입니다."
            )
        });
    }
    let is_one_word =
        |text: &str| (1..=30).contains(&text.len()) && !text.contains(char::is_whitespace);
    let has_no_digit = |text: &str| !text.contains(|it: char| it.is_ascii_digit());
    (is_one_word(wanted) && is_one_word(got) && (has_no_digit(wanted) || has_no_digit(got))).then(
        || {
            phrase!(
                "Expected `{wanted}`, got `{got}`.",
                "정답은 `{wanted}`, 내 출력은 `{got}`입니다."
            )
        },
    )
}

fn wrong_values(expected: &str, output: &Output) -> Phrase {
    let printed = output.lines.join("\n");
    let is_same_number = |(wanted, printed): (&str, &str)| {
        printed.parse::<f64>().is_ok_and(|printed| wanted.parse() == Ok(printed))
    };
    let words = || expected.split_whitespace().zip(printed.split_whitespace());
    let is_as_long = expected.split_whitespace().count() == printed.split_whitespace().count();
    if is_as_long && printed.contains('.') && words().all(is_same_number) {
        return phrase!(
            "The values are right, but they have a decimal point. Print them as integers.",
            "값은 맞지만 소수점이 붙어 있습니다. 정수로 출력하세요.",
        );
    }
    if let Some(sentence) = both_values(expected, &printed) {
        return sentence;
    }
    if let Ok(answer) = expected.trim().parse::<i64>() {
        return phrase!(
            "Expected just the number {answer}.",
            "수 하나({answer})만 출력해야 합니다."
        );
    }
    let is_numbers = |text: &str| text.lines().all(|line| integers(line).is_some());
    if is_numbers(expected) && !is_numbers(&printed) {
        return phrase!(
            "The output is not the answer, and it has more than whole numbers in it.",
            "출력이 정답과 다르고, 정수가 아닌 내용도 들어 있습니다.",
        );
    }
    let difference = compare::first_difference(&Output::new(expected).lines.join("\n"), &printed);
    let (row, column) = difference.map_or((1, 1), |it| (it.row + 1, it.column + 1));
    phrase!(
        "The output first differs at row {row}, column {column}.",
        "출력이 {row}행 {column}열에서 처음으로 달라집니다.",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_form_is_told_before_the_values() {
        let table = [
            ("\n", "It printed nothing."),
            ("\n1 2\n3 4\n", "line 1 is blank"),
            ("1 2\n 3 4\n", "line 2 starts with a space"),
            ("1\t2\n3\t4\n", "not the spaces in line 1"),
            ("12\n34\n", "not the spaces in line 1"),
            ("1 2 3 4\n", "not the line breaks"),
            ("1 2\n3 4\n0 0\n", "3×2, and the answer is 2×2: one row too many. The rest matches"),
            ("1\n3\n", "one column too few. The rest matches"),
            ("[1, 2]\n[3, 4]\n", "with brackets"),
            ("start\n1 2\n3 4\n", "more in it than the answer"),
            ("1 2\n3 None\n", "more than whole numbers"),
            ("1.0 2.0\n3.0 4.0\n", "a decimal point"),
            ("\n1 2\n3 5\n", "row 2, column 2. Also, line 1 is blank."),
        ];
        for (actual, part) in table {
            let told = describe("1 2\n3 4\n", actual).english;
            assert!(told.contains(part), "{actual:?}: {told}");
        }
        assert!(describe("1 2\n3 4\n", "9 9\n").english.ends_with("one row too few."));
        assert!(describe(" *\n**\n", "*\n**\n").english.ends_with("line breaks, from line 1."));
        assert_eq!(describe("0\n", "6\n").english, "Expected 0, got 6.");
    }
}
