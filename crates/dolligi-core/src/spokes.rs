//! The eight spokes of a square: at each distance from the centre, a circle of eight cells.
//!
//! ```text
//! 0 . 1 . 2
//! . 0 1 2 .
//! 7 7 . 3 3
//! . 6 5 4 .
//! 6 . 5 . 4
//! ```

use crate::{Direction, Error, GridMut};

impl<T> GridMut<'_, T> {
    /// Moves the diagonals, middle row and middle column `steps` times 45° about the centre.
    ///
    /// Each value keeps its ring, and the cells between the spokes stay.
    ///
    /// # Errors
    ///
    /// [`Error::NoCentre`] unless the grid is a square with an odd side.
    ///
    /// # Complexity
    ///
    /// One swap for each cell of a spoke, whatever `steps` is, and no allocation.
    ///
    /// ```
    /// use dolligi_core::{Direction, GridMut};
    ///
    /// let mut cells = *b"a.b.c...................z";
    /// GridMut::new(&mut cells, 5, 5)?.rotate_spokes(Direction::Clockwise, 1)?;
    /// assert_eq!(&cells, b"..a.b.........c.......z..");
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn rotate_spokes(&mut self, direction: Direction, steps: u64) -> Result<(), Error> {
        if self.shape.rows != self.shape.columns || self.shape.rows.is_multiple_of(2) {
            return Err(Error::NoCentre);
        }
        let shift = direction.clockwise_shift(steps, 8);
        for ring in self.shape.rings() {
            let offsets: [usize; 8] = std::array::from_fn(|spoke| {
                let (row, column) = ring.cell(spoke * ring.length() / 8);
                row * self.stride + column
            });
            // A rotation is three reversals.
            for part in [&offsets[..], &offsets[..shift], &offsets[shift..]] {
                for (&front, &back) in part.iter().zip(part.iter().rev()).take(part.len() / 2) {
                    self.cells.swap(front, back);
                }
            }
        }
        Ok(())
    }
}
