//! Cases with uniform values, from which the built-in families make their own styles.

use std::ops::RangeInclusive;

use super::formula::Scope;
use super::input::joined;
use super::{Format, Input, List, Number, Part};
use crate::problem::Random;
use crate::problem::scene::Position;
use crate::text::Grid;

/// How the named numbers are chosen.
#[derive(Clone, Copy)]
pub enum Scale<'a> {
    Uniform,
    Largest,
    /// These have the given values, and any others are uniform.
    Given(&'a [(&'a str, i64)]),
}

impl Scale<'_> {
    fn wanted(self, number: &Number, range: RangeInclusive<i64>, random: &mut Random) -> i64 {
        match self {
            Self::Largest => *range.end(),
            Self::Given(values) if let Some(it) = values.iter().find(|it| it.0 == number.name) => {
                it.1
            }
            Self::Uniform | Self::Given(_) => random.between(range),
        }
    }
}

impl Format {
    pub fn generate(&self, scale: Scale<'_>, random: &mut Random) -> Input {
        let Some(count) = self.block_count() else { return self.generate_block(scale, random) };
        let scope = &mut Scope::default();
        let count = count.nearest(scale.wanted(count, count.limits.range(scope), random), scope);
        joined((0..count).map(|_| self.generate_block(scale, random)))
    }

    /// The case of `grid` and `count` random operations, as [`Self::case`] makes it.
    pub fn generate_operations(&self, grid: Grid, count: i64, random: &mut Random) -> Input {
        let part = self.lists().next().expect("the format has a list");
        let mut case = self.case(grid, part.list(Vec::new()));
        let count = random.steps(count) as usize;
        case.lists[0] = generate_list(part, count, &mut self.scope(&case), random);
        self.resized(case)
    }

    /// `case`, of one block, with `value` for each cell of its grids but those of a landmark.
    pub fn refilled(&self, case: &Input, mut value: impl FnMut(Position) -> i32) -> Input {
        let refill = |bare: &Input| {
            let mut case = bare.clone();
            for grid in &mut case.grids {
                *grid = Grid::from_fn(grid.rows, grid.columns, |row, column| value((row, column)));
            }
            vec![case]
        };
        self.keeping_landmarks(case, refill).swap_remove(0)
    }

    fn generate_block(&self, scale: Scale<'_>, random: &mut Random) -> Input {
        let numbers = self.numbers_near(random.size, |it, range| scale.wanted(it, range, random));
        let mut block = Input { numbers, ..Input::default() };
        let mut scope = self.scope(&block);
        for part in self.grids() {
            let mut grid = random.grid(part.shape(&scope), part.cell_range(&scope));
            part.place_landmark(&mut grid, &scope, random);
            block.grids.push(grid);
        }
        for part in self.lists() {
            block.lists.push(generate_list(part, part.count(&scope), &mut scope, random));
        }
        block
    }
}

fn generate_list(part: &Part, count: usize, scope: &mut Scope, random: &mut Random) -> List {
    let numbers = part.numbers.iter().cycle().take(count * part.numbers.len());
    part.list(numbers.map(|it| it.nearest(random.between(it.limits.range(scope)), scope)).collect())
}
