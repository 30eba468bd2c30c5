//! The smallest case that shows a mistake, found on the model without running any program.

use super::{AnyProblem, Case, FaultId};

/// Shrinking stops at the first case that no cut improves, so it starts from several.
const STARTS: usize = 24;
const SEEDS: u64 = 4;

/// Larger cases take the model long, and every mistake shows on smaller ones.
const LARGEST_START: usize = 1000;

pub fn smallest_showing(problem: &'static dyn AnyProblem, fault: FaultId) -> Case {
    // These two take long to make, and are far too large to start from.
    let is_small = |style: &str| !["random", "max"].contains(&style);
    let tests = (0..SEEDS).flat_map(|seed| problem.tests_of(seed, &is_small));
    let starts = tests.map(|test| test.case);
    let shows_fault = |case: &Case| case.model(&[fault]) != case.model(&[]);
    smallest(starts, &shows_fault).expect("the tests catch every modelled mistake")
}

/// The lightest case that shrinking reaches from `starts`, among those that are `wanted`.
pub fn smallest(
    starts: impl Iterator<Item = Case>,
    is_wanted: &dyn Fn(&Case) -> bool,
) -> Option<Case> {
    let mut starts: Vec<Case> = starts.filter(|case| case.input().len() <= LARGEST_START).collect();
    starts.sort_by_cached_key(|case| case.weight());
    let shrunk = |start| {
        std::iter::successors(Some(start), |case: &Case| case.smaller().find(is_wanted)).last()
    };
    starts
        .into_iter()
        .filter(is_wanted)
        .take(STARTS)
        .filter_map(shrunk)
        .min_by_key(|case| case.weight())
}
