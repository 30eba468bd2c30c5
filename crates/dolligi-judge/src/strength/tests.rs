//! The built-in problems' further tests.

use std::collections::HashSet;

use dolligi_engine::problem::selection::with_pairs;
use dolligi_engine::problem::{Extent, Test};
use dolligi_engine::problems::{ALL, find};
use itertools::Itertools;

use super::{all_tests, further};

use crate::screen::is_small;
use crate::tests::FakeHost;

fn default_tests(id: &str) -> Vec<Test> {
    all_tests(FakeHost::leaked(), find(id).unwrap(), 0, true).unwrap()
}

fn numbers(test: &Test) -> Vec<Vec<i64>> {
    let line = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    test.case.input().lines().map(line).collect()
}

#[test]
fn every_problem_reaches_its_limits_and_exposes_every_known_mistake() {
    for &problem in ALL {
        let strength =
            further(FakeHost::leaked(), problem, &problem.tests(0), 0, true).unwrap().strength;
        let exposure = strength.exposure.unwrap();
        assert_eq!(
            (strength.extent, exposure.exposed),
            (Extent::Whole, exposure.mutants),
            "{}",
            problem.about().id
        );
    }
}

#[test]
fn features_that_meet_in_a_candidate_meet_in_a_test() {
    let pairs = |test: &Test| with_pairs(&test.case.features());
    for &problem in ALL {
        let id = problem.about().id;
        let met: HashSet<_> = default_tests(id).iter().flat_map(pairs).collect();
        let candidates = problem
            .candidates(0, u64::MAX)
            .into_iter()
            .filter(|it| problem.admits(&it.case).unwrap());
        let (small, large): (Vec<_>, Vec<_>) = candidates.partition(|it| is_small(&it.case));
        assert!(small.iter().flat_map(pairs).all(|pair| met.contains(&pair)), "{id}");
        // Only a few large tests are worth their wait.
        let all: HashSet<_> = large.iter().flat_map(pairs).collect();

        assert!(10 * all.intersection(&met).count() >= 9 * all.len(), "{id}");
    }
}

#[test]
fn the_dust_is_gone_before_the_last_second() {
    let is_clean_early = |test: &Test| {
        let mut steps = test.case.steps(&[]).unwrap();
        let scene = steps.scene(steps.last() - 2);
        let mut cells = (0..scene.rows).cartesian_product(0..scene.columns).map(&scene.cell);
        numbers(test)[1..].concat().iter().any(|&dust| dust > 0)
            && cells.all(|it| it.value <= Some(0))
    };
    assert!(default_tests("17144").iter().any(is_clean_early));
}

#[test]
fn a_large_grid_gets_one_kind_of_operation_alone() {
    let alone = |test: &Test| {
        let lines = numbers(test);
        lines
            .last()?
            .iter()
            .copied()
            .all_equal_value()
            .ok()
            .filter(|_| lines[0][0].min(lines[0][1]) > 16)
    };
    assert_eq!(
        default_tests("16935").iter().filter_map(alone).sorted().dedup().collect_vec(),
        [1, 2, 3, 4, 5, 6]
    );
}
