//! What runs alone can tell: the output against the input, then fewer steps, then other shapes.

use std::collections::HashMap;

use itertools::Itertools;

use super::Case;
use super::model::{self, Cell};
use crate::locale::{Phrase, phrase};
use crate::problem::outcome::{Outcome, are_all_right, is_any_right, joined, summary};
use crate::problem::{Answer, Learner};

const MOST_RINGS_TOLD: usize = 3;
const MOST_VALUES_TOLD: usize = 6;

/// The limit of 16926. Even a program that takes every step does these at once on a small grid.
const MOST_STEPS_TRIED: i64 = 1000;

/// Wide and tall grids are tried with sides of 4 and `long_side`.
pub fn investigate(case: &Case, long_side: usize, run: &mut Learner<'_, Case>) -> Vec<Phrase> {
    // With the values 1, 2, 3..., the output shows where each one went.
    let numbered = Case::numbered(case.grid.rows, case.grid.columns, case.steps);
    let has_other_values = numbered.grid != case.grid;
    let setting = phrase!(
        "With the same N, M and R, and the values 1, 2, 3...",
        "N, M, R은 그대로 두고 값을 1, 2, 3...으로 바꾸면",
    );
    if outcome(&numbered, run) == Outcome::Right {
        let note = phrase!("{setting}, the program is right.", "{setting} 맞습니다.");
        return if has_other_values { vec![note] } else { Vec::new() };
    }
    let mut notes = Vec::new();
    if let Some(printed) = run(numbered.clone()) {
        let found = joined(&compare(&numbered, &printed), " ");
        notes.push(if has_other_values {
            phrase!("{setting}: {found}", "{setting}: {found}")
        } else {
            found
        });
    }
    notes.extend(try_fewer_steps(&numbered, run));
    notes.extend(try_shapes(case.steps.min(MOST_STEPS_TRIED), long_side, run));
    notes
}

fn outcome(case: &Case, run: &mut Learner<'_, Case>) -> Outcome {
    Outcome::of(run(case.clone()), &Answer::grid(model::turned(case, &[])))
}

/// One step alone, two, and one lap of the shortest ring.
fn try_fewer_steps(case: &Case, run: &mut Learner<'_, Case>) -> Option<Phrase> {
    let lap = model::paths(&case.grid).last()?.len() as i64;
    let fewer = [1, 2, lap].into_iter().filter(|&steps| steps < case.steps.min(MOST_STEPS_TRIED));
    let mut results = Vec::new();
    for steps in fewer.chain([case.steps]) {
        let tried = Case { steps, ..case.clone() };
        results.push((Phrase::verbatim(format!("R = {steps}")), outcome(&tried, run)));
    }
    let summary = summary(&results);
    is_any_right(&results).then(|| {
        phrase!(
            "The program was run on a grid of this size with other values of R. {summary}",
            "같은 크기에서 R을 바꿔 실행해 봤습니다. {summary}",
        )
    })
}

/// Square against wide against tall, and one ring against two.
fn try_shapes(steps: i64, long_side: usize, run: &mut Learner<'_, Case>) -> Option<Phrase> {
    let results = [(2, 2), (4, 4), (4, long_side), (long_side, 4)].map(|(rows, columns)| {
        let name = Phrase::verbatim(format!("{rows}×{columns}"));
        (name, outcome(&Case::numbered(rows, columns, steps), run))
    });
    let summary = summary(&results);
    (is_any_right(&results) && !are_all_right(&results)).then(|| {
        phrase!(
            "The program was run on several shapes with R = {steps}. {summary}",
            "R = {steps}일 때 배열의 모양을 바꿔 실행해 봤습니다. {summary}",
        )
    })
}

/// How a wrong output differs from the answer to `case`, whose values are distinct.
fn compare(case: &Case, printed: &[Vec<i64>]) -> Vec<Phrase> {
    let (rows, columns) = (case.grid.rows, case.grid.columns);
    if printed.len() != rows || printed.iter().any(|line| line.len() != columns) {
        let lines = printed.len();
        let values = printed.iter().flatten().count();
        return vec![phrase!(
            "The output should be {rows} lines of {columns} values. Lines printed: {lines}. Values in all: {values}.",
            "{rows}개의 줄에 값을 {columns}개씩 출력해야 하는데, {lines}개의 줄에 모두 {values}개를 출력했습니다.",
        )];
    }
    if printed.concat().into_iter().eq(case.grid.cells.iter().map(|&value| i64::from(value))) {
        return vec![phrase!(
            "The program prints the input unchanged.",
            "프로그램이 입력 배열을 그대로 출력합니다.",
        )];
    }
    let rings = model::paths(&case.grid).into_iter().zip(model::shifts(case, &[])).enumerate();
    let wrong_rings = rings.filter_map(|(depth, (path, due))| {
        describe_ring(depth, due, shift_of(&path, case, printed))
    });
    wrong_rings.take(MOST_RINGS_TOLD).chain(describe_values(case, printed)).collect()
}

/// How far along `path` its values moved, if they all moved alike.
fn shift_of(path: &[Cell], case: &Case, printed: &[Vec<i64>]) -> Option<usize> {
    let before = path.iter().map(|&cell| i64::from(case.grid[cell])).collect_vec();
    let mut after = path.iter().map(|&(row, column)| printed[row][column]).collect_vec();
    let shift = after.iter().position(|&value| value == before[0])?;
    after.rotate_left(shift);
    (after == before).then_some(shift)
}

fn describe_ring(depth: usize, due: usize, moved: Option<usize>) -> Option<Phrase> {
    let ring = super::findings::ring_name(depth);
    let did = match moved {
        Some(moved) if moved == due => return None,
        Some(0) => phrase!("has not moved at all", "전혀 움직이지 않았습니다"),
        Some(moved) => {
            phrase!("has moved {moved} counterclockwise", "반시계 방향으로 {moved}칸 움직였습니다")
        }
        None => phrase!("does not have its own values in order", "값이나 순서가 달라졌습니다"),
    };
    let should = match due {
        0 => phrase!("It should end where it began.", "제자리에 있어야 합니다."),
        _ => phrase!("It should move {due}.", "{due}칸 움직여야 합니다."),
    };
    Some(phrase!("In your output, {ring} {did}. {should}", "내 출력에서 {ring}는 {did}. {should}"))
}

fn describe_values(case: &Case, printed: &[Vec<i64>]) -> Vec<Phrase> {
    let mut counts: HashMap<i64, usize> = printed.iter().flatten().copied().counts();
    let given = case.grid.cells.iter().map(|&value| i64::from(value));
    let given = given.map(|value| (value, counts.remove(&value).unwrap_or(0))).collect_vec();
    let with_count = |is_wanted: fn(usize) -> bool| {
        listed(given.iter().filter(|(_, count)| is_wanted(*count)).map(|(value, _)| *value))
    };
    let lost =
        with_count(|count| count == 0).map(|list| phrase!("Lost: {list}.", "사라진 값: {list}."));
    let doubled = with_count(|count| count > 1)
        .map(|list| phrase!("Printed more than once: {list}.", "여러 번 나온 값: {list}."));
    let foreign = listed(counts.into_keys().sorted())
        .map(|list| phrase!("Not in the input: {list}.", "입력에 없는 값: {list}."));
    [lost, doubled, foreign].into_iter().flatten().collect()
}

fn listed(mut values: impl Iterator<Item = i64>) -> Option<Phrase> {
    let first = values.by_ref().take(MOST_VALUES_TOLD).join(", ");
    match values.count() {
        _ if first.is_empty() => None,
        0 => Some(Phrase::verbatim(first)),
        more => Some(phrase!("{first} and {more} more", "{first} 외 {more}개")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::rings::Fault;
    use crate::text::Grid;

    fn lines(grid: &Grid) -> Vec<Vec<i64>> {
        grid.lines().map(|line| line.iter().map(|&value| value.into()).collect()).collect()
    }

    fn notes(case: &Case, program: impl Fn(Case) -> Option<Grid>) -> Vec<String> {
        let notes = investigate(case, 7, &mut |case| Some(lines(&program(case)?)));
        notes.into_iter().map(|note| note.english).collect()
    }

    #[test]
    fn a_ring_that_stays_is_told_with_the_shapes_that_show_it() {
        let program = |case| Some(model::turned(&case, &[Fault::OuterRingOnly]));
        assert_eq!(
            notes(&Case::numbered(4, 4, 1), program),
            [
                "In your output, ring 2 from the outside has not moved at all. It should move 1.",
                "The program was run on several shapes with R = 1. Wrong: 4×4; 4×7; 7×4. Right: 2×2.",
            ]
        );
    }

    #[test]
    fn lost_doubled_and_foreign_values_are_listed() {
        let printed = [[2, 3, 4, 8], [2, 7, 11, 12], [5, 6, 10, 16], [9, 13, 14, 0]].map(Vec::from);
        let notes = compare(&Case::numbered(4, 4, 1), &printed);
        assert_eq!(
            joined(&notes[1..], " ").english,
            "Lost: 1, 15. Printed more than once: 2. Not in the input: 0."
        );
    }

    #[test]
    fn a_crash_is_not_called_a_wrong_answer() {
        let program = |case: Case| (case.steps < 4).then(|| model::turned(&case, &[]));
        assert_eq!(
            notes(&Case::numbered(2, 2, 5), program),
            [
                "The program was run on a grid of this size with other values of R. No answer could be read: R = 4; R = 5. Right: R = 1; R = 2."
            ]
        );
        assert_eq!(notes(&Case::numbered(2, 2, 5), |_| None), [""; 0]);
    }

    #[test]
    fn a_fault_that_needs_other_values_is_told_so() {
        let case = Case { grid: Grid::from_fn(2, 2, |_, _| 7), steps: 1 };
        let program =
            |case: Case| case.grid.cells.iter().all_unique().then(|| model::turned(&case, &[]));
        assert_eq!(
            notes(&case, program),
            ["With the same N, M and R, and the values 1, 2, 3..., the program is right."]
        );
    }
}
