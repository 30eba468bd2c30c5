//! The rule as it is worded: first decide which gears turn, then turn them all.

use super::Fault::{self, *};
use super::Gears;
use crate::problems::prelude::*;

#[derive(Clone, Copy)]
pub struct Gear {
    /// Clockwise from the top.
    pub teeth: [u8; 8],
    /// How many teeth it has turned clockwise in all, below 8.
    pub turned: u8,
}

/// A line `g d`. Gears and cases count from 0.
#[derive(Clone, Copy, PartialEq)]
pub struct Command {
    pub case: usize,
    pub gear: usize,
    pub direction: i64,
}

impl Gear {
    pub fn turn(&mut self, direction: i64) {
        let clockwise = direction.rem_euclid(8) as u8;
        self.teeth = u64::from_le_bytes(self.teeth)
            .rotate_left(u8::BITS * u32::from(clockwise))
            .to_le_bytes();
        self.turned = (self.turned + clockwise) % 8;
    }
}

/// The indices of the teeth that face right and left.
pub fn meeting_teeth(faults: &[Fault]) -> [usize; 2] {
    if faults.contains(&TeethCountedFromOne) {
        [3, 7]
    } else if faults.contains(&TeethCountedFromTheLeft) {
        [4, 0]
    } else {
        [2, 6]
    }
}

/// The direction in which each gear will turn, or 0.
pub fn directions(gears: &[Gear], command: Command, faults: &[Fault]) -> Vec<i64> {
    let has = |fault| faults.contains(&fault);
    let [right_tooth, left_tooth] = meeting_teeth(faults);
    let asked = if has(AlwaysClockwise) { 1 } else { command.direction };
    let first = if has(DirectionsSwapped) { -asked } else { asked };
    let mut directions = vec![0; gears.len()];
    directions[command.gear] = first;

    for side in [-1, 1] {
        let mut inner = command.gear;
        let mut direction = first;
        while let Some(outer) = inner.checked_add_signed(side).filter(|&gear| gear < gears.len()) {
            let mut driver = gears[inner];
            if has(ComparesLate) || side == 1 && has(ComparesLateOnTheRight) {
                driver.turn(directions[inner]);
            }
            let [left, right] =
                if side == 1 { [driver, gears[outer]] } else { [gears[outer], driver] };
            let differ = left.teeth[right_tooth] != right.teeth[left_tooth];
            let is_driven = differ != has(EqualTeethDrive);
            direction = if has(SameDirection) { direction } else { -direction };
            if is_driven {
                directions[outer] = direction;
            }
            if has(NeighboursOnly) || !is_driven && !has(ChainNeverStops) {
                break;
            }
            inner = outer;
        }
    }
    directions
}

impl Gears {
    /// The score of gears that have these teeth on top.
    pub(super) fn score(self, tops: impl Iterator<Item = u8>, faults: &[Fault]) -> i64 {
        if (self == Self::Many) != faults.contains(&OtherScore) {
            return tops.map(i64::from).sum();
        }
        // Only a mistaken score has more gears than a number has bits.
        tops.zip(0..63).map(|(top, gear)| i64::from(top) << gear).sum()
    }

    pub(super) fn printed(self, scores: Vec<i64>) -> Answer {
        if self == Self::Magnets { Answer::Labelled(scores) } else { Answer::Number(scores[0]) }
    }
}
