use std::cmp::Ordering;

use super::*;
use crate::problem::coverage::assert_covered;

#[test]
fn each_code_does_what_the_rule_says() {
    let expected = [
        "5 6 7 8\n1 2 3 4\n",
        "4 3 2 1\n8 7 6 5\n",
        "5 1\n6 2\n7 3\n8 4\n",
        "4 8\n3 7\n2 6\n1 5\n",
        "5 6 1 2\n7 8 3 4\n",
        "3 4 7 8\n1 2 5 6\n",
    ];
    for (code, expected) in (1..).zip(expected) {
        assert_eq!(model::after_one(&Grid::numbered(2, 4), code, &[]).to_string(), expected);
    }
}

#[test]
fn the_solver_agrees_on_every_small_shape_and_every_short_list_of_codes() {
    for (rows, columns, count) in iproduct!(1..=8, 1..=8, 0..=4) {
        let highest = if rows % 2 + columns % 2 == 0 { 6 } else { 4 };
        for codes in itertools::repeat_n(1..=highest, count).multi_cartesian_product() {
            let case = case(Grid::numbered(rows, columns), codes);
            assert_eq!(
                Answer::grid(Quadrants::finish(&case, &[])),
                Quadrants::ManyCodes.solve_fast(case)
            );
        }
    }
}

#[test]
fn the_default_tests_reach_every_size_and_order_of_codes() {
    for problem in [&Quadrants::FewCodes, &Quadrants::ManyCodes] {
        let most = problem.most_codes();
        assert_covered(problem, |case, coverage| {
            let Grid { rows, columns, ref cells } = *case.grid();
            let sides = [2..=2, 4..=12, 14..=32, 34..=64, 66..=98, 100..=100];
            coverage.ranges("N", &[rows], sides.clone());
            coverage.ranges("M", &[columns], sides);
            coverage.values("(N, M)", &[(rows, columns)], iproduct!([2, 100], [2, 100]));
            coverage.values("a value", cells, [1, HIGHEST_VALUE]);

            let counts = [1..=1, 2..=20, 21..=99, 100..=999, most..=most];
            let long = [1001..=9999, 32_768..=65_535, 100_001..=999_999];
            let counts = counts.into_iter().chain(long).filter(|range| *range.end() <= most);
            coverage.ranges("R", &[case.list().count() as i64], counts);

            let codes = case.list().items().map(|[code]| code).take(1000).collect_vec();
            let shape = rows.cmp(&columns);
            let starts = codes.first().map(|&code| (shape, code));
            let shapes = [Ordering::Less, Ordering::Equal, Ordering::Greater];
            coverage.values("(shape, first code)", starts.as_slice(), iproduct!(shapes, 1..=6));
            let has_halves = rows != columns && rows.min(columns) > 2;
            let triples = codes.into_iter().tuple_windows().filter(|_| has_halves).collect_vec();
            coverage.values("on an oblong grid", &triples, iproduct!(1..=6, 1..=6, 1..=6));
        });
    }
}
