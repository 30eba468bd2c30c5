//! The top of a report: the verdict, and the sentence that says why.

use anstyle::Style;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::{About, AnyProblem};
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Report, Warning};
use dolligi_judge::locate::Located;
use dolligi_judge::output::stack_trace::{Frame, StackTrace};
use dolligi_judge::units::{megabytes, seconds};
use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use super::compile_error;
use super::layout::Layout;
use super::layout::Need::{Must, Nice};
use super::text::{clip, prose};
use super::words::{self, Told};
use crate::view::{BAD, DIM, GOOD, STRONG, WIDTH, plain};

pub fn add(layout: &mut Layout, report @ Report { problem, solution, verdict, .. }: &Report) {
    let title = title(*verdict, &result(report), solution, report.language(), &name_of(*problem));
    layout.lines([(Must, title)]);
    layout.lines(reason(report).map(|reason| (Must, prose(reason, 0))));
    if let Some(trace) = report.failure.as_ref().and_then(|failure| failure.trace.as_ref()) {
        layout.lines([(Must, crash(trace, 1)), (Nice, crash(trace, 3))]);
    }
}

pub fn verdict_style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted { GOOD } else { BAD }
}

pub fn verdict_name(verdict: Verdict) -> Phrase {
    let (name, code) = (verdict.told(), verdict.code());
    phrase!("{name} ({code})", "{name} ({code})")
}

/// The verdict, with a caution if the site may refuse a file that is accepted here.
pub fn result(report: &Report) -> Phrase {
    let name = verdict_name(report.verdict);
    let risk = |warning: &Warning| match warning {
        Warning::ChangeBeforeSubmitting { .. } => Some(phrase!(
            "{name}, but the site would refuse it",
            "{name}, 하지만 이대로는 제출할 수 없습니다"
        )),
        Warning::NewerJava { .. }
        | Warning::ReadsLocalFile { .. }
        | Warning::WritesLocalFile
        | Warning::StateKeptBetweenCalls { .. } => Some(phrase!(
            "{name}, but the site may refuse it",
            "{name}, 하지만 채점 서버에서는 틀릴 수 있습니다"
        )),
        _ => None,
    };
    // A sure refusal comes first among the warnings, so it wins.
    report.warnings.iter().find_map(risk).filter(|_| report.is_accepted()).unwrap_or(name)
}

/// The lines that are sure, and then those of a crash and of a compile error.
pub fn faulty_lines(report: &Report, located: &Located) -> Vec<usize> {
    let compile_error = compile_error::first(report).and_then(|(line, _)| line);
    chain!(located.sure_lines(), report.crash_line(), compile_error).collect()
}

/// A result in the colour of `verdict`, and whose it is.
pub fn title(
    verdict: Verdict,
    result: &Phrase,
    solution: &str,
    language: Option<&str>,
    problem: &str,
) -> String {
    let style = verdict_style(verdict);
    format!(
        "{style}{result}{style:#}  {} {DIM}({}){DIM:#}",
        plain(solution),
        about(language, problem)
    )
}

pub fn about(language: Option<&str>, problem: &str) -> String {
    chain!(language, [problem]).map(plain).join(", ")
}

/// A collection's problem gets its title too, so that a mistyped number is noticed.
fn name_of(problem: &dyn AnyProblem) -> String {
    let About { id, title, .. } = problem.about();
    let is_numbered =
        !problem.abilities().model && id.parse::<u32>().is_ok() && title.as_str() != id;
    if is_numbered { format!("{id} {}", clip(title.as_str(), WIDTH / 2)) } else { id.to_owned() }
}

/// Why it was rejected. Or else what it passed and used, and how far that can be trusted.
pub fn reason(report @ Report { passed, peak, plan, .. }: &Report) -> Option<Phrase> {
    if !report.is_accepted() {
        return Some(report.failure.as_ref()?.cause.told());
    }
    let (time, time_limit) = (seconds(peak.cpu), seconds(plan.limits.time));
    let (memory, memory_limit) = (megabytes(peak.memory), megabytes(plan.limits.memory));
    let used = phrase!(
        "Passed {passed} tests, using at most {time} of {time_limit} and {memory} of {memory_limit}.",
        "테스트 {passed}개를 모두 통과했습니다. 최대 {time}(제한 {time_limit}), {memory}(제한 {memory_limit})를 썼습니다.",
    );
    Some(Phrase::joined(chain!([used], words::strength(report)), "\n"))
}

/// The message in about so many `rows`, and as many of the program's lines.
fn crash(StackTrace { message, frames }: &StackTrace, rows: usize) -> String {
    let frame = |Frame { file, line, code }: &Frame| {
        let place = format!("{}:{line}", plain(file));
        let room = WIDTH.saturating_sub(place.width() + 4).max(WIDTH / 2);
        format!("  {STRONG}{place}{STRONG:#}  {}", clip(code, room))
    };
    let message = prose(clip(message, (WIDTH - 2) * rows), 2);
    [message].into_iter().chain(frames.iter().take(rows).map(frame)).join("\n")
}
