//! From the first failing test to its report: shrink it, name the mistakes, and find the line.

use std::sync::Arc;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::problem::Case;

use super::Session;
use super::other_builds::{may_pypy_help, sanitize, try_pypy};
use crate::diagnose::{Diagnosis, diagnose, known_causes};
use crate::facts::{Cause, Failure, Finding, Warning};
use crate::language::Language;
use crate::output::stack_trace::StackTrace;
use crate::problem::{Trial, custom};
use crate::runner::Run;
use crate::shrink::shrink;
use crate::{Activity, Verdict};

impl Session<'_> {
    pub(super) fn reject(
        &mut self,
        trial: Trial,
        run: Arc<Run>,
        passed: &[Trial],
        later: &[Trial],
    ) -> Result<()> {
        let verdict = run.verdict;
        let is_timeout = verdict == Verdict::TimeLimit;
        let (case, run) = if is_timeout || trial.is_being_debugged() {
            (trial.case, run)
        } else {
            self.shrink(trial.case, run)
        };
        custom::confirm_answer(self.problem, &case)?;
        if self.runner.was_denied(&run)? {
            self.warn(Warning::AccessDenied);
            // Such a crash says nothing of the program's logic.
            if verdict == Verdict::RuntimeError {
                let run = self.runner.confirm(&case, run)?;
                let failure = self.describe(&Trial { case, ..trial }, &run, Cause::Denied);
                (self.report.verdict, self.report.failure) = (verdict, Some(failure));
                return Ok(());
            }
        }
        let (case, run) = self.name_mistakes(case, run, passed)?;
        if !is_timeout {
            self.confirm(&case, &run)?;
        }
        let run = self.runner.confirm(&case, run)?;
        // A fresh process that passes contradicts the pool, and the judging starts over.
        let Some(cause) = run.cause.clone() else { return Ok(()) };
        let trial = Trial { case, ..trial };
        let mut failure = self.describe(&trial, &run, cause);
        let plan = &self.runner.plan;
        let is_usual_python = plan.language == Some(Language::Python)
            && plan.source().is_some()
            && plan.run.is_none();
        if is_timeout && is_usual_python && may_pypy_help(&self.report.findings) {
            let remaining = [&[trial], later].concat();
            let watcher = |_| (self.watcher)(Activity::TryingPypy);
            self.report.warnings.extend(try_pypy(&mut self.runner, &remaining, &watcher)?);
        } else if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            self.find_bad_line(trial, verdict, &mut failure)?;
        }
        (self.report.verdict, self.report.failure) = (verdict, Some(failure));
        Ok(())
    }

    fn shrink(&mut self, case: Case, mut run: Arc<Run>) -> (Case, Arc<Run>) {
        let runner = &mut self.runner;
        let before = runner.runs;
        let case = shrink(runner.host, case, |case| {
            (self.watcher)(Activity::Shrinking { runs: runner.runs - before });
            let tried = runner.run(case)?;
            let fails_alike = tried.verdict == run.verdict;
            if fails_alike {
                run = tried;
            }
            Ok(fails_alike)
        });
        self.report.shrink_runs = runner.runs - before;
        (case, run)
    }

    /// Returns the failing case to report: a mistake's own case may be smaller than shrinking found.
    fn name_mistakes(
        &mut self,
        case: Case,
        run: Arc<Run>,
        passed: &[Trial],
    ) -> Result<(Case, Arc<Run>)> {
        (self.watcher)(Activity::Naming);
        let before = self.runner.runs;
        let passed: Vec<Case> = passed.iter().map(|trial| trial.case.clone()).collect();
        let mut diagnosis = self.diagnose(&case, &run, &passed)?;
        let mut failure = (case, run);
        // Only the models' cases are cheap to run again.
        for Finding { case, .. } in diagnosis.findings.iter().filter(|it| it.fault.is_some()) {
            let run = self.runner.run(case)?;
            if run.verdict == failure.1.verdict && case.weight() < failure.0.weight() {
                failure = (case.clone(), run);
            }
        }
        diagnosis.findings.sort_by_key(|finding| finding.example.input != failure.1.input);
        self.report.naming_runs = self.runner.runs - before;
        self.report.findings = diagnosis.findings;
        self.report.unexplained = diagnosis.unexplained;
        self.report.notes = diagnosis.notes;
        self.report.investigated = diagnosis.investigated;
        Ok(failure)
    }

    /// A program that misreads every input can be tried on no theory, so that is ruled out first.
    fn diagnose(&mut self, case: &Case, run: &Run, passed: &[Case]) -> Result<Diagnosis> {
        let behaviour = run.behaviour();
        let reads_input = self.runner.plan.driver().is_none();
        if reads_input && passed.is_empty() && behaviour.output().is_some() {
            let cases = [case.clone(), self.problem.example()];
            if let Some(note) = known_causes::in_reading(&cases, &mut self.runner)? {
                return Ok(Diagnosis { notes: vec![note], ..Diagnosis::default() });
            }
        }
        let mut diagnosis = diagnose(self.problem, case, behaviour, passed, &mut self.runner)?;
        // A named mistake's hint already covers the way that its run ends.
        if diagnosis.findings.iter().all(|it| it.fault.is_some() || !run.stack_overflowed()) {
            let plan = &self.runner.plan;
            let source = plan.source().map(|source| source.text.as_str());
            diagnosis.notes.splice(..0, known_causes::in_ending(run, plan.language, source));
        }
        Ok(diagnosis)
    }

    fn confirm(&mut self, case: &Case, run: &Run) -> Result<()> {
        let again = self.runner.run_afresh(case)?;
        self.report.shrink_runs += 1;
        let is_other_answer = run.verdict == Verdict::WrongAnswer && again.output != run.output;
        if again.verdict != run.verdict || is_other_answer {
            self.warn(Warning::UnstableResult);
        }
        Ok(())
    }

    fn describe(&mut self, trial: &Trial, run: &Run, cause: Cause) -> Failure {
        let trace = StackTrace::read(&run.errors, self.runner.plan.source());
        // A thread can die with a trace and leave the program to end as if all were well.
        let is_telling = run.verdict == Verdict::RuntimeError || !trace.frames.is_empty();
        let saved = self
            .runner
            .host
            .save_input(self.problem.about().id, &self.runner.plan.shown_input(&run.input));
        if let Err(Error::Message(message)) = &saved {
            self.warn(Warning::InputNotSaved { cause: message.clone() });
        }
        Failure {
            example: run.into(),
            cause,
            trace: (is_telling && !trace.message.is_empty()).then_some(trace),
            errors: run.errors.clone(),

            origin: trial.origin.clone(),
            saved: saved.ok(),
        }
    }

    fn find_bad_line(
        &mut self,
        trial: Trial,
        verdict: Verdict,
        failure: &mut Failure,
    ) -> Result<()> {
        if !self.report.may_sanitize {
            return Ok(());
        }
        (self.watcher)(Activity::Sanitizing);
        let Some(catch) = sanitize(&mut self.runner, &[trial])? else { return Ok(()) };
        if verdict == Verdict::WrongAnswer {
            self.report.warnings.extend(catch.warning(verdict));
            return Ok(());
        }
        if catch.stack_overflowed {
            failure.cause = Cause::StackOverflow { may_be_array: true };
        }
        failure.trace = Some(catch.trace);
        Ok(())
    }
}
