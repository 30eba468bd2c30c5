//! The boards that a right program passes through on one case, taken from its scenes.

use std::collections::HashSet;

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::scene::{Layout, Position, Scene};
use dolligi_engine::problem::{Answer, Case};
use itertools::{Itertools, iproduct};

use super::instrument::LONGEST_SIDE;

/// Of a longer run only the two ends are kept.
pub const MOST_STEPS: u64 = 64;

/// A number this far above every value is a program's mark for a gap.
const MARK_DISTANCE: i64 = 500;

pub struct Model {
    /// The input first. No two in a row are alike.
    pub states: Vec<State>,
    pub layout: Layout,
    pub kind: Kind,
    /// Whether the run's very last step changes the board.
    pub ends_on_a_change: bool,
    /// The numbers that stand for values. Anything else may stand for a gap.
    values: std::ops::RangeInclusive<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The last board is the answer, and a program may skip the others.
    PrintsBoard,
    /// Values only move, and the answer is a score. A program may try many orders of moves.
    Searches,
    /// Each board follows from the one before, and the answer from the last.
    Simulates,
}

pub struct State {
    pub step: u64,
    pub title: Phrase,
    /// `None` is a gap.
    pub rows: Vec<Vec<Option<i32>>>,
}

impl Kind {
    /// The [`Model::spacing`] at which a move can be told from what comes after it.
    pub fn spacing_needed(self) -> i64 {
        if self == Self::Simulates { 2 } else { 1 }
    }
}

impl Model {
    /// `None` if the case is too large to follow, or lays out several boards.
    pub fn of(case: &Case) -> Option<Self> {
        let mut steps = case.steps(&[]).ok()?;
        let last = steps.last();
        let numbers = if last <= MOST_STEPS { (0..=last).collect() } else { vec![0, last] };
        let layout = steps.scene(0).layout;
        let answer = case.answer().ok()?;
        let has_several = matches!(answer, Answer::Grids(_) | Answer::Labelled(_));
        let mut states = Vec::new();
        for step in numbers {
            let scene = steps.scene(step);
            let has_lost_origins = scene.since != 0 && has_several;
            if has_lost_origins || scene.rows.max(scene.columns) > LONGEST_SIDE {
                return None;
            }
            states.push(State::of(&scene, step));
        }
        states.dedup_by(|later, earlier| later.rows == earlier.rows);

        let ends_on_a_change = states.last()?.step == last;
        let kind = if states.last()?.text() == answer.to_string() {
            Kind::PrintsBoard
        } else if layout == Layout::Grid && states.iter().map(State::sorted_values).all_equal() {
            Kind::Searches
        } else {
            Kind::Simulates
        };
        let (lowest, highest) = states.iter().flat_map(State::values).minmax().into_option()?;
        let values = lowest.min(1)..=highest + MARK_DISTANCE;
        Some(Self { states, layout, kind, ends_on_a_change, values })
    }

    pub fn input(&self) -> &State {
        &self.states[0]
    }

    pub fn last(&self) -> usize {
        self.states.len() - 1
    }

    /// Whether the way from one state to another only moves values.
    pub fn is_move(&self, from: usize, to: usize) -> bool {
        self.states[from].sorted_values() == self.states[to].sorted_values()
    }

    pub fn has_gaps(&self) -> bool {
        self.layout == Layout::Discs
    }

    pub fn is_gap(&self, held: Option<i64>) -> bool {
        held.is_none_or(|number| !self.values.contains(&number))
    }

    /// Whether what a program holds stands for this cell of a state.
    pub fn agrees(&self, held: Option<i64>, cell: Option<i32>) -> bool {
        match cell {
            Some(value) => held == Some(value.into()),
            None => self.is_gap(held),
        }
    }

    pub fn input_values(&self) -> HashSet<i64> {
        self.input().values().collect()
    }

    /// The least difference between two cells of the input. From 1 a value can be followed as it
    /// moves, and from 2 it is not taken for another once it has changed by 1.
    pub fn spacing(&self) -> i64 {
        let values = self.input().sorted_values().into_iter();
        values.tuple_windows().map(|(lower, higher)| higher - lower).min().unwrap_or(0)
    }
}

impl State {
    fn of(scene: &Scene, step: u64) -> Self {
        let row =
            |row| (0..scene.columns).map(|column| (scene.cell)((row, column)).value).collect();
        let title = scene.title.clone().unwrap_or_else(|| phrase!("Step {step}", "{step}단계"));
        Self { step, title, rows: (0..scene.rows).map(row).collect() }
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        iproduct!(0..self.rows.len(), 0..self.rows[0].len())
    }

    /// A position outside the board is a gap too.
    pub fn at(&self, (row, column): Position) -> Option<i32> {
        *self.rows.get(row)?.get(column)?
    }

    pub fn text(&self) -> String {
        self.rows.iter().map(|row| row.iter().flatten().join(" ") + "\n").collect()
    }

    fn values(&self) -> impl Iterator<Item = i64> {
        self.rows.iter().flatten().flatten().map(|&value| value.into())
    }

    fn sorted_values(&self) -> Vec<i64> {
        self.values().sorted().collect()
    }
}
