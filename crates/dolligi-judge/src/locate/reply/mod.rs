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

use cut::cut;
use dolligi_engine::error::Result;
use itertools::Itertools;

use super::verify::{Check, Verifier};
use super::{Located, Patch, Suspect, cases};
use crate::budget::Budget;
use crate::edit::{Splice, apply};
use crate::facts::{Clue, Example, Reply, Report, Without};
use crate::source::bare::bare;

/// Changes that replace more than this share of a program are not even cut down.
const MOST_REPLACED: f64 = 0.7;

/// A fix replaces at most this share of a program, unless it is a short one.
const MOST_NEEDED: f64 = 0.4;
const SHORT_FIX_BYTES: usize = 200;

const MOST_PLACES: usize = 6;

const QUICK_TESTS: usize = 24;

/// Judges the programs in `reply`, and cuts the first that passes down to the changes that it needs.
/// If none passes, it tells how the likeliest one fails.
pub fn prove(report: &Report, reply: &str, budget: Budget) -> Result<Located> {
    let Some(suspect) = &Suspect::of(report, budget)? else { return Ok(Located::default()) };
    let (language, text, small) = (suspect.language, &suspect.source.text, cases::usual(suspect));
    let verifier = &mut Verifier::new(suspect, &small);
    verifier.quick.extend(small.iter().step_by(small.len().div_ceil(QUICK_TESTS).max(1)).cloned());
    let mut failure = None;
    for version in versions::in_reply(language, text, reply) {
        let mut last = None;
        for changes in &changes::ways(language, text, &version) {
            let located = prove_changes(verifier, changes)?;
            if !located.reply.as_ref().is_some_and(Reply::is_wrong) {
                return Ok(located);
            }
            last = Some(located);
        }
        failure = failure.or(last);
    }
    Ok(failure.unwrap_or(told(Reply::NoChange)))
}

fn told(reply: Reply) -> Located {
    Located { reply: Some(reply), ..Located::default() }
}

fn prove_changes(verifier: &mut Verifier, all: &[Splice]) -> Result<Located> {
    let &Suspect { language, source, .. } = verifier.suspect;
    let size = |text| bare(Some(language), text).split_whitespace().map(str::len).sum::<usize>();
    let replaces = |kept: &[Splice], share: f64| {
        let replaced: usize = kept.iter().map(|it| size(&source.text[it.range.clone()])).sum();
        replaced > SHORT_FIX_BYTES && replaced as f64 > share * size(&source.text) as f64
    };
    let kept = loop {
        let program = bare(Some(language), &apply(&source.text, all));
        if let Some(reply) = refusal(verifier.check(all, false)?, program) {
            return Ok(told(reply));
        }
        let kept = if replaces(all, MOST_REPLACED) { all.to_vec() } else { cut(verifier, all)? };
        match verifier.check(&kept, true)? {
            Check::Passed => break kept,
            // The next round has that test among the quick ones.
            Check::Failed(..) => {}
            _ => return Ok(told(Reply::OutOfTime)),
        }
    };
    match verifier.too_few_tests()? {
        Some(tests) => Ok(told(Reply::TooFewTests { tests })),
        None if replaces(&kept, MOST_NEEDED) => Ok(told(Reply::AnotherProgram)),
        None => proven(verifier, &kept),
    }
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
fn proven(verifier: &mut Verifier, kept: &[Splice]) -> Result<Located> {
    let source = verifier.suspect.source;
    let lines = kept.iter().map(|change| change.line_in(&source.text));
    let (others, mut places) = (lines.clone().unique().count() - 1, Vec::new());
    for (change, line) in lines.enumerate() {
        let without = without(verifier, &[&kept[..change], &kept[change + 1..]].concat())?;
        let is_minor = matches!(without, None | Some(Without::DoesNotBuild));
        places.push((is_minor, Clue::Needed { others, without }.at(line)));
    }
    places.sort_by_key(|(is_minor, place)| (*is_minor, place.line));
    let places = places.into_iter().map(|(_, place)| place).unique_by(|place| place.line);
    let patch = Some(Patch::new(source, &apply(&source.text, kept)));
    Ok(Located { places: places.take(MOST_PLACES).collect(), patch, ..told(Reply::Proven) })
}

/// What becomes of the fix if it has only the `rest` of its changes.
fn without(verifier: &mut Verifier, rest: &[Splice]) -> Result<Option<Without>> {
    let suspect = verifier.suspect;
    Ok(match (!rest.is_empty()).then(|| verifier.check(rest, false)).transpose()? {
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
