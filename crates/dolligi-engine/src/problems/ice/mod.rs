//! 20058: turn the tiles of a field of ice and melt its edges, Q times, then measure what is left.
//!
//! Melting changes the values between turns, so the turns cannot be folded into one.

mod generators;
mod mistakes;
mod model;
mod scene;
mod solver;
mod statement;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use mistakes::Fault;
use model::Operation;

use crate::locale::{Phrase, phrase};
use crate::problem::format::{Format, Input, grid, line, number, row};
use crate::problem::scene::Scene;
use crate::problem::{
    About, Answer, Declaration, Doubt, Generator, Measured, Playback, Simulation, Statement,
};
use crate::text::Grid;

pub struct Ice;

static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    Format::new([
        line([number("N", 2, 6).accepting(0, 12), number("Q", 1, 1000).accepting(0, 10_000_000)]),
        grid("2 ^ N", "2 ^ N", 0..=100).accepting(0..=1_000_000_000),
        row("Q", number("L", 0, "N").worded(Phrase::verbatim("{range}"))),
    ])
});

impl Declaration for Ice {
    type Case = Input;
    type Fault = Fault;

    const EXPERIMENTS: &[&str] = &["corners", "groups", "melt", "pairs", "turns"];

    fn about(&self) -> About {
        let title = phrase!("Firestorm on ice", "마법사 상어와 파이어스톰");
        About::new("20058", title, 1).also_called(&["ice"])
    }

    fn statement(&self) -> Statement {
        statement::statement()
    }

    fn format(&self) -> &Format {
        &FORMAT
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        generators::all()
    }

    fn measured(&self) -> Vec<Measured<Input>> {
        vec![mistakes::deep_recursion()]
    }

    fn doubt(&self, case: &Input) -> Option<Doubt> {
        (model::largest_group(&solver::field_after(case, usize::MAX), &[]).len() == 1).then(|| {
            Doubt::Answer(phrase!(
                "Its largest group is a single cell, for which Baekjoon has accepted both 1 and 0.",
                "가장 큰 덩어리가 한 칸인 입력인데, 백준은 이때 1을 출력하는 풀이와 0을 출력하는 풀이를 모두 정답으로 처리했습니다.",
            ))
        })
    }
}

impl Simulation for Ice {
    type State = Grid;
    type Operation = Operation;

    const PHASES: usize = 2;

    fn start(case: &Input) -> Grid {
        case.grid().clone()
    }

    fn operations(case: &Input, _: &[Fault]) -> Vec<Operation> {
        let storms = case.list().items().map(|[level]| Operation::Storm { side: 1 << level });
        storms.chain([Operation::Measure]).collect()
    }

    fn apply(field: &mut Grid, operation: Operation, faults: &[Fault]) {
        (0..Self::PHASES).for_each(|phase| Self::apply_phase(field, operation, phase, faults));
    }

    fn apply_phase(field: &mut Grid, operation: Operation, phase: usize, faults: &[Fault]) {
        match operation {
            Operation::Measure => {}
            Operation::Storm { side: 1 } if faults.contains(&Fault::LevelZeroSkipped) => {}
            Operation::Storm { side } if phase == 0 => model::turn(field, side, faults),
            Operation::Storm { .. } => model::melt(field, faults),
        }
    }

    fn answer(&self, field: Grid, faults: &[Fault]) -> Answer {
        Answer::List(vec![
            model::sum(&field),
            model::size(&model::largest_group(&field, faults), &field, faults),
        ])
    }

    fn work(case: &Input) -> u64 {
        case.grid().cells.len() as u64 * case.list().count() as u64
    }

    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a> {
        scene::draw(playback)
    }

    fn leap(case: &Input, count: usize) -> Option<Grid> {
        Some(solver::field_after(case, count))
    }

    fn solve_fast(&self, case: Input) -> Answer {
        self.answer(solver::field_after(&case, usize::MAX), &[])
    }
}
