//! Seeded choices. In one release, a style, a seed and a size give the same bytes everywhere.

use std::ops::RangeInclusive;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::error::Result;
use crate::locale::{Phrase, phrase};
use crate::text::{Grid, MOST_CELLS};

/// What the user asked for in place of a style's own choices.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub rows: Option<usize>,
    pub columns: Option<usize>,
    pub steps: Option<i64>,
}

impl Size {
    pub fn is_chosen(self) -> bool {
        self.rows.or(self.columns).is_some() || self.steps.is_some()
    }

    pub fn check_steps(self, range: RangeInclusive<i64>) -> Result<()> {
        let (lowest, highest) = (range.start(), range.end());
        match self.steps {
            Some(steps) if !range.contains(&steps) => Err(phrase!(
                "for this problem, give --steps from {lowest} to {highest}",
                "이 문제에서는 --steps 값을 {lowest} 이상 {highest} 이하로 지정하세요",
            )
            .into()),
            _ => Ok(()),
        }
    }

    /// `kind` says what the sides that are `allowed` have in common.
    pub fn check_sides(self, allowed: fn(usize) -> bool, kind: Phrase) -> Result<()> {
        match [self.rows, self.columns].into_iter().flatten().all(allowed) {
            true => Ok(()),
            false => Err(phrase!(
                "for this problem, make --rows and --cols {kind}",
                "이 문제에서는 --rows와 --cols에 {kind}만 지정하세요",
            )
            .into()),
        }
    }

    /// For a problem whose styles use [`Random::side`].
    pub fn check_square(self) -> Result<()> {
        let Some(side) = self.rows.or(self.columns) else { return Ok(()) };
        let longest = MOST_CELLS.isqrt();
        if side > longest || self.columns.is_some_and(|columns| columns != side) {
            return Err(phrase!(
                "this problem's grids are square; give --rows alone, up to {longest}",
                "이 문제의 배열은 정사각형입니다. --rows만 {longest} 이하로 지정하세요",
            )
            .into());
        }
        Ok(())
    }
}

/// The source of a style's choices.
pub struct Random {
    random: Xoshiro256PlusPlus,
    /// The digits of the seed that [`Self::in_turn`] has not used yet.
    counter: u64,
    pub size: Size,
}

impl Random {
    pub fn new(style: &str, seed: u64, size: Size) -> Self {
        let mix = |hash: u64, byte: u8| hash.wrapping_mul(0x0100_0000_01b3) ^ u64::from(byte);
        let random = Xoshiro256PlusPlus::seed_from_u64(style.bytes().fold(seed, mix));
        Self { random, counter: seed, size }
    }

    /// A number in `range`, or its start if it is empty.
    pub fn between<T: Copy + TryInto<i64> + TryFrom<i64>>(
        &mut self,
        range: RangeInclusive<T>,
    ) -> T {
        let [lowest, highest] =
            [*range.start(), *range.end()].map(|end| end.try_into().unwrap_or(0));
        let choices = u128::from(highest.max(lowest).abs_diff(lowest)) + 1;
        let offset = (u128::from(self.random.next_u64()) * choices) >> 64;
        T::try_from(lowest.wrapping_add(offset as i64)).unwrap_or(*range.start())
    }

    /// Either end of `range`, one off either end, or anything in it.
    pub fn near_an_end(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (lowest, highest) = (*range.start(), *range.end().max(range.start()));
        let anything = self.between(range);
        self.pick(&[lowest, lowest, lowest + 1, anything, highest - 1, highest, highest])
            .clamp(lowest, highest)
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.between(1..=100) <= percent
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.between(0..=choices.len() - 1)].clone()
    }

    /// Consecutive seeds take each choice in turn, and each combination over several calls.
    pub fn in_turn<T: Clone>(&mut self, choices: &[T]) -> T {
        let count = choices.len() as u64;
        let index = self.counter % count;
        self.counter /= count;
        choices[index as usize].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.between(0..=last));
        }
    }

    /// The style's own rows and columns, unless the user chose them.
    pub fn shape(&self, (rows, columns): (usize, usize)) -> (usize, usize) {
        (self.size.rows.unwrap_or(rows), self.size.columns.unwrap_or(columns))
    }

    /// The style's own side of a square grid, unless the user chose it.
    pub fn side(&self, side: usize) -> usize {
        self.size.rows.or(self.size.columns).unwrap_or(side)
    }

    /// The style's own operations, cut short or repeated if the user chose their number.
    pub fn repeated<T: Copy>(&self, operations: &[T]) -> Vec<T> {
        let count = self.steps(operations.len() as i64) as usize;
        operations.iter().copied().cycle().take(count).collect()
    }

    /// The style's own number of steps, unless the user chose it.
    pub fn steps(&self, steps: i64) -> i64 {
        self.size.steps.unwrap_or(steps)
    }

    /// A grid of 1, 2, 3... in the style's own shape, unless the user chose it.
    pub fn numbered(&self, shape: (usize, usize)) -> Grid {
        let (rows, columns) = self.shape(shape);
        Grid::numbered(rows, columns)
    }

    /// As [`Self::numbered`], for a square.
    pub fn numbered_square(&self, side: usize) -> Grid {
        Grid::numbered(self.side(side), self.side(side))
    }

    pub fn grid(&mut self, (rows, columns): (usize, usize), values: RangeInclusive<i32>) -> Grid {
        Grid::from_fn(rows, columns, |_, _| self.between(values.clone()))
    }
}
