//! The real judging of an edited program, which alone makes it a fix.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;

use super::{Suspect, cases};
use crate::budget::Budget;
use crate::edit::{Splice, apply};
use crate::host::CompileError;
use crate::runner::{Run, Runner};
use crate::{Verdict, screen, strength};

/// With fewer tests than this, an edit may pass them all and still be wrong.
const FEWEST_TESTS: usize = 40;

#[derive(Clone)]
pub enum Check {
    Passed,
    Failed(Case, Arc<Run>),
    /// What the compiler said.
    Unbuilt(String),
    /// It might do harm, and no sandbox would stop it.
    Unsafe,
    OutOfTime,
}

pub struct Verifier<'a> {
    pub suspect: &'a Suspect<'a>,
    pub budget: Budget,
    /// Small cases that the problem admits.
    small: &'a [Case],
    /// What a program runs on first: the report's failures, and any case that another has failed.
    pub quick: Vec<Case>,
    /// How each text did on those.
    known: HashMap<String, Check>,
    /// Made when they are first needed.
    tests: Option<Vec<Case>>,
    beyond_guess: Vec<Case>,
}

impl<'a> Verifier<'a> {
    pub fn new(suspect: &'a Suspect<'a>, small: &'a [Case]) -> Self {
        let (known, tests, beyond_guess) = Default::default();
        let (budget, quick) = (suspect.budget, suspect.failed_cases());
        Self { suspect, budget, small, quick, known, tests, beyond_guess }
    }

    /// How many tests there are, if they are too few to prove a fix.
    pub fn too_few_tests(&mut self) -> Result<Option<usize>> {
        let count =
            if self.small.len() < FEWEST_TESTS { self.tests()?.len() } else { FEWEST_TESTS };
        Ok((count < FEWEST_TESTS).then_some(count))
    }

    /// Builds the program with these changes, and runs it just as the judge would: on the quick cases,
    /// and if it `is_thorough` on all the others.
    pub fn check(&mut self, changes: &[Splice], is_thorough: bool) -> Result<Check> {
        let text = apply(&self.suspect.source.text, changes);
        if let Some(check) = self.known.get(&text).filter(|_| !is_thorough) {
            return Ok(check.clone());
        }
        let check = self.judge(text.clone(), is_thorough)?;
        self.known.insert(text, check.clone());
        Ok(check)
    }

    fn judge(&mut self, text: String, is_thorough: bool) -> Result<Check> {
        let suspect @ &Suspect { host, .. } = self.suspect;
        let plan = suspect.plan.for_copy(suspect.source.edited(text));
        if !screen::may_edit(host, &plan) {
            return Ok(Check::Unsafe);
        }
        let mut runner = match Runner::build_at(host, suspect.report.pace, plan)? {
            Ok(runner) => runner,
            Err(_) if self.budget.is_spent() => return Ok(Check::OutOfTime),
            Err(CompileError(message)) => return Ok(Check::Unbuilt(message)),
        };
        let check = run(&mut runner, self.budget, &self.quick)?;
        if !is_thorough || !matches!(check, Check::Passed) {
            return Ok(check);
        }
        let tests = self.tests()?.to_vec();
        let check = run(&mut runner, self.budget, &[&self.beyond_guess[..], &tests].concat())?;
        if let Check::Failed(case, _) = &check {
            // With one more quick case, earlier passes no longer stand.
            self.quick.push(case.clone());
            self.known.retain(|_, check| !matches!(check, Check::Passed));
        }
        Ok(check)
    }

    /// The user's own tests, and all the usual and further ones.
    fn tests(&mut self) -> Result<&[Case]> {
        let suspect @ &Suspect { host, problem, report, .. } = self.suspect;
        if self.tests.is_none() {
            // Only a problem's first proof has to choose them, which can take a whole budget.
            let make = || strength::all_tests(host, problem, report.seed, report.plan.is_confined);
            let made = self.budget.excuse(make)?.into_iter().map(|test| test.case);
            self.tests = Some(report.own_cases.iter().cloned().chain(made).collect());
            self.beyond_guess = cases::beyond_guess(suspect, self.small, self.budget.share(0.25))?;
        }
        Ok(self.tests.as_deref().unwrap_or_default())
    }
}

fn run(runner: &mut Runner, budget: Budget, cases: &[Case]) -> Result<Check> {
    let (mut passed, mut last) = (0, None);
    runner.run_until_failure(cases, &mut |run| {
        passed += usize::from(run.verdict == Verdict::Accepted);
        last = Some(run);
        if budget.is_spent() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if runner.must_start_over() {
        return run(runner, budget, cases);
    }
    Ok(match (cases.get(passed), last) {
        (None, _) => Check::Passed,
        (Some(case), Some(run)) if !budget.is_spent() => Check::Failed(case.clone(), run),
        _ => Check::OutOfTime,
    })
}
