use itertools::{Itertools, repeat_n};

use super::*;
use crate::problem::coverage::assert_covered;
use crate::problem::{Answer, AnyProblem, Simulation};
use crate::text::Grid;

#[test]
fn the_example_stops_in_round_three() {
    assert_eq!(Belt.example().answer().unwrap(), Answer::Number(3));
}

#[test]
fn the_solver_agrees_on_every_small_belt() {
    for (half, highest) in [(2, 3), (3, 2), (4, 2)] {
        for cells in repeat_n(0..=highest, 2 * half).multi_cartesian_product() {
            let grids = vec![Grid { rows: 1, columns: 2 * half, cells }];
            for most_worn in [1, half as i64, 2 * half as i64] {
                let numbers = vec![half as i64, most_worn];
                let case = Input { numbers, grids: grids.clone(), lists: Vec::new() };
                assert_eq!(Belt.answer(Belt::finish(&case, &[]), &[]), Belt.solve_fast(case));
            }
        }
    }
}

#[test]
fn the_solver_holds_the_models_belt_across_words_of_robots() {
    for half in [63, 64, 65, 66, 67, 130, 200] {
        let grids = vec![Grid::from_fn(1, 2 * half, |_, cell| (cell * cell % 97) as i32 + 1)];
        let case = Input { numbers: vec![half as i64, half as i64], grids, lists: Vec::new() };
        let (mut belt, rounds) = (Belt::start(&case, &[]), Belt::operations(&case, &[]));
        for (count, &round) in (1..).zip(&rounds) {
            (0..3).for_each(|phase| Belt::apply(&mut belt, round, phase, &[]));
            if count % 499 == 0 || round.is_last {
                assert!(solver::after(&case, count) == belt, "{half} {count}");
            }
        }
    }
}

#[test]
fn the_belt_that_proves_exactly_k_skips_a_count() {
    let Measured { provoking, sparing, .. } = mistakes::exactly_k();
    let worn = |case: &Input| Belt::finish(case, &[]).worn();
    assert_eq!([worn(&sparing[0]), worn(&provoking[0]), worn(&sparing[1])], [1, 3, 3]);
}

#[test]
fn only_the_long_test_has_a_doubt() {
    assert!(matches!(Belt.long_test(0).unwrap().case.doubt(), Some(Doubt::Time(_))));
    assert!(Belt.tests(0).iter().all(|test| test.style != "max"));
}

#[test]
fn the_default_tests_reach_every_size_and_every_way_to_be_held_up() {
    assert_covered(&Belt, |case, coverage| {
        let sizes = (case.numbers[0], case.numbers[1]);
        coverage.values("(N, K)", &[sizes], [(2, 1), (2, 4), (100, 1), (100, 200)]);
        coverage.values("a durability", &case.grid().cells, [1, 1000]);

        let mut belt = Belt::start(case, &[]);
        let exit = sizes.0 as usize - 1;
        let rounds = Belt::operations(case, &[]);
        coverage.ranges("rounds", &[rounds.len()], [1..=1, 4000..=5000]);
        for round in rounds.into_iter().take(200) {
            coverage.target("a robot is carried to place N", belt.has_robot[exit - 1]);
            Belt::apply(&mut belt, round, 0, &[]);
            let robots = belt.has_robot.iter().positions(|&has_robot| has_robot).collect_vec();
            let is_blocked = |place: &usize| belt.durabilities[place + 1] == 0;
            let is_queued = |pair: &[usize]| pair[0] + 1 == pair[1] && is_blocked(&pair[1]);
            let walks_off = |place: &usize| place + 1 == exit && !is_blocked(place);
            coverage.target("a worn cell blocks a robot", robots.iter().any(is_blocked));
            coverage.target("a robot waits behind another", robots.windows(2).any(is_queued));
            coverage.target("a robot walks to place N", robots.iter().any(walks_off));
            coverage.target("no robot can board", belt.durabilities[0] == 0);
            (1..3).for_each(|phase| Belt::apply(&mut belt, round, phase, &[]));
        }
        coverage.target("the count jumps past K", belt.worn() > belt.most_worn);
    });
}
