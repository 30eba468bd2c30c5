//! Problems that are a state and a list of operations.
//!
//! A [`Simulation`] says what one operation does and how to draw it. The model and the steps follow.

mod playback;
#[cfg(test)]
mod tests;

pub use playback::Playback;

use super::format::Input;
use super::limit::grouped;
use super::scene::{Scene, Steps};
use super::{Answer, Declaration, Problem};
use crate::error::Result;
use crate::locale::phrase;
use crate::text::Progress;

/// More [`Simulation::work`] than this takes many seconds, and is refused.
const MOST_WORK: u64 = 2_000_000_000;

/// Even a slow program does this much at once.
const QUICK_WORK: u64 = 20_000;

pub trait Simulation: Declaration {
    type State: Clone;
    type Operation: Copy;

    /// How many scenes show one operation.
    const PHASES: usize = 1;

    fn start(case: &Input, faults: &[Self::Fault]) -> Self::State;

    /// The operations of `case`, in the order in which a program with `faults` carries them out.
    fn operations(case: &Input, faults: &[Self::Fault]) -> Vec<Self::Operation>;

    /// The part of an operation that one scene shows. It follows the rule literally, but for `faults`.
    fn apply(
        state: &mut Self::State,
        operation: Self::Operation,
        phase: usize,
        faults: &[Self::Fault],
    );

    /// Two problems may share a rule and ask different things of its result.
    fn answer(&self, state: Self::State, faults: &[Self::Fault]) -> Answer;

    /// At most how many cells a run visits, where that can be far more than the input holds.
    fn work(_case: &Input) -> u64 {
        0
    }

    /// Draws the moment at which `playback` stands.
    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a>;

    /// The state after every operation.
    fn finish(case: &Input, faults: &[Self::Fault]) -> Self::State {
        let mut state = Self::start(case, faults);
        for operation in Self::operations(case, faults) {
            (0..Self::PHASES).for_each(|phase| Self::apply(&mut state, operation, phase, faults));
        }
        state
    }

    /// The state after at most `count` operations, by a faster method than the model's.
    fn leap(_case: &Input, _count: usize) -> Option<Self::State> {
        None
    }

    /// The answer by the fastest method that there is.
    fn solve_fast(&self, case: Input) -> Answer {
        let state = Self::leap(&case, usize::MAX).unwrap_or_else(|| Self::finish(&case, &[]));
        self.answer(state, &[])
    }
}

impl<S: Simulation> Problem for S {
    fn solve(&self, case: Input, _: &Progress) -> Result<Answer> {
        refuse_long(S::work(&case))?;
        Ok(self.solve_fast(case))
    }

    fn model(&self, case: &Input, faults: &[S::Fault]) -> Option<Answer> {
        Some(self.answer(S::finish(case, faults), faults))
    }

    fn steps<'a>(&'a self, case: &'a Input, faults: &[S::Fault]) -> Result<Box<dyn Steps + 'a>> {
        refuse_long(S::work(case))?;
        Ok(Box::new(Playback::new(self, case, faults)))
    }

    fn is_quick(&self, case: &Input) -> bool {
        S::work(case) <= QUICK_WORK
    }
}

fn refuse_long(work: u64) -> Result<()> {
    if work <= MOST_WORK {
        return Ok(());
    }
    let [work, most] = [work, MOST_WORK].map(|count| grouped(count.try_into().unwrap_or(i64::MAX)));
    Err(phrase!(
        "this input may need {work} cell updates, and the limit is {most}; give a smaller board or a shorter run",
        "이 입력은 칸을 최대 {work}번 살펴야 하는데 {most}번까지만 처리합니다. 크기나 횟수를 줄이세요",
    )
    .into())
}
