//! The rule as it is worded: walk round each ring and carry its values along.

use super::Fault::{self, *};
use crate::problem::moves::border;
use crate::problems::prelude::*;

/// The cells of each ring, outermost first, in the order in which a value passes through them.
pub fn paths(grid: &Grid) -> Vec<Vec<Position>> {
    let last = |depth: usize| (grid.rows - 1 - depth, grid.columns - 1 - depth);
    let path = |depth: usize| border((depth, depth), last(depth)).rev().collect();
    (0..grid.rows.min(grid.columns) / 2).map(path).collect()
}

/// How far along its path each ring moves.
pub fn shifts(grid: &Grid, mut steps: i64, faults: &[Fault]) -> Vec<usize> {
    let lengths: Vec<i64> = paths(grid).iter().map(|path| path.len() as i64).collect();
    if faults.contains(&AreaPeriod) || faults.contains(&AreaPeriodUnfilled) {
        steps %= grid.cells.len() as i64;
    }
    let shift = |(depth, &length): (usize, &i64)| {
        if faults.contains(&CarriedRemainder) || faults.contains(&OuterPeriod) && depth == 0 {
            steps %= length;
        }
        let taken = if faults.contains(&OuterRingOnly) && depth > 0 { 0 } else { steps % length };
        let forward = if faults.contains(&Clockwise) { -taken } else { taken };
        forward.rem_euclid(length) as usize
    };
    lengths.iter().enumerate().map(shift).collect()
}

pub fn turned(before: &Grid, steps: i64, faults: &[Fault]) -> Grid {
    let mut grid = before.clone();
    let takes_no_step =
        faults.contains(&AreaPeriodUnfilled) && steps % grid.cells.len() as i64 == 0;
    for (path, shift) in paths(before).iter().zip(shifts(before, steps, faults)) {
        let is_unfilled = takes_no_step || shift == 0 && faults.contains(&ZeroShift);
        for (index, &cell) in path.iter().enumerate() {
            grid[path[(index + shift) % path.len()]] = if is_unfilled { 0 } else { before[cell] };
        }
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::rings::{Rings, case};

    #[test]
    fn one_step_moves_the_top_row_left() {
        let expected = "2 3 4 8\n1 7 11 12\n5 6 10 16\n9 13 14 15\n";
        assert_eq!(turned(&Grid::numbered(4, 4), 1, &[]).to_string(), expected);
    }

    #[test]
    fn the_solver_agrees_on_every_small_shape_far_outside_the_limits() {
        for (rows, columns) in iproduct!(1..=12, 1..=12) {
            for steps in (-45..=45).chain([i64::MIN, i64::MAX, 999_999_937]) {
                let case = case(Grid::numbered(rows, columns), steps);
                let expected = Answer::grid(turned(case.grid(), steps, &[]));
                assert_eq!(Rings::ManySteps.solve(case, &Progress::hidden()).unwrap(), expected);
            }
        }
    }
}
