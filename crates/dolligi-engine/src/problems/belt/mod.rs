//! 20055: robots ride and walk along a looped belt until K of its cells are worn out.
//!
//! The solver turns the belt by moving one index, and visits only the robots in each round.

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
use model::{Loop, Round};

use crate::error::Result;
use crate::locale::phrase;
use crate::problem::format::{Format, Input, grid, line, number};
use crate::problem::scene::Scene;
use crate::problem::{
    About, Answer, Declaration, Doubt, Generator, Measured, Playback, Simulation, Size, Statement,
};

pub struct Belt;

/// The largest belt with every cell at 1,000 takes 4,049 rounds, so the judge surely allows this
/// many. Uneven belts take up to 200,000.
const MOST_SURE_ROUNDS: usize = 5000;

static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    Format::new([
        line([number("N", 2, 100).accepting(2, 30_000), number("K", 1, "2 * N")]),
        grid(1, "2 * N", 1..=1000).accepting(0..=100_000),
    ])
});

impl Declaration for Belt {
    type Case = Input;
    type Fault = Fault;

    const EXPERIMENTS: &[&str] = &["ride", "walk", "blocked"];

    fn about(&self) -> About {
        let title = phrase!("Robots on a belt", "컨베이어 벨트 위의 로봇");
        About::new("20055", title, 1).also_called(&["belt"])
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

    fn check_size(&self, size: Size) -> Result<()> {
        if size.steps.is_some() {
            return Err(phrase!(
                "this problem's input has no number of steps; give only --cols, which is 2N",
                "이 문제의 입력에는 횟수가 없습니다. --cols(2N)만 지정하세요",
            )
            .into());
        }
        FORMAT.check_size(size)
    }

    fn measured(&self) -> Vec<Measured<Input>> {
        vec![mistakes::exactly_k()]
    }

    fn doubt(&self, case: &Input) -> Option<Doubt> {
        (solver::after(case, MOST_SURE_ROUNDS + 1).rounds > MOST_SURE_ROUNDS).then(|| {
            Doubt::Time(phrase!(
                "The belt runs for over 5,000 rounds there, and it is not known whether Baekjoon has so long a test.",
                "벨트가 5,000회 넘게 도는 입력인데, 백준에 이만큼 긴 테스트가 있는지는 알려져 있지 않습니다.",
            ))
        })
    }
}

impl Simulation for Belt {
    type State = Loop;
    type Operation = Round;

    const PHASES: usize = 3;

    fn start(case: &Input) -> Loop {
        let durabilities = case.grid().cells.clone();
        let has_robot = vec![false; durabilities.len()];
        let most_worn = case.numbers[1] as usize;
        Loop { durabilities, has_robot, most_worn, rounds: 0, has_stopped: false }
    }

    fn operations(case: &Input, _: &[Fault]) -> Vec<Round> {
        let count = solver::after(case, usize::MAX).rounds;
        (1..=count).map(|round| Round { is_last: round == count }).collect()
    }

    fn apply(belt: &mut Loop, round: Round, faults: &[Fault]) {
        (0..Self::PHASES).for_each(|phase| Self::apply_phase(belt, round, phase, faults));
    }

    fn apply_phase(belt: &mut Loop, round: Round, phase: usize, faults: &[Fault]) {
        belt.act(phase, faults);
        while round.is_last && phase + 1 == Self::PHASES && !belt.has_stopped {
            (0..Self::PHASES).for_each(|phase| belt.act(phase, faults));
        }
    }

    fn answer(&self, belt: Loop, faults: &[Fault]) -> Answer {
        Answer::Number(belt.printed(faults))
    }

    /// Every cell loses at least 1 in each lap of 2N rounds, and a round moves up to N robots.
    fn work(case: &Input) -> u64 {
        let cells = &case.grid().cells;
        let laps = cells.iter().fold(1, |most, &durability| most.max(durability as u64));
        laps * (cells.len() as u64).pow(2) / 2
    }

    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a> {
        scene::draw(playback)
    }

    fn leap(case: &Input, count: usize) -> Option<Loop> {
        Some(solver::after(case, count))
    }

    fn solve_fast(&self, case: Input) -> Answer {
        Answer::Number(solver::after(&case, usize::MAX).rounds as i64)
    }
}
