//! The eight bytes before the end of each number: copied out of a block, and made into values.

use std::array::from_fn;

use bytemuck::cast_slice;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, mask8x64, u8x64, u16x32, u64x8};

use crate::text::instructions::can_compress;

pub const BLOCK: usize = 64;
pub const WINDOW: usize = 8;
pub type Window = [u8; WINDOW];

/// The windows that fill a vector, and that are converted together.
const IN_A_VECTOR: usize = BLOCK / WINDOW;
pub const GROUP: usize = 2 * IN_A_VECTOR;

/// `text` is two blocks, and `ends` has a bit for each number that ends in the second.
///
/// It copies eight at a time and lets the excess be overwritten, which avoids a branch that could
/// not be predicted.
#[inline(always)]
pub fn copy<S: Simd>(
    simd: S,
    text: &[u8; 2 * BLOCK],
    mut ends: u64,
    windows: &mut [Window; BLOCK / 2],
) {
    let (vectors, _) = windows.as_chunks_mut::<IN_A_VECTOR>();
    if can_compress(simd) {
        return copy_by_shuffles(simd, text, ends, vectors);
    }
    for vector in vectors {
        for window in vector {
            let end = BLOCK + take_lowest(&mut ends) as usize;
            window.copy_from_slice(&text[end - WINDOW..end]);
        }
        if ends == 0 {
            break;
        }
    }
}

#[inline(always)]
fn copy_by_shuffles<S: Simd>(
    simd: S,
    text: &[u8; 2 * BLOCK],
    ends: u64,
    vectors: &mut [[Window; IN_A_VECTOR]],
) {
    let (lead, block) =
        (u8x64::from_slice(simd, &text[..BLOCK]), u8x64::from_slice(simd, &text[BLOCK..]));
    let places = u8x64::from_fn(simd, |place| (BLOCK + place - WINDOW) as u8);
    let starts = places.compress(mask8x64::from_bitmask(simd, ends));
    let offsets = u8x64::from_fn(simd, |byte| (byte % WINDOW) as u8);
    let mut numbers = u8x64::from_fn(simd, |byte| (byte / WINDOW) as u8);
    for (index, vector) in vectors.iter_mut().enumerate() {
        let bytes = lead.concat_swizzle_dyn(block, starts.swizzle_dyn(numbers) + offsets);
        bytes.store_slice(vector.as_flattened_mut());
        if (index + 1) * IN_A_VECTOR >= ends.count_ones() as usize {
            break;
        }
        numbers += IN_A_VECTOR as u8;
    }
}

#[inline(always)]
pub fn take_lowest(mask: &mut u64) -> u32 {
    let bit = mask.trailing_zeros();
    *mask &= mask.wrapping_sub(1);
    bit
}

/// The number that each window ends with. Its other bytes all come before `0` in ASCII.
#[inline(always)]
pub fn convert<S: Simd>(simd: S, windows: &[Window; GROUP]) -> [i32; GROUP] {
    let (front, back) = windows.as_flattened().split_at(BLOCK);
    let fours: i16x32<S> = fours(simd, front).saturating_narrow(fours(simd, back));
    fours.pairwise_dot_product(weights(simd, 10_000)).to_array()
}

/// Gives each of `values` its sign and its digits beyond the last eight. False if one is too large.
#[inline(always)]
pub fn complete(values: &mut [i32], windows: &[Window], earlier_windows: &[Window]) -> bool {
    // Of the bytes that may come before a digit, a digit alone has bit 4, and a minus sign alone then has bit 2.
    const BIT_FOUR: u32 = 0x1010_1010;
    let mut flaws = 0;
    let [windows, earlier_windows] = [windows, earlier_windows].map(cast_slice::<_, [[u8; 4]; 2]>);
    for ((value, &[middle, near]), &[_, far]) in values.iter_mut().zip(windows).zip(earlier_windows)
    {
        let [near, middle, far] = [near, middle, far].map(u32::from_be_bytes);
        let has_gap = |bytes: u32| !bytes & BIT_FOUR != 0;
        let is_long = !has_gap(near) & !has_gap(middle);
        let start = if has_gap(near) {
            near
        } else if is_long {
            far
        } else {
            middle
        };
        let gap = (!start & BIT_FOUR) & (!start & BIT_FOUR).wrapping_neg();
        let head = if is_long { start & (gap >> 4).wrapping_sub(1) & 0x0f0f_0f0f } else { 0 };
        let hundred_millions = (head & 0xf) + 10 * (head >> 8);
        let size = hundred_millions.wrapping_mul(100_000_000).wrapping_add(*value as u32) as i32;
        // Each is negative if the number is too large.
        flaws |= size | (21 - hundred_millions as i32) | (gap as i32 - 1);
        *value = if start << 2 & gap != 0 { size.wrapping_neg() } else { size };
    }
    flaws >= 0
}

/// The last four digits of each window as a number, and then the four before them.
#[inline(always)]
fn fours<S: Simd>(simd: S, windows: &[u8]) -> i32x16<S> {
    let backward: u8x64<S> =
        u8x64::from_slice(simd, windows).bitcast::<u64x8<S>>().swap_bytes().bitcast();
    let gaps: u64x8<S> =
        backward.bitcast::<fearless_simd::i8x64<S>>().simd_lt(b'0' as i8).to_vector().bitcast();
    // Taking 1 away borrows through the number's digits, and stops at the gap before them.
    let digits = backward.saturating_sub(b'0').bitcast::<u64x8<S>>() & (gaps - 1);
    let pairs: u16x32<S> = digits.bitcast();
    let twos: i16x32<S> = (pairs - (pairs >> 8) * (256 - 10)).bitcast();
    twos.pairwise_dot_product(weights(simd, 100))
}

#[inline(always)]
fn weights<S: Simd>(simd: S, second: i16) -> i16x32<S> {
    i16x32::load_array(simd, from_fn(|lane| if lane % 2 == 0 { 1 } else { second }))
}
