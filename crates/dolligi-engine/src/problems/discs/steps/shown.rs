//! One turn as a viewer sees it, read off the board before and after the model played it.

use std::cmp::Ordering;

use dolligi_core::{Direction, Turn};

use crate::problems::discs::Fault;
use crate::problems::discs::model::{Board, Played};
use crate::problems::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Turn,
    Compare,
    Change,
}

pub struct Shown {
    pub played: Played,
    /// Which way the discs went, and how far, less any whole laps.
    pub direction: Direction,
    pub distance: usize,
    /// After the turn.
    pub board: Board,
}

impl Shown {
    pub fn new(turn: Turn, mut board: Board) -> Self {
        let played = board.play(turn).expect("the faults that crash are left out");
        let back = (board.places - played.shift) % board.places;
        // A shift looks the same from both sides, so the side that makes it k places is the one meant.
        let asked = (turn.places % board.places as u64) as usize;
        let is_clockwise =
            back != asked || turn.direction == Direction::Clockwise && played.shift == asked;
        let distance = if is_clockwise { played.shift } else { back };
        Self { played, direction: direction(is_clockwise), distance, board }
    }

    pub fn cells(&self, phase: Phase) -> &[Option<i32>] {
        if phase == Phase::Change { &self.board.cells } else { &self.played.spun }
    }

    /// How many values are erased, go up, go down and stay.
    pub fn fates(&self) -> [usize; 4] {
        let fates = || (0..self.board.cells.len()).filter_map(|index| self.fate(index));
        [Mark::Erased, Mark::Up, Mark::Down, Mark::Stays]
            .map(|wanted| fates().filter(|&fate| fate == wanted).count())
    }

    /// Whether a match joins the last column to the first, where they are not side by side anyway.
    pub fn crosses_seam(&self) -> bool {
        let Board { discs, places, .. } = self.board;
        places > 2 && (0..discs).any(|disc| self.links((disc, places - 1)).0)
    }

    fn fate(&self, index: usize) -> Option<Mark> {
        match (self.played.spun[index], self.board.cells[index]) {
            (None, None) => None,
            (Some(_), None) => Some(Mark::Erased),
            (before, after) => self.played.mean.map(|_| match after.cmp(&before) {
                Ordering::Greater => Mark::Up,
                Ordering::Less => Mark::Down,
                Ordering::Equal => Mark::Stays,
            }),
        }
    }

    /// Whether it is erased together with an equal value on its right, and with one below it.
    fn links(&self, (disc, column): Position) -> (bool, bool) {
        let Board { discs, places, .. } = self.board;
        let here = disc * places + column;
        let joins = |other: usize| {
            other != here
                && self.played.spun[other] == self.played.spun[here]
                && [here, other].iter().all(|&index| self.fate(index) == Some(Mark::Erased))
        };
        let has_right = column + 1 < places || !self.board.has(&[Fault::NoWrap]);
        let has_below = disc + 1 < discs || self.board.has(&[Fault::DiscsWrap]);
        let (right, below) =
            (disc * places + (column + 1) % places, (disc + 1) % discs * places + column);
        (has_right && joins(right), has_below && joins(below))
    }

    fn cell(&self, phase: Phase, place @ (disc, column): Position) -> Cell {
        let places = self.board.places;
        let index = disc * places + column;
        let mark = match (phase, self.fate(index)) {
            (Phase::Compare, Some(Mark::Erased)) => Some(Mark::Picked),
            (Phase::Compare, fate) | (Phase::Change, fate @ Some(Mark::Erased)) => fate,
            _ => None,
        };
        let (linked_right, linked_down) =
            if phase == Phase::Compare { self.links(place) } else { (false, false) };
        let origin = Some((disc, (column + places - self.board.offsets[disc]) % places));
        let value = self.cells(phase)[index];
        Cell { value, origin, region: Some(disc), mark, linked_right, linked_down }
    }

    pub fn scene(self, phase: Phase, caption: Phrase) -> Scene<'static> {
        let (arrow, sign) = match self.direction {
            Direction::Clockwise => ('→', 1.0),
            Direction::Counterclockwise => ('←', -1.0),
        };
        let (moved, distance) = match phase {
            Phase::Turn => (self.played.moved.clone(), self.distance),
            _ => (Vec::new(), 0),
        };
        let Board { discs, places, .. } = self.board;
        Scene {
            layout: Layout::Discs,
            sweep: sign * 360.0 * distance as f64 / places as f64,
            margin: Box::new(move |row| {
                moved.binary_search(&(row + 1)).is_ok().then(|| format!("{arrow} {distance}"))
            }),
            ..Scene::grid((discs, places), caption, move |place| self.cell(phase, place))
        }
    }
}
