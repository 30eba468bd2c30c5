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

/// What the reference does, by the index of the case.
type Baselines = BTreeMap<usize, Baseline>;

pub struct Choice {
    problem: &'static dyn AnyProblem,
    /// The usual tests come first, and the candidates after them.
    cases: Vec<Case>,
    usual: usize,
    /// Indices into those.
    chosen: Vec<usize>,
    /// For each case.
    features: Vec<Vec<Feature>>,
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
        let cases = usual.iter().chain(candidates.iter().map(|it| &it.case)).cloned().collect_vec();
        let mut survey = |among: &[usize], [limit, time]: [Duration; 2]| -> Result<Baselines> {
            let Some(mutants) = mutants.as_mut().filter(|_| !among.is_empty()) else {
                return Ok(Baselines::new());
            };
            let found =
                mutants.survey(among.iter().map(|&it| cases[it].input()).collect(), limit, time)?;
            Ok(among.iter().zip(found).filter_map(|(&index, it)| Some((index, it?))).collect())
        };
        let (small, large): (Vec<_>, Vec<_>) =
            (0..cases.len()).partition(|&it| is_small(&cases[it]));
        let mut baselines = survey(&small, SMALL_SURVEY)?;
        // An input that the reference has not been seen to end on may be a long wait.
        let quick = if baselines.is_empty() { small } else { baselines.keys().copied().collect() };
        let is_moderate = |&index: &usize| is_within(&cases[index], MOST_BYTES_SURVEYED);
        let moderate = large.iter().copied().filter(is_moderate).collect_vec();
        baselines.extend(survey(&moderate, LARGE_SURVEY)?);
        let (features, usual) = (features(&cases, &baselines), usual.len());
        baselines.retain(|index, _| !moderate.contains(index));

        let mut choice =
            Self { problem, cases, usual, chosen: Vec::new(), features, fault: Ok(()) };
        let times = if problem.abilities().model { 1 } else { WITNESSES };
        choice.add_covering(&quick, times, MOST_SMALL);
        choice.add_covering(&large, 1, MOST_LARGE);
        let mutants = mutants.as_mut().filter(|_| !baselines.is_empty());
        let exposure =
            mutants.map(|mutants| choice.add_exposing(mutants, &baselines)).transpose()?;
        choice.fault?;
        Ok((choice.chosen.iter().map(|it| candidates[it - usual].clone()).collect(), exposure))
    }

    fn add_covering(&mut self, among: &[usize], times: usize, most: usize) {
        let features = |index: usize| self.features[index].clone();
        let taken = (0..self.usual).chain(self.chosen.clone()).map(features).collect_vec();
        let among = among.iter().copied().filter(|&index| index >= self.usual).collect_vec();
        let offered = among.iter().copied().map(features).collect_vec();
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
    fn add_exposing(&mut self, mutants: &mut Mutants, baselines: &Baselines) -> Result<Exposure> {
        let (taken, others): (Vec<_>, Vec<_>) =
            baselines.iter().partition(|(index, _)| self.has(**index));
        let tests = taken.iter().rev().map(|(_, baseline)| *baseline).collect_vec();
        let mut fates = mutants.expose(&mutants.all(), &tests, WITNESSES, MUTANT_TIME)?;
        let shy = fates.keys().copied().filter(|it| fates[it].len() < WITNESSES).collect_vec();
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
                if self.has(index) || is_wanted && self.add(index) {
                    witnesses.push(index);
                }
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

/// For each case: what it is like, how often each part of the reference runs, and its answer.
fn features(cases: &[Case], baselines: &Baselines) -> Vec<Vec<Feature>> {
    /// Their pairs would take too long to weigh.
    const MOST_PARTS: usize = 32;
    const ANSWERS: u64 = 8;
    let mut sites: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
    for (&index, baseline) in baselines {
        for &(site, times) in &baseline.sites {
            // Small counts are told apart, and large ones by their number of bits.
            let scale = if times < 4 { times } else { 2 + times.ilog2() };
            sites.entry(site).or_insert_with(|| vec![0; cases.len()])[index] = scale;
        }
    }
    // Sites that always run alike are one part. The seldom run come first.
    let mut parts = sites.into_values().unique().collect_vec();
    parts.sort_by_cached_key(|scales| scales.iter().filter(|&&scale| scale > 0).count());
    let of_case = |(index, case): (usize, &Case)| {
        let mut paired = case.features();
        let Some(Baseline { output, .. }) = baselines.get(&index) else {
            return with_pairs(&paired);
        };
        let mut scales = parts.iter().enumerate().map(|(part, it)| feature((part, it[index])));
        paired.extend(scales.by_ref().take(MOST_PARTS));
        let answer = feature((output.len().checked_ilog2(), feature(output) % ANSWERS));
        with_pairs(&paired).into_iter().chain(scales).chain([answer]).collect()
    };
    cases.iter().enumerate().map(of_case).collect()
}
