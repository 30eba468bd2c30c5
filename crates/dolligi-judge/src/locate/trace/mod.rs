//! Follows the program's own board, and finds where it parts from the model's.
//!
//! ```text
//! instrument -> boards -> alignment -> replay
//!                model ------^
//! ```

mod alignment;
mod boards;
mod instrument;
mod model;
mod replay;

use std::time::Duration;

use alignment::Alignment;
use boards::{Offsets, Table};
use dolligi_engine::error::Result;
use instrument::{LOG, instrumented};
use itertools::Itertools;
use model::Model;
pub use replay::{Trace, TracedBoard, WrongStep};

use super::Suspect;
use crate::Verdict;

/// Every case is tiny, so a run that takes longer is in an endless loop.
const MOST_CPU: Duration = Duration::from_millis(700);

/// A longer log is of a run too long to follow.
const MOST_BYTES: usize = 8 << 20;

const MOST_SHORTER_CASES: usize = 2;

/// The search for a fix tries every lead early, so a long list would be no guide.
const MOST_LEADS: usize = 10;

#[derive(Default)]
pub struct Traced {
    pub first_wrong_step: Option<WrongStep>,
    pub leads: Vec<usize>,
    pub trace: Option<Trace>,
}

/// Where the board goes wrong: on the failing case if that shows it, and else on a like one.
pub fn follow(suspect: &Suspect) -> Result<Traced> {
    let is_own = |run: &Alignment| run.model.case.input() == suspect.case.input();
    let runs = runs(suspect)?.into_iter().sorted_by_key(|run| !is_own(run)).collect_vec();
    // A program may leave its values in place, and only remember how far they have turned.
    let moves_values = runs.iter().any(Alignment::moves_values);
    let has_parted = |run: &Alignment| run.attempt.is_some_and(|it| it.parts_after.is_some());
    let parted = runs.iter().filter(|run| moves_values && has_parted(run));
    let parted = parted.min_by_key(|run| WrongStep::of(run).is_none());
    let own = runs.first().filter(|run| is_own(run));
    let leads = parted.or(own).into_iter().flat_map(Alignment::leads);
    Ok(Traced {
        first_wrong_step: parted.and_then(WrongStep::of),
        leads: leads.take(MOST_LEADS).collect(),
        trace: parted.or(own.filter(|run| !has_parted(run))).and_then(Trace::of),
    })
}

/// The runs of the instrumented copy in which it acts as the original does.
fn runs(suspect: &Suspect) -> Result<Vec<Alignment>> {
    let has_steps =
        suspect.problem.abilities().model && suspect.report.verdict != Verdict::TimeLimit;
    let source = has_steps.then(|| instrumented(suspect.source)).flatten();
    let copy = source.map_or(Ok(None), |source| suspect.build(suspect.plan.for_copy(source)))?;
    let Some(mut copy) = copy else { return Ok(Vec::new()) };
    let Some(mut original) = suspect.build(suspect.plan.clone())? else { return Ok(Vec::new()) };
    let (mut offsets, mut runs) = (Offsets::default(), Vec::new());
    for model in models(suspect).take_while(|_| !suspect.budget.is_spent()) {
        let run = copy.run_within(&model.case, MOST_CPU)?;
        let log = copy.worker().read_file(LOG, MOST_BYTES as u64);
        copy.worker().put_file(LOG, None)?;
        let log = log.filter(|log| log.len() < MOST_BYTES && run.termination.exceeded.is_none());
        let read = |log: Vec<u8>| String::from_utf8_lossy(&log).lines().map(Table::read).collect();
        let Some::<Vec<_>>(log) = log.and_then(read) else { continue };
        let usual = original.run_within(&model.case, MOST_CPU)?;
        if usual.verdict == run.verdict && usual.output == run.output {
            offsets.learn(&log, &model);
            runs.push((model, log, run));
        }
    }
    let aligned =
        runs.into_iter().map(|(model, log, run)| Alignment::new(model, &log, &offsets, &run));
    Ok(aligned.collect())
}

/// The cases on which a board is easy to read: the report's, then some like its failure with fewer
/// steps. Each also comes with distinct values.
fn models(suspect: &Suspect) -> impl Iterator<Item = Model> {
    let length = Model::of(suspect.case.clone()).map_or(0, |model| model.last());
    let smaller = if length > 0 { suspect.case.smaller().collect() } else { Vec::new() };
    let shorter = smaller.into_iter().filter_map(Model::of).filter(|model| model.last() < length);
    let shorter = shorter.sorted_by_key(Model::last).take(MOST_SHORTER_CASES);
    let modelled = suspect.report.findings.iter().filter(|finding| finding.fault.is_some());
    let failing = [&suspect.case].into_iter().chain(modelled.map(|finding| &finding.case));
    let all = failing.cloned().filter_map(Model::of).chain(shorter);
    let with_renumbered = all.flat_map(|model| [model.renumbered(suspect.problem), Some(model)]);
    with_renumbered.flatten().unique_by(|model| model.case.input())
}
