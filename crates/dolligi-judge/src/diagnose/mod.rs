//! Names a program's mistakes by what it does, never by its source.
//!
//! A theory is a set of the model's faults. Each run of the program rules out the theories that
//! predict anything else, and the next input is chosen to rule out more. The best theory left is
//! named once it has also predicted the program's wrong results on inputs that it never saw.
//!
//! Values are compared through the form of the output, so a debugging print or a blank line hides
//! no mistake. And a theory may miss a few inputs, so neither does a second, unknown fault.

mod conclusion;
mod findings;
pub mod imports;
pub mod known_causes;
mod measure;
mod notes;
mod observation;
mod predictions;
mod probes;
mod program;
mod reading;
#[cfg(test)]
mod tests;
mod theories;
mod unexplained;

use conclusion::{Conclusion, conclude};
use dolligi_engine::error::Result;

use dolligi_engine::problem::{AnyProblem, Case, Comparison, Presentation, Symptom};
pub use measure::is_short;
use observation::Observation;
use predictions::Predictions;
use program::Program;
use reading::Reading;

use crate::facts::{Finding, Note, Proof, Unexplained};
use crate::runner::Behaviour;

/// On how many more inputs a program must print nothing to be told that it never does.
const SILENT_RUNS: usize = 12;

#[derive(Default)]
pub struct Diagnosis {
    pub findings: Vec<Finding>,
    pub unexplained: Option<Unexplained>,
    pub notes: Vec<Note>,
    /// The case on which the problem's experiments were made.
    pub investigated: Option<Case>,
}

/// The program did `behaviour` on `case`, and is known to get the `passed` cases right.
pub fn diagnose(
    problem: &'static dyn AnyProblem,
    case: &Case,
    behaviour: Behaviour,
    passed: &[Case],
    program: &mut dyn Program,
) -> Result<Diagnosis> {
    let failure = Observation::new(case, behaviour);
    // Nothing tells how much work another problem needs, and theories need exact numbers.
    if !problem.abilities().model
        && (failure.behaviour == Behaviour::TimedOut
            || probes::has_words(case)
            || !case.has_one_answer())
    {
        return Ok(Diagnosis::default());
    }
    let is_numeric = |case: &&Case| problem.abilities().model || !probes::has_words(case);
    let has_printed =
        passed.iter().any(|case| !case.answer().is_ok_and(|it| it.to_string().trim().is_empty()));
    let passed = &passed.iter().filter(is_numeric).cloned().collect::<Vec<_>>();
    if failure.behaviour == Behaviour::TimedOut && probes::is_probe(case) {
        // A program that has never finished would only make each experiment another wait.
        let finding =
            if passed.is_empty() { None } else { measure::endless_loop(problem, program)? };
        let findings = finding.into_iter().collect();
        return Ok(Diagnosis { findings, notes: vec![Note::EndlessLoop], ..Diagnosis::default() });
    }
    // Silence is right where the answer is empty.
    if !has_printed && let Some(finding) = silence(problem, &failure, program)? {
        return Ok(Diagnosis { findings: vec![finding], ..Diagnosis::default() });
    }

    let mut predictions = Predictions::new(problem);
    let conclusion = conclude(&mut predictions, &failure, passed, program)?;
    let reading = Reading::learn(conclusion.observations());
    let mut diagnosis = Diagnosis {
        findings: findings::of_faults(&conclusion, &predictions, case, program)?,
        notes: Vec::from_iter(notes::on_form(&conclusion)),
        ..Diagnosis::default()
    };
    if problem.about().function.is_some() || *problem.comparison() != Comparison::Lines {
        // A returned value's spaces are its driver's, and other comparisons forgive some.
        diagnosis.notes.clear();
    }
    diagnosis.findings.extend(findings::of_printing(&conclusion, &reading)?);
    let (symptoms, measured): (Vec<_>, Vec<_>) =
        measure::all(problem, &failure, &conclusion, program)?.into_iter().unzip();
    if !failure.has_ended() && symptoms.is_empty() && !diagnosis.findings.is_empty() {
        diagnosis.notes.push(Note::UnexplainedStop);
    }
    diagnosis.findings.extend(measured);
    if !symptoms.contains(&Symptom::Failure) {
        diagnosis.tell_of_misses(&conclusion, &failure, &reading, program)?;
    }
    Ok(diagnosis)
}

/// No theory can be tried on a program that never prints, so that is settled first.
fn silence(
    problem: &'static dyn AnyProblem,
    failure: &Observation,
    program: &mut dyn Program,
) -> Result<Option<Finding>> {
    if !matches!(failure.behaviour, Behaviour::Printed(_)) || !failure.output.lines.is_empty() {
        return Ok(None);
    }
    let mut tried = 1;
    for case in probes::few(problem).iter().take(SILENT_RUNS) {
        if program.behaviour(case)?.output().is_none_or(|output| !output.trim().is_empty()) {
            return Ok(None);
        }
        tried += 1;
    }
    findings::of_presentation(Presentation::NoOutput, failure, Proof::AlwaysEmpty { tried })
        .map(Some)
}

impl Diagnosis {
    /// Adds what can be told of the runs that no named mistake predicts.
    fn tell_of_misses(
        &mut self,
        conclusion: &Conclusion,
        failure: &Observation,
        reading: &Reading,
        program: &mut dyn Program,
    ) -> Result<()> {
        if conclusion.misses.is_empty() {
            return Ok(());
        }
        let mut case = failure.case.clone();
        let is_told_already = !self.findings.is_empty() || failure.right_form().is_some();
        if is_told_already || !failure.has_ended() {
            self.unexplained = unexplained::find(conclusion, reading, program)?;
            case = self.unexplained.as_ref().map_or(case, |it| it.case.clone());
        }
        if let Some(note) = notes::on_every_run(conclusion) {
            self.notes.push(note);
            return Ok(());
        }
        // An experiment would trip over a named fault, and tell of that one again.
        let ever_answers = conclusion.observations().any(|it| reading.values(it).is_some());
        if conclusion.faults.is_empty() && ever_answers {
            let notes = notes::from_experiments(&case, reading, program)?;
            let observation = Observation::new(&case, program.behaviour(&case)?);
            // A board does not help with a crash.
            if reading.values(&observation).is_some() {
                self.investigated = Some(case);
            }
            self.notes.extend(notes);
        }
        Ok(())
    }
}
