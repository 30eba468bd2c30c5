//! The failing inputs of a report, each with both outputs, its mistakes, and what to replay on it.

use dolligi_engine::locale::phrase;
use dolligi_engine::problem::FaultId;
use dolligi_engine::text::Reader;
use serde::{Deserialize, Serialize};

use super::outputs::Outputs;
use super::remark::{Remark, excerpt};
use super::traced;
use crate::report::words::Told;
use crate::view::{Listing, plain};
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Example, Finding, Proof, Report};
use dolligi_judge::locate::Trace;

/// A longer input is shown in part. Copying and saving still give all of it.
const LONGEST_SHOWN_INPUT: usize = 20_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Exhibit {
    pub input: String,
    pub outputs: Option<Outputs>,
    pub remarks: Vec<Remark>,
    /// What to play beside the right run.
    pub faults: Vec<FaultId>,
    /// The program's own run, which is played in place of the faults.
    #[serde(skip)]
    pub trace: Option<(Trace, Listing)>,
}

impl Exhibit {
    fn of(example: &Example) -> Self {
        Self {
            input: example.input.clone(),
            outputs: Some(Outputs::new(example)),
            ..Self::default()
        }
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
    let mut exhibits = vec![Exhibit {
        faults: faults_on(report, &report.findings, &failure.example),
        ..Exhibit::of(&failure.example)
    }];
    if matches!(report.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
        // Where a program was cut short, how far it had printed says nothing.
        exhibits[0].outputs = None;
    }
    for finding in report.findings.iter().filter(|it| !was_stopped(it)) {
        // A measured mistake's illustration describes its own inputs, which are large.
        let is_measured =
            finding.fault.is_none() && finding.example.input.len() > LONGEST_SHOWN_INPUT;
        let example = if is_measured { &failure.example } else { &finding.example };
        let exhibit = with_input(&mut exhibits, &example.input, || Exhibit {
            faults: faults_on(report, std::slice::from_ref(finding), example),
            ..Exhibit::of(example)
        });
        exhibit.remarks.push(Remark::of_finding(finding, report));
    }
    if let Some(other) = &report.unexplained {
        let remark = Remark::new(
            phrase!("Another fault remains", "다른 문제도 남아 있습니다"),
            "",
            &[&other.told()],
        );
        let exhibit =
            with_input(&mut exhibits, &other.example.input, || Exhibit::of(&other.example));
        exhibit.remarks.push(Remark { is_mistake: true, ..remark });
    }
    if let Some(trace) = trace.filter(|trace| !trace.boards.is_empty()) {
        let input = report.plan.shown_input(&trace.case.input());
        let why = phrase!(
            "Your program's own board was followed on this input.",
            "이 입력에서 프로그램의 배열이 바뀌는 과정을 기록했습니다.",
        );
        let remarks = vec![Remark::new(phrase!("Note", "참고"), "", &[&why])];
        let exhibit = with_input(&mut exhibits, &input, || Exhibit {
            input: input.clone(),
            remarks,
            ..Exhibit::default()
        });
        // A trace with no wrong step would hide where a named mistake parts from the right run.
        let listing = traced::listing(report, &trace);
        if listing.wrong_step.is_some() || exhibit.faults.is_empty() {
            exhibit.trace = Some((trace, listing));
        }
    }
    exhibits
}

/// Such a mistake has no output to compare, and no board that goes wrong.
pub fn was_stopped(finding: &Finding) -> bool {
    matches!(finding.proof, Proof::Slow { .. })
}

fn with_input<'a>(
    exhibits: &'a mut Vec<Exhibit>,
    input: &str,
    new: impl FnOnce() -> Exhibit,
) -> &'a mut Exhibit {
    let index = exhibits.iter().position(|exhibit| exhibit.input == input).unwrap_or_else(|| {
        exhibits.push(new());
        exhibits.len() - 1
    });
    &mut exhibits[index]
}

/// The faults of `findings`, if together they change the answer to `example`.
fn faults_on(report: &Report, findings: &[Finding], example: &Example) -> Vec<FaultId> {
    let faults: Vec<_> = findings.iter().filter_map(|finding| finding.fault).collect();
    let is_changed = || {
        let case = report.problem.read_all(&mut Reader::of_text(&example.input)).ok()?.pop()?;
        Some(case.is_quick() && case.model(&faults) != case.answer().ok())
    };
    if !faults.is_empty() && is_changed() == Some(true) { faults } else { Vec::new() }
}
