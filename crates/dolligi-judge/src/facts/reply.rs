//! What comes of a reply that is meant to mend a program.

use super::Example;
use crate::Verdict;

/// Its name in JSON is the variant's, and never changes.
#[derive(Clone, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reply {
    /// The places and the patch tell the rest.
    Proven,
    /// It holds no code, or only the learner's own.
    NoChange,
    DoesNotBuild {
        program: String,
        message: String,
    },
    Fails {
        program: String,
        verdict: Verdict,
        example: Example,
    },
    /// It passes, but little of the learner's program is left in it.
    AnotherProgram,
    /// It passes these, which prove too little.
    TooFewTests {
        tests: usize,
    },
    /// It might do harm, and no sandbox would stop it.
    NotRun,
    OutOfTime,
}

impl Reply {
    /// Whether another reply might do better.
    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::NoChange | Self::DoesNotBuild { .. } | Self::Fails { .. })
    }
}
