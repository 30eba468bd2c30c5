//! The rules as they are worded, looking at every cell in every turn.

mod erase;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use dolligi_core::{Direction, Turn};

use super::Fault::{self, *};
use super::turns;
use crate::problems::prelude::*;

/// The answer, or `None` for a crash.
pub fn sum_left(case: &Input, faults: &[Fault]) -> Option<i64> {
    let mut board = Board::new(case, faults);
    for turn in turns(case) {
        board.play(turn)?;
    }
    Some(board.answer())
}

pub struct Board {
    pub discs: usize,
    pub places: usize,
    /// Disc by disc. `None` is a gap.
    pub cells: Vec<Option<i32>>,
    /// How many places clockwise of its start each disc stands.
    pub offsets: Vec<usize>,
    faults: Vec<Fault>,
    has_ever_erased: bool,
}

/// What a turn did.
pub struct Played {
    /// The discs that moved, counted from 1, and how many places clockwise.
    pub moved: Vec<usize>,
    pub shift: usize,
    /// The cells once the discs had moved.
    pub spun: Vec<Option<i32>>,
    /// The sum and the count that made the mean, if the mean step ran.
    pub mean: Option<(i64, i64)>,
}

impl Board {
    pub fn new(case: &Input, faults: &[Fault]) -> Self {
        let (discs, places) = (case.grid().rows, case.grid().columns);
        let cells = case.grid().cells.iter().copied().map(Some).collect();
        let (offsets, faults) = (vec![0; discs], faults.to_vec());
        Self { discs, places, cells, offsets, faults, has_ever_erased: false }
    }

    /// `None` is a crash.
    pub fn play(&mut self, turn: Turn) -> Option<Played> {
        let (moved, shift) = (self.discs_to_move(turn.multiples_of), self.shift(turn));
        let (mut spun, mut mean, mut erased) = (self.cells.clone(), None, false);
        for &disc in &moved {
            self.offsets[disc - 1] = (self.offsets[disc - 1] + shift) % self.places;
            for cells in [&mut self.cells, &mut spun] {
                cells[(disc - 1) * self.places..][..self.places].rotate_right(shift);
            }
            if self.has(&[EraseBetweenDiscs, SettleBetweenDiscs]) {
                erased |= self.erase();
            }
            if self.has(&[SettleBetweenDiscs]) {
                mean = self.adjust_unless(std::mem::take(&mut erased))?;
            }
        }
        if !self.has(&[EraseBetweenDiscs, SettleBetweenDiscs]) {
            erased = self.erase();
        }
        if !self.has(&[SettleBetweenDiscs]) {
            mean = self.adjust_unless(erased)?;
        }
        Some(Played { moved, shift, spun, mean })
    }

    pub fn answer(&self) -> i64 {
        let summed = self.discs - usize::from(self.has(&[LastDiscUnsummed]));
        sum(&self.cells[..summed * self.places])
    }

    pub fn has(&self, forms: &[Fault]) -> bool {
        self.faults.iter().any(|fault| forms.contains(fault))
    }

    fn discs_to_move(&self, x: usize) -> Vec<usize> {
        let is_moved = |&disc: &usize| match disc / x {
            _ if self.has(&[DiscsFromZero]) => (disc - 1) % x == 0,
            _ if self.has(&[DiscsFromZeroSkippingFirst]) => disc > 1 && (disc - 1) % x == 0,
            _ if disc % x != 0 => false,
            times if self.has(&[OnlyDiscX]) => times == 1,
            times if self.has(&[DoublingMultiples]) => times.is_power_of_two(),
            _ => true,
        };
        (1..=self.discs).filter(is_moved).collect()
    }

    fn shift(&self, turn: Turn) -> usize {
        let is_clockwise = match turn.direction == Direction::Clockwise {
            _ if self.has(&[AlwaysClockwise]) => true,
            _ if self.has(&[AlwaysCounterclockwise]) => false,
            asked => asked != self.has(&[DirectionsSwapped]),
        };
        let width = if self.has(&[WidthFour]) { 4 } else { self.places };
        clockwise_shift(Turn { direction: direction(is_clockwise), ..turn }, width) % self.places
    }

    /// The mean step, where it is due. Returns its sum and count if it ran, and `None` for a crash.
    fn adjust_unless(&mut self, erased: bool) -> Option<Option<(i64, i64)>> {
        self.has_ever_erased |= erased;
        let is_skipped = if self.has(&[FlagNeverReset]) { self.has_ever_erased } else { erased };
        let is_due = !self.has(&[NeverAdjust]) && (!is_skipped || self.has(&[AlwaysAdjust]));
        let (sum, left) = self.sum_and_count();
        if left == 0 && (self.has(&[EmptyMeanAtOnce]) || is_due && self.has(&[EmptyMean])) {
            return None;
        }
        if !is_due || left == 0 {
            return Some(None);
        }
        let count = if self.has(&[GapsInMean]) { self.cells.len() as i64 } else { left };
        self.adjust(sum, count);
        Some(Some((sum, count)))
    }

    /// Of the values that go into the mean.
    fn sum_and_count(&self) -> (i64, i64) {
        let columns = if self.has(&[RowsForColumnsWrapping]) { self.discs } else { self.places };
        let discs = self.cells.chunks(self.places);
        let values = discs.flat_map(|disc| disc.iter().cycle().take(columns)).flatten();
        values.fold((0, 0), |(sum, count), &value| (sum + i64::from(value), count + 1))
    }

    fn adjust(&mut self, mut sum: i64, count: i64) {
        for index in 0..self.cells.len() {
            let Some(value) = self.cells[index] else {
                self.cells[index] = self.has(&[GapsAdjusted]).then_some(1);
                continue;
            };
            let total = if self.has(&[IntegerMean]) { sum - sum.rem_euclid(count) } else { sum };
            let change = match (i64::from(value) * count).cmp(&total) {
                Ordering::Less => 1,
                Ordering::Greater => -1,
                Ordering::Equal => {
                    i32::from(self.has(&[TieGoesUp])) - i32::from(self.has(&[TieGoesDown]))
                }
            };
            // Learners write a gap as 0, so a value that a fault drives to 0 becomes one.
            let is_lost = value == 1 && change == -1 && !self.faults.is_empty();
            self.cells[index] = (!is_lost).then_some(value.saturating_add(change));
            if self.has(&[RunningMean]) {
                sum += i64::from(change);
            }
        }
    }
}

/// How far clockwise `turn` moves a disc of `width` places: at most one lap.
pub fn clockwise_shift(turn: Turn, width: usize) -> usize {
    let places = (turn.places % width as u64) as usize;
    if turn.direction == Direction::Clockwise { places } else { width - places }
}

pub fn sum(cells: &[Option<i32>]) -> i64 {
    cells.iter().flatten().map(|&value| i64::from(value)).sum()
}
