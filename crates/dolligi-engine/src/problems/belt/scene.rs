//! Three scenes for each round. The loop is a ring of two rows, with places 1 to N on top.

use dolligi_core::{Direction, Shape};

use super::Belt;
use super::model::{Action, Loop, actions};
use crate::problems::prelude::*;

pub fn draw(playback: &mut Playback<Belt>) -> Scene<'static> {
    let [before, belt] = playback.states();
    let action = playback.operation().map(|(_, phase)| actions(&playback.faults)[phase]);
    let (round, count) = playback.progress();

    let length = belt.durabilities.len();
    let half = length / 2;
    let ring = Shape::new(2, half).and_then(|shape| shape.ring(0)).expect("N is at least 2");
    let shift = belt.rounds % length;
    let (worn, most_worn) = (belt.worn(), belt.most_worn);
    let region = Region {
        name: phrase!("Belt", "벨트"),
        note: Some(phrase!(
            "{worn} at 0, K = {most_worn}",
            "내구도 0인 칸 {worn}개, K = {most_worn}"
        )),
        track: Some(Track { ring, offset: (0, 0), direction: Direction::Clockwise, shift }),
    };
    let title = action.map(|action| {
        let phase = match action {
            Action::Turn => phrase!("turn", "회전"),
            Action::Walk => phrase!("walk", "이동"),
            Action::Board => phrase!("board", "올리기"),
        };
        phrase!("Round {round} of {count}: {phase}", "{round} / {count}회차: {phase}")
    });
    let last = belt.rounds;
    let caption = match action {
        Some(_) if before.has_stopped => {
            phrase!("The program has already stopped.", "프로그램은 이미 멈췄습니다.")
        }
        Some(_) if last > round => phrase!(
            "The program does not stop here. This is its belt after round {last}.",
            "프로그램은 여기서 멈추지 않습니다. {last}회차를 마친 모습입니다.",
        ),
        Some(action) => caption(action, &before, &belt),
        None => phrase!(
            "Robots (●) ride from the top left to the top right, and wear each cell that they step on by 1. The belt stops when K cells are at 0.",
            "로봇(●)은 왼쪽 위에서 오른쪽 위까지 가며 밟는 칸의 내구도를 1씩 줄입니다. 0인 칸이 K개가 되면 벨트가 멈춥니다.",
        ),
    };
    let value = belt.printed(&playback.faults);
    let figure = action.map(|_| Figure { label: phrase!("Rounds", "회차"), value });
    let cell = move |(row, column): (usize, usize)| {
        let place = if row == 0 { column } else { length - 1 - column };
        Cell {
            region: Some(0),
            mark: belt.has_robot[place].then_some(Mark::Robot),
            ..Cell::holding(belt.durabilities[place], ring.cell((place + length - shift) % length))
        }
    };
    Scene { title, regions: vec![region], figure, ..Scene::grid((2, half), caption, cell) }
}

fn caption(action: Action, before: &Loop, after: &Loop) -> Phrase {
    let robots = |belt: &Loop| belt.has_robot.iter().filter(|&&has_robot| has_robot).count();
    let durability = |belt: &Loop| belt.durabilities.iter().map(|&it| i64::from(it)).sum::<i64>();
    let entered = durability(before) - durability(after);
    let mut caption = match (action, entered) {
        (Action::Turn, _) => phrase!("The belt moves one place on.", "벨트가 한 칸 돕니다."),
        (Action::Walk, 0) => phrase!("No robot walks.", "이동하는 로봇이 없습니다."),
        (Action::Walk, 1) => phrase!(
            "A robot walks one place on, and the cell that it enters loses 1.",
            "로봇이 한 칸 이동하고, 도착한 칸의 내구도가 1 줄어듭니다.",
        ),
        (Action::Walk, _) => phrase!(
            "Robots walk into {entered} cells, each of which loses 1.",
            "로봇이 이동해 들어간 {entered}칸의 내구도가 1씩 줄어듭니다.",
        ),
        (Action::Board, 0) => phrase!("No robot can board.", "로봇을 올릴 수 없습니다."),
        (Action::Board, _) => phrase!(
            "A robot boards at place 1, which loses 1.",
            "1번 위치에 로봇을 올리고, 그 칸의 내구도가 1 줄어듭니다.",
        ),
    };
    if robots(after) < robots(before) {
        caption =
            phrase!("{caption} One leaves at place N.", "{caption} N번 위치에서 로봇이 내립니다.");
    }
    if after.has_stopped {
        caption = phrase!(
            "{caption} K or more cells are at 0, so the belt stops.",
            "{caption} 내구도가 0인 칸이 K개 이상이므로 멈춥니다.",
        );
    }
    caption
}
