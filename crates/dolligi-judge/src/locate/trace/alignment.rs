//! Lines a program's boards up with the model's states.
//!
//! A right program passes through boards that the model never has, so no single write is wrong by
//! itself. A board is compared only once the program's attempt at a step is known to be over.

use std::collections::HashSet;

use dolligi_engine::problem::scene::Position;
use itertools::Itertools;

use super::boards::{Offsets, Table};
use super::model::{Kind, Model};
use crate::Verdict;
use crate::runner::Run;

pub struct Alignment {
    pub model: Model,
    /// An index into them serves as a time.
    pub boards: Vec<Table>,
    /// When the program first held each state, as far as it held them all in order.
    pub reached: Vec<usize>,
    /// `None` if there is no board, or it is not clear where an attempt ends.
    pub attempt: Option<Attempt>,
}

/// The program's last way toward one of the model's states.
#[derive(Clone, Copy)]
pub struct Attempt {
    /// The state after which it went wrong, if it did.
    pub parts_after: Option<usize>,
    pub goal: usize,
    /// The time of its last board.
    pub end: usize,
}

impl Alignment {
    pub fn new(model: Model, log: &[Table], offsets: &Offsets, run: &Run) -> Self {
        let boards = offsets.boards(log, &model);
        let mut times = 0..boards.len();
        let first_held = |state| times.find(|&time| boards[time].shows(&model, state));
        let reached = model.states.iter().map_while(first_held).collect_vec();
        let alignment = Self { model, boards, reached, attempt: None };
        let attempt = match alignment.model.kind {
            _ if alignment.reached.is_empty() => None,
            Kind::PrintsBoard => alignment.printed_board(&run.output),
            Kind::Searches => alignment.search(),
            Kind::Simulates => alignment.simulation(),
        };
        // A crash may have cut an attempt short.
        let is_whole =
            |it: &Attempt| it.parts_after.is_none() || run.verdict != Verdict::RuntimeError;
        Self { attempt: attempt.filter(is_whole), ..alignment }
    }

    /// Whether the program is seen to carry values from cell to cell.
    pub fn moves_values(&self) -> bool {
        let Some(&start) = self.reached.first() else { return false };
        let mut later = start + 1..self.boards.len();
        // Where a turn is all that happens, any change to the board is meant as one.
        self.model.kind == Kind::PrintsBoard && !self.shows(self.final_attempt(), 0)
            || self.reached.len() > 1 && self.model.is_move(0, 1)
            || self.model.is_spaced() && later.any(|time| self.carried(time).next().is_some())
    }

    /// The lines that changed a board after the last one that was right.
    pub fn leads(&self) -> Vec<usize> {
        let later = self.reached.last().map(|time| &self.boards[time + 1..]).unwrap_or_default();
        later.iter().map(|board| board.line).unique().collect()
    }

    fn followed(&self, end: usize) -> Option<Attempt> {
        Some(Attempt { parts_after: None, goal: self.model.last(), end })
    }

    fn parted(from: usize, goal: usize, end: usize) -> Option<Attempt> {
        Some(Attempt { parts_after: Some(from), goal, end })
    }

    fn printed_board(&self, output: &str) -> Option<Attempt> {
        let last = self.model.last();
        let printed = output.split_whitespace().map(|word| word.parse().ok());
        let cells = |time: usize| {
            self.model.states[last].positions().map(move |at| self.boards[time].at(at))
        };
        let end = self.final_boards().find(|&time| cells(time).eq(printed.clone()));
        let end = end.or_else(|| self.final_state()).unwrap_or_else(|| self.final_attempt());
        // Unless the state before the last was reached, the program may have skipped to the end.
        let from = if last <= self.reached.len() { last.saturating_sub(1) } else { 0 };
        if self.shows(end, last) { self.followed(end) } else { Self::parted(from, last, end) }
    }

    /// With several moves, the last board is that of whichever order was tried last.
    fn search(&self) -> Option<Attempt> {
        let Self { model, boards, reached, .. } = self;
        if let Some(&time) = reached.get(model.last()) {
            return self.followed(time);
        }
        let last = (model.last() == 1 && model.is_spaced()).then(|| self.final_attempt())?;
        let moves = |&time: &usize| {
            self.carried(time).any(|at| !model.agrees(boards[time].at(at), model.input().at(at)))
        };
        // The program may have put the input back for the next order.
        let before_that = (reached[0]..=last).rfind(moves).filter(|_| self.shows(last, 0));
        Self::parted(0, 1, before_that.unwrap_or(last))
    }

    fn simulation(&self) -> Option<Attempt> {
        let (model, last) = (&self.model, self.model.last());
        if let Some(time) = self.final_state() {
            return self.followed(time);
        }
        // A search for groups may clear the board as it goes. On discs, that is erasing.
        let end = self.final_attempt();
        if !model.has_gaps && self.cells(end).all(|cell| cell <= Some(0)) {
            return self.followed(*self.reached.get(last)?);
        }
        let goal = self.reached.len().min(last);
        let from = goal.saturating_sub(1);
        // A move may be followed by a phase that should change nothing, and is the one at fault.
        let is_move = from < goal && model.is_move(from, goal);
        if goal == last && (model.ends_on_a_change || !is_move) {
            return Self::parted(from, goal, end);
        }
        let is_plain = goal == 1 && last <= 2 && is_move && model.is_spaced();
        Self::parted(0, 1, is_plain.then(|| self.end_of_moving())??)
    }

    /// The last board made by a line that carries the input's values about, before any of them
    /// has changed into another number.
    fn end_of_moving(&self) -> Option<usize> {
        let is_known = |cell| self.model.is_gap(cell) || self.model.is_in_input(cell);
        let later = self.reached[0] + 1..self.boards.len();
        let times = later.take_while(|&time| self.cells(time).all(is_known)).collect_vec();
        let carrying = times.iter().filter(|time| self.carried(**time).next().is_some());
        let lines: HashSet<_> = carrying.map(|time| self.boards[*time].line).collect();
        times.into_iter().rfind(|time| lines.contains(&self.boards[*time].line))
    }

    fn cells(&self, time: usize) -> impl Iterator<Item = Option<i64>> {
        self.model.input().positions().map(move |at| self.boards[time].at(at))
    }

    /// The positions that were given one of the input's values at `time`.
    fn carried(&self, time: usize) -> impl Iterator<Item = Position> {
        let (board, before) = (&self.boards[time], self.history(time).nth_back(1));
        let before = before.map(|time| &self.boards[time]);
        let carried =
            self.model.input().positions().filter(|at| self.model.is_in_input(board.at(*at)));
        carried.filter(move |&at| before.is_none_or(|before| before.at(at) != board.at(at)))
    }

    /// The times at which the variable of `time` changed, up to then.
    pub fn history(&self, time: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..=time).filter(move |&other| self.boards[other].variable == self.boards[time].variable)
    }

    /// What each variable holds when the program ends, the latest first.
    fn final_boards(&self) -> impl Iterator<Item = usize> {
        (0..self.boards.len()).rev().unique_by(|&time| &self.boards[time].variable)
    }

    fn final_state(&self) -> Option<usize> {
        self.final_boards().find(|&time| self.shows(time, self.model.last()))
    }

    /// The last board of a variable that has held a right state, as a scratch table never does.
    fn final_attempt(&self) -> usize {
        let is_state = |time| (0..self.reached.len()).any(|state| self.shows(time, state));
        let last = self.final_boards().find(|&time| self.history(time).any(is_state));
        last.expect("some variable held the input")
    }

    fn shows(&self, time: usize, state: usize) -> bool {
        self.boards[time].shows(&self.model, &self.model.states[state])
    }
}
