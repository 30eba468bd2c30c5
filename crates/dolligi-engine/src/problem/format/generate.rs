//! Cases with uniform values, from which the built-in families make their own styles.

use itertools::Itertools;

use super::formula::Scope;
use super::input::joined;
use super::{Form, Format, Input, List, Number, Part, Reach};
use crate::problem::Random;
use crate::problem::scene::Position;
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
        let reach = match self {
            Self::Tiny => Reach::Within(3),
            Self::Boundary => Reach::Ends,
            Self::Largest => Reach::Highest,
            Self::Given(values) if let Some(it) = values.iter().find(|it| it.0 == number.name) => {
                return number.nearest(it.1, scope);
            }
            Self::Uniform | Self::Given(_) => Reach::Anywhere,
        };
        number.nearest(reach.size(number.limits.range(scope), random), scope)
    }
}

impl Format {
    pub fn generate(&self, scale: Scale<'_>, random: &mut Random) -> Input {
        let Some(count) = self.block_count() else { return self.generate_block(scale, random) };
        let count = scale.choose(count, &mut Scope::default(), random);
        joined((0..count).map(|_| self.generate_block(scale, random)))
    }

    /// The case of `grid` and `count` random operations, as [`Self::case`] makes it.
    pub fn generate_operations(&self, grid: Grid, count: i64, random: &mut Random) -> Input {
        let part = self.lists().next().expect("the format has a list");
        let mut case = self.case(grid, part.list(Vec::new()));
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
        let (mut block, mut scope) = (Input::default(), Scope::default());
        for part in &self.parts {
            match part.form {
                Form::Line => {
                    for number in &part.numbers {
                        let own = scale.choose(number, &mut scope, random);
                        let value = self.requested_value(number, random.size()).unwrap_or(own);
                        scope.set(number.name, value);
                        block.numbers.push(value);
                    }
                }
                Form::Grid | Form::Characters => {
                    let (lowest, highest) = part.cell_range(&scope).into_inner();
                    let top =
                        if let Scale::Tiny = scale { lowest.saturating_add(8) } else { highest };
                    let mut grid = random.grid(part.shape(&scope), lowest..=highest.min(top));
                    part.place_landmark(&mut grid, &scope, random);
                    block.grids.push(grid);
                }
                Form::Row | Form::Lines => {
                    block.lists.push(generate_list(part, part.count(&scope), &mut scope, random));
                }
            }
        }
        block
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

fn generate_list(part: &Part, count: usize, scope: &mut Scope, random: &mut Random) -> List {
    let numbers = part.numbers.iter().cycle().take(count * part.numbers.len());
    part.list(numbers.map(|number| Scale::Uniform.choose(number, scope, random)).collect())
}
