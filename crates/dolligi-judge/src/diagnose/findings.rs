//! From a conclusion to the mistakes that the report names, each with its proof and a small case.

use dolligi_engine::error::Result;
use dolligi_engine::problem::{Case, FaultId, Presentation, smallest};
use itertools::Itertools;

use super::observation::Observation;
use super::predictions::Predictions;
use super::theories::Conclusion;
use crate::facts::{Finding, Note, Proof};
use crate::output::form::Form;
use crate::runner::Runner;

/// How many probes join the inputs that were tried, as starts for a mistake's own case.
const PROBES_AS_STARTS: usize = 200;

/// On how many more inputs a program must print nothing to be told that it never does.
const SILENT_RUNS: usize = 12;

/// No theory can be tried on a program that never prints, so that is settled first.
pub fn of_silence(
    failure: &Observation,
    predictions: &Predictions,
    runner: &mut Runner,
) -> Result<Option<Finding>> {
    if !failure.has_finished() || !failure.output.lines.is_empty() {
        return Ok(None);
    }
    let probes = predictions.probes().take(SILENT_RUNS);
    for probe in probes.clone() {
        let run = Observation::of(predictions.case(probe), runner)?;
        if !run.has_ended() || !run.output.lines.is_empty() {
            return Ok(None);
        }
    }
    let proof = Proof::AlwaysEmpty { tried: probes.len() + 1 };
    Ok(Some(failure.finding(Presentation::NoOutput.mistake(), proof)))
}

pub fn of_faults(
    conclusion @ Conclusion { faults, certain, hits, .. }: &Conclusion,
    predictions: &Predictions,
    failure: &Case,
    runner: &mut Runner,
) -> Result<Vec<Finding>> {
    let (tried, named) = (conclusion.tried(), certain.len());
    let proof = Proof::Predicted { hits: hits.len(), tried, faults: faults.len(), named };
    let probes = predictions.probes().take(PROBES_AS_STARTS).map(|it| predictions.case(it));
    let predicted = hits.iter().map(|(hit, _)| &hit.case);
    let starts = predicted.clone().chain(probes).cloned().collect_vec();
    let mut findings = Vec::new();
    for &fault in certain {
        // The program may have another fault that acts on the smallest case.
        let showing = predicted.clone().filter(|case| shows_fault(case, fault, faults));
        let fallback = showing.min_by_key(|case| case.weight()).cloned();
        for case in own_case(fault, faults, failure, &starts).into_iter().chain(fallback) {
            let run = Observation::of(&case, runner)?;
            if run.agrees_with(case.model(faults).as_ref()).is_some() {
                let finding = run.finding(predictions.mistakes[fault].clone(), proof.clone());
                let illustration = case.illustrate(fault);
                findings.push(Finding { fault: Some(fault), illustration, ..finding });
                break;
            }
        }
    }
    Ok(findings)
}

/// Whether `case` goes wrong with `fault` alone, and with all of `faults`.
fn shows_fault(case: &Case, fault: FaultId, faults: &[FaultId]) -> bool {
    let right = case.model(&[]);
    case.model(&[fault]) != right && (faults.len() == 1 || case.model(faults) != right)
}

/// The smallest case that `fault` gets wrong, and if possible none of the other `faults` does.
fn own_case(fault: FaultId, faults: &[FaultId], failure: &Case, starts: &[Case]) -> Option<Case> {
    let is_wrong = |case: &Case| shows_fault(case, fault, faults);
    let is_alone = |case: &Case| is_wrong(case) && case.model(&[fault]) == case.model(faults);
    let starts = || starts.iter().cloned();
    let found = smallest(starts(), &is_alone).or_else(|| smallest(starts(), &is_wrong))?;
    // The learner's own case serves unless there is a smaller one.
    let is_as_good = failure.weight() <= found.weight() && is_alone(failure);
    Some(if is_as_good { failure.clone() } else { found })
}

/// Debugging text and list syntax, which can be seen whether or not the values are right.
pub fn of_printing(conclusion: &Conclusion) -> impl Iterator<Item = Finding> {
    let Conclusion { faults, hits, misses, reading, .. } = conclusion;
    let is_all = faults.is_empty() && misses.is_empty();
    let proof = if is_all { Proof::RightValues { tried: hits.len() } } else { Proof::Seen };
    let finding = |presentation: Presentation, has_it: fn(Form) -> bool| {
        let finished = misses.iter().filter(|miss| miss.has_finished());
        let (mut with, without): (Vec<_>, Vec<_>) =
            finished.partition(|it| has_it(reading.form(it)));
        // A wrong output can look like an answer among text by chance, so most must.
        // And a program that can print nothing has no answer for the text to surround.
        if with.len() < without.len() || without.iter().any(|it| it.output.lines.is_empty()) {
            with.clear();
        }
        let showing = hits.iter().filter(|(_, form)| has_it(*form)).map(|(hit, _)| hit).chain(with);
        let smallest = showing.min_by_key(|it| it.case.weight())?;
        Some(smallest.finding(presentation.mistake(), proof.clone()))
    };
    let text = finding(Presentation::DebugOutput, |form| form.extra_text);
    text.into_iter().chain(finding(Presentation::ListSyntax, |form| form.list))
}

/// The flaws of form that have no entry in the catalogue.
pub fn of_form(Conclusion { faults, hits, misses, .. }: &Conclusion) -> Option<Note> {
    let form = hits.iter().map(|(_, form)| *form).fold(Form::default(), Form::union);
    let has_flaw = form.spacing || form.size || form.bad_ending;
    // Among wrong values that nothing explains, a flaw may be chance.
    let is_certain = !faults.is_empty() || misses.is_empty();
    let note = Note::Form { form, tried: hits.len(), has_right_values: faults.is_empty() };
    (has_flaw && is_certain).then_some(note)
}
