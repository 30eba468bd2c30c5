//! Choosing the next input: first to tell the leading theory from its rivals, then to test it.

use std::collections::HashSet;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use super::observation::Observation;
use super::predictions::{CaseId, NO_FAULTS, Predictions, SetId};
use super::probes::is_probe;
use super::theories::{Conclusion, Theories, Theory};
use crate::runner::Behaviour;

/// The fresh inputs that a theory must face: in all, those on which it predicts a wrong result,
/// those on which it predicts the right one, and those that each of its faults decides.
const FRESH: usize = 32;
const FRESH_AND_WRONG: usize = 20;
const FRESH_AND_RIGHT: usize = 12;
const FRESH_FOR_EACH_FAULT: usize = 10;

/// A rival that outlives this many inputs meant to rule it out is hidden by what the program prints.
const MOST_FOR_A_RIVAL: usize = 4;

const MOST_RUNS: usize = 90;

/// How many inputs, and how many rivals, are weighed to choose the next input.
const SHORTLIST: usize = 8;
const PROBES_FOR_A_SHORTLIST: usize = 150;
const RIVALS_WEIGHED: usize = 30;

/// One fault can hide another on every input, so the search for an extra fault stops here.
const PROBES_FOR_AN_EXTRA_FAULT: usize = 300;

/// Runs the program until the leading theory is proven, or none is left.
pub fn conclude(
    predictions: &mut Predictions,
    failure: &Observation,
    passed: &[&Case],
    observe: &mut dyn FnMut(&Case) -> Result<Observation>,
) -> Result<Conclusion> {
    let short_first = predictions.short_first();
    let mut theories = Theories::new(predictions);
    if failure.has_ended() && is_probe(&failure.case) {
        theories.add(failure.clone(), false);
    }
    for case in passed.iter().filter(|case| is_probe(case)) {
        let behaviour = Behaviour::Printed(case.answer()?.to_string());
        theories.add(Observation::new(case, behaviour)?, false);
    }
    let (mut proven, mut inseparable) = (None, HashSet::new());
    for _ in 0..MOST_RUNS {
        let Some(leader) = theories.leader() else { break };
        let probe = against_rivals(&mut theories, leader, &short_first, &mut inseparable);
        if let Some(probe) = probe.or_else(|| for_the_leader(&mut theories, leader)) {
            let observation = observe(theories.predictions.case(probe))?;
            if !observation.has_ended() {
                break;
            }
            theories.add(observation, true);
            continue;
        }
        proven = theories.is_proven(leader).then_some(leader);
        if proven.is_some() || leader.misses > 0 {
            break;
        }
        // One of its faults shows too rarely to prove. The others may be proven without it.
        theories.alive.retain(|theory| theory.set != leader.set);
    }
    // The model is slow on a large failure, so only the winner is tried on it.
    if failure.has_ended() && !is_probe(&failure.case) {
        theories.record(failure.clone(), false);
    }
    Ok(theories.conclude(proven))
}

/// A probe on which the leader and many of its rivals differ. The pairs of sets that no unused
/// probe tells apart are remembered as `inseparable`.
fn against_rivals(
    theories: &mut Theories,
    leader: Theory,
    probes: &[CaseId],
    inseparable: &mut HashSet<[SetId; 2]>,
) -> Option<CaseId> {
    let is_rival = |other: &Theory| {
        other.set != leader.set
            && other.misses == leader.misses
            && other.size() <= leader.size() + 1
    };
    let rivals = theories.alive.iter().copied().filter(is_rival).collect_vec();
    let first_probes = |count| probes.iter().copied().take(count);
    for (index, rival) in rivals.iter().enumerate() {
        let pair = [leader.set, rival.set];
        if inseparable.contains(&pair) || theories.score(pair, true).tried >= MOST_FOR_A_RIVAL {
            continue;
        }
        let is_larger = rival.faults > leader.faults;
        let searched = if is_larger { PROBES_FOR_AN_EXTRA_FAULT } else { probes.len() };
        let first = theories.unused(first_probes(searched), pair, true).next();
        // A rare difference is not worth a long search for more of its kind.
        let nearby = theories.unused(first_probes(PROBES_FOR_A_SHORTLIST), pair, true);
        let shortlist = nearby.take(SHORTLIST).chain(first).collect_vec();
        let best = shortlist.into_iter().max_by_key(|&probe| {
            let rivals = rivals[index..].iter().take(RIVALS_WEIGHED);
            rivals.filter(|it| theories.predictions.differ(probe, [leader.set, it.set])).count()
        });
        if best.is_some() {
            return best;
        }
        inseparable.insert(pair);
    }
    None
}

/// A probe of a kind that the leader has not yet faced often enough.
fn for_the_leader(theories: &mut Theories, leader: Theory) -> Option<CaseId> {
    let simpler = theories.predictions.with_one_less(leader.set).into_iter();
    let mut kinds = simpler.map(|set| (set, true, FRESH_FOR_EACH_FAULT)).collect_vec();
    if leader.faults > 0 {
        kinds.extend([(NO_FAULTS, true, FRESH_AND_WRONG), (NO_FAULTS, false, FRESH_AND_RIGHT)]);
    }
    if leader.size() > 0 {
        kinds.push((leader.set, false, FRESH));
    }
    kinds.into_iter().find_map(|(other, differs, wanted)| {
        let (pair, probes) = ([leader.set, other], theories.predictions.probes());
        let is_wanted = theories.score(pair, differs).tried < wanted;
        is_wanted.then(|| theories.unused(probes, pair, differs).next())?
    })
}
