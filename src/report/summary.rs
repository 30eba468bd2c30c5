//! A report as plain data, which is all that a class needs of it, and can be kept in the cache.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::Mistake;
use dolligi_engine::text::clip;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::json::json;
use super::page::Card;
use super::text::on_one_line;
use super::words::Told;
use super::{brief, compile_error};
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Example, Failure, Report, Warning};
use dolligi_judge::locate::Located;
use dolligi_judge::output::compare;

/// A longer input or output is not quoted.
const MOST_QUOTED: usize = 60;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub verdict: Verdict,
    /// A few words on why it failed. For an accepted solution, its warnings.
    pub reason: Phrase,
    /// Sentences on why it failed. Solutions that fail alike have the same.
    pub causes: Vec<Phrase>,
    /// Each id, and what a table calls it.
    pub mistakes: Vec<(String, Phrase)>,
    pub warnings: Vec<String>,
    pub lines: Vec<usize>,
    pub milliseconds: u64,
    pub kilobytes: u64,
    pub json: String,
    pub brief: String,
    pub card: Card,
}

impl Summary {
    pub fn new(report: &Report, located: Located) -> Self {
        let mistakes = report.findings.iter().map(|finding| &finding.mistake).collect_vec();
        let (mut reason, causes) = if report.is_accepted() {
            let own = report.warnings.iter().filter(|it| {
                !matches!(it, Warning::OnlySavedTests(_) | Warning::GuessedFormat { .. })
            });
            (Phrase::verbatim(own.map(Warning::id).join(", ")), Vec::new())
        } else if mistakes.is_empty() {
            let (reason, cause) = unnamed(report);
            (reason, vec![cause])
        } else {
            let names = Phrase::joined(mistakes.iter().map(|it| name_of(it)), ", ");
            let explained = |it: &&Mistake| [name_of(it), it.explanation.clone()];
            (names, mistakes.iter().map(|it| Phrase::joined(explained(it), ". ")).collect())
        };
        let lines = located.sure_lines();
        if let Some(line) = lines.first() {
            reason = phrase!("line {line}: {reason}", "{line}번째 줄: {reason}");
        }
        Self {
            verdict: report.verdict,
            reason,
            causes,
            mistakes: mistakes.iter().map(|it| (it.id.to_owned(), name_of(it))).collect(),
            warnings: report.warnings.iter().map(|it| it.id().to_owned()).collect(),
            lines,
            milliseconds: report.peak.cpu.as_millis() as u64,
            kilobytes: report.peak.memory / 1024,
            json: json(report, &located),
            brief: brief::brief(report, &located),
            card: Card::new(report, located, None),
        }
    }
}

/// An id is short, but says nothing to a reader of Korean.
fn name_of(Mistake { id, title, .. }: &Mistake) -> Phrase {
    phrase!("{id}", "{title}")
}

/// The reason and the cause of a rejection for which no mistake is named.
fn unnamed(report: &Report) -> (Phrase, Phrase) {
    let name = report.verdict.told();
    let wrong_form = report.warnings.iter().find(|it| matches!(it, Warning::WrongForm { .. }));
    match (report.verdict, &report.failure, wrong_form) {
        (_, _, Some(warning)) => {
            (phrase!("another site's form", "다른 사이트의 형식"), warning.told())
        }
        (Verdict::WrongAnswer, Some(Failure { example, cause, .. }), _) => {
            let (cause, input) = (cause.told(), on_one_line(&example.input, MOST_QUOTED));
            (difference(example), phrase!("{cause} Input: {input}", "{cause} 입력: {input}"))
        }
        (Verdict::RuntimeError, Some(Failure { trace: Some(trace), .. }), _) => {
            // Such as `java.lang.ArithmeticException: / by zero`, whose details differ from run to run.
            let kind = trace.message.split(':').next().unwrap_or_default();
            let kind = Phrase::verbatim(clip(kind.trim_start_matches("java.lang."), MOST_QUOTED));
            (kind.clone(), kind)
        }
        (Verdict::RuntimeError, Some(failure), _) => (failure.cause.told(), failure.cause.told()),
        (Verdict::CompileError, ..) => {
            let error = compile_error::first(report).map(|(_, words)| clip(&words, MOST_QUOTED));
            (error.map_or_else(|| name.clone(), Phrase::verbatim), name)
        }
        (Verdict::TimeLimit, Some(failure), _) if failure.example.input.len() > MOST_QUOTED => {
            (phrase!("too slow", "너무 느림"), name)
        }
        _ => (name.clone(), name),
    }
}

fn difference(Example { expected, actual, is_exact, .. }: &Example) -> Phrase {
    let is_short_word =
        |text: &str| (1..=12).contains(&text.len()) && !text.contains(char::is_whitespace);
    match (expected.trim(), actual.trim()) {
        (_, "") => phrase!("prints nothing", "출력 없음"),
        _ if !is_exact => Verdict::WrongAnswer.told(),
        (wanted, got) if wanted != got && is_short_word(wanted) && is_short_word(got) => {
            phrase!("expected {wanted}, got {got}", "정답 {wanted}, 출력 {got}")
        }
        _ => {
            let row = compare::first_difference(expected, actual).unwrap_or_default().row + 1;
            phrase!("output line {row} differs", "출력 {row}번째 줄이 다름")
        }
    }
}
