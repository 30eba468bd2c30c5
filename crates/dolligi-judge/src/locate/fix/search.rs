//! Takes turns at screening candidates and at judging the finalists, until one is a fix.

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use super::queue::Queue;

use crate::budget::Budget;
use crate::edit::{Edit, apply};
use crate::locate::verify::{Check, FEWEST_TESTS, verify};
use crate::locate::{Suspect, cases};
use crate::screen::Candidate;

/// An edit that the screen cannot try takes a build of its own, so only cheap ones get one.
const MOST_COST_UNSCREENED: u32 = 3;

/// The share of the remaining budget that the search takes. The rest is for checking a fix.
const SEARCHING: f64 = 0.35;

pub struct Search<'a> {
    pub budget: Budget,
    suspect: &'a Suspect<'a>,
    edits: &'a [Edit],
    /// What a fix must pass first. A case that a finalist failed joins them at the front.
    likely: Vec<Case>,
    can_check: bool,
}

impl<'a> Search<'a> {
    pub fn new(suspect: &'a Suspect<'a>, edits: &'a [Edit], screened: &[Case]) -> Result<Self> {
        let likely = [suspect.failed_cases(), cases::beyond_guess(suspect, screened)?].concat();
        let can_check = screened.len().max(suspect.report.own_cases.len()) >= FEWEST_TESTS;
        Ok(Self { budget: suspect.checking.share(SEARCHING), suspect, edits, likely, can_check })
    }

    pub fn explore(&mut self, queue: &mut Queue) -> Result<Option<Candidate>> {
        while !self.budget.is_spent()
            && let Some(finalists) = queue.advance()?
        {
            for finalist in finalists.into_iter().take(4) {
                let finalist = queue.simplest(finalist)?;
                match self.judge(&finalist)? {
                    Check::Passed => return Ok(Some(finalist)),
                    Check::Failed(case, _) => {
                        let test = queue.sample.add(&mut queue.screen, &case)?;
                        queue.refute(finalist, test);
                    }
                    _ => {}
                }
            }
        }
        Ok(None)
    }

    pub fn try_unscreened(
        &mut self,
        edits: impl IntoIterator<Item = usize>,
    ) -> Result<Option<Candidate>> {
        let all = self.edits;
        for edit in edits.into_iter().filter(|&edit| all[edit].cost <= MOST_COST_UNSCREENED) {
            if !self.budget.is_spent() && matches!(self.judge(&vec![edit])?, Check::Passed) {
                return Ok(Some(vec![edit]));
            }
        }
        Ok(None)
    }

    pub fn text_of(&self, candidate: &Candidate) -> String {
        let splices = candidate.iter().flat_map(|&edit| &self.edits[edit].splices).collect_vec();
        apply(&self.suspect.source.text, splices)
    }

    fn judge(&mut self, candidate: &Candidate) -> Result<Check> {
        if !self.can_check || self.suspect.checking.is_spent() {
            return Ok(Check::Undecided);
        }
        let check = verify(self.suspect, self.text_of(candidate), &self.likely)?;
        if let Check::Failed(case, _) = &check {
            self.likely.insert(0, case.clone());
        }
        Ok(check)
    }
}
