use super::model::largest_group;
use super::*;
use crate::problem::coverage::assert_covered;
use crate::problem::{Answer, AnyProblem, Size};

#[test]
fn the_example_leaves_two_groups_of_three() {
    assert_eq!(Ice.example().answer().unwrap(), Answer::List(vec![21, 3]));
}

#[test]
fn no_test_and_no_smaller_case_ends_with_a_largest_group_of_one() {
    let is_lone = |case: &crate::problem::Case| case.answer().unwrap().numbers().nth(1) == Some(1);
    let tiny =
        (0..200).map(|seed| Ice.generate(0, seed, Size::default()).unwrap().case).collect_vec();
    assert!(tiny.iter().any(is_lone), "there is something to leave out");
    assert!(tiny.iter().all(|case| is_lone(case) == case.doubt().is_some()));

    for test in (0..4).flat_map(|seed| Ice.tests_of(seed, &|style| style == "tiny")) {
        assert!(!is_lone(&test.case) && !test.case.smaller().any(|cut| is_lone(&cut)));
    }
}

#[test]
fn the_default_tests_reach_every_size_level_and_ending() {
    assert_covered(&Ice, |case, coverage| {
        let (power, count) = (case.numbers[0], case.numbers[1]);
        coverage.values("(N, Q)", &[(power, count)], [(2, 1), (2, 1000), (6, 1), (6, 1000)]);
        coverage.values("ice", &case.grid().cells, [0, 1, 100]);

        // A wrong turn does not show once all the ice has gone.
        let largest = largest_group(&solver::field_after(case, usize::MAX), &[]).len();
        let levels = case.list().items().filter(|_| largest > 0).map(|[level]| (power, level));
        let allowed = iproduct!(2..=6, 0..=6).filter(|(power, level)| level <= power);
        coverage.values("(N, L)", &levels.collect_vec(), allowed);
        coverage.ranges("the largest group", &[largest], [0..=0, 2..=4, 4096..=4096]);
    });
}
