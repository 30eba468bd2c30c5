//! Mistakes that no model can play are proven by experiment: the symptom comes with the suspected
//! cause, and goes without it.

use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::{Case, Measured, Symptom};

use super::observation::Observation;
use super::theories::Conclusion;
use crate::facts::{Finding, Proof, Report};
use crate::plan::Limits;
use crate::runner::{Behaviour, Runner};

/// A slow run is a wait. One that nothing has hinted at is risked only on an input this short.
const SHORT_INPUT: usize = 1000;

/// A provoking case must take this many times the CPU time of the slowest sparing one.
const SLOWDOWN: u32 = 4;

/// Adds to `report` the first mistake of each symptom that is proven, and returns those symptoms.
pub fn prove_mistakes(
    report: &mut Report,
    runner: &mut Runner,
    is_worth_trying: impl Fn(&Measured<Case>) -> bool,
) -> Result<Vec<Symptom>> {
    let mut symptoms = Vec::new();
    for measured in report.problem.measured().into_iter().filter(is_worth_trying) {
        let prove =
            if measured.symptom == Symptom::Timeout { prove_slowness } else { prove_failure };
        if !symptoms.contains(&measured.symptom)
            && let Some(finding) = prove(&measured, runner)?
        {
            symptoms.push(measured.symptom);
            report.findings.push(finding);
        }
    }
    Ok(symptoms)
}

pub fn is_worth_trying(it: &Measured<Case>, failure: &Observation, known: &Conclusion) -> bool {
    let is_seen = shows(it.symptom, failure);
    let is_understood = !known.faults.is_empty() || known.misses.is_empty();
    match it.symptom {
        Symptom::Failure => is_seen && known.faults.is_empty(),
        Symptom::StackOverflow => is_seen || is_understood,
        Symptom::Timeout => is_seen || is_understood && is_short(&it.provoking[0]),
    }
}

fn prove_failure(measured: &Measured<Case>, runner: &mut Runner) -> Result<Option<Finding>> {
    let Measured { mistake, symptom, provoking, sparing, evidence } = measured;
    for case in sparing {
        let run = Observation::of(case, runner)?;
        if !run.has_finished() || shows(*symptom, &run) {
            return Ok(None);
        }
    }
    let runs = provoking.iter().map(|case| Observation::of(case, runner));
    let mut provoked = runs.collect::<Result<Vec<_>>>()?;
    provoked.retain(|run| shows(*symptom, run));
    // A fault may show on only some of them, by the luck of what an array held.
    let first = provoked.first().filter(|_| 3 * provoked.len() >= provoking.len());
    Ok(first.map(|run| run.finding(mistake.clone(), Proof::Measured(evidence.clone()))))
}

/// A second full time-out would double the wait, so the provoking case is stopped as soon as it
/// has shown that the time grows.
fn prove_slowness(measured: &Measured<Case>, runner: &mut Runner) -> Result<Option<Finding>> {
    let limits @ Limits { time: limit, wall, .. } = runner.plan.limits;
    let mut timed = |case: &Case, cpu| {
        // The wall limit stays wide, so that a busy machine does not distort the measurement.
        let run = runner.experiment(case, case.input(), Limits { wall, ..limits.stopping_at(cpu) });
        run.map(|run| (run.behaviour(), run.termination.usage.cpu))
    };
    let mut quick = Duration::ZERO;
    for case in &measured.sparing {
        let (Behaviour::Printed(_), used) = timed(case, limit)? else { return Ok(None) };
        quick = quick.max(used);
    }
    let case = &measured.provoking[0];
    // A large input takes a good program some time too, so it is given longer.
    let least = if is_short(case) { limit / 8 } else { limit / 4 };
    let enough = least.max(quick * SLOWDOWN).min(limit * 2);
    let (behaviour, slow) = timed(case, enough)?;
    if behaviour != Behaviour::TimedOut || slow < enough {
        return Ok(None);
    }
    let proof = Proof::Slow { experiment: measured.evidence.clone(), slow, quick };
    Ok(Some(Observation::new(case, behaviour)?.finding(measured.mistake.clone(), proof)))
}

pub fn is_short(case: &Case) -> bool {
    case.input().len() <= SHORT_INPUT
}

fn shows(symptom: Symptom, run: &Observation) -> bool {
    match symptom {
        Symptom::Timeout => run.behaviour == Behaviour::TimedOut,
        Symptom::StackOverflow => run.behaviour == Behaviour::OverflowedStack,
        Symptom::Failure => run.has_ended() && !run.is_right_in_substance(),
    }
}
