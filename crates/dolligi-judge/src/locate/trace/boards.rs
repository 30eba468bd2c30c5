//! What a program's tables held, and which of them are boards.

use std::collections::HashMap;

use dolligi_engine::problem::scene::Position;
use itertools::{Itertools, iproduct};

use super::model::{Model, State};

/// Flags and counters hold a few of any small input's values by chance.
const FEWEST_DISTINCT: usize = 3;

/// What one variable held after one line.
pub struct Table {
    pub line: usize,
    /// Its name, and after `@` its scope.
    pub variable: String,
    /// A cell that holds anything but a whole number is `None`.
    rows: Vec<Vec<Option<i64>>>,
}

impl Table {
    /// Reads a line of the log, such as `12 board@main 1,2;3,_`.
    pub fn read(entry: &str) -> Option<Self> {
        let (line, variable, rows) = entry.splitn(3, ' ').collect_tuple()?;
        let row = |text: &str| text.split_terminator(',').map(|cell| cell.parse().ok()).collect();
        let rows = rows.split_terminator(';').map(row).collect();
        Some(Self { line: line.parse().ok()?, variable: variable.to_owned(), rows })
    }

    /// The learner's name for it.
    pub fn name(&self) -> String {
        self.variable.split('@').take(1).collect()
    }

    pub fn at(&self, (row, column): Position) -> Option<i64> {
        *self.rows.get(row)?.get(column)?
    }

    pub fn shows(&self, model: &Model, state: &State) -> bool {
        let has = |(row, column): Position| self.rows.get(row).is_some_and(|it| column < it.len());
        state.positions().all(|at| has(at) && model.agrees(self.at(at), state.at(at)))
    }

    /// The part from `top` and `left` that any of the model's states could fill.
    fn cropped(&self, (top, left): Position, model: &Model) -> Self {
        let (height, width) = model.size;
        let crop = |row: &Vec<_>| row.iter().copied().skip(left).take(width).collect();
        let rows = self.rows.iter().skip(top).take(height).map(crop).collect();
        Self { line: self.line, variable: self.variable.clone(), rows }
    }

    /// How much it looks like a board: whether it is a state, and then how many in a hundred of the
    /// input's values it holds.
    fn fit(&self, model: &Model) -> Option<(bool, usize)> {
        let values = &model.input_values;
        let held = self.rows.iter().flatten().flatten();
        let count = held.filter(|it| values.contains(it)).unique().count();
        // A board of 0s and 1s is known by its pattern.
        let is_board = count >= FEWEST_DISTINCT.max(values.len() / 2)
            || values.len() > 1 && self.shows(model, model.input());
        let is_state = || model.states.iter().any(|state| self.shows(model, state));
        is_board.then(|| (is_state(), 100 * count / values.len()))
    }
}

/// For each variable that holds a board, the position of the board's first cell in it.
#[derive(Default)]
pub struct Offsets(HashMap<String, (Position, (bool, usize))>);

impl Offsets {
    /// A table is a board if it ever fills with the values of an input.
    pub fn learn(&mut self, log: &[Table], model: &Model) {
        for (table, offset) in iproduct!(log, iproduct!(0..=1, 0..=1)) {
            let Some(fit) = table.cropped(offset, model).fit(model) else { continue };
            if self.0.get(&table.variable).is_none_or(|(_, best)| fit > *best) {
                self.0.insert(table.variable.clone(), (offset, fit));
            }
        }
    }

    /// Every change to a board in the `log`, without the padding.
    pub fn boards(&self, log: &[Table], model: &Model) -> Vec<Table> {
        let mut latest = HashMap::new();
        let board = |table: &Table| Some(table.cropped(self.0.get(&table.variable)?.0, model));
        let is_change = |Table { variable, rows, .. }: &Table| {
            latest.insert(variable.clone(), rows.clone()).as_ref() != Some(rows)
        };
        log.iter().filter_map(board).filter(is_change).collect()
    }
}
