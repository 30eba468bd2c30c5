//! Two scenes for each storm, as the tiles turn and the ice melts, and two for the answer.

use std::collections::HashSet;

use super::model::{Operation, largest_group, size, sum, turn};
use super::{Fault, Ice};
use crate::problems::prelude::*;

pub fn draw(playback: &mut Playback<Ice>) -> Scene<'static> {
    let [before, field] = playback.states();
    let (faults, operation) = (&playback.faults[..], playback.operation());
    let (since, (number, count)) = (playback.step as u64, playback.progress());
    let title = operation.map(|operation| title(operation, number, count - 1));
    let is_grouped = operation == Some((Operation::Measure, 1));
    let group = if is_grouped { largest_group(&field, faults) } else { Vec::new() };
    let figure = Some(match is_grouped {
        true => Figure { label: group_label(), value: size(&group, &field, faults) },
        false => Figure { label: phrase!("Sum", "합"), value: sum(&field) },
    });
    let lost = sum(&before) - sum(&field);
    let caption = match operation {
        None => input_caption(),
        Some((Operation::Storm { side }, 0)) => {
            return Scene { title, figure, since: since - 1, ..turned(before, side, faults) };
        }
        Some((Operation::Storm { .. }, _)) if faults.is_empty() => phrase!(
            "All at once, each cell of ice with fewer than three icy neighbours loses 1. The sum falls by {lost}.",
            "얼음이 있는 이웃이 셋 미만인 얼음이 동시에 1씩 녹습니다. 합이 {lost}만큼 줄어듭니다.",
        ),
        Some((Operation::Storm { .. }, _)) => phrase!(
            "In the program, the sum falls by {lost}.",
            "프로그램에서는 합이 {lost}만큼 줄어듭니다.",
        ),
        Some((Operation::Measure, 0)) => phrase!(
            "The first line of the answer is the sum.",
            "답의 첫 줄은 남은 얼음의 합입니다.",
        ),
        Some((Operation::Measure, _)) if group.is_empty() => phrase!(
            "No ice is left, so the second line is 0.",
            "남은 얼음이 없으므로 둘째 줄은 0입니다.",
        ),
        Some((Operation::Measure, _)) => phrase!(
            "The second line is the size of the marked group.",
            "둘째 줄은 표시한 덩어리의 크기입니다.",
        ),
    };
    let group: HashSet<Position> = group.into_iter().collect();
    let scene = Scene::grid((field.rows, field.columns), caption, move |place| {
        let picked = group.contains(&place).then_some(Mark::Picked);
        let mark = picked.or(Mark::of_change(before[place], field[place]));
        Cell { mark, ..Cell::holding(field[place], place) }
    });
    Scene { title, figure, since, ..scene }
}

fn title(operation: (Operation, usize), number: usize, storms: usize) -> Phrase {
    let phase = match operation {
        (Operation::Storm { .. }, 0) => phrase!("turn", "회전"),
        (Operation::Storm { .. }, _) => phrase!("melt", "녹이기"),
        (Operation::Measure, 0) => return phrase!("The sum", "얼음의 합"),
        (Operation::Measure, _) => return group_label(),
    };
    phrase!("Storm {number} of {storms}: {phase}", "파이어스톰 {number} / {storms}: {phase}")
}

fn group_label() -> Phrase {
    phrase!("Largest group", "가장 큰 덩어리")
}

/// `field` is as it was before the turn.
fn turned(field: Grid, side: usize, faults: &[Fault]) -> Scene<'static> {
    let mut numbers = Grid::numbered(field.rows, field.columns);
    turn(&mut numbers, side, faults);
    let (level, tiles) = (side.ilog2(), field.rows / side);
    let caption = match (side, faults) {
        (1, _) => phrase!(
            "L = 0: each cell is a tile, so nothing moves.",
            "L = 0: 칸 하나가 부분 격자이므로 움직이는 칸이 없습니다.",
        ),
        (_, []) => phrase!(
            "L = {level}: each tile of side {side} turns 90° clockwise.",
            "L = {level}: 한 변이 {side}인 부분 격자를 각각 시계 방향으로 90도 돌립니다.",
        ),
        _ => phrase!(
            "L = {level}: the program rearranges each tile of side {side}.",
            "L = {level}: 프로그램이 한 변이 {side}인 부분 격자 안의 값을 옮깁니다.",
        ),
    };
    let scene = Scene::grid((field.rows, field.columns), caption, move |(row, column)| Cell {
        region: (side > 1).then_some(row / side * tiles + column / side),
        ..Cell::numbered(&field, numbers[(row, column)])
    });
    Scene { sweep: if faults.contains(&Fault::Counterclockwise) { -90.0 } else { 90.0 }, ..scene }
}
