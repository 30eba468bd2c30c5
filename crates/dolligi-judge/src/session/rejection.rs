//! From the first failing test to its report: shrink it, name the mistakes, and find the line.

use std::sync::Arc;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::problem::Case;

use super::Session;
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
    /// `trial` failed in `run`, after the `passed` tests and before the `later` ones.
    pub(super) fn reject(
        &mut self,
        mut trial: Trial,
        mut run: Arc<Run>,
        passed: &[Trial],
        later: &[Trial],
    ) -> Result<()> {
        let verdict = run.verdict;
        let is_being_debugged =
            matches!(trial.origin, Origin::Earlier) && run.input.len() <= LONGEST_DEBUGGED_INPUT;
        if verdict != Verdict::TimeLimit && !is_being_debugged {
            self.shrink(&mut trial.case, &mut run);
        }
        custom::confirm_answer(self.problem, &trial.case)?;
        if self.runner.was_denied(&run)? {
            self.warn(Warning::AccessDenied);
            // Such a crash says nothing of the program's logic.
            if verdict == Verdict::RuntimeError {
                let run = self.runner.confirm(&trial.case, run)?;
                self.record_failure(&trial, &run, Cause::Denied);
                return Ok(());
            }
        }
        self.name_mistakes(&mut trial.case, &mut run, passed)?;
        if verdict != Verdict::TimeLimit {
            let again = self.runner.run_afresh(&trial.case)?;
            self.report.shrink_runs += 1;
            let is_other_answer = verdict == Verdict::WrongAnswer && again.output != run.output;
            let is_unstable = again.verdict != verdict || is_other_answer;
            self.warn(is_unstable.then_some(Warning::UnstableResult));
        }
        let run = self.runner.confirm(&trial.case, run)?;
        // A fresh process that passes contradicts the pool, and the judging starts over.
        let Some(cause) = run.cause.clone() else { return Ok(()) };
        self.record_failure(&trial, &run, cause);
        for finding in &self.report.findings {
            self.runner.confirm_remembered(&finding.case)?;
        }
        match verdict {
            Verdict::TimeLimit => self.try_pypy(&[&[trial], later].concat()),
            Verdict::WrongAnswer | Verdict::RuntimeError => self.try_sanitizers(&[trial]),
            _ => Ok(()),
        }
    }

    fn shrink(&mut self, case: &mut Case, run: &mut Arc<Run>) {
        let runner = &mut self.runner;
        let before = runner.runs;
        *case = shrink(runner.host, case.clone(), |case| {
            (self.watcher)(Activity::Shrinking { runs: runner.runs - before });
            let tried = runner.run(case)?;
            let fails_alike = tried.verdict == run.verdict;
            if fails_alike {
                *run = tried;
            }
            Ok(fails_alike)
        });
        self.report.shrink_runs = runner.runs - before;
    }

    /// A mistake's own case takes the place of `case`, if it is smaller and fails alike.
    fn name_mistakes(
        &mut self,
        case: &mut Case,
        run: &mut Arc<Run>,
        passed: &[Trial],
    ) -> Result<()> {
        (self.watcher)(Activity::Naming);
        let before = self.runner.runs;
        diagnose(&mut self.report, &mut self.runner, case, run, passed)?;
        // Only the models' cases are cheap to run again.
        for finding in self.report.findings.iter().filter(|it| it.fault.is_some()) {
            let own = self.runner.run(&finding.case)?;
            if own.verdict == run.verdict && finding.case.weight() < case.weight() {
                (*case, *run) = (finding.case.clone(), own);
            }
        }
        self.report.findings.sort_by_key(|finding| finding.example.input != run.input);
        self.report.naming_runs = self.runner.runs - before;
        Ok(())
    }

    fn record_failure(&mut self, trial: &Trial, run: &Run, cause: Cause) {
        let trace = StackTrace::read(&run.errors, self.runner.plan.source());
        // A thread can die with a trace and leave the program to end as if all were well.
        let is_telling = run.verdict == Verdict::RuntimeError || !trace.frames.is_empty();
        let input = self.runner.plan.shown_input(&run.input);
        let saved = self.runner.host.save_input(self.problem.about().id, &input);
        if let Err(Error::Message(message)) = &saved {
            self.warn(Warning::InputNotSaved { cause: message.clone() });
        }
        self.report.failure = Some(Failure {
            example: run.into(),
            cause,
            trace: (is_telling && !trace.message.is_empty()).then_some(trace),
            errors: run.errors.clone(),
            origin: trial.origin.clone(),
            saved: saved.ok(),
        });
    }
}
