//! While all the values of a disc are far from the mean, each mean step raises the same ones and
//! lowers the same ones. So the steps are only counted, until the disc is next looked at.

use super::lane::{Adjustment, Lane};

/// Counting is no quicker than stepping a smaller disc.
pub(super) const FEWEST_PLACES: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Drift<L> {
    /// The steps that the stored values have yet to take.
    owed: L,
    /// The stored values that are nearest to the mean on either side.
    highest_low: L,
    lowest_high: L,
    raised: usize,
    lowered: usize,
}

impl<L: Lane> Drift<L> {
    /// For `values` after a step that brought none of them to the mean.
    #[inline(always)]
    pub(super) fn after(step: &Adjustment, values: &[L], floor: L) -> Self {
        let (mut highest_low, mut lowest_high) = (L::GAP, L::MAX);
        for &value in values {
            highest_low = highest_low.max(if value < floor { value } else { L::GAP });
            lowest_high = lowest_high.min(if value > floor { value } else { L::MAX });
        }
        let Adjustment { raised, lowered, .. } = *step;
        Self { owed: L::from(false), highest_low, lowest_high, raised, lowered }
    }

    /// Counts one more step, unless it would bring a value to the mean or past it.
    #[inline(always)]
    pub(super) fn defer(&mut self, floor: L, ceiling: L) -> Option<Adjustment> {
        let Self { raised, lowered, .. } = *self;
        let owed = self.owed.into() + 1;
        let stays_low = raised == 0 || self.highest_low.into() + owed < floor.into();
        let stays_high = lowered == 0 || self.lowest_high.into() - owed > ceiling.into();
        (stays_low && stays_high && self.owed < L::MAX).then(|| {
            self.owed = self.owed + L::from(true);
            Adjustment { raised, lowered, reached_mean: false }
        })
    }

    #[inline(always)]
    pub(super) fn applied(&self, stored: L) -> L {
        match stored {
            _ if stored == L::GAP => stored,
            _ if stored <= self.highest_low => stored + self.owed,
            _ => stored - self.owed,
        }
    }

    #[inline(always)]
    pub(super) fn apply(&self, values: &mut [L]) {
        for value in values {
            *value = self.applied(*value);
        }
    }
}
