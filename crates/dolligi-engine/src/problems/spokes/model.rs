//! The rule as it is worded: 45° at a time, each spoke is copied onto the next.

use super::Fault::{self, *};
use crate::problems::prelude::*;

/// The way each spoke points, clockwise from straight up.
const HEADINGS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// How many times 45° clockwise a program with `faults` turns for `degrees`. It may be negative.
pub fn steps_taken(degrees: i64, faults: &[Fault]) -> i64 {
    let due = match degrees / 45 {
        ..0 if faults.contains(&NegativeIgnored) => 0,
        steps if faults.contains(&NegativeAsPositive) => steps.abs(),
        steps => steps,
    };
    let steps = if faults.contains(&OneStepOnly) { due.signum() } else { due };
    if faults.contains(&Counterclockwise) { -steps } else { steps }
}

pub fn turned(before: &Grid, degrees: i64, faults: &[Fault]) -> Grid {
    let (mut grid, centre) = (before.clone(), before.rows / 2);
    let innermost = if faults.contains(&InnerRingSkipped) { 2 } else { 1 };
    let nearest = if faults.contains(&OuterRingOnly) { centre.max(innermost) } else { innermost };
    for _ in 0..steps_taken(degrees, faults).rem_euclid(8) {
        for distance in nearest as isize..=centre as isize {
            let along = |sign: isize| centre.strict_add_signed(sign * distance);
            let positions = HEADINGS.map(|(down, right)| (along(down), along(right)));
            for (spoke, value) in positions.map(|position| grid[position]).into_iter().enumerate() {
                grid[positions[(spoke + 1) % 8]] = value;
            }
        }
    }
    grid
}
