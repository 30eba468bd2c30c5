//! One execution of the program on one case, and its verdict.

use dolligi_engine::error::Result;
use dolligi_engine::problem::{Case, Objection};

use crate::Verdict;
use crate::cause::Cause;
use crate::execution::{Finished, Termination};
use crate::host::Worker;
use crate::plan::Limits;

/// What the program did on one case.
pub struct Run {
    pub case: Case,
    pub verdict: Verdict,
    /// `None` if it passed.
    pub cause: Option<Cause>,
    pub input: String,
    pub expected: String,
    /// Whether the output may be compared with that, word for word.
    pub is_exact: bool,
    pub output: String,
    /// The end of standard error.
    pub errors: String,
    /// How it ended, and the CPU time and memory that it used.
    pub termination: Termination,
    /// It ran warm or beside other runs, so its time and memory are only rough.
    pub is_provisional: bool,
}

/// The part of a run that a mistake can predict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Printed(String),
    /// It printed this, and ended with an exit code other than 0 but no word of an error.
    Exited(String),
    /// It printed this, and crashed.
    Crashed(String),
    OverflowedStack,
    TimedOut,
    /// It met the limit on memory or output.
    Stopped,
}

impl Behaviour {
    /// What it printed, unless it was stopped or ran out of stack.
    pub fn output(&self) -> Option<&str> {
        match self {
            Self::Printed(output) | Self::Exited(output) | Self::Crashed(output) => Some(output),
            _ => None,
        }
    }
}

impl Run {
    /// `input` is some way to write `case`.
    pub fn on(worker: &mut dyn Worker, case: &Case, input: String, limits: Limits) -> Result<Self> {
        let expected = case.answer()?.to_string();
        let finished = worker.execute(&input, limits.caps(&expected))?;
        let cause = Cause::of(&finished, case, &input, &expected, limits, worker)?;
        let Finished { termination, output, errors } = finished;
        let is_laid_out_otherwise =
            matches!(cause, Some(Cause::WrongAnswer { objection: Objection::Word { .. }, .. }));
        Ok(Self {
            case: case.clone(),
            is_exact: case.has_one_answer() && !is_laid_out_otherwise,
            verdict: cause.as_ref().map_or(Verdict::Accepted, Cause::verdict),
            cause,
            input,
            expected,
            output,
            errors,
            termination,
            is_provisional: false,
        })
    }

    pub fn stack_overflowed(&self) -> bool {
        matches!(self.cause, Some(Cause::StackOverflow { .. }))
    }

    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        self.verdict == other.verdict
            && self.output == other.output
            && self.termination.exit == other.termination.exit
            && self.stack_overflowed() == other.stack_overflowed()
    }

    pub fn behaviour(&self) -> Behaviour {
        let is_quiet_exit =
            self.termination.exit.crash().is_none() && self.errors.trim().is_empty();
        match self.verdict {
            // Any right output stands for the answer.
            Verdict::Accepted => Behaviour::Printed(self.expected.clone()),
            Verdict::WrongAnswer => Behaviour::Printed(self.output.clone()),
            Verdict::RuntimeError if self.stack_overflowed() => Behaviour::OverflowedStack,
            Verdict::RuntimeError if is_quiet_exit => Behaviour::Exited(self.output.clone()),
            Verdict::RuntimeError => Behaviour::Crashed(self.output.clone()),
            Verdict::TimeLimit => Behaviour::TimedOut,
            _ => Behaviour::Stopped,
        }
    }
}
