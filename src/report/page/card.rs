//! One solution's report, as the page tells it.

use dolligi_engine::locale::{Phrase, phrase};
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use super::exhibit::{self, Exhibit};
use super::remark::{LINE_WIDTH, Remark, excerpt};
use crate::report::excerpt::{self, NumberedLine};
use crate::report::heading::{faulty_lines, reason, result};
use crate::report::next_steps::NextStep;
use crate::report::standard_error;
use crate::report::text::clip;
use crate::report::words::Told;
use crate::view::plain;
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Place, Report, Warning};
use dolligi_judge::locate::Located;
use dolligi_judge::output::stack_trace::Frame;

const MOST_SOURCE_LINES: usize = 5000;
const MOST_ERROR_LINES: usize = 40;

#[derive(Serialize, Deserialize)]
pub struct Card {
    pub verdict: Verdict,
    pub result: Phrase,
    pub solution: String,
    pub about: String,
    pub summary: Option<Phrase>,
    /// The compiler's or the runtime's own words.
    pub message: Option<String>,
    pub places: Vec<QuotedPlace>,
    /// The lines of the diff that `--show-fix` asked for.
    pub patch: Vec<String>,
    pub exhibits: Vec<Exhibit>,
    /// Those that belong to no exhibit.
    pub remarks: Vec<Remark>,
    /// What the program wrote to standard error before any stack trace.
    pub errors: String,
    pub source: Vec<String>,
    /// The lines of the source that are lit.
    pub lit: Vec<usize>,
    pub steps: Vec<NextStep>,
}

#[derive(Serialize, Deserialize)]
pub struct QuotedPlace {
    pub line: usize,
    pub label: Phrase,
    pub message: Phrase,
    pub excerpt: Vec<NumberedLine>,
}

impl Card {
    pub fn new(report: &Report, located: Located) -> Self {
        let failure = report.failure.as_ref();
        let trace = failure.and_then(|failure| failure.trace.as_ref()).map(|trace| {
            let frame = |Frame { file, line, code }: &Frame| format!("{file}:{line}  {code}");
            chain!([trace.message.clone()], trace.frames.iter().map(frame)).join("\n")
        });
        let errors = failure.map_or("", standard_error::own_text);
        let patch = located.patch.as_ref().map(|it| it.text(&report.solution)).unwrap_or_default();
        let source = report.plan.source().map_or("", |source| &source.text);
        let lines = source.lines().take(MOST_SOURCE_LINES);
        let slow = report.findings.iter().filter(|it| exhibit::was_stopped(it));
        let slow = slow.map(|finding| Remark::of_finding(finding, report));
        let notes = report.notes.iter().map(|note| Remark::of_note(note.told()));
        let warning = |it: &Warning| Remark::new(phrase!("Warning", "경고"), it.id(), &[it.told()]);
        Self {
            verdict: report.verdict,
            result: result(report),
            solution: plain(&report.solution),
            about: chain!(report.language(), [report.problem.about().id]).map(plain).join(", "),
            summary: reason(report),
            message: report.compiler_message.as_ref().or(trace.as_ref()).map(|text| excerpt(text)),
            places: located.places.iter().map(|place| QuotedPlace::new(source, place)).collect(),
            patch: patch.lines().map(plain).collect(),
            errors: excerpt(&errors.lines().tail(MOST_ERROR_LINES).join("\n")),
            lit: faulty_lines(report, &located),
            steps: Vec::new(),
            exhibits: exhibit::all(report, located.trace),
            remarks: chain!(slow, notes, report.warnings.iter().map(warning)).collect(),
            source: lines.map(|line| clip(line, 10 * LINE_WIDTH)).collect(),
        }
    }
}

impl QuotedPlace {
    fn new(source: &str, place @ Place { line, .. }: &Place) -> Self {
        Self {
            line: *line,
            label: match place.clue.is_sure() {
                true => phrase!("Look at line {line}", "살펴볼 곳: {line}번째 줄"),
                false => phrase!("Weaker lead: line {line}", "근거가 약한 후보: {line}번째 줄"),
            },
            message: place.told(),
            excerpt: excerpt::around(source, *line),
        }
    }
}
