//! Unroll a band of adjacent rings into straight strips, then roll them back, shifted.
//!
//! A ring's top and bottom are plain copies. Its columns are the trouble: one value to a cache
//! line. But eight adjacent rings by eight rows is a square tile, and a transposed tile is eight
//! cells of each ring's strip.
//!
//! ```text
//! the right side of three rings        their strips
//!
//!   . . . . . . c b a                  a a a a a a a a a|a a a a|a a ...
//!   . . . . . . c b a   transpose      b b b b b b b|b b b b|b b b b ...
//!   . . . . . . c b a   -------->      c c c c c|c c c c|c c c c c c ...
//!   . . . . . . c b a
//! ```

use std::ops::Range;

use bytemuck::Pod;

use crate::vectors::{Kernel, TILE, Tile, Vectors};
use crate::{Direction, GridMut, Ring};

/// How many rows ahead to prefetch.
const AHEAD: usize = 16;

const CACHE_LINE: usize = 64;

const UNROLL: bool = true;
const ROLL_BACK: bool = false;

pub(super) struct Bands<'a, 'grid, T> {
    pub(super) grid: &'a mut GridMut<'grid, T>,
    /// Rings to a band, a multiple of [`TILE`].
    pub(super) band: usize,
    pub(super) direction: Direction,
    pub(super) steps: u64,
}

impl<T: Pod> Kernel for Bands<'_, '_, T> {
    /// How many rings were turned: the outer ones that fill whole tiles, if memory allows.
    type Output = usize;

    #[inline(always)]
    fn run(self, vectors: impl Vectors) -> usize {
        let Self { grid, band, direction, steps } = self;
        let rings = grid.shape.ring_count() / TILE * TILE;
        let band = band.min(rings);
        if band == 0 {
            return 0;
        }
        // Each strip ends with its first cells again, so that a tile never has to wrap round.
        let pitch = Ring::new(grid.shape, 0).length() + TILE;
        let mut scratch = Vec::new();
        if scratch.try_reserve_exact(band * pitch).is_err() {
            return 0;
        }
        scratch.resize(band * pitch, T::zeroed());

        for outer in (0..rings).step_by(band) {
            let mut strips: Vec<Strip> = (outer..rings.min(outer + band))
                .map(|depth| Strip::new(Ring::new(grid.shape, depth), (depth - outer) * pitch))
                .collect();
            transfer::<UNROLL, T>(vectors, grid, &strips, &mut scratch);
            for strip in &mut strips {
                scratch.copy_within(strip.start..strip.start + TILE, strip.start + strip.length);
                strip.shift = direction.reversed().clockwise_shift(steps, strip.length);
            }
            transfer::<ROLL_BACK, T>(vectors, grid, &strips, &mut scratch);
        }
        rings
    }
}

/// Where a ring lies in the scratch memory.
struct Strip {
    ring: Ring,
    start: usize,
    length: usize,
    shift: usize,
}

impl Strip {
    fn new(ring: Ring, start: usize) -> Self {
        Self { ring, start, length: ring.length(), shift: 0 }
    }

    #[inline(always)]
    fn slot(&self, index: usize) -> usize {
        let index = index + self.shift;
        self.start + if index < self.length { index } else { index - self.length }
    }

    #[inline(always)]
    fn right_slot(&self, row: usize) -> usize {
        self.slot(self.ring.across + row - self.ring.depth())
    }

    #[inline(always)]
    fn left_slot(&self, row: usize) -> usize {
        self.slot(self.length + self.ring.depth() - row)
    }

    /// The slots of `count` cells from `index` on: up to the strip's end, and on from its start.
    #[inline(always)]
    fn runs(&self, index: usize, count: usize) -> [Range<usize>; 2] {
        let first = self.slot(index);
        let before_end = count.min(self.start + self.length - first);
        [first..first + before_end, self.start..self.start + count - before_end]
    }
}

/// Copies a band from the grid to its strips or back. The two differ only in which way.
#[inline(always)]
fn transfer<const WAY: bool, T: Pod>(
    vectors: impl Vectors,
    grid: &mut GridMut<'_, T>,
    strips: &[Strip],
    scratch: &mut [T],
) {
    for strip in strips {
        transfer_rows::<WAY, T>(grid, strip, scratch);
        transfer_corners::<WAY, T>(grid, strip, scratch);
    }
    let (groups, _) = strips.as_chunks::<TILE>();
    let (outer, columns) = (strips[0].ring.depth(), grid.shape.columns);
    for top in tiled_rows(grid.shape.rows, outer).step_by(TILE) {
        for row in top + AHEAD..top + AHEAD + TILE {
            for column in [outer, columns - outer - strips.len()] {
                let first = grid.cells.as_ptr().wrapping_add(row.wrapping_mul(grid.stride));
                prefetch(vectors, first.wrapping_add(column), strips.len());
            }
        }
        for group in groups {
            if tiled_rows(grid.shape.rows, group[0].ring.depth()).contains(&top) {
                transfer_tiles::<WAY, T>(vectors, grid, group, top, scratch);
            }
        }
    }
}

#[inline(always)]
fn prefetch<T>(vectors: impl Vectors, first: *const T, count: usize) {
    for offset in (0..=count * size_of::<T>()).step_by(CACHE_LINE) {
        vectors.prefetch(first.wrapping_byte_add(offset));
    }
}

/// The rows in which whole tiles cover the columns of the ring at `depth`.
#[inline(always)]
fn tiled_rows(rows: usize, depth: usize) -> Range<usize> {
    let top = depth / TILE * TILE + TILE;
    top..top + (rows - 2 * top) / TILE * TILE
}

#[inline(always)]
fn transfer_rows<const WAY: bool, T: Pod>(
    grid: &mut GridMut<'_, T>,
    strip: &Strip,
    scratch: &mut [T],
) {
    let (depth, width) = (strip.ring.depth(), strip.ring.across + 1);

    let top = &mut grid.cells[depth * grid.stride + depth..][..width];
    let runs = strip.runs(0, width);
    let (first, second) = top.split_at_mut(runs[0].len());
    for (cells, run) in [first, second].into_iter().zip(runs) {
        match WAY {
            UNROLL => scratch[run].copy_from_slice(cells),
            ROLL_BACK => cells.copy_from_slice(&scratch[run]),
        }
    }

    let bottom = &mut grid.cells[(depth + strip.ring.down) * grid.stride + depth..][..width];
    let runs = strip.runs(strip.length / 2, width);
    let (second, first) = bottom.split_at_mut(runs[1].len());
    for (cells, run) in [first, second].into_iter().zip(runs) {
        for (cell, slot) in cells.iter_mut().rev().zip(&mut scratch[run]) {
            copy::<WAY, T>(cell, slot);
        }
    }
}

/// The few cells of a ring's columns above and below its tiles.
#[inline(always)]
fn transfer_corners<const WAY: bool, T: Pod>(
    grid: &mut GridMut<'_, T>,
    strip: &Strip,
    scratch: &mut [T],
) {
    let depth = strip.ring.depth();
    let tiled = tiled_rows(grid.shape.rows, depth);
    for rows in [depth + 1..tiled.start, tiled.end..depth + strip.ring.down] {
        for row in rows {
            let left = row * grid.stride + depth;
            let right = left + strip.ring.across;
            copy::<WAY, T>(&mut grid.cells[left], &mut scratch[strip.left_slot(row)]);
            copy::<WAY, T>(&mut grid.cells[right], &mut scratch[strip.right_slot(row)]);
        }
    }
}

/// The left and the right tile of eight rings, from row `top` down.
#[inline(always)]
fn transfer_tiles<const WAY: bool, T: Pod>(
    vectors: impl Vectors,
    grid: &mut GridMut<'_, T>,
    group: &[Strip; TILE],
    top: usize,
    scratch: &mut [T],
) {
    let (depth, stride, last) = (group[0].ring.depth(), grid.stride, TILE - 1);
    // Clockwise is upward on the left, and on the right the innermost ring comes first.
    let left_rows = |line| (top + last - line) * stride + depth;
    let left_slots = |line: usize| group[line].left_slot(top + last);
    let right_column = grid.shape.columns - depth - TILE;
    let right_rows = |line| (top + line) * stride + right_column;
    let right_slots = |line: usize| group[last - line].right_slot(top);
    match WAY {
        UNROLL => {
            transpose(vectors, grid.cells, left_rows, scratch, left_slots);
            transpose(vectors, grid.cells, right_rows, scratch, right_slots);
        }
        ROLL_BACK => {
            transpose(vectors, scratch, left_slots, grid.cells, left_rows);
            transpose(vectors, scratch, right_slots, grid.cells, right_rows);
        }
    }
}

#[inline(always)]
fn transpose<T: Pod>(
    vectors: impl Vectors,
    from: &[T],
    from_line: impl Fn(usize) -> usize,
    to: &mut [T],
    to_line: impl Fn(usize) -> usize,
) {
    let mut tile: Tile<T> = [[T::zeroed(); TILE]; TILE];
    for (line, values) in tile.iter_mut().enumerate() {
        values.copy_from_slice(&from[from_line(line)..][..TILE]);
    }
    for (line, values) in vectors.transpose(tile).iter().enumerate() {
        to[to_line(line)..][..TILE].copy_from_slice(values);
    }
}

#[inline(always)]
fn copy<const WAY: bool, T: Pod>(cell: &mut T, slot: &mut T) {
    match WAY {
        UNROLL => *slot = *cell,
        ROLL_BACK => *cell = *slot,
    }
}
