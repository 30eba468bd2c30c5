//! What a problem provides: a [`Declaration`], and its rules as a [`Problem`].
//!
//! Most problems write their rules as a [`Simulation`](super::Simulation), which is shorter.

mod generator;

pub(crate) use generator::generators;
pub use generator::{Generator, Style};

use super::Unwritten;
use super::format::{Format, Input};
use super::scene::Steps;
use super::{About, Answer, Measured, MistakeTable, Size};
use crate::error::Result;
use crate::locale::Phrase;
use crate::text::Progress;

/// A problem in our own words.
#[derive(Default)]
pub struct Statement {
    pub rule: Phrase,
    pub input: Phrase,
    pub output: Phrase,
    /// What `solve` and `show` accept beyond the judge's limits.
    pub beyond: Phrase,
    /// What a beginner would write.
    pub plain_method: Phrase,
    /// Why the fast method works.
    pub method: Phrase,
    /// A small input of our own, inside the limits.
    pub example: &'static str,
    /// How the example comes to its answer.
    pub worked: Phrase,
}

/// Why a case that keeps the limits may not decide a verdict. Each holds the reason as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The judge has accepted more than one answer to it.
    Answer(Phrase),
    /// The judge may have no test that takes as long.
    Time(Phrase),
}

/// What a problem is, apart from how it is solved.
pub trait Declaration: Sync + Sized + 'static {
    /// One decision that a learner can get wrong: a switch in the plain model.
    type Fault: MistakeTable;

    /// The index of the named number that `--steps` sets, in a format with no list of operations.
    const STEPS_NUMBER: Option<usize> = None;

    fn about(&self) -> About;

    fn statement(&self) -> Statement;

    fn format(&self) -> &Format;

    /// The kinds of test to generate, `tiny`, `random` and `max` among them.
    fn generators(&self) -> Vec<Generator<Self>>;

    /// Refuses a size for which the generators can make no case with a meaning.
    fn check_size(&self, size: Size) -> Result<()> {
        self.format().check_size(size)
    }

    /// Mistakes that no model can play. Of two with one symptom, the first that is proven counts.
    fn measured(&self) -> Vec<Measured<Input>> {
        Vec::new()
    }

    /// A case with a doubt is left out of the tests and of shrinking.
    fn doubt(&self, _case: &Input) -> Option<Doubt> {
        None
    }

    /// What `fault` does to a case whose answer it changes, in that case's own numbers. Without
    /// this, a learner is told of the first scene that it changes.
    fn illustrate(&self, _case: &Input, _fault: Self::Fault) -> Option<Phrase> {
        None
    }
}

/// A problem's rules.
pub trait Problem: Declaration {
    /// The answer by the fast method.
    fn solve(&self, case: Input, progress: &Progress) -> Result<Answer>;

    /// The same, for an answer that is about to be written. Some work can go on beside that.
    fn solve_for_writing(&self, case: Input, progress: &Progress) -> Result<Unwritten> {
        self.solve(case, progress).map(Unwritten::Ready)
    }

    /// The answer by following the rules literally, but for `faults`. `None` is a crash.
    fn model(&self, case: &Input, faults: &[Self::Fault]) -> Option<Answer>;

    /// The way from `case` to its answer, or to the model's answer with `faults`, for the views.
    fn steps<'a>(&'a self, case: &'a Input, faults: &[Self::Fault]) -> Result<Box<dyn Steps + 'a>>;

    /// Falls as a case gets easier to follow, compared from the left, so shrinking ends.
    fn weight(&self, case: &Input) -> Vec<u64> {
        self.format().weight(case)
    }

    /// Each way to solve `case`, and how many times it moves a value.
    fn moves(&self, _case: &Input) -> Vec<(Phrase, i128)> {
        Vec::new()
    }

    /// Whether even the slowest right program is done with `case` at once, if its text is short.
    fn is_quick(&self, _case: &Input) -> bool {
        true
    }
}
