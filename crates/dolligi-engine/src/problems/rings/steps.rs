//! Step t is the grid after t single steps. Each cell looks up where its value came from, so any
//! step is as near as any other.

use dolligi_core::{Direction, Ring};

use super::{Fault, model, steps_of};
use crate::problems::prelude::*;

/// `letter` is what the site calls the number of steps.
pub fn walkthrough<'a>(case: &'a Input, letter: &'a str, faults: Vec<Fault>) -> Walkthrough<'a> {
    Walkthrough {
        last: steps_of(case).unsigned_abs(),
        repeated: faults.is_empty().then(|| on_the_way(case, ANY_STEP)),
        draw: Box::new(move |step| match faults[..] {
            [] => right(case, letter, step),
            _ => mistaken(case, letter, step, &faults),
        }),
    }
}

fn right<'a>(case: &'a Input, letter: &str, step: u64) -> Scene<'a> {
    let (grid, steps) = (case.grid(), steps_of(case));
    let (shape, direction) = (grid.shape(), direction(steps < 0));
    let cell = move |place| {
        let origin = shape.source(place, direction, step).expect("views stay inside the grid");
        Cell {
            region: shape.ring_of(place).map(Ring::depth),
            ..Cell::holding(grid[origin], origin)
        }
    };
    let dividend = if steps < 0 { format!("|{letter}|") } else { letter.to_owned() };
    let region = |ring: Ring| {
        let length = ring.length() as u64;
        let note = format!("{dividend} mod {length} = {}", steps.unsigned_abs() % length);
        let shift = (step % length) as usize;
        Region { note: Some(Phrase::verbatim(note)), ..region(ring, direction, shift) }
    };
    let scene = Scene::grid((grid.rows, grid.columns), caption(case, letter, step), cell);
    Scene { regions: shape.rings().map(region).collect(), ..scene }
}

/// What a program with `faults` prints when it is asked for so many steps.
fn mistaken<'a>(case: &'a Input, letter: &str, step: u64, faults: &[Fault]) -> Scene<'a> {
    let (grid, all_steps) = (case.grid(), steps_of(case));
    let is_clockwise = faults.contains(&Fault::Clockwise) != (all_steps < 0);
    let steps = (i128::from(all_steps.signum()) * i128::from(step)) as i64;
    // No program is asked for R = 0, so step 0 is the input whatever the faults.
    let faults = if step == 0 { &[][..] } else { faults };
    let numbers = model::turned(&Grid::numbered(grid.rows, grid.columns), steps, faults);
    let cell = move |place| Cell {
        region: grid.shape().ring_of(place).map(Ring::depth),
        ..Cell::numbered(grid, numbers[place])
    };
    let rings = grid.shape().rings().zip(model::shifts(grid, steps, faults));
    let regions = rings.map(|(ring, shift)| match is_clockwise {
        true => region(ring, Direction::Clockwise, (ring.length() - shift) % ring.length()),
        false => region(ring, Direction::Counterclockwise, shift),
    });
    let caption = match step {
        0 => phrase!("The program reads the same grid.", "프로그램도 같은 배열을 읽습니다."),
        _ => phrase!(
            "With this mistake, {letter} = {steps} gives this grid.",
            "이 실수가 있으면 {letter} = {steps}일 때 이 배열이 나옵니다.",
        ),
    };
    Scene { regions: regions.collect(), ..Scene::grid((grid.rows, grid.columns), caption, cell) }
}

fn region(ring: Ring, direction: Direction, shift: usize) -> Region {
    let number = ring.depth() + 1;
    let track = Some(Track { ring, offset: (0, 0), direction, shift });
    Region { track, ..Region::named(phrase!("Ring {number}", "테두리 {number}")) }
}

fn caption(case: &Input, letter: &str, step: u64) -> Phrase {
    let steps = steps_of(case);
    let (last, way) = (steps.unsigned_abs(), way(direction(steps < 0)));
    match step {
        _ if case.grid().shape().rings().len() == 0 => on_the_way(case, ANY_STEP),
        0 if last == 0 => phrase!(
            "{letter} is 0, so the input is the answer.",
            "{letter} = 0이므로 입력이 그대로 답입니다.",
        ),
        0 => phrase!(
            "The input, with {letter} = {steps}: each step moves every value one cell {way} in its ring.",
            "입력 배열이며 {letter} = {steps}입니다. 한 단계마다 모든 값이 테두리를 따라 {way}으로 한 칸 갑니다.",
        ),
        _ if step == last => phrase!(
            "The answer: whole laps change nothing, so each ring has moved {last} mod its own length.",
            "답입니다. 한 바퀴를 돌면 제자리이므로 각 테두리는 {last} mod (자기 길이)만큼만 움직였습니다.",
        ),
        _ => on_the_way(case, &step.to_string()),
    }
}

fn on_the_way(case: &Input, step: &str) -> Phrase {
    if case.grid().shape().rings().len() == 0 {
        return phrase!(
            "A single row or column is no ring, so nothing moves.",
            "한 줄짜리 배열에는 테두리가 없으므로 아무것도 움직이지 않습니다.",
        );
    }
    let way = way(direction(steps_of(case) < 0));
    phrase!(
        "Every value goes one cell {way}, so each ring has now moved {step} mod its own length.",
        "모든 값이 {way}으로 한 칸 가서, 각 테두리는 지금까지 {step} mod (자기 길이)만큼 움직였습니다.",
    )
}
