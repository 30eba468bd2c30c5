//! Copies of a vector at a time, which know nothing of rings.

use bytemuck::Pod;
use fearless_simd::Simd;

use crate::vectors::{self, TILE, Tile, transposed};

const CACHE_LINE: usize = 64;

#[inline(always)]
pub(super) fn prefetch<T>(first: *const T, count: usize) {
    for line in 0..count * size_of::<T>() / CACHE_LINE + 1 {
        vectors::prefetch(first.wrapping_byte_add(line * CACHE_LINE));
    }
}

/// The slices are equally long. The last vector overlaps the one before it.
#[inline(always)]
pub(super) fn copy_reversed<T: Pod>(from: &[T], to: &mut [T]) {
    let reversed =
        |values: &[T; TILE]| -> [T; TILE] { std::array::from_fn(|index| values[TILE - 1 - index]) };
    let (Some(first), Some(last)) = (from.first_chunk(), to.last_chunk_mut()) else {
        return to.iter_mut().zip(from.iter().rev()).for_each(|(to, from)| *to = *from);
    };
    *last = reversed(first);
    for (to, from) in to.as_chunks_mut().0.iter_mut().zip(from.as_rchunks().1.iter().rev()) {
        *to = reversed(from);
    }
}

/// Each `_line` function says where a line of the tile starts.
///
/// Indexing would test both ends of every line, which measures 15% slower at 300².
#[inline(always)]
pub(super) fn transpose<T: Pod>(
    simd: impl Simd,
    from: &[T],
    from_line: impl Fn(usize) -> usize,
    to: &mut [T],
    to_line: impl Fn(usize) -> usize,
) {
    assert!(from.len() >= TILE && to.len() >= TILE);
    let mut tile: Tile<T> = [[T::zeroed(); TILE]; TILE];
    for (line, values) in tile.iter_mut().enumerate() {
        let start = from_line(line);
        assert!(start <= from.len() - TILE);
        // SAFETY: the range was just checked.
        values.copy_from_slice(unsafe { from.get_unchecked(start..start + TILE) });
    }
    for (line, values) in transposed(simd, tile).iter().enumerate() {
        let start = to_line(line);
        assert!(start <= to.len() - TILE);
        // SAFETY: the range was just checked.
        unsafe { to.get_unchecked_mut(start..start + TILE) }.copy_from_slice(values);
    }
}
