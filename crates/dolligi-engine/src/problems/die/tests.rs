use super::model::Way;
use super::*;
use crate::problem::coverage::assert_covered;
use crate::problem::{Answer, AnyProblem, Simulation};

#[test]
fn the_example_prints_the_first_number_two_rolls_after_picking_it_up() {
    assert_eq!(Die.example().answer().unwrap(), Answer::List(vec![0, 0, 5, 0]));
}

#[test]
fn a_start_that_holds_a_number_is_read_but_breaks_a_limit() {
    let is_allowed = |text| FORMAT.allows(&FORMAT.parse(text));
    assert!(is_allowed("2 2 0 1 1\n3 0\n3 3\n1\n"));
    assert!(!is_allowed("2 2 1 0 1\n3 0\n3 3\n1\n"));
}

#[test]
fn the_default_tests_reach_every_size_edge_and_trade() {
    assert_covered(&Die, |case, coverage| {
        let mut table = Die::start(case, &[]);
        let shapes = [(1, 1), (1, 20), (20, 1), (20, 20)];
        coverage.values("(N, M)", &[(table.map.rows, table.map.columns)], shapes);
        coverage.values("K", &[case.list().count()], [1, 1000]);
        coverage.target("a start that x and y swapped would miss", table.place.1 >= table.map.rows);

        let mut events = Vec::new();
        for way in Die::operations(case, &[]) {
            let next = way.next(table.place, &table.map);
            events.push((way, next.map(|cell| table.map[cell] == 0)));
            Die::apply(&mut table, way, 0, &[]);
        }
        let cells = [None, Some(false), Some(true)];
        coverage.values("(way, whether its cell is empty)", &events, iproduct!(Way::ALL, cells));
        coverage.target("no output", table.last_printed().is_none());
        coverage.values("printed", &table.output.take(), 0..=9);
    });
}

#[test]
fn a_copy_of_a_table_shares_the_output_but_keeps_its_own_place_in_it() {
    let case = FORMAT.parse("1 4 0 0 3\n0 5 6 7\n1 1 1\n");
    let mut table = Die::start(&case, &[]);
    let mut copy = table.clone();
    (0..3).for_each(|_| Die::apply(&mut table, Way::East, 0, &[]));
    Die::apply(&mut copy, Way::East, 0, &[]);
    assert_eq!([copy.last_printed(), table.last_printed()], [Some(0), Some(5)]);
    assert_eq!(copy.output.take(), [0, 0, 5]);
}
