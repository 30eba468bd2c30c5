//! 14891, 15662 and SWEA 4013: turn one gear of a row, and every gear that it drives.
//!
//! A gear's eight teeth fit in a byte, so a turn is a rotation of its bits.

mod generators;
mod mistakes;
mod model;
mod scene;
mod solver;
mod statement;
#[cfg(test)]
mod tests;

use mistakes::Fault;
use model::{Command, Gear};

use crate::problem::format::{Formula, Part};
use crate::problems::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gears {
    Four,
    Many,
    /// Four gears again, in several cases.
    Magnets,
}

static FOUR: LazyLock<Format> = LazyLock::new(|| {
    let count = line([number("K", 1, 100).accepting(0, 10_000_000)]);
    Format::new([digit_strings(4, 8, 0..=1), count, commands(4)])
});

static MANY: LazyLock<Format> = LazyLock::new(|| {
    Format::new([
        line([number("T", 1, 1000).accepting(1, 1_000_000)]),
        digit_strings("T", 8, 0..=1),
        line([number("K", 1, 1000).accepting(0, 10_000_000)]),
        commands("T"),
    ])
});

static MAGNETS: LazyLock<Format> = LazyLock::new(|| {
    let count = line([number("K", 1, 20).accepting(1, 10_000_000)]);
    let parts = [count, grid(4, 8, 0..=1).accepting(0..=1), commands(4)];
    Format::repeated(number("T", 1, 50).accepting(1, 100_000), phrase!("case", "케이스"), parts)
});

fn commands(gears: impl Into<Formula>) -> Part {
    let direction = number("d", -1, 1).worded(phrase!("d is 1 or -1", "d는 1 또는 -1")).requiring(
        "d != 0",
        phrase!("a direction is never 0", "방향은 0일 수 없습니다"),
        phrase!(
            "write 1 for clockwise and -1 for counterclockwise",
            "시계 방향은 1, 반시계 방향은 -1로 쓰세요",
        ),
    );
    let gear = number("g", 1, gears).worded(Phrase::verbatim("{range}"));
    lines("K", [gear, direction]).called(phrase!("command", "명령"))
}

impl Declaration for Gears {
    type Fault = Fault;

    fn about(&self) -> About {
        match self {
            Self::Four => {
                About::new("14891", phrase!("Gears", "톱니바퀴"), 2).also_called(&["gears"])
            }
            Self::Many => About::new("15662", phrase!("Gears 2", "톱니바퀴 (2)"), 2),
            Self::Magnets => About {
                memory_megabytes: 256,
                page_key: Some("AWIeV9sKkcoDFAVH"),
                ..About::new("swea-4013", phrase!("Unusual magnets", "특이한 자석"), 5)
                    .also_called(&["magnets"])
            },
        }
    }

    fn statement(&self) -> Statement {
        statement::statement(*self)
    }

    fn format(&self) -> &Format {
        match self {
            Self::Four => &FOUR,
            Self::Many => &MANY,
            Self::Magnets => &MAGNETS,
        }
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        generators::all()
    }

    fn measured(&self) -> Vec<Measured<Input>> {
        Vec::from_iter((*self == Self::Many).then(mistakes::deep_recursion))
    }
}

impl Simulation for Gears {
    /// The gears of each case.
    type State = Vec<Vec<Gear>>;
    type Operation = Command;

    const PHASES: usize = 2;

    fn start(case: &Input, _: &[Fault]) -> Self::State {
        let gear =
            |row: &[i32]| Gear { teeth: std::array::from_fn(|tooth| row[tooth] as u8), turned: 0 };
        case.grids.iter().map(|grid| grid.lines().map(gear).collect()).collect()
    }

    fn operations(input: &Input, _: &[Fault]) -> Vec<Command> {
        let mut commands = Vec::new();
        for (case, list) in input.lists.iter().enumerate() {
            for [gear, direction] in list.items() {
                commands.push(Command { case, gear: gear as usize - 1, direction });
            }
        }
        commands
    }

    fn apply(cases: &mut Self::State, command: Command, phase: usize, faults: &[Fault]) {
        let gears = &mut cases[command.case];
        if phase == 1 {
            let directions = model::directions(gears, command, faults);
            gears.iter_mut().zip(directions).for_each(|(gear, direction)| gear.turn(direction));
        }
    }

    fn answer(&self, cases: Self::State, faults: &[Fault]) -> Answer {
        let score = |gears: &Vec<Gear>| self.score(gears.iter().map(|gear| gear.teeth[0]), faults);
        self.printed(cases.iter().map(score).collect())
    }

    fn work(case: &Input) -> u64 {
        let commands: usize = case.lists.iter().map(|list| list.count()).sum();
        case.grid().rows as u64 * commands as u64
    }

    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a> {
        scene::draw(playback)
    }

    fn solve_fast(&self, case: Input) -> Answer {
        let cases = case.grids.iter().zip(&case.lists);
        self.printed(cases.map(|(grid, list)| self.score(solver::tops(grid, list), &[])).collect())
    }
}
