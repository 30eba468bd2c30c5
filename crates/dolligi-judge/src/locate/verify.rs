//! The real judging of an edited program, which alone makes it a fix.

use std::ops::ControlFlow;
use std::sync::Arc;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;

use super::Suspect;
use crate::host::CompileError;
use crate::runner::{Run, Runner};
use crate::{Verdict, screen, strength};

/// With fewer tests than this, an edit may pass them all and still be wrong.
pub const FEWEST_TESTS: usize = 40;

#[derive(Clone)]
pub enum Check {
    Passed,
    Failed(Case, Arc<Run>),
    /// What the compiler said.
    Unbuilt(String),
    /// It might do harm, and no sandbox would stop it.
    Unsafe,
    /// Time ran out, or the tests are too few.
    Undecided,
}

/// Builds `text`, and runs it just as the judge would: on the `likely` failures, and on every test.
pub fn verify(suspect: &Suspect, text: String, likely: &[Case]) -> Result<Check> {
    with_build(suspect, text, |runner| match run(runner, suspect, likely)? {
        Check::Passed => run(runner, suspect, &every_test(suspect)?),
        check => Ok(check),
    })
}

/// The same on these `cases` alone.
pub fn try_on(suspect: &Suspect, text: String, cases: &[Case]) -> Result<Check> {
    with_build(suspect, text, |runner| run(runner, suspect, cases))
}

pub fn every_test(&Suspect { host, problem, report, .. }: &Suspect) -> Result<Vec<Case>> {
    let tests = strength::all_tests(host, problem, report.seed, report.plan.is_confined)?;
    Ok(report.own_cases.iter().cloned().chain(tests.into_iter().map(|test| test.case)).collect())
}

fn with_build(
    suspect: &Suspect,
    text: String,
    judge: impl FnOnce(&mut Runner) -> Result<Check>,
) -> Result<Check> {
    let plan = suspect.plan.for_copy(suspect.source.edited(text));
    if !screen::may_edit(suspect.host, &plan) {
        return Ok(Check::Unsafe);
    }
    match Runner::build_at(suspect.host, suspect.report.pace, plan)? {
        Ok(mut runner) => judge(&mut runner),
        Err(_) if suspect.checking.is_spent() => Ok(Check::Undecided),
        Err(CompileError(message)) => Ok(Check::Unbuilt(message)),
    }
}

fn run(runner: &mut Runner, suspect: &Suspect, cases: &[Case]) -> Result<Check> {
    let is_late = || suspect.checking.is_spent();
    let (mut passed, mut last) = (0, None);
    runner.run_until_failure(cases, &mut |run| {
        passed += usize::from(run.verdict == Verdict::Accepted);
        last = Some(run);
        if is_late() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if runner.must_start_over() {
        return run(runner, suspect, cases);
    }
    Ok(match (cases.get(passed), last) {
        (None, _) => Check::Passed,
        (Some(case), Some(run)) if !is_late() => Check::Failed(case.clone(), run),
        _ => Check::Undecided,
    })
}
