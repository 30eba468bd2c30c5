//! What a report says of the cause: named mistakes, notes and warnings.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::facts::{Example, Finding, Note, Report, Unexplained, Warning};
use dolligi_judge::output::compare;
use itertools::{Itertools, chain};

use super::comparison::Comparison;
use super::layout::Layout;
use super::layout::Need::{Must, Nice, Should, Spare, Verbose};
use super::text::{on_one_line, prose, titled};
use super::words::{Told, both_values, hint, rests_on_guess};
use super::{beside, boards};
use crate::view::{BAD, DIM, WARNING, WIDTH};

/// So many mistakes are named, however little room there is.
const ALWAYS_NAMED: usize = 2;

pub fn add(layout: &mut Layout, report: &Report) {
    for index in 0..report.findings.len() {
        add_finding(layout, report, index);
    }
    if let Some(other) = &report.unexplained {
        add_unexplained(layout, report, other);
    }
    for note in &report.notes {
        let need = match note {
            Note::MissingImports(_) => Must,
            Note::AlwaysCrashes { .. } => Nice,
            _ => Should,
        };
        layout.paragraph([(need, prose(note.told(), 0))]);
    }
    for warning in report.warnings.iter().filter(|it| comes_first(report, it)) {
        layout.paragraph(match warning {
            Warning::GuessedFormat { is_in_failure: true, .. } => {
                [(Must, prose(rests_on_guess(), 0)), (Spare, told(warning))]
            }
            _ => [(Must, label(warning)), (Should, told(warning))],
        });
    }
}

/// The warnings that have nothing to do with a rejection. They come after its faulty line.
pub fn add_other_warnings(layout: &mut Layout, report: &Report) {
    for warning in report.warnings.iter().filter(|it| !comes_first(report, it)) {
        layout.paragraph([(Spare, told(warning))]);
    }
}

fn comes_first(report: &Report, warning: &Warning) -> bool {
    use Warning::*;
    let bears_on_failure = matches!(
        warning,
        AccessDenied
            | StateKeptBetweenCalls { .. }
            | UndefinedBehaviour { passed_test: None, .. }
            | UnstableResult
            | PassesInPypy { .. }
            | PypyNotTried
            | GuessedFormat { is_in_failure: true, .. }
            | WrongForm { .. }
    );
    bears_on_failure || report.is_accepted()
}

fn label(warning: &Warning) -> String {
    format!("{WARNING}{}{WARNING:#} {DIM}[{}]{DIM:#}", phrase!("Warning", "경고"), warning.id())
}

fn told(warning: &Warning) -> String {
    format!("{}\n{}", label(warning), prose(warning.told(), 2))
}

/// Mistakes that were proven together share one proof, which the first of them gives.
fn add_finding(layout: &mut Layout, report: &Report, index: usize) {
    let finding @ Finding { mistake, proof, example, illustration, .. } = &report.findings[index];
    let is_proven_above = report.findings[..index].iter().any(|it| it.proof == *proof);
    let new_proof = if is_proven_above { Phrase::default() } else { proof.told() };
    let own_case = own_case(example).filter(|_| !is_shown(report, example)).unwrap_or_default();
    let (label, id, title) = (phrase!("Mistake", "실수"), mistake.id, &mistake.title);
    let heading = format!("{BAD}{label}{BAD:#} {DIM}[{id}]{DIM:#} {title}");
    let (explanation, hint) = (&mistake.explanation, hint(mistake, report.plan.language));
    // A proof that missed some inputs says how sure the name is, and so goes with the explanation.
    let doubt = if proof.is_whole() { &Phrase::default() } else { &new_proof };
    let with = |text: String| format!("{heading}\n{}", prose(text.split_whitespace().join(" "), 2));
    let whole = [
        with(format!("{explanation} {new_proof}")),
        prose(format!("{own_case} {illustration}").trim(), 2),
        boards::of_finding(finding, is_shown(report, example))
            .map_or(String::new(), |it| format!("\n{it}\n")),
        prose(&hint, 2),
    ];
    layout.paragraph([
        (if index < ALWAYS_NAMED { Must } else { Should }, heading.clone()),
        (Should, with(format!("{explanation} {doubt}"))),
        (Nice, with(format!("{explanation} {doubt} {hint}"))),
        (Verbose, whole.iter().filter(|row| !row.is_empty()).join("\n")),
    ]);
}

fn is_shown(report: &Report, example: &Example) -> bool {
    report.failure.as_ref().is_some_and(|failure| failure.example.input == example.input)
}

/// A mistake's own case on one line, if it is short enough to follow there.
fn own_case(example: &Example) -> Option<Phrase> {
    let input = compare::lines(&example.input).join(" / ");
    let shows = phrase!("It shows on `{input}`.", "반례 `{input}`.");
    let values = both_values(&example.expected, &example.actual);
    (input.len() <= WIDTH * 3 / 4).then(|| Phrase::joined(chain!([shows], values), " "))
}

/// With the input that shows it, unless that is the one at the top.
fn add_unexplained(layout: &mut Layout, report: &Report, other: &Unexplained) {
    let example = &other.example;
    let label =
        format!("{BAD}{}{BAD:#}", phrase!("Another fault remains", "다른 문제도 남아 있습니다"));
    let told = format!("{label}\n{}", prose(other.told(), 2));
    if is_shown(report, example) {
        return layout.paragraph([(Should, label), (Nice, told)]);
    }
    let mut whole =
        format!("{told}\n\n{}", titled(phrase!("Its input", "그 입력"), &example.input));
    if example.expected.lines().count() > 1 || example.is_of_function() {
        whole += &format!("\n\n{}", beside::outputs(&Comparison::of(example), beside::MOST_ROWS));
    }
    let line = on_one_line(&example.input, WIDTH - 2);
    let short = (!line.ends_with("...")).then(|| (Nice, format!("{told}\n  {line}")));
    layout.paragraph(chain!([(Should, label)], short, [(Verbose, whole)]));
}
