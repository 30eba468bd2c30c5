//! The problems: a folder for each family, what they share, and the list of them all.

mod answer;
mod cuts;
pub mod discs;
mod erased;
mod example;
mod generate;
mod limit;
mod mistake;
mod moves;
pub mod orders;
mod package;
mod problem;
pub mod quadrants;
pub mod rings;
pub mod scene;
pub mod spokes;
#[cfg(test)]
mod tests;
pub mod tiles;

pub use answer::Answer;
pub use erased::{AnyProblem, Case, Fault};
pub use example::{smallest, smallest_spoiled};
pub use generate::{Draw, Size, Style, Test};
pub use limit::Limit;
pub use mistake::{Measured, Mistake, Presentation, Symptom};
pub use package::{Package, Submission};
pub use problem::{About, Problem, Statement};

/// In the order of the series.
pub static ALL: &[&dyn AnyProblem] = &[
    &rings::FEW_STEPS,
    &rings::MANY_STEPS,
    &quadrants::FEW_CODES,
    &orders::Orders,
    &quadrants::MANY_CODES,
    &tiles::Tiles,
    &spokes::Spokes,
    &discs::Discs,
];

/// The problem that has this number or name.
pub fn find(name: &str) -> Option<&'static dyn AnyProblem> {
    let is_named = |problem: &&dyn AnyProblem| {
        problem.about().names().any(|known| known.eq_ignore_ascii_case(name))
    };
    ALL.iter().copied().find(is_named)
}
