//! A few cells of a grid that must hold one value, such as a machine or a starting place.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::formula::Scope;
use super::number::Bounds;
use super::{Format, Formula, Input, Part};
use crate::locale::{Phrase, phrase};
use crate::problem::{Limit, Random};
use crate::text::Grid;

/// Cells one above another. Rows and columns count from 1.
pub struct Landmark {
    pub(super) value: i32,
    pub(super) height: usize,
    pub(super) column: Formula,
    /// Where the judge puts its top cell.
    pub(super) rows: Bounds,
    /// Where the reader needs its top cell. `None` if the case has a meaning without it.
    pub(super) required: Option<(Bounds, Phrase)>,
    pub(super) rule: Phrase,
}

/// One cell that holds `value`. If that is not among the grid's values, no other cell may hold it.
/// `rule` words the limit.
pub fn landmark(
    value: i32,
    rows: RangeInclusive<&'static str>,
    column: impl Into<Formula>,
    rule: Phrase,
) -> Landmark {
    Landmark { value, height: 1, column: column.into(), rows: bounds(rows), required: None, rule }
}

fn bounds(range: RangeInclusive<&'static str>) -> Bounds {
    Bounds { lowest: (*range.start()).into(), highest: (*range.end()).into() }
}

impl Landmark {
    pub fn of_height(self, height: usize) -> Self {
        Self { height, ..self }
    }

    /// Makes the reader say `refusal` unless the top cell is in one of `rows`.
    pub fn required_in(self, rows: RangeInclusive<&'static str>, refusal: Phrase) -> Self {
        Self { required: Some((bounds(rows), refusal)), ..self }
    }

    pub(super) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let all = std::iter::once(&self.rows).chain(self.required.iter().map(|(rows, _)| rows));
        all.flat_map(|rows| [&rows.lowest, &rows.highest]).chain([&self.column])
    }

    /// The rows in which the reader looks for its top cell.
    fn accepted_rows(&self, scope: &Scope) -> RangeInclusive<i64> {
        self.required.as_ref().map_or(&self.rows, |(rows, _)| rows).range(scope)
    }

    /// The indices of its cells, if they are all inside `grid`.
    fn cells(&self, grid: &Grid, top: i64, scope: &Scope) -> Option<Vec<usize>> {
        let row = usize::try_from(top - 1).ok().filter(|row| row + self.height <= grid.rows)?;
        let column = usize::try_from(self.column.value(scope) - 1).ok()?;
        let cells = (row..row + self.height).map(|row| row * grid.columns + column);
        (column < grid.columns).then(|| cells.collect())
    }

    /// The row of its top cell.
    pub(super) fn find(&self, grid: &Grid, scope: &Scope) -> Option<i64> {
        self.accepted_rows(scope).find(|&top| {
            let cells = self.cells(grid, top, scope);
            cells.is_some_and(|cells| cells.iter().all(|&cell| grid.cells[cell] == self.value))
        })
    }

    /// Puts it in the allowed row that is nearest to `wanted`.
    fn place(&self, grid: &mut Grid, wanted: i64, scope: &Scope) {
        let clamp = |row: i64, rows: RangeInclusive<i64>| row.min(*rows.end()).max(*rows.start());
        let top = clamp(clamp(wanted, self.rows.range(scope)), self.accepted_rows(scope));
        for cell in self.cells(grid, top, scope).unwrap_or_default() {
            grid.cells[cell] = self.value;
        }
    }

    pub(super) fn limit(&self, grid: &Grid, scope: &Scope) -> Limit {
        let top = self.find(grid, scope);
        let is_kept = top.is_some_and(|top| self.rows.range(scope).contains(&top));
        Limit::new(self.rule.clone(), is_kept, || match top {
            Some(top) => phrase!("it is in row {top}", "{top}행에 있음"),
            None => phrase!("another value is there", "다른 값이 있음"),
        })
    }
}

impl Part {
    /// Puts any landmark in a random row.
    pub(super) fn place_landmark(&self, grid: &mut Grid, scope: &Scope, random: &mut Random) {
        if let Some(landmark) = &self.landmark {
            landmark.place(grid, random.near_an_end(landmark.rows.range(scope)), scope);
        }
    }

    /// `grid` with its lowest value in place of the landmark.
    pub(super) fn without_landmark<'a>(&self, grid: &'a Grid, scope: &Scope) -> Cow<'a, Grid> {
        let mut bare = Cow::Borrowed(grid);
        let cells = (self.landmark.as_ref())
            .and_then(|landmark| landmark.cells(grid, landmark.find(grid, scope)?, scope));
        for cell in cells.unwrap_or_default() {
            bare.to_mut().cells[cell] = *self.cell_range(scope).start();
        }
        bare
    }
}

impl Format {
    /// What `change` makes of `block`. It sees no landmarks, which are then put back.
    pub(super) fn keeping_landmarks(
        &self,
        block: &Input,
        change: impl FnOnce(&Input) -> Vec<Input>,
    ) -> Vec<Input> {
        if self.grids().all(|part| part.landmark.is_none()) {
            return change(block);
        }
        let scope = self.scope(block);
        let mut bare = block.clone();
        for (part, grid) in self.grids().zip(&mut bare.grids) {
            *grid = part.without_landmark(grid, &scope).into_owned();
        }
        let mut changed = change(&bare);
        for (index, part) in self.grids().enumerate() {
            let Some(landmark) = &part.landmark else { continue };
            let top = landmark.find(&block.grids[index], &scope).unwrap_or(1);
            for other in &mut changed {
                let scope = self.scope(other);
                landmark.place(&mut other.grids[index], top, &scope);
            }
        }
        changed
    }
}
