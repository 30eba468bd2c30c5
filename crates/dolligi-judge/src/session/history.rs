//! The inputs on which a solution has failed before.
//!
//! They live in the cache, which may be deleted or damaged at any time. So what cannot be read
//! counts as empty, and what cannot be written is let go.

use dolligi_engine::problem::{AnyProblem, Case};
use dolligi_engine::text::Reader;
use serde::{Deserialize, Serialize};

use crate::facts::Report;
use crate::fingerprint;
use crate::host::{Host, Shelf};
use crate::plan::Solution;
use crate::problem::{Origin, Trial};

const MOST_FAILURES: usize = 8;

/// A longer input is kept only while it is the newest, since each one is run at every judging.
const MOST_BYTES_OF_OLDER_INPUT: usize = 16 << 10;

/// The key of the history that all solutions share.
const SHARED_KEY: u64 = 0;

pub struct History {
    host: &'static dyn Host,
    key: u64,
    /// The newest comes first.
    failures: Vec<EarlierFailure>,
}

#[derive(Serialize, Deserialize)]
struct EarlierFailure {
    problem: String,
    input: String,
    /// Whether the solution passed it when it was last tried.
    is_fixed: bool,
}

impl History {
    /// A file is known by where it is, so its history lasts through edits.
    pub fn of(host: &'static dyn Host, solution: &Solution) -> Self {
        let key = match solution {
            Solution::File(path) => fingerprint(path.canonicalize().as_ref().unwrap_or(path)),
            Solution::Command(words) => fingerprint((words, std::env::current_dir().ok())),
        };
        Self::read(host, key)
    }

    pub fn of_all_solutions(host: &'static dyn Host) -> Self {
        Self::read(host, SHARED_KEY)
    }

    /// The id of the newest failure's problem.
    pub fn last_problem(&self) -> Option<&str> {
        Some(&self.failures.first()?.problem)
    }

    /// The failing cases of `problem`, newest first, whether or not they have been fixed.
    pub fn cases(&self, problem: &'static dyn AnyProblem) -> impl Iterator<Item = Case> {
        let failures = self.failures.iter().filter(|it| it.problem == problem.about().id);
        failures.filter_map(move |failure| {
            let case = problem.read_all(&mut Reader::of_text(&failure.input)).ok()?.pop()?;
            // A saved test may have been removed, and its answer with it.
            (case.is_within_limits() && case.answer().is_ok()).then_some(case)
        })
    }

    /// Records what came of `trials`, and adds to `report` which earlier failures are now fixed.
    pub(super) fn update(mut self, trials: &[Trial], report: &mut Report) {
        let problem = report.problem.about().id;
        let passed = trials.iter().take(report.passed);
        for trial in passed.filter(|trial| matches!(trial.origin, Origin::Earlier)) {
            // The number of tests must not depend on what is in the cache.
            report.passed -= 1;
            let input = trial.case.input();
            let known = self.failures.iter_mut().find(|it| it.is_on(problem, &input));
            if let Some(failure) = known.filter(|failure| !failure.is_fixed) {
                failure.is_fixed = true;
                report.fixed_inputs.push(input);
            }
        }
        if let Some(failure) = &report.failure {
            for history in [&mut Self::of_all_solutions(self.host), &mut self] {
                history.add(problem, &failure.example.input);
                history.write();
            }
        } else if !report.fixed_inputs.is_empty() {
            self.write();
        }
    }

    fn add(&mut self, problem: &str, input: &str) {
        self.failures
            .retain(|it| !it.is_on(problem, input) && it.input.len() <= MOST_BYTES_OF_OLDER_INPUT);
        let (problem, input) = (problem.to_owned(), input.to_owned());
        self.failures.insert(0, EarlierFailure { problem, input, is_fixed: false });
        self.failures.truncate(MOST_FAILURES);
    }

    fn read(host: &'static dyn Host, key: u64) -> Self {
        let json = host.recall(Shelf::History, key).unwrap_or_default();
        Self { host, key, failures: serde_json::from_slice(&json).unwrap_or_default() }
    }

    fn write(&self) {
        let json = serde_json::to_string(&self.failures).expect("it is plain data");
        self.host.keep(Shelf::History, self.key, &json);
    }
}

impl EarlierFailure {
    fn is_on(&self, problem: &str, input: &str) -> bool {
        self.problem == problem && self.input == input
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn only_the_newest_few_are_kept_and_only_the_newest_may_be_large() {
        let mut history =
            History { host: crate::tests::FakeHost::leaked(), key: 1, failures: Vec::new() };
        let large = "1 ".repeat(MOST_BYTES_OF_OLDER_INPUT);
        for number in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 5] {
            history.add("16927", &number.to_string());
        }
        history.add("16927", &large);
        assert_eq!(history.failures[0].input, large);
        history.add("16927", "10");
        assert_eq!(history.failures.iter().map(|it| &it.input).join(" "), "10 5 9 8 7 6 4 3");
    }
}
