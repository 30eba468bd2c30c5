//! What a person sees, in the terminal or on a page.

mod error;
mod explain;
mod plain;
mod print;
mod progress;
pub mod report;

pub use error::print_error;
pub use explain::{explain_mistake, explain_problem, list_problems};
pub use plain::plain;
pub use print::{BAD, DIM, GOOD, STRONG, WARNING, padded, print, side_by_side, wrapped};
pub use progress::progress_bar;
