use super::*;
use crate::problem::coverage::assert_covered;

#[test]
fn one_step_moves_the_main_diagonal_to_the_middle_column() {
    let expected = "11 2 1 4 3\n6 12 7 8 10\n21 17 13 9 5\n16 18 19 14 20\n23 22 25 24 15\n";
    assert_eq!(turned(&Grid::numbered(5, 5), 45, &[]).to_string(), expected);
}

#[test]
fn the_solver_agrees_on_every_small_grid_far_outside_the_limits() {
    let steps = (-20..=20).chain([i64::MIN / 45, i64::MAX / 45]);
    for (side, steps) in iproduct!((1..=21).step_by(2), steps) {
        let case = case([(Grid::numbered(side, side), 45 * steps)]);
        let expected = Answer::grid(turned(case.grid(), 45 * steps, &[]));
        assert_eq!(Spokes.solve(case, &Progress::hidden()).unwrap(), expected);
    }
}

#[test]
fn the_default_tests_reach_every_size_and_angle() {
    assert_covered(&Spokes, |case, coverage| {
        coverage.ranges("T", &[case.grids.len()], [1..=1, 2..=2, 3..=9, 10..=10]);
        let sides = case.grids.iter().map(|grid| grid.rows).collect_vec();
        let bands = [7..=41, 43..=99, 101..=127, 129..=255, 257..=399, 401..=497, 499..=499];
        coverage.ranges("n", &sides, [1..=1, 3..=3, 5..=5].into_iter().chain(bands));
        let changes = sides.iter().tuple_windows().map(|(a, b)| a.cmp(b) as i8).collect_vec();
        coverage.values("how a side compares with the next", &changes, [-1, 0, 1]);
        for (grid, degrees) in case.grids.iter().zip(angles(case)) {
            // From n = 7 on, a spoke has a cell that is neither its first nor its last.
            let turn = (grid.rows.min(7), degrees / 45);
            coverage.values("(n up to 7, d / 45)", &[turn], iproduct!([3, 5, 7], -8..=8));
            coverage.values("a value", &grid.cells, [1, HIGHEST_VALUE]);
        }
    });
}
