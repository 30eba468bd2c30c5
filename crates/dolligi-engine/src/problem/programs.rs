//! The programs of a problem that is not built in. Whoever can start a process provides them.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use crate::locale::Phrase;

/// An error is a sentence about one of the programs.
pub type Outcome<T> = Result<T, Phrase>;

/// A method is called only if the problem has the program that it needs.
pub trait Programs: Send + Sync {
    /// Their sources and the files that those name, the reference first.
    fn files(&self) -> Vec<PathBuf>;
    /// Builds side by side what the tests will need.
    fn prepare(&self);
    /// Remembers all that they have said so far, for later commands.
    fn keep(&self);
    /// The CPU time that their runs took, be it now or when they were remembered.
    fn work(&self) -> Duration;
    fn answer(&self, input: &str) -> Outcome<String>;
    /// Fails unless the reference, in so many new processes, gives `answer` again.
    fn confirm(&self, input: &str, answer: &str, times: usize) -> Outcome<()>;
    /// Generators count from 0, the fixed ones last. `size` is from 1 to 100. Each `time` is a run
    /// of its own.
    fn generate(&self, generator: usize, seed: u64, size: u64, time: usize) -> Outcome<String>;
    /// What the validator makes of each of these `seeds`, when its reads draw their values. A text
    /// is empty where that found no input.
    fn draw(&self, seeds: Range<u64>) -> Outcome<Vec<String>>;

    fn accepts(&self, input: &str) -> Outcome<bool>;
    /// `None` if `output` is as right as `answer`.
    fn objection(&self, input: &str, answer: &str, output: &str) -> Outcome<Option<Objection>>;
    /// Whether a second reference prints `output`. It fails if that one disagrees with both.
    fn is_seconded(&self, input: &str, answer: &str, output: &str) -> Outcome<bool>;
}

/// How an output is compared with the answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Comparison {
    /// As text, but for spaces at the ends of lines and blank lines at the end.
    #[default]
    Lines,
    /// Likewise, and a line break counts as a space.
    Flow,
    /// Word by word. A number may be off by either tolerance.
    Words { ignores_case: bool, absolute: f64, relative: f64 },
    /// By a checker that is called as testlib's are.
    Testlib,
    /// By the output validator of an ICPC package, with these flags.
    Icpc(Vec<String>),
}

impl Comparison {
    pub fn within(tolerance: f64) -> Self {
        Self::Words { ignores_case: false, absolute: tolerance, relative: tolerance }
    }

    pub fn tolerance(&self) -> Option<f64> {
        let Self::Words { absolute, relative, .. } = self else { return None };
        Some(absolute.max(*relative)).filter(|&tolerance| tolerance > 0.0)
    }

    pub fn is_by_checker(&self) -> bool {
        matches!(self, Self::Testlib | Self::Icpc(_))
    }
}

/// Why an output is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
    /// It is not the answer's text.
    Text,
    /// The word of this number, from 1, is not the answer's. An empty word is a missing one.
    Word { number: usize, expected: String, found: String, tolerance: Option<f64> },
    /// What the checker said.
    Checker(String),
}
