//! The steps of a run as numbered scenes, made of shapes that any view can draw.
//!
//! Nothing is worked out until it is asked for. A scene is made only for the step wanted, and a
//! cell only for the place wanted, so a corner of step 10^9 costs no more than a corner of step 1.

mod difference;
mod replay;
#[cfg(test)]
mod tests;

pub use difference::{first_difference, grid_difference};
use dolligi_core::{Direction, Ring};
pub use replay::Replay;
use serde::Serialize;

use super::answer::Answer;
use crate::locale::{Phrase, phrase};
use crate::text::Grid;

/// A row and a column, counted from 0.
pub type Position = (usize, usize);

/// One case, from its input at step 0 to its answer at the last step.
///
/// A mistaken run has as many steps as the right one, so that the two can be laid side by side.
pub trait Steps {
    fn last(&self) -> u64;

    /// Steps up to [`Self::last`] may be asked for in any order.
    fn scene(&mut self, step: u64) -> Scene<'_>;

    /// If every step before the last only repeats the move of step 1, their caption, with
    /// [`ANY_STEP`] for the number. A page can then hold them all at the cost of one.
    fn repeated(&self) -> Option<Phrase> {
        None
    }

    /// What the run prints, where its last scene may not show all of that.
    fn printed(&mut self) -> Option<Answer> {
        None
    }
}

/// Steps whose scenes borrow only from the case, so that a closure can draw them.
pub struct Walkthrough<'a> {
    pub last: u64,
    pub repeated: Option<Phrase>,
    pub draw: Box<dyn FnMut(u64) -> Scene<'a> + 'a>,
}

impl Steps for Walkthrough<'_> {
    fn last(&self) -> u64 {
        self.last
    }

    fn scene(&mut self, step: u64) -> Scene<'_> {
        (self.draw)(step)
    }

    fn repeated(&self) -> Option<Phrase> {
        self.repeated.clone()
    }
}

/// Stands for the step's number in [`Steps::repeated`].
pub const ANY_STEP: &str = "{step}";

pub struct Scene<'a> {
    /// A few words that place the step in the run, such as "Turn 2 of 5: compare".
    pub title: Option<Phrase>,
    /// One sentence on what happened in this step.
    pub caption: Phrase,
    pub layout: Layout,
    /// The size may change from one step to the next.
    pub rows: usize,
    pub columns: usize,
    pub cell: Box<dyn Fn(Position) -> Cell + 'a>,
    /// A short note beside a row, the same in every language: its sum, or how far it turned.
    pub margin: Box<dyn Fn(usize) -> Option<String> + 'a>,
    /// The legend of [`Cell::region`]. Regions past its end are coloured but not named.
    pub regions: Vec<Region>,
    /// The clockwise angle, in degrees, through which values swung to get here: 90 for a quarter
    /// turn. At 0 they slid straight.
    pub sweep: f64,
    /// The step that [`Cell::origin`] refers to. It changes when a new grid is laid out.
    pub since: u64,
    pub figure: Option<Figure>,
    /// Named values that are drawn apart from the board, such as the faces of a die.
    pub inset: Vec<Face>,
    /// A mistaken run has crashed, and shows what it held at that moment.
    pub crashed: bool,
}

impl<'a> Scene<'a> {
    /// A bare grid, to which the other fields can be added with `..Scene::grid(...)`.
    pub fn grid(
        (rows, columns): (usize, usize),
        caption: Phrase,
        cell: impl Fn(Position) -> Cell + 'a,
    ) -> Self {
        Self {
            title: None,
            caption,
            layout: Layout::Grid,
            rows,
            columns,
            cell: Box::new(cell),
            margin: Box::new(|_| None),
            regions: Vec::new(),
            sweep: 0.0,
            since: 0,
            figure: None,
            inset: Vec::new(),
            crashed: false,
        }
    }

    /// The place that a link from `place` leads to, rightward or down.
    pub fn next(&self, (row, column): Position, down: bool) -> Position {
        if down && self.layout == Layout::Gears {
            return ((row + 1) % self.rows, (column + self.columns / 2) % self.columns);
        }
        if down { ((row + 1) % self.rows, column) } else { (row, (column + 1) % self.columns) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Grid,
    /// Each row is a circle, the first innermost, and its last column touches its first.
    Discs,
    /// Each row is a gear of eight teeth, clockwise from its top, and the first is leftmost. A link
    /// down leads to the facing tooth of the next gear.
    Gears,
}

impl Layout {
    /// What a sentence calls a place.
    pub fn name_of(self, (row, column): Position) -> Phrase {
        let (row, column) = (row + 1, column + 1);
        match self {
            Self::Grid => phrase!("row {row}, column {column}", "{row}행 {column}열"),
            Self::Discs => phrase!("disc {row}, column {column}", "{row}번 원판 {column}열"),
            Self::Gears => {
                phrase!("gear {row}, tooth {column}", "{row}번 톱니바퀴의 {column}번째 톱니")
            }
        }
    }
}

/// One value of [`Scene::inset`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Face {
    pub label: Phrase,
    pub value: i32,
    /// Its row and column in the inset.
    pub place: Position,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// `None` is a gap.
    pub value: Option<i32>,
    /// Where this value was at step [`Scene::since`]. Views move and follow values by it.
    pub origin: Option<Position>,
    /// Cells of one region share a colour: a ring, a quadrant, a tile, a spoke.
    pub region: Option<usize>,
    pub mark: Option<Mark>,
    /// It is joined to the next cell in its row, which for the last column is the first.
    pub linked_right: bool,
    /// It is joined to the next cell in its column, which for the last row is the first.
    pub linked_down: bool,
}

impl Cell {
    pub fn holding(value: i32, origin: Position) -> Self {
        Self { value: Some(value), origin: Some(origin), ..Self::default() }
    }

    /// The cell of `input` that a number from 1, 2, 3... stands for, or the 0 that a model left.
    pub fn numbered(input: &Grid, number: i32) -> Self {
        match usize::try_from(number - 1) {
            Ok(index) => {
                Self::holding(input.cells[index], (index / input.columns, index % input.columns))
            }
            Err(_) => Self { value: Some(number), ..Self::default() },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// The caption speaks of this value.
    Picked,
    Erased,
    Up,
    Down,
    Stays,
    /// A robot stands on this cell.
    Robot,
    /// The die stands on this cell.
    Die,
}

impl Mark {
    /// The mark of a value that has changed.
    pub fn of_change(before: i32, after: i32) -> Option<Self> {
        (before != after).then_some(if after > before { Self::Up } else { Self::Down })
    }
}

pub struct Region {
    pub name: Phrase,
    pub note: Option<Phrase>,
    pub track: Option<Track>,
}

impl Region {
    pub fn named(name: Phrase) -> Self {
        Self { name, note: None, track: None }
    }
}

/// The outline of a rectangle that values go round. Views give it arrows, and unroll it as a strip.
#[derive(Clone, Copy)]
pub struct Track {
    pub ring: Ring,
    /// Where the top left corner of the ring's own shape lies in the scene.
    pub offset: Position,
    pub direction: Direction,
    /// How many cells its values have moved, below its length.
    pub shift: usize,
}

impl Track {
    /// The place `index` cells clockwise from its top left corner.
    pub fn place(self, index: usize) -> Position {
        let (row, column) = self.ring.cell(index);
        (self.offset.0 + row, self.offset.1 + column)
    }

    /// The index of the value that set out from the top left corner.
    pub fn lead(self) -> usize {
        match self.direction {
            Direction::Clockwise => self.shift,
            Direction::Counterclockwise => (self.ring.length() - self.shift) % self.ring.length(),
        }
    }
}

/// A number that sums a scene up, such as a score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Figure {
    pub label: Phrase,
    pub value: i64,
}

pub fn input_caption() -> Phrase {
    phrase!("The input.", "입력 배열입니다.")
}

/// Clockwise, or else counterclockwise.
pub fn direction(is_clockwise: bool) -> Direction {
    if is_clockwise { Direction::Clockwise } else { Direction::Counterclockwise }
}

/// A direction for a caption. In Korean it is a noun, which takes 으로.
pub fn way(direction: Direction) -> Phrase {
    match direction {
        Direction::Clockwise => phrase!("clockwise", "시계 방향"),
        Direction::Counterclockwise => phrase!("counterclockwise", "반시계 방향"),
    }
}
