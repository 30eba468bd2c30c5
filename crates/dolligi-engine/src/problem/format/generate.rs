//! Cases with uniform values, from which the built-in families make their own styles.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::formula::Scope;
use super::input::joined;
use super::{Format, Input, List, Number, Part};
use crate::problem::Random;
use crate::problem::scene::Position;
use crate::text::Grid;

/// Some named numbers, each with the value that is wanted for it.
type Given<'a> = &'a [(&'a str, i64)];

impl Format {
    /// The `given` numbers come as near to their values as the limits allow. The rest are uniform.
    pub fn generate(&self, given: Given, random: &mut Random) -> Input {
        let Some(count) = self.block_count() else { return self.generate_block(given, random) };
        let scope = &mut Scope::default();
        let count = count.nearest(wanted(count, count.limits.range(scope), given, random), scope);
        joined((0..count).map(|_| self.generate_block(given, random)))
    }

    pub fn generate_largest(&self, random: &mut Random) -> Input {
        let all = self.block_count().into_iter().chain(self.named_numbers());
        self.generate(&all.map(|number| (number.name, i64::MAX)).collect_vec(), random)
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

    fn generate_block(&self, given: Given, random: &mut Random) -> Input {
        let numbers = self.numbers_near(random.size, |it, range| wanted(it, range, given, random));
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

fn wanted(number: &Number, range: RangeInclusive<i64>, given: Given, random: &mut Random) -> i64 {
    let found = given.iter().find(|(name, _)| *name == number.name);
    found.map_or_else(|| random.between(range), |&(_, value)| value)
}

fn generate_list(part: &Part, count: usize, scope: &mut Scope, random: &mut Random) -> List {
    let numbers = part.numbers.iter().cycle().take(count * part.numbers.len());
    part.list(numbers.map(|it| it.nearest(random.between(it.limits.range(scope)), scope)).collect())
}
