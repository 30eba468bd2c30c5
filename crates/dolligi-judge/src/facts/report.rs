//! All that the judge found out about one solution, as plain data for the views.

use std::path::PathBuf;

use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::{AnyProblem, Case, FaultId, Mistake};

use super::{Cause, Note, Proof, Strength, Warning};
use crate::Verdict;
use crate::execution::Usage;
use crate::output::stack_trace::StackTrace;
use crate::plan::Plan;
use crate::problem::Origin;
use crate::runner::{Pace, Run};

#[derive(Clone)]
pub struct Report {
    pub problem: &'static dyn AnyProblem,
    /// The file or the command, as the user gave it.
    pub solution: String,
    /// How it was built and run.
    pub plan: Plan,
    /// It is C or C++, and the user has not turned the sanitizers off.
    pub may_sanitize: bool,
    pub pace: Pace,
    /// The seed of the generated tests.
    pub seed: u64,
    /// The cases that were tried before those: the user's own, and earlier failures.
    pub own_cases: Vec<Case>,
    pub verdict: Verdict,
    /// The tests passed, before the first failure if there was one.
    pub passed: usize,
    /// The tests that were chosen for it, once it had passed the usual ones.
    pub further_cases: Vec<Case>,
    pub strength: Option<Strength>,
    /// How many times the program was run in all.
    pub runs: usize,
    /// How many of those were spent shrinking and confirming the failure.
    pub shrink_runs: usize,
    /// How many were spent naming its mistakes.
    pub naming_runs: usize,
    /// The most that any test used.
    pub peak: Usage,
    pub compiler_message: Option<String>,
    pub failure: Option<Failure>,
    /// The inputs on which it had failed before, and which it now passes.
    pub fixed_inputs: Vec<String>,
    pub findings: Vec<Finding>,
    pub unexplained: Option<Unexplained>,
    pub notes: Vec<Note>,
    pub warnings: Vec<Warning>,
}

/// The final failing case.
#[derive(Clone)]
pub struct Failure {
    pub example: Example,
    pub cause: Cause,
    pub trace: Option<StackTrace>,
    /// The end of standard error.
    pub errors: String,
    /// The test that it was shrunk from.
    pub origin: Origin,
    /// Where the input was saved.
    pub saved: Option<PathBuf>,
}

/// An input, its answer, and what the program printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// Otherwise a right output may have other words than `expected`, or other lines.
    pub is_exact: bool,
}

/// A mistake that the program is proven to make.
#[derive(Clone)]
pub struct Finding {
    pub mistake: Mistake,
    /// The model's switch that plays it, if there is one.
    pub fault: Option<FaultId>,
    pub proof: Proof,
    /// A small case that this mistake alone gets wrong.
    pub case: Case,
    pub example: Example,
    /// What the mistake does to that case.
    pub illustration: Phrase,
}

/// An input that shows another fault, beside those that the report names.
#[derive(Clone)]
pub struct Unexplained {
    pub has_crashed: bool,
    /// The answer and the program's, if each is one number.
    pub numbers: Option<[i64; 2]>,
    pub case: Case,
    pub example: Example,
}

impl Report {
    pub fn language(&self) -> Option<&'static str> {
        self.plan.language.map(|language| language.table().title)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The innermost of the learner's lines in the stack trace.
    pub fn crash_line(&self) -> Option<usize> {
        Some(self.failure.as_ref()?.trace.as_ref()?.frames.first()?.line)
    }
}

impl Example {
    /// Whether it is in a site's form. No answer in plain form starts with a bracket.
    pub fn is_of_function(&self) -> bool {
        self.expected.starts_with('[')
    }
}

impl From<&Run> for Example {
    fn from(run: &Run) -> Self {
        Self {
            input: run.input.clone(),
            expected: run.expected.clone(),
            actual: run.output.clone(),
            is_exact: run.is_exact,
        }
    }
}
