//! The tests on which candidates are screened, and how well a candidate does on them.

use std::collections::BTreeMap;

use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use super::coverage::Coverage;
use crate::screen::{Attempt, Course, Ending, Record, Screen, Step};

const SAMPLED_FAILURES: usize = 14;
const SAMPLED_PASSES: usize = 8;

const SURVEY_TIME: Duration = Duration::from_millis(250);

/// A candidate that passes the sample goes on to further tests for this long.
const THOROUGH_TIME: Duration = Duration::from_millis(300);

/// From 0 for a crash to 1 for a pass, by test.
pub type Marks = BTreeMap<usize, f64>;

#[derive(Default)]
pub struct Sample {
    tests: Vec<Test>,
    /// The tests by which candidates are compared, the most telling first.
    chosen: Vec<usize>,
    /// That of the unedited program.
    pub coverage: Coverage,
}

struct Test {
    input: String,
    answer: String,
    /// What the unedited program took, if it came to an end.
    time: Duration,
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
        self.tests.push(Test { input, answer, time: Duration::ZERO });
        Ok(number)
    }

    /// Runs the unedited program, and samples the tests that it fails and those that it passes.
    /// A hang counts as a failure only if the program was rejected for its time. Gives `None` if
    /// the driver cannot run the program at all.
    pub fn survey(&mut self, screen: &mut Screen, is_too_slow: bool) -> Result<Option<Marks>> {
        let steps = (0..self.tests.len()).map(|test| self.patient_step(test, self.tests.len()));
        let course = Course { steps: steps.collect(), most_hangs: 2, most_time: SURVEY_TIME };
        let mut record = screen.survey(&course)?;
        if record.is_empty() {
            return Ok(None);
        }
        record.retain(|attempt| is_too_slow || attempt.ending != Ending::Hang);
        for attempt in record.iter().filter(|attempt| attempt.ending != Ending::Hang) {
            self.tests[attempt.test].time = attempt.time;
        }
        self.coverage = Coverage::of(&record);
        let tests = record.iter().map(|attempt| (attempt.test, attempt.ending == Ending::Pass));
        let (passes, failures): (Vec<_>, Vec<_>) = tests.partition(|&(_, is_pass)| is_pass);
        for (tests, count) in [(failures, SAMPLED_FAILURES), (passes, SAMPLED_PASSES)] {
            // The quicker ones cost less, and the very smallest tell too little.
            let quick = tests.into_iter().map(|(test, _)| test).take(4 * count).collect_vec();
            self.chosen.extend(spread(&quick, count));
        }
        let mut marks = self.marks(&record);
        marks.retain(|test, _| self.chosen.contains(test));
        Ok(Some(marks))
    }

    /// Compares candidates on this test from now on.
    pub fn include(&mut self, test: usize) {
        if !self.chosen.contains(&test) {
            self.chosen.insert(0, test);
        }
    }

    /// A step with time for any program that is not endless.
    pub fn patient_step(&self, test: usize, most_failures: usize) -> Step {
        Step { test, limit: self.limit(test) + Duration::from_millis(50), most_failures }
    }

    fn limit(&self, test: usize) -> Duration {
        let Test { input, time, .. } = &self.tests[test];
        let by_size = Duration::from_micros(30) * input.len() as u32;
        (Duration::from_millis(8) + by_size + *time * 5).min(Duration::from_secs(2))
    }

    /// The course for one more edit of a program that has these marks.
    ///
    /// An edit must pass one of so many failing tests, the probes, to be given the rest of the
    /// sample, and all of the sample to be given the other tests.
    pub fn course(&self, marks: &Marks, probes: usize) -> Course {
        let having = |is_pass: bool| {
            let has = |test: &usize| marks.get(test).is_some_and(|&mark| (mark == 1.0) == is_pass);
            self.chosen.iter().copied().filter(has).collect_vec()
        };
        let (passes, failures) = (having(true), having(false));
        let probes = spread(&failures, probes);
        let step = |test, most_failures| Step { test, limit: self.limit(test), most_failures };
        let mut steps = Vec::new();
        if probes.len() > 1 {
            // Most edits break a test that passed, which takes only one run to see.
            steps.extend(passes.get(passes.len() / 2).map(|&test| step(test, 0)));
        }
        steps.extend(probes.iter().map(|&probe| step(probe, probes.len() - 1)));
        for &test in &self.chosen {
            if steps.iter().all(|step| step.test != test) {
                steps.push(step(test, failures.len() + 2));
            }
        }
        if let Some(last) = steps.last_mut() {
            last.most_failures = 0;
        }
        let others = (0..self.tests.len()).filter(|test| !self.chosen.contains(test));
        let patient = |test| Step { limit: THOROUGH_TIME + self.limit(test), ..step(test, 0) };
        steps.extend(others.map(patient));
        Course { steps, most_hangs: 0, most_time: THOROUGH_TIME }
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
        0.3 + 0.5 * right as f64 / answer.len() as f64
    }
}

/// Up to `count` of `tests`, evenly apart, from the first.
pub fn spread<T: Clone>(tests: &[T], count: usize) -> Vec<T> {
    let count = count.min(tests.len());
    (0..count).map(|place| tests[place * tests.len() / count].clone()).collect()
}
