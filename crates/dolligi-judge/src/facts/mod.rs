//! What the judge finds out, as plain data. The command's `report` module words it.

mod note;
mod place;
mod reply;
mod report;
mod strength;
mod warning;

pub use note::{Note, Proof};
pub use place::{Clue, Place, Slip, Tally, Without};
pub use reply::Reply;
pub use report::{Example, Failure, Finding, Report, Unexplained};
pub use strength::{Exposure, Strength};
pub use warning::{Warning, WrongForm};

pub use crate::cause::Cause;
