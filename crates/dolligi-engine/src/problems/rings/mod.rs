//! 16926, 16927 and LeetCode 1914: turn every concentric ring of a grid R steps counterclockwise.
//!
//! A ring of L cells is back where it began after L steps, so each ring moves once, by R mod L.
//! It is no `Simulation`, because R can be far too large to carry the steps out one by one.

#[cfg(test)]
mod coverage;
mod format;
mod generators;
mod illustration;
pub mod layers;
mod mistakes;
pub mod model;
mod statement;
mod steps;

use std::sync::LazyLock;

use dolligi_core::Direction;
pub use format::Case;
pub use mistakes::Fault;

use crate::error::Result;
use crate::locale::{Phrase, phrase};
use crate::problem::format::Format;
use crate::problem::scene::Steps;
use crate::problem::{
    About, Answer, Declaration, Generator, Measured, Problem, Statement, Unwritten,
};
use crate::text::Progress;

pub struct Rings {
    about: fn() -> About,
    format: LazyLock<Format>,
    /// What its site calls the numbers of rows, columns and steps.
    letters: [&'static str; 3],
    statement: fn(&Self) -> Statement,
    generators: fn() -> Vec<Generator<Self>>,
    measured: fn(&Self) -> Vec<Measured<Case>>,
}

pub static FEW_STEPS: Rings = Rings {
    about: || About::new("16926", phrase!("Turning arrays 1", "배열 돌리기 1"), 1),
    format: LazyLock::new(|| format::format(1000)),
    letters: ["N", "M", "R"],
    statement: statement::statement,
    generators: generators::all,
    measured: mistakes::measured,
};

pub static MANY_STEPS: Rings = Rings {
    about: || {
        About::new("16927", phrase!("Turning arrays 2", "배열 돌리기 2"), 1)
            .also_called(&["rings", "matrix-layer-rotation"])
    },
    format: LazyLock::new(|| format::format(1_000_000_000)),
    letters: ["N", "M", "R"],
    statement: statement::statement,
    generators: generators::all,
    measured: mistakes::measured,
};

impl Rings {
    fn steps_letter(&self) -> &'static str {
        self.letters[2]
    }

    fn most_steps(&self) -> i64 {
        self.format.highest(self.steps_letter())
    }
}

impl Declaration for Rings {
    type Case = Case;
    type Fault = Fault;

    fn about(&self) -> About {
        (self.about)()
    }

    fn statement(&self) -> Statement {
        (self.statement)(self)
    }

    fn format(&self) -> &Format {
        &self.format
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        (self.generators)()
    }

    fn measured(&self) -> Vec<Measured<Case>> {
        (self.measured)(self)
    }
}

fn direction(steps: i64) -> Direction {
    if steps < 0 { Direction::Clockwise } else { Direction::Counterclockwise }
}

impl Problem for Rings {
    fn solve(&self, Case { mut grid, steps }: Case, _: &Progress) -> Result<Answer> {
        grid.view().rotate_rings_fast(direction(steps), steps.unsigned_abs());
        Ok(Answer::grid(grid))
    }

    fn solve_for_writing(&self, Case { grid, steps }: Case, _: &Progress) -> Result<Unwritten> {
        Ok(Unwritten::Unturned(grid, direction(steps), steps.unsigned_abs()))
    }

    fn model(&self, case: &Case, faults: &[Fault]) -> Option<Answer> {
        Some(Answer::grid(model::turned(case, faults)))
    }

    fn steps<'a>(&self, case: &'a Case, faults: &[Fault]) -> Result<Box<dyn Steps + 'a>> {
        Ok(steps::steps(case, self.steps_letter(), faults))
    }

    fn illustrate(&self, case: &Case, fault: Fault) -> Phrase {
        illustration::illustrate(case, fault)
    }

    fn variations(&self, case: &Case) -> Vec<(String, Case)> {
        let letter = self.steps_letter();
        (1..=3)
            .map(|steps| (format!("{letter} = {steps}"), Case { steps, ..case.clone() }))
            .collect()
    }

    fn moves(&self, case: &Case) -> Vec<(Phrase, i128)> {
        statement::moves(case, self.steps_letter())
    }

    fn is_quick(&self, case: &Case) -> bool {
        case.steps.unsigned_abs().saturating_mul(case.grid.cells.len() as u64) <= 200_000
    }
}
