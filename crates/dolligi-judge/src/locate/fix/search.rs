//! Takes turns at screening candidates and at judging the finalists, until one is a fix.

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use super::mistakes;
use super::queue::Queue;
use super::sample::{Sample, spread};
use super::verify::{Check, verify, verify_afresh};
use crate::Verdict;
use crate::edit::{Edit, Kind, apply};
use crate::locate::Suspect;
use crate::plan::Plan;
use crate::runner::Pace;
use crate::screen::{Candidate, Screen, is_small};

/// An edit that the screen cannot try takes a build of its own, so only cheap ones get one.
const MOST_COST_UNSCREENED: u32 = 3;

/// How many tests of a seed that the search never saw a fix must pass as well.
const FURTHER_TESTS: usize = 48;

pub struct Search<'a> {
    pub suspect: &'a Suspect<'a>,
    pub edits: &'a [Edit],
    pub tests: Tests,
}

pub struct Tests {
    /// The small ones among the known failures and the tests of two seeds.
    screened: Vec<Case>,
    /// What a fix must pass first: the known failures, and tests of a third seed. A case that a
    /// finalist failed joins them at the front.
    further: Vec<Case>,
    /// The judge's own tests, which a fix must pass in fresh processes.
    default: Vec<Case>,
}

#[derive(Default)]
pub struct Found<'a> {
    pub edits: Vec<Part<'a>>,
    pub proof: Proof,
}

/// What the edited program was seen to pass.
#[derive(Default)]
pub enum Proof {
    /// Every test. This is the program.
    Whole(String),
    /// The further tests, and so many default ones before time ran out.
    Unfinished(usize),
    /// With each edit alone, the example of that edit's mistake.
    #[default]
    Examples,
}

pub struct Part<'a> {
    pub edit: &'a Edit,
    /// The named mistake whose example this edit was seen to put right.
    pub mistake: Option<&'static str>,
}

impl Tests {
    pub fn of(suspect: &Suspect) -> Self {
        let report = suspect.report;
        let [usual, second, third] = [0, 1, 2].map(|round| {
            let tests = suspect.problem.tests(report.seed.wrapping_add(round));
            tests.into_iter().map(|test| test.case).collect_vec()
        });
        let examples = report.findings.iter().map(|finding| finding.case.clone());
        let failed = std::iter::once(suspect.case.clone()).chain(examples).collect_vec();

        let unseen = third.into_iter().filter(|case| case.is_quick() && is_small(case));
        let unseen = spread(&unseen.collect_vec(), FURTHER_TESTS);
        let further = [&failed[..], &unseen].concat();
        let default = [&report.own_cases[..], &usual].concat();

        // Only a slow case shows that a program is too slow.
        let is_fit = |case: &Case| {
            (report.verdict == Verdict::TimeLimit || case.is_quick()) && is_small(case)
        };
        let generated = usual.into_iter().interleave(second);
        let screened = failed.iter().cloned().chain(generated).filter(is_fit).collect();
        Self { screened, further, default }
    }
}

impl<'a> Search<'a> {
    pub fn run(mut self, screen: Option<Screen>) -> Result<Found<'a>> {
        let every_edit = 0..self.edits.len();
        let Some(screen) = screen else {
            return Ok(self.try_unscreened(every_edit)?.unwrap_or_default());
        };
        let screened_edits = screen.edits().collect_vec();
        let is_unscreened = |edit: &usize| screened_edits.binary_search(edit).is_err();
        let unscreened = every_edit.clone().filter(is_unscreened);
        // Arrays that are too small act otherwise in the screen, whose build is not optimised.
        let (likely, unlikely): (Vec<_>, Vec<_>) = unscreened.partition(|&edit| {
            let Edit { kind, cost, .. } = self.edits[edit];
            cost == 0 || kind == Kind::Capacity && cost < MOST_COST_UNSCREENED
        });
        if let Some(found) = self.try_unscreened(likely.into_iter().take(2))? {
            return Ok(found);
        }
        let Some(mut queue) = self.survey(screen)? else {
            return Ok(self.try_unscreened(every_edit)?.unwrap_or_default());
        };
        if let Some(found) = self.explore(&mut queue)? {
            return Ok(found);
        }
        match self.try_unscreened(unlikely)? {
            Some(found) => Ok(found),
            None => self.mend_examples(queue),
        }
    }

    /// Gives the screen its tests, and sees how the unedited program does on them.
    fn survey(&self, mut screen: Screen) -> Result<Option<Queue<'a>>> {
        let is_too_slow = self.suspect.report.verdict == Verdict::TimeLimit;
        let mut sample = Sample::default();
        for case in &self.tests.screened {
            sample.add(&mut screen, case)?;
        }
        let Some(mut marks) = sample.survey(&mut screen, is_too_slow)? else { return Ok(None) };
        if marks.values().all(|&mark| mark == 1.0) {
            // The fault takes a large input to show.
            let test = sample.add(&mut screen, &self.suspect.case)?;
            sample.include(test);
            marks.insert(test, 0.0);
        }
        Ok(Some(Queue::new(screen, sample, self.edits, marks)))
    }

    fn explore(&mut self, queue: &mut Queue) -> Result<Option<Found<'a>>> {
        while self.has_time()
            && let Some(finalists) = queue.advance()?
        {
            for finalist in finalists {
                let finalist = queue.simplest(finalist)?;
                let outcome = self.judge(&finalist)?;
                if let Some(proof) = self.proof(&finalist, &outcome) {
                    return self.found(&finalist, proof, Some(queue)).map(Some);
                }
                if let Check::Failed(case) = outcome {
                    let test = queue.sample.add(&mut queue.screen, &case)?;
                    queue.refute(finalist, test);
                }
            }
        }
        Ok(None)
    }

    fn try_unscreened(
        &mut self,
        edits: impl IntoIterator<Item = usize>,
    ) -> Result<Option<Found<'a>>> {
        let all = self.edits;
        for edit in edits.into_iter().filter(|&edit| all[edit].cost <= MOST_COST_UNSCREENED) {
            let candidate = vec![edit];
            let outcome = self.judge(&candidate)?;
            if let Some(proof) = self.proof(&candidate, &outcome) {
                return self.found(&candidate, proof, None).map(Some);
            }
        }
        Ok(None)
    }

    fn has_time(&self) -> bool {
        !self.suspect.searching.is_spent()
    }

    fn text_of(&self, candidate: &Candidate) -> String {
        apply(
            &self.suspect.source.text,
            candidate.iter().flat_map(|&edit| &self.edits[edit].splices),
        )
    }

    fn plan_of(&self, candidate: &Candidate) -> Plan {
        self.suspect.plan.for_copy(self.suspect.source.edited(self.text_of(candidate)))
    }

    fn judge(&mut self, candidate: &Candidate) -> Result<Check> {
        if !self.has_time() {
            return Ok(Check::Late(0));
        }
        let Tests { further, default, .. } = &self.tests;
        let pace = self.suspect.report.pace;
        let outcome =
            verify_afresh(self.suspect.checking, self.plan_of(candidate), pace, further, default)?;
        if let Check::Failed(case) = &outcome {
            self.tests.further.insert(0, case.clone());
        }
        Ok(outcome)
    }

    fn proof(&self, candidate: &Candidate, outcome: &Check) -> Option<Proof> {
        match *outcome {
            Check::Passed => Some(Proof::Whole(self.text_of(candidate))),
            Check::Late(passed) if passed > 0 => Some(Proof::Unfinished(passed)),
            _ => None,
        }
    }

    fn found(&self, fix: &Candidate, proof: Proof, queue: Option<&mut Queue>) -> Result<Found<'a>> {
        let findings = &self.suspect.report.findings;
        let mistakes = match (&fix[..], &findings[..], queue) {
            // The mistake's example was among the tests that the fix passed.
            ([_], [finding], _) => vec![Some(finding.mistake.id)],
            (_, _, Some(queue)) => {
                queue.screen.budget = self.suspect.checking;
                mistakes::in_fix(queue, fix, findings)?
            }
            (_, _, None) => vec![None; fix.len()],
        };
        let part = |(&edit, mistake)| Part { edit: &self.edits[edit], mistake };
        let edits = fix.iter().zip(mistakes).map(part).collect();
        Ok(Found { edits, proof })
    }

    /// A named mistake has a line even if other faults stand in the way of a whole fix.
    fn mend_examples(&self, mut queue: Queue) -> Result<Found<'a>> {
        let Suspect { report, checking, .. } = self.suspect;
        queue.screen.budget = *checking;
        let mut edits = Vec::new();
        for finding in &report.findings {
            let Some(edit) = mistakes::alone(&mut queue, self.edits, finding)? else { continue };
            let plan = self.plan_of(&vec![edit]);
            let example = std::slice::from_ref(&finding.case);
            if matches!(verify(*checking, plan, Pace::ALONE, example)?, Check::Passed) {
                edits.push(Part { edit: &self.edits[edit], mistake: Some(finding.mistake.id) });
            }
        }
        Ok(Found { edits, proof: Proof::Examples })
    }
}
