//! The judge's report as the head of a sheet, and the runs to replay under it.

use std::ops::Range;

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::{Case, FaultId};
use dolligi_engine::text::Reader;
use itertools::Itertools;

use crate::judge::compare::{self, Difference};
use crate::judge::{Example, Located, Place, Report, Verdict};
use crate::report::excerpt::{self, NumberedLine};
use crate::report::{clip, passed, returned};
use crate::view::plain;

const MOST_LINES: usize = 60;
const LINE_WIDTH: usize = 300;
/// Of an output: the rows and columns shown around its first difference, and a word's width.
const WINDOW: (usize, usize) = (12, 10);
const WORD_WIDTH: usize = 24;

/// Everything that came from the user is made `plain`, and the template escapes it.
#[derive(askama::Template)]
#[template(path = "report/page/card.html")]
pub struct Card {
    pub verdict: Verdict,
    pub solution: String,
    pub about: String,
    pub summary: Option<Phrase>,
    /// The compiler's or the runtime's own words.
    pub message: Option<String>,
    pub input: Option<String>,
    pub outputs: Option<Outputs>,
    /// Mistakes, notes and warnings.
    pub remarks: Vec<Remark>,
    pub places: Vec<QuotedPlace>,
    /// The lines of the diff that `--show-fix` asked for.
    pub patch: Vec<String>,
}

pub struct QuotedPlace {
    pub line: usize,
    pub label: Phrase,
    pub message: Phrase,
    pub excerpt: Vec<NumberedLine>,
}

pub struct Remark {
    pub label: Phrase,
    pub id: &'static str,
    pub is_mistake: bool,
    pub paragraphs: Vec<Phrase>,
}

pub struct Outputs {
    /// The answer, then the program's output.
    pub sides: [(Phrase, Vec<Vec<Word>>); 2],
    /// Which part is shown, unless all is.
    pub extent: Option<Phrase>,
}

pub struct Word {
    pub text: String,
    pub is_wrong: bool,
}

impl Card {
    pub fn new(report: &Report, located: &Located) -> Self {
        let failure = report.failure.as_ref();
        let trace = failure.and_then(|failure| failure.trace.as_ref()).map(|trace| {
            let frames =
                trace.frames.iter().map(|it| format!("{}:{}  {}", it.file, it.line, it.code));
            std::iter::once(trace.message.clone()).chain(frames).join("\n")
        });
        // Where a program was cut short, how far it had printed says nothing.
        let has_output = !matches!(report.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let patch = located.patch.as_ref().map(|it| it.text(&report.solution)).unwrap_or_default();
        Self {
            verdict: report.verdict,
            solution: plain(&report.solution),
            about: report.language.into_iter().chain([report.problem.about().id]).join(", "),
            summary: failure.map(|failure| plain_phrase(&failure.cause)).or_else(|| passed(report)),
            message: report.compiler_message.as_ref().or(trace.as_ref()).map(|text| excerpt(text)),
            input: failure.map(|failure| excerpt(&failure.example.input)),
            outputs: failure.filter(|_| has_output).map(|failure| Outputs::new(&failure.example)),
            remarks: remarks(report),
            places: located.places.iter().map(|place| QuotedPlace::new(report, place)).collect(),
            patch: patch.lines().map(plain).collect(),
        }
    }
}

impl QuotedPlace {
    fn new(report: &Report, Place { line, message, .. }: &Place) -> Self {
        let source = report.plan.source().map_or("", |source| &source.text);
        Self {
            line: *line,
            label: phrase!("Look at line {line}", "살펴볼 곳: {line}번째 줄"),
            message: plain_phrase(message),
            excerpt: excerpt::around(source, *line),
        }
    }
}

fn remarks(report: &Report) -> Vec<Remark> {
    let mistakes = report.findings.iter().map(|finding| {
        let (explanation, proof) = (&finding.mistake.explanation, &finding.proof);
        let mut paragraphs = vec![phrase!("{explanation} {proof}", "{explanation} {proof}")];
        let is_shown =
            report.failure.as_ref().is_some_and(|it| it.example.input == finding.example.input);
        // A measured mistake's illustration describes its own inputs, which are large.
        if finding.fault.is_some() && !is_shown {
            let input = clip(&finding.example.input.trim_end().replace('\n', " / "), LINE_WIDTH);
            paragraphs.push(phrase!(
                "It shows on the input {input}.",
                "이 실수가 드러나는 입력: {input}"
            ));
        }
        paragraphs.extend([finding.illustration.clone(), finding.mistake.hint.clone()]);
        (phrase!("Mistake", "실수"), finding.mistake.id, true, paragraphs)
    });
    let unexplained = report.unexplained.iter().map(|it| {
        let label = phrase!("Another fault remains", "다른 문제도 남아 있습니다");
        let input = Phrase::verbatim(it.example.input.trim_end().replace('\n', " / "));
        (label, "", true, vec![it.message.clone(), input])
    });
    let notes =
        report.notes.iter().map(|note| (phrase!("Note", "참고"), "", false, vec![note.clone()]));
    let warnings = report
        .warnings
        .iter()
        .map(|it| (phrase!("Warning", "경고"), it.id(), false, vec![it.message()]));
    let remark = |(label, id, is_mistake, paragraphs): (_, _, _, Vec<Phrase>)| {
        let paragraphs =
            paragraphs.iter().filter(|it| !it.english.is_empty()).map(plain_phrase).collect();
        Remark { label, id, is_mistake, paragraphs }
    };
    mistakes.chain(unexplained).chain(notes).chain(warnings).map(remark).collect()
}

impl Outputs {
    fn new(example: &Example) -> Self {
        let [expected, actual] = &returned::comparable(example);
        let Difference { row, column } =
            compare::first_difference(expected, actual).unwrap_or(Difference { row: 0, column: 0 });
        let lines = || compare::lines(expected).chain(compare::lines(actual));
        let height = compare::lines(expected).count().max(compare::lines(actual).count());
        let width = lines().map(|line| line.split_ascii_whitespace().count()).max().unwrap_or(0);
        let (rows, columns) = (around(row, WINDOW.0, height), around(column, WINDOW.1, width));
        let [wanted, given] = [expected, actual].map(|text| words(text, &rows, &columns));

        let side = |own: &[Vec<&str>]| {
            let row = |(own, wanted): (&Vec<&str>, &Vec<&str>)| {
                let word = |column: usize| Word {
                    text: clip(own.get(column).unwrap_or(&"_"), WORD_WIDTH),
                    is_wrong: returned::differs(
                        wanted.get(column).copied(),
                        own.get(column).copied(),
                    ),
                };
                (0..own.len().max(wanted.len())).map(word).collect()
            };
            own.iter().zip(&wanted).map(row).collect()
        };
        let (top, bottom, left, right) = (rows.start + 1, rows.end, columns.start + 1, columns.end);
        Self {
            sides: [(phrase!("Expected", "정답"), side(&wanted)), (phrase!("Your output", "내 출력"), side(&given))],
            extent: (rows.len() < height || columns.len() < width).then(|| {
                phrase!(
                    "Rows {top}..{bottom} and columns {left}..{right}, around the first difference.",
                    "처음 다른 곳 주변인 {top}..{bottom}행, {left}..{right}열입니다.",
                )
            }),
        }
    }
}

/// Up to `count` of the numbers below `end`, with `middle` among them.
fn around(middle: usize, count: usize, end: usize) -> Range<usize> {
    let start = middle.saturating_sub(count / 2).min(end.saturating_sub(count));
    start..end.min(start + count)
}

fn words<'a>(text: &'a str, rows: &Range<usize>, columns: &Range<usize>) -> Vec<Vec<&'a str>> {
    let lines = compare::lines(text).chain(std::iter::repeat("")).take(rows.end).skip(rows.start);
    lines
        .map(|line| line.split_ascii_whitespace().take(columns.end).skip(columns.start).collect())
        .collect()
}

fn excerpt(text: &str) -> String {
    let mut lines = text.trim_end().lines();
    let shown = lines.by_ref().take(MOST_LINES).map(|line| clip(line, LINE_WIDTH)).join("\n");
    if lines.next().is_some() { shown + "\n..." } else { shown }
}

fn plain_phrase(phrase: &Phrase) -> Phrase {
    Phrase { english: plain(&phrase.english), korean: plain(&phrase.korean) }
}

/// The case to replay, and the faults to play beside its right run. That is the failing input,
/// unless the named mistakes show only on another.
pub fn replayed(report: &Report) -> Result<Option<(Case, Vec<FaultId>)>> {
    let (Some(failure), None) = (&report.failure, report.problem.custom()) else { return Ok(None) };
    let case = report.problem.read_all(&mut Reader::of_text(&failure.example.input))?.remove(0);
    let faults = report.findings.iter().filter_map(|finding| finding.fault).collect_vec();
    let own = report.findings.iter().find_map(|it| Some((it.case.clone(), vec![it.fault?])));
    Ok(match own {
        Some(own) if case.model(&faults) == Some(case.answer()?) => Some(own),
        _ => Some((case, faults)),
    })
}
