//! The two ways round.

/// Which way something turns, seen with row 0 on top.
///
/// ```
/// use dolligi_core::{Direction, Shape};
///
/// let shape = Shape::new(2, 2)?;
/// assert_eq!(shape.destination((0, 0), Direction::Clockwise, 1)?, (0, 1));
/// assert_eq!(shape.destination((0, 0), Direction::Counterclockwise, 1)?, (1, 0));
/// # Ok::<(), dolligi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Rightward along the top.
    Clockwise,
    /// Leftward along the top.
    Counterclockwise,
}

impl Direction {
    /// The other way round.
    ///
    /// ```
    /// use dolligi_core::Direction;
    ///
    /// assert_eq!(Direction::Clockwise.reversed(), Direction::Counterclockwise);
    /// ```
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Clockwise => Self::Counterclockwise,
            Self::Counterclockwise => Self::Clockwise,
        }
    }

    /// The clockwise shift, below `period`, that equals `steps` in this direction.
    pub(crate) const fn clockwise_shift(self, steps: u64, period: usize) -> usize {
        let remainder = (steps % period as u64) as usize;
        match self {
            Self::Counterclockwise if remainder > 0 => period - remainder,
            _ => remainder,
        }
    }
}
