//! What an input is like, in ways that a program could depend on.

use itertools::Itertools;

use super::formula::Scope;
use super::input::Held;
use super::{Format, Input, List, Number, Part};
use crate::problem::selection::{Feature, feature};
use crate::text::Grid;

/// Of a longer list, only the start is looked at for items that are alike.
const MOST_COMPARED: usize = 64;

impl Format {
    /// Only the first block of `input` is looked at.
    pub fn features(&self, input: &Input) -> Vec<Feature> {
        let (mut all, mut scope, tops) = (Vec::new(), Scope::default(), self.tops());
        let parts = self.walk(input).take_while(|&(block, ..)| block <= 1);
        for (index, (_, part, held)) in parts.enumerate() {
            let own = match held {
                Held::Line(values) => {
                    let of_number = |(number, &value): (&Number, _)| {
                        let is_lowest = value == number.limits.lowest.value(&scope);
                        let top = tops.iter().find(|(name, _)| *name == number.name);
                        let is_large = top.map(|&(name, top)| value > self.large(name, top) / 2);
                        scope.set(number.name, value);
                        feature((number.name, is_lowest, is_large))
                    };
                    part.numbers.iter().zip(values).map(of_number).collect()
                }
                Held::Grid(grid) => of_grid(grid, part.cell_range(&scope).into_inner()),
                Held::List(list) => of_list(part, list, &mut scope),
            };
            all.extend(own.into_iter().map(|own| feature((index, own))));
        }
        all
    }
}

fn of_grid(grid: &Grid, (lowest, highest): (i32, i32)) -> Vec<Feature> {
    let count = |value| grid.cells.iter().filter(|&&cell| cell == value).count();
    let holds = [
        (grid.rows < grid.columns, "wide"),
        (grid.rows > grid.columns, "tall"),
        (grid.rows.min(grid.columns) > 16, "large both ways"),
        (grid.cells.iter().all_equal(), "all equal"),
        (4 * count(lowest) >= 3 * grid.cells.len(), "mostly lowest"),
        (count(highest) > 0, "has the highest"),
    ];
    holds.into_iter().filter(|(holds, _)| *holds).map(|(_, name)| feature(name)).collect()
}

fn of_list(part: &Part, list: &List, scope: &mut Scope) -> Vec<Feature> {
    let items =
        (0..list.count().min(MOST_COMPARED)).map(|it| list.item(it).collect_vec()).collect_vec();
    let of_field = |field| list.numbers().skip(field).step_by(part.numbers.len());
    let is_constant =
        (0..part.numbers.len()).map(|field| of_field(field).all_equal()).collect_vec();
    let mut all = Vec::new();
    for item in &items {
        for (field, (number, &value)) in part.numbers.iter().zip(item).enumerate() {
            let (highest, is_code) = (*number.limits.range(scope).end(), number.codes().is_some());
            scope.set(number.name, value);
            if is_code && is_constant[field] {
                all.push(feature((number.name, "only", value)));
            } else if !is_code && value == highest {
                all.push(feature((number.name, "highest")));
            }
        }
    }
    for [one, other] in items.iter().array_combinations() {
        // Two operations are the same, or share all but one field, such as a centre.
        if let Ok(field) =
            one.iter().zip(other).positions(|(one, other)| one != other).at_most_one()
        {
            all.push(feature(("alike", field)));
        }
    }
    all.into_iter().sorted().dedup().collect()
}
