//! The parts of the framework that families are written with.

pub use crate::error::Result;
pub use crate::locale::{Phrase, phrase};
pub use crate::mistake;
pub use crate::problem::format::{Format, Input, List, Scale};
pub(crate) use crate::problem::generators;
pub use crate::problem::scene::*;
pub use crate::problem::{
    About, Answer, Declaration, Doubt, Generator, Measured, Mistake, Playback, Problem, Random,
    Simulation, Size, Statement, Symptom, mistakes,
};
pub use crate::text::{Grid, Progress};
