//! The framework: what a problem provides, and the parts that all problems share.

mod abilities;
mod about;
mod answer;
#[cfg(test)]
pub(crate) mod coverage;
pub mod custom;
mod definition;
mod erased;
mod example;
pub mod format;
pub mod function;
mod limit;
mod mistake;
pub(crate) mod moves;
mod programs;
mod random;
pub mod scene;
pub mod selection;
mod simulation;
mod unwritten;

pub use abilities::{Abilities, Extent, Files, Guessed};
pub use about::{About, Site};
pub use answer::Answer;
pub(crate) use definition::generators;
pub use definition::{Declaration, Doubt, Generator, Problem, Statement, Style};
pub use erased::{AnyCase, AnyProblem, Calls, Case, FaultId, Sample, Test, next_case_after};
pub use example::{smallest, smallest_showing};
pub use limit::{Limit, grouped};
pub use mistake::{Measured, Mistake, MistakeTable, Presentation, Symptom, mistakes};
pub use programs::{Comparison, Objection, Outcome, Programs};
pub use random::{Random, Size};
pub use simulation::{Playback, Simulation};
pub use unwritten::Unwritten;
