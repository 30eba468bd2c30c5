//! Solutions that are a function. `docs/languages.md` tells what a learner sees.
//!
//! A driver, in a file of its own, makes the function a whole program that reads and prints the
//! plain form. So every other part of the judge treats it as any program, and every line number
//! stays the learner's. The finished report is then put in the site's form.

mod copy;
mod definition;
mod driver;
mod header;
mod signature;

pub(super) use copy::fit_to_driver;
pub use definition::{Definition, definitions, reads_input};
pub use driver::{Driver, JAVA_MAIN_CLASS, UNFIT};
pub use header::{COMMON_HEADERS, includes_library_first};
