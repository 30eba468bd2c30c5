//! The judge's report on one solution: on one screen, as a page, as JSON, or for an editor.

mod beside;
mod boards;
mod brief;
mod comparison;
mod compile_error;
mod diagnosis;
mod evidence;
mod excerpt;
mod heading;
mod json;
mod layout;
mod next_steps;
mod page;
mod places;
mod prompt;
mod standard_error;
mod status;
mod summary;
mod terminal;
mod text;
mod transcript;
mod words;

pub use brief::brief;
pub use heading::verdict_style;
pub use json::json;
pub use next_steps::{NextStep, next_steps};
pub use page::{Card, page};
pub use places::{coloured_diff, fix_title, no_fix};
pub use prompt::prompt;
pub use status::Status;
pub use summary::Summary;
pub use terminal::Terminal;
pub use text::clip;
pub use transcript::transcript;
