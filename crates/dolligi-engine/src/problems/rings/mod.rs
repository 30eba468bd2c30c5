//! 16926, 16927 and LeetCode 1914: turn every concentric ring of a grid R steps counterclockwise.
//!
//! A ring of L cells is back where it began after L steps, so each ring moves once, by R mod L.
//! It is no `Simulation`, because R can be far too large to carry the steps out one by one.

#[cfg(test)]
mod coverage;
mod generators;
mod illustration;
mod mistakes;
mod model;
mod statement;
mod steps;
#[cfg(test)]
mod tests;

use mistakes::Fault;

use crate::problem::Unwritten;
use crate::problem::function::{Entry, Function, Notation, Returned};
use crate::problems::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rings {
    FewSteps,
    ManySteps,
    /// The same rule as a function, on a grid whose sides are both even.
    Layers,
}

const FUNCTION: Function = Function {
    class: Some("Solution"),
    name: "rotateGrid",
    parameters: &["grid", "k"],
    first_line: &[Entry::TableRows, Entry::TableColumns, Entry::Argument("k")],
    returns: Returned::Table,
    notation: Notation::Named,
};

static FORMATS: LazyLock<[Format; 3]> =
    LazyLock::new(|| [Rings::FewSteps, Rings::ManySteps, Rings::Layers].map(format));

fn format(rings: Rings) -> Format {
    let [rows, columns, steps] = rings.letters();
    let side = |name| number(name, 2, rings.longest_side() as i64).accepting(1, i64::MAX);
    let [height, width] = match rings {
        Rings::Layers => [
            side("m").limited_by("m % 2 == 0", phrase!("m is even", "m은 짝수")),
            side("n").limited_by("n % 2 == 0", phrase!("n is even", "n은 짝수")),
        ],
        _ => {
            let is_even = phrase!("min(N, M) is even", "min(N, M)은 짝수");
            [side("N"), side("M").limited_by("min(N, M) % 2 == 0", is_even)]
        }
    };
    let steps = number(steps, 1, rings.most_steps()).accepting(i64::MIN, i64::MAX);
    Format::new([line([height, width, steps]), grid(rows, columns, 1..=rings.highest_value())])
}

impl Rings {
    /// What its site calls the numbers of rows, columns and steps.
    fn letters(self) -> [&'static str; 3] {
        if self == Self::Layers { ["m", "n", "k"] } else { ["N", "M", "R"] }
    }

    fn longest_side(self) -> usize {
        if self == Self::Layers { 50 } else { 300 }
    }

    fn highest_value(self) -> i32 {
        if self == Self::Layers { 5000 } else { 100_000_000 }
    }

    fn most_steps(self) -> i64 {
        if self == Self::FewSteps { 1000 } else { 1_000_000_000 }
    }

    /// `shape`, which Baekjoon allows, with even sides if this problem needs them.
    fn fitted(self, (rows, columns): (usize, usize)) -> (usize, usize) {
        let unit = if self == Self::Layers { 2 } else { 1 };
        (rows.next_multiple_of(unit), columns.next_multiple_of(unit))
    }
}

fn case(grid: Grid, steps: i64) -> Input {
    let numbers = vec![grid.rows as i64, grid.columns as i64, steps];
    Input { numbers, grids: vec![grid], lists: Vec::new() }
}

/// Counterclockwise, or clockwise if negative.
fn steps_of(case: &Input) -> i64 {
    case.numbers[2]
}

impl Declaration for Rings {
    type Fault = Fault;

    const STEPS_NUMBER: Option<usize> = Some(2);

    fn about(&self) -> About {
        match self {
            Self::FewSteps => About::new("16926", phrase!("Turning arrays 1", "배열 돌리기 1"), 1),
            Self::ManySteps => About::new("16927", phrase!("Turning arrays 2", "배열 돌리기 2"), 1)
                .also_called(&["rings", "matrix-layer-rotation"]),
            Self::Layers => About {
                function: Some(FUNCTION),
                page_key: Some("cyclically-rotating-a-grid"),
                ..About::new("lc-1914", phrase!("Cyclically Rotating a Grid", "격자 순환 회전"), 1)
            },
        }
    }

    fn statement(&self) -> Statement {
        if *self == Self::Layers { statement::of_layers() } else { statement::statement(*self) }
    }

    fn format(&self) -> &Format {
        &FORMATS[*self as usize]
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        generators::all(*self)
    }

    fn measured(&self) -> Vec<Measured<Input>> {
        mistakes::measured(*self)
    }

    fn illustrate(&self, case: &Input, fault: Fault) -> Option<Phrase> {
        Some(illustration::illustrate(case.grid(), steps_of(case), fault))
    }
}

impl Problem for Rings {
    fn solve(&self, case: Input, _: &Progress) -> Result<Answer> {
        let (steps, mut grid) = (steps_of(&case), case.into_grid());
        grid.view().rotate_rings_fast(direction(steps < 0), steps.unsigned_abs());
        Ok(Answer::grid(grid))
    }

    fn solve_for_writing(&self, case: Input, _: &Progress) -> Result<Unwritten> {
        let steps = steps_of(&case);
        Ok(Unwritten::Unturned(case.into_grid(), direction(steps < 0), steps.unsigned_abs()))
    }

    fn model(&self, case: &Input, faults: &[Fault]) -> Option<Answer> {
        Some(Answer::grid(model::turned(case.grid(), steps_of(case), faults)))
    }

    fn steps<'a>(&self, case: &'a Input, faults: &[Fault]) -> Result<Box<dyn Steps + 'a>> {
        Ok(Box::new(steps::walkthrough(case, self.letters()[2], faults.to_vec())))
    }

    fn moves(&self, case: &Input) -> Vec<(Phrase, i128)> {
        statement::moves(case, self.letters()[2])
    }

    fn is_quick(&self, case: &Input) -> bool {
        steps_of(case).unsigned_abs().saturating_mul(case.grid().cells.len() as u64) <= 200_000
    }
}
