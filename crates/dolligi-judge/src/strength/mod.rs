//! Further tests for a program that has passed the usual ones, and how far a pass can be trusted.
//!
//! ```text
//! candidates -> the reference, in the screen -> choice -> mutants of the reference -> the cache
//! ```
//!
//! `docs/tests.md` has the method and its figures.

mod choice;
mod mutants;
#[cfg(test)]
mod tests;

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use choice::Choice;
use dolligi_engine::error::Result;
use dolligi_engine::problem::custom::Memo;
use dolligi_engine::problem::{AnyProblem, Case, Size, Test};
use itertools::Itertools;
pub use mutants::Mutants;
use serde::{Deserialize, Serialize};

use crate::facts::{Exposure, Strength};
use crate::fingerprint;
use crate::host::{Host, Shelf};
use crate::plan::{Plan, Settings, Solution};
use crate::problem::custom;
use crate::screen::is_small;

const MUTANTS: usize = 160;

/// Only a last stop: the work is bounded by counts, so that every machine chooses the same tests.
const MOST_TIME: Duration = Duration::from_secs(30);

pub struct Further {
    /// Smallest first.
    pub tests: Vec<Test>,
    /// That of the usual tests and these together.
    pub strength: Strength,
}

/// What is kept of a choice. A style and a seed make the test again.
#[derive(Clone, Serialize, Deserialize)]
struct Kept {
    tests: Vec<(String, u64)>,
    strength: Strength,
}

/// `generated` are the problem's usual tests for `seed`. The first call for a problem takes some seconds.
pub fn further(
    host: &'static dyn Host,
    problem: &'static dyn AnyProblem,
    generated: &[Test],
    seed: u64,
    is_confined: bool,
) -> Result<Further> {
    /// A class asks from several threads.
    static KNOWN: LazyLock<Memo<Kept>> = LazyLock::new(|| Memo::new(100));
    let saved = problem.samples().iter().map(|sample| sample.case.clone());
    let usual = &saved.chain(generated.iter().map(|test| test.case.clone())).collect_vec();
    let key = key(problem, usual, seed);
    let Kept { tests, strength } = KNOWN.get(&key.to_string(), || {
        let json = host.recall(Shelf::Choices, key).unwrap_or_default();
        serde_json::from_slice(&json).or_else(|_| {
            let kept = choose(host, problem, usual, seed, is_confined).map_err(|it| it.brief())?;
            let json = serde_json::to_string(&kept).expect("it is plain data");
            host.keep(Shelf::Choices, key, &json);
            Ok(kept)
        })
    })?;
    let styles = problem.styles();
    let make = |(name, seed): (String, u64)| {
        let style = styles.iter().position(|style| style.name == name)?;
        problem.generate(style, seed, Size::default()).ok()
    };
    let mut tests = tests.into_iter().filter_map(make).collect_vec();
    tests.sort_by_cached_key(|test| test.case.weight());
    problem.programs().inspect(|programs| programs.keep());
    Ok(Further { tests, strength })
}

/// Every generated test that the judge runs for `seed`.
pub fn all_tests(
    host: &'static dyn Host,
    problem: &'static dyn AnyProblem,
    seed: u64,
    is_confined: bool,
) -> Result<Vec<Test>> {
    let usual = problem.tests(seed);
    Ok([further(host, problem, &usual, seed, is_confined)?.tests, usual].concat())
}

/// It changes with the problem's programs, its format, its tests and the way that they are drawn.
fn key(problem: &dyn AnyProblem, usual: &[Case], seed: u64) -> u64 {
    let files = custom::files_read(problem, &Settings::default());
    let contents = files.iter().map(|path| fs::read(path).ok()).collect_vec();
    let small = usual.iter().filter(|case| is_small(case)).map(|case| case.input()).collect_vec();
    let version = env!("CARGO_PKG_VERSION");
    fingerprint((problem.validator(), contents, small, usual.len(), seed, version))
}

fn choose(
    host: &'static dyn Host,
    problem: &'static dyn AnyProblem,
    usual: &[Case],
    seed: u64,
    is_confined: bool,
) -> Result<Kept> {
    let mutants = || {
        let mut files = custom::program_files(problem).into_iter();
        let path = files.next().filter(|_| problem.abilities().answers)?;
        let own = Settings { is_unconfined: !is_confined, ..Settings::default() };
        let mut plan = Plan::of(&problem.about(), &Solution::File(path), &own).ok()?;
        plan.limits.deadline = Some(host.now() + MOST_TIME);
        Mutants::of(host, &plan, MUTANTS).ok()?
    };
    let (mutants, candidates) = host.both(mutants, || problem.candidates(seed, u64::MAX));
    let (tests, exposure) = Choice::make(problem, usual, candidates, mutants)?;
    let all = usual.iter().cloned().chain(tests.iter().map(|test| test.case.clone())).collect_vec();
    // With a checker or a tolerance, another output need not be a wrong one.
    let exposure = exposure.filter(|_| all.iter().all(|case| case.has_one_answer()));
    let exposure = exposure.or_else(|| of_model(problem, &all));
    let tests = tests.iter().map(|test| (test.style.to_owned(), test.seed)).collect();
    Ok(Kept { tests, strength: Strength { extent: problem.extent(&all)?, exposure } })
}

/// A model's mutants are its known mistakes.
fn of_model(problem: &dyn AnyProblem, tests: &[Case]) -> Option<Exposure> {
    let quick_first = tests.iter().sorted_by_cached_key(|it| !(it.is_quick() && is_small(it)));
    let is_exposed =
        |&fault: &usize| quick_first.clone().any(|it| it.model(&[fault]) != it.model(&[]));
    let mutants = Some(problem.faults().len()).filter(|&count| count > 0)?;
    Some(Exposure { exposed: (0..mutants).filter(is_exposed).count(), mutants })
}
