//! A line of the learner's source, with the evidence that points at it.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    pub clue: Clue,
    /// An edit says only that a line matters. This is other evidence on it, which says why.
    pub reason: Option<Clue>,
}

#[derive(Clone, Debug)]
pub enum Clue {
    /// Every test passes with a change here and in so many `others`. It may cure a named `mistake`.
    Fix {
        others: usize,
        mistake: Option<&'static str>,
    },
    /// A reply's changes make every test pass: one here, and so many `others`.
    Needed {
        others: usize,
        /// `None` if time ran out before the rest were tried alone.
        without: Option<Without>,
    },
    /// `is_clear` if no change elsewhere does nearly as well.
    PartialFix {
        others: usize,
        tally: Tally,
        is_clear: bool,
    },
    /// The `input` is there if it is not the report's.
    Crash {
        input: Option<String>,
    },
    Denied,
    /// It calls itself here until the stack is full.
    Overflow,
    /// In a short run on the slow input, it went round so many times for each time it was entered.
    LongLoop {
        rounds: u32,
    },
    Sanitizer {
        error: String,
    },
    Compiler {
        warning: String,
    },
    Lint(Slip),
}

/// What becomes of a fix that lacks one of its changes.
#[derive(Clone, Debug)]
pub enum Without {
    /// It fails the report's input.
    FailsAsBefore,
    /// An input that is too long to quote is `saved`.
    Fails {
        input: String,
        quoted: Option<String>,
        saved: Option<PathBuf>,
    },
    DoesNotBuild,
}

/// How an edited program did on a sample of small tests, beside the unedited one.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub failing: usize,
    pub mended: usize,
    pub passing: usize,
    pub broken: usize,
}

#[derive(Clone, Debug)]
pub enum Slip {
    /// `[[0] * m] * n`
    SharedRows { name: String },
    /// `b = a`, taken for a copy.
    Alias { name: String, other: String },
    /// An assignment without `global`. The numbers are lines.
    HiddenGlobal { name: String, declared: usize, printed: usize },
}

impl Clue {
    pub fn at(self, line: usize) -> Place {
        Place { line, clue: self, reason: None }
    }

    /// Whether it is told without a word of doubt. `docs/locating.md` has the counts.
    pub fn is_sure(&self) -> bool {
        matches!(
            self,
            Self::Fix { .. } | Self::Needed { .. } | Self::PartialFix { is_clear: true, .. }
        )
    }

    pub fn is_of_edits(&self) -> bool {
        matches!(self, Self::Fix { .. } | Self::PartialFix { .. })
    }

    /// Its name in JSON, which never changes.
    pub fn evidence(&self) -> &'static str {
        match self {
            Self::Fix { .. } => "fix",
            Self::Crash { .. } | Self::Denied | Self::Overflow => "crash",
            Self::Needed { .. } => "reply",
            Self::LongLoop { .. } => "loop",
            Self::PartialFix { .. } => "partial-fix",
            Self::Sanitizer { .. } => "sanitizer",
            Self::Compiler { .. } => "compiler",
            Self::Lint(_) => "lint",
        }
    }
}
