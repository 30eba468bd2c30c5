use super::*;
use crate::problem::coverage::assert_covered;
use crate::problem::format::List;
use crate::problem::{Answer, Simulation};
use crate::text::Grid;

fn case(power: i64, lines: Vec<[i64; 2]>) -> Input {
    FORMAT.case(Grid::numbered(1 << power, 1 << power), List::of_lines(lines))
}

#[test]
fn code_three_turns_each_tile_and_code_seven_their_arrangement() {
    let after = |code| Tiles::finish(&case(2, vec![[code, 1]]), &[]).to_string();
    assert_eq!(after(3), "5 1 7 3\n6 2 8 4\n13 9 15 11\n14 10 16 12\n");
    assert_eq!(after(7), "9 10 1 2\n13 14 5 6\n11 12 3 4\n15 16 7 8\n");
}

#[test]
fn the_solver_agrees_on_every_small_grid_and_every_short_list_of_operations() {
    for (power, count) in iproduct!(0..=3, 0..=3).chain([(4, 2), (5, 2), (7, 1)]) {
        let all = iproduct!(1..=8, 0..=power).map(<[i64; 2]>::from);
        for lines in itertools::repeat_n(all, count).multi_cartesian_product() {
            let case = case(power, lines);
            assert_eq!(Answer::grid(Tiles::finish(&case, &[])), Tiles.solve_fast(case));
        }
    }
}

#[test]
fn the_default_tests_reach_every_size_operation_and_extreme_value() {
    assert_covered(&Tiles, |case, coverage| {
        let (power, count) = (case.numbers[0], case.numbers[1]);
        let lines = case.list().items().map(|[code, level]| (power, code, level)).collect_vec();
        let allowed = iproduct!(1..=7, 1..=8, 0..7).filter(|(power, _, level)| level < power);
        coverage.values("(N, k, l)", &lines, allowed);
        let pairs = lines.iter().map(|line| line.1).tuple_windows().collect_vec();
        coverage.values("one code after another", &pairs, iproduct!(1..=8, 1..=8));
        coverage.values("(N, R)", &[(power, count)], [(1, 1), (1, 1000), (7, 1), (7, 1000)]);
        coverage.ranges("R", &[count], [2..=9, 10..=99]);
        coverage.values("a value", &case.grid().cells, [-999, 0, 999]);
    });
}
