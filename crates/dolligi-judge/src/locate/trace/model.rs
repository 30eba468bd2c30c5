//! The boards that a right program passes through on one case, taken from its scenes.

use std::collections::HashSet;

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::scene::{Layout, Position, Scene};
use dolligi_engine::problem::{Answer, AnyProblem, Case};
use dolligi_engine::text::Reader;
use itertools::{Itertools, iproduct};

use super::instrument::LONGEST_SIDE;

/// Of a longer run only the two ends are kept.
pub const MOST_STEPS: u64 = 64;

/// A number this far above every value is a program's mark for a gap.
const MARK_DISTANCE: i64 = 500;

pub struct Model {
    pub case: Case,
    /// The input first. No two in a row are alike.
    pub states: Vec<State>,
    /// The most rows and the most columns of any state.
    pub size: (usize, usize),
    pub input_values: HashSet<i64>,
    pub has_gaps: bool,
    pub kind: Kind,
    /// Whether the run's very last step changes the board.
    pub ends_on_a_change: bool,
    /// The numbers that stand for values. Anything else may stand for a gap.
    values: std::ops::RangeInclusive<i64>,
}

#[derive(Clone, Copy, PartialEq)]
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

impl Model {
    /// `None` if the case is too large to follow, or lays out several boards.
    pub fn of(case: Case) -> Option<Self> {
        let mut steps = case.steps(&[]).ok()?;
        let last = steps.last();
        let numbers = if last <= MOST_STEPS { (0..=last).collect() } else { vec![0, last] };
        let layout = steps.scene(0).layout;
        let answer = case.answer().ok()?;
        let has_several = matches!(answer, Answer::Grids(_) | Answer::Labelled(_));
        let (mut states, mut size) = (Vec::new(), (0, 0));
        for step in numbers {
            let scene = steps.scene(step);
            let has_lost_origins = scene.since != 0 && has_several;
            if has_lost_origins || scene.rows.max(scene.columns) > LONGEST_SIDE {
                return None;
            }
            size = (scene.rows.max(size.0), scene.columns.max(size.1));
            states.push(State::of(&scene, step));
        }
        drop(steps);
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
        let (input_values, has_gaps) = (states[0].values().collect(), layout == Layout::Discs);
        Some(Self { case, states, size, input_values, has_gaps, kind, ends_on_a_change, values })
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

    pub fn is_gap(&self, held: Option<i64>) -> bool {
        held.is_none_or(|number| !self.values.contains(&number))
    }

    /// Whether what a program holds stands for this cell of a state.
    pub fn agrees(&self, held: Option<i64>, cell: Option<i32>) -> bool {
        cell.map_or(self.is_gap(held), |value| held == Some(value.into()))
    }

    pub fn is_in_input(&self, held: Option<i64>) -> bool {
        held.is_some_and(|number| self.input_values.contains(&number))
    }

    /// Whether each value of the input can be followed as it moves. Where values also change, it
    /// must not be taken for another once it has changed by 1.
    pub fn is_spaced(&self) -> bool {
        let least = if self.kind == Kind::Simulates { 2 } else { 1 };
        let pairs = self.input().sorted_values().into_iter().tuple_windows();
        pairs.map(|(lower, higher)| higher - lower).min() >= Some(least)
    }

    /// The same case with 10, 20, 30... on its board, or with the widest spacing that the limits
    /// allow. `None` if its own values are as easy to follow.
    pub fn renumbered(&self, problem: &'static dyn AnyProblem) -> Option<Self> {
        let board = (!self.is_spaced()).then(|| self.input())?;
        let (old, columns) = (format!("\n{}", board.text()), board.rows[0].len());
        let with_spacing = |spacing: usize| {
            let row =
                |row| (1..=columns).map(|column| spacing * (row * columns + column)).join(" ");
            let new = format!("\n{}\n", (0..board.rows.len()).map(row).join("\n"));
            let input = self.case.input().replacen(&old, &new, 1);
            let case = problem.read_all(&mut Reader::of_text(&input)).ok()?.pop()?;
            case.is_within_limits().then_some(case)
        };
        Self::of([10, 2, 1].into_iter().find_map(with_spacing)?)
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

    fn text(&self) -> String {
        self.rows.iter().map(|row| row.iter().flatten().join(" ") + "\n").collect()
    }

    fn values(&self) -> impl Iterator<Item = i64> {
        self.rows.iter().flatten().flatten().map(|&value| value.into())
    }

    fn sorted_values(&self) -> Vec<i64> {
        self.values().sorted().collect()
    }
}
