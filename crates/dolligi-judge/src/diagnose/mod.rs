//! Names a program's mistakes by what it does, never by its source.
//!
//! A theory is a set of the model's faults. Each run of the program rules out the theories that
//! predict anything else, and the next input is chosen to rule out more. The best theory left is
//! named once it has also predicted the program's wrong results on inputs that it never saw.
//!
//! Values are compared through the form of the output, so a debugging print or a blank line hides
//! no mistake. And a theory may miss a few inputs, so neither does a second, unknown fault.

mod contest;
mod findings;
pub mod imports;
mod known_causes;
mod measure;
mod misses;
mod observation;
mod predictions;
mod probes;
mod reading;
#[cfg(test)]
mod tests;
mod theories;

use dolligi_engine::error::Result;
use dolligi_engine::problem::{Case, Comparison, Measured, Symptom};
use itertools::Itertools;
pub use measure::is_short;
use observation::Observation;
use predictions::Predictions;
use probes::{has_words, is_probe};

use crate::facts::{Note, Report};
use crate::problem::Trial;
use crate::runner::{Behaviour, Run, Runner};

/// Adds to `report` what can be told of a program that failed in `run`. The report tells how many
/// of the `trials` it passed first.
pub fn diagnose(
    report: &mut Report,
    runner: &mut Runner,
    run @ Run { case, .. }: &Run,
    trials: &[Trial],
) -> Result<()> {
    let passed = &trials[..report.passed.min(trials.len())];
    let failure = Observation::new(case, run.behaviour())?;
    // A program that misreads every input can be tried on no theory, so that is ruled out first.
    let may_misread = runner.plan.driver().is_none() && passed.is_empty() && failure.has_ended();
    if may_misread && let Some(note) = known_causes::in_reading(case, trials, runner)? {
        report.notes.push(note);
        return Ok(());
    }
    // Without a model, nothing tells how much work a case needs, and theories need exact numbers.
    let has_model = report.problem.abilities().model;
    let has_timed_out = failure.behaviour == Behaviour::TimedOut;
    if has_model && has_timed_out && is_probe(case) {
        report.notes.push(Note::EndlessLoop);
        // A program that has never finished would only make each experiment another wait.
        let is_worth_trying = |it: &Measured<Case>| {
            !passed.is_empty() && it.symptom == Symptom::Timeout && is_probe(&it.provoking[0])
        };
        measure::prove_mistakes(report, runner, is_worth_trying)?;
    } else if has_model || !has_timed_out && !has_words(case) && case.has_one_answer() {
        name_mistakes(report, runner, &failure, passed)?;
    }
    // The hint of a measured mistake already covers an overflow.
    if !run.stack_overflowed() || report.findings.iter().all(|it| it.fault.is_some()) {
        report.notes.splice(..0, known_causes::in_ending(run, &runner.plan));
    }
    Ok(())
}

fn name_mistakes(
    report: &mut Report,
    runner: &mut Runner,
    failure: &Observation,
    passed: &[Trial],
) -> Result<()> {
    let problem = report.problem;
    let mut predictions = Predictions::new(problem);
    let passed = passed.iter().map(|trial| &trial.case);
    // Silence is right where the answer is empty.
    let is_empty = |case: &Case| case.answer().is_ok_and(|it| it.to_string().trim().is_empty());
    if passed.clone().all(is_empty)
        && let Some(finding) = findings::of_silence(failure, &predictions, runner)?
    {
        report.findings.push(finding);
        return Ok(());
    }
    let passed = passed.filter(|case| problem.abilities().model || !has_words(case)).collect_vec();
    let observe = &mut |case: &Case| Observation::of(case, runner);
    let conclusion = contest::conclude(&mut predictions, failure, &passed, observe)?;
    report.findings = findings::of_faults(&conclusion, &predictions, &failure.case, runner)?;
    report.findings.extend(findings::of_printing(&conclusion));
    // A returned value's spaces are its driver's, and other comparisons forgive some.
    if problem.about().function.is_none() && *problem.comparison() == Comparison::Lines {
        report.notes.extend(findings::of_form(&conclusion));
    }
    let is_worth_trying = |it: &Measured<Case>| measure::is_worth_trying(it, failure, &conclusion);
    let symptoms = measure::prove_mistakes(report, runner, is_worth_trying)?;
    if !failure.has_ended() && symptoms.is_empty() && !report.findings.is_empty() {
        report.notes.push(Note::UnexplainedStop);
    }
    if !symptoms.contains(&Symptom::Failure) && !conclusion.misses.is_empty() {
        misses::explain(report, runner, failure, &conclusion)?;
    }
    Ok(())
}
