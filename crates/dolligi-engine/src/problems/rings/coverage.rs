//! What a program for the rings could depend on. The default tests must reach all of it.

use super::{Rings, model, steps_of};
use crate::problem::coverage::{Coverage, assert_covered};
use crate::problems::prelude::*;

#[test]
fn the_default_tests_reach_every_target() {
    for rings in [&Rings::FewSteps, &Rings::ManySteps] {
        assert_covered(rings, |case, coverage| {
            survey_sizes(case.grid(), coverage);
            survey_steps(case.grid(), steps_of(case), rings.most_steps(), coverage);
            survey_values(case.grid(), coverage);
        });
    }
}

fn survey_sizes(grid: &Grid, coverage: &mut Coverage) {
    let (rows, columns) = (grid.rows, grid.columns);
    for (name, side, other) in [("N", rows, columns), ("M", columns, rows)] {
        coverage.values(name, &[side], [2, 3, 4, 5, 6, 7, 8, 300]);
        coverage.ranges(name, &[side], [9..=16, 17..=40, 41..=64, 65..=128, 129..=256, 257..=299]);
        if side > other {
            let name = format!("rings when {name} is longer");
            coverage.ranges(&name, &[other / 2], [1..=1, 2..=2, 3..=5, 6..=20, 21..=32, 33..=149]);
        }
        coverage.target(format!("{name} is 300 and the other side 2"), (side, other) == (300, 2));
        coverage.target(format!("{name} is odd, with inner rings"), side % 2 == 1 && other > 2);
    }
    coverage.target("the largest grid", (rows, columns) == (300, 300));
}

fn survey_steps(grid: &Grid, steps: i64, most_steps: i64, coverage: &mut Coverage) {
    coverage.values("R", &[steps], [1, 2, most_steps]);
    coverage.values("digits of R", &[steps.ilog10() + 1], 1..=most_steps.ilog10());

    let lengths = model::paths(grid).iter().map(|path| path.len() as i64).collect_vec();
    let (outer, inner) = (lengths[0], &lengths[1..]);
    let is_back = |length: &i64| steps % length == 0;
    let is_short = |length: &i64| steps % length == length - 1;
    coverage.target("R is one lap of the outer ring", steps == outer);
    coverage.target("only the outer ring is back", is_back(&outer) && !inner.iter().all(is_back));
    coverage.target("only an inner ring is back", !is_back(&outer) && inner.iter().any(is_back));
    coverage.target("several rings are all back", !inner.is_empty() && lengths.iter().all(is_back));
    let area = grid.cells.len() as i64;
    coverage.target("R is a multiple of N × M", !inner.is_empty() && is_back(&area));
    let has_lapped = inner.iter().any(|&length| steps > length);
    coverage.target("only an inner ring makes a lap", steps < outer && has_lapped);
    coverage.target("a ring ends one short of a lap", lengths.iter().any(is_short));
    coverage.target("a ring moves over 900 cells", lengths.iter().any(|it| steps % it > 900));

    if grid.rows != grid.columns && !inner.is_empty() {
        let (down, along) = (grid.rows as i64 - 1, grid.columns as i64 - 1);
        let shape = if down > along { "tall" } else { "wide" };
        let corners = [down, down + along, 2 * down + along];
        let reached = corners.iter().positions(|&corner| corner == steps % outer).collect_vec();
        let name = format!("corner that the top left of a {shape} grid ends on");
        coverage.values(&name, &reached, 0..3);
    }
}

fn survey_values(grid: &Grid, coverage: &mut Coverage) {
    coverage.values("a value", &grid.cells, [1, 100_000_000]);
    coverage.target("a value repeats", !grid.cells.iter().all_unique());
    let is_rounded = |&value: &i32| value as f32 as i32 != value;
    coverage.target("no float holds a value", grid.cells.iter().any(is_rounded));
    let digits: u32 = grid.cells.iter().map(|value| value.ilog10() + 1).sum();
    coverage.target("the output has over 700,000 digits", digits > 700_000);
}
