//! Someone else proposes a fix, and the judge proves it and cuts it down.
//!
//! ```text
//! reply -> versions -> names undone -> changes -> cut -> verify -> places and a patch
//! ```
//!
//! What runs is always the learner's own file with some of the changes, so the patch is in the
//! learner's layout, and has none of the reply's words.

mod changes;
mod cut;
mod names;
#[cfg(test)]
mod tests;
mod tokens;
mod versions;

use std::collections::HashMap;

use cut::Trial;
use dolligi_engine::error::Result;
use itertools::Itertools;

use super::verify::{Check, Verifier};
use super::{Located, Patch, Suspect, cases};
use crate::facts::{Clue, Example, Reply, Without};
use crate::source::bare::bare;

/// Changes that replace more than this share of a program are not even cut down.
const MOST_REPLACED: f64 = 0.7;

/// A fix replaces at most this share of a program, unless it is a short one.
const MOST_NEEDED: f64 = 0.4;
const SHORT_FIX_BYTES: usize = 200;

const MOST_PLACES: usize = 6;

const QUICK_TESTS: usize = 24;

/// If no version of the file in `reply` passes, it tells how the likeliest one fails.
pub fn prove(suspect: &Suspect, reply: &str) -> Result<Located> {
    let (language, text, small) = (suspect.language, &suspect.source.text, cases::usual(suspect));
    let verifier = &mut Verifier::new(suspect, &small);
    verifier.quick.extend(small.iter().step_by(small.len().div_ceil(QUICK_TESTS).max(1)).cloned());
    let mut failure = None;
    for version in versions::in_reply(language, text, reply) {
        let mut last = None;
        for changes in &changes::ways(language, text, &version) {
            let trial = &mut Trial { suspect, verifier, changes, known: HashMap::new() };
            match needed(trial)? {
                Ok(kept) => return proven(trial, &kept),
                Err(reply) if reply.is_wrong() => last = Some(reply),
                Err(reply) => return Ok(told(reply)),
            }
        }
        failure = failure.or(last);
    }
    Ok(told(failure.unwrap_or(Reply::NoChange)))
}

fn told(reply: Reply) -> Located {
    Located { reply: Some(reply), ..Located::default() }
}

/// The changes that make a fix, or why there is none.
fn needed(trial: &mut Trial) -> Result<std::result::Result<Vec<usize>, Reply>> {
    let (&Suspect { language, source, .. }, changes) = (trial.suspect, trial.changes);
    let size = |text| bare(Some(language), text).split_whitespace().map(str::len).sum::<usize>();
    let replaces = |kept: &[usize], share: f64| {
        let replaced: usize =
            kept.iter().map(|&it| size(&source.text[changes[it].range.clone()])).sum();
        replaced > SHORT_FIX_BYTES && replaced as f64 > share * size(&source.text) as f64
    };
    let all = (0..changes.len()).collect_vec();
    let kept = loop {
        if let Some(reply) = refusal(trial.check(&all)?, bare(Some(language), &trial.text_of(&all)))
        {
            return Ok(Err(reply));
        }
        let kept = if replaces(&all, MOST_REPLACED) { all.clone() } else { trial.cut()? };
        match trial.verify(&kept)? {
            Check::Passed => break kept,
            // The next round has that test among the quick ones.
            Check::Failed(..) => {}
            _ => return Ok(Err(Reply::OutOfTime)),
        }
    };
    Ok(match trial.verifier.too_few_tests()? {
        Some(tests) => Err(Reply::TooFewTests { tests }),
        None if replaces(&kept, MOST_NEEDED) => Err(Reply::AnotherProgram),
        None => Ok(kept),
    })
}

fn refusal(check: Check, program: String) -> Option<Reply> {
    Some(match check {
        Check::Passed => return None,
        Check::Failed(_, run) => {
            Reply::Fails { program, verdict: run.verdict, example: Example::from(&*run) }
        }
        Check::Unbuilt(message) => Reply::DoesNotBuild { program, message },
        Check::Unsafe => Reply::NotRun,
        Check::OutOfTime => Reply::OutOfTime,
    })
}

/// A change that only lets the others build is told last.
fn proven(trial: &mut Trial, kept: &[usize]) -> Result<Located> {
    let (suspect, changes) = (trial.suspect, trial.changes);
    let line = |change: &usize| changes[*change].line_in(&suspect.source.text);
    let others = kept.iter().map(line).unique().count() - 1;
    let mut places = Vec::new();
    for change in kept {
        let without =
            without(trial, &kept.iter().copied().filter(|it| it != change).collect_vec())?;
        let is_minor = matches!(without, None | Some(Without::DoesNotBuild));
        places.push((is_minor, Clue::Needed { others, without }.at(line(change))));
    }
    places.sort_by_key(|(is_minor, place)| (*is_minor, place.line));
    let places = places.into_iter().map(|(_, place)| place).unique_by(|place| place.line);
    let patch = Some(Patch::new(suspect.source, &trial.text_of(kept)));
    Ok(Located { places: places.take(MOST_PLACES).collect(), patch, ..told(Reply::Proven) })
}

/// What becomes of the fix if it has only the `rest` of its changes.
fn without(trial: &mut Trial, rest: &[usize]) -> Result<Option<Without>> {
    let suspect = trial.suspect;
    Ok(match (!rest.is_empty()).then(|| trial.check(rest)).transpose()? {
        Some(Check::Failed(case, _)) if case.input() != suspect.case.input() => {
            let (input, quoted) = (case.input(), suspect.quote(&case));
            let save = || suspect.host.save_input(suspect.problem.about().id, &input).ok();
            Some(Without::Fails { saved: quoted.is_none().then(save).flatten(), input, quoted })
        }
        None | Some(Check::Failed(..)) => Some(Without::FailsAsBefore),
        Some(Check::Unbuilt(_)) => Some(Without::DoesNotBuild),
        _ => None,
    })
}
