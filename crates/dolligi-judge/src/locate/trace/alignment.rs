//! Lines a program's boards up with the model's states.
//!
//! A right program passes through boards that the model never has, so no single write is wrong by
//! itself. A board is compared only once the program's attempt at a step is known to be over.

use std::collections::HashSet;

use dolligi_engine::problem::scene::Position;
use itertools::Itertools;

use super::boards::{Boards, Offsets};
use super::model::{Kind, Model};
use super::recording::Recording;

pub struct Alignment<'a> {
    pub model: &'a Model,
    recording: &'a Recording,
    pub boards: Boards<'a>,
    /// When the program first held each state, as far as it held them all in order.
    pub reached: Vec<usize>,
    pub course: Course,
}

#[derive(Clone, Copy)]
pub enum Course {
    /// The board of this time is the model's last.
    Followed(usize),
    /// The attempt ends on a board that is not the model's.
    Parted(Attempt),
    /// There is no board, or it is not clear where an attempt ends.
    Unclear,
}

/// The program's way from one of the model's states toward a later one.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub from: usize,
    pub to: usize,
    /// The time of its last board.
    pub end: usize,
}

impl<'a> Alignment<'a> {
    pub fn new(
        model: &'a Model,
        recording: &'a Recording,
        offsets: &Offsets,
        output: &str,
    ) -> Self {
        let boards = Boards::new(recording, offsets, model);
        let mut reached: Vec<usize> = Vec::new();
        for state in &model.states {
            let start = reached.last().map_or(0, |time| time + 1);
            let found = (start..boards.0.len()).find(|&time| boards.0[time].shows(model, state));
            let Some(time) = found else { break };
            reached.push(time);
        }
        let mut alignment = Self { model, recording, boards, reached, course: Course::Unclear };
        if !alignment.reached.is_empty() {
            alignment.course = match model.kind {
                Kind::PrintsBoard => alignment.printed_board(output),
                Kind::Searches => alignment.search(),
                Kind::Simulates => alignment.simulation(),
            };
        }
        alignment
    }

    /// The lines that ran after the board of `time`, in order.
    pub fn lines_after(&self, time: usize) -> impl Iterator<Item = usize> {
        self.recording.lines_after(self.boards.0[time].snapshot)
    }

    /// Whether the program is seen to carry values from cell to cell.
    pub fn moves_values(&self) -> bool {
        let Some(&start) = self.reached.first() else { return false };
        // Where a turn is all that happens, any change to the board is meant as one.
        matches!(self.model.kind, Kind::PrintsBoard) && !self.shows(self.final_attempt(), 0)
            || self.reached.len() > 1 && self.model.is_move(0, 1)
            || self.is_spaced()
                && (start + 1..self.boards.0.len()).any(|time| self.carried(time).next().is_some())
    }

    fn printed_board(&self, output: &str) -> Course {
        let last = self.model.last();
        let printed = output.split_whitespace().map(|word| word.parse().ok()).collect_vec();
        let is_printed = |&time: &usize| {
            let cells = self.model.states[last].positions().map(|at| self.boards.0[time].at(at));
            cells.eq(printed.iter().copied())
        };
        let end = self.final_boards().find(is_printed).or_else(|| self.final_state());
        let end = end.unwrap_or_else(|| self.final_attempt());
        if self.shows(end, last) {
            return Course::Followed(end);
        }
        // Unless the state before the last was reached, the program may have skipped to the end.
        let before_last = last.saturating_sub(1);
        let from = if before_last < self.reached.len() { before_last } else { 0 };
        Course::Parted(Attempt { from, to: last, end })
    }

    /// With several moves, the last board is that of whichever order was tried last.
    fn search(&self) -> Course {
        if let Some(&time) = self.reached.get(self.model.last()) {
            return Course::Followed(time);
        }
        if self.model.last() > 1 || !self.is_spaced() {
            return Course::Unclear;
        }
        let mut end = self.final_attempt();
        if self.shows(end, 0) {
            // The program may have put the input back for the next order.
            let input = self.model.input();
            let moves = |&time: &usize| {
                self.carried(time)
                    .any(|at| !self.model.agrees(self.boards.0[time].at(at), input.at(at)))
            };
            end = (self.reached[0]..=end).rfind(moves).unwrap_or(end);
        }
        Course::Parted(Attempt { from: 0, to: 1, end })
    }

    fn simulation(&self) -> Course {
        if let Some(time) = self.final_state() {
            return Course::Followed(time);
        }
        let last = self.model.last();
        let to = self.reached.len().min(last);
        let from = to.saturating_sub(1);
        if self.is_wiped(self.final_attempt()) {
            return self.reached.get(last).map_or(Course::Unclear, |&time| Course::Followed(time));
        }
        // A move may be followed by a phase that should change nothing, and is the one at fault.
        let may_go_on = from < to && self.model.is_move(from, to) && !self.model.ends_on_a_change;
        if to == last && !may_go_on {
            Course::Parted(Attempt { from, to, end: self.final_attempt() })
        } else if to == 1 && last <= 2 && self.model.is_move(0, 1) && self.is_spaced() {
            self.end_of_moving()
                .map_or(Course::Unclear, |end| Course::Parted(Attempt { from: 0, to: 1, end }))
        } else {
            Course::Unclear
        }
    }

    /// A search for groups may clear the board as it goes. On discs, that is erasing.
    fn is_wiped(&self, time: usize) -> bool {
        let mut held = self.model.input().positions().map(|at| self.boards.0[time].at(at));
        !self.model.has_gaps() && held.all(|it| it.is_none_or(|it| it <= 0))
    }

    /// The last board made by a line that carries the input's values about, before any of them
    /// has changed into another number.
    fn end_of_moving(&self) -> Option<usize> {
        let values = self.model.input_values();
        let is_changed = |time: usize| {
            let mut held = self.model.input().positions().map(|at| self.boards.0[time].at(at));
            held.any(|it| !self.model.is_gap(it) && it.is_some_and(|it| !values.contains(&it)))
        };
        let times = (self.reached[0] + 1..self.boards.0.len()).take_while(|&it| !is_changed(it));
        let times = times.collect_vec();
        let carries = |time: &&usize| self.carried(**time).next().is_some();
        let line = |time: &usize| self.boards.0[*time].line;
        let carrying: HashSet<usize> = times.iter().filter(carries).map(line).collect();
        times.into_iter().rfind(|time| carrying.contains(&line(time)))
    }

    /// The positions that were given one of the input's values at `time`.
    fn carried(&self, time: usize) -> impl Iterator<Item = Position> {
        let values = self.model.input_values();
        let board = &self.boards.0[time];
        self.model.input().positions().filter(move |&at| {
            self.boards.is_written(time, at) && board.at(at).is_some_and(|it| values.contains(&it))
        })
    }

    /// What each variable holds when the program ends, the latest first.
    fn final_boards(&self) -> impl Iterator<Item = usize> {
        self.boards.current(self.boards.0.len() - 1)
    }

    fn final_state(&self) -> Option<usize> {
        self.final_boards().find(|&time| self.shows(time, self.model.last()))
    }

    /// The last board of a variable that has held a right state, as a scratch table never does.
    fn final_attempt(&self) -> usize {
        let has_held_a_state = |&time: &usize| {
            let is_own =
                |other: &usize| self.boards.0[*other].is_same_variable(&self.boards.0[time]);
            let is_state = |other| (0..self.reached.len()).any(|state| self.shows(other, state));
            (0..=time).filter(is_own).any(is_state)
        };
        self.final_boards().find(has_held_a_state).expect("some variable held the input")
    }

    pub fn shows(&self, time: usize, state: usize) -> bool {
        self.boards.0[time].shows(self.model, &self.model.states[state])
    }

    fn is_spaced(&self) -> bool {
        self.model.spacing() >= self.model.kind.spacing_needed()
    }
}
