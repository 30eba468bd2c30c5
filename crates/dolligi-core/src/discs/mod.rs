//! Stacked discs of numbers that turn, match and erase.

mod board;
mod drift;
mod lane;
mod turn;

use board::Board;
use fearless_simd::{Level, dispatch};
pub use turn::{Mean, Outcome, Turn};

use crate::{Error, Shape};

/// Concentric discs, each with the same number of places, as in Baekjoon problem 17822.
///
/// Row `i` is the disc numbered `i + 1`, innermost first, with its places listed clockwise. A
/// place holds a value or a gap. Its neighbours are the places on either side, the last touching
/// the first, and the same place on the next disc in and out.
///
/// ```
/// use dolligi_core::{Direction, Discs, Outcome, Turn};
///
/// let mut discs = Discs::new(&[1, 2, 3, 2, 9, 7], 2, 3)?;
/// let turn = Turn { multiples_of: 2, direction: Direction::Clockwise, places: 1 };
/// assert_eq!(discs.turn(turn)?, Outcome::Erased { count: 2 });
/// assert_eq!(discs.sum(), 1 + 3 + 7 + 9);
/// # Ok::<(), dolligi_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Discs(Lanes);

/// The narrowest integers that hold the values, since a vector then holds the most of them.
/// The mean lies among the values, so they never leave the range that they start in.
#[derive(Clone, Debug)]
enum Lanes {
    Narrow(Board<i16>),
    Full(Board<i32>),
    Wide(Board<i64>),
}

macro_rules! with_board {
    ($lanes:expr, $board:ident => $work:expr) => {
        match $lanes {
            Lanes::Narrow($board) => $work,
            Lanes::Full($board) => $work,
            Lanes::Wide($board) => $work,
        }
    };
}

impl Discs {
    /// `discs` discs of `places` places, filled from `values` disc by disc. 0 is a value too.
    ///
    /// # Errors
    ///
    /// [`Error::WrongLength`] unless there is one value for each place, [`Error::TooLarge`] above
    /// `u32::MAX` of them, or [`Error::OutOfMemory`].
    ///
    /// ```
    /// assert_eq!(dolligi_core::Discs::new(&[0, -1, 5, 0], 2, 2)?.count(), 4);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn new(values: &[i32], discs: usize, places: usize) -> Result<Self, Error> {
        let shape = Shape::new(discs, places)?;
        u32::try_from(shape.cell_count()).map_err(|_| Error::TooLarge)?;
        if values.len() != shape.cell_count() {
            return Err(Error::WrongLength { needed: shape.cell_count(), found: values.len() });
        }
        // Each type's lowest number marks a gap, so it cannot be a value too.
        let reach = values.iter().map(|value| value.unsigned_abs()).max().unwrap_or(0);
        Ok(Self(match reach {
            ..=0x7fff => Lanes::Narrow(Board::new(values, shape)?),
            0x8000..=0x7fff_ffff => Lanes::Full(Board::new(values, shape)?),
            _ => Lanes::Wide(Board::new(values, shape)?),
        }))
    }

    /// A whole turn: [`Self::spin`], then [`Self::settle`].
    ///
    /// # Errors
    ///
    /// [`Error::MultipleOfZero`], in which case nothing changes.
    ///
    /// ```
    /// use dolligi_core::{Direction, Discs, Turn};
    ///
    /// let mut discs = Discs::new(&[1, 2, 3, 9], 2, 2)?;
    /// discs.turn(Turn { multiples_of: 2, direction: Direction::Clockwise, places: 1 })?;
    /// assert!(discs.cells().eq([2, 3, 8, 4].map(Some)));
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn turn(&mut self, turn: Turn) -> Result<Outcome, Error> {
        self.spin(turn)?;
        Ok(self.settle())
    }

    /// The first half of a turn: the discs move, gaps and all.
    ///
    /// # Errors
    ///
    /// [`Error::MultipleOfZero`], in which case nothing changes.
    ///
    /// # Complexity
    ///
    /// Proportional to the number of discs that move.
    ///
    /// ```
    /// use dolligi_core::{Direction, Discs, Turn};
    ///
    /// let mut discs = Discs::new(&[1, 2, 3], 1, 3)?;
    /// discs.spin(Turn { multiples_of: 1, direction: Direction::Clockwise, places: 1 })?;
    /// assert!(discs.cells().eq([3, 1, 2].map(Some)));
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn spin(&mut self, turn: Turn) -> Result<(), Error> {
        if turn.multiples_of == 0 {
            return Err(Error::MultipleOfZero);
        }
        with_board!(&mut self.0, board => board.spin(turn));
        Ok(())
    }

    /// The second half of a turn. All values with an equal neighbour are erased at once. If there
    /// are none, every value moves 1 toward the exact mean instead.
    ///
    /// # Complexity
    ///
    /// To erase, proportional to the places on the discs that moved or changed since the last
    /// time. To adjust, proportional to all places, or to the values near the mean while those are few.
    ///
    /// ```
    /// use dolligi_core::{Discs, Outcome};
    ///
    /// let mut discs = Discs::new(&[5, 1, 5], 1, 3)?;
    /// assert_eq!(discs.settle(), Outcome::Erased { count: 2 });
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn settle(&mut self) -> Outcome {
        self.settle_with(Level::new())
    }

    fn settle_with(&mut self, level: Level) -> Outcome {
        with_board!(&mut self.0, board => dispatch!(level, _ => board.settle()))
    }

    /// Discs as rows, and places as columns.
    ///
    /// ```
    /// assert_eq!(dolligi_core::Discs::new(&[0; 6], 2, 3)?.shape().columns(), 3);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn shape(&self) -> Shape {
        with_board!(&self.0, board => board.shape)
    }

    /// The value at `(row, place)`, or `None` for a gap.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if there is no such place.
    ///
    /// ```
    /// assert_eq!(dolligi_core::Discs::new(&[1, 2, 3, 4], 2, 2)?.get((1, 0))?, Some(3));
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn get(&self, cell: (usize, usize)) -> Result<Option<i32>, Error> {
        let (row, place) = self.shape().check(cell)?;
        Ok(self.value(row * self.shape().columns + place))
    }

    /// Every place, disc by disc, with `None` for a gap.
    ///
    /// ```
    /// let mut discs = dolligi_core::Discs::new(&[5, 0, 5], 1, 3)?;
    /// discs.settle();
    /// assert!(discs.cells().eq([None, Some(0), None]));
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<i32>> + Clone {
        (0..self.shape().cell_count()).map(|index| self.value(index))
    }

    /// How many values are left, in constant time.
    ///
    /// ```
    /// let mut discs = dolligi_core::Discs::new(&[5, 0, 5], 1, 3)?;
    /// discs.settle();
    /// assert_eq!(discs.count(), 1);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn count(&self) -> usize {
        with_board!(&self.0, board => board.count)
    }

    /// The sum of the values left, in constant time.
    ///
    /// ```
    /// assert_eq!(dolligi_core::Discs::new(&[i32::MAX, 1], 1, 2)?.sum(), 1 << 31);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn sum(&self) -> i64 {
        with_board!(&self.0, board => board.sum)
    }

    fn value(&self, index: usize) -> Option<i32> {
        with_board!(&self.0, board => board.value(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction;

    /// `tests/discs.rs` holds the best instructions to the plain model.
    #[test]
    fn every_instruction_set_agrees() {
        for (places, scale) in [(63, 1), (64, 1), (65, 100_000), (130, 100_000), (4097, 1)] {
            let values: Vec<i32> =
                (0..5 * places).map(|index: i32| (index * index % 1009 - 500) * scale).collect();
            let mut best = Discs::new(&values, 5, places as usize).unwrap();
            let mut others: Vec<_> =
                crate::vectors::levels().into_iter().map(|level| (level, best.clone())).collect();
            for places in 0..60 {
                let multiples_of = places as usize % 7 + 1;
                let turn = Turn { multiples_of, direction: Direction::Clockwise, places };
                let outcome = best.turn(turn).unwrap();
                for (level, other) in &mut others {
                    other.spin(turn).unwrap();
                    assert_eq!(other.settle_with(*level), outcome);
                    assert!(best.cells().eq(other.cells()));
                }
            }
        }
    }
}
