//! Chooses among a problem's candidates, by what they are like and by what the reference does.

use std::collections::BTreeMap;
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::selection::{Feature, cover, feature, with_pairs};
use dolligi_engine::problem::{AnyProblem, Case, Test};
use itertools::Itertools;

use super::mutants::{Baseline, Mutants};
use crate::facts::Exposure;
use crate::screen::{is_small, is_within};

/// Every further test is a further wait at each verdict.
const MOST_SMALL: usize = 100;
const MOST_LARGE: usize = 14;
const MOST_IN_ALL: usize = 150;
const MOST_BYTES: usize = 1_500_000;

/// A learner's fault is seldom just that of a mutant, so each part of the reference, and each mutant,
/// is to have so many tests.
const WITNESSES: usize = 5;

/// The mutants that outlive the chosen tests share so many runs on the other candidates.
const MOST_RUNS: usize = 16_000;

const MOST_BYTES_SURVEYED: usize = 40_000;

/// The time for one input and for all, and for one mutant. A quick reference meets none of them.
const SMALL_SURVEY: [Duration; 2] = [Duration::from_millis(25), Duration::from_secs(4)];
const LARGE_SURVEY: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];
const MUTANT_TIME: Duration = Duration::from_millis(300);

pub struct Choice {
    problem: &'static dyn AnyProblem,
    /// The usual tests come first, and the candidates after them.
    cases: Vec<Case>,
    usual: usize,
    /// Indices into those.
    chosen: Vec<usize>,
    /// The first fault of the problem's own programs.
    fault: Result<()>,
}

impl Choice {
    /// The further tests, and how many of the `mutants` are then exposed.
    pub fn make(
        problem: &'static dyn AnyProblem,
        usual: &[Case],
        candidates: Vec<Test>,
        mut mutants: Option<Mutants>,
    ) -> Result<(Vec<Test>, Option<Exposure>)> {
        let cases =
            usual.iter().cloned().chain(candidates.iter().map(|it| it.case.clone())).collect_vec();
        let mut choice =
            Self { problem, cases, usual: usual.len(), chosen: Vec::new(), fault: Ok(()) };
        let (small, large): (Vec<_>, Vec<_>) =
            (0..choice.cases.len()).partition(|&it| is_small(&choice.cases[it]));
        let mut baselines = choice.survey(mutants.as_mut(), &small, SMALL_SURVEY)?;
        // An input that the reference has not been seen to end on may be a long wait.
        let quick = if baselines.is_empty() { small } else { baselines.keys().copied().collect() };
        let moderate = large
            .iter()
            .copied()
            .filter(|&it| is_within(&choice.cases[it], MOST_BYTES_SURVEYED))
            .collect_vec();
        baselines.extend(choice.survey(mutants.as_mut(), &moderate, LARGE_SURVEY)?);
        let features = choice.features(&baselines);
        baselines.retain(|index, _| !moderate.contains(index));
        let times = if problem.abilities().model { 1 } else { WITNESSES };
        choice.add_covering(&quick, &features, times, MOST_SMALL);
        choice.add_covering(&large, &features, 1, MOST_LARGE);
        let exposure = match &mut mutants {
            Some(mutants) if !baselines.is_empty() => {
                Some(choice.add_exposing(mutants, &baselines)?)
            }
            _ => None,
        };
        choice.fault?;
        Ok((
            choice.chosen.iter().map(|it| candidates[it - usual.len()].clone()).collect(),
            exposure,
        ))
    }

    fn survey(
        &self,
        mutants: Option<&mut Mutants>,
        among: &[usize],
        [limit, time]: [Duration; 2],
    ) -> Result<BTreeMap<usize, Baseline>> {
        let Some(mutants) = mutants.filter(|_| !among.is_empty()) else {
            return Ok(BTreeMap::new());
        };
        let inputs = among.iter().map(|&index| self.cases[index].input()).collect();
        let found = among.iter().zip(mutants.survey(inputs, limit, time)?);
        Ok(found.filter_map(|(&index, baseline)| Some((index, baseline?))).collect())
    }

    /// For each case: what it is like, how often each part of the reference runs, and its answer.
    fn features(&self, baselines: &BTreeMap<usize, Baseline>) -> Vec<Vec<Feature>> {
        /// Their pairs would take too long to weigh.
        const MOST_PARTS: usize = 32;
        const ANSWERS: u64 = 8;
        let mut sites: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
        for (place, baseline) in baselines.values().enumerate() {
            for &(site, times) in &baseline.sites {
                // Small counts are told apart, and large ones by their number of bits.
                let scale = if times < 4 { times } else { 2 + times.ilog2() };
                sites.entry(site).or_insert_with(|| vec![0; baselines.len()])[place] = scale;
            }
        }
        // Sites that always run alike are one part. The seldom run come first.
        let parts = sites
            .into_values()
            .unique()
            .sorted_by_cached_key(|it| it.iter().filter(|&&scale| scale > 0).count())
            .collect_vec();
        let mut features = self.cases.iter().map(|case| case.features()).collect_vec();
        let mut singles = vec![Vec::new(); self.cases.len()];
        for (place, (&index, Baseline { output, .. })) in baselines.iter().enumerate() {
            let mut scales =
                parts.iter().enumerate().map(|(part, scales)| feature((part, scales[place])));
            features[index].extend(scales.by_ref().take(MOST_PARTS));
            singles[index].extend(
                scales.chain([feature((output.len().checked_ilog2(), feature(output) % ANSWERS))]),
            );
        }
        features
            .iter()
            .zip(singles)
            .map(|(features, singles)| [with_pairs(features), singles].concat())
            .collect()
    }

    fn add_covering(
        &mut self,
        among: &[usize],
        features: &[Vec<Feature>],
        times: usize,
        most: usize,
    ) {
        let taken =
            (0..self.usual).chain(self.chosen.clone()).map(|it| features[it].clone()).collect_vec();
        let among = among.iter().copied().filter(|&index| index >= self.usual).collect_vec();
        let offered = among.iter().map(|&index| features[index].clone()).collect_vec();
        let mut room = MOST_BYTES;
        let add = |index: usize| {
            let case = &self.cases[among[index]];
            let is_added = is_within(case, room) && self.add(among[index]);
            room -= if is_added { self.cases[among[index]].input().len() } else { 0 };
            is_added
        };
        cover(&taken, &offered, times, add).take(most).for_each(drop);
    }

    /// Tries the mutants on the tests so far, and those that few of them expose on the other candidates.
    fn add_exposing(
        &mut self,
        mutants: &mut Mutants,
        baselines: &BTreeMap<usize, Baseline>,
    ) -> Result<Exposure> {
        let (taken, others): (Vec<_>, Vec<_>) =
            baselines.iter().partition(|(index, _)| self.has(**index));
        let tests = taken.iter().rev().map(|(_, baseline)| *baseline).collect_vec();
        let mut fates = mutants.expose(&mutants.all(), &tests, WITNESSES, MUTANT_TIME)?;
        let shy = fates
            .iter()
            .filter(|(_, tests)| tests.len() < WITNESSES)
            .map(|(&it, _)| it)
            .collect_vec();
        // The longer the reference runs, the more can go wrong.
        let work = |(_, it): &(&usize, &Baseline)| {
            (it.sites.len(), it.sites.iter().map(|it| u64::from(it.1)).sum::<u64>())
        };
        let others =
            others.into_iter().k_largest_by_key(MOST_RUNS / shy.len().max(1), work).collect_vec();
        let tests = others.iter().map(|(_, baseline)| *baseline).collect_vec();
        for (mutant, exposing) in mutants.expose(&shy, &tests, WITNESSES, MUTANT_TIME)? {
            let witnesses = fates.entry(mutant).or_default();
            for index in exposing.into_iter().map(|test| *others[test].0) {
                let is_wanted = witnesses.is_empty()
                    || witnesses.len() < WITNESSES && self.chosen.len() < MOST_IN_ALL;
                witnesses
                    .extend((self.has(index) || is_wanted && self.add(index)).then_some(index));
            }
        }
        let exposed = fates.values().filter(|witnesses| !witnesses.is_empty()).count();
        Ok(Exposure { exposed, mutants: fates.len() })
    }

    fn has(&self, index: usize) -> bool {
        index < self.usual || self.chosen.contains(&index)
    }

    /// Whether the problem admits it as a test.
    fn add(&mut self, index: usize) -> bool {
        let admitted = self.fault.is_ok().then(|| self.problem.admits(&self.cases[index]));
        match admitted {
            Some(Ok(true)) => self.chosen.push(index),
            Some(Err(fault)) => self.fault = Err(fault),
            _ => {}
        }
        self.has(index)
    }
}
