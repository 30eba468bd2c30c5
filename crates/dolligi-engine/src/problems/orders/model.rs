//! The rule as it is worded: for every order, turn the squares on a fresh grid and add up each row.

use super::Fault::{self, *};
use super::{Square, squares};
use crate::problem::moves::turn_border;
use crate::problems::prelude::*;

/// One order, tried.
pub struct Trial {
    /// The grid that it began with.
    pub start: Grid,
    /// Indexes of the squares.
    pub order: Vec<usize>,
    pub score: i64,
}

/// The first of the lowest trials.
pub fn best(case: &Input, faults: &[Fault]) -> Trial {
    trials(case, faults).min_by_key(|trial| trial.score).expect("the given order is always tried")
}

pub fn trials<'a>(case: &'a Input, faults: &'a [Fault]) -> impl Iterator<Item = Trial> + 'a {
    let squares = squares(case);
    let count = squares.len();
    let most = if faults.contains(&GivenOrderOnly) { 1 } else { usize::MAX };
    let mut grid = case.grid().clone();
    (0..count).permutations(count).take(most).filter_map(move |order| {
        let ordered = order.iter().map(|&index| &squares[index]);
        if faults.contains(&SortedOperationsMissed) && ordered.clone().lt(&squares) {
            return None;
        }
        if !faults.contains(&GridNotRestored) {
            grid.clone_from(case.grid());
        }
        let start = grid.clone();
        ordered.for_each(|&square| turn(&mut grid, square, faults));
        let score = sums(&grid, faults).into_iter().min().expect("a grid has a cell");
        Some(Trial { start, order, score })
    })
}

/// What a grid's score is the lowest of.
pub fn sums(grid: &Grid, faults: &[Fault]) -> Vec<i64> {
    let by_columns = faults.contains(&ColumnSums);
    let mut sums = vec![0; if by_columns { grid.columns } else { grid.rows }];
    for (row, line) in grid.lines().enumerate() {
        for (column, &value) in line.iter().enumerate() {
            sums[if by_columns { column } else { row }] += i64::from(value);
        }
    }
    sums
}

pub fn turn(grid: &mut Grid, Square { row, column, reach }: Square, faults: &[Fault]) {
    let nearest = if faults.contains(&OuterRingOnly) { reach.max(1) } else { 1 };
    for distance in nearest..=reach {
        let (first, last) =
            ((row - distance, column - distance), (row + distance, column + distance));
        turn_border(grid, first, last, !faults.contains(&Counterclockwise));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::orders::{case, search};

    #[test]
    fn a_turn_moves_the_top_row_right() {
        let mut grid = Grid::numbered(3, 4);
        turn(&mut grid, Square { row: 1, column: 2, reach: 1 }, &[]);
        assert_eq!(grid.to_string(), "1 6 2 3\n5 10 7 4\n9 11 12 8\n");
    }

    #[test]
    fn the_search_agrees_on_every_small_shape_and_names_an_order_that_has_its_score() {
        for (rows, columns, seed) in iproduct!(1..=9, 1..=9, 0..60) {
            let random = &mut Random::new("test", seed, Size::default());
            let values = random.pick(&[1..=9, -99..=99, i32::MIN..=i32::MAX]);
            let grid = random.grid((rows, columns), values);
            let square = |_| {
                let reach = random.between(0..=(rows.min(columns) - 1) / 2);
                let [row, column] =
                    [rows, columns].map(|side| random.between(reach..=side - 1 - reach));
                Square { row, column, reach }
            };
            let case = case(grid, &(0..seed % 6).map(square).collect_vec());
            let found = search::best(case.clone(), &Progress::hidden()).unwrap();
            assert_eq!(found.score, best(&case, &[]).score, "{case:?}");
            let named = trials(&case, &[]).find(|trial| trial.order == found.order);
            assert_eq!(named.unwrap().score, found.score, "{case:?}");
        }
    }

    #[test]
    fn a_search_that_would_not_end_soon_is_refused() {
        let squares = [Square { row: 9, column: 9, reach: 9 }; 10];
        let case = case(Grid::numbered(19, 19), &squares);
        assert!(search::best(case, &Progress::hidden()).is_err());
    }
}
