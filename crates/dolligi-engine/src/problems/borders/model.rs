//! The rule as it is worded: list a border's cells, and hand each value to the next.

use super::Fault::{self, *};
use super::{queries, shape};
use crate::problem::moves::{border, turn_border};
use crate::problems::prelude::*;

/// A rectangle's sides, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Query {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Query {
    pub fn new(corners: [i64; 4]) -> Self {
        let [top, left, bottom, right] = corners.map(|number| number as usize - 1);
        Self { top, left, bottom, right }
    }

    pub fn corners(self) -> [i64; 4] {
        [self.top, self.left, self.bottom, self.right].map(|index| index as i64 + 1)
    }

    /// The rectangle that a program with `faults` takes it for.
    pub fn as_read(self, faults: &[Fault]) -> Self {
        let Self { top, left, bottom, right } = self;
        match faults.contains(&AxesSwapped) {
            true => Self { top: left, left: top, bottom: right, right: bottom },
            false => self,
        }
    }
}

#[derive(Clone)]
pub struct Board {
    /// The numbers 1, 2, 3..., which stand for the cells that the values started in.
    pub origins: Grid,
    /// What the first value grows by from one row to the next.
    row_step: usize,
    /// The answer to the last query, unless it has crashed.
    pub smallest: Option<i32>,
    has_crashed: bool,
}

impl Board {
    pub fn new((rows, columns): (usize, usize), faults: &[Fault]) -> Self {
        let row_step = if faults.contains(&NumberedByRows) { rows } else { columns };
        let origins = Grid::numbered(rows, columns);
        Self { origins, row_step, smallest: None, has_crashed: false }
    }

    pub fn origin(&self, position: Position) -> Position {
        let index = self.origins[position] as usize - 1;
        (index / self.origins.columns, index % self.origins.columns)
    }

    pub fn value(&self, position: Position) -> i32 {
        let (row, column) = self.origin(position);
        (row * self.row_step + column + 1) as i32
    }

    pub fn apply(&mut self, query: Query, faults: &[Fault]) {
        let Query { top, left, bottom, right } = query.as_read(faults);
        self.has_crashed |= bottom >= self.origins.rows || right >= self.origins.columns;
        let earlier = self.smallest.take().filter(|_| faults.contains(&MinimumNotReset));
        if self.has_crashed {
            return;
        }
        let (first, last) = ((top, left), (bottom, right));
        let cells: Vec<Position> = match faults.contains(&InsideCounted) {
            true => iproduct!(top..=bottom, left..=right).collect(),
            false => border(first, last).collect(),
        };
        let left_out = [(TopLeftLeftOut, first), (TopRightLeftOut, (top, right))]
            .map(|(fault, corner)| faults.contains(&fault).then_some(corner));
        let compared = cells.into_iter().filter(|&cell| !left_out.contains(&Some(cell)));
        self.smallest = compared.map(|cell| self.value(cell)).chain(earlier).min();
        turn_border(&mut self.origins, first, last, !faults.contains(&Counterclockwise));
    }
}

/// `None` is a crash.
pub fn answers(case: &Input, faults: &[Fault]) -> Option<Vec<i64>> {
    let mut board = Board::new(shape(case), faults);
    let answer = |query| {
        board.apply(query, faults);
        board.smallest.map(i64::from)
    };
    queries(case).map(answer).collect()
}
