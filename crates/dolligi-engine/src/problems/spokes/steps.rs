//! Each grid is laid out, then turned 45° a step. Values keep the colour of the line they began on.

use super::model::{steps_taken, turned};
use super::{Fault, angles};
use crate::problems::prelude::*;

pub fn walkthrough(case: &Input, faults: Vec<Fault>) -> Walkthrough<'_> {
    let angles = angles(case);
    // The step at which each grid is laid out, and then one past the last step.
    let mut starts = vec![0];
    for &due in &angles {
        starts.push(starts[starts.len() - 1] + steps_shown(due) + 1);
    }
    let (count, last) = (angles.len(), starts[angles.len()] - 1);
    let draw = move |step| {
        let number = starts.partition_point(|&start| start <= step);
        let (grid, due, since) = (&case.grids[number - 1], angles[number - 1], starts[number - 1]);
        let (side, degrees) = (grid.rows, 45 * due.signum() * (step - since) as i64);
        let numbers = turned(&Grid::numbered(side, side), degrees, &faults);
        let cell = move |position| {
            let cell = Cell::numbered(grid, numbers[position]);
            let region = cell.origin.and_then(|origin| line_of(origin, side / 2));
            Cell { region, mark: region.map(|_| Mark::Picked), ..cell }
        };
        let before = degrees - 45 * degrees.signum();
        let sweep = 45.0 * (steps_taken(degrees, &faults) - steps_taken(before, &faults)) as f64;
        let title = phrase!("Grid {number} of {count}", "배열 {number} / {count}");
        let scene = Scene::grid((side, side), caption(due, degrees, &faults), cell);
        Scene { title: (count > 1).then_some(title), sweep, since, ..scene }
    };
    Walkthrough { last, repeated: None, draw: Box::new(draw) }
}

/// One full turn is shown, but more are left out.
fn steps_shown(degrees: i64) -> u64 {
    let steps = degrees.unsigned_abs() / 45;
    if steps <= 8 { steps } else { steps % 8 }
}

/// Which diagonal or middle line a position is on. The centre is on all, and counts for none.
fn line_of((row, column): Position, centre: usize) -> Option<usize> {
    let lines = [row == column, column == centre, row + column == 2 * centre, row == centre];
    lines.iter().position(|&is_on| is_on).filter(|_| (row, column) != (centre, centre))
}

fn caption(due: i64, degrees: i64, faults: &[Fault]) -> Phrase {
    let (steps, way) = (steps_shown(due), way(direction(due >= 0)));
    match (degrees, faults) {
        (0, _) if steps == 0 => phrase!(
            "The input, with d = {due}: every spoke ends where it began.",
            "입력 배열이며 d = {due}입니다. 모든 값이 제자리에 남습니다.",
        ),
        (0, _) => phrase!(
            "The input, with d = {due}, so the marked spokes turn {steps} × 45° {way}.",
            "입력 배열이며 d = {due}입니다. 표시된 여덟 줄을 {way}으로 45도씩 {steps}번 돌립니다.",
        ),
        (_, []) => phrase!(
            "Each spoke moves to the next one {way}, which makes {degrees}°; the other cells stay.",
            "여덟 줄이 {way}으로 다음 줄에 옮겨 가 {degrees}도가 됩니다. 나머지 칸은 그대로입니다.",
        ),
        _ => phrase!(
            "With this mistake, d = {degrees} gives this grid.",
            "이 실수가 있으면 d = {degrees}일 때 이 배열이 나옵니다.",
        ),
    }
}
