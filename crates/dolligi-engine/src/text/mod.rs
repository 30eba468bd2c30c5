//! Numbers in and out, at close to the speed of copying them.
//!
//! ```text
//! bytes -> chunks -> scan -> lines -> Reader -> Grid -> write -> bytes
//! ```
//!
//! The calling thread does all I/O. On a large grid, workers scan and format chunks beside it.

mod clip;
pub mod encoding;
mod excerpt;
mod grid;
mod instructions;
mod memory;
mod progress;
mod read;
mod scan;
mod spelling;
mod workers;
mod write;

pub use clip::clip;
pub use grid::Grid;
pub use memory::{grow_toward, reserve};
pub use progress::{Progress, Stage};
pub use read::{Field, MOST_CELLS, MOST_FIELDS, Reader, field};
pub(crate) use read::{Heading, WholeText};
pub use spelling::nearest;
pub use workers::Threads;
pub use write::{write_grid, write_rows};
