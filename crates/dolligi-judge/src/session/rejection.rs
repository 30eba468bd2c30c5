//! From the first failing test to its report: shrink it, name the mistakes, and find the line.

use std::sync::Arc;

use dolligi_engine::error::{Error, Result};

use super::Session;
use super::search::Tried;
use crate::diagnose::diagnose;
use crate::facts::{Cause, Failure, Warning};
use crate::output::stack_trace::StackTrace;
use crate::problem::{Origin, Trial, custom};
use crate::runner::Run;
use crate::shrink::shrink;
use crate::{Activity, Verdict};

/// An earlier failure of up to so many bytes is not shrunk again. A learner who is following it
/// with prints needs it to stay the same, though the prints now fail every input.
const LONGEST_DEBUGGED_INPUT: usize = 500;

impl Session<'_> {
    /// A test from `origin` failed in `run`. The report tells how many `trials` came before it.
    pub(super) fn reject(&mut self, (origin, mut run): Tried, trials: &[Trial]) -> Result<()> {
        let verdict = run.verdict;
        let is_being_debugged =
            matches!(origin, Origin::Earlier) && run.input.len() <= LONGEST_DEBUGGED_INPUT;
        if verdict != Verdict::TimeLimit && !is_being_debugged {
            run = self.shrink(run);
        }
        custom::confirm_answer(self.problem, &run.case)?;
        if self.runner.was_denied(&run)? {
            self.warn(Warning::AccessDenied);
            // Such a crash says nothing of the program's logic.
            if verdict == Verdict::RuntimeError {
                let run = self.runner.confirm(run)?;
                self.record_failure(origin, &run, Cause::Denied);
                return Ok(());
            }
        }
        let run = self.name_mistakes(run, trials)?;
        if verdict != Verdict::TimeLimit {
            let again = self.runner.run_afresh(&run.case)?;
            self.report.shrink_runs += 1;
            let is_other_answer = verdict == Verdict::WrongAnswer && again.output != run.output;
            let is_unstable = again.verdict != verdict || is_other_answer;
            self.warn(is_unstable.then_some(Warning::UnstableResult));
        }
        let run = self.runner.confirm(run)?;
        // A fresh process that passes contradicts the pool, and the judging starts over.
        let Some(cause) = run.cause.clone() else { return Ok(()) };
        self.record_failure(origin.clone(), &run, cause);
        for finding in &self.report.findings {
            self.runner.confirm_remembered(&finding.case)?;
        }
        let failed = &[Trial { origin, case: run.case.clone() }];
        match verdict {
            Verdict::TimeLimit => {
                let later = trials.get(self.report.passed + 1..).unwrap_or_default();
                self.try_pypy(&[failed, later].concat())
            }
            Verdict::WrongAnswer | Verdict::RuntimeError => self.try_sanitizers(failed),
            _ => Ok(()),
        }
    }

    fn shrink(&mut self, mut run: Arc<Run>) -> Arc<Run> {
        let runner = &mut self.runner;
        let before = runner.runs;
        shrink(runner.host, run.case.clone(), |case| {
            (self.watcher)(Activity::Shrinking { runs: runner.runs - before });
            let tried = runner.run(case)?;
            let fails_alike = tried.verdict == run.verdict;
            if fails_alike {
                run = tried;
            }
            Ok(fails_alike)
        });
        self.report.shrink_runs = runner.runs - before;
        run
    }

    /// The run on a mistake's own case takes the place of `run`, if it is smaller and fails alike.
    fn name_mistakes(&mut self, mut run: Arc<Run>, trials: &[Trial]) -> Result<Arc<Run>> {
        (self.watcher)(Activity::Naming);
        let before = self.runner.runs;
        diagnose(&mut self.report, &mut self.runner, &run, trials)?;
        // Only the models' cases are cheap to run again.
        for finding in self.report.findings.iter().filter(|it| it.fault.is_some()) {
            let own = self.runner.run(&finding.case)?;
            if own.verdict == run.verdict && own.case.weight() < run.case.weight() {
                run = own;
            }
        }
        self.report.findings.sort_by_key(|finding| finding.example.input != run.input);
        self.report.naming_runs = self.runner.runs - before;
        Ok(run)
    }

    fn record_failure(&mut self, origin: Origin, run: &Run, cause: Cause) {
        let trace = StackTrace::read(&run.errors, self.runner.plan.source());
        // A thread can die with a trace and leave the program to end as if all were well.
        let is_telling = run.verdict == Verdict::RuntimeError || !trace.frames.is_empty();
        let trace = (is_telling && !trace.message.is_empty()).then_some(trace);
        let input = self.runner.plan.shown_input(&run.input);
        let saved = self.runner.host.save_input(self.problem.about().id, &input);
        if let Err(Error::Message(message)) = &saved {
            self.warn(Warning::InputNotSaved { cause: message.clone() });
        }
        let (example, errors, saved) = (run.into(), run.errors.clone(), saved.ok());
        self.report.failure = Some(Failure { example, cause, trace, errors, origin, saved });
    }
}
