//! What a simulation gets for free, tried on one that has only what the traits require.

use std::sync::LazyLock;

use super::*;
use crate::locale::Phrase;
use crate::problem::format::Format;
use crate::problem::format::tests::gears;
use crate::problem::scene::Cell;
use crate::problem::{About, AnyProblem, Generator, Statement, mistakes, smallest_showing};
use crate::text::Grid;

/// Four wheels of eight digits turn one at a time. The answer counts the 1s on top.
struct Wheels;

static FORMAT: LazyLock<Format> = LazyLock::new(gears);

mistakes! {
    AlwaysClockwise => "always-clockwise",
        title: "Always clockwise", "항상 시계 방향",
        explanation: "", "",
        hint: "", "";
}

impl Declaration for Wheels {
    type Fault = Fault;

    fn about(&self) -> About {
        About::new("0", Phrase::default(), 1)
    }

    fn statement(&self) -> Statement {
        let example = "01000000\n00000001\n01000000\n10000000\n2\n1 -1\n2 1\n";
        Statement { example, ..Statement::default() }
    }

    fn format(&self) -> &Format {
        &FORMAT
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        let tiny = Generator::random(32).made_by(|_, random| FORMAT.generate(&[("K", 3)], random));
        vec![Generator { name: "tiny", ..tiny }, Generator::random(6), Generator::max(1)]
    }
}

impl Simulation for Wheels {
    type State = Grid;
    type Operation = [i64; 2];

    fn start(case: &Input, _: &[Fault]) -> Grid {
        case.grid().clone()
    }

    fn operations(case: &Input, _: &[Fault]) -> Vec<[i64; 2]> {
        case.list().items().collect()
    }

    fn apply(grid: &mut Grid, [wheel, direction]: [i64; 2], _: usize, faults: &[Fault]) {
        let is_clockwise = direction == 1 || faults.contains(&Fault::AlwaysClockwise);
        grid.row_mut(wheel as usize - 1).rotate_right(if is_clockwise { 1 } else { 7 });
    }

    fn answer(&self, grid: Grid, _: &[Fault]) -> Answer {
        Answer::Number(grid.lines().map(|wheel| i64::from(wheel[0])).sum())
    }

    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a> {
        let [_, grid] = playback.states();
        let cell = move |position| Cell { value: Some(grid[position]), ..Cell::default() };
        Scene::grid((4, 8), Phrase::default(), cell)
    }
}

#[test]
fn a_bare_simulation_is_solved_shown_tested_and_shrunk() {
    let example = Wheels.example();
    assert_eq!(example.answer().unwrap(), Answer::Number(3));
    let mut steps = example.steps(&[]).unwrap();
    let tops = [2, 0, 1].map(|step| {
        let scene = steps.scene(step);
        [0, 1].map(|wheel| (scene.cell)((wheel, 0)).value.unwrap())
    });
    assert_eq!(tops, [[1, 1], [0, 0], [1, 0]]);
    assert!(Wheels.tests(0).iter().all(|test| test.case.is_within_limits()));

    let smallest = smallest_showing(&Wheels, 0);
    assert_eq!(FORMAT.parse(&smallest.input()).list().count(), 1, "{smallest}");
    assert_eq!(
        example.illustrate(0).english,
        "After “Operation 1 of 2”, row 1, column 1 should hold 1, but it holds 0."
    );
}
