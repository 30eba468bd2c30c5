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
//!
//! Tiles run the whole height of their outermost ring, so they overshoot the corners of the other
//! seven. The cells that they overwrite belong to tops and bottoms, which are therefore copied last.

use std::ops::Range;

use bytemuck::Pod;
use fearless_simd::Simd;

use super::copies::{copy_reversed, prefetch, transpose};
use crate::vectors::TILE;
use crate::{Direction, GridMut, Ring, Shape};

/// How many rows ahead to prefetch. 8 and 32 measure the same.
const AHEAD: usize = 16;

/// Strips lie an odd multiple of this apart, or at 4096² they would all share one cache set,
/// which measures 7% slower.
const SPACING: usize = 64;

const UNROLL: bool = true;
const ROLL_BACK: bool = false;

/// `band` is the rings to a band, a multiple of [`TILE`]. Returns how many rings were turned: the
/// outer ones that fill whole tiles, if memory allows.
#[inline(always)]
pub(super) fn turn<T: Pod>(
    simd: impl Simd,
    grid: &mut GridMut<'_, T>,
    most_rings: usize,
    band: usize,
    direction: Direction,
    steps: u64,
) -> usize {
    // A ring must be a tile wide, or the overshoot from one side would reach the other.
    let wide_enough = grid.shape.columns.saturating_sub(TILE - 2) / 2;
    let rings = grid.shape.ring_count().min(wide_enough).min(most_rings) / TILE * TILE;
    let band = band.min(rings);
    if band == 0 {
        return 0;
    }
    // Each strip ends with its first cells again, so that a tile never has to wrap round.
    let longest = grid.shape.existing_ring(0).length() + TILE;
    let pitch = (longest.div_ceil(SPACING) | 1) * SPACING;
    let mut scratch = Vec::new();
    if scratch.try_reserve_exact(band * pitch).is_err() {
        return 0;
    }
    scratch.resize(band * pitch, T::zeroed());

    let mut strips = Vec::new();
    for outer in (0..rings).step_by(band) {
        let strip = |depth| Strip::new(grid.shape.existing_ring(depth), (depth - outer) * pitch);
        strips.clear();
        strips.extend((outer..rings.min(outer + band)).map(strip));
        transfer::<UNROLL, T>(simd, grid, &strips, &mut scratch);
        for strip in &mut strips {
            scratch.copy_within(strip.start..strip.start + TILE, strip.end);
            strip.shift(direction.reversed().clockwise_shift(steps, strip.length));
        }
        transfer::<ROLL_BACK, T>(simd, grid, &strips, &mut scratch);
    }
    rings
}

/// Where a ring lies in the scratch memory.
struct Strip {
    ring: Ring,
    start: usize,
    end: usize,
    length: usize,
    /// The slots of the ring's first cell, and of its columns if they went on up to row 0.
    /// These may lie past the end.
    first: usize,
    right: usize,
    left: usize,
}

impl Strip {
    fn new(ring: Ring, start: usize) -> Self {
        let length = ring.length();
        let end = start + length;
        let right = (start + ring.across).wrapping_sub(ring.depth());
        let left = end + ring.depth();
        Self { ring, start, end, length, first: start, right, left }
    }

    fn shift(&mut self, places: usize) {
        for slot in [&mut self.first, &mut self.right, &mut self.left] {
            *slot = slot.wrapping_add(places);
        }
    }

    /// Only a shift pushes a slot past the end, so unrolling is spared the test.
    #[inline(always)]
    fn wrapped<const WAY: bool>(&self, slot: usize) -> usize {
        if WAY == UNROLL || slot < self.end { slot } else { slot - self.length }
    }

    /// The slots of `count` cells from `index` on: up to the strip's end, and on from its start.
    #[inline(always)]
    fn runs<const WAY: bool>(&self, index: usize, count: usize) -> [Range<usize>; 2] {
        let first = self.wrapped::<WAY>(self.first + index);
        let before_end = if WAY == UNROLL { count } else { count.min(self.end - first) };
        [first..first + before_end, self.start..self.start + count - before_end]
    }
}

/// Copies a band from the grid to its strips or back. The two differ only in which way.
#[inline(always)]
fn transfer<const WAY: bool, T: Pod>(
    simd: impl Simd,
    grid: &mut GridMut<'_, T>,
    strips: &[Strip],
    scratch: &mut [T],
) {
    let (groups, _) = strips.as_chunks::<TILE>();
    let outer = strips[0].ring.depth();
    let Shape { rows, columns } = grid.shape;
    for top in (outer..rows - outer).step_by(TILE) {
        // A band of one tile means a grid that is in the cache, or a very narrow one.
        if groups.len() > 1 {
            for row in top + AHEAD..top + AHEAD + TILE {
                for column in [outer, columns - outer - strips.len()] {
                    let first = grid.cells.as_ptr().wrapping_add(row.wrapping_mul(grid.stride));
                    prefetch(first.wrapping_add(column), strips.len());
                }
            }
        }
        for group in groups {
            let height = group[0].ring.depth()..rows - group[0].ring.depth();
            if height.contains(&top) {
                // The last tile overlaps the one above it.
                transfer_tiles::<WAY, T>(simd, grid, group, top.min(height.end - TILE), scratch);
            }
        }
    }
    for strip in strips {
        transfer_rows::<WAY, T>(grid, strip, scratch);
    }
}

#[inline(always)]
fn transfer_rows<const WAY: bool, T: Pod>(
    grid: &mut GridMut<'_, T>,
    strip: &Strip,
    scratch: &mut [T],
) {
    let depth = strip.ring.depth();
    let width = strip.ring.across + 1;

    let top = &mut grid.cells[depth * grid.stride + depth..][..width];
    let runs = strip.runs::<WAY>(0, width);
    let (first, second) = top.split_at_mut(runs[0].len());
    for (cells, run) in [first, second].into_iter().zip(runs) {
        match WAY {
            _ if cells.is_empty() => {}
            UNROLL => scratch[run].copy_from_slice(cells),
            ROLL_BACK => cells.copy_from_slice(&scratch[run]),
        }
    }

    let bottom = &mut grid.cells[(depth + strip.ring.down) * grid.stride + depth..][..width];
    let runs = strip.runs::<WAY>(strip.length / 2, width);
    let (second, first) = bottom.split_at_mut(runs[1].len());
    for (cells, run) in [first, second].into_iter().zip(runs) {
        match WAY {
            UNROLL => copy_reversed(cells, &mut scratch[run]),
            ROLL_BACK => copy_reversed(&scratch[run], cells),
        }
    }
}

/// The left and the right tile of eight rings, from row `top` down.
#[inline(always)]
fn transfer_tiles<const WAY: bool, T: Pod>(
    simd: impl Simd,
    grid: &mut GridMut<'_, T>,
    group: &[Strip; TILE],
    top: usize,
    scratch: &mut [T],
) {
    let depth = group[0].ring.depth();
    let stride = grid.stride;
    let last = TILE - 1;
    // Clockwise is upward on the left, and on the right the innermost ring comes first.
    let left_rows = |line| (top + last - line) * stride + depth;
    let left_slots = |line: usize| group[line].wrapped::<WAY>(group[line].left - (top + last));
    let right_column = grid.shape.columns - depth - TILE;
    let right_rows = |line| (top + line) * stride + right_column;
    let right_slots = |line: usize| {
        let strip = &group[last - line];
        strip.wrapped::<WAY>(strip.right.wrapping_add(top))
    };
    match WAY {
        UNROLL => {
            transpose(simd, grid.cells, left_rows, scratch, left_slots);
            transpose(simd, grid.cells, right_rows, scratch, right_slots);
        }
        ROLL_BACK => {
            transpose(simd, scratch, left_slots, grid.cells, left_rows);
            transpose(simd, scratch, right_slots, grid.cells, right_rows);
        }
    }
}
