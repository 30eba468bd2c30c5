//! Chooses among a problem's candidates, by what they are like and by what the reference does.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::selection::{Feature, cover, feature, with_pairs};
use dolligi_engine::problem::{AnyProblem, Case, Test};
use itertools::Itertools;

use super::mutants::{Baseline, Mutants};
use crate::facts::Exposure;
use crate::screen::is_small;

/// Every further test is a further wait at each verdict.
const MOST_SMALL: usize = 80;
const MOST_LARGE: usize = 6;

/// The mutants that outlive the chosen tests share so many runs on the other candidates.
const MOST_RUNS: usize = 16_000;

/// For one input, for all of them, and for one mutant on many. A quick reference meets none.
const LIMIT: Duration = Duration::from_millis(25);
const SURVEY_TIME: Duration = Duration::from_millis(2500);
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
        let mut baselines = BTreeMap::new();
        if let Some(mutants) = &mut mutants {
            let inputs = small.iter().map(|&it| choice.cases[it].input()).collect();
            let found = small.iter().zip(mutants.survey(inputs, LIMIT, SURVEY_TIME)?);
            baselines.extend(found.filter_map(|(&index, baseline)| Some((index, baseline?))));
        }
        let features = choice.features(&baselines);
        // An input that the reference has not been seen to end on may be a long wait.
        let quick = if baselines.is_empty() { small } else { baselines.keys().copied().collect() };
        let times = if problem.abilities().model { 1 } else { 3 };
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

    /// For each case: what it is like, how often each part of the reference runs, and its answer.
    fn features(&self, baselines: &BTreeMap<usize, Baseline>) -> Vec<Vec<Feature>> {
        const ANSWERS: u64 = 16;
        let mut runs: HashMap<usize, Vec<(usize, u32)>> = HashMap::new();
        for (&index, baseline) in baselines {
            baseline
                .sites
                .iter()
                .for_each(|&(site, times)| runs.entry(site).or_default().push((index, times)));
        }
        let mut paired = self.cases.iter().map(|case| case.features()).collect_vec();
        let mut single = vec![Vec::new(); self.cases.len()];
        // Sites that always run together are one part.
        for (site, runs) in runs.into_iter().sorted().unique_by(|(_, runs)| feature(runs)) {
            let most = runs.iter().map(|&(_, times)| times).max().unwrap_or(0);
            for &(index, times) in &runs {
                single[index].push(feature((
                    site,
                    times.ilog2(),
                    4 * u64::from(times) / u64::from(most),
                )));
                if 2 * runs.len() < baselines.len() {
                    paired[index].push(feature(site));
                }
            }
        }
        for (&index, Baseline { output, .. }) in baselines {
            single[index].push(feature((output.len().checked_ilog2(), feature(output) % ANSWERS)));
        }
        paired
            .iter()
            .zip(single)
            .map(|(paired, single)| [with_pairs(paired), single].concat())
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
        cover(&taken, &offered, times, |index| self.add(among[index])).take(most).for_each(drop);
    }

    /// Tries the mutants on the tests so far, and those that pass on the other candidates.
    fn add_exposing(
        &mut self,
        mutants: &mut Mutants,
        baselines: &BTreeMap<usize, Baseline>,
    ) -> Result<Exposure> {
        let (taken, others): (Vec<_>, Vec<_>) =
            baselines.iter().partition(|(index, _)| self.has(**index));
        let tests = taken.iter().rev().map(|(_, baseline)| *baseline).collect_vec();
        let fates = mutants.expose(&mutants.all(), &tests, MUTANT_TIME)?;
        let alive =
            fates.iter().filter(|(_, test)| test.is_none()).map(|(&it, _)| it).collect_vec();
        let mut exposed = fates.len() - alive.len();
        // The longer the reference runs, the more can go wrong.
        let work = |(_, it): &(&usize, &Baseline)| {
            (it.sites.len(), it.sites.iter().map(|it| u64::from(it.1)).sum::<u64>())
        };
        let others =
            others.into_iter().k_largest_by_key(MOST_RUNS / alive.len().max(1), work).collect_vec();
        let tests = others.iter().map(|(_, baseline)| *baseline).collect_vec();
        for test in mutants.expose(&alive, &tests, MUTANT_TIME)?.into_values().flatten() {
            exposed += usize::from(self.has(*others[test].0) || self.add(*others[test].0));
        }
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
