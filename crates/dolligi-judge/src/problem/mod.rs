//! Problems that are not built in, and the tests that any problem offers.

mod companions;
pub mod custom;
pub mod layouts;
mod program;
mod programs;
pub mod saved_tests;
mod test_files;
mod trial;

pub use test_files::{files_under, is_input};
pub use trial::{Origin, Trial};
