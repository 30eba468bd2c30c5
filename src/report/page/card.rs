//! One solution's report, as the page tells it.

use askama::Template;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Place, Report, Warning};
use dolligi_judge::locate::Located;
use dolligi_judge::output::stack_trace::Frame;
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use super::exhibit::{self, Exhibit};
use super::remark::{LINE_WIDTH, Remark, excerpt};
use crate::report::next_steps::NextStep;
use crate::report::text::clip;
use crate::report::words::Told;
use crate::report::{heading, standard_error};
use crate::view::plain;

const MOST_SOURCE_LINES: usize = 5000;
const MOST_ERROR_LINES: usize = 40;

#[derive(Serialize, Deserialize)]
pub struct Card {
    pub verdict: Verdict,
    pub solution: String,
    pub html: String,
    pub exhibits: Vec<Exhibit>,
}

impl Card {
    pub fn new(report: &Report, mut located: Located, step: Option<&NextStep>) -> Self {
        let exhibits = exhibit::all(report, located.trace.take());
        let source = report.plan.source().map_or("", |source| &source.text);
        let html = Html { report, located, source, exhibits: &exhibits, step }.to_string();
        Self { verdict: report.verdict, solution: plain(&report.solution), html, exhibits }
    }
}

/// Everything that came from the user is made `plain`, and the template or `outputs` escapes it.
#[derive(Template)]
#[template(path = "report/page/card.html")]
struct Html<'a> {
    report: &'a Report,
    located: Located,
    source: &'a str,
    exhibits: &'a [Exhibit],
    step: Option<&'a NextStep>,
}

impl Html<'_> {
    /// The compiler's or the runtime's own words.
    fn message(&self) -> Option<String> {
        let trace = self.report.failure.as_ref().and_then(|it| it.trace.as_ref()).map(|trace| {
            let frame = |Frame { file, line, code }: &Frame| format!("{file}:{line}  {code}");
            chain!([trace.message.clone()], trace.frames.iter().map(frame)).join("\n")
        });
        self.report.compiler_message.as_deref().or(trace.as_deref()).map(excerpt)
    }

    /// Those that belong to no exhibit.
    fn remarks(&self) -> Vec<Remark> {
        let Report { findings, notes, warnings, .. } = self.report;
        let slow = findings.iter().filter(|it| exhibit::was_stopped(it));
        let slow = slow.map(|finding| Remark::of_finding(finding, self.report));
        let notes = notes.iter().map(|note| Remark::of_note(note.told()));
        let warning = |it: &Warning| Remark::new(phrase!("Warning", "경고"), it.id(), &[it.told()]);
        chain!(slow, notes, warnings.iter().map(warning)).collect()
    }

    /// What the program wrote to standard error before any stack trace.
    fn errors(&self) -> String {
        let errors = self.report.failure.as_ref().map_or("", standard_error::own_text);
        excerpt(&errors.lines().tail(MOST_ERROR_LINES).join("\n"))
    }
}

fn label(Place { line, clue, .. }: &Place) -> Phrase {
    match clue.is_sure() {
        true => phrase!("Look at line {line}", "살펴볼 곳: {line}번째 줄"),
        false => phrase!("Weaker lead: line {line}", "근거가 약한 후보: {line}번째 줄"),
    }
}
