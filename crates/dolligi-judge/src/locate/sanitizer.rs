//! A C or C++ program may run on for ever because of an error that a sanitizer finds at once.

use std::time::Duration;

use dolligi_engine::error::Result;

use super::Suspect;
use crate::Verdict;
use crate::facts::{Clue, Place};
use crate::output::stack_trace::StackTrace;
use crate::runner::Runner;

/// Long enough to be past the reading of any input.
const SHORT_RUN: Duration = Duration::from_millis(500);

pub fn place(suspect: &Suspect) -> Result<Option<Place>> {
    if suspect.report.verdict != Verdict::TimeLimit || !suspect.report.may_sanitize {
        return Ok(None);
    }
    let Ok(mut runner) = Runner::build(suspect.host, suspect.plan.sanitized())? else {
        return Ok(None);
    };
    let run = runner.run_within(&suspect.case, SHORT_RUN)?;
    let StackTrace { message: error, frames } = StackTrace::read(&run.errors, Some(suspect.source));
    let is_caught = run.verdict == Verdict::RuntimeError && !run.stack_overflowed();
    Ok(frames.first().filter(|_| is_caught).map(|frame| Clue::Sanitizer { error }.at(frame.line)))
}
