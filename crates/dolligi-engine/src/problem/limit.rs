//! One of a judge's limits, and whether a case keeps it.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::locale::{Phrase, phrase};
use crate::text::Grid;

pub struct Limit {
    pub rule: Phrase,
    /// What the case has instead.
    pub breach: Option<Phrase>,
}

impl Limit {
    pub fn new(rule: Phrase, is_kept: bool, found: impl FnOnce() -> Phrase) -> Self {
        Self { rule, breach: (!is_kept).then(found) }
    }

    /// Every value of a grid.
    pub fn values(range: RangeInclusive<i32>, grid: &Grid) -> Self {
        let [lowest, highest] = [range.start(), range.end()].map(|&end| grouped(end));
        let rule = phrase!("{lowest} ≤ value ≤ {highest}", "{lowest} ≤ 값 ≤ {highest}");
        let found = |index: usize| {
            let value = grid.cells[index];
            let (row, column) = (index / grid.columns + 1, index % grid.columns + 1);
            phrase!("{value} in row {row}, column {column}", "{row}행 {column}열의 {value}")
        };
        Self::first_of(rule, grid.cells.iter().positions(|value| !range.contains(value)), found)
    }

    /// A rule that the items at `breaches` break. `found` describes the first, by its index.
    pub fn first_of(
        rule: Phrase,
        mut breaches: impl Iterator<Item = usize>,
        found: impl FnOnce(usize) -> Phrase,
    ) -> Self {
        let breach = breaches.next().map(|index| {
            let first = found(index);
            match breaches.count() {
                0 => first,
                more => phrase!("{first}, and {more} more", "{first} 외 {more}곳"),
            }
        });
        Self { rule, breach }
    }

    pub fn is_kept(&self) -> bool {
        self.breach.is_none()
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    match number.abs() {
        ..1000 => number.to_string(),
        size => format!("{},{:03}", grouped(number / 1000), size % 1000),
    }
}
