//! What runs of a program have shown, beside its verdict and the names of its mistakes.

use std::time::Duration;

use dolligi_engine::locale::Phrase;

use crate::output::form::Form;

/// `tried` counts inputs.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// It is right when the input is written in one of these three ways, which no judge uses.
    ExpectsWindowsLineEnds,
    ExpectsNoLastLineBreak,
    ExpectsCountOfCases,
    /// The full names of Java classes.
    MissingImports(Vec<String>),
    VoidMain,
    UsualRecursionLimit,
    LineAsNumber,
    SpaceAsNumber,
    ReadsPastEnd,
    FloatAsInteger,
    UnboundLocal,
    /// It ran out of time on an input that needs almost no work.
    EndlessLoop,
    /// The named mistakes do not explain why the run was stopped.
    UnexplainedStop,
    /// The flaws of form that the output had on any input.
    Form {
        form: Form,
        tried: usize,
        has_right_values: bool,
    },
    AlwaysCrashes {
        tried: usize,
    },
}

/// What was measured to prove a mistake.
#[derive(Clone, Debug, PartialEq)]
pub enum Proof {
    /// The output itself shows it.
    Seen,
    /// A model with so many `faults`, of which some are `named`, predicts what the program does.
    Predicted {
        hits: usize,
        tried: usize,
        faults: usize,
        named: usize,
    },
    RightValues {
        tried: usize,
    },
    AlwaysEmpty {
        tried: usize,
    },
    /// The problem's own words for its experiment.
    Measured(Phrase),
    Slow {
        experiment: Phrase,
        slow: Duration,
        quick: Duration,
    },
}

impl Proof {
    /// Whether it held on every input that was tried.
    pub fn is_whole(&self) -> bool {
        !matches!(self, Self::Predicted { hits, tried, .. } if hits < tried)
    }
}
