//! Ways to move values that several families share: mirrors, quarter turns and borders.

use dolligi_core::{Direction, Transform};

use super::Answer;
use super::format::Input;
use super::scene::Position;
use crate::text::{Grid, reserve};

/// The four moves of a whole grid, in the order in which the series numbers them from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    MirrorTopBottom,
    MirrorLeftRight,
    Clockwise,
    Counterclockwise,
}

impl Move {
    pub const ALL: [Self; 4] =
        [Self::MirrorTopBottom, Self::MirrorLeftRight, Self::Clockwise, Self::Counterclockwise];

    pub const fn transform(self) -> Transform {
        match self {
            Self::MirrorTopBottom => Transform::MIRROR_TOP_BOTTOM,
            Self::MirrorLeftRight => Transform::MIRROR_LEFT_RIGHT,
            Self::Clockwise => Transform::quarter_turn(Direction::Clockwise),
            Self::Counterclockwise => Transform::quarter_turn(Direction::Counterclockwise),
        }
    }

    /// Where it sends a position of a grid of this shape. Models use this and not the transform.
    pub fn destination(self, (rows, columns): (usize, usize), (row, column): Position) -> Position {
        match self {
            Self::MirrorTopBottom => (rows - 1 - row, column),
            Self::MirrorLeftRight => (row, columns - 1 - column),
            Self::Clockwise => (column, rows - 1 - row),
            Self::Counterclockwise => (columns - 1 - column, row),
        }
    }

    pub fn is_turn(self) -> bool {
        matches!(self, Self::Clockwise | Self::Counterclockwise)
    }

    /// The other mirror, or the other turn.
    pub fn counterpart(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub fn inverse(self) -> Self {
        if self.is_turn() { self.counterpart() } else { self }
    }

    /// For [`Scene::sweep`](super::scene::Scene::sweep).
    pub fn sweep(self) -> f64 {
        match self {
            Self::Clockwise => 90.0,
            Self::Counterclockwise => -90.0,
            _ => 0.0,
        }
    }
}

/// The border of the rectangle between two corners, clockwise from the first. Models use this, and
/// not the library's rings.
pub fn border(
    (top, left): Position,
    (bottom, right): Position,
) -> impl DoubleEndedIterator<Item = Position> {
    let along = (left..right).map(move |column| (top, column));
    let down = (top..bottom).map(move |row| (row, right));
    let back = (left + 1..=right).rev().map(move |column| (bottom, column));
    let up = (top + 1..=bottom).rev().map(move |row| (row, left));
    along.chain(down).chain(back).chain(up)
}

/// Moves each value on the border between two corners to the next cell.
pub fn turn_border(grid: &mut Grid, first: Position, last: Position, is_clockwise: bool) {
    let (mut carried, cells) = (grid[first], border(first, last));
    let leave = |cell| std::mem::swap(&mut grid[cell], &mut carried);
    match is_clockwise {
        true => cells.skip(1).chain([first]).for_each(leave),
        false => cells.rev().for_each(leave),
    }
}

/// The answer to a case whose operations are each a transform. Every value moves once.
pub fn solve_by_folding<const WIDTH: usize>(
    case: Input,
    transform: impl Fn([i64; WIDTH], &Grid) -> Transform,
) -> Answer {
    let grid = case.grid();
    let each = case.list().items().map(|operation| transform(operation, grid));
    let folded = each.fold(Transform::IDENTITY, Transform::then);
    if folded == Transform::IDENTITY {
        return Answer::grid(case.into_grid());
    }
    let mut cells = Vec::new();
    reserve(&mut cells, grid.cells.len());
    cells.resize(grid.cells.len(), 0);
    folded.apply(grid.shape(), &grid.cells, &mut cells).expect("reading checked the tiles");
    let shape = folded.shape_after(grid.shape());
    Answer::grid(Grid { rows: shape.rows(), columns: shape.columns(), cells })
}
