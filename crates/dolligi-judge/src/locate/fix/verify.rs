//! The real judging of an edited program, which alone makes it a fix.

use std::ops::ControlFlow;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;

use crate::Verdict;
use crate::budget::Budget;
use crate::plan::Plan;
use crate::runner::{Pace, Runner};

pub enum Check {
    Passed,
    Failed(Case),
    /// The deadline came when it had passed so many tests, and failed none.
    Late(usize),
    NotCompiled,
}

/// Builds the program, and runs it just as the judge does.
pub fn verify(budget: Budget, plan: Plan, pace: Pace, cases: &[Case]) -> Result<Check> {
    match Runner::build_at(budget.host, pace, plan)? {
        Ok(mut runner) => run(&mut runner, budget, cases),
        Err(_) => Ok(Check::NotCompiled),
    }
}

/// The `likely` failures come first, and may run warm. Each of the `default` tests then gets a
/// fresh process.
pub fn verify_afresh(
    budget: Budget,
    plan: Plan,
    pace: Pace,
    likely: &[Case],
    default: &[Case],
) -> Result<Check> {
    let Ok(mut runner) = Runner::build_at(budget.host, pace, plan)? else {
        return Ok(Check::NotCompiled);
    };
    match run(&mut runner, budget, likely)? {
        Check::Passed => runner.use_fresh_processes(),
        // Only the default tests are counted.
        Check::Late(_) => return Ok(Check::Late(0)),
        other => return Ok(other),
    }
    run(&mut runner, budget, default)
}

fn run(runner: &mut Runner, budget: Budget, cases: &[Case]) -> Result<Check> {
    let is_late = || budget.is_spent();
    let mut passed = 0;
    runner.run_until_failure(cases, &mut |run| {
        passed += usize::from(run.verdict == Verdict::Accepted);
        if is_late() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if runner.must_start_over() {
        return run(runner, budget, cases);
    }
    Ok(match cases.get(passed) {
        None => Check::Passed,
        Some(_) if is_late() => Check::Late(passed),
        Some(case) => Check::Failed(case.clone()),
    })
}
