//! Where a wrong run parts from the right one, told in the case's own numbers.

use super::model::{Board, Played};
use super::{Fault, turns};
use crate::problems::prelude::*;

pub fn illustrate(case: &Input, fault: Fault) -> Phrase {
    let (mut right, mut wrong) = (Board::new(case, &[]), Board::new(case, &[fault]));
    for (number, turn) in (1..).zip(turns(case)) {
        let due = right.play(turn).expect("the right run never crashes");
        let difference = match wrong.play(turn) {
            None => Some(phrase!(
                "no value is left, so there is no mean to take.",
                "남은 수가 없으므로 평균을 구하면 안 됩니다."
            )),
            Some(done) if done.spun != due.spun => Some(misplaced(&due, &done)),
            Some(done) => first_wrong_cell(&due, &done, &right, &wrong),
        };
        if let Some(difference) = difference {
            let line = case.list().text(number - 1);
            return phrase!(
                "In turn {number} (`{line}`), {difference}",
                "{number}번째 회전(`{line}`)에서 {difference}"
            );
        }
    }
    let (due, printed) = (right.answer(), wrong.answer());
    let last = right.discs;
    phrase!(
        "The values left add up to {due}. Without disc {last} they make {printed}.",
        "남은 수의 합은 {due}입니다. {last}번 원판을 빼면 {printed}입니다.",
    )
}

fn misplaced(due: &Played, done: &Played) -> Phrase {
    if due.moved != done.moved {
        let missed = due.moved.iter().find(|disc| !done.moved.contains(disc)).unwrap_or(&0);
        let instead = match done.moved.iter().find(|disc| !due.moved.contains(disc)) {
            Some(extra) => phrase!(
                "the program turns disc {extra} and not disc {missed}",
                "프로그램은 {missed}번 원판을 두고 {extra}번 원판을 돌립니다",
            ),
            None => phrase!(
                "the program does not turn disc {missed}",
                "프로그램은 {missed}번 원판을 돌리지 않습니다"
            ),
        };
        let due = discs(&due.moved);
        return phrase!("{due} should move, but {instead}.", "{due}이 돌아야 하는데 {instead}.",);
    }
    let (due, done) = (due.shift + 1, done.shift + 1);
    phrase!(
        "a value in column 1 should move to column {due}, but it ends up in column {done}.",
        "1열의 수는 {due}열로 가야 하는데 {done}열에 놓입니다.",
    )
}

fn first_wrong_cell(due: &Played, done: &Played, right: &Board, wrong: &Board) -> Option<Phrase> {
    // A wrong erasure also sets off or holds back the mean step, so it is the cause to tell.
    let differing = (0..right.cells.len()).filter(|&cell| right.cells[cell] != wrong.cells[cell]);
    let cell =
        differing.min_by_key(|&cell| right.cells[cell].is_some() == wrong.cells[cell].is_some())?;
    let (disc, column) = (cell / right.places + 1, cell % right.places + 1);
    let place = phrase!("on disc {disc}, column {column}", "{disc}번 원판 {column}열");
    // A 1 that the mean step lowers looks like a gap, but it was not erased.
    let is_lowered =
        done.mean.is_some() && due.spun[cell] == Some(1) && right.cells[cell].is_some();
    let mistaken = if is_lowered { wrong.cells[cell].or(Some(0)) } else { wrong.cells[cell] };
    Some(match (due.spun[cell], right.cells[cell], mistaken, due.mean.map(mean)) {
        (None, ..) => phrase!(
            "the gap {place} should stay a gap, but it gets a value.",
            "{place}은 빈칸으로 남아야 하는데 수가 생깁니다.",
        ),
        (Some(value), None, ..) => phrase!(
            "the {value} {place} has an equal neighbour and should be erased, but it is not.",
            "{place}의 수({value})는 같은 수와 인접하므로 지워야 하는데 남습니다.",
        ),
        (Some(value), _, None, _) => phrase!(
            "the {value} {place} has no equal neighbour, but it is erased.",
            "{place}의 수({value})는 같은 수와 인접하지 않는데 지워집니다.",
        ),
        (Some(value), Some(due), Some(done), Some(mean)) => phrase!(
            "nothing matches and the mean is {mean}, so the {value} {place} should end as {due}, not {done}.",
            "인접한 같은 수가 없고 평균은 {mean}입니다. {place}의 수({value})는 {due}이어야 하는데 {done}입니다.",
        ),
        (Some(value), _, Some(done), None) => phrase!(
            "values are erased, so there is no mean step: the {value} {place} should not become {done}.",
            "지운 수가 있으므로 평균 처리를 하지 않습니다. {place}의 수({value})는 그대로여야 하는데 {done}입니다.",
        ),
    })
}

/// `6/4 = 1.5`, or `7/3 ≈ 2.333`.
pub fn mean((sum, count): (i64, i64)) -> String {
    let sign = if sum % count * 1000 % count == 0 { '=' } else { '≈' };
    let decimal = (sum as f64 / count as f64 * 1000.0).round() / 1000.0;
    format!("{sum}/{count} {sign} {decimal}")
}

/// `disc 2`, `discs 2, 4`, or `discs 2, 4, …, 38`. The numbers are evenly spaced.
pub fn discs(numbers: &[usize]) -> Phrase {
    let list = match numbers {
        [first, second, _, _, .., last] => format!("{first}, {second}, …, {last}"),
        _ => numbers.iter().join(", "),
    };
    match numbers {
        [_] => phrase!("disc {list}", "{list}번 원판"),
        _ => phrase!("discs {list}", "{list}번 원판"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::discs::FORMAT;

    fn case(text: &str) -> Input {
        FORMAT.parse(&text.replace('/', "\n"))
    }

    #[test]
    fn a_rounded_mean_is_told_with_the_exact_one() {
        assert_eq!(
            illustrate(&case("2 2 1 / 2 1 / 2 1 / 2 0 1"), Fault::IntegerMean).english,
            "In turn 1 (`2 0 1`), nothing matches and the mean is 6/4 = 1.5, so the 1 on disc 1, column 2 should end as 2, not 1."
        );
    }

    #[test]
    fn a_one_that_is_lowered_is_not_called_erased() {
        assert_eq!(
            illustrate(&case("2 2 2 / 2 2 / 2 1 / 2 0 1 / 2 0 1"), Fault::TieGoesDown).english,
            "In turn 2 (`2 0 1`), nothing matches and the mean is 1/1 = 1, so the 1 on disc 2, column 2 should end as 1, not 0."
        );
    }
}
