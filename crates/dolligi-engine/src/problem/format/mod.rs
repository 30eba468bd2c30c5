//! A problem's input, declared once: its lines, their ranges, and the conditions between them.
//!
//! A [`Format`] is plain data, so it can be built at run time. Each file here derives one thing
//! from it: the reader, the printer, the limits, the validator, generated cases and smaller cases.
//!
//! ```
//! use dolligi_engine::problem::format::{Format, grid, line, lines, number};
//!
//! let format = Format::new([
//!     line([number("N", 1, 7), number("R", 1, 1000)]),
//!     grid("2 ^ N", "2 ^ N", -999..=999),
//!     lines("R", [number("k", 1, 8), number("l", 0, "N - 1")]),
//! ]);
//! assert!(format.validator().ends_with("INT(1, 8, k) SPACE INT(0, n - 1, l) NEWLINE\nEND"));
//! ```

mod check;
mod climate;
mod condition;
mod cuts;
mod features;
mod formula;
mod generate;
mod graph;
mod habit;
mod input;
mod items;
mod landmark;
mod lexicon;
mod limits;
mod number;
mod print;
mod reach;
mod read;
mod shrink;
mod sizes;
mod spelling;
#[cfg(test)]
pub(super) mod tests;
mod validator;
mod world;

use std::ops::RangeInclusive;

pub use check::Names;
pub use condition::{Condition, Kind};
pub use formula::Formula;
pub use generate::Scale;
pub use graph::GraphRule;
pub use input::{Contents, Input, List, View};
pub use landmark::{Landmark, landmark};
pub use lexicon::Lexicon;
pub use number::{Bounds, Number, number};
pub use reach::{Reach, Shortfall};
pub use spelling::Spelling;

use self::formula::Scope;
use crate::locale::{Phrase, phrase};

pub struct Format {
    /// If the input starts with a count, and the parts are repeated that many times.
    repeat: Option<Repeat>,
    parts: Vec<Part>,
}

/// The first line of an input that holds several blocks.
pub struct Repeat {
    pub count: Number,
    /// What messages call one block.
    pub noun: Phrase,
}

#[allow(clippy::large_enum_variant, reason = "a format has few parts, and is built once")]
pub enum Part {
    /// Named numbers, to which later formulas may refer.
    Line(Vec<Number>),
    Grid(GridPart),
    List(ListPart),
}

pub struct GridPart {
    pub rows: Formula,
    pub columns: Formula,
    /// The judge's limits.
    pub values: Bounds,
    /// What the reader takes. `None` is any 32-bit value, or `values` in a digit string.
    pub accepted: Option<RangeInclusive<i32>>,
    pub landmark: Option<Landmark>,
    /// Each value is one character, with no space before the next.
    pub is_joined: bool,
    pub spelling: Spelling,
    pub conditions: Vec<Condition>,
}

impl GridPart {
    /// The judge's limits, as far as a cell can hold them.
    fn values(&self, scope: &Scope) -> RangeInclusive<i32> {
        let (lowest, highest) = self.values.range(scope).into_inner();
        let narrowed = |end: i64| end.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        narrowed(lowest)..=narrowed(highest)
    }
}

pub struct ListPart {
    pub count: Formula,
    /// The numbers of one item.
    pub numbers: Vec<Number>,
    /// All items share one line, and each is a single number. Otherwise each has its own line.
    pub is_one_line: bool,
    /// What messages call one item.
    pub noun: Phrase,
    pub conditions: Vec<Condition>,
}

impl Format {
    /// For a format written in this crate, where an error is a bug.
    pub fn new(parts: impl Into<Vec<Part>>) -> Self {
        Self::checked(None, parts.into()).unwrap_or_else(|error| panic!("{error}"))
    }

    /// As [`Self::new`], for a line with `count` and then that many blocks of `parts`.
    pub fn repeated(count: Number, noun: Phrase, parts: impl Into<Vec<Part>>) -> Self {
        Self::checked(Some(Repeat { count, noun }), parts.into())
            .unwrap_or_else(|error| panic!("{error}"))
    }

    /// The named numbers of one block, in the order of [`Input::numbers`].
    fn named_numbers(&self) -> impl Iterator<Item = &Number> {
        self.parts.iter().flat_map(|part| match part {
            Part::Line(numbers) => &numbers[..],
            _ => &[],
        })
    }

    fn grids(&self) -> impl Iterator<Item = &GridPart> {
        self.parts.iter().filter_map(|part| match part {
            Part::Grid(grid) => Some(grid),
            _ => None,
        })
    }

    fn lists(&self) -> impl Iterator<Item = &ListPart> {
        self.parts.iter().filter_map(|part| match part {
            Part::List(list) => Some(list),
            _ => None,
        })
    }
}

impl Part {
    /// Makes the reader refuse a grid with a value outside `values`.
    pub fn accepting(self, values: RangeInclusive<i32>) -> Self {
        self.changing_grid(|grid| grid.accepted = Some(values))
    }

    pub fn with_landmark(self, landmark: Landmark) -> Self {
        self.changing_grid(|grid| grid.landmark = Some(landmark))
    }

    fn changing_grid(mut self, change: impl FnOnce(&mut GridPart)) -> Self {
        let Self::Grid(grid) = &mut self else { panic!("only a grid has this setting") };
        change(grid);
        self
    }
}

/// One line of named numbers.
pub fn line(numbers: impl Into<Vec<Number>>) -> Part {
    Part::Line(numbers.into())
}

/// A line for each row, with spaces between its values.
pub fn grid(
    rows: impl Into<Formula>,
    columns: impl Into<Formula>,
    values: RangeInclusive<i32>,
) -> Part {
    let (lowest, highest) = (i64::from(*values.start()), i64::from(*values.end()));
    Part::Grid(GridPart {
        rows: rows.into(),
        columns: columns.into(),
        values: Bounds { lowest: lowest.into(), highest: highest.into() },
        accepted: None,
        landmark: None,
        is_joined: false,
        spelling: Spelling::Digits,
        conditions: Vec::new(),
    })
}

/// A line for each row, such as `00101111`.
pub fn digit_strings(
    rows: impl Into<Formula>,
    columns: impl Into<Formula>,
    values: RangeInclusive<i32>,
) -> Part {
    grid(rows, columns, values).changing_grid(|grid| grid.is_joined = true)
}

/// `count` operations, each a line of these numbers.
pub fn lines(count: impl Into<Formula>, numbers: impl Into<Vec<Number>>) -> Part {
    lines_called(phrase!("operation", "연산"), count, numbers)
}

/// As [`lines`], for a problem with its own word for an operation.
pub fn lines_called(
    noun: Phrase,
    count: impl Into<Formula>,
    numbers: impl Into<Vec<Number>>,
) -> Part {
    let (count, numbers) = (count.into(), numbers.into());
    Part::List(ListPart { count, numbers, is_one_line: false, noun, conditions: Vec::new() })
}

/// `count` operations on one line, each a single number.
pub fn row(count: impl Into<Formula>, number: Number) -> Part {
    let noun = phrase!("operation", "연산");
    let (count, numbers) = (count.into(), vec![number]);
    Part::List(ListPart { count, numbers, is_one_line: true, noun, conditions: Vec::new() })
}
