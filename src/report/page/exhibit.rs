//! The failing inputs of a report, each with both outputs, its mistakes, and what to replay on it.

use dolligi_engine::locale::phrase;
use dolligi_engine::problem::{Case, FaultId};
use dolligi_engine::text::Reader;
use serde::{Deserialize, Serialize};

use super::outputs::Outputs;
use super::remark::{Remark, excerpt};
use crate::report::words::Told;
use crate::view::plain;
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Example, Finding, Proof, Report};
use dolligi_judge::locate::Trace;

/// A longer input is shown in part. Copying and saving still give all of it.
const LONGEST_SHOWN_INPUT: usize = 20_000;

/// Only what a replay needs is kept in the cache, since the card's HTML has the rest.
#[derive(Default, Serialize, Deserialize)]
pub struct Exhibit {
    pub input: String,
    #[serde(skip)]
    pub outputs: Option<Outputs>,
    #[serde(skip)]
    pub remarks: Vec<Remark>,
    /// What to play beside the right run.
    pub faults: Vec<FaultId>,
    /// The program's own run and its source, which are played in place of the faults.
    #[serde(skip)]
    pub trace: Option<(Trace, String)>,
}

impl Exhibit {
    /// It plays the faults of `findings`, if together they change the answer.
    fn of(report: &Report, example: &Example, findings: &[Finding]) -> Self {
        let mut faults: Vec<_> = findings.iter().filter_map(|finding| finding.fault).collect();
        let case = || report.problem.read_all(&mut Reader::of_text(&example.input)).ok()?.pop();
        let is_changed = |case: Case| case.is_quick() && case.model(&faults) != case.answer().ok();
        if !faults.is_empty() && !case().is_some_and(is_changed) {
            faults.clear();
        }
        let outputs = Some(Outputs::new(example));
        Self { input: example.input.clone(), outputs, faults, ..Self::default() }
    }

    pub fn is_cut(&self) -> bool {
        self.input.len() > LONGEST_SHOWN_INPUT
    }

    pub fn shown_input(&self) -> String {
        if self.is_cut() { excerpt(&self.input) } else { plain(&self.input) }
    }
}

/// The report's own failure comes first.
pub fn all(report: &Report, trace: Option<Trace>) -> Vec<Exhibit> {
    let Some(failure) = &report.failure else { return Vec::new() };
    let mut exhibits = vec![Exhibit::of(report, &failure.example, &report.findings)];
    if matches!(report.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
        // Where a program was cut short, how far it had printed says nothing.
        exhibits[0].outputs = None;
    }
    for finding in report.findings.iter().filter(|it| !was_stopped(it)) {
        // A measured mistake's illustration describes its own inputs, which are large.
        let is_measured =
            finding.fault.is_none() && finding.example.input.len() > LONGEST_SHOWN_INPUT;
        let example = if is_measured { &failure.example } else { &finding.example };
        let exhibit = Exhibit::of(report, example, std::slice::from_ref(finding));
        find_or_add(&mut exhibits, exhibit).remarks.push(Remark::of_finding(finding, report));
    }
    if let Some(other) = &report.unexplained {
        let label = phrase!("Another fault remains", "다른 문제도 남아 있습니다");
        let remark = Remark { is_mistake: true, ..Remark::new(label, "", &[other.told()]) };
        find_or_add(&mut exhibits, Exhibit::of(report, &other.example, &[])).remarks.push(remark);
    }
    if let Some(trace) = trace.filter(|trace| !trace.boards.is_empty()) {
        let input = report.plan.shown_input(&trace.case.input());
        let remarks = vec![Remark::of_note(phrase!(
            "Your program's own board was followed on this input.",
            "이 입력에서 프로그램의 배열이 바뀌는 과정을 기록했습니다.",
        ))];
        let exhibit = find_or_add(&mut exhibits, Exhibit { input, remarks, ..Exhibit::default() });
        // A trace with no wrong step would hide where a named mistake parts from the right run.
        if trace.boards.iter().any(|board| board.is_wrong) || exhibit.faults.is_empty() {
            let source = report.plan.source().map_or("", |source| &source.text);
            exhibit.trace = Some((trace, source.to_owned()));
        }
    }
    exhibits
}

/// Such a mistake has no output to compare, and no board that goes wrong.
pub fn was_stopped(finding: &Finding) -> bool {
    matches!(finding.proof, Proof::Slow { .. })
}

/// No input is shown twice.
fn find_or_add(exhibits: &mut Vec<Exhibit>, new: Exhibit) -> &mut Exhibit {
    match exhibits.iter().position(|exhibit| exhibit.input == new.input) {
        Some(index) => &mut exhibits[index],
        None => exhibits.push_mut(new),
    }
}
