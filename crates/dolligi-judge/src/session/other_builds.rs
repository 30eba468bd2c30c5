//! The same source, built another way: under sanitizers to find a bad line, or for PyPy.

use std::cmp::Reverse;

use dolligi_engine::error::Result;
use itertools::Itertools;

use super::Session;
use super::search::Search;
use crate::diagnose::is_short;
use crate::facts::{Cause, Warning};
use crate::language::Language;
use crate::output::stack_trace::{Frame, StackTrace};
use crate::plan::Plan;
use crate::problem::{Origin, Trial};
use crate::runner::Runner;
use crate::{Activity, Verdict};

/// How many of the largest tests an accepted program meets under the sanitizers.
const BOUNDARY_TESTS: usize = 8;

/// A time-out on an easy input this short is no matter of speed, so PyPy would not help.
const TINY_INPUT: usize = 200;

/// The smallest test, and the largest of each style: where an index runs off either end.
pub fn boundary_tests(trials: &[Trial]) -> Vec<Trial> {
    let style = |trial: &&Trial| match trial.origin {
        Origin::Generated { style, .. } => Some(style),
        Origin::File(_) | Origin::Earlier => None,
    };
    let largest = trials.iter().rev().unique_by(style);
    let largest = largest.sorted_by_cached_key(|trial| Reverse(trial.case.weight()));
    trials.iter().take(1).chain(largest.take(BOUNDARY_TESTS)).cloned().collect()
}

impl Session<'_> {
    /// Runs a C or C++ program under the address and undefined-behaviour sanitizers, if the
    /// compiler has them. What they catch gives a crash its line, and any other verdict a warning.
    pub(super) fn try_sanitizers(&mut self, trials: &[Trial]) -> Result<()> {
        if !self.report.may_sanitize {
            return Ok(());
        }
        (self.watcher)(Activity::Sanitizing);
        let plan = self.runner.plan.sanitized();
        let Ok(mut sanitized) = Runner::build(self.runner.host, plan)? else { return Ok(()) };
        let failure = Search::through(trials, &mut sanitized, &|_| ())?.failure;
        self.runner.runs += sanitized.runs;
        let crash = failure.filter(|(_, run)| run.verdict == Verdict::RuntimeError);
        let Some((origin, run)) = crash else { return Ok(()) };
        let trace = StackTrace::read(&run.errors, self.runner.plan.source());
        let Some(Frame { file, line, .. }) = trace.frames.first().cloned() else { return Ok(()) };
        match &mut self.report.failure {
            Some(failure) if self.report.verdict == Verdict::RuntimeError => {
                if run.stack_overflowed() {
                    failure.cause = Cause::StackOverflow { may_be_array: true };
                }
                failure.trace = Some(trace);
            }
            // The sanitizers' own larger frames are to blame.
            _ if run.stack_overflowed() => {}
            _ => {
                let passed_test = self.report.is_accepted().then_some(origin);
                let error = trace.message;
                self.warn(Warning::UndefinedBehaviour { file, line, error, passed_test });
            }
        }
        Ok(())
    }

    /// Tries a Python program under PyPy on the `remaining` tests. It timed out on the first.
    pub(super) fn try_pypy(&mut self, remaining: &[Trial]) -> Result<()> {
        let Runner { host, ref plan, .. } = self.runner;
        let is_usual_python = plan.language == Some(Language::Python)
            && plan.source().is_some()
            && plan.run.is_none();
        let timed_out = &remaining[0].case;
        let is_tiny = timed_out.is_quick() && timed_out.input().len() <= TINY_INPUT;
        // A mistake that a short input shows is the thing to fix, and PyPy would only add a wait.
        let has_mistake = self.report.findings.iter().any(|finding| is_short(&finding.case));
        if !is_usual_python || is_tiny || has_mistake {
            return Ok(());
        }
        if !host.is_installed(Language::Pypy) {
            self.warn(Warning::PypyNotTried);
            return Ok(());
        }
        // Passing is promised only inside the limit itself, so there is no need to wait past it.
        let limits = plan.limits.stopping_at(plan.limits.time);
        let plan = Plan { language: Some(Language::Pypy), limits, ..plan.clone() };
        let Ok(mut pypy) = Runner::build_at(host, self.report.pace, plan)? else { return Ok(()) };
        let watcher = |_| (self.watcher)(Activity::TryingPypy);
        let search = Search::through(remaining, &mut pypy, &watcher)?;
        self.runner.runs += pypy.runs;
        let time = search.peak.cpu;
        self.warn(search.failure.is_none().then_some(Warning::PassesInPypy { time }));
        Ok(())
    }
}
