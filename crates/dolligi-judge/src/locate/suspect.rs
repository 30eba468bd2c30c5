//! A rejected program, as each kind of evidence is given it.

use dolligi_engine::error::Result;
use dolligi_engine::problem::{AnyProblem, Case};
use dolligi_engine::text::Reader;

use crate::budget::Budget;
use crate::facts::{Failure, Report};
use crate::host::Host;
use crate::language::Language;
use crate::plan::Plan;
use crate::runner::Runner;
use crate::source::Source;

/// The rest of the time is for telling what was found.
const SHARE_OF_BUDGET: f64 = 0.97;

pub struct Suspect<'a> {
    pub host: &'static dyn Host,
    pub problem: &'static dyn AnyProblem,
    /// It holds the verdict and the named mistakes.
    pub report: &'a Report,
    pub failure: &'a Failure,
    /// The failure's input.
    pub case: Case,
    /// No build or run of it goes on past the budget.
    pub plan: Plan,
    pub source: &'a Source,
    pub language: Language,
    pub budget: Budget,
}

impl<'a> Suspect<'a> {
    /// `None` unless a source file in a known language failed on an input.
    pub fn of(report: &'a Report, budget: Budget) -> Result<Option<Self>> {
        let (host, problem, plan) = (budget.host, report.problem, &report.plan);
        let Some(failure) = &report.failure else { return Ok(None) };
        let Some((source, language)) = plan.source().zip(plan.language) else { return Ok(None) };
        let budget = budget.share(SHARE_OF_BUDGET);
        Ok(Some(Self {
            host,
            problem,
            report,
            failure,
            case: problem.read_all(&mut Reader::of_text(&failure.example.input))?.remove(0),
            plan: budget.bounding(plan.clone()),
            source,
            language,
            budget,
        }))
    }

    /// `None` if it does not compile.
    pub fn build(&self, plan: Plan) -> Result<Option<Runner>> {
        Ok(Runner::build(self.host, plan)?.ok())
    }

    /// The input on one line, if it fits in a sentence.
    pub fn quote(&self, case: &Case) -> Option<String> {
        const LONGEST: usize = 120;
        let input = self.plan.shown_input(&case.input()).trim_end().replace('\n', " / ");
        (input.len() <= LONGEST).then_some(input)
    }

    /// The failures that the report shows.
    pub fn failed_cases(&self) -> Vec<Case> {
        let examples = self.report.findings.iter().map(|finding| finding.case.clone());
        std::iter::once(self.case.clone()).chain(examples).collect()
    }
}
