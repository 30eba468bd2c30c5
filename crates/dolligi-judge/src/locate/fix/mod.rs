//! Tries small edits of a rejected program, for a whole fix, or else for the lines that matter most.
//!
//! ```text
//! edits -> queue <-> screen -> verify -> a fix
//!            \-> ranking -> lines
//! ```
//!
//! The `queue` combines up to three edits, and the screen tries them on a `sample` of small tests.
//! A candidate that fails nothing there is judged for real. Every other run feeds the `ranking`.

mod queue;
mod ranking;
mod sample;
mod slow_loop;

use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;
use queue::Queue;
use sample::Sample;

use super::verify::{Check, Verifier};
use super::{Located, Patch, Suspect};
use crate::edit::{self, Edit, Program, Splice, apply};
use crate::facts::Clue;
use crate::language::Language;
use crate::screen::{Candidate, Screen, may_edit};
use crate::syntax;

/// What the real judging of a candidate counts for, by how long its language takes to build.
const QUICK_CHECK: Duration = Duration::from_millis(250);
const SLOW_CHECK: Duration = Duration::from_secs(1);

/// An edit that the screen cannot try takes a build of its own, so only cheap ones get one.
const MOST_COST_UNSCREENED: u32 = 3;

/// The edits of a program, and a screen with those that can be built together.
pub type Prepared = (Vec<Edit>, Option<Screen>);

/// This takes a build, and needs no leads, so it can go on while they are gathered.
pub fn prepare(suspect: &Suspect) -> Result<Prepared> {
    let &Suspect { host, language, source, report, ref plan, .. } = suspect;
    let tree = syntax::parse(language, &source.text).filter(|_| may_edit(host, plan));
    let Some(tree) = tree else { return Ok(Prepared::default()) };
    let program = Program::new(language, &source.text, &tree);
    let edits = edit::all(&program, &report.findings.iter().map(|it| it.mistake.id).collect_vec());
    let screen = Screen::build(host, &program, &edits, plan, report.pace.jobs)?;
    Ok((edits, screen))
}

/// `leads` are lines that other evidence points at.
pub fn search(
    suspect: &Suspect,
    (mut edits, screen): Prepared,
    cases: &[Case],
    leads: &[usize],
) -> Result<Located> {
    let discount = |edit: &Edit| {
        let distances = leads.iter().cartesian_product(&edit.lines).map(|(a, b)| a.abs_diff(*b));
        distances.min().and_then(|distance| [2, 1, 1].get(distance)).copied().unwrap_or(0)
    };
    edits.iter_mut().for_each(|edit| edit.cost = edit.cost.saturating_sub(discount(edit)));
    let is_screened = |edit: &usize| screen.as_ref().is_some_and(|it| it.edits().contains(edit));
    let cheap = edits.iter().positions(|edit| edit.cost <= MOST_COST_UNSCREENED);
    let is_likely = |edit: &Edit| edit.cost == 0 || edit.cost < 3 && discount(edit) > 0;
    let (likely, unlikely): (Vec<_>, Vec<_>) =
        cheap.filter(|edit| !is_screened(edit)).partition(|&edit| is_likely(&edits[edit]));

    let (verifier, left) = (Verifier::new(suspect, cases), suspect.budget.allowance);
    let mut search = Search { edits: &edits, left, verifier, fix: None };
    let mut located = Located::default();
    search.try_unscreened(&likely[..likely.len().min(2)])?;
    if let Some(screen) = screen.filter(|_| search.fix.is_none())
        && let Some(mut sample) = Sample::survey(suspect, screen, cases)?
    {
        located.places.extend(slow_loop::place(suspect, &mut sample)?);
        let mut queue = Queue::new(sample, &edits);
        search.explore(&mut queue)?;
        located.places.extend(queue.ranking.places(&queue.sample, leads));
        located.effort = queue.sample.screen.effort;
    }
    search.try_unscreened(&unlikely)?;
    let Some(fix) = &search.fix else {
        return Ok(Located { ran_out_of_time: search.is_over(), ..located });
    };
    // The first line of each edit comes before the further lines of any.
    let ranked = fix.iter().flat_map(|&edit| edits[edit].lines.iter().enumerate()).sorted();
    let lines = ranked.map(|(_, &line)| line).unique().collect_vec();
    let mistake = suspect.report.findings.iter().exactly_one().ok().filter(|_| fix.len() == 1);
    let clue = Clue::Fix { others: lines.len() - 1, mistake: mistake.map(|it| it.mistake.id) };
    let places = lines.into_iter().map(|line| clue.clone().at(line)).collect();
    let fixed = apply(&suspect.source.text, &search.splices_of(fix));
    Ok(Located { places, patch: Some(Patch::new(suspect.source, &fixed)), ..located })
}

struct Search<'a> {
    edits: &'a [Edit],
    /// Of the allowance.
    left: Duration,
    verifier: Verifier<'a>,
    fix: Option<Candidate>,
}

impl Search<'_> {
    fn is_over(&self) -> bool {
        self.fix.is_some() || self.left.is_zero() || self.verifier.budget.is_closing()
    }

    fn spend(&mut self, work: Duration) {
        self.left = self.left.saturating_sub(work);
    }

    /// Takes turns at screening candidates and at judging the finalists.
    fn explore(&mut self, queue: &mut Queue) -> Result<()> {
        while !self.is_over()
            && let Some(finalists) = queue.advance()?
        {
            self.spend(std::mem::take(&mut queue.sample.screen.work));
            for finalist in finalists.into_iter().take(4) {
                let finalist = queue.simplest(finalist)?;
                match self.judge(&finalist)? {
                    Some(Check::Passed) => break,
                    Some(Check::Failed(case, _)) => queue.refute(finalist, &case)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn try_unscreened(&mut self, edits: &[usize]) -> Result<()> {
        for &edit in edits {
            if !self.is_over() {
                self.judge(&vec![edit])?;
            }
        }
        Ok(())
    }

    /// Keeps a candidate that passes. `None` if nothing can be proven.
    fn judge(&mut self, candidate: &Candidate) -> Result<Option<Check>> {
        if self.verifier.budget.is_spent() || self.verifier.too_few_tests()?.is_some() {
            return Ok(None);
        }
        let before = self.verifier.budget.cpu_left();
        let check = self.verifier.check(&self.splices_of(candidate), true)?;
        let builds_slowly =
            matches!(self.verifier.suspect.language, Language::Cpp | Language::Java);
        let price = if builds_slowly { SLOW_CHECK } else { QUICK_CHECK };
        // A slow program takes far more than that.
        self.spend(price.max(before.saturating_sub(self.verifier.budget.cpu_left()) / 2));
        self.fix = matches!(check, Check::Passed).then(|| candidate.clone());
        Ok(Some(check))
    }

    fn splices_of(&self, candidate: &Candidate) -> Vec<Splice> {
        candidate.iter().flat_map(|&edit| self.edits[edit].splices.clone()).collect()
    }
}
