//! What a program for 17406 could depend on. The default tests must reach all of it.
//!
//! Only the lowest row shows in the answer, so a square counts only if it crosses that row.

use super::{Orders, Square, model, squares};
use crate::problem::coverage::{Coverage, assert_covered};
use crate::problems::prelude::*;

#[test]
fn the_default_tests_reach_every_target() {
    assert_covered(&Orders, |case, coverage| {
        survey_sizes(case, coverage);
        survey_lowest_row(case, coverage);
        survey_orders(case, coverage);
    });
}

fn survey_sizes(case: &Input, coverage: &mut Coverage) {
    let (grid, squares) = (case.grid(), squares(case));
    for (name, side) in [("N", grid.rows), ("M", grid.columns)] {
        coverage.values(name, &[side], [3, 4, 5, 6, 7, 50]);
        coverage.ranges(name, &[side], [8..=12, 13..=32, 33..=49]);
    }
    coverage.values("K", &[squares.len()], 1..=6);
    coverage.target("an operation repeats", !squares.iter().all_unique());
    for [first, second] in squares.iter().array_combinations() {
        let is_concentric = (first.row, first.column) == (second.row, second.column);
        coverage.target("two squares are apart", !first.overlaps(*second));
        coverage.target("two squares differ only in s", is_concentric && first != second);
    }
}

fn survey_lowest_row(case: &Input, coverage: &mut Coverage) {
    let (grid, squares) = (case.grid(), squares(case));
    let best = model::best(case, &[]);
    coverage.values("the answer", &[best.score], [3, 5000]);
    coverage.ranges("the answer", &[best.score], [4..=127, 128..=999, 1000..=4999]);
    coverage.target("every order raises the score", best.score > lowest_sum(grid));

    let mut turned = grid.clone();
    let mut is_lower_midway = false;
    for &index in &best.order {
        model::turn(&mut turned, squares[index], &[]);
        is_lower_midway |= lowest_sum(&turned) < best.score;
    }
    coverage.target("the score is lower midway than at the end", is_lower_midway);

    let sums = model::sums(&turned, &[]);
    let Ok(row) = sums.iter().positions(|&sum| sum == best.score).exactly_one() else { return };
    coverage.values("the lowest row", &[row + 1], [1, 2, 3, 50]);
    coverage.ranges("the lowest row", &[row + 1], [4..=10, 11..=20, 21..=32, 33..=40, 41..=49]);
    let crossing = squares.iter().filter(|square| square.rows().contains(&row)).collect_vec();
    coverage.target("no square crosses the lowest row", crossing.is_empty());
    for &square in crossing {
        survey_square(square, row, grid, coverage);
    }
}

fn survey_square(square: Square, lowest_row: usize, grid: &Grid, coverage: &mut Coverage) {
    let (rows, columns) = (square.rows(), square.columns());
    let part = match lowest_row {
        row if row == rows.start => "top",
        row if row == rows.end - 1 => "bottom",
        _ => "inside",
    };
    let reaches = [1..=1, 2..=3, 4..=5, 6..=11, 12..=23, 24..=24];
    coverage.ranges(&format!("s, with the lowest row at the {part}"), &[square.reach], reaches);
    coverage.target("the lowest row holds a centre", lowest_row == square.row);
    coverage.target("a square touches row 1 and column 1", rows.start == 0 && columns.start == 0);
    coverage.target("a square touches row 50 and column 50", rows.end == 50 && columns.end == 50);
    coverage.target("r is greater than M", square.row >= grid.columns);
    coverage.target("c is greater than N", square.column >= grid.rows);
}

fn survey_orders(case: &Input, coverage: &mut Coverage) {
    let count = case.list().count();
    let best = model::trials(case, &[]).min_set_by_key(|trial| trial.score);
    let kinds = match &best[..] {
        [only] if only.order.is_sorted() => vec!["given"],
        [only] if only.order.iter().rev().is_sorted() => vec!["reversed"],
        [_] => vec!["another"],
        _ => Vec::new(),
    };
    if count > 2 {
        let name = format!("the one best order of {}", if count == 6 { "6" } else { "3 to 5" });
        coverage.values(&name, &kinds, ["given", "reversed", "another"]);
    }
}

fn lowest_sum(grid: &Grid) -> i64 {
    model::sums(grid, &[]).into_iter().min().unwrap()
}
