//! What a turn asks for, and what came of it.

use crate::Direction;

/// Which discs move, and how far.
///
/// ```
/// use dolligi_core::{Direction, Discs, Turn};
///
/// let mut discs = Discs::new(&[1, 2, 3, 4, 5, 6], 2, 3)?;
/// discs.spin(Turn { multiples_of: 2, direction: Direction::Counterclockwise, places: 1 })?;
/// assert!(discs.cells().eq([1, 2, 3, 5, 6, 4].map(Some)));
/// # Ok::<(), dolligi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The discs whose number, counted from 1, is a multiple of this move.
    pub multiples_of: usize,
    /// Clockwise takes a value to a later place.
    pub direction: Direction,
    /// How far they move.
    pub places: u64,
}

/// What a turn did after the discs had moved.
///
/// ```
/// use dolligi_core::{Discs, Outcome};
///
/// let mut discs = Discs::new(&[4, 4], 1, 2)?;
/// assert_eq!(discs.settle(), Outcome::Erased { count: 2 });
/// assert_eq!(discs.settle(), Outcome::Nothing);
/// # Ok::<(), dolligi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Values with an equal neighbour became gaps.
    Erased {
        /// How many.
        count: usize,
    },
    /// No neighbours were equal, so values moved toward the mean. Those equal to it stayed.
    Adjusted {
        /// The mean before they moved.
        mean: Mean,
        /// How many gained 1.
        raised: usize,
        /// How many lost 1.
        lowered: usize,
    },
    /// No value was left to erase or adjust.
    Nothing,
}

/// An exact mean: a sum over a count above 0, not reduced.
///
/// ```
/// use dolligi_core::{Discs, Outcome};
///
/// let Outcome::Adjusted { mean, .. } = Discs::new(&[1, 2], 1, 2)?.settle() else { panic!() };
/// assert_eq!((mean.sum(), mean.count()), (3, 2));
/// # Ok::<(), dolligi_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mean {
    pub(super) sum: i64,
    pub(super) count: usize,
}

impl Mean {
    /// The numerator.
    ///
    /// ```
    /// # use dolligi_core::{Discs, Outcome};
    /// let Outcome::Adjusted { mean, .. } = Discs::new(&[-1, -2], 1, 2)?.settle() else { panic!() };
    /// assert_eq!(mean.sum(), -3);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub const fn sum(self) -> i64 {
        self.sum
    }

    /// The denominator.
    ///
    /// ```
    /// # use dolligi_core::{Discs, Outcome};
    /// let Outcome::Adjusted { mean, .. } = Discs::new(&[-1, -2], 1, 2)?.settle() else { panic!() };
    /// assert_eq!(mean.count(), 2);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub const fn count(self) -> usize {
        self.count
    }

    /// The mean rounded down. Values above this lose 1.
    ///
    /// ```
    /// # use dolligi_core::{Discs, Outcome};
    /// let Outcome::Adjusted { mean, .. } = Discs::new(&[-1, -2], 1, 2)?.settle() else { panic!() };
    /// assert_eq!(mean.floor(), -2);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub const fn floor(self) -> i32 {
        self.sum.div_euclid(self.count as i64) as i32
    }

    /// The mean rounded up. Values below this gain 1.
    ///
    /// ```
    /// # use dolligi_core::{Discs, Outcome};
    /// let Outcome::Adjusted { mean, .. } = Discs::new(&[-1, -2], 1, 2)?.settle() else { panic!() };
    /// assert_eq!(mean.ceiling(), -1);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub const fn ceiling(self) -> i32 {
        self.floor() + (self.sum % self.count as i64 != 0) as i32
    }
}
