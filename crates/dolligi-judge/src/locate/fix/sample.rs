//! The tests on which candidates are screened, and how well a candidate does on them.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use crate::Verdict;
use crate::locate::Suspect;
use crate::screen::{Attempt, Course, Ending, Record, Screen, Step};

/// So many failing tests are sampled, and as many passing ones.
const SAMPLED: usize = 20;

/// An edit must mend one of so many failing tests to be given the rest.
const PROBES: usize = 3;

/// An edit that breaks more than this is no guide.
const MOST_BROKEN: usize = 8;

const SURVEY_TIME: Duration = Duration::from_millis(400);

/// A candidate that passes the sample goes on to the other tests for this long.
const THOROUGH_TIME: Duration = Duration::from_millis(250);

/// From 0 for a crash to 1 for a pass, by test.
pub type Marks = BTreeMap<usize, f64>;

pub fn failures(marks: &Marks) -> Vec<usize> {
    marks.iter().filter(|(_, mark)| **mark < 1.0).map(|(test, _)| *test).collect()
}

pub struct Sample {
    pub screen: Screen,
    /// How the unedited program does on the tests that were chosen first.
    pub original: Marks,
    /// What it took on each test where it came to an end that the screen can judge.
    times: BTreeMap<usize, Duration>,
    /// The tests by which candidates are compared, the most telling first.
    chosen: Vec<usize>,
    /// The tests that reach each offset in the source.
    tests_by_site: BTreeMap<usize, BTreeSet<usize>>,
}

impl Sample {
    /// Runs the unedited program on the `cases`, and samples those that it fails and those that it
    /// passes. `None` if the driver cannot run the program at all.
    pub fn survey(suspect: &Suspect, screen: Screen, cases: &[Case]) -> Result<Option<Self>> {
        let (original, times, chosen, tests_by_site) = Default::default();
        let mut sample = Self { screen, original, times, chosen, tests_by_site };
        let tests: Vec<_> = cases.iter().map(|case| sample.add(case)).try_collect()?;
        let mut record = sample.run_unedited(&tests, false)?;
        if record.is_empty() {
            return Ok(None);
        }
        let is_judged_rightly = |Attempt { test, ending, output, .. }: &Attempt| match ending {
            // The screen compares texts, and a checker or a tolerance may take another.
            Ending::Wrong => {
                cases[*test].has_one_answer() || !matches!(cases[*test].objection(output), Ok(None))
            }
            Ending::Hang => suspect.report.verdict == Verdict::TimeLimit,
            _ => true,
        };
        record.retain(is_judged_rightly);
        let ended = record.iter().filter(|attempt| attempt.ending != Ending::Hang);
        sample.times = ended.map(|attempt| (attempt.test, attempt.time)).collect();
        for is_pass in [false, true] {
            // The shorter ones cost less, and the very shortest tell too little.
            let tests = record.iter().filter(|it| it.is_pass() == is_pass).map(|it| it.test);
            let by_length =
                tests.take(10 * SAMPLED).sorted_by_key(|&it| sample.screen.tests[it].input.len());
            sample.chosen.extend(spread(&by_length.take(5 * SAMPLED).collect_vec(), SAMPLED));
        }
        for attempt in sample.run_unedited(&sample.chosen.clone(), true)? {
            for (site, _) in attempt.sites {
                sample.tests_by_site.entry(site).or_default().insert(attempt.test);
            }
        }
        record.retain(|attempt| sample.chosen.contains(&attempt.test));
        sample.original = sample.marks(&record);
        if failures(&sample.original).is_empty() {
            // The fault takes a large input to show.
            let test = sample.add(&suspect.case)?;
            sample.include(test);
            sample.original.insert(test, 0.0);
        }
        Ok(Some(sample))
    }

    /// Gives the test's number. The surveyed cases all differ, so each has its own place for that.
    pub fn add(&mut self, case: &Case) -> Result<usize> {
        let input = case.input();
        match self.screen.tests.iter().position(|test| test.input == input) {
            Some(known) => Ok(known),
            None => Ok(self.screen.add_test(input, &case.answer()?.to_string())),
        }
    }

    /// Compares candidates on this test from now on.
    pub fn include(&mut self, test: usize) {
        if !self.chosen.contains(&test) {
            self.chosen.insert(0, test);
        }
    }

    /// With time for any program that is not endless.
    pub fn run_unedited(&mut self, tests: &[usize], counts_sites: bool) -> Result<Record> {
        let limit = |test| self.limit(test) + Duration::from_millis(40);
        let step = |&test: &usize| Step { test, limit: limit(test), most_failures: tests.len() };
        let steps = tests.iter().map(step).collect();
        self.screen.survey(&Course { steps, most_hangs: 3, most_time: SURVEY_TIME, counts_sites })
    }

    fn limit(&self, test: usize) -> Duration {
        let by_size = Duration::from_micros(20) * self.screen.tests[test].input.len() as u32;
        let by_time = 5 * self.times.get(&test).copied().unwrap_or_default();
        (Duration::from_millis(4) + by_size + by_time).min(Duration::from_secs(2))
    }

    /// The course for one more edit of a program that has these marks. The edit must mend a probe to
    /// be given the rest of the sample, and pass all of the sample to be given the other tests.
    pub fn course(&self, marks: &Marks) -> Course {
        let failed = failures(marks);
        let (failed, others): (Vec<_>, Vec<_>) =
            self.chosen.iter().partition(|it| failed.contains(it));
        let probes = spread(&failed[..failed.len().min(4 * PROBES)], PROBES);
        let step = |test, most_failures| Step { test, limit: self.limit(test), most_failures };
        let mut steps = probes.iter().map(|&test| step(test, probes.len() - 1)).collect_vec();
        steps.extend(others.into_iter().map(|test| step(test, PROBES + MOST_BROKEN - 1)));
        let failed = failed.into_iter().filter(|test| !probes.contains(test));
        steps.extend(failed.map(|test| step(test, 2 * SAMPLED)));
        if let Some(last) = steps.last_mut() {
            last.most_failures = 0;
        }
        let rest = self.times.keys().filter(|test| !self.chosen.contains(test));
        steps.extend(rest.map(|&test| Step { limit: 4 * self.limit(test), ..step(test, 0) }));
        Course { steps, most_hangs: 1, most_time: THOROUGH_TIME, counts_sites: false }
    }

    pub fn marks(&self, record: &Record) -> Marks {
        record.iter().map(|attempt| (attempt.test, self.mark(attempt))).collect()
    }

    /// A wrong answer earns something for having the right length, and for each right number.
    fn mark(&self, Attempt { test, ending, output, .. }: &Attempt) -> f64 {
        let texts = [output, &self.screen.tests[*test].answer];
        let [output, answer] = texts.map(|text| text.split_ascii_whitespace().collect_vec());
        let right = output.iter().zip(&answer).filter(|(one, other)| one == other).count();
        match ending {
            Ending::Pass => 1.0,
            Ending::Wrong if output.len() == answer.len() => {
                0.3 + 0.5 * right as f64 / answer.len().max(1) as f64
            }
            _ => 0.0,
        }
    }

    /// A fault is likelier where failing tests go and passing ones do not. This is Ochiai's measure
    /// of that, from 0 to 1, for the code at an offset in the source.
    pub fn suspicion(&self, marks: &Marks) -> impl Fn(usize) -> f64 + use<> {
        let failed = failures(marks);
        let score = |tests: &BTreeSet<usize>| {
            ochiai(failed.iter().filter(|it| tests.contains(it)).count(), failed.len(), tests.len())
        };
        let scores: BTreeMap<_, _> =
            self.tests_by_site.iter().map(|(&site, tests)| (site, score(tests))).collect();
        let highest = scores.values().copied().fold(0.0, f64::max);
        move |offset| match scores.range(..=offset).next_back() {
            Some((_, score)) if highest > 0.0 => score / highest,
            _ => 1.0,
        }
    }
}

/// How alike two sets are, from 0 to 1, by the size of their common part and their own sizes.
pub fn ochiai(common: usize, first: usize, second: usize) -> f64 {
    common as f64 / ((first * second).max(1) as f64).sqrt()
}

/// Up to `count` of `tests`, evenly apart, from the first.
fn spread(tests: &[usize], count: usize) -> Vec<usize> {
    let count = count.min(tests.len());
    (0..count).map(|place| tests[place * tests.len() / count]).collect()
}
