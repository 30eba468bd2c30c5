//! A scene for each code. Values keep the colour of the quadrant that they began in.

use super::{Code, Fault, Quadrants, model, transform};
use crate::problem::moves::Move;
use crate::problems::prelude::*;

pub fn draw<'a>(playback: &'a mut Playback<'_, Quadrants>) -> Scene<'a> {
    let (caption, sweep) = match playback.operation() {
        Some((code, _)) => {
            let taken = model::taken_for(code, &playback.faults);
            let effect = effect(taken, &playback.faults);
            let sweep = Move::ALL.get(usize::from(taken) - 1).map_or(0.0, |it| it.sweep());
            (phrase!("Code {code} {effect}", "{code}번 연산: {effect}"), sweep)
        }
        None => (input_caption(), 0.0),
    };
    let Grid { rows, columns, .. } = *playback.case.grid();
    let quadrant = move |_, cell: Cell| {
        let (row, column) = cell.origin.filter(|_| rows % 2 == 0 && columns % 2 == 0)?;
        Some(2 * (2 * row / rows) + 2 * column / columns)
    };
    Scene { sweep, ..playback.moved(|code, _| transform(code), caption, quadrant) }
}

fn effect(code: Code, faults: &[Fault]) -> Phrase {
    let sides = match faults.contains(&Fault::SidesNotSwapped) {
        false => phrase!("N and M swap", "N과 M이 서로 바뀝니다"),
        true => phrase!("the program keeps N and M", "프로그램은 N과 M을 그대로 둡니다"),
    };
    let is_transposed = code == 3 && faults.contains(&Fault::TransposeForThree)
        || code == 4 && faults.contains(&Fault::TransposeForFour);
    match code {
        _ if is_transposed => {
            phrase!("only exchanges rows and columns.", "행과 열만 맞바꿉니다.")
        }
        1 => phrase!("mirrors top and bottom.", "상하로 뒤집습니다."),
        2 => phrase!("mirrors left and right.", "좌우로 뒤집습니다."),
        3 => phrase!(
            "turns the grid 90° clockwise; {sides}.",
            "시계 방향으로 90도 돌립니다. {sides}."
        ),
        4 => phrase!(
            "turns the grid 90° counterclockwise; {sides}.",
            "반시계 방향으로 90도 돌립니다. {sides}.",
        ),
        5 => phrase!(
            "slides each quadrant one place clockwise, with its contents unchanged.",
            "네 부분을 내용 그대로 시계 방향으로 한 자리씩 옮깁니다.",
        ),
        _ => phrase!(
            "slides each quadrant one place counterclockwise, with its contents unchanged.",
            "네 부분을 내용 그대로 반시계 방향으로 한 자리씩 옮깁니다.",
        ),
    }
}
