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

use changes::Change;
use cut::Trial;
use dolligi_engine::error::Result;
use itertools::Itertools;

use super::verify::{Check, FEWEST_TESTS, every_test};
use super::{Patch, Suspect, quoted};
use crate::facts::{Clue, Example, Place, Reply, Without};
use crate::source::bare::bare;

/// Changes that replace more than this share of a program are not even cut down.
const MOST_REPLACED: f64 = 0.7;

/// A fix replaces at most this share of a program, unless it is a short one.
const MOST_NEEDED: f64 = 0.4;
const SHORT_FIX_BYTES: usize = 200;

const MOST_PLACES: usize = 6;

pub type Proof = std::result::Result<(Vec<Place>, Patch), Reply>;

/// If no version of the file in `reply` passes, it tells how the likeliest one fails.
pub fn prove(suspect: &Suspect, reply: &str) -> Result<Proof> {
    let (language, text) = (suspect.language, &suspect.source.text);
    let mut failure = None;
    for version in versions::in_reply(language, text, reply) {
        let mut last = None;
        for changes in changes::ways(language, text, &version) {
            match prove_changes(suspect, &changes)? {
                Err(reply) if reply.is_wrong() => last = Some(reply),
                proof => return Ok(proof),
            }
        }
        failure = failure.or(last);
    }
    Ok(Err(failure.unwrap_or(Reply::NoChange)))
}

fn prove_changes(suspect: &Suspect, changes: &[Change]) -> Result<Proof> {
    let (all, mut trial) = ((0..changes.len()).collect_vec(), Trial::new(suspect, changes)?);
    let replaces = |kept: &[usize], share: f64| {
        let size = |text: &str| {
            bare(Some(suspect.language), text).split_whitespace().map(str::len).sum::<usize>()
        };
        let text = &suspect.source.text;
        let replaced: usize = kept.iter().map(|&it| size(&text[changes[it].range.clone()])).sum();
        replaced > SHORT_FIX_BYTES && replaced as f64 > share * size(text) as f64
    };
    let kept = loop {
        let check = trial.check(&all)?;
        if let Some(reply) = refusal(check, || bare(Some(suspect.language), &trial.text_of(&all))) {
            return Ok(Err(reply));
        }
        let kept = if replaces(&all, MOST_REPLACED) { all.clone() } else { trial.cut()? };
        match trial.verify(&kept)? {
            Check::Passed => break kept,
            // The next round tries that test first.
            Check::Failed(..) => {}
            _ => return Ok(Err(Reply::OutOfTime)),
        }
    };
    let tests = every_test(suspect)?.len();
    if tests < FEWEST_TESTS {
        return Ok(Err(Reply::TooFewTests { tests }));
    }
    if replaces(&kept, MOST_NEEDED) {
        return Ok(Err(Reply::AnotherProgram));
    }
    Ok(Ok((
        places(suspect, changes, &mut trial, &kept)?,
        Patch::new(suspect.source, &trial.text_of(&kept)),
    )))
}

fn refusal(check: Check, program: impl FnOnce() -> String) -> Option<Reply> {
    Some(match check {
        Check::Passed => return None,
        Check::Failed(_, run) => {
            Reply::Fails { program: program(), verdict: run.verdict, example: Example::from(&*run) }
        }
        Check::Unbuilt(message) => Reply::DoesNotBuild { program: program(), message },
        Check::Unsafe => Reply::NotRun,
        Check::Undecided => Reply::OutOfTime,
    })
}

/// A change that only lets the others build is told last.
fn places(
    suspect: &Suspect,
    changes: &[Change],
    trial: &mut Trial,
    kept: &[usize],
) -> Result<Vec<Place>> {
    let line = |change: usize| changes[change].line_in(&suspect.source.text);
    let others = kept.iter().map(|&it| line(it)).unique().count() - 1;
    let mut places = Vec::new();
    for &change in kept {
        let rest = kept.iter().copied().filter(|&other| other != change).collect_vec();
        let without = match rest.is_empty() {
            true => Some(Without::FailsAsBefore),
            false => without(suspect, trial.check(&rest)?),
        };
        let is_minor = matches!(without, None | Some(Without::DoesNotBuild));
        places.push((is_minor, Clue::Needed { others, without }.at(line(change))));
    }
    places.sort_by_key(|(is_minor, place)| (*is_minor, place.line));
    Ok(places
        .into_iter()
        .map(|(_, place)| place)
        .unique_by(|it| it.line)
        .take(MOST_PLACES)
        .collect())
}

fn without(suspect: &Suspect, check: Check) -> Option<Without> {
    match check {
        Check::Failed(case, _) if case.input() == suspect.case.input() => {
            Some(Without::FailsAsBefore)
        }
        Check::Failed(case, _) => {
            let (input, quoted) = (case.input(), quoted(suspect, &case));
            let save = || suspect.host.save_input(suspect.problem.about().id, &input).ok();
            Some(Without::Fails { saved: quoted.is_none().then(save).flatten(), input, quoted })
        }
        Check::Unbuilt(_) => Some(Without::DoesNotBuild),
        _ => None,
    }
}
