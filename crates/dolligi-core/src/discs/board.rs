//! Once settled, no neighbours are equal. So the next turn looks only at discs that have since
//! moved, or on which the mean step may have brought two values together.

use super::drift::{Drift, FEWEST_PLACES};
use super::lane::{self, Adjustment, Lane};
use super::{Mean, Outcome, Turn};
use crate::{Error, Shape};

#[derive(Clone, Debug)]
pub(super) struct Board<L> {
    pub(super) shape: Shape,
    pub(super) sum: i64,
    pub(super) count: usize,
    cells: Vec<L>,
    /// For each disc, where a match may hide.
    suspicions: Vec<Suspicion>,
    /// The discs with a suspicion, so that a turn need not visit the rest.
    suspects: Vec<u32>,
    doomed: Marks,
    /// For each disc, the mean steps that it is owed. Empty if the discs are too small to gain.
    drifts: Vec<Option<Drift<L>>>,
    /// Every value equals the mean, so the mean step can never change one again.
    level: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Suspicion {
    None,
    /// Against the discs on either side.
    Borders,
    /// There, and along the disc itself.
    Everywhere,
}

impl<L: Lane> Board<L> {
    pub(super) fn new(values: &[i32], shape: Shape) -> Result<Self, Error> {
        let discs = if values.is_empty() { 0 } else { shape.rows };
        let drifting = if shape.columns < FEWEST_PLACES { 0 } else { discs };
        Ok(Self {
            shape,
            sum: values.iter().map(|&value| i64::from(value)).sum(),
            count: values.len(),
            cells: try_collect(values.iter().map(|&value| L::holding(value)))?,
            suspicions: try_collect((0..discs).map(|_| Suspicion::Everywhere))?,
            suspects: try_collect(0..discs as u32)?,
            doomed: Marks::new(values.len())?,
            drifts: try_collect((0..drifting).map(|_| None))?,
            level: false,
        })
    }

    pub(super) fn value(&self, index: usize) -> Option<i32> {
        let (cell, drift) = (self.cells[index], self.drifts.get(index / self.shape.columns));
        let value = drift.and_then(Option::as_ref).map_or(cell, |drift| drift.applied(cell));
        (value != L::GAP).then(|| value.into() as i32)
    }

    pub(super) fn spin(&mut self, turn: Turn) {
        if self.count == 0 {
            return;
        }
        let shift = turn.direction.clockwise_shift(turn.places, self.shape.columns);
        if shift == 0 {
            return;
        }
        for disc in (turn.multiples_of - 1..self.shape.rows).step_by(turn.multiples_of) {
            self.disc_mut(disc).rotate_right(shift);
            // When all the discs move, each keeps its neighbours.
            if turn.multiples_of > 1 {
                self.suspect(disc, Suspicion::Borders);
            }
        }
    }

    #[inline(always)]
    pub(super) fn settle(&mut self) -> Outcome {
        if self.count == 0 {
            return Outcome::Nothing;
        }
        self.mark_matches();
        match self.erase_marked() {
            0 => self.adjust(),
            count => Outcome::Erased { count },
        }
    }

    #[inline(always)]
    fn disc_mut(&mut self, disc: usize) -> &mut [L] {
        &mut self.cells[disc * self.shape.columns..][..self.shape.columns]
    }

    #[inline(always)]
    fn suspect(&mut self, disc: usize, suspicion: Suspicion) {
        if self.suspicions[disc] == Suspicion::None {
            self.suspects.push(disc as u32);
        }
        self.suspicions[disc] = self.suspicions[disc].max(suspicion);
    }

    #[inline(always)]
    fn mark_matches(&mut self) {
        let Shape { rows: discs, columns: places } = self.shape;
        for index in 0..self.suspects.len() {
            let disc = self.suspects[index] as usize;
            let start = disc * places;
            for compared in disc.saturating_sub(1)..=disc + 1 {
                self.catch_up(compared);
            }
            if self.suspicions[disc] == Suspicion::Everywhere && places > 1 {
                self.mark_equal(start, start + 1, places - 1);
                self.mark_equal(start, start + places - 1, 1);
            }
            // A suspect disc further in covers the border that they share.
            if disc > 0 && self.suspicions[disc - 1] == Suspicion::None {
                self.mark_equal(start - places, start, places);
            }
            if disc + 1 < discs {
                self.mark_equal(start, start + places, places);
            }
        }
        for disc in self.suspects.drain(..) {
            self.suspicions[disc as usize] = Suspicion::None;
        }
    }

    #[inline(always)]
    fn catch_up(&mut self, disc: usize) {
        if let Some(drift) = self.drifts.get_mut(disc).and_then(Option::take) {
            drift.apply(self.disc_mut(disc));
        }
    }

    #[inline(always)]
    fn adjust_disc(&mut self, disc: usize, floor: L, ceiling: L) -> Adjustment {
        let drift = self.drifts.get_mut(disc).and_then(Option::as_mut);
        if let Some(adjustment) = drift.and_then(|drift| drift.defer(floor, ceiling)) {
            return adjustment;
        }
        self.catch_up(disc);
        let adjustment = lane::adjust(self.disc_mut(disc), floor, ceiling);
        if !adjustment.reached_mean && !self.drifts.is_empty() {
            self.drifts[disc] = Some(Drift::after(&adjustment, self.disc_mut(disc), floor));
        }
        adjustment
    }

    #[inline(always)]
    fn mark_equal(&mut self, first: usize, second: usize, length: usize) {
        let doomed = &mut self.doomed;
        lane::find_equal(
            &self.cells[first..][..length],
            &self.cells[second..][..length],
            |index| {
                doomed.mark(first + index);
                doomed.mark(second + index);
            },
        );
    }

    #[inline(always)]
    fn erase_marked(&mut self) -> usize {
        let before = self.count;
        self.doomed.drain(|index| {
            self.sum -= std::mem::replace(&mut self.cells[index], L::GAP).into();
            self.count -= 1;
        });
        before - self.count
    }

    #[inline(always)]
    fn adjust(&mut self) -> Outcome {
        let mean = Mean { sum: self.sum, count: self.count };
        let (mut raised, mut lowered) = (0, 0);
        if !self.level {
            let (floor, ceiling) = (L::holding(mean.floor()), L::holding(mean.ceiling()));
            for disc in 0..self.shape.rows {
                let adjustment = self.adjust_disc(disc, floor, ceiling);
                raised += adjustment.raised;
                lowered += adjustment.lowered;
                if adjustment.reached_mean {
                    self.suspect(disc, Suspicion::Everywhere);
                }
            }
            self.sum += raised as i64 - lowered as i64;
            self.level = raised + lowered == 0;
        }
        Outcome::Adjusted { mean, raised, lowered }
    }
}

/// A set of places: a bit for each, and a list of the words in use so that emptying it is cheap.
#[derive(Clone, Debug)]
struct Marks {
    words: Vec<u64>,
    used: Vec<u32>,
}

impl Marks {
    fn new(places: usize) -> Result<Self, Error> {
        let words = try_collect((0..places.div_ceil(64)).map(|_| 0))?;
        let mut used = Vec::new();
        used.try_reserve_exact(words.len()).map_err(|_| Error::OutOfMemory)?;
        Ok(Self { words, used })
    }

    fn mark(&mut self, index: usize) {
        let word = &mut self.words[index / 64];
        if *word == 0 {
            self.used.push((index / 64) as u32);
        }
        *word |= 1 << (index % 64);
    }

    fn drain(&mut self, mut each: impl FnMut(usize)) {
        for word in self.used.drain(..) {
            let mut bits = std::mem::take(&mut self.words[word as usize]);
            while bits != 0 {
                each(word as usize * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut all = Vec::new();
    all.try_reserve_exact(items.len()).map_err(|_| Error::OutOfMemory)?;
    all.extend(items);
    Ok(all)
}
