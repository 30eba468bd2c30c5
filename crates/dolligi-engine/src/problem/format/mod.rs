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
//! assert!(format.validator().contains("INT(1, 8, k) SPACE INT(0, n - 1, l) NEWLINE"));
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

pub use condition::{Condition, Kind};
pub(super) use cuts::spans;
pub use formula::Formula;
pub use graph::GraphRule;
pub use input::{Input, List};
pub use landmark::{Landmark, landmark};
pub use lexicon::Lexicon;
pub use number::{Bounds, Number, number};
pub use reach::{Reach, Shortfall};
pub use spelling::Spelling;
pub(super) use validator::quoted;

use self::formula::Scope;
use crate::locale::{Phrase, phrase};

/// The name of a grid's one field. No named number can have it.
pub(super) const CELL: &str = "_cell";

pub struct Format {
    /// A first line, if there is one that says how many times the parts are repeated.
    repeat: Option<Part>,
    parts: Vec<Part>,
}

/// So many rows and columns of items. A line of named numbers is one item, and a list is one row.
pub struct Part {
    pub(super) form: Form,
    pub(super) rows: Formula,
    pub(super) columns: Formula,
    /// The fields of one item.
    pub(super) numbers: Vec<Number>,
    pub(super) conditions: Vec<Condition>,
    /// What messages call one item of a list, or one repeated block.
    pub(super) noun: Phrase,
    /// The cells that the reader takes. `None` is any 32-bit value, or the limits in a digit string.
    accepted: Option<RangeInclusive<i32>>,
    landmark: Option<Landmark>,
}

/// How a part is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Named numbers, to which later formulas may refer.
    Line,
    /// A line for each row, with spaces between its cells.
    Grid,
    /// A grid whose cells are single characters, with no spaces.
    Characters,
    /// A list of single values, all on one line.
    Row,
    /// A list with a line for each item.
    Lines,
}

impl Format {
    /// For a format written in this crate, where an error is a bug.
    pub fn new(parts: impl Into<Vec<Part>>) -> Self {
        Self::checked(None, parts.into()).unwrap_or_else(|(_, error)| panic!("{error}"))
    }

    /// As [`Self::new`], for a line with `count` and then that many blocks of `parts`.
    pub fn repeated(count: Number, noun: Phrase, parts: impl Into<Vec<Part>>) -> Self {
        Self::checked(Some(line([count]).called(noun)), parts.into())
            .unwrap_or_else(|(_, error)| panic!("{error}"))
    }

    /// The number that counts the blocks, if they are repeated.
    fn block_count(&self) -> Option<&Number> {
        self.repeat.as_ref().map(|line| &line.numbers[0])
    }

    /// The named numbers of one block, in the order of [`Input::numbers`].
    fn named_numbers(&self) -> impl Iterator<Item = &Number> {
        self.parts.iter().filter(|part| part.form == Form::Line).flat_map(|line| &line.numbers)
    }

    fn grids(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.is_grid())
    }

    fn lists(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| matches!(part.form, Form::Row | Form::Lines))
    }
}

impl Part {
    pub(super) fn new(form: Form, rows: Formula, columns: Formula, numbers: Vec<Number>) -> Self {
        let (conditions, noun) = (Vec::new(), phrase!("operation", "연산"));
        Self { form, rows, columns, numbers, conditions, noun, accepted: None, landmark: None }
    }

    /// Makes the reader refuse a grid with a value outside `values`.
    pub fn accepting(self, values: RangeInclusive<i32>) -> Self {
        Self { accepted: Some(values), ..self }
    }

    pub fn with_landmark(self, landmark: Landmark) -> Self {
        Self { landmark: Some(landmark), ..self }
    }

    /// Gives messages another word than "operation" for one item.
    pub fn called(self, noun: Phrase) -> Self {
        Self { noun, ..self }
    }

    pub(super) fn is_grid(&self) -> bool {
        matches!(self.form, Form::Grid | Form::Characters)
    }

    /// Whether some field is not written as a whole number.
    fn has_words(&self) -> bool {
        self.numbers.iter().any(|number| !number.spelling.is_digits())
    }

    fn shape(&self, scope: &Scope) -> (usize, usize) {
        let size = |side: &Formula| side.value(scope).max(0).try_into().unwrap_or(usize::MAX);
        (size(&self.rows), size(&self.columns))
    }

    /// How many items a list has.
    fn count(&self, scope: &Scope) -> usize {
        self.shape(scope).1
    }

    /// The judge's limits on a grid, as far as a cell can hold them.
    fn cell_range(&self, scope: &Scope) -> RangeInclusive<i32> {
        let (lowest, highest) = self.numbers[0].limits.range(scope).into_inner();
        narrowed(lowest)..=narrowed(highest)
    }
}

/// The nearest value that a cell can hold.
fn narrowed(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// One line of named numbers.
pub fn line(numbers: impl Into<Vec<Number>>) -> Part {
    Part::new(Form::Line, 1.into(), 1.into(), numbers.into())
}

/// A line for each row, with spaces between its values.
pub fn grid(
    rows: impl Into<Formula>,
    columns: impl Into<Formula>,
    values: RangeInclusive<i32>,
) -> Part {
    let cell = number(CELL, i64::from(*values.start()), i64::from(*values.end()));
    Part::new(Form::Grid, rows.into(), columns.into(), vec![cell])
}

/// A line for each row, such as `00101111`.
pub fn digit_strings(
    rows: impl Into<Formula>,
    columns: impl Into<Formula>,
    values: RangeInclusive<i32>,
) -> Part {
    Part { form: Form::Characters, ..grid(rows, columns, values) }
}

/// `count` operations, each a line of these numbers.
pub fn lines(count: impl Into<Formula>, numbers: impl Into<Vec<Number>>) -> Part {
    Part::new(Form::Lines, 1.into(), count.into(), numbers.into())
}

/// `count` operations on one line, each a single number.
pub fn row(count: impl Into<Formula>, number: Number) -> Part {
    Part::new(Form::Row, 1.into(), count.into(), vec![number])
}
