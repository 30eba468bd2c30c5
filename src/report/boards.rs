//! The boards that a report's sentences speak of, where the outputs do not show them.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::scene::{Cell, Position, Scene};
use dolligi_engine::problem::{Answer, Case};
use itertools::iproduct;

use super::text::prose;
use crate::view::{arranged_boards, small_board};
use dolligi_judge::facts::{Finding, Report};
use dolligi_judge::locate::WrongStep;

/// Of a longer run, only the end is looked at.
const MOST_STEPS: u64 = 200;

/// The right board beside the mistake's, at the first step where they differ.
pub fn of_finding(finding: &Finding, is_input_shown: bool) -> Option<String> {
    let case = &finding.case;
    if is_input_shown && prints_its_board(case) {
        return None;
    }
    let mut right = case.steps(&[]).ok()?;
    let mut wrong = case.steps(&[finding.fault?]).ok()?;
    let last = right.last();
    let first = if last > MOST_STEPS || right.repeated().is_some() { last } else { 1 };
    let step = (first..=last).find(|&step| differ(&right.scene(step), &wrong.scene(step)))?;
    let before = if first == 1 { step - 1 } else { 0 };
    let before = small_board(&phrase!("Before", "직전"), &right.scene(before))?;
    let boards = [
        before,
        small_board(&phrase!("Right", "맞는 결과"), &right.scene(step))?,
        small_board(&phrase!("With this mistake", "이 실수의 결과"), &wrong.scene(step))?,
    ];
    arranged_boards(&boards)
}

/// The program's own board beside the right one, at the first step where they differ.
pub fn of_wrong_step(report: &Report, wrong: &WrongStep) -> Option<String> {
    let board = |title, rows: &[Vec<Option<i32>>]| {
        let cell = |(row, column): Position| Cell { value: rows[row][column], ..Cell::default() };
        let size = (rows.len(), rows.first()?.len());
        small_board(&title, &Scene::grid(size, Phrase::default(), cell))
    };
    let (before, step, variable) = (&wrong.last_right, &wrong.title, &wrong.variable);
    let boards = [
        board(phrase!("Right", "맞는 결과"), &wrong.expected)?,
        board(phrase!("Yours", "내 프로그램"), &wrong.actual)?,
    ];
    let input = wrong.case.input();
    let is_shown = report.failure.as_ref().is_some_and(|failure| failure.example.input == input);
    let input = report.plan.shown_input(&input).trim_end().replace('\n', " / ");
    let opening = match is_shown {
        true => phrase!("On this input", "이 입력에서"),
        false => phrase!("On the input `{input}`", "입력 `{input}`에서"),
    };
    let sentence = phrase!(
        "{opening}, `{variable}` is right at “{before}”, but not after “{step}”.",
        "{opening} `{variable}` 값은 “{before}”까지 맞고, “{step}” 뒤에는 틀립니다.",
    );
    Some(format!("{}\n{}", prose(sentence, 0), arranged_boards(&boards)?))
}

fn prints_its_board(case: &Case) -> bool {
    matches!(case.answer(), Ok(Answer::Grids(_)))
}

fn differ(right: &Scene, wrong: &Scene) -> bool {
    let mut positions = iproduct!(0..right.rows, 0..right.columns);
    right.difference(wrong).is_some()
        || positions.any(|position| (right.cell)(position).value != (wrong.cell)(position).value)
}
