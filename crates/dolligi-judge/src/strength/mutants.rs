//! A right program and its mutants, ready to be screened.

use std::collections::BTreeMap;
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::{Random, Size};
use itertools::Itertools;

use crate::edit::{self, Edit, Program};
use crate::host::Host;
use crate::plan::Plan;
use crate::screen::{Attempt, Course, Ending, MOST_SHOWN, Record, Screen, Step};
use crate::syntax;

pub struct Mutants {
    pub edits: Vec<Edit>,
    screen: Screen,
}

/// What the unedited program does on one input.
pub struct Baseline {
    /// How often it reaches each offset in the source.
    pub sites: Vec<(usize, u32)>,
    pub output: String,
    /// The test on which a mutant must do the same.
    step: Step,
}

impl Mutants {
    /// `None` if the program cannot be screened.
    pub fn of(host: &'static dyn Host, plan: &Plan, count: usize) -> Result<Option<Self>> {
        let Some((source, language)) = plan.source().zip(plan.language) else { return Ok(None) };
        let Some(tree) = syntax::parse(language, &source.text) else { return Ok(None) };
        let program = Program::new(language, &source.text, &tree);
        let mut all = edit::slips(&program);
        Random::new("mutants", 0, Size::default()).shuffle(&mut all);
        // Each line in turn, so that the lines with many edits do not crowd out the rest.
        let mut taken = BTreeMap::new();
        let round =
            |edit: &Edit| *taken.entry(edit.lines[0]).and_modify(|it| *it += 1).or_insert(0);
        let edits = all.into_iter().sorted_by_cached_key(round).take(count).collect_vec();
        let screen = Screen::build(host, &program, &edits, plan, host.usual_jobs())?;
        Ok(screen.map(|screen| Self { edits, screen }))
    }

    /// The numbers of the mutants that were built.
    pub fn all(&self) -> Vec<usize> {
        self.screen.edits().collect()
    }

    /// For each input, as far as `time` goes. There is none where the program gives no short answer
    /// within `limit`.
    pub fn survey(
        &mut self,
        inputs: Vec<String>,
        limit: Duration,
        time: Duration,
    ) -> Result<Vec<Option<Baseline>>> {
        const MOST_HANGS: usize = 50;
        // No program prints this, so every output is shown.
        let tests = inputs.iter().map(|input| self.screen.add_test(input.clone(), "\0"));
        let steps = tests.map(|test| Step { test, limit, most_failures: inputs.len() }).collect();
        let course = Course { steps, most_hangs: MOST_HANGS, counts_sites: true, most_time: time };
        let mut attempts = self.screen.survey(&course)?.into_iter();
        let baseline = |input| {
            let Attempt { ending, output, time, sites, .. } = attempts.next()?;
            let test = self.screen.add_test(input, &output);
            let step =
                Step { test, limit: time * 10 + Duration::from_millis(10), most_failures: 0 };
            let is_whole = ending == Ending::Wrong && output.len() < MOST_SHOWN;
            is_whole.then_some(Baseline { sites, output, step })
        };
        Ok(inputs.into_iter().map(baseline).collect())
    }

    /// For each of the `mutants` that runs at all, the first `most` of `tests` that expose it, as far as
    /// `time` goes. One that hangs is tried no further.
    pub fn expose(
        &mut self,
        mutants: &[usize],
        tests: &[&Baseline],
        most: usize,
        time: Duration,
    ) -> Result<BTreeMap<usize, Vec<usize>>> {
        let steps = tests.iter().map(|it| Step { most_failures: most - 1, ..it.step }).collect();
        let course = Course { steps, most_hangs: 0, counts_sites: false, most_time: time };
        let records = self.screen.run_all(mutants.iter().map(|&it| vec![it]).collect(), &course)?;
        let ran = records.into_iter().filter(|(_, record)| !record.is_empty());
        let exposing = |record: Record| record.iter().positions(|it| !it.is_pass()).collect();
        Ok(ran.map(|(edit, record)| (edit[0], exposing(record))).collect())
    }
}
