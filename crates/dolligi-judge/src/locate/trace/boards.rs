//! Which of a program's tables are boards, and what they held.

use std::collections::HashMap;

use dolligi_engine::problem::scene::Position;
use itertools::{Itertools, iproduct};

use super::model::{Model, State};
use super::recording::{Recording, Rows};

/// Flags and counters hold a few of any small input's values by chance.
const FEWEST_DISTINCT: usize = 3;

/// For each variable that holds a board, the position of the board's first cell in it.
#[derive(Default)]
pub struct Offsets(HashMap<String, (Position, Fit)>);

/// How much a table looks like a board from some offset. The first field counts most.
#[derive(PartialEq, PartialOrd)]
struct Fit {
    shows_a_state: bool,
    percent_of_values: usize,
}

/// What one board variable held after one line.
pub struct Board<'a> {
    pub line: usize,
    /// The index of its snapshot in the recording.
    pub snapshot: usize,
    variable: &'a str,
    rows: Rows,
    /// The index of what the variable held before.
    previous: Option<usize>,
}

/// Every change to a board in one run. An index into it serves as a time.
pub struct Boards<'a>(pub Vec<Board<'a>>);

impl Offsets {
    /// A table is a board if it ever fills with the values of an input.
    pub fn learn(&mut self, recording: &Recording, model: &Model) {
        let values = model.input_values();
        let shapes = model.states.iter().unique_by(|state| state.rows.len()).collect_vec();
        for (snapshot, offset) in iproduct!(&recording.snapshots, iproduct!(0..=1, 0..=1)) {
            let held = |(row, column): Position| {
                *snapshot.rows.get(row + offset.0)?.get(column + offset.1)?
            };
            let distinct = |state: &&State| {
                let known = state.positions().filter_map(held).filter(|it| values.contains(it));
                known.unique().count()
            };
            let count = shapes.iter().map(distinct).max().unwrap_or(0);
            let is_shown =
                |state: &State| state.positions().all(|at| model.agrees(held(at), state.at(at)));
            // A board of 0s and 1s is known by its pattern.
            let is_the_input = values.len() > 1 && is_shown(model.input());
            if count < FEWEST_DISTINCT.max(values.len() / 2) && !is_the_input {
                continue;
            }
            let fit = Fit {
                shows_a_state: model.states.iter().any(is_shown),
                percent_of_values: 100 * count / values.len(),
            };
            if self.0.get(&snapshot.variable).is_none_or(|(_, best)| fit > *best) {
                self.0.insert(snapshot.variable.clone(), (offset, fit));
            }
        }
    }
}

impl Board<'_> {
    /// The learner's name for it.
    pub fn name(&self) -> &str {
        self.variable.split_once('@').map_or(self.variable, |(name, _)| name)
    }

    pub fn has(&self, (row, column): Position) -> bool {
        self.rows.get(row).is_some_and(|cells| column < cells.len())
    }

    pub fn at(&self, (row, column): Position) -> Option<i64> {
        *self.rows.get(row)?.get(column)?
    }

    pub fn shows(&self, model: &Model, state: &State) -> bool {
        state.positions().all(|at| self.has(at) && model.agrees(self.at(at), state.at(at)))
    }

    pub fn is_same_variable(&self, other: &Self) -> bool {
        self.variable == other.variable
    }
}

impl<'a> Boards<'a> {
    pub fn new(recording: &'a Recording, offsets: &Offsets, model: &Model) -> Self {
        let height = model.states.iter().map(|state| state.rows.len()).max().unwrap_or(0);
        let width = model.states.iter().map(|state| state.rows[0].len()).max().unwrap_or(0);
        let mut boards: Vec<Board> = Vec::new();
        let mut latest: HashMap<&str, usize> = HashMap::new();
        for (index, snapshot) in recording.snapshots.iter().enumerate() {
            let variable = snapshot.variable.as_str();
            let Some(&((top, left), _)) = offsets.0.get(variable) else { continue };
            let crop = |row: &Vec<_>| row.iter().copied().skip(left).take(width).collect();
            let rows: Rows = snapshot.rows.iter().skip(top).take(height).map(crop).collect();
            let previous = latest.get(variable).copied();
            if previous.is_none_or(|previous| boards[previous].rows != rows) {
                latest.insert(variable, boards.len());
                boards.push(Board {
                    line: snapshot.line,
                    snapshot: index,
                    variable,
                    rows,
                    previous,
                });
            }
        }
        Self(boards)
    }

    /// The time of each variable's last change up to `time`, the latest first.
    pub fn current(&self, time: usize) -> impl Iterator<Item = usize> {
        (0..=time).rev().unique_by(|&earlier| self.0[earlier].variable)
    }

    /// Whether the cell at `position` changed at `time`.
    pub fn is_written(&self, time: usize, position: Position) -> bool {
        let board = &self.0[time];
        board.previous.is_none_or(|previous| self.0[previous].at(position) != board.at(position))
    }
}
