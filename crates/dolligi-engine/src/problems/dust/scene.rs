//! Two scenes for each second: the dust spreads, and then it moves along the two loops.

use std::collections::HashMap;
use std::ops::Range;

use dolligi_core::{Direction, Shape};

use super::model::{loops, purifier_row, total};
use super::{Dust, Fault, PURIFIER};
use crate::problems::prelude::*;

pub fn draw(playback: &mut Playback<Dust>) -> Scene<'static> {
    let [before, room] = playback.states();
    let (faults, step) = (&playback.faults[..], playback.step as u64);
    let phase = playback.operation().map(|((), phase)| phase);
    let (second, count) = playback.progress();
    let title = phase.map(|phase| match phase {
        0 => phrase!("Second {second} of {count}: spread", "{second} / {count}초: 확산"),
        _ => phrase!("Second {second} of {count}: blow", "{second} / {count}초: 순환"),
    });
    let figure = Some(Figure { label: phrase!("Total", "합계"), value: total(&room, faults) });
    let has_blown = phase == Some(1);
    let (regions, upper) = (regions(&room, has_blown.into()), purifier_row(&room));
    // The first cell of a loop has no source: its air comes out of the purifier.
    let mut sources: HashMap<Position, Option<Position>> = HashMap::new();
    for path in loops(&room).into_iter().filter(|_| has_blown) {
        let earlier = std::iter::once(None).chain(path.iter().copied().map(Some));
        sources.extend(path.iter().copied().zip(earlier));
    }
    let caption = caption(phase, &before, faults);
    let scene = Scene::grid((room.rows, room.columns), caption, move |place| {
        let is_purifier = room[place] == PURIFIER;
        let is_on_a_loop = sources.contains_key(&place) || is_purifier && has_blown;
        let change = Mark::of_change(before[place], room[place]).filter(|_| !has_blown);
        Cell {
            origin: sources.get(&place).copied().unwrap_or(Some(place)),
            region: is_on_a_loop.then_some(usize::from(place.0 > upper)),
            mark: is_purifier.then_some(Mark::Picked).or(change),
            ..Cell::holding(room[place], place)
        }
    });
    Scene { title, figure, regions, since: step - u64::from(has_blown), ..scene }
}

fn caption(phase: Option<usize>, before: &Grid, faults: &[Fault]) -> Phrase {
    let [upper_dust, lower_dust] = loops(before).map(|path| before[path[path.len() - 1]]);
    match (phase, faults) {
        (None, _) => phrase!(
            "The input. The two cells with -1 are the purifier.",
            "처음 상태입니다. -1인 두 칸이 공기청정기입니다.",
        ),
        (Some(0), []) => phrase!(
            "All at once, each cell gives a fifth of its dust, rounded down, to each open neighbour.",
            "모든 칸이 동시에, 먼지의 5분의 1(나머지는 버림)씩을 열린 이웃 칸에 나눠 줍니다.",
        ),
        (Some(0), _) => phrase!("The program spreads the dust.", "프로그램이 먼지를 확산시킵니다."),
        (_, []) => phrase!(
            "Dust on the two loops moves one cell. The purifier takes in {upper_dust} from above and {lower_dust} from below.",
            "두 순환로의 먼지가 한 칸씩 이동합니다. 공기청정기가 위에서 {upper_dust}, 아래에서 {lower_dust}만큼 빨아들입니다.",
        ),
        _ => phrase!(
            "The program moves the dust on the two loops.",
            "프로그램이 두 순환로의 먼지를 옮깁니다.",
        ),
    }
}

/// Every scene has both, so that the page's layout stays put.
fn regions(room: &Grid, shift: usize) -> Vec<Region> {
    let region = |name, rows: Range<usize>, direction| {
        let ring = Shape::new(rows.len(), room.columns).and_then(|shape| shape.ring(0));
        let track = ring.ok().map(|ring| Track { ring, offset: (rows.start, 0), direction, shift });
        Region { track, ..Region::named(name) }
    };
    let lower = purifier_row(room) + 1;
    vec![
        region(phrase!("Upper loop", "위쪽 순환로"), 0..lower, Direction::Counterclockwise),
        region(phrase!("Lower loop", "아래쪽 순환로"), lower..room.rows, Direction::Clockwise),
    ]
}
