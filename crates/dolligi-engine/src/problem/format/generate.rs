//! Random cases inside the limits.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::formula::{Operator, Scope};
use super::input::joined;
use super::read::size;
use super::{Format, Formula, Input, List, ListPart, Number, Part};
use crate::error::Result;
use crate::locale::phrase;
use crate::problem::scene::Position;
use crate::problem::{Random, Size};
use crate::text::Grid;

/// How the named numbers are chosen.
#[derive(Clone, Copy)]
pub enum Scale<'a> {
    /// Near their lowest, with few different values in grids.
    Tiny,
    /// At or beside either end of their ranges.
    Boundary,
    Uniform,
    Largest,
    /// These have the given values, and any others are uniform.
    Given(&'a [(&'a str, i64)]),
}

impl Scale<'_> {
    fn choose(self, number: &Number, scope: &mut Scope, random: &mut Random) -> i64 {
        let range = number.limits.range(scope);
        let (lowest, highest) = (*range.start(), *range.end());
        let wanted = match self {
            Self::Tiny => random.between(lowest..=highest.min(lowest.saturating_add(3))),
            Self::Boundary => random.near_an_end(range),
            Self::Uniform => random.between(range),
            Self::Largest => highest,
            Self::Given(values) => match values.iter().find(|(name, _)| *name == number.name) {
                Some(&(_, value)) => value,
                None => random.between(range),
            },
        };
        number.nearest(wanted, scope)
    }

    fn values(self, limits: &RangeInclusive<i32>) -> RangeInclusive<i32> {
        let (lowest, highest) = (*limits.start(), *limits.end());
        match self {
            Self::Tiny => lowest..=highest.min(lowest.saturating_add(8)),
            _ => lowest..=highest,
        }
    }
}

impl Format {
    pub fn generate(&self, scale: Scale<'_>, random: &mut Random) -> Input {
        let Some(repeat) = &self.repeat else { return self.generate_block(scale, random) };
        let count = scale.choose(&repeat.count, &mut Scope::default(), random);
        joined((0..count).map(|_| self.generate_block(scale, random)))
    }

    /// The case of `grid` and `count` random operations, as [`Self::case`] makes it.
    pub fn generate_operations(&self, grid: Grid, count: i64, random: &mut Random) -> Input {
        let part = self.lists().next().expect("the format has a list");
        let mut case = self.case(grid, part.empty());
        let count = random.steps(count) as usize;
        case.lists[0] = generate_list(part, count, &mut self.scope(&case), random);
        self.resized(case)
    }

    /// `case`, of one block, with `value` for each cell of its grids but those of a landmark.
    pub fn refilled(&self, case: &Input, mut value: impl FnMut(Position) -> i32) -> Input {
        let refill = |bare: &Input| {
            let mut case = bare.clone();
            for grid in &mut case.grids {
                *grid = Grid::from_fn(grid.rows, grid.columns, |row, column| value((row, column)));
            }
            vec![case]
        };
        self.keeping_landmarks(case, refill).swap_remove(0)
    }

    fn generate_block(&self, scale: Scale<'_>, random: &mut Random) -> Input {
        let requested = self.requested_numbers(random.size());
        let mut block = Input::default();
        let mut scope = Scope::default();
        for part in &self.parts {
            match part {
                Part::Line(numbers) => {
                    for number in numbers {
                        let chosen = scale.choose(number, &mut scope, random);
                        let request = requested.iter().find(|(name, _)| *name == number.name);
                        let value = request.map_or(chosen, |&(_, value)| value);
                        scope.set(number.name, value);
                        block.numbers.push(value);
                    }
                }
                Part::Grid(part) => {
                    let shape = (size(&part.rows, &scope), size(&part.columns, &scope));
                    let mut grid = random.grid(shape, scale.values(&part.values(&scope)));
                    if let Some(landmark) = &part.landmark {
                        let top = random.near_an_end(landmark.rows.range(&scope));
                        landmark.place(&mut grid, top, &scope);
                    }
                    block.grids.push(grid);
                }
                Part::List(list) => {
                    let count = size(&list.count, &scope);
                    block.lists.push(generate_list(list, count, &mut scope, random));
                }
            }
        }
        block
    }

    pub(super) fn requested_numbers(&self, size: Size) -> Vec<(&'static str, i64)> {
        self.requested(size).into_iter().filter_map(|(formula, size)| formula.solve(size)).collect()
    }

    /// The formulas that the user gave values for: the first grid's sides and the first list's count.
    fn requested(&self, size: Size) -> Vec<(&Formula, usize)> {
        let mut requests = Vec::new();
        if let Some(grid) = self.grids().next() {
            requests.extend(size.rows.map(|rows| (&grid.rows, rows)));
            requests.extend(size.columns.map(|columns| (&grid.columns, columns)));
        }
        if let Some(list) = self.lists().next() {
            requests.extend(size.steps.map(|steps| (&list.count, steps as usize)));
        }
        requests
    }

    /// Refuses a size that no case with a meaning has.
    pub fn check_size(&self, size: Size) -> Result<()> {
        let accepted = |name: &str| {
            let bounds = &self.named_numbers().find(|number| number.name == name)?.accepted;
            match (&bounds.lowest, &bounds.highest) {
                (Formula::Constant(lowest), Formula::Constant(highest)) => Some(*lowest..=*highest),
                _ => None,
            }
        };
        if let Some(ListPart { count: Formula::Name(name), .. }) = self.lists().next()
            && let Some(range) = accepted(name)
        {
            size.check_steps(range)?;
        }
        if let Some(grid) = self.grids().next()
            && grid.rows == grid.columns
        {
            if matches!(&grid.rows, Formula::Binary(base, Operator::Power, _) if **base == 2.into())
            {
                size.check_sides(
                    usize::is_power_of_two,
                    phrase!("a power of two", "2의 거듭제곱"),
                )?;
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

    /// `case` with each operation that is worth trying alone. Where a line starts with a code, these
    /// are all the codes with the rest of its first lines. Otherwise they are its first operations.
    pub fn single_operations(&self, case: &Input) -> Vec<Input> {
        const MOST_CODES: u64 = 8;
        const MOST_ENDINGS: usize = 2;
        let Some(part) = self.lists().next() else { return Vec::new() };
        let (list, mut scope) = (case.list(), self.scope(case));
        let own = (0..list.count()).map(|index| list.item(index).collect_vec());
        let codes = part.numbers[0].limits.range(&scope);
        let items = if codes.end().abs_diff(*codes.start()) < MOST_CODES {
            let endings = own.map(|item| item[1..].to_vec()).unique().take(MOST_ENDINGS);
            let with_code = |(ending, code)| [vec![code], ending].concat();
            endings.cartesian_product(codes).map(with_code).collect_vec()
        } else {
            own.unique().take(MOST_CODES as usize).collect()
        };
        let is_allowed = |item: &Vec<i64>| {
            part.numbers.iter().zip(item).all(|(number, &value)| number.allows(value, &mut scope))
        };
        let alone =
            |item| self.resized(Input { lists: vec![list.with_numbers(item)], ..case.clone() });
        items.into_iter().filter(is_allowed).map(alone).collect()
    }
}

fn generate_list(part: &ListPart, count: usize, scope: &mut Scope, random: &mut Random) -> List {
    let numbers = part.numbers.iter().cycle().take(count * part.numbers.len());
    part.empty().with_numbers(numbers.map(|number| Scale::Uniform.choose(number, scope, random)))
}
