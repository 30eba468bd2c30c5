//! Runs tests, smallest first, until one fails.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Arc;

use dolligi_engine::error::Result;
use dolligi_engine::problem::{AnyProblem, Sample};
use itertools::Itertools;

use super::Session;
use crate::execution::Usage;
use crate::problem::{Origin, Trial, custom};
use crate::runner::{Run, Runner};
use crate::{Activity, Verdict, Watcher, fingerprint};

/// A stress test takes so many of each seed's candidates, with no choosing.
const CANDIDATES_IN_A_ROUND: u64 = 200;

/// A run, and where its test came from.
pub type Tried = (Origin, Arc<Run>);

#[derive(Default)]
pub struct Search {
    pub passed: usize,
    /// The most that any test used when it ran alone.
    pub peak: Usage,
    /// The passed test that took the most CPU time.
    pub slowest: Option<Origin>,
    pub failure: Option<Tried>,
    /// The provisional runs that seemed to take the most time and the most memory.
    heaviest: Option<[Tried; 2]>,
}

/// The tests that are saved with a problem, but for those that are `taken` already.
pub fn samples(problem: &'static dyn AnyProblem, taken: &[Trial]) -> Vec<Trial> {
    let taken: HashSet<u64> = taken.iter().map(|trial| fingerprint(trial.case.input())).collect();
    let samples = problem.samples().iter().cloned();
    let trials = samples.map(|Sample { path, case }| Trial { origin: Origin::File(path), case });
    let trials = trials.filter(|trial| !taken.contains(&fingerprint(trial.case.input())));
    trials.sorted_by_cached_key(|trial| trial.case.weight()).collect()
}

impl Search {
    pub fn through(trials: &[Trial], runner: &mut Runner, watcher: Watcher) -> Result<Self> {
        let mut search = Self::default();
        search.go_on(trials, runner, watcher)?;
        search.measure_peaks(runner)?;
        if runner.must_start_over() { Self::through(trials, runner, watcher) } else { Ok(search) }
    }

    /// Runs those of `trials` that come after the ones that have passed.
    pub fn go_on(&mut self, trials: &[Trial], runner: &mut Runner, watcher: Watcher) -> Result<()> {
        let total = trials.len();
        watcher(Activity::Testing { passed: self.passed, total });
        self.run(&trials[self.passed..], runner, |passed| {
            watcher(Activity::Testing { passed, total });
            ControlFlow::Continue(())
        })
    }

    /// After each run, `go_on` is told how many tests have passed.
    fn run(
        &mut self,
        trials: &[Trial],
        runner: &mut Runner,
        go_on: impl Fn(usize) -> ControlFlow<()>,
    ) -> Result<()> {
        let cases = trials.iter().map(|trial| trial.case.clone()).collect_vec();
        let mut trials = trials.iter();
        runner.run_until_failure(&cases, &mut |run| {
            let origin = trials.next().expect("each run has its trial").origin.clone();
            match run.verdict {
                Verdict::Accepted => self.passed += 1,
                _ => self.failure = Some((origin.clone(), Arc::clone(&run))),
            }
            self.measure((origin, run));
            go_on(self.passed)
        })
    }

    fn measure(&mut self, (origin, run): Tried) {
        let usage = run.termination.usage;
        if run.is_provisional {
            let tried = || (origin.clone(), Arc::clone(&run));
            let [slowest, largest] = self.heaviest.get_or_insert_with(|| [tried(), tried()]);
            if usage.cpu >= slowest.1.termination.usage.cpu {
                *slowest = tried();
            }
            if usage.memory > largest.1.termination.usage.memory {
                *largest = tried();
            }
            return;
        }
        self.peak = self.peak.max(usage);
        if run.verdict == Verdict::Accepted && usage.cpu == self.peak.cpu {
            self.slowest = Some(origin);
        }
    }

    /// An accepted program is told its time and memory, so its heaviest tests run again alone.
    pub fn measure_peaks(&mut self, runner: &mut Runner) -> Result<()> {
        if let Some([slowest, largest]) = self.heaviest.take().filter(|_| self.failure.is_none()) {
            self.measure((slowest.0, runner.confirm(slowest.1)?));
            if largest.1.termination.usage.memory > self.peak.memory {
                self.measure((largest.0, runner.confirm(largest.1)?));
            }
        }
        Ok(())
    }
}

impl Session<'_> {
    /// Goes on with the tests of the next seeds until one fails, for as long as the user asked.
    pub(super) fn stress(&mut self, search: &mut Search) -> Result<()> {
        let Self { problem, settings, watcher, ref mut runner, .. } = *self;
        let Some(time) = settings.stress.filter(|_| problem.abilities().tests) else {
            return Ok(());
        };
        let host = runner.host;
        let end = host.now() + time;
        // Boundary cases come again with every seed.
        let mut seen = HashSet::new();
        let mut round = settings.seed;
        while search.failure.is_none() && host.now() < end {
            round = round.wrapping_add(1);
            custom::answer_tests(host, problem, round)?;
            let mut tests = problem.tests(round);
            for test in problem.candidates(round, CANDIDATES_IN_A_ROUND) {
                tests.extend(problem.admits(&test.case)?.then_some(test));
            }
            tests.retain(|test| seen.insert(fingerprint(test.case.input())));
            let trials = tests.into_iter().map(|it| Trial::generated(problem, it)).collect_vec();
            search.run(&trials, runner, |passed| {
                let Some(left) = end.checked_duration_since(host.now()) else {
                    return ControlFlow::Break(());
                };
                watcher(Activity::Stressing { passed, left });
                ControlFlow::Continue(())
            })?;
        }
        search.measure_peaks(runner)
    }
}
