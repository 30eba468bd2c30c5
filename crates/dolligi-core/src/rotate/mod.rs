//! Two ways to turn rings, and the choice between them.
//!
//! Reversals need no memory and nothing of the type, but miss the cache at every cell of a ring's
//! columns. Bands move adjacent rings together, so that every cache line is used whole.

mod bands;
mod reversals;

use bytemuck::Pod;

pub(crate) use reversals::by_reversals;

use crate::vectors::{Instructions, TILE};
use crate::{Direction, GridMut};

/// The most rings in a band.
const WIDEST_BAND: usize = 32;

/// The bytes that a band may always take. A grid over four times this allows a quarter of itself.
const BAND_BYTES: usize = 16 << 20;

pub(crate) fn plain_data<T: Pod>(grid: &mut GridMut<'_, T>, direction: Direction, steps: u64) {
    let Ok(outermost) = grid.shape.ring(0) else { return };
    let allowed = (BAND_BYTES / size_of::<T>().max(1)).max(grid.shape.cell_count() / 4);
    let band = (allowed / outermost.length()).min(WIDEST_BAND) / TILE * TILE;
    in_bands_of(band, Instructions::best(), grid, direction, steps);
}

fn in_bands_of<T: Pod>(
    band: usize,
    instructions: Instructions,
    grid: &mut GridMut<'_, T>,
    direction: Direction,
    steps: u64,
) {
    let turned = instructions.run(bands::Bands { grid, band, direction, steps });
    for ring in grid.shape.rings().skip(turned) {
        grid.turn_by_swaps(ring, direction, steps);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `tests/rings.rs` holds reversals to the plain model; this holds bands to reversals.
    fn compare<T: Pod + PartialEq>(rows: usize, columns: usize, value: fn(usize) -> T) {
        let stride = columns + 3;
        let start: Vec<T> = (0..rows * stride).map(value).collect();
        for steps in [0, 1, 7, 8, 9, rows as u64, 999_999_937] {
            let mut expected = start.clone();
            let mut grid = GridMut::with_stride(&mut expected, rows, columns, stride).unwrap();
            grid.rotate_rings(Direction::Clockwise, steps);
            for instructions in [Instructions::Portable, Instructions::best()] {
                for band in [0, TILE, 3 * TILE, WIDEST_BAND] {
                    let mut cells = start.clone();
                    let mut grid = GridMut::with_stride(&mut cells, rows, columns, stride).unwrap();
                    in_bands_of(band, instructions, &mut grid, Direction::Clockwise, steps);
                    assert!(cells == expected, "{rows}x{columns} {steps} {instructions:?} {band}");
                }
            }
        }
    }

    #[test]
    fn bands_agree_with_reversals_around_every_tile_and_band_edge() {
        let band_edges = [1, 2].map(|bands| 2 * bands * WIDEST_BAND);
        let sides = (15..=34).chain(band_edges.into_iter().flat_map(|edge| edge - 1..=edge + 2));
        for rows in sides.clone() {
            for columns in sides.clone() {
                compare(rows, columns, |index| index as u32);
            }
        }
    }

    #[test]
    fn bands_move_values_of_any_size() {
        compare(41, 50, |index| (index % 251) as u8);
        compare(50, 41, |index| index as u64);
        compare(41, 50, |index| [index as u8, (index >> 8) as u8, 0, 1]);
        compare(41, 50, |_| ());
    }
}
