//! The rule as it is worded: each code carries every value to a new position in a fresh grid.

use super::Code;
use super::Fault::{self, *};
use crate::problem::moves::Move;
use crate::problems::prelude::*;

/// The order in which a program with `faults` carries out `codes`. One that only counts each kind
/// of code makes all its mirrors first, or all last. Codes 3 to 6 may come in any order.
pub fn in_order(mut codes: Vec<Code>, faults: &[Fault]) -> Vec<Code> {
    if faults.contains(&MirrorsFirst) {
        codes.sort_by_key(|&code| code > 2);
    } else if faults.contains(&MirrorsLast) {
        codes.sort_by_key(|&code| code <= 2);
    }
    codes
}

/// Two million codes pass through only a few dozen grids, so each move is made once and remembered.
pub fn after_all(start: &Grid, codes: &[Code], faults: &[Fault]) -> Grid {
    let mut seen = vec![(start.clone(), [None; 6])];
    let mut current = 0;
    for &code in codes {
        let next = seen[current].1[code as usize - 1].unwrap_or_else(|| {
            let grid = after_one(&seen[current].0, code, faults);
            seen.iter().position(|(other, _)| *other == grid).unwrap_or_else(|| {
                seen.push((grid, [None; 6]));
                seen.len() - 1
            })
        });
        seen[current].1[code as usize - 1] = Some(next);
        current = next;
    }
    seen.swap_remove(current).0
}

/// The code that a program with `faults` carries out when it reads `code`.
pub fn taken_for(code: Code, faults: &[Fault]) -> Code {
    match code {
        1 | 2 if faults.contains(&MirrorsSwapped) => 3 - code,
        3 | 4 if faults.contains(&TurnsSwapped) => 7 - code,
        5 | 6 if faults.contains(&QuadrantsReversed) => 11 - code,
        _ => code,
    }
}

pub fn after_one(grid: &Grid, code: Code, faults: &[Fault]) -> Grid {
    let Grid { rows, columns, .. } = *grid;
    let code = taken_for(code, faults);
    let swaps_sides = matches!(code, 3 | 4) && !faults.contains(&SidesNotSwapped);
    let (height, width) = if swaps_sides { (columns, rows) } else { (rows, columns) };
    let mut moved = Grid::from_fn(height, width, |_, _| 0);
    for (row, column) in iproduct!(0..rows, 0..columns) {
        let (is_top, is_left) = (row < rows / 2, column < columns / 2);
        let position = match code {
            3 if faults.contains(&TransposeForThree) => (column, row),
            4 if faults.contains(&TransposeForFour) => (column, row),
            1..=4 => Move::ALL[usize::from(code) - 1].destination((rows, columns), (row, column)),
            // Clockwise, the top left and bottom right quadrants go sideways.
            _ if (code == 5) == (is_top == is_left) => (row, (column + columns / 2) % columns),
            _ => ((row + rows / 2) % rows, column),
        };
        if position.0 < height && position.1 < width {
            moved[position] = grid[(row, column)];
        }
    }
    moved
}
