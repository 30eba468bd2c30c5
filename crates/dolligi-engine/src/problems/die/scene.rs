//! One scene for each command: the map with the die on it, and the die unfolded beside it.

use super::model::{Table, Way};
use super::{Die, Fault};
use crate::problems::prelude::*;

pub fn draw(playback: &mut Playback<Die>) -> Scene<'static> {
    let [before, table] = playback.states();
    let command = playback.operation().map(|(command, _)| command);
    let (number, count) = playback.progress();
    let caption = match command {
        Some(command) => caption(command, &before, &table, &playback.faults),
        None => phrase!(
            "The input. The die starts on the marked cell, with 0 on every face.",
            "처음 상태입니다. 주사위는 표시한 칸에 있고 모든 면이 0입니다.",
        ),
    };
    let label = phrase!("Last printed", "마지막 출력");
    Scene {
        title: command.map(|_| phrase!("Command {number} of {count}", "명령 {number} / {count}")),
        figure: table.last_printed().map(|value| Figure { label, value }),
        inset: faces(&table),
        ..Scene::grid((table.map.rows, table.map.columns), caption, move |place| Cell {
            region: (place == table.place).then_some(0),
            mark: (place == table.place).then_some(Mark::Die),
            ..Cell::holding(table.map[place], place)
        })
    }
}

/// The die unfolded round its top face.
fn faces(table: &Table) -> Vec<Face> {
    let face = |label, value, place| Face { label, value, place };
    let side = |way: Way, place| face(name(way), table.sides[way as usize], place);
    vec![
        side(Way::North, (0, 1)),
        side(Way::West, (1, 0)),
        face(phrase!("top", "윗면"), table.top, (1, 1)),
        side(Way::East, (1, 2)),
        face(phrase!("bottom", "바닥"), table.bottom, (1, 3)),
        side(Way::South, (2, 1)),
    ]
}

fn name(way: Way) -> Phrase {
    match way {
        Way::East => phrase!("east", "동쪽"),
        Way::West => phrase!("west", "서쪽"),
        Way::North => phrase!("north", "북쪽"),
        Way::South => phrase!("south", "남쪽"),
    }
}

fn caption(command: Way, before: &Table, after: &Table, faults: &[Fault]) -> Phrase {
    let code = command as usize + 1;
    let way = command.taken(faults);
    let next = way.next(before.place, &before.map);
    let way = name(way);
    let Some(next) = next else {
        let outcome = match faults.is_empty() {
            true => phrase!("Nothing happens.", "아무 일도 일어나지 않습니다."),
            false => phrase!("The die stays on its cell.", "주사위는 그 칸에 머뭅니다."),
        };
        return phrase!(
            "`{code}` would leave the map to the {way}. {outcome}",
            "`{code}`: {way}은 지도 바깥입니다. {outcome}",
        );
    };
    let (held, top) = (after.map[next], after.top);
    let trade = match before.map[next] {
        0 => phrase!(
            "The empty cell takes {held} from its bottom face",
            "0인 칸에 바닥의 값({held})을 복사하고"
        ),
        taken => phrase!(
            "Its bottom face takes the cell's {taken}",
            "칸의 값({taken})을 바닥에 복사하고"
        ),
    };
    phrase!(
        "`{code}` tips the die {way}. {trade}, and {top} is on top.",
        "`{code}`: {way}으로 굴립니다. {trade}, 윗면은 {top}입니다.",
    )
}
