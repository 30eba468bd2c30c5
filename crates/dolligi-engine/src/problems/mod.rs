//! The problems: a folder for each family, and the registry of them all.

mod belt;
mod borders;
mod die;
mod discs;
mod dust;
mod gears;
mod ice;
mod orders;
mod prelude;
mod quadrants;
mod rings;
mod spokes;
#[cfg(test)]
mod tests;
mod tiles;

use crate::problem::AnyProblem;

/// The series on turning arrays in its order, and then the others.
pub static ALL: &[&dyn AnyProblem] = &[
    &rings::Rings::FewSteps,
    &rings::Rings::ManySteps,
    &quadrants::Quadrants::FewCodes,
    &orders::Orders,
    &quadrants::Quadrants::ManyCodes,
    &tiles::Tiles,
    &spokes::Spokes,
    &discs::Discs,
    &gears::Gears::Four,
    &gears::Gears::Many,
    &gears::Gears::Magnets,
    &dust::Dust,
    &die::Die,
    &belt::Belt,
    &ice::Ice,
    &borders::Borders,
    &rings::Rings::Layers,
];

/// The problem that has this number or name.
pub fn find(name: &str) -> Option<&'static dyn AnyProblem> {
    let is_named = |problem: &&dyn AnyProblem| {
        problem.about().names().any(|known| known.eq_ignore_ascii_case(name))
    };
    ALL.iter().copied().find(is_named)
}
