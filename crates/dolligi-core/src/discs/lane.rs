//! The two loops that touch every value, written without branches so that they become vector code.

use std::ops::{Add, Sub};

/// An integer that holds one place of a disc.
pub(super) trait Lane:
    Copy + Ord + From<bool> + Into<i64> + Add<Output = Self> + Sub<Output = Self>
{
    const GAP: Self;
    const MAX: Self;

    /// Converts a value that is known to fit.
    fn holding(value: i32) -> Self;
}

macro_rules! lanes {
    ($($integer:ty),*) => {$(
        impl Lane for $integer {
            const GAP: Self = Self::MIN;
            const MAX: Self = Self::MAX;

            #[inline(always)]
            fn holding(value: i32) -> Self {
                value as Self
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
            let up = L::from((*value < ceiling) & (*value != L::GAP));
            let down = L::from(*value > floor);
            *value = *value + up - down;
            raised = raised + up;
            lowered = lowered + down;
            reached = reached + L::from((*value == floor) | (*value == ceiling));
        }
        total.raised += raised.into() as usize;
        total.lowered += lowered.into() as usize;
        total.reached_mean |= reached.into() > 0;
    }
    total
}
