//! Checks that a problem's default tests reach everything that a program could depend on.
//!
//! A family writes a survey: a function that lists its targets (sizes, positions and events) and
//! says which of them one case reaches. A target that no test reaches is a hole in the tests.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::AnyProblem;
use super::format::Input;

/// The default seed, and a few that a user might give.
const SEEDS: [u64; 4] = [0, 1, 2, 77];

/// Every target listed so far, and whether some case has reached it.
#[derive(Default)]
pub struct Coverage {
    targets: BTreeMap<String, bool>,
}

impl Coverage {
    pub fn target(&mut self, name: impl Display, is_reached: bool) {
        *self.targets.entry(name.to_string()).or_default() |= is_reached;
    }

    /// A target for each of `wanted`, reached if it is among `found`.
    pub fn values<T: Debug + PartialEq>(
        &mut self,
        name: &str,
        found: &[T],
        wanted: impl IntoIterator<Item = T>,
    ) {
        for value in wanted {
            self.target(format_args!("{name} = {value:?}"), found.contains(&value));
        }
    }

    /// A target for each of `wanted`, reached if any of `found` lies in it.
    pub fn ranges<T: Debug + PartialOrd>(
        &mut self,
        name: &str,
        found: &[T],
        wanted: impl IntoIterator<Item = RangeInclusive<T>>,
    ) {
        for range in wanted {
            let is_reached = found.iter().any(|value| range.contains(value));
            self.target(format_args!("{name} in {range:?}"), is_reached);
        }
    }

    fn holes(self) -> Vec<String> {
        let missed = self.targets.into_iter().filter(|(_, is_reached)| !is_reached);
        missed.map(|(name, _)| name).collect()
    }
}

/// Panics with the targets of `survey` that the default tests miss, for each of a few seeds.
pub fn assert_covered(problem: &'static dyn AnyProblem, survey: impl Fn(&Input, &mut Coverage)) {
    let mut holes = Vec::new();
    for seed in SEEDS {
        let mut coverage = Coverage::default();
        for test in problem.tests(seed) {
            survey(test.case.values().expect("it has a format"), &mut coverage);
        }
        assert!(!coverage.targets.is_empty(), "the survey lists no target");
        holes.extend(coverage.holes().into_iter().map(|hole| (hole, seed)));
    }
    let seeds_by_hole = holes.into_iter().into_group_map().into_iter().sorted();
    let lines = seeds_by_hole.map(|(hole, seeds)| format!("{hole} (seeds {seeds:?})")).join("\n");
    assert!(lines.is_empty(), "no test of {} reaches:\n{lines}", problem.about().id);
}

#[test]
fn a_target_is_a_hole_until_some_case_reaches_it() {
    let mut coverage = Coverage::default();
    for side in [2, 9] {
        coverage.target("an odd side", side % 2 == 1);
        coverage.values("N", &[side], [2, 3]);
        coverage.ranges("N", &[side], [4..=8, 9..=20]);
    }
    assert_eq!(coverage.holes(), ["N = 3", "N in 4..=8"]);
}
