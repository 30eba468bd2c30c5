//! Keeps the named numbers of one block in step with the sizes of its grids and lists, and with
//! those that the user asks for.

use super::formula::Scope;
use super::{Format, Formula, Input, List, Number};
use crate::error::Result;
use crate::locale::phrase;
use crate::problem::Size;
use crate::text::Grid;

impl Format {
    /// The case with this grid and this list, for a format whose named numbers are their sizes.
    pub fn case(&self, grid: Grid, list: List) -> Input {
        let numbers = vec![0; self.named_numbers().count()];
        self.resized(Input { numbers, grids: vec![grid], lists: vec![list] })
    }

    /// Sets each number that is a size from what it measures: the least, if that is several things.
    pub(super) fn resized(&self, mut block: Input) -> Input {
        let sides = (self.grids().zip(&block.grids))
            .flat_map(|(part, grid)| [(&part.rows, grid.rows), (&part.columns, grid.columns)]);
        let counts =
            self.lists().zip(&block.lists).map(|(part, list)| (&part.columns, list.count()));
        let solved: Vec<_> =
            sides.chain(counts).filter_map(|(formula, size)| formula.solve(size)).collect();
        for (number, value) in self.named_numbers().zip(&mut block.numbers) {
            let found = solved.iter().filter(|(name, _)| *name == number.name);
            *value = found.map(|&(_, value)| value).min().unwrap_or(*value);
        }
        block
    }

    /// Cuts grids and lists down to what the named numbers say, and moves every number that is not
    /// a size to the nearest that is allowed. It fails if something would have to grow, or if a
    /// number has no allowed value.
    pub(super) fn fitted(&self, mut block: Input) -> Option<Input> {
        let mut scope = Scope::default();
        for (number, value) in self.named_numbers().zip(&mut block.numbers) {
            if !self.is_size(number.name) {
                *value = number.nearest(*value, &mut scope);
            }
            number.allows(*value, &mut scope).then_some(())?;
        }
        for (part, grid) in self.grids().zip(&mut block.grids) {
            let (rows, columns) = part.shape(&scope);
            if rows > grid.rows || columns > grid.columns {
                return None;
            }
            if (rows, columns) != (grid.rows, grid.columns) {
                *grid = Grid::from_fn(rows, columns, |row, column| grid[(row, column)]);
            }
        }
        for (part, list) in self.lists().zip(&mut block.lists) {
            let count = Some(part.count(&scope)).filter(|&count| count <= list.count())?;
            let fields = part.numbers.iter().cycle().take(count * part.numbers.len());
            let mut values = Vec::new();
            for (value, number) in list.numbers().zip(fields) {
                let value = number.nearest(value, &mut scope);
                values.push(number.allows(value, &mut scope).then_some(value)?);
            }
            *list = list.with_numbers(values);
        }
        Some(block)
    }

    pub(super) fn is_side(&self, name: &str) -> bool {
        self.grids().any(|grid| uses(&grid.rows, name) || uses(&grid.columns, name))
    }

    /// Such a number is the side of a board that the input does not draw, or a count of vertices.
    pub(super) fn bounds_items(&self, name: &str) -> bool {
        self.lists().flat_map(|list| &list.numbers).any(|field| uses(&field.limits.highest, name))
    }

    pub(super) fn is_size(&self, name: &str) -> bool {
        self.parts.iter().any(|part| uses(&part.rows, name) || uses(&part.columns, name))
    }

    /// The values of the named numbers of `block`.
    pub(super) fn scope(&self, block: &Input) -> Scope {
        let mut scope = Scope::default();
        for (number, &value) in self.named_numbers().zip(&block.numbers) {
            scope.set(number.name, value);
        }
        scope
    }

    /// The value of the number called `name` in the first block of a case.
    pub fn value(&self, case: &Input, name: &str) -> Option<i64> {
        let all = self.block_count().into_iter().chain(self.named_numbers());
        all.zip(&case.numbers).find(|(number, _)| number.name == name).map(|(_, &value)| value)
    }

    /// The formulas that the user gave values for: the first grid's sides and the first list's count.
    fn requested(&self, size: Size) -> impl Iterator<Item = (&Formula, usize)> {
        let (grid, list) = (self.grids().next(), self.lists().next());
        let requests = [
            grid.map(|grid| &grid.rows).zip(size.rows),
            grid.map(|grid| &grid.columns).zip(size.columns),
            list.map(|list| &list.columns).zip(size.steps.map(|steps| steps as usize)),
        ];
        requests.into_iter().flatten()
    }

    /// The value that `number` must have for the user to get that `size`.
    pub(super) fn requested_value(&self, number: &Number, size: Size) -> Option<i64> {
        let mut solved = self.requested(size).filter_map(|(formula, size)| formula.solve(size));
        solved.find(|&(name, _)| name == number.name).map(|(_, value)| value)
    }

    /// Refuses a size that no case with a meaning has.
    pub fn check_size(&self, size: Size) -> Result<()> {
        let accepted = |name: &str| {
            let bounds = &self.named_numbers().find(|number| number.name == name)?.accepted;
            Some(bounds.lowest.constant()?..=bounds.highest.constant()?)
        };
        if let Some(Formula::Name(name)) = self.lists().next().map(|list| &list.columns)
            && let Some(range) = accepted(name)
        {
            size.check_steps(range)?;
        }
        if let Some(grid) = self.grids().next().filter(|grid| grid.rows == grid.columns) {
            if let Formula::Binary(base, operator, _) = &grid.rows
                && (base.constant(), operator.symbol) == (Some(2), "^")
            {
                let kind = phrase!("a power of two", "2의 거듭제곱");
                size.check_sides(usize::is_power_of_two, kind)?;
            }
            size.check_square()?;
        }
        for (formula, wanted) in self.requested(size) {
            let is_possible = match formula.solve(wanted) {
                Some((name, value)) => accepted(name).is_some_and(|range| range.contains(&value)),
                None => *formula == Formula::Constant(wanted as i64),
            };
            if !is_possible {
                return Err(phrase!(
                    "no input of this problem has a size of {wanted} where its format has {formula}",
                    "이 문제의 입력에서 {formula} 자리의 크기는 {wanted}일 수 없습니다",
                )
                .into());
            }
        }
        Ok(())
    }
}

fn uses(formula: &Formula, name: &str) -> bool {
    formula.names().contains(&name)
}
