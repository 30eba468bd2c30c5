//! Turn the concentric rings of a grid in place, and stacked discs of numbers.
//!
//! ```
//! use dolligi_core::{Direction, GridMut};
//!
//! let mut cells = [
//!     1, 2, 3,
//!     4, 5, 6,
//! ];
//! GridMut::new(&mut cells, 2, 3)?.rotate_rings(Direction::Clockwise, 1_000_000_003);
//! assert_eq!(cells, [
//!     4, 1, 2,
//!     5, 6, 3,
//! ]);
//! # Ok::<(), dolligi_core::Error>(())
//! ```
//!
//! - [`GridMut`] views a slice as a grid and turns its rings or its spokes.
//! - [`Shape`] and [`Ring`] say where cells go without moving any.
//! - [`Transform`] folds any number of mirrors and quarter turns into one move.
//! - [`Discs`] turns, matches and erases numbers on stacked discs.
//!
//! A cell is `(row, column)`, counted from 0, with row 0 on top.
//!
//! The `ndarray` feature adds `RotateRings`, which turns two-dimensional arrays of any layout.

#[cfg(feature = "ndarray")]
mod arrays;
mod direction;
mod discs;
mod error;
mod grid;
mod ring;
mod rotate;
mod shape;
mod spokes;
mod transform;
mod vectors;

#[cfg(feature = "ndarray")]
pub use arrays::RotateRings;
pub use direction::Direction;
pub use discs::{Discs, Mean, Outcome, Turn};
pub use error::Error;
pub use grid::GridMut;
pub use ring::Ring;
pub use shape::Shape;
pub use transform::Transform;
