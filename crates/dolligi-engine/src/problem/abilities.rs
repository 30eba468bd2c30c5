//! What a problem offers. Callers ask for an ability, and never what kind of problem it is.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::format::Shortfall;

#[derive(Clone, Copy)]
pub struct Abilities {
    /// Its rules are written here. So an answer costs no run of a program, and there are scenes.
    pub model: bool,
    /// It can answer an input that was not saved with an answer.
    pub answers: bool,
    /// It knows the values in an input. Without this, an input is only text.
    pub format: bool,
    /// It can tell whether an input keeps the limits.
    pub limits: bool,
    /// It makes tests, beyond any that are saved.
    pub tests: bool,
    pub shrinking: bool,
}

/// What a problem is made of, apart from its saved tests.
#[derive(Default)]
pub struct Files {
    pub description: Option<PathBuf>,
    /// The program that gives the answers, as the description names it.
    pub reference: Option<&'static str>,
    /// The words that name the problem on a command line.
    pub arguments: Vec<String>,
}

/// How near some tests come to a problem's limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Extent {
    Whole,
    Short(Shortfall),
    /// No format states the limits.
    Unknown,
}

/// A format that was guessed from inputs.
pub struct Guessed {
    pub outline: &'static str,
    /// Whether tests are drawn from it. If not, it only serves to make a failing input smaller.
    pub makes_tests: bool,
}
