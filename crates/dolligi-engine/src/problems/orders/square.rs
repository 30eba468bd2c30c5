//! An operation, as the square that it turns.

use std::ops::Range;

use crate::problems::prelude::*;

/// The cells that one operation turns. It lies inside the grid, and is ordered as its line `r c s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Of the centre, counted from 0.
    pub row: usize,
    pub column: usize,
    /// How many rings there are around the centre.
    pub reach: usize,
}

impl Square {
    pub fn side(self) -> usize {
        2 * self.reach + 1
    }

    pub fn rows(self) -> Range<usize> {
        self.row - self.reach..self.row + self.reach + 1
    }

    pub fn columns(self) -> Range<usize> {
        self.column - self.reach..self.column + self.reach + 1
    }

    /// The ring round its centre on which a cell lies.
    pub fn distance(self, (row, column): Position) -> usize {
        self.row.abs_diff(row).max(self.column.abs_diff(column))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.distance((other.row, other.column)) <= self.reach + other.reach
    }
}

pub fn squares(case: &Input) -> Vec<Square> {
    let lines = case.list().items().map(|line: [i64; 3]| line.map(|number| number as usize));
    lines.map(|[row, column, reach]| Square { row: row - 1, column: column - 1, reach }).collect()
}
