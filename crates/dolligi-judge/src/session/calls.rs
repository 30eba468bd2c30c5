//! LeetCode makes every call in one process, so what a function keeps from one call meets the next.

use dolligi_engine::error::Result;
use dolligi_engine::problem::{Case, Site};
use itertools::Itertools;

use super::Session;
use crate::facts::Warning;
use crate::output::compare;
use crate::problem::Trial;

const MOST_CALLS: usize = 12;

/// An input is quoted in the warning, so it must be short.
const LONGEST_INPUT: usize = 80;

impl Session<'_> {
    /// The function has passed each of `trials` by itself.
    pub(super) fn try_calls_in_a_row(&mut self, trials: &[Trial]) -> Result<()> {
        if self.runner.plan.site != Site::LeetCode || self.runner.plan.driver().is_none() {
            return Ok(());
        }
        let is_short = |case: &&Case| case.is_quick() && case.input().len() <= LONGEST_INPUT;
        let short = trials.iter().map(|trial| &trial.case).filter(is_short).collect_vec();
        let spread = short.iter().copied().step_by(short.len().div_ceil(MOST_CALLS).max(1));
        // Both ways, since a large call may leave what only a small one trips over.
        let cases = spread.clone().chain(spread.rev()).collect_vec();
        if cases.is_empty() || self.passes_in_a_row(&cases)? {
            return Ok(());
        }
        let mut calls = None;
        for pair in cases.windows(2) {
            if !self.passes_in_a_row(pair)? {
                let shown = |case: &Case| self.runner.plan.shown_input(&case.input());
                calls = Some([pair[0], pair[1]].map(|case| shown(case).trim_end().to_owned()));
                break;
            }
        }
        self.warn(Warning::StateKeptBetweenCalls { calls });
        Ok(())
    }

    fn passes_in_a_row(&mut self, cases: &[&Case]) -> Result<bool> {
        // The drivers take a line with a semicolon for the end of one call's input.
        let input = cases.iter().map(|case| case.input()).join(";\n");
        let answers: Vec<_> = cases.iter().map(|case| case.answer()).try_collect()?;
        let run = self.runner.experiment(cases[0], input, self.runner.plan.limits)?;
        let difference = compare::first_difference(&answers.iter().join(""), &run.output);
        Ok(run.termination.is_clean() && difference.is_none())
    }
}
