//! `Discs` against a model that looks at every neighbour of every place on every turn.

mod common;

use dolligi_core::Direction::{Clockwise, Counterclockwise};
use dolligi_core::{Discs, Error, Outcome, Turn};
use proptest::collection::vec;
use proptest::prelude::*;

type Model = Vec<Vec<Option<i64>>>;

/// Returns how many values were erased, raised and lowered.
fn turn_model(discs: &mut Model, turn: Turn) -> [usize; 3] {
    for (index, disc) in discs.iter_mut().enumerate() {
        for _ in 0..if (index + 1) % turn.multiples_of == 0 { turn.places } else { 0 } {
            match turn.direction {
                Clockwise => disc.rotate_right(1),
                Counterclockwise => disc.rotate_left(1),
            }
        }
    }
    let (before, places) = (discs.clone(), discs[0].len());
    let [mut erased, mut raised, mut lowered] = [0; 3];
    for (row, disc) in discs.iter_mut().enumerate() {
        for (place, value) in disc.iter_mut().enumerate() {
            let (next, previous) = ((place + 1) % places, (place + places - 1) % places);
            let around =
                [(row, next), (row, previous), (row + 1, place), (row.wrapping_sub(1), place)];
            let mut others = around.into_iter().filter(|&cell| cell != (row, place));
            if value.is_some()
                && others
                    .any(|(row, place)| before.get(row).is_some_and(|disc| disc[place] == *value))
            {
                *value = None;
                erased += 1;
            }
        }
    }
    let values = before.iter().flatten().flatten();
    let (count, sum) = (values.clone().count() as i64, values.sum::<i64>());
    for value in discs.iter_mut().flatten().flatten().filter(|_| erased == 0) {
        if *value * count > sum {
            *value -= 1;
            lowered += 1;
        } else if *value * count < sum {
            *value += 1;
            raised += 1;
        }
    }
    [erased, raised, lowered]
}

fn compare(values: &[i32], places: usize, turns: &[Turn]) {
    let mut discs = Discs::new(values, values.len() / places, places).unwrap();
    let lift = |disc: &[i32]| disc.iter().map(|&value| Some(value.into())).collect();
    let mut model: Model = values.chunks(places).map(lift).collect();
    for &turn in turns {
        let before = (discs.sum(), discs.count());
        let counts = match discs.turn(turn).unwrap() {
            Outcome::Erased { count } => [count, 0, 0],
            Outcome::Adjusted { mean, raised, lowered } => {
                assert_eq!((mean.sum(), mean.count()), before);
                [0, raised, lowered]
            }
            Outcome::Nothing => {
                assert_eq!(before, (0, 0));
                [0; 3]
            }
        };
        assert_eq!(counts, turn_model(&mut model, turn));
        assert!(discs.cells().map(|cell| cell.map(i64::from)).eq(model.concat()));
        assert_eq!(discs.sum(), model.iter().flatten().flatten().sum::<i64>());
        assert_eq!(discs.count(), model.iter().flatten().flatten().count());
    }
}

fn turns(most: usize) -> impl Strategy<Value = Vec<Turn>> {
    let direction = prop_oneof![Just(Clockwise), Just(Counterclockwise)];
    let turn = (1..8_usize, direction, 0..9_u64);
    vec(
        turn.prop_map(|(multiples_of, direction, places)| Turn { multiples_of, direction, places }),
        0..most,
    )
}

fn board(
    places: impl Strategy<Value = usize>,
    value: impl Strategy<Value = i32> + Clone,
) -> impl Strategy<Value = (Vec<i32>, usize)> {
    (1..7_usize, places)
        .prop_flat_map(move |(discs, places)| (vec(value.clone(), discs * places), Just(places)))
}

proptest! {
    #![proptest_config(common::seeded(5000))]

    #[test]
    fn tiny_dense_boards_match_the_model((values, places) in board(1..7_usize, -3..5), turns in turns(9)) {
        compare(&values, places, &turns);
    }

    #[test]
    fn values_at_the_edge_of_each_lane_width_match_the_model(
        (offsets, places) in board(1..5_usize, 0..5),
        lowest in prop::sample::select(vec![i32::MIN, i32::MIN + 1, -32768, -32767, 32763, 32764, i32::MAX - 4]),
        turns in turns(6),
    ) {
        let values: Vec<i32> = offsets.iter().map(|offset| lowest + offset).collect();
        compare(&values, places, &turns);
    }
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn boards_around_every_block_size_match_the_model(
        (values, places) in board(prop::sample::select(vec![63, 64, 65, 66, 128, 129, 4095, 4096, 4097]), 0..400),
        scale in prop::sample::select(vec![1, 1000]),
        turns in turns(30),
    ) {
        let values: Vec<i32> = values.iter().map(|value| value * scale).collect();
        compare(&values, places, &turns);
    }
}

#[test]
fn counts_do_not_overflow_on_a_long_disc() {
    let values: Vec<i32> = (0..200_000).map(|place| place % 2 * 10).collect();
    compare(&values, values.len(), &[Turn { multiples_of: 1, direction: Clockwise, places: 1 }; 7]);
}

#[test]
fn mistaken_arguments_are_errors() {
    assert_eq!(Discs::new(&[1], 1, 2).unwrap_err(), Error::WrongLength { needed: 2, found: 1 });
    assert_eq!(Discs::new(&[], usize::MAX, 2).unwrap_err(), Error::TooLarge);
    let mut turn = Turn { multiples_of: usize::MAX, direction: Clockwise, places: u64::MAX };
    assert_eq!(Discs::new(&[], usize::MAX, 0).unwrap().turn(turn), Ok(Outcome::Nothing));
    let mut discs = Discs::new(&[1, 1], 1, 2).unwrap();
    assert_eq!(discs.get((0, 2)), Err(Error::OutOfBounds));
    assert_eq!(discs.spin(turn), Ok(()));
    turn.multiples_of = 0;
    assert_eq!(discs.turn(turn), Err(Error::MultipleOfZero));
    assert_eq!(discs.count(), 2);
}

#[test]
fn values_that_close_in_on_the_mean_from_afar_match_the_model() {
    // Distinct values on wide discs take many mean steps in a row, in each width of lane.
    for (places, gap, offset) in [(64, 23, -3000), (70, 9, 40_000), (64, 40, i32::MIN)] {
        let count = 5 * places;
        let values: Vec<i32> = (0..count).map(|index| offset + index * 37 % count * gap).collect();
        let turn = |index: usize| Turn {
            multiples_of: 2 + index * index % 11,
            direction: Clockwise,
            places: index as u64,
        };
        compare(&values, places as usize, &(0..600).map(turn).collect::<Vec<_>>());
    }
}

proptest! {
    #![proptest_config(common::seeded(12))]

    /// Few values are near the mean, and they meet there. Some discs share a far value and some none.
    #[test]
    fn sparse_boards_match_the_model(
        halves in vec(prop_oneof![80 => 1..400_000, 1 => 0..40, 1 => 5000..5003], 400),
        order in Just((0..800).collect::<Vec<usize>>()).prop_shuffle(),
        turns in vec(turns(30), 20),
    ) {
        let values: Vec<i32> = order.iter().map(|&at| halves[at / 2] * [1, -1][at % 2]).collect();
        compare(&values, 80, &turns.concat());
    }
}
