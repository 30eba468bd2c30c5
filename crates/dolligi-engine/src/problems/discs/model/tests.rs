use super::*;
use crate::problems::discs::{Discs, FORMAT, case};
use crate::problems::prelude::*;

#[test]
fn each_mistake_changes_its_smallest_case_as_learners_programs_do() {
    let examples = [
        (EmptyMean, "2 2 2 / 1 1 / 1 1 / 2 0 1 / 2 1 1", 0, None),
        (TieGoesUp, "2 2 1 / 2 3 / 2 1 / 2 0 1", 8, Some(10)),
        (NoWrap, "2 3 1 / 1 1 1 / 1 2 2 / 2 0 1", 0, Some(4)),
        (EraseWhileScanning, "2 2 1 / 1 1 / 1 1 / 2 1 1", 0, Some(1)),
        (RowsForColumns, "2 3 1 / 1 1 1 / 1 2 2 / 2 0 2", 0, Some(1)),
        (IntegerMean, "2 2 1 / 2 1 / 2 1 / 2 0 1", 6, Some(4)),
        (WidthFour, "2 3 1 / 1 1 2 / 1 1 2 / 2 1 1", 4, Some(0)),
        (DoublingMultiples, "6 2 1 / 2 1 / 1 1 / 2 2 / 1 2 / 2 1 / 2 1 / 2 0 1", 5, Some(2)),
        (AlwaysClockwise, "2 3 1 / 2 1 1 / 1 1 2 / 2 1 2", 0, Some(4)),
        (GapsAdjusted, "2 2 2 / 1 1 / 1 2 / 2 1 1 / 2 0 1", 2, Some(5)),
        (FloodRightDown, "2 3 1 / 1 2 1 / 1 1 1 / 2 1 2", 2, Some(3)),
        (FlagNeverReset, "2 2 3 / 1 2 / 2 3 / 2 1 1 / 2 1 1 / 2 1 1", 0, Some(4)),
        (GapsMatch, "2 2 3 / 1 1 / 4 2 / 2 1 1 / 2 0 1 / 2 0 1", 0, Some(6)),
        (RunningMean, "2 2 1 / 3 1 / 2 1 / 2 1 1", 7, Some(8)),
        (LastDiscUnsummed, "2 2 1 / 1 1 / 2 1 / 2 1 1", 2, Some(0)),
        (GapsInMean, "2 2 2 / 1 1 / 1 2 / 2 1 1 / 2 0 1", 2, Some(1)),
        (OnlyDiscX, "4 2 1 / 1 1 / 1 2 / 2 1 / 1 2 / 2 0 1", 0, Some(3)),
        (DiscsWrap, "3 2 1 / 2 1 / 1 1 / 1 2 / 3 0 1", 4, Some(0)),
        (AlwaysAdjust, "2 2 2 / 1 3 / 2 2 / 2 1 1 / 2 0 1", 4, Some(0)),
        (DirectionsSwapped, "2 3 1 / 2 1 1 / 1 1 2 / 2 1 1", 4, Some(0)),
        (DiscsFromZero, "2 3 1 / 1 2 3 / 2 3 1 / 2 0 1", 0, Some(12)),
        (DiscsFromZeroSkippingFirst, "2 2 1 / 1 2 / 2 1 / 2 0 1", 0, Some(6)),
        (RowsForColumnsWrapping, "2 3 1 / 1 2 20 / 6 30 5 / 2 0 1", 66, Some(62)),
    ];
    for (fault, input, right, wrong) in examples {
        let case = FORMAT.parse(&input.replace('/', "\n"));
        assert_eq!(
            (sum_left(&case, &[]), sum_left(&case, &[fault])),
            (Some(right), wrong),
            "{fault:?}"
        );
    }
}

#[test]
fn the_solver_agrees_on_dense_boards_outside_the_limits() {
    for seed in 0..20_000 {
        let random = &mut Random::new("test", seed, Size::default());
        let shape = (random.between(1..=5), random.between(1..=5));
        let lowest = random.pick(&[-2, 0, i32::MIN, i32::MAX - 5]);
        let board = random.grid(shape, lowest..=lowest + 5);
        let turns = (0..random.between(0..=6))
            .map(|_| [1..=6, 0..=1, 0..=7].map(|range| random.between(range)));
        let case = case(board, turns);
        let expected = sum_left(&case, &[]).map(Answer::Number);
        assert_eq!(Discs.solve(case.clone(), &Progress::hidden()).ok(), expected, "{case:?}");
    }
}
