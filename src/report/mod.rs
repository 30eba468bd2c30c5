//! The judge's report on one solution, made to fit one screen.

mod beside;
mod boards;
mod excerpt;
mod json;
mod next_steps;
mod page;
mod places;
mod prompt;
mod returned;
mod standard_error;
mod status;
mod summary;
mod transcript;
mod words;

use anstyle::Style;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::{About, AnyProblem};
use itertools::Itertools;
pub use json::json;
pub use next_steps::{NextStep, next_steps};
pub use page::{Card, ReportPage, plain_phrase};
pub use places::{coloured_diff, fix_title, no_fix, offer_of_prompt, places, recap, reply};
pub use prompt::prompt;
pub use status::Status;
pub use summary::Summary;
pub use transcript::transcript;
use unicode_width::UnicodeWidthStr;
use words::Told;

use crate::view::{BAD, DIM, GOOD, STRONG, WARNING, plain, wrapped};
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Example, Failure, Finding, Report, Unexplained};
use dolligi_judge::output::compare;
use dolligi_judge::output::stack_trace::StackTrace;
use dolligi_judge::units::{megabytes, seconds};

/// The width of the terminal that a report is made for.
const WIDTH: usize = 80;
/// The most lines shown of an input or a message.
const MOST_LINES: usize = 16;

pub fn terminal(report: &Report) -> String {
    let mut parts = vec![heading(report)];
    parts.extend(report.fixed_inputs.iter().map(|input| fixed(input)));
    parts.extend(report.compiler_message.as_deref().map(compiler_message));
    if let Some(failure) = &report.failure {
        parts.push(input(failure));
        parts.extend(outputs(report.verdict, failure));
        parts.extend(standard_error::end_of(failure));
    }
    parts.extend(findings(report));
    parts.extend(unexplained(report));
    parts.extend(report.notes.iter().map(|note| prose(&plain(note.told().as_str()), 0)));
    parts.extend(report.investigated.as_ref().and_then(boards::of_notes));
    parts.extend(report.warnings.iter().map(|warning| {
        let (label, message) = (phrase!("Warning", "경고"), plain(warning.told().as_str()));
        format!(
            "{WARNING}{label}{WARNING:#} {DIM}[{}]{DIM:#}\n{}",
            warning.id(),
            prose(&message, 2)
        )
    }));
    parts.join("\n\n") + "\n"
}

pub fn verdict_style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted { GOOD } else { BAD }
}

fn verdict_name(verdict: Verdict) -> Phrase {
    let (name, code) = (verdict.told(), verdict.code());
    phrase!("{name} ({code})", "{name} ({code})")
}

/// A result in the colour of `verdict`, and whose it is.
fn title(
    verdict: Verdict,
    result: &Phrase,
    solution: &str,
    language: Option<&str>,
    problem: &str,
) -> String {
    let style = verdict_style(verdict);
    let about = language.into_iter().chain([problem]).map(plain).join(", ");
    format!("{style}{result}{style:#}  {} {DIM}({about}){DIM:#}", plain(solution))
}

/// A collection has thousands of numbers, so the title shows that the right one was taken.
fn name_of(problem: &dyn AnyProblem) -> String {
    let About { id, title, .. } = problem.about();
    let is_numbered =
        !problem.abilities().model && id.parse::<u32>().is_ok() && title.as_str() != id;
    if is_numbered { format!("{id} {}", clip(title.as_str(), WIDTH / 2)) } else { id.to_owned() }
}

fn fixed(input: &str) -> String {
    let label = phrase!("Fixed", "해결");
    let news =
        phrase!("an input that failed before now passes.", "전에 틀렸던 입력을 이제 통과합니다.",);
    format!("{GOOD}{label}{GOOD:#}: {news}\n  {DIM}{}{DIM:#}", on_one_line(input, WIDTH - 2))
}

fn on_one_line(input: &str, width: usize) -> String {
    clip(&input.lines().take(width).join(" / "), width)
}

fn heading(report: &Report) -> String {
    let Report { problem, solution, verdict, .. } = report;
    let problem = &name_of(*problem);
    let mut lines =
        vec![title(*verdict, &verdict_name(*verdict), solution, report.language(), problem)];
    if let Some(failure) = &report.failure {
        lines.push(prose(failure.cause.told().as_str(), 0));
        lines.extend(failure.trace.iter().flat_map(trace));
    }
    lines.extend(passed(report).map(|summary| prose(summary.as_str(), 0)));
    lines.join("\n")
}

/// What an accepted solution passed and used, and how far that can be trusted.
pub fn passed(report @ Report { verdict, passed, peak, plan, .. }: &Report) -> Option<Phrase> {
    (*verdict == Verdict::Accepted).then(|| {
        let (time, time_limit) = (seconds(peak.cpu), seconds(plan.limits.time));
        let (memory, memory_limit) = (megabytes(peak.memory), megabytes(plan.limits.memory));
        let used = phrase!("Passed {passed} tests, using at most {time} of {time_limit} and {memory} of {memory_limit}.",
            "테스트 {passed}개를 모두 통과했습니다. 최대 {time}(제한 {time_limit}), {memory}(제한 {memory_limit})를 썼습니다.", ); Phrase::joined([used].into_iter().chain(words::strength(report)), "\n")
    })
}

fn trace(trace: &StackTrace) -> Vec<String> {
    let mut lines = vec![prose(&clip(&trace.message, WIDTH * 3), 2)];
    for frame in &trace.frames {
        let place = format!("{}:{}", plain(&frame.file), frame.line);
        let room = WIDTH.saturating_sub(place.width() + 4).max(WIDTH / 2);
        lines.push(format!("  {STRONG}{place}{STRONG:#}  {}", clip(&frame.code, room)));
    }
    lines
}

fn compiler_message(message: &str) -> String {
    let shown =
        message.trim_end().lines().take(MOST_LINES).map(|it| clip(it, WIDTH * 2)).join("\n");
    let more = message.trim_end().lines().count().saturating_sub(MOST_LINES);
    let rest = phrase!("... and {more} more lines", "... 외 {more}줄");
    let rest = (more > 0).then(|| format!("\n{DIM}{rest}{DIM:#}"));
    shown + &rest.unwrap_or_default()
}

/// A small input is shown whole and unindented, ready to paste.
fn input(failure: &Failure) -> String {
    let label = phrase!("Input", "입력");
    let text = failure.example.input.as_str();
    if fits_on_screen(text) {
        return titled(label, &plain(text));
    }
    let count = text.lines().count();
    let whole = match &failure.saved {
        Some(path) if count == 1 => {
            let path = plain(&path.to_string_lossy());
            phrase!("... all of it is in {path}", "... 전체 입력: {path}")
        }
        Some(path) => {
            let path = plain(&path.to_string_lossy());
            phrase!("... all {count} lines are in {path}", "... 전체 {count}줄: {path}")
        }
        None => {
            let origin = plain(failure.origin.told().as_str());
            phrase!("... {count} lines, made from {origin}", "... 전체 {count}줄, 원본: {origin}")
        }
    };
    titled(label, &format!("{}\n{whole}", start_of(text)))
}

fn fits_on_screen(numbers: &str) -> bool {
    // A function's arguments are one line, which is left for the terminal to wrap.
    let widest = if numbers.contains('[') { WIDTH * MOST_LINES / 2 } else { WIDTH };
    numbers.lines().count() <= MOST_LINES && numbers.lines().all(|line| line.len() <= widest)
}

fn start_of(text: &str) -> String {
    text.lines().take(3).map(|line| clip(line, WIDTH)).join("\n")
}

fn titled(title: Phrase, body: &str) -> String {
    format!("{STRONG}{title}{STRONG:#}\n{}", body.trim_end())
}

fn outputs(verdict: Verdict, failure: &Failure) -> Option<String> {
    let example = &failure.example;
    // Where a program was cut short, how far it had printed says nothing.
    let has_ended = matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let is_telling = has_ended || verdict == Verdict::OutputLimit;
    is_telling.then(|| compared(example))
}

fn compared(example: &Example) -> String {
    let [expected, actual] = returned::comparable(example);
    beside::outputs(&expected, &actual, example.is_exact)
}

/// Mistakes that were proven together share one proof, which the first of them gives.
fn findings(report: &Report) -> Vec<String> {
    let shown = report.failure.as_ref().map(|failure| &failure.example.input);
    let mut proofs = Vec::new();
    let mut parts = Vec::new();
    for finding in &report.findings {
        let Finding { mistake, proof, example, illustration, .. } = finding;
        let new_proof = if proofs.contains(&proof) { Phrase::default() } else { proof.told() };
        proofs.push(proof);
        let is_shown = shown == Some(&example.input);
        let own_case = if is_shown { None } else { own_case(example) };
        let (label, id, title) = (phrase!("Mistake", "실수"), mistake.id, &mistake.title);
        let rows = [
            format!("{BAD}{label}{BAD:#} {DIM}[{id}]{DIM:#} {title}"),
            prose(&format!("{} {new_proof}", mistake.explanation), 2),
            prose(format!("{} {illustration}", own_case.unwrap_or_default()).trim(), 2),
            boards::of_finding(finding, is_shown).map_or(String::new(), |it| format!("\n{it}\n")),
            prose(mistake.hint.as_str(), 2),
        ];
        parts.push(rows.iter().filter(|row| !row.is_empty()).join("\n"));
    }
    parts
}

/// A mistake's own case on one line, if it is short enough to follow there.
fn own_case(example: &Example) -> Option<Phrase> {
    let input = compare::lines(&example.input).join(" / ");
    let [expected, actual] = [&example.expected, &example.actual].map(|text| text.trim());
    let is_one_number = |text: &str| text.parse::<i64>().is_ok();
    (input.len() <= WIDTH * 3 / 4).then(|| match is_one_number(expected) && is_one_number(actual) {
        true => phrase!(
            "On `{input}` the answer is {expected}, and this gives {actual}.",
            "반례 `{input}` (정답 {expected}, 내 출력 {actual}).",
        ),
        false => phrase!("It shows on `{input}`.", "반례 `{input}`."),
    })
}

/// The input that shows another fault, unless it is the one at the top.
fn unexplained(report: &Report) -> Option<String> {
    let other @ Unexplained { example, .. } = report.unexplained.as_ref()?;
    let label = phrase!("Another fault remains", "다른 문제도 남아 있습니다");
    let mut text = format!("{BAD}{label}{BAD:#}\n{}", prose(other.told().as_str(), 2));
    if report.failure.as_ref().is_none_or(|failure| failure.example.input != example.input) {
        text += &format!("\n\n{}", titled(phrase!("Its input", "그 입력"), &example.input));
        if example.expected.lines().count() > 1 || example.is_of_function() {
            text += &format!("\n\n{}", compared(example));
        }
    }
    Some(text)
}

fn prose(text: &str, indent: usize) -> String {
    wrapped(text, indent).trim_end().to_owned()
}

/// One line of anyone's text, safe to print and at most `width` cells wide.
pub fn clip(text: &str, width: usize) -> String {
    dolligi_engine::text::clip(&plain(&text.replace(['\t', '\n'], " ")), width)
}
