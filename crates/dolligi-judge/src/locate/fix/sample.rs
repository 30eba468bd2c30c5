//! The tests on which candidates are screened, and how well a candidate does on them.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use crate::screen::{Attempt, Course, Ending, Record, Screen, Step};

/// So many failing tests are sampled, and as many passing ones.
const SAMPLED: usize = 20;

/// An edit must mend one of so many failing tests to be given the rest.
const PROBES: usize = 3;

const SURVEY_TIME: Duration = Duration::from_millis(400);

/// A candidate that passes the sample goes on to the other tests for this long.
const THOROUGH_TIME: Duration = Duration::from_millis(250);

/// From 0 for a crash to 1 for a pass, by test.
pub type Marks = BTreeMap<usize, f64>;

#[derive(Default)]
pub struct Sample {
    tests: Vec<Test>,
    /// The tests by which candidates are compared, the most telling first.
    chosen: Vec<usize>,
    /// The tests that reach each offset in the source.
    tests_by_site: BTreeMap<usize, BTreeSet<usize>>,
}

struct Test {
    input: String,
    answer: String,
    /// What the unedited program took, if it came to an end that the screen can judge.
    time: Option<Duration>,
}

impl Sample {
    /// Gives the test's number.
    pub fn add(&mut self, screen: &mut Screen, case: &Case) -> Result<usize> {
        let input = case.input();
        if let Some(known) = self.tests.iter().position(|test| test.input == input) {
            return Ok(known);
        }
        let answer = case.answer()?.to_string();
        let number = screen.add_test(input.clone(), &answer);
        self.tests.push(Test { input, answer, time: None });
        Ok(number)
    }

    /// Runs the unedited program on the `cases`, and samples those that it fails and those that it
    /// passes. A hang counts as a failure only if the program `is_too_slow`. Gives `None` if the
    /// driver cannot run the program at all.
    pub fn survey(
        &mut self,
        screen: &mut Screen,
        cases: &[Case],
        is_too_slow: bool,
    ) -> Result<Option<Marks>> {
        let mut by_test = BTreeMap::new();
        for case in cases {
            by_test.insert(self.add(screen, case)?, case);
        }
        let mut record = screen.survey(&self.patient_course(by_test.keys().copied(), false))?;
        if record.is_empty() {
            return Ok(None);
        }
        // The screen compares texts, and a checker or a tolerance may take another.
        let is_misjudged = |attempt: &Attempt| match (&attempt.ending, by_test[&attempt.test]) {
            (Ending::Wrong(output), case) => {
                !case.has_one_answer() && matches!(case.objection(output), Ok(None))
            }
            (ending, _) => *ending == Ending::Hang && !is_too_slow,
        };
        record.retain(|attempt| !is_misjudged(attempt));
        for attempt in record.iter().filter(|attempt| attempt.ending != Ending::Hang) {
            self.tests[attempt.test].time = Some(attempt.time);
        }
        let (passes, failures): (Vec<_>, Vec<_>) =
            record.iter().partition(|it| it.ending == Ending::Pass);
        for attempts in [failures, passes] {
            // The shorter ones cost less, and the very shortest tell too little.
            let tests = attempts.into_iter().map(|attempt| attempt.test).take(10 * SAMPLED);
            let short = tests.sorted_by_key(|&test| self.tests[test].input.len()).take(5 * SAMPLED);
            self.chosen.extend(spread(&short.collect_vec(), SAMPLED));
        }
        for attempt in screen.survey(&self.patient_course(self.chosen.iter().copied(), true))? {
            for (site, _) in attempt.sites {
                self.tests_by_site.entry(site).or_default().insert(attempt.test);
            }
        }
        record.retain(|attempt| self.chosen.contains(&attempt.test));
        Ok(Some(self.marks(&record)))
    }

    /// Compares candidates on this test from now on.
    pub fn include(&mut self, test: usize) {
        if !self.chosen.contains(&test) {
            self.chosen.insert(0, test);
        }
    }

    /// With time for any program that is not endless.
    pub fn patient_course(&self, tests: impl Iterator<Item = usize>, counts_sites: bool) -> Course {
        let limit = |test| self.limit(test) + Duration::from_millis(40);
        let steps =
            tests.map(|test| Step { test, limit: limit(test), most_failures: self.tests.len() });
        Course { steps: steps.collect(), most_hangs: 3, most_time: SURVEY_TIME, counts_sites }
    }

    fn limit(&self, test: usize) -> Duration {
        let Test { input, time, .. } = &self.tests[test];
        let by_size = Duration::from_micros(20) * input.len() as u32;
        (Duration::from_millis(4) + by_size + time.unwrap_or_default() * 5)
            .min(Duration::from_secs(2))
    }

    /// The course for one more edit of a program that has these marks. The edit must mend a probe to
    /// be given the rest of the sample, and pass all of the sample to be given the other tests.
    pub fn course(&self, marks: &Marks) -> Course {
        /// An edit that breaks more than this is no guide.
        const MOST_BROKEN: usize = 8;
        let fails = |test: &usize| marks.get(test).is_some_and(|&mark| mark < 1.0);
        let (failures, others): (Vec<_>, Vec<_>) = self.chosen.iter().copied().partition(fails);
        let probes = spread(&failures[..failures.len().min(4 * PROBES)], PROBES);
        let step = |test, most_failures| Step { test, limit: self.limit(test), most_failures };
        let mut steps = probes
            .iter()
            .enumerate()
            .map(|(place, &test)| step(test, (place + 1).min(probes.len() - 1)))
            .collect_vec();
        steps.extend(others.iter().map(|&test| step(test, PROBES + MOST_BROKEN - 1)));
        steps.extend(
            failures.iter().filter(|it| !probes.contains(it)).map(|&test| step(test, 2 * SAMPLED)),
        );
        if let Some(last) = steps.last_mut() {
            last.most_failures = 0;
        }
        let rest = (0..self.tests.len())
            .filter(|test| !self.chosen.contains(test) && self.tests[*test].time.is_some());
        steps.extend(rest.map(|test| Step { limit: 4 * self.limit(test), ..step(test, 0) }));
        Course { steps, most_hangs: 1, most_time: THOROUGH_TIME, counts_sites: false }
    }

    pub fn marks(&self, record: &Record) -> Marks {
        record.iter().map(|attempt| (attempt.test, self.mark(attempt))).collect()
    }

    /// A wrong answer earns something for having the right length, and for each right number.
    fn mark(&self, attempt: &Attempt) -> f64 {
        let output = match &attempt.ending {
            Ending::Pass => return 1.0,
            Ending::Crash | Ending::Hang => return 0.0,
            Ending::Wrong(output) => output.split_ascii_whitespace().collect_vec(),
        };
        let answer = self.tests[attempt.test].answer.split_ascii_whitespace().collect_vec();
        if output.len() != answer.len() {
            return 0.0;
        }
        let right = output.iter().zip(&answer).filter(|(one, other)| one == other).count();
        0.3 + 0.5 * right as f64 / answer.len().max(1) as f64
    }

    /// A fault is likelier where failing tests go and passing ones do not. This is Ochiai's measure
    /// of that, from 0 to 1, for the code at an offset in the source.
    pub fn suspicion(&self, marks: &Marks) -> impl Fn(usize) -> f64 + use<> {
        let failing = marks.values().filter(|&&mark| mark < 1.0).count();
        let ochiai = |tests: &BTreeSet<usize>| {
            let failed =
                tests.iter().filter(|test| marks.get(test).is_some_and(|&it| it < 1.0)).count();
            failed as f64 / ((failing * tests.len()).max(1) as f64).sqrt()
        };
        let scores: BTreeMap<_, _> =
            self.tests_by_site.iter().map(|(&site, tests)| (site, ochiai(tests))).collect();
        let highest = scores.values().copied().fold(0.0, f64::max);
        move |offset| match scores.range(..=offset).next_back() {
            Some((_, score)) if highest > 0.0 => score / highest,
            _ => 1.0,
        }
    }
}

/// Up to `count` of `tests`, evenly apart, from the first.
fn spread(tests: &[usize], count: usize) -> Vec<usize> {
    let count = count.min(tests.len());
    (0..count).map(|place| tests[place * tests.len() / count]).collect()
}
