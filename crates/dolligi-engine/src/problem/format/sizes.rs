//! Keeps the named numbers of one block in step with the sizes of its grids and lists.

use super::formula::Scope;
use super::read::size;
use super::{Format, Formula, Input, List};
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
        let counts = self.lists().zip(&block.lists).map(|(part, list)| (&part.count, list.count()));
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
            let (rows, columns) = (size(&part.rows, &scope), size(&part.columns, &scope));
            if rows > grid.rows || columns > grid.columns {
                return None;
            }
            if (rows, columns) != (grid.rows, grid.columns) {
                *grid = Grid::from_fn(rows, columns, |row, column| grid[(row, column)]);
            }
        }
        for (part, list) in self.lists().zip(&mut block.lists) {
            let count = Some(size(&part.count, &scope)).filter(|&count| count <= list.count())?;
            let mut values = Vec::new();
            for (value, number) in list.numbers().zip(part.numbers.iter().cycle()) {
                if values.len() == count * part.numbers.len() {
                    break;
                }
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
        self.is_side(name) || self.lists().any(|list| uses(&list.count, name))
    }

    /// The values of the named numbers of `block`.
    pub(super) fn scope(&self, block: &Input) -> Scope {
        let mut scope = Scope::default();
        for (number, &value) in self.named_numbers().zip(&block.numbers) {
            scope.set(number.name, value);
        }
        scope
    }

    /// The judge's upper limit on the number called `name`, which must be a constant.
    pub fn highest(&self, name: &str) -> i64 {
        let number = self.named_numbers().find(|number| number.name == name);
        number.expect("the format has that number").limits.highest.value(&Scope::default())
    }

    /// The value of the number called `name` in the first block of a case.
    pub fn value(&self, case: &Input, name: &str) -> Option<i64> {
        let all = self.repeat.iter().map(|repeat| &repeat.count).chain(self.named_numbers());
        all.zip(&case.numbers).find(|(number, _)| number.name == name).map(|(_, &value)| value)
    }
}

fn uses(formula: &Formula, name: &str) -> bool {
    formula.names().contains(&name)
}
