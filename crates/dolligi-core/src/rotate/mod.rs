//! Two ways to turn rings, and the choice between them.
//!
//! Reversals need no memory and nothing of the type, but miss the cache at every cell of a ring's
//! columns. Bands move adjacent rings together, so that every cache line is used whole.

mod bands;
mod copies;
mod reversals;

use bytemuck::Pod;
use fearless_simd::{Level, dispatch};
pub(crate) use reversals::by_reversals;

use crate::vectors::TILE;
use crate::{Direction, Error, GridMut, Ring};

/// The most rings in a band. At 4096², 48 and 64 measure no faster, and 128 is slower.
const WIDEST_BAND: usize = 32;

/// A grid up to this size stays in the cache, where a band of one tile needs the least fresh
/// memory and prefetching only costs: a fifth more time at 300². At 2000² it saves a quarter.
const CACHED_BYTES: usize = 4 << 20;

/// The bytes that a band may always take. A grid over four times this allows a quarter of itself.
const BAND_BYTES: usize = 16 << 20;

/// A larger cell fills a cache line alone, so bands gain nothing, and their tiles would keep 128
/// such cells on the stack.
const LARGEST_CELL: usize = 64;

impl<T> GridMut<'_, T> {
    /// Moves every value `steps` cells along its ring, whatever its type.
    ///
    /// **For numbers and other plain data, use [`Self::rotate_rings_fast`].** It gives the same
    /// result, several times quicker on a large grid.
    ///
    /// # Complexity
    ///
    /// One swap a cell, whatever `steps` is, and no allocation.
    ///
    /// ```
    /// use dolligi_core::{Direction, Error, GridMut, Ring};
    ///
    /// let mut words = ["north", "east", "west", "south"].map(String::from);
    /// GridMut::new(&mut words, 2, 2)?.rotate_rings(Direction::Clockwise, u64::MAX);
    /// assert_eq!(words, ["east", "south", "north", "west"]);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn rotate_rings(&mut self, direction: Direction, steps: u64) {
        self.rotate_rings_with(|_| (direction, steps));
    }

    /// Turns each ring as far as `turn` says for it, outermost first.
    ///
    /// # Complexity
    ///
    /// As [`Self::rotate_rings`].
    ///
    /// ```
    /// use dolligi_core::{Direction, Error, GridMut, Ring};
    ///
    /// let mut cells: Vec<u8> = (0..16).collect();
    /// GridMut::new(&mut cells, 4, 4)?
    ///     .rotate_rings_with(|ring| (Direction::Clockwise, ring.length() as u64 / 2));
    /// assert!(cells.into_iter().eq((0..16).rev()));
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn rotate_rings_with(&mut self, mut turn: impl FnMut(Ring) -> (Direction, u64)) {
        for ring in self.shape.rings() {
            let (direction, steps) = turn(ring);
            self.turn_by_swaps(ring, direction, steps);
        }
    }

    /// Turns only the ring `depth` cells in from the border.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchRing`] if there are not that many.
    ///
    /// # Complexity
    ///
    /// One swap for each cell of the ring.
    ///
    /// ```
    /// use dolligi_core::{Direction, Error, GridMut, Ring};
    ///
    /// let mut cells = *b".....ab..cd.....";
    /// GridMut::new(&mut cells, 4, 4)?.rotate_ring(1, Direction::Clockwise, 1)?;
    /// assert_eq!(&cells, b".....ca..db.....");
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn rotate_ring(
        &mut self,
        depth: usize,
        direction: Direction,
        steps: u64,
    ) -> Result<(), Error> {
        self.turn_by_swaps(self.shape.ring(depth)?, direction, steps);
        Ok(())
    }

    /// [`Self::rotate_rings`] for plain data, at close to the speed of copying it.
    ///
    /// # Complexity
    ///
    /// Proportional to the cells, whatever `steps` is. It borrows up to 16 MiB or a quarter of
    /// the grid's size, whichever is more, and works without if that cannot be had. Cells of more
    /// than 64 bytes gain nothing, and are moved as [`Self::rotate_rings`] moves them.
    ///
    /// ```
    /// use dolligi_core::{Direction, Error, GridMut, Ring};
    ///
    /// let mut cells: Vec<u32> = (0..1_000_000).collect();
    /// GridMut::new(&mut cells, 1000, 1000)?.rotate_rings_fast(Direction::Counterclockwise, 7);
    /// assert_eq!(cells[..3], [7, 8, 9]);
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn rotate_rings_fast(&mut self, direction: Direction, steps: u64)
    where
        T: Pod,
    {
        self.rotate_outer_rings_fast(usize::MAX, direction, steps);
    }

    /// [`Self::rotate_rings_fast`] for only the outermost `rings`, or for all if there are fewer.
    /// The first and last `rings` rows are then final, and can be used while the rest turn.
    ///
    /// # Complexity
    ///
    /// Proportional to the cells of those rings, with the memory of [`Self::rotate_rings_fast`].
    ///
    /// ```
    /// use dolligi_core::{Direction, GridMut};
    ///
    /// let mut cells = *b"abcd.12..34.wxyz";
    /// GridMut::new(&mut cells, 4, 4)?.rotate_outer_rings_fast(1, Direction::Clockwise, 6);
    /// assert_eq!(&cells, b"zyxw.12..34.dcba");
    /// # Ok::<(), dolligi_core::Error>(())
    /// ```
    pub fn rotate_outer_rings_fast(&mut self, rings: usize, direction: Direction, steps: u64)
    where
        T: Pod,
    {
        plain_data(self, rings, direction, steps);
    }

    fn turn_by_swaps(&mut self, ring: Ring, direction: Direction, steps: u64) {
        let stride = self.stride;
        let cells = &mut *self.cells;
        by_reversals(ring, direction, steps, |first, second| {
            cells.swap(first.0 * stride + first.1, second.0 * stride + second.1);
        });
    }
}

fn plain_data<T: Pod>(grid: &mut GridMut<'_, T>, rings: usize, direction: Direction, steps: u64) {
    if const { size_of::<T>() > LARGEST_CELL } {
        return grid
            .shape
            .rings()
            .take(rings)
            .for_each(|ring| grid.turn_by_swaps(ring, direction, steps));
    }
    let Ok(outermost) = grid.shape.ring(0) else { return };
    let cells = grid.shape.cell_count();
    let size = size_of::<T>().max(1);
    let allowed = (BAND_BYTES / size).max(cells / 4);
    let widest = if cells <= CACHED_BYTES / size { TILE } else { WIDEST_BAND };
    let band = (allowed / outermost.length()).min(widest) / TILE * TILE;
    in_bands_of(band, Level::new(), grid, rings, direction, steps);
}

fn in_bands_of<T: Pod>(
    band: usize,
    level: Level,
    grid: &mut GridMut<'_, T>,
    rings: usize,
    direction: Direction,
    steps: u64,
) {
    let turned = dispatch!(level, simd => bands::turn(simd, grid, rings, band, direction, steps));
    for ring in grid.shape.rings().take(rings).skip(turned) {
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
            for level in crate::vectors::levels() {
                for band in [0, TILE, 3 * TILE, WIDEST_BAND] {
                    let mut cells = start.clone();
                    let mut grid = GridMut::with_stride(&mut cells, rows, columns, stride).unwrap();
                    in_bands_of(band, level, &mut grid, usize::MAX, Direction::Clockwise, steps);
                    assert!(cells == expected, "{rows}x{columns} {steps} {level:?} {band}");
                }
            }
        }
    }

    #[test]
    fn bands_agree_with_reversals_around_every_tile_and_band_edge() {
        let band_edges = [1, 2].map(|bands| 2 * bands * WIDEST_BAND);
        let sides = (15..=40).chain(band_edges.into_iter().flat_map(|edge| edge - 1..=edge + 6));
        for rows in sides.clone() {
            for columns in sides.clone() {
                compare(rows, columns, |index| index as u32);
            }
        }
    }

    #[test]
    fn tiles_that_overshoot_corners_damage_nothing_at_any_shift() {
        for (rows, columns) in [(16, 22), (17, 23), (41, 22), (16, 45)] {
            let start: Vec<u32> = (0..rows * columns).map(|index| index as u32).collect();
            for steps in 0..2 * (rows + columns) as u64 {
                let [mut expected, mut cells] = [start.clone(), start.clone()];
                let view = |cells| GridMut::new(cells, rows, columns).unwrap();
                view(&mut expected).rotate_rings(Direction::Clockwise, steps);
                view(&mut cells).rotate_rings_fast(Direction::Clockwise, steps);
                assert_eq!(cells, expected, "{rows}x{columns} {steps}");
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
