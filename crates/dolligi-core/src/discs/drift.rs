//! While a value is far from the mean, each mean step moves it the same way. So those steps are
//! only counted, and only the few values near the mean are stepped.
//!
//! ```text
//! stored   far below      |  near, and up to date  |      far above
//! value    stored + owed  low                   high  stored - owed
//! ```
//!
//! Two values are equal exactly when what is stored for them is. Far ones never become equal.

use super::lane::{self, Lane};
use crate::Shape;

/// With more than one value in so many near the mean, vector code steps them all more quickly.
const LEAST_PLACES_FOR_EACH: usize = 64;

/// The near range grows by at least this much, since each growth looks at every place.
const LEAST_GROWTH: i64 = 64;

#[derive(Clone, Debug)]
pub(super) struct Drift {
    owed: i64,
    low: i64,
    high: i64,
    /// How many values are far below, and how many far above.
    far: [usize; 2],
    /// The disc and the stored place of each value that is near, or was until it was erased.
    pub(super) near: Vec<(u32, u32)>,
}

impl Drift {
    pub(super) fn around(mean: i64) -> Self {
        Self { owed: 0, low: mean, high: mean, far: [0; 2], near: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn applied<L: Lane>(&self, stored: L) -> L {
        match stored.into() {
            _ if stored == L::GAP => stored,
            value if value < self.low => L::holding((value + self.owed) as i32),
            value if value > self.high => L::holding((value - self.owed) as i32),
            _ => stored,
        }
    }

    /// Returns the value that it was.
    #[inline(always)]
    pub(super) fn erased<L: Lane>(&mut self, stored: L) -> L {
        if self.owed > 0 {
            self.far[0] -= usize::from(stored.into() < self.low);
            self.far[1] -= usize::from(stored.into() > self.high);
        }
        self.applied(stored)
    }

    /// One mean step, unless too many values are near the mean. Returns how many went up, and down.
    #[inline(always)]
    pub(super) fn adjust<L: Lane>(
        &mut self,
        cells: &mut [L],
        shape: Shape,
        floor: L,
        ceiling: L,
    ) -> Option<[usize; 2]> {
        let (low, high) = (floor.into() - self.owed - 1, ceiling.into() + self.owed + 1);
        if low < self.low || high > self.high {
            let growth = LEAST_GROWTH.max((self.high - self.low) / 2);
            self.widen(cells, shape, self.low.min(low - growth), self.high.max(high + growth))?;
        }
        self.owed += 1;
        let [mut raised, mut lowered] = self.far;
        for &(disc, place) in &self.near {
            let (up, down) = lane::step(
                &mut cells[disc as usize * shape.columns + place as usize],
                floor,
                ceiling,
            );
            raised += usize::from(up);
            lowered += usize::from(down);
        }
        Some([raised, lowered])
    }

    #[inline(always)]
    fn widen<L: Lane>(&mut self, cells: &mut [L], shape: Shape, low: i64, high: i64) -> Option<()> {
        let [lowest, highest] = [low, high].map(L::nearest);
        let (from, to) = (lowest.into(), highest.into());
        let (mut below, mut above, mut gaps) = (0_u32, 0_u32, 0_u32);
        for &cell in &*cells {
            below += u32::from(cell < lowest);
            above += u32::from(cell > highest);
            gaps += u32::from(cell == L::GAP);
        }
        let near = cells.len() - (below + above) as usize;
        if near > cells.len() / LEAST_PLACES_FOR_EACH || self.near.try_reserve(near).is_err() {
            return None;
        }
        self.far = [(below - gaps) as usize, above as usize];
        self.near.clear();
        for (disc, values) in (0..).zip(cells.chunks_mut(shape.columns)) {
            // With two comparisons, half of the values would take the wrong branch.
            for (place, value) in (0..)
                .zip(values)
                .filter(|(_, it)| ((**it).into() - from) as u64 <= (to - from) as u64)
            {
                *value = self.applied(*value);
                self.near.push((disc, place));
            }
        }
        (self.low, self.high) = (low, high);
        Some(())
    }
}
