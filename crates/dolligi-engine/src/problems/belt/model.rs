//! The rule as it is worded: the whole loop moves, and each place is visited in turn.

use super::Fault::{self, *};

/// Both lists go by place, from 0.
#[derive(Clone, PartialEq)]
pub struct Loop {
    pub durabilities: Vec<i32>,
    pub has_robot: Vec<bool>,
    /// K: the belt stops when this many cells are at 0.
    pub most_worn: usize,
    /// How many times it has turned.
    pub rounds: usize,
    pub has_stopped: bool,
}

/// A run is shown in as many rounds as the right one takes. The last holds any extra rounds.
#[derive(Clone, Copy, PartialEq)]
pub struct Round {
    pub is_last: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Turn,
    Walk,
    Board,
}

/// The three phases of a round.
pub fn actions(faults: &[Fault]) -> [Action; 3] {
    match faults.contains(&BoardsFirst) {
        true => [Action::Board, Action::Turn, Action::Walk],
        false => [Action::Turn, Action::Walk, Action::Board],
    }
}

impl Loop {
    pub fn worn(&self) -> usize {
        self.durabilities.iter().filter(|&&durability| durability == 0).count()
    }

    pub fn printed(&self, faults: &[Fault]) -> i64 {
        self.rounds as i64 - i64::from(faults.contains(&CountsFromZero))
    }

    pub fn act(&mut self, phase: usize, faults: &[Fault]) {
        if self.has_stopped {
            return;
        }
        let has = |fault| faults.contains(&fault);
        let exit = self.durabilities.len() / 2 - 1;
        match actions(faults)[phase] {
            Action::Turn => {
                self.rounds += 1;
                self.durabilities.rotate_right(1);
                if !has(RobotsLeftBehind) && !has(RobotsLeftBehindAndPiledUp) {
                    self.has_robot.rotate_right(1);
                }
                self.has_robot[exit] &= has(RiderStays);
            }
            Action::Walk => {
                for count in 0..exit {
                    let place = if has(NewestWalksFirst) { count } else { exit - 1 - count };
                    let has_room = self.has_robot[place] && !self.has_robot[place + 1];
                    if has_room && self.enter(place + 1) {
                        self.has_robot[place] = false;
                    }
                }
                // A program that never lets a robot leave would not end.
                self.has_robot[exit] &= has(WalkerStays) && !has(RiderStays);
            }
            Action::Board if self.has_robot[0] && !has(RobotsLeftBehindAndPiledUp) => {}
            Action::Board => _ = self.enter(0),
        }
        self.has_stopped = phase == 2 && self.worn() >= self.most_worn;
    }

    /// Puts a robot on `place` unless it is worn out, and says whether it did.
    fn enter(&mut self, place: usize) -> bool {
        if self.durabilities[place] == 0 {
            return false;
        }
        self.durabilities[place] -= 1;
        self.has_robot[place] = true;
        true
    }
}
