//! Which candidates to screen next: a best-first search that adds one edit at a time.
//!
//! A candidate that does better than its parent becomes a base for more edits. The base that is
//! tried next is the one with the most promise for the edits already spent on it.
//!
//! The unedited program is the first base, and has its likeliest edits tried before any other does.

use std::collections::HashSet;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use super::ranking::Ranking;
use super::sample::{Marks, Sample, failures};
use crate::edit::Edit;
use crate::screen::{Candidate, is_flawless};

const MOST_EDITS: usize = 3;

/// So many edits of the unedited program come first, since the ranking rests on them.
const FIRST_EDITS: usize = 800;

/// Most faults need one edit, so the unedited program ranks with a base that cured this much.
const PROMISE_OF_ORIGINAL: f64 = 0.7;

/// A base's promise halves once so many edits have been tried on it.
const HALF_LIFE: usize = 400;

/// In tenths of an edit's cost: what is added where no failing test goes.
const COST_OF_INNOCENCE: f64 = 70.0;

const LEAST_GAIN: f64 = 0.05;
const BASES_FROM_A_BATCH: usize = 3;

/// Bases with this much promise try each other's edits before any others.
const PROMISE_TO_CROSS: f64 = 0.5;

pub struct Queue<'a> {
    pub sample: Sample,
    pub ranking: Ranking,
    edits: &'a [Edit],
    bases: Vec<Base>,
    tried: HashSet<Candidate>,
}

struct Base {
    edits: Candidate,
    marks: Marks,
    /// From 0 to 1.
    promise: f64,
    /// How many edits have been tried on it.
    spent: usize,
    is_exhausted: bool,
}

impl Base {
    fn new(edits: Candidate, marks: Marks, promise: f64) -> Self {
        let is_exhausted = edits.len() == MOST_EDITS || failures(&marks).is_empty();
        Self { edits, marks, promise, spent: 0, is_exhausted }
    }

    fn priority(&self) -> f64 {
        if self.edits.is_empty() && self.spent < FIRST_EDITS {
            return 1.0;
        }
        self.promise / (1.0 + self.spent as f64 / HALF_LIFE as f64)
    }

    /// The share of what this base lacks that `marks` make up, on the tests that both took.
    fn gain(&self, marks: &Marks) -> f64 {
        let pairs = marks.iter().filter_map(|(test, new)| Some((*self.marks.get(test)?, *new)));
        let (gained, lacking) = pairs.fold((0.0, 0.0), |(gained, lacking), (old, new)| {
            // A cure seldom breaks what was right, and an accident often does.
            let weight = if old == 1.0 { 2.0 } else { 1.0 };
            (gained + weight * (new - old), lacking + 1.0 - old)
        });
        // A near miss that fails further on may have broken that test itself.
        let fails_anew = failures(marks).iter().any(|test| !self.marks.contains_key(test));
        let trust = if fails_anew { 0.5 } else { 1.0 };
        if lacking > 0.0 { trust * gained / lacking } else { 0.0 }
    }
}

impl<'a> Queue<'a> {
    pub fn new(sample: Sample, edits: &'a [Edit]) -> Self {
        let bases = vec![Base::new(Vec::new(), sample.original.clone(), PROMISE_OF_ORIGINAL)];
        Self { sample, ranking: Ranking::default(), edits, bases, tried: HashSet::new() }
    }

    fn cost(&self, candidate: &Candidate) -> u32 {
        candidate.iter().map(|&edit| self.edits[edit].cost + 2).sum()
    }

    /// Screens one batch, and gives the candidates that failed nothing, the most natural first.
    /// Gives `None` when nothing is left to try.
    pub fn advance(&mut self) -> Result<Option<Vec<Candidate>>> {
        let Some((base, candidates)) = self.next_batch() else { return Ok(None) };
        let course = self.sample.course(&self.bases[base].marks);
        let records = self.sample.screen.run(&candidates, &course)?;
        self.bases[base].spent += records.len();
        self.bases[base].is_exhausted = records.is_empty();

        let (mut finalists, mut improvements) = (Vec::new(), Vec::new());
        for (candidate, record) in records {
            self.tried.insert(candidate.clone());
            let marks = self.sample.marks(&record);
            let gain = self.bases[base].gain(&marks);
            if gain > 0.0 {
                let edits = candidate.iter().map(|&edit| &self.edits[edit]).collect_vec();
                self.ranking.record(&edits, &self.sample.original, &marks);
            }
            if is_flawless(&record) {
                finalists.push(candidate);
            } else if gain > LEAST_GAIN {
                let worth = gain - 0.02 * f64::from(self.cost(&candidate));
                improvements.push((worth, candidate, marks));
            }
        }
        improvements.sort_by(|first, second| second.0.total_cmp(&first.0));
        let most_bases = self.bases.len() + BASES_FROM_A_BATCH;
        for (_, candidate, marks) in improvements {
            if self.bases.len() < most_bases {
                self.branch(base, candidate, marks);
            }
        }
        finalists.sort_by_key(|candidate| (self.cost(candidate), candidate.clone()));
        Ok(Some(finalists))
    }

    /// A base's number, and its candidates that are left, the likeliest first.
    fn next_batch(&self) -> Option<(usize, Vec<Candidate>)> {
        let open = self.bases.iter().enumerate().filter(|(_, base)| !base.is_exhausted);
        let open = open.sorted_by(|(_, a), (_, b)| b.priority().total_cmp(&a.priority()));
        let open = open.collect_vec();
        // Two faults are often each cured by an edit that has already helped alone.
        for &(number, base) in open.iter().filter(|(_, base)| base.promise >= PROMISE_TO_CROSS) {
            let crossed = self.extended(base, self.edits_of_bases(PROMISE_TO_CROSS));
            if !base.edits.is_empty() && !crossed.is_empty() {
                return Some((number, crossed));
            }
        }
        let &(number, base) = open.first()?;
        Some((number, self.extended(base, self.edits_of_bases(0.0).chain(self.ranked(base)))))
    }

    /// The edits, with the cheap ones in suspect places first.
    fn ranked(&self, base: &Base) -> Vec<usize> {
        let at = self.sample.suspicion(&base.marks);
        let cost = |&edit: &usize| {
            let Edit { cost, splices, .. } = &self.edits[edit];
            let suspicion = splices.iter().map(|it| at(it.range.end)).fold(0.0, f64::max);
            10 * cost + (COST_OF_INNOCENCE * (1.0 - suspicion)) as u32
        };
        let by_suspicion = self.sample.screen.edits().sorted_by_cached_key(cost);
        if base.edits.is_empty() {
            return by_suspicion.collect();
        }
        // The coverage is the unedited program's, and an edit may lead where that never went.
        let by_cost = self.sample.screen.edits().sorted_by_key(|&edit| self.edits[edit].cost);
        by_suspicion.interleave(by_cost).collect()
    }

    fn edits_of_bases(&self, least_promise: f64) -> impl Iterator<Item = usize> {
        let bases = self.bases.iter().filter(move |base| base.promise >= least_promise);
        bases.flat_map(|base| base.edits.iter().copied())
    }

    /// The base with each of `edits` that it has not been tried with.
    fn extended(&self, base: &Base, edits: impl Iterator<Item = usize>) -> Vec<Candidate> {
        let screen = &self.sample.screen;
        let fits = |edit: &usize| base.edits.iter().all(|&old| screen.can_combine(old, *edit));
        let with = |edit| base.edits.iter().copied().chain([edit]).sorted().collect_vec();
        edits.unique().filter(fits).map(with).filter(|it| !self.tried.contains(it)).collect()
    }

    /// Makes a base of an improvement, unless one that costs no more does as well.
    fn branch(&mut self, parent: usize, candidate: Candidate, marks: Marks) {
        // A test that it alone fails tells near misses from the real fix.
        if let [test] = failures(&marks)[..] {
            self.sample.include(test);
        }
        let parent = &self.bases[parent];
        let inherited = if parent.edits.is_empty() { 1.0 } else { parent.promise.sqrt() };
        let promise = parent.gain(&marks).sqrt() * inherited;
        let marks = parent.marks.clone().into_iter().chain(marks).collect();
        let base = Base::new(candidate, marks, promise);
        let is_as_good = |other: &Base| {
            self.cost(&other.edits) <= self.cost(&base.edits)
                && failures(&other.marks) == failures(&base.marks)
                && other.gain(&base.marks) <= LEAST_GAIN
        };
        if !self.bases.iter().any(is_as_good) {
            self.bases.push(base);
        }
    }

    /// Takes note that a finalist fails a test of the real judging.
    pub fn refute(&mut self, finalist: Candidate, case: &Case) -> Result<()> {
        let test = self.sample.add(case)?;
        self.sample.include(test);
        let marks = self.sample.original.keys().map(|&test| (test, 1.0)).chain([(test, 0.0)]);
        self.bases.push(Base::new(finalist, marks.collect(), PROMISE_OF_ORIGINAL));
        Ok(())
    }

    /// The smallest part of a finalist that fails nothing either.
    pub fn simplest(&mut self, finalist: Candidate) -> Result<Candidate> {
        let parts = finalist.iter().copied().powerset();
        let is_new = |part: &Candidate| !part.is_empty() && !self.tried.contains(part);
        let parts = parts.filter(is_new).collect_vec();
        self.tried.extend(parts.iter().cloned());
        let course = self.sample.course(&self.sample.original);
        let records = self.sample.screen.run_all(parts, &course)?;
        let flawless = records.into_iter().filter(|(_, record)| is_flawless(record));
        Ok(flawless.map(|(part, _)| part).min_by_key(|part| self.cost(part)).unwrap_or(finalist))
    }
}
