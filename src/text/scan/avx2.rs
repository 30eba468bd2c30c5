//! The vector layer in AVX2.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::plain::{BLOCK, GROUP, Vectors, Window};
use crate::text::instructions::Avx2;

impl Vectors for Avx2 {
    #[inline(always)]
    fn within(self, block: &[u8; BLOCK], low: u8, high: u8) -> u64 {
        let [front, back]: [__m256i; 2] = cast(*block);
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { within(front, low, high) | within(back, low, high) << 32 }
    }

    #[inline(always)]
    fn convert(self, windows: [(&Window, &Window); GROUP]) -> Option<[i32; GROUP]> {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { convert(windows) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn within(bytes: __m256i, low: u8, high: u8) -> u64 {
    let (low, high) = (_mm256_set1_epi8(low as i8), _mm256_set1_epi8(high as i8));
    let clamped = _mm256_min_epu8(_mm256_max_epu8(bytes, low), high);
    u64::from(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, clamped)) as u32)
}

#[inline]
#[target_feature(enable = "avx2")]
fn convert(windows: [(&Window, &Window); GROUP]) -> Option<[i32; GROUP]> {
    // Packing works within each half of a vector, so number n travels beside number n + 4.
    let fours = |n: usize| {
        let text = _mm256_set_m128i(cast(*windows[n + 4].0), cast(*windows[n].0));
        let subtrahend = _mm256_set_m128i(cast(*windows[n + 4].1), cast(*windows[n].1));
        let digits = _mm256_subs_epu8(text, subtrahend);
        let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
    };
    let eights = |n: usize| {
        let packed = _mm256_packus_epi32(fours(n), fours(n + 1));
        _mm256_castsi256_ps(_mm256_madd_epi16(packed, _mm256_set1_epi32(1 << 16 | 10_000)))
    };
    let (front, back) = (eights(0), eights(2));
    let high = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(front, back));
    let low = _mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(front, back));
    let values = _mm256_add_epi32(_mm256_mullo_epi32(high, _mm256_set1_epi32(100_000_000)), low);
    // Up to a high part of 21 nothing wraps round, so a value that is too large looks negative.
    let too_large = _mm256_or_si256(values, _mm256_cmpgt_epi32(high, _mm256_set1_epi32(21)));
    (_mm256_movemask_ps(_mm256_castsi256_ps(too_large)) == 0).then(|| cast(values))
}
