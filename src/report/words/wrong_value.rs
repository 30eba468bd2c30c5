//! Says how the value that a function returned differs from the answer.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::function::Returned;
use dolligi_engine::text::clip;
use dolligi_judge::output::compare::{Difference, first_difference};
use dolligi_judge::source::function::UNFIT;
use itertools::Itertools;

const MOST_QUOTED: usize = 60;

pub fn describe(returns: Returned, expected: &str, actual: &str) -> Phrase {
    if actual.is_empty() {
        return phrase!(
            "The program ended before the function returned.",
            "함수가 값을 반환하기 전에 프로그램이 끝났습니다.",
        );
    }
    let due = shape(returns, expected);
    let quoted = |it: &str| format!("`{}`", clip(&it.split_whitespace().join(" "), MOST_QUOTED));
    let unfit = actual.strip_prefix(UNFIT).map(quoted);
    let found = unfit.map_or_else(|| shape(returns, actual), Phrase::verbatim);
    let difference = first_difference(expected, actual).filter(|_| found == due);
    let Some(Difference { row, column }) = difference else {
        return phrase!(
            "The function returned {found}, but the answer is {due}.",
            "정답은 {due}인데, 함수가 반환한 것은 {found}입니다.",
        );
    };
    let [due, found] = [expected, actual].map(|text| {
        text.lines().nth(row).and_then(|line| line.split(' ').nth(column)).unwrap_or_default()
    });
    let (row, column) = (row + 1, column + 1);
    let place = match returns {
        Returned::List => phrase!("Value {row} of the returned list", "반환한 배열의 {row}번째 값"),
        Returned::Table => phrase!(
            "Row {row}, column {column} of the returned grid",
            "반환한 배열의 {row}행 {column}열",
        ),
    };
    phrase!(
        "{place} is {found}, but should be {due}.",
        "{place}이 {found}입니다. 정답은 {due}입니다."
    )
}

fn shape(returns: Returned, plain: &str) -> Phrase {
    let rows = plain.lines().count();
    let columns = plain.lines().map(|line| line.split(' ').count()).all_equal_value();
    match (returns, columns) {
        (Returned::List, _) => {
            phrase!("a list of integers of length {rows}", "길이가 {rows}인 정수 배열")
        }
        (Returned::Table, Ok(columns)) => {
            phrase!("a grid of {rows}×{columns} integers", "{rows}×{columns} 크기의 정수 배열")
        }
        (Returned::Table, Err(_)) => {
            phrase!("rows of different lengths", "행마다 길이가 다른 배열")
        }
    }
}
