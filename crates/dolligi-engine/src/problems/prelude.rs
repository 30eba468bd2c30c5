//! What families are written with. Geometry is left out, so that each file's imports show whether it
//! takes the models' or the solvers'.

pub use std::ops::RangeInclusive;
pub use std::sync::LazyLock;

pub use itertools::{Itertools, iproduct, izip};

pub use crate::error::Result;
pub use crate::locale::{Phrase, phrase};
pub use crate::mistake;
pub use crate::problem::format::{
    Format, Input, List, digit_strings, grid, landmark, line, lines, number, row,
};
pub(crate) use crate::problem::generators;
pub use crate::problem::scene::*;
pub use crate::problem::{
    About, Answer, Declaration, Doubt, Generator, Measured, Mistake, Playback, Problem, Random,
    Simulation, Size, Statement, Symptom, mistakes,
};
pub use crate::text::{Grid, Progress, Stage};
