//! The rule as it is worded: every cell gives its shares, and then each loop is walked.

use super::Fault::{self, *};
use super::PURIFIER;
use crate::problem::moves::border;
use crate::problems::prelude::*;

/// The row of the purifier's upper cell.
pub fn purifier_row(room: &Grid) -> usize {
    room.lines().position(|row| row[0] == PURIFIER).expect("reading found the purifier")
}

pub fn spread(room: &mut Grid, faults: &[Fault]) {
    let before = room.clone();
    for cell in iproduct!(0..room.rows, 0..room.columns) {
        let held = if faults.contains(&SpreadsInPlace) { room[cell] } else { before[cell] };
        if held < 5 {
            continue;
        }
        let share = held / 5;
        let mut shares = 0;
        for neighbour in before.neighbours(cell) {
            if before[neighbour] != PURIFIER {
                room[neighbour] += share;
                shares += 1;
            } else if faults.contains(&SpreadsIntoPurifier) {
                shares += 1;
            }
        }
        room[cell] -= share * if faults.contains(&AlwaysFourShares) { 4 } else { shares };
    }
}

/// The cells of each loop, from the purifier's right to the last before the purifier.
pub fn loops(room: &Grid) -> [Vec<Position>; 2] {
    let (upper, right) = (purifier_row(room), room.columns - 1);
    // The upper loop is the mirror image of one that runs clockwise.
    let above = border((0, 0), (upper, right)).map(|(row, column)| (upper - row, column));
    let below = border((upper + 1, 0), (room.rows - 1, right));
    [above.skip(1).collect(), below.skip(1).collect()]
}

pub fn blow(room: &mut Grid, faults: &[Fault]) {
    for path in loops(room) {
        let mut carried = match path[..] {
            [first, ..] if faults.contains(&NoCleanAir) => room[first],
            [.., last] if faults.contains(&DustPassesThrough) => room[last],
            _ => 0,
        };
        for cell in path {
            std::mem::swap(&mut room[cell], &mut carried);
        }
    }
}

pub fn total(room: &Grid, faults: &[Fault]) -> i64 {
    let is_counted = |value: &&i32| **value != PURIFIER || faults.contains(&PurifierCounted);
    room.cells.iter().filter(is_counted).map(|&value| i64::from(value)).sum()
}

pub fn seconds(case: &Input) -> usize {
    case.numbers[2] as usize
}
