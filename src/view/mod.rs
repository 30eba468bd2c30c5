//! What a person sees, in the terminal or on a page.

mod ascii_json;
mod console;
mod error;
mod explain;
mod json;
mod page;
mod plain;
mod print;
mod progress;
mod selection;
mod solutions;
mod terminal;

pub use ascii_json::write_json_line;
pub use error::print_error;
pub use explain::{explain_mistake, explain_problem, list_problems};
pub use json::print_json;
pub use page::{Page, Pool, Replay, Sheet};
pub use plain::plain;
pub use print::*;
pub use progress::progress_bar;
pub use selection::{Interval, Selection};
pub use solutions::{LessonLanguage, solution};
pub use terminal::{play, print_steps, small_board};
