//! Once settled, no neighbours are equal. So the next turn looks only at discs that have since
//! moved, or on which the mean step may have brought two values together. A disc that moves keeps its
//! values in place, and only notes where it now starts.

use super::drift::Drift;
use super::lane::{self, Lane};
use super::{Mean, Outcome, Turn};
use crate::{Error, Shape};

/// A border is searched for a shared value once it has been compared so often, which costs less.
const PATIENCE: u8 = 16;
const SHARES_NOTHING: u8 = u8::MAX;

/// The search pays only for discs of these sizes.
const SEARCHED_PLACES: std::ops::Range<usize> = 64..1 << 16;

#[derive(Clone, Debug)]
pub(super) struct Board<L> {
    pub(super) shape: Shape,
    pub(super) sum: i64,
    pub(super) count: usize,
    cells: Vec<L>,
    /// For each disc, where its first place is stored.
    starts: Vec<u32>,
    /// For each disc, where a match may hide.
    suspicions: Vec<Suspicion>,
    /// The discs with a suspicion, so that a turn need not visit the rest.
    suspects: Vec<u32>,
    doomed: Marks,
    /// It is given up for good once many values are near the mean.
    drift: Option<Drift>,
    /// While there is a drift: how often each disc was compared with the next, or [`SHARES_NOTHING`].
    borders: Vec<u8>,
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
        let sum: i64 = values.iter().map(|&value| i64::from(value)).sum();
        Ok(Self {
            shape,
            sum,
            count: values.len(),
            cells: try_collect(values.iter().map(|&value| L::holding(value)))?,
            starts: try_collect((0..discs).map(|_| 0))?,
            suspicions: try_collect((0..discs).map(|_| Suspicion::Everywhere))?,
            suspects: try_collect(0..discs as u32)?,
            doomed: Marks::new(values.len())?,
            drift: sum.checked_div(values.len() as i64).map(Drift::around),
            borders: try_collect((0..discs).map(|_| 0))?,
            level: false,
        })
    }

    pub(super) fn value(&self, index: usize) -> Option<i32> {
        let cell = self.cells[self.index(index / self.shape.columns, index % self.shape.columns)];
        let value = self.drift.as_ref().map_or(cell, |drift| drift.applied(cell));
        (value != L::GAP).then(|| value.into() as i32)
    }

    /// Where a `place` is stored. It may be given as up to a lap too far.
    #[inline(always)]
    fn index(&self, disc: usize, place: usize) -> usize {
        let (places, stored) = (self.shape.columns, self.starts[disc] as usize + place);
        let wrapped = |place: usize| if place < places { place } else { place - places };
        disc * places + wrapped(wrapped(stored))
    }

    pub(super) fn spin(&mut self, turn: Turn) {
        let shift = turn.direction.clockwise_shift(turn.places, self.shape.columns.max(1));

        if self.count == 0 || shift == 0 {
            return;
        }
        for disc in (turn.multiples_of - 1..self.shape.rows).step_by(turn.multiples_of) {
            self.starts[disc] =
                (self.index(disc, self.shape.columns - shift) - disc * self.shape.columns) as u32;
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
        self.mark_suspects();
        self.mark_near_mean();
        match self.erase_marked() {
            0 => self.adjust(),
            count => Outcome::Erased { count },
        }
    }

    #[inline(always)]
    fn suspect(&mut self, disc: usize, suspicion: Suspicion) {
        if self.suspicions[disc] == Suspicion::None {
            self.suspects.push(disc as u32);
        }
        self.suspicions[disc] = self.suspicions[disc].max(suspicion);
    }

    #[inline(always)]
    fn mark_suspects(&mut self) {
        let Shape { rows: discs, columns: places } = self.shape;
        for index in 0..self.suspects.len() {
            let disc = self.suspects[index] as usize;
            let start = disc * places;

            if self.suspicions[disc] == Suspicion::Everywhere && places > 1 {
                self.mark_equal(start, start + 1, places - 1);
                self.mark_equal(start, start + places - 1, 1);
            }
            // A suspect disc further in covers the border that they share.
            if disc > 0 && self.suspicions[disc - 1] == Suspicion::None {
                self.mark_border(disc - 1);
            }
            if disc + 1 < discs {
                self.mark_border(disc);
            }
        }
        for disc in self.suspects.drain(..) {
            self.suspicions[disc as usize] = Suspicion::None;
        }
    }

    /// Between `disc` and the next.
    #[inline(always)]
    fn mark_border(&mut self, disc: usize) {
        let (places, start) = (self.shape.columns, disc * self.shape.columns);
        if self.drift.is_some() && SEARCHED_PLACES.contains(&places) {
            let (inner, outer) = self.cells[start..][..2 * places].split_at(places);
            match &mut self.borders[disc] {
                &mut SHARES_NOTHING => return,
                times @ &mut PATIENCE if !lane::may_share(inner, outer) => *times = SHARES_NOTHING,
                times => *times = (PATIENCE + 1).min(*times + 1),
            }
        }
        let facing = self.facing(disc, 0, disc + 1);
        let before_seam = start + 2 * places - facing;
        self.mark_equal(start, facing, before_seam);
        self.mark_equal(start + before_seam, start + places, places - before_seam);
    }

    /// Where the neighbour on the `other` disc of a `stored` place lies.
    #[inline(always)]
    fn facing(&self, disc: usize, stored: usize, other: usize) -> usize {
        self.index(other, stored + self.shape.columns - self.starts[disc] as usize)
    }

    /// Near the mean, values become equal that were not. Both of such a pair are near.
    #[inline(always)]
    fn mark_near_mean(&mut self) {
        let Shape { rows: discs, columns: places } = self.shape;
        for &(disc, place) in self.drift.iter().flat_map(|drift| &drift.near) {
            let (disc, place) = (disc as usize, place as usize);
            let index = disc * places + place;
            let beside = if place + 1 < places { index + 1 } else { index - place };
            let outside = if disc + 1 < discs { self.facing(disc, place, disc + 1) } else { index };
            for other in [beside, outside] {
                if self.cells[other] == self.cells[index]
                    && other != index
                    && self.cells[index] != L::GAP
                {
                    self.doomed.mark(index);
                    self.doomed.mark(other);
                }
            }
        }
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
            let stored = std::mem::replace(&mut self.cells[index], L::GAP);
            self.sum -= self.drift.as_mut().map_or(stored, |drift| drift.erased(stored)).into();
            self.count -= 1;
        });
        before - self.count
    }

    #[inline(always)]
    fn adjust(&mut self) -> Outcome {
        let mean = Mean { sum: self.sum, count: self.count };
        if self.level {
            return Outcome::Adjusted { mean, raised: 0, lowered: 0 };
        }
        let (floor, ceiling) = (L::holding(mean.floor()), L::holding(mean.ceiling()));
        let drifted = self
            .drift
            .as_mut()
            .and_then(|it| it.adjust(&mut self.cells, self.shape, floor, ceiling));
        let [raised, lowered] = match drifted {
            Some(counts) => counts,
            None => self.adjust_all(floor, ceiling),
        };
        self.sum += raised as i64 - lowered as i64;
        self.level = raised + lowered == 0;
        Outcome::Adjusted { mean, raised, lowered }
    }

    /// Returns how many went up, and how many down.
    #[inline(always)]
    fn adjust_all(&mut self, floor: L, ceiling: L) -> [usize; 2] {
        if let Some(drift) = self.drift.take() {
            self.cells.iter_mut().for_each(|cell| *cell = drift.applied(*cell));
        }
        let (places, [mut raised, mut lowered]) = (self.shape.columns, [0; 2]);
        for disc in 0..self.shape.rows {
            let adjustment =
                lane::adjust(&mut self.cells[disc * places..][..places], floor, ceiling);
            raised += adjustment.raised;
            lowered += adjustment.lowered;
            if adjustment.reached_mean {
                self.suspect(disc, Suspicion::Everywhere);
            }
        }
        [raised, lowered]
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
