//! The few things that the kernels ask of a processor. They are compiled for each instruction set,
//! which is chosen at run time.

use bytemuck::{Pod, cast};
#[cfg(test)]
use fearless_simd::Level;
use fearless_simd::prelude::*;
use fearless_simd::u32x8;

/// The side of the square that is transposed at once.
pub(crate) const TILE: usize = 8;

pub(crate) type Tile<T> = [[T; TILE]; TILE];

#[inline(always)]
pub(crate) fn transposed<S: Simd, T: Pod>(simd: S, tile: Tile<T>) -> Tile<T> {
    if size_of::<T>() != 4 {
        return std::array::from_fn(|row| std::array::from_fn(|column| tile[column][row]));
    }
    let mut rows = [u32x8::splat(simd, 0); TILE];
    for (row, values) in rows.iter_mut().zip(cast::<_, Tile<u32>>(tile)) {
        *row = u32x8::load_array(simd, values);
    }
    // Three perfect shuffles of the rows transpose them.
    for _ in 0..TILE.ilog2() {
        let before = rows;
        for row in 0..TILE / 2 {
            (rows[2 * row], rows[2 * row + 1]) = before[row].interleave(before[row + TILE / 2]);
        }
    }
    cast(rows.map(u32x8::to_array))
}

/// Hints that this address is needed soon. It may be any address at all.
#[inline(always)]
pub(crate) fn prefetch<T>(_address: *const T) {
    // Into the second-level cache: filling the first measures 40% slower at 4096².
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_address.cast());
    }
}

/// Every instruction set that this processor has.
#[cfg(test)]
pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    {
        use std::io::{Write, stderr};
        static TOLD: std::sync::Once = std::sync::Once::new();
        if best.as_avx512().is_none() {
            // The test harness would hide what `eprintln!` prints.
            TOLD.call_once(|| writeln!(stderr(), "skipped: AVX-512, which is not here").unwrap());
        }
        let mut levels = vec![Level::baseline()];
        levels.extend(best.as_avx2().map(Level::Avx2));
        levels.extend(best.as_avx512().map(Level::Avx512));
        levels
    }
    #[cfg(not(target_arch = "x86_64"))]
    vec![best]
}
