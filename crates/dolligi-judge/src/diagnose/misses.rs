//! What can be told of the runs that no named mistake predicts.

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use super::observation::Observation;
use super::theories::Conclusion;
use crate::facts::{Note, Report, Unexplained};
use crate::runner::{Behaviour, Runner};
use crate::shrink::shrink;

/// Fewer runs than this are no pattern.
const FEWEST_RUNS: usize = 4;

/// The `conclusion` must have a miss.
pub fn explain(
    report: &mut Report,
    runner: &mut Runner,
    failure: &Observation,
    conclusion: &Conclusion,
) -> Result<()> {
    let is_told_already = !report.findings.is_empty() || failure.right_form().is_some();
    if is_told_already || !failure.has_ended() {
        let miss = Observation::of(&smallest_miss(conclusion, runner), runner)?;
        let printed =
            conclusion.reading.values(&miss).into_iter().flatten().flatten().exactly_one().ok();
        let numbers = miss.answer.trim().parse().ok().zip(printed).map(Into::into);
        let (has_crashed, example) = (!miss.has_finished(), miss.example());
        report.unexplained = Some(Unexplained { has_crashed, numbers, case: miss.case, example });
    }
    let tried = conclusion.tried();
    let has_crashed = |run: &Observation| matches!(run.behaviour, Behaviour::Crashed(_));
    if tried >= FEWEST_RUNS && conclusion.observations().all(has_crashed) {
        report.notes.push(Note::AlwaysCrashes { tried });
    }
    Ok(())
}

/// If it can, it finds a case that the named faults get right, where the other one acts alone.
fn smallest_miss(Conclusion { faults, misses, .. }: &Conclusion, runner: &mut Runner) -> Case {
    let is_touched = |case: &Case| !faults.is_empty() && case.model(faults) != case.model(&[]);
    let cases = misses.iter().map(|miss| &miss.case);
    let start = cases.min_by_key(|case| (is_touched(case), case.weight())).expect("it has a miss");
    let may_be_touched = is_touched(start);
    shrink(runner.host, start.clone(), |case| {
        if !may_be_touched && is_touched(case) {
            return Ok(false);
        }
        let run = Observation::of(case, runner)?;
        Ok(run.has_ended() && run.agrees_with(case.model(faults).as_ref()).is_none())
    })
}
