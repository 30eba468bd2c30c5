//! What a program for 17822 could depend on. The default tests must reach all of it.
//!
//! Later turns can hide a small error, so the rarer events count only in a case's last turn.

use std::cmp::Ordering;

use dolligi_core::Direction;
use itertools::Itertools;

use super::generators::means::{error_in_double, error_in_float};
use super::model::{Board, Played};
use super::{Discs, turns};
use crate::problem::coverage::{Coverage, assert_covered};
use crate::problem::format::Input;

#[test]
fn the_default_tests_reach_every_target() {
    assert_covered(&Discs, |case, coverage| {
        survey_input(case, coverage);
        let mut board = Board::new(case, &[]);
        let mut history = String::new();
        for (number, turn) in (1..).zip(turns(case)) {
            let played = board.play(turn).unwrap();
            history.push(letter(&played, &board));
            if number == case.list().count() {
                survey_mean(&played, coverage);
                survey_groups(&played, &board, coverage);
            }
        }
        survey_history(&history, &board, coverage);
    });
}

fn survey_input(case: &Input, coverage: &mut Coverage) {
    let (board, turns) = (case.grid(), turns(case).collect_vec());
    for (name, size) in [("N", board.rows), ("M", board.columns), ("T", turns.len())] {
        coverage.values(name, &[size], [2, 3, 4, 5, 50]);
        coverage.ranges(name, &[size], [6..=8, 9..=16, 17..=49]);
    }
    let shapes = [(2, 2), (2, 50), (50, 2), (50, 50)];
    coverage.values("N and M", &[(board.rows, board.columns)], shapes);
    coverage.values("a value", &board.cells, [1, 1000]);
    let mut offset = 0;
    for turn in &turns {
        let (x, k) = (turn.multiples_of, turn.places as usize);
        coverage.values("x", &[x], [2, 3, 50]);
        coverage.ranges("discs moved", &[board.rows / x], [1..=1, 2..=2, 3..=4, 5..=24, 25..=25]);
        let name = format!("k, {:?}", turn.direction);
        coverage.ranges(&name, &[k], [1..=1, 2..=4, 5..=31, 32..=49]);
        coverage.target(format!("{name}, is M - 1"), k > 1 && k == board.columns - 1);
        coverage.target(format!("{name}, is half of M"), k > 1 && 2 * k == board.columns);
        coverage.target(format!("{name}, is greater than N"), k > board.rows);
        if x == 2 {
            offset += if turn.direction == Direction::Clockwise { k as i64 } else { -(k as i64) };
        }
    }
    coverage.ranges("cells that disc 2 moves in all", &[offset], [-2450..=-513, 513..=2450]);
    coverage.target("a turn repeats at once", turns.iter().tuple_windows().any(|(a, b)| a == b));
}

/// What a turn did: `e`rased, took the `m`ean, was `i`dle, or found the board `b`are.
fn letter(played: &Played, board: &Board) -> char {
    match (played.mean.is_some(), played.spun != board.cells) {
        (false, true) => 'e',
        (true, true) => 'm',
        (true, false) => 'i',
        (false, false) => 'b',
    }
}

fn survey_history(history: &str, board: &Board, coverage: &mut Coverage) {
    for run in ["ee", "em", "ei", "eb", "me", "mm", "mi", "ie", "ii", "bb", "eme", "mem"] {
        coverage.target(format!("turns in a row: {run}"), history.contains(run));
    }
    coverage.target("a match after 40 idle turns", history.contains(&("i".repeat(40) + "e")));
    coverage.target("a match in turn 50", history.len() == 50 && history.ends_with('e'));
    coverage.target("50 mean steps", history == "m".repeat(50));
    let (left, answer) = (board.cells.iter().flatten().count(), board.answer());
    coverage.ranges("values left", &[left], [0..=0, 1..=1, 2..=2, 2500..=2500]);
    coverage.ranges("the answer", &[answer], [1..=127, 32_768..=65_535, 1_000_000..=2_500_000]);
}

fn survey_mean(played: &Played, coverage: &mut Coverage) {
    let Some((sum, count)) = played.mean else { return };
    let has_gaps = played.spun.contains(&None);
    for value in played.spun.iter().flatten().map(|&value| i64::from(value)) {
        let excess = sum - value * count;
        if excess.abs() <= 1 {
            let name = format!("values, when one misses the mean by {excess}/count");
            coverage.ranges(&name, &[count], [2..=9, 10..=200, 2000..=2500]);
        }
        if excess == 0 {
            let errors = [Ordering::Less, Ordering::Greater];
            coverage.values("a tie in doubles", &[error_in_double(value, count)], errors);
            coverage.values("a tie in floats", &[error_in_float(value, count)], errors);
        }
        coverage.target("a tie on a board with gaps", has_gaps && excess == 0 && count > 1);
    }
    coverage.target("the mean ends in .5", 2 * (sum % count) == count);
}

fn survey_groups(played: &Played, board: &Board, coverage: &mut Coverage) {
    let groups = groups(played, board);
    let (last_disc, width) = (board.discs as i64 - 1, board.places as i64);
    coverage.ranges("groups", &[groups.len()], [1..=1, 2..=9, 10..=127, 128..=999, 1000..=1250]);
    for Group { value, cells } in groups {
        coverage.ranges("a matched value", &[value], [1..=1, 128..=256, 257..=999, 1000..=1000]);
        let sizes = [2..=2, 3..=3, 4..=9, 10..=99, 1000..=2200, 2300..=2450, 2500..=2500];
        coverage.ranges("cells in a group", &[cells.len()], sizes);
        let (_, farthest) = cells[cells.len() - 1];
        let ends = [-2 * width - 1, -width - 1, 2 * width, 3 * width];
        let reached = ends.iter().positions(|&end| end == farthest).collect_vec();
        coverage.values("a group ends just past lap -2, -1, 1 or 2: number", &reached, 0..4);

        let [first, second] = cells[..] else { continue };
        let way = if first.0 == second.0 { "along a disc" } else { "across discs" };
        for (disc, column) in [first, second] {
            let position = (disc + 1, column.rem_euclid(width) + 1);
            let corners = [(1, 1), (1, 50), (50, 1), (50, 50)];
            coverage.values(&format!("a cell of a pair {way}"), &[position], corners);
        }
        let is_on_seam = second.1 < 0 && width > 2;
        coverage.target("a pair on the seam of disc 1", is_on_seam && first.0 == 0);
        coverage.target("a pair on the seam of disc N", is_on_seam && first.0 == last_disc);
    }
}

struct Group {
    value: i32,
    /// Disc and column, in breadth-first order. Columns are counted on past the seam.
    cells: Vec<(i64, i64)>,
}

/// The groups that the turn erased.
fn groups(played: &Played, board: &Board) -> Vec<Group> {
    let (discs, width) = (board.discs as i64, board.places as i64);
    let mut left = played.spun.clone();
    let mut groups = Vec::new();
    for start in (0..left.len()).filter(|&cell| board.cells[cell].is_none()) {
        let Some(value) = left[start].take() else { continue };
        let mut cells = vec![(start as i64 / width, start as i64 % width)];
        let mut next = 0;
        while let Some(&(disc, column)) = cells.get(next) {
            next += 1;
            for (disc, column) in
                [(disc, column + 1), (disc, column - 1), (disc + 1, column), (disc - 1, column)]
            {
                let index = (disc * width + column.rem_euclid(width)) as usize;
                if (0..discs).contains(&disc) && left[index] == Some(value) {
                    left[index] = None;
                    cells.push((disc, column));
                }
            }
        }
        groups.push(Group { value, cells });
    }
    groups
}
