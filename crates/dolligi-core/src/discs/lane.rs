//! The loops that touch every value, written without branches so that they become vector code.

use std::ops::{Add, Sub};

/// An integer that holds one place of a disc.
pub(super) trait Lane:
    Copy + Ord + From<bool> + Into<i64> + Add<Output = Self> + Sub<Output = Self>
{
    const GAP: Self;

    /// Converts a value that is known to fit.
    fn holding(value: i32) -> Self;

    /// The nearest number that is no gap.
    fn nearest(number: i64) -> Self;
}

macro_rules! lanes {
    ($($integer:ty),*) => {$(
        impl Lane for $integer {
            const GAP: Self = Self::MIN;

            #[inline(always)]
            fn holding(value: i32) -> Self {
                value as Self
            }

            fn nearest(number: i64) -> Self {
                number.clamp(Self::MIN as i64 + 1, Self::MAX as i64) as Self
            }
        }
    )*};
}
lanes!(i16, i32, i64);

/// Matches are rare, so this many places are first searched as one.
const SEARCH_BLOCK: usize = 64;

/// Counts are kept in lanes too, and this many cannot overflow the narrowest.
const COUNT_BLOCK: usize = 4096;

/// Calls `found` with each index at which both slices hold the same value.
#[inline(always)]
pub(super) fn find_equal<L: Lane>(first: &[L], second: &[L], mut found: impl FnMut(usize)) {
    let is_match = |(first, second): (&L, &L)| (first == second) & (*first != L::GAP);
    let mut look_closely = |start: usize, first: &[L], second: &[L]| {
        for (index, pair) in first.iter().zip(second).enumerate() {
            if is_match(pair) {
                found(start + index);
            }
        }
    };
    let (first_blocks, first_rest) = first.as_chunks::<SEARCH_BLOCK>();
    let (second_blocks, second_rest) = second.as_chunks::<SEARCH_BLOCK>();
    for (block, (first, second)) in first_blocks.iter().zip(second_blocks).enumerate() {
        if first.iter().zip(second).fold(false, |any, pair| any | is_match(pair)) {
            look_closely(block * SEARCH_BLOCK, first, second);
        }
    }
    if first_rest.iter().zip(second_rest).fold(false, |any, pair| any | is_match(pair)) {
        look_closely(first.len() - first_rest.len(), first_rest, second_rest);
    }
}

#[derive(Default)]
pub(super) struct Adjustment {
    pub(super) raised: usize,
    pub(super) lowered: usize,
    /// Whether a value is now the mean's floor or ceiling. Only there can unequal values meet.
    pub(super) reached_mean: bool,
}

/// Moves every value 1 toward a mean that has this floor and ceiling.
#[inline(always)]
pub(super) fn adjust<L: Lane>(values: &mut [L], floor: L, ceiling: L) -> Adjustment {
    let mut total = Adjustment::default();
    for block in values.chunks_mut(COUNT_BLOCK) {
        let [mut raised, mut lowered, mut reached] = [L::from(false); 3];
        for value in block {
            let (up, down) = step(value, floor, ceiling);
            raised = raised + L::from(up);
            lowered = lowered + L::from(down);
            reached = reached + L::from((*value == floor) | (*value == ceiling));
        }
        total.raised += raised.into() as usize;
        total.lowered += lowered.into() as usize;
        total.reached_mean |= reached.into() > 0;
    }
    total
}

/// Returns whether the value went up, and whether it went down.
#[inline(always)]
pub(super) fn step<L: Lane>(value: &mut L, floor: L, ceiling: L) -> (bool, bool) {
    let (up, down) = ((*value < ceiling) & (*value != L::GAP), *value > floor);
    *value = *value + L::from(up) - L::from(down);
    (up, down)
}

/// False only if no value is in both. Each round keeps the values whose hash the other side has too.
pub(super) fn may_share<L: Lane>(first: &[L], second: &[L]) -> bool {
    let bits = (64 * first.len()).next_power_of_two().min(1 << 20);
    let (mut sieve, mut sifted) = (first.to_vec(), second.to_vec());
    for factor in [0x9e37_79b9_7f4a_7c15_u64, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb] {
        let hash =
            |&value: &L| ((value.into() as u64).wrapping_mul(factor) >> 44) as usize & (bits - 1);
        let mut seen = vec![0_u64; bits / 64];
        sieve.iter().map(hash).for_each(|bit| seen[bit / 64] |= 1 << (bit % 64));
        sifted.retain(|value| {
            seen[hash(value) / 64] >> (hash(value) % 64) & 1 != 0 && *value != L::GAP
        });
        std::mem::swap(&mut sieve, &mut sifted);
    }
    !sieve.is_empty()
}
