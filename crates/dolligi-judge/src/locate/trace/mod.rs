//! Follows the program's own board, and finds where it parts from the model's.
//!
//! ```text
//! instrument -> recording -> boards -> alignment -> replay
//!                  cases ->  model  ------^
//! ```

mod alignment;
mod boards;
mod cases;
mod instrument;
mod model;
mod recording;
mod replay;
mod tracer;

use alignment::Course;
use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;
pub use replay::{Trace, TracedBoard, WrongStep};
use tracer::Tracer;

use super::Suspect;
use crate::Verdict;

#[derive(Default)]
pub struct Traced {
    pub first_wrong_step: Option<WrongStep>,
    /// The lines that ran after the last board that was right.
    pub leads: Vec<usize>,
    pub trace: Option<Trace>,
}

pub fn follow(suspect: &Suspect) -> Result<Traced> {
    if !suspect.problem.abilities().model || suspect.report.verdict == Verdict::TimeLimit {
        return Ok(Traced::default());
    }
    let Some(mut tracer) = Tracer::build(suspect.host, &suspect.plan)? else {
        return Ok(Traced::default());
    };
    let modelled = suspect.report.findings.iter().filter(|finding| finding.fault.is_some());
    let own_cases = modelled.map(|finding| &finding.case);
    let failing = std::iter::once(&suspect.case).chain(own_cases).cloned().collect_vec();
    for case in cases::near(suspect.problem, &failing) {
        if !suspect.gathering.is_spent() {
            tracer.record(&case)?;
        }
    }
    Ok(partings(suspect, &tracer))
}

/// Where the board goes wrong: on the failing case if that shows it, and else on a like one.
fn partings(suspect: &Suspect, tracer: &Tracer) -> Traced {
    let is_other = |case: &Case| case.input() != suspect.case.input();
    let runs = tracer.aligned().sorted_by_key(|(case, _)| is_other(case)).collect_vec();
    // A program may leave its values in place, and only remember how far they have turned.
    let moves_values = runs.iter().any(|(_, run)| run.moves_values());
    let parted = runs.iter().filter(|_| moves_values).filter_map(|(case, run)| match run.course {
        Course::Parted(attempt) => Some((case, run, WrongStep::of(case, run, attempt))),
        _ => None,
    });
    let parted = parted.min_by_key(|(.., step)| step.is_none());
    let own = runs.first().filter(|(case, _)| !is_other(case));
    let Some((case, run)) =
        parted.as_ref().map(|&(case, run, _)| (case, run)).or(own.map(|(case, run)| (case, run)))
    else {
        return Traced::default();
    };
    let last_right = match run.course {
        Course::Followed(time) => Some(time),
        _ => run.reached.last().copied(),
    };
    let is_known = parted.is_some() || matches!(run.course, Course::Followed(_));
    Traced {
        first_wrong_step: parted.and_then(|(.., step)| step),
        leads: last_right.into_iter().flat_map(|time| run.lines_after(time)).unique().collect(),
        trace: Trace::of(case, run).filter(|_| is_known),
    }
}
