//! The numbers of one input, apart from how they are written.

use itertools::{Either, Itertools};

use super::{Bounds, Form, Format, Formula, Part};
use crate::text::Grid;

/// Each kind of part, in the order of the text. Repeated blocks simply follow one another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// The named numbers.
    pub numbers: Vec<i64>,
    pub grids: Vec<Grid>,
    pub lists: Vec<List>,
}

impl Input {
    /// The first grid.
    pub fn grid(&self) -> &Grid {
        &self.grids[0]
    }

    /// The first grid, without copying it.
    pub fn into_grid(mut self) -> Grid {
        self.grids.swap_remove(0)
    }

    /// The first list.
    pub fn list(&self) -> &List {
        &self.lists[0]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum List {
    /// Single numbers, as the vector reader gives them.
    Row(Vec<i32>),
    /// Items of `width` numbers, one after another.
    Lines { width: usize, numbers: Vec<i64> },
}

impl List {
    pub fn of_lines<const WIDTH: usize>(lines: impl IntoIterator<Item = [i64; WIDTH]>) -> Self {
        Self::Lines { width: WIDTH, numbers: lines.into_iter().flatten().collect() }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Row(values) => values.len(),
            Self::Lines { width, numbers } => numbers.len() / width,
        }
    }

    /// Every item, for a caller that knows their width.
    pub fn items<const WIDTH: usize>(&self) -> impl ExactSizeIterator<Item = [i64; WIDTH]> {
        match self {
            Self::Row(values) => Either::Left(values.iter().map(|&value| [value.into(); WIDTH])),
            Self::Lines { numbers, .. } => Either::Right(numbers.as_chunks().0.iter().copied()),
        }
    }

    /// The numbers of the item at `index`.
    pub fn item(&self, index: usize) -> impl Iterator<Item = i64> {
        match self {
            Self::Row(values) => Either::Left(std::iter::once(values[index].into())),
            Self::Lines { width, numbers } => {
                Either::Right(numbers[index * width..][..*width].iter().copied())
            }
        }
    }

    /// The item at `index`, as it is written.
    pub fn text(&self, index: usize) -> String {
        self.item(index).join(" ")
    }

    /// The list of the items at these indices.
    pub fn select(&self, indices: impl IntoIterator<Item = usize>) -> Self {
        self.with_numbers(indices.into_iter().flat_map(|index| self.item(index)))
    }

    /// A list of the same kind, with `numbers` for those of its items.
    pub fn with_numbers(&self, numbers: impl IntoIterator<Item = i64>) -> Self {
        let numbers = numbers.into_iter();
        match *self {
            Self::Row(_) => Self::Row(numbers.map(|number| number as i32).collect()),
            Self::Lines { width, .. } => Self::Lines { width, numbers: numbers.collect() },
        }
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = i64> {
        (0..self.count()).flat_map(|index| self.item(index))
    }
}

impl Part {
    /// Whether it is one line of numbers that fit in 32 bits.
    pub(super) fn is_row(&self) -> bool {
        let Bounds { lowest, highest } = &self.numbers[0].limits;
        let fits = |end: &Formula| end.constant().is_none_or(|end| i32::try_from(end).is_ok());
        self.form == Form::Row && !self.has_words() && fits(lowest) && fits(highest)
    }

    /// The list whose items have these `numbers`.
    pub(super) fn list(&self, numbers: Vec<i64>) -> List {
        match self.is_row() {
            true => List::Row(Vec::new()).with_numbers(numbers),
            false => List::Lines { width: self.numbers.len(), numbers },
        }
    }
}

/// What an input holds for one part.
#[derive(Clone, Copy)]
pub(super) enum Held<'a> {
    Line(&'a [i64]),
    Grid(&'a Grid),
    List(&'a List),
}

impl Held<'_> {
    /// The values of its items, one after another.
    pub fn values(self) -> Vec<i64> {
        match self {
            Self::Line(values) => values.to_vec(),
            Self::Grid(grid) => grid.cells.iter().map(|&cell| cell.into()).collect(),
            Self::List(list) => list.numbers().collect(),
        }
    }
}

impl Format {
    /// Every part of `input` in the order of the text, after the number of its block. Blocks count
    /// from 1, and a line that counts them has 0.
    pub(super) fn walk<'a>(
        &'a self,
        input: &'a Input,
    ) -> impl Iterator<Item = (i64, &'a Part, Held<'a>)> {
        let (mut numbers, mut grids, mut lists) =
            (&input.numbers[..], input.grids.iter(), input.lists.iter());
        let count = if self.repeat.is_some() { numbers[0] } else { 1 };
        let blocks = (1..=count).cartesian_product(&self.parts);
        self.repeat.iter().map(|line| (0, line)).chain(blocks).map(move |(block, part)| {
            let held = match part.form {
                Form::Line => numbers.split_off(..part.numbers.len()).map(Held::Line),
                Form::Grid | Form::Characters => grids.next().map(Held::Grid),
                Form::Row | Form::Lines => lists.next().map(Held::List),
            };
            (block, part, held.expect("the input has every part"))
        })
    }

    /// Each block of a repeated format, as an input of its own. Other formats have none.
    pub fn blocks(&self, input: &Input) -> Vec<Input> {
        let blocks = self.repeat.iter().flat_map(|_| self.split(input));
        blocks.map(|block| joined([block])).collect()
    }

    /// The blocks of an input, without their count.
    pub(super) fn split(&self, input: &Input) -> Vec<Input> {
        let mut blocks: Vec<Input> = Vec::new();
        for (number, _, held) in self.walk(input) {
            blocks.resize_with(number as usize, Input::default);
            let Some(block) = blocks.last_mut() else { continue };
            match held {
                Held::Line(values) => block.numbers.extend(values),
                Held::Grid(grid) => block.grids.push(grid.clone()),
                Held::List(list) => block.lists.push(list.clone()),
            }
        }
        blocks
    }
}

/// The input of a repeated format that holds these blocks.
pub(super) fn joined(blocks: impl IntoIterator<Item = Input>) -> Input {
    let mut input = Input { numbers: vec![0], ..Input::default() };
    for block in blocks {
        input.numbers[0] += 1;
        input.numbers.extend(block.numbers);
        input.grids.extend(block.grids);
        input.lists.extend(block.lists);
    }
    input
}
