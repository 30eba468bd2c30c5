//! Small changes to a program's text. Made to a wrong program they may mend it, and made to a right
//! one they are mutants, which the tests should reject.

mod program;
mod rules;
mod splice;
mod variables;

pub use program::Program;
pub use rules::{all, slips};
pub use splice::{Edit, Splice, apply, apply_within, overlap};
pub use variables::{Holds, Variable};
