//! The rule as it is worded: turn each tile, melt, and in the end flood each group.

use super::Fault::{self, *};
use crate::problem::moves::Move;
use crate::problems::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    /// Turns the tiles of this side, and then melts.
    Storm { side: usize },
    /// Changes nothing. Its two scenes show the two lines of the answer.
    Measure,
}

/// Turns every tile of this `side`.
pub fn turn(field: &mut Grid, side: usize, faults: &[Fault]) {
    let turn =
        if faults.contains(&Counterclockwise) { Move::Counterclockwise } else { Move::Clockwise };
    // The squares that move as a whole: cells, or by mistake the tile's quarters.
    let piece = if faults.contains(&QuartersMoved) { side.div_ceil(2) } else { 1 };
    let (pieces, before) = (side / piece, field.clone());
    // For each row or column: where its tile starts, its piece there, and its place in the piece.
    let parts =
        (0..field.rows).map(|it| (it / side * side, it % side / piece, it % piece)).collect_vec();
    for (row, &(top, piece_row, down)) in parts.iter().enumerate() {
        for (column, &(left, piece_column, across)) in parts.iter().enumerate() {
            let new = turn.destination((pieces, pieces), (piece_row, piece_column));
            field[(top + new.0 * piece + down, left + new.1 * piece + across)] =
                before[(row, column)];
        }
    }
}

pub fn melt(field: &mut Grid, faults: &[Fault]) {
    let has = |fault| faults.contains(&fault);
    let before = field.clone();
    for cell in iproduct!(0..field.rows, 0..field.columns) {
        let seen = if has(MeltsInPlace) { &*field } else { &before };
        let mut icy = seen.neighbours(cell).filter(|&neighbour| seen[neighbour] > 0).count();
        if has(OutsideIsIce) {
            icy += 4 - seen.neighbours(cell).count();
        }
        if icy < 3 && (before[cell] > 0 || has(MeltsBelowZero)) {
            field[cell] -= 1;
        }
    }
    let has_all_melted =
        || before.cells.iter().zip(&field.cells).all(|(&old, &new)| old <= 0 || new < old);
    if has(GivesUpEarly) && has_all_melted() {
        field.cells.fill(0);
    }
}

/// The cells of the first of the largest groups.
pub fn largest_group(field: &Grid, faults: &[Fault]) -> Vec<Position> {
    let floods_from_empty =
        faults.contains(&FloodsFromEmptyCells) || faults.contains(&FloodsFromAndCountsEmptyCells);
    let mut unseen = field.clone();
    let mut largest = Vec::new();
    for start in iproduct!(0..field.rows, 0..field.columns) {
        let is_empty = field[start] <= 0;
        if unseen[start] <= 0 && !(is_empty && floods_from_empty) {
            continue;
        }
        unseen[start] = 0;
        let mut group = vec![start];
        let mut done = 0;
        while let Some(&cell) = group.get(done) {
            group.extend(field.neighbours(cell).filter(|&it| std::mem::take(&mut unseen[it]) > 0));
            done += 1;
        }
        if is_empty && faults.contains(&FloodsFromEmptyCells) {
            group.swap_remove(0);
        }
        if size(&group, field, faults) > size(&largest, field, faults) {
            largest = group;
        }
    }
    largest
}

pub fn size(group: &[Position], field: &Grid, faults: &[Fault]) -> i64 {
    match faults.contains(&GroupByAmount) {
        true => group.iter().map(|&cell| i64::from(field[cell])).sum(),
        false => group.len() as i64,
    }
}

pub fn sum(field: &Grid) -> i64 {
    field.cells.iter().map(|&ice| i64::from(ice)).sum()
}
