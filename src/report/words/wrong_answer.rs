//! Says how an output differs from the answer: first in its form, then in its values.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::output::compare;
use dolligi_judge::output::form::{Output, integers, rectangle};
use itertools::Itertools;

use crate::view::plain;

pub fn describe(expected: &str, actual: &str) -> Phrase {
    let output = Output::new(actual);
    if output.lines.is_empty() {
        return phrase!("It printed nothing.", "아무것도 출력하지 않았습니다.");
    }
    let size = wrong_size(expected, &output);
    match (output.holds(expected), size) {
        (None, size) => size.unwrap_or_else(|| wrong_values(expected, &output)),
        (Some(form), _) if form.spacing => wrong_spacing(expected, actual),
        (Some(form), Some(size)) if form.size => {
            phrase!("{size} The rest matches the answer.", "{size} 나머지는 정답과 같습니다.")
        }
        (Some(form), _) if form.list && form.flaws() == 1 => phrase!(
            "The values are right, but they are printed with brackets.",
            "값은 맞지만 괄호와 함께 출력했습니다.",
        ),
        _ => phrase!(
            "The output has more in it than the answer.",
            "출력에 정답 말고도 다른 내용이 들어 있습니다."
        ),
    }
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

fn wrong_spacing(expected: &str, actual: &str) -> Phrase {
    let index = compare::first_difference(expected, actual).map_or(0, |it| it.row);
    let line = index + 1;
    if compare::lines(expected).any(|it| it.is_empty() || it != it.split_whitespace().join(" ")) {
        // No usual advice on spaces holds for a picture or an aligned table.
        phrase!(
            "The output differs only in its spaces or line breaks, from line {line}.",
            "{line}번째 줄부터 공백이나 줄바꿈만 정답과 다릅니다.",
        )
    } else if compare::lines(actual).nth(index).is_none_or(str::is_empty) {
        phrase!(
            "The values are right, but line {line} is blank. Remove that line break.",
            "값은 맞지만 {line}번째 줄이 빈 줄입니다. 그 줄바꿈을 없애세요.",
        )
    } else {
        phrase!(
            "The values are right, but not the spaces or line breaks, from line {line}. Print one row to a line, with one space between values and none before them.",
            "값은 맞지만 {line}번째 줄부터 공백이나 줄바꿈이 다릅니다. 한 줄에 한 행씩, 줄 앞에는 공백 없이, 값 사이에는 공백을 하나만 출력하세요.",
        )
    }
}

/// If the answer is a grid, and the output is a grid of another size.
fn wrong_size(expected: &str, output: &Output) -> Option<Phrase> {
    let (rows, columns) = rectangle(&Output::new(expected).lines).filter(|it| it.1 > 1)?;
    let (printed_rows, printed_columns) = rectangle(&output.lines)?;
    ((rows, columns) != (printed_rows, printed_columns)).then_some(phrase!(
        "The output is {printed_rows}×{printed_columns}, and the answer is {rows}×{columns}.",
        "정답은 {rows}×{columns} 크기인데 출력은 {printed_rows}×{printed_columns} 크기입니다.",
    ))
}

/// The sentence for an answer and an output that are one short word each.
pub fn both_values(expected: &str, actual: &str) -> Option<Phrase> {
    let (wanted, got) = (expected.trim(), actual.trim());
    if let (Ok(answer), Ok(printed)) = (wanted.parse::<i64>(), got.parse::<i64>()) {
        let sentence = phrase!(
            "Expected {answer}, got {printed}.",
            "정답은 {answer}, 내 출력은 {printed}입니다."
        );
        return (answer != printed).then_some(sentence);
    }
    let is_one_word =
        |text: &str| (1..=30).contains(&text.len()) && !text.contains(char::is_whitespace);
    let has_no_digit = |text: &str| !text.contains(|it: char| it.is_ascii_digit());
    let are_words = is_one_word(wanted) && is_one_word(got);
    (are_words && (has_no_digit(wanted) || has_no_digit(got))).then(|| {
        let (wanted, got) = (plain(wanted), plain(got));
        phrase!("Expected `{wanted}`, got `{got}`.", "정답은 `{wanted}`, 내 출력은 `{got}`입니다.")
    })
}

fn wrong_values(expected: &str, output: &Output) -> Phrase {
    let printed = output.lines.join("\n");
    if let Some(sentence) = both_values(expected, &printed) {
        return sentence;
    }
    if let Ok(due) = expected.trim().parse::<i64>() {
        return phrase!("Expected just the number {due}.", "수 하나({due})만 출력해야 합니다.");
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
            ("1 2\n 3 4\n", "spaces or line breaks, from line 2"),
            ("1\t2\n3\t4\n", "spaces or line breaks, from line 1"),
            ("12\n34\n", "spaces or line breaks, from line 1"),
            ("1 2 3 4\n", "spaces or line breaks, from line 1"),
            ("1 2\n3 4\n0 0\n", "3×2, and the answer is 2×2. The rest matches"),
            ("1\n3\n", "2×1, and the answer is 2×2. The rest matches"),
            ("[1, 2]\n[3, 4]\n", "with brackets"),
            ("start\n1 2\n3 4\n", "more in it than the answer"),
            ("1 2\n3 None\n", "more than whole numbers"),
            ("1.0 2.0\n3.0 4.0\n", "more than whole numbers"),
            ("\n1 2\n3 5\n", "row 2, column 2."),
        ];
        for (actual, part) in table {
            let told = describe("1 2\n3 4\n", actual).english;
            assert!(told.contains(part), "{actual:?}: {told}");
        }
        assert!(describe("1 2\n3 4\n", "9 9\n").english.ends_with("1×2, and the answer is 2×2."));
        assert!(describe(" *\n**\n", "*\n**\n").english.ends_with("line breaks, from line 1."));
        assert_eq!(describe("0\n", "6\n").english, "Expected 0, got 6.");
        assert_eq!(describe("0\n", "\x1bc\n").english, r"Expected `0`, got `\u{1b}c`.");
    }
}
