//! From a rejection to the lines of the learner's source that the evidence points at.

mod compiler;

mod crash;
mod fix;
mod lint;
mod native_crash;
mod patch;

mod suspect;
mod time_out;
mod trace;

use dolligi_engine::error::Result;

use dolligi_engine::problem::Case;
use fix::Fix;

use itertools::Itertools;
pub use patch::Patch;
use suspect::Suspect;

pub use trace::{Trace, TracedBoard};

use crate::budget::Budget;
use crate::facts::{Cause, Clue, Place, Report};

const MOST_PLACES: usize = 3;

/// The search for a fix tries every lead early, so a long list would be no guide.
const MOST_TRACED_LEADS: usize = 10;

/// An input is quoted in a sentence only if it is this short.
const LONGEST_QUOTED: usize = 120;

#[derive(Default)]
pub struct Located {
    /// The best first.
    pub places: Vec<Place>,
    /// A change to the learner's file, with which it passes every test.
    pub patch: Option<Patch>,
    pub trace: Option<Trace>,
    pub ran_out_of_time: bool,
    /// No edit was tried, because one might have done harm.
    pub is_unedited: bool,
}

/// `so_far` is told the places that are known, as they grow, for a caller
/// that cannot wait for a step that overruns.
pub fn locate(report: &Report, budget: Budget, so_far: impl Fn(Vec<Place>)) -> Result<Located> {
    let Some(suspect) = Suspect::of(report, budget)? else {
        return Ok(Located::default());
    };
    let mut places = Vec::from_iter(crash::on_failing_input(&suspect));
    if matches!(suspect.failure.cause, Cause::Denied) {
        return Ok(Located { places, ..Located::default() });
    }
    so_far(best(places.clone()));
    places.extend(native_crash::place(&suspect)?);
    places.extend(crash::on_other_inputs(&suspect)?);
    places.extend(lint::places(suspect.language, &suspect.source.copy));
    so_far(best(places.clone()));
    places.extend(compiler::places(&suspect)?);
    let (prepared, (stopped, traced)) = suspect
        .host
        .both(|| fix::prepare(&suspect), || (time_out::place(&suspect), trace::follow(&suspect)));
    let traced = traced?;
    places.extend(stopped?);
    places.extend(traced.partings);
    so_far(best(places.clone()));

    let traced_leads = traced.leads.into_iter().take(MOST_TRACED_LEADS);
    let leads = places.iter().map(|place| place.line).chain(traced_leads).unique().collect_vec();
    let Fix { places: fixes, patch } = fix::search(&suspect, prepared?, &leads)?;
    places.splice(..0, fixes);

    let ran_out_of_time = suspect.searching.is_spent();
    let is_unedited = !suspect.may_be_edited && suspect.language.table().reach.is_some();
    Ok(Located { places: best(places), patch, trace: traced.trace, ran_out_of_time, is_unedited })
}

/// One place for each line.
fn best(places: Vec<Place>) -> Vec<Place> {
    let is_fix = |place: &Place| matches!(place.clue, Clue::Fix { .. });
    let explained = |place: &Place| {
        let reason = places.iter().find(|other| other.line == place.line && !is_fix(other));
        Place {
            reason: reason.filter(|_| is_fix(place)).map(|it| it.clue.clone()),
            ..place.clone()
        }
    };
    places.iter().unique_by(|place| place.line).take(MOST_PLACES).map(explained).collect()
}

/// The input on one line, if it fits in a sentence.
fn quoted(suspect: &Suspect, case: &Case) -> Option<String> {
    let input = suspect.plan.shown_input(&case.input()).trim_end().replace('\n', " / ");
    (input.len() <= LONGEST_QUOTED).then_some(input)
}
