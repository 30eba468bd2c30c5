//! The real judging of an edited program, which alone makes it a fix.

use std::ops::ControlFlow;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;

use crate::Verdict;
use crate::locate::Suspect;
use crate::runner::Runner;
use crate::strength;

pub enum Check {
    Passed,
    Failed(Case),
    /// It did not compile, or time ran out.
    Unknown,
}

/// Builds `text`, and runs it just as the judge would: on the `likely` failures, and on every test.
pub fn verify(suspect: &Suspect, text: String, likely: &[Case]) -> Result<Check> {
    let Suspect { host, problem, report, .. } = *suspect;
    let plan = suspect.plan.for_copy(suspect.source.edited(text));
    let Ok(mut runner) = Runner::build_at(host, report.pace, plan)? else {
        return Ok(Check::Unknown);
    };
    let check = run(&mut runner, suspect, likely)?;
    if !matches!(check, Check::Passed) {
        return Ok(check);
    }
    let tests = strength::all_tests(host, problem, report.seed, report.plan.is_confined)?;
    let cases = report.own_cases.iter().cloned().chain(tests.into_iter().map(|test| test.case));
    run(&mut runner, suspect, &cases.collect::<Vec<_>>())
}

fn run(runner: &mut Runner, suspect: &Suspect, cases: &[Case]) -> Result<Check> {
    let is_late = || suspect.checking.is_spent();
    let mut passed = 0;
    runner.run_until_failure(cases, &mut |run| {
        passed += usize::from(run.verdict == Verdict::Accepted);
        if is_late() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if runner.must_start_over() {
        return run(runner, suspect, cases);
    }
    Ok(match cases.get(passed) {
        None => Check::Passed,
        Some(_) if is_late() => Check::Unknown,
        Some(case) => Check::Failed(case.clone()),
    })
}
