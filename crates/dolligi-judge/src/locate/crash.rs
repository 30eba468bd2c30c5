//! The line at which a program crashes, or at which a sanitizer stops it.

use std::time::Duration;

use dolligi_engine::error::Result;
use itertools::Itertools;

use super::Suspect;
use crate::Verdict;
use crate::facts::{Cause, Clue, Place};
use crate::language::Language;
use crate::output::stack_trace::StackTrace;
use crate::plan::Extras;
use crate::runner::Runner;

/// Long enough to be past the reading of any input.
const SHORT_RUN: Duration = Duration::from_millis(500);

/// By its runtime's own stack trace.
pub fn on_failing_input(suspect: &Suspect) -> Option<Place> {
    let is_denied = matches!(suspect.failure.cause, Cause::Denied);
    let clue = if is_denied { Clue::Denied } else { Clue::Crash { input: None } };
    Some(clue.at(suspect.report.crash_line()?))
}

/// A report may show further inputs, for its named mistakes and for a fault that has no name.
pub fn on_other_inputs(suspect: &Suspect) -> Result<Vec<Place>> {
    let report = suspect.report;
    let modelled = report.findings.iter().filter(|finding| finding.fault.is_some());
    let cases = modelled.map(|it| &it.case).chain(report.unexplained.iter().map(|it| &it.case));
    let others = cases.filter(|case| case.input() != suspect.case.input());
    let quotable = others.filter_map(|case| Some((case, suspect.quote(case)?))).collect_vec();
    let runner = if quotable.is_empty() { None } else { suspect.build(suspect.plan.clone())? };
    let Some(mut runner) = runner else { return Ok(Vec::new()) };
    let mut places = Vec::new();
    for (case, input) in quotable {
        let run = runner.run_afresh(case)?;
        let frames = StackTrace::read(&run.errors, Some(suspect.source)).frames;
        let frame = frames.first().filter(|_| run.verdict == Verdict::RuntimeError);
        places.extend(frame.map(|frame| Clue::Crash { input: Some(input) }.at(frame.line)));
    }
    Ok(places)
}

/// A C or C++ program may run on for ever because of an error that a sanitizer finds at once.
pub fn behind_time_out(suspect: &Suspect) -> Result<Option<Place>> {
    if suspect.report.verdict != Verdict::TimeLimit || !suspect.report.may_sanitize {
        return Ok(None);
    }
    let Some(mut runner) = suspect.build(suspect.plan.sanitized())? else { return Ok(None) };
    let run = runner.run_within(&suspect.case, SHORT_RUN)?;
    let StackTrace { message: error, frames } = StackTrace::read(&run.errors, Some(suspect.source));
    let is_caught = run.verdict == Verdict::RuntimeError && !run.stack_overflowed();
    Ok(frames.first().filter(|_| is_caught).map(|frame| Clue::Sanitizer { error }.at(frame.line)))
}

/// C and C++ without sanitizers leave no stack trace, and nor does Rust's stack overflow. So a copy
/// prints the addresses on its stack, and `addr2line` turns them into lines.
pub fn without_stack_trace(suspect: &Suspect) -> Result<Option<Place>> {
    let Suspect { report, failure, plan, .. } = suspect;
    let is_bare = report.verdict == Verdict::RuntimeError && report.crash_line().is_none();
    let is_usual_build = plan.build.is_none() && plan.run.is_none();
    // They link the handler in, and fix the addresses so that they are those in the file.
    let options = match suspect.language {
        _ if !(is_bare && is_usual_build && cfg!(target_os = "linux")) => return Ok(None),
        Language::C | Language::Cpp => ["-g1", "-no-pie", "crash.c"],
        Language::Rust => ["-Crelocation-model=static", "-Clink-arg=crash.c", "-Clink-arg=-lc"],
        _ => return Ok(None),
    };
    let files = vec![("crash.c", include_str!("crash.c").into())];
    let mut plan = plan.with(Extras { options: options.into(), files, ..Extras::default() });
    // Endless recursion must reach the end of the stack before the memory limit.
    plan.limits.memory *= 2;
    let Some(mut runner) = suspect.build(plan)? else { return Ok(None) };
    let run = runner.run_afresh(&suspect.case)?;
    let lines = own_lines(&mut runner, &run.errors, &suspect.source.copy_name).unwrap_or_default();
    if !matches!(failure.cause, Cause::StackOverflow { .. }) {
        return Ok(lines.first().map(|&line| Clue::Crash { input: None }.at(line)));
    }
    let repeated = lines.into_iter().counts().into_iter().filter(|(_, count)| *count > 1);
    Ok(repeated.max_by_key(|&(line, count)| (count, line)).map(|(line, _)| Clue::Overflow.at(line)))
}

/// The learner's lines on the stack, the innermost first.
fn own_lines(runner: &mut Runner, errors: &str, file: &str) -> Option<Vec<usize>> {
    let mut addresses = errors.lines().filter_map(|line| line.strip_prefix("dolligi-frame "));
    let command = ["addr2line", "--inlines", "--basenames", "-e", "solution", addresses.next()?];
    let output = runner.worker().ask_tool(&command.into_iter().chain(addresses).collect_vec())?;
    let line = |place: &str| {
        let number = place.strip_prefix(file)?.strip_prefix(':')?.split(' ').next()?;
        number.parse().ok().filter(|line| *line > 0)
    };
    Some(output.lines().filter_map(line).collect())
}
