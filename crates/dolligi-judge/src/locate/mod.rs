//! From a rejection to the lines of the learner's source that the evidence points at.

mod cases;
mod compiler;
mod crash;
mod fix;
mod lint;
mod patch;
mod reply;
mod suspect;
mod trace;
mod verify;

use dolligi_engine::error::Result;
use itertools::Itertools;
pub use patch::Patch;
pub use reply::prove;
use suspect::Suspect;
use trace::Traced;
pub use trace::{Trace, TracedBoard, WrongStep};

use crate::budget::Budget;
use crate::facts::{Cause, Clue, Place, Reply, Report};
use crate::screen::{Effort, may_edit};

const MOST_PLACES: usize = 3;

#[derive(Default)]
pub struct Located {
    /// The best first.
    pub places: Vec<Place>,
    /// A change to the learner's file, with which it passes every test.
    pub patch: Option<Patch>,
    pub trace: Option<Trace>,
    pub first_wrong_step: Option<WrongStep>,
    /// What came of a reply, if one took the place of the search.
    pub reply: Option<Reply>,
    pub effort: Effort,
    /// The search was made: there is a source, in a language that it knows.
    pub was_searched: bool,
    pub ran_out_of_time: bool,
    /// No edit was tried, because one might have done harm.
    pub is_unedited: bool,
}

impl Located {
    /// The lines that can be told with no word of doubt.
    pub fn sure_lines(&self) -> Vec<usize> {
        self.places.iter().filter(|place| place.clue.is_sure()).map(|place| place.line).collect()
    }
}

/// `so_far` is told the places that are known, as they grow, for a caller
/// that cannot wait for a step that overruns.
pub fn locate(report: &Report, budget: Budget, so_far: impl Fn(Vec<Place>)) -> Result<Located> {
    let Some(suspect) = Suspect::of(report, budget)? else { return Ok(Located::default()) };
    let mut places = Vec::from_iter(crash::on_failing_input(&suspect));
    if matches!(suspect.failure.cause, Cause::Denied) {
        return Ok(Located { places, ..Located::default() });
    }
    so_far(best(places.clone()));
    places.extend(crash::without_stack_trace(&suspect)?);
    places.extend(crash::on_other_inputs(&suspect)?);
    places.extend(lint::places(suspect.language, &suspect.source.copy));
    so_far(best(places.clone()));
    let other_evidence = || -> Result<_> {
        places.extend(compiler::places(&suspect)?);
        places.extend(crash::behind_time_out(&suspect)?);
        so_far(best(places.clone()));
        Ok((trace::follow(&suspect)?, cases::screened(&suspect)))
    };
    let (prepared, others) = suspect.host.both(|| fix::prepare(&suspect), other_evidence);
    let (Traced { mut leads, trace, first_wrong_step }, cases) = others?;
    leads.extend(places.iter().map(|place| place.line));
    let searched = fix::search(&suspect, prepared?, &cases, &leads)?;
    let places = best([searched.places, places].concat());
    let was_searched = suspect.language.table().reach.is_some();
    let is_unedited = was_searched && !may_edit(suspect.host, &suspect.plan);
    Ok(Located { places, trace, first_wrong_step, was_searched, is_unedited, ..searched })
}

/// One place for each line, the sure ones first. Beside a whole fix, other evidence only says why.
fn best(mut places: Vec<Place>) -> Vec<Place> {
    let is_fix = |place: &Place| matches!(place.clue, Clue::Fix { .. });
    let has_fix = places.iter().any(is_fix);
    // Among weak leads, a narrow rule or an error that was seen says more than an edit or a warning.
    let is_faint = |clue: &Clue| {
        matches!(clue, Clue::PartialFix { .. } | Clue::Crash { .. } | Clue::Compiler { .. })
    };
    places.sort_by_key(|place| (!place.clue.is_sure(), is_faint(&place.clue)));
    let explained = |place: &Place| {
        let mut clues = places.iter().filter(|it| it.line == place.line).map(|it| &it.clue);
        let reason = clues.find(|clue| place.clue.is_of_edits() && !clue.is_of_edits());
        Place { reason: reason.cloned(), ..place.clone() }
    };
    let told = places.iter().filter(|place| is_fix(place) || !has_fix);
    told.unique_by(|place| place.line).take(MOST_PLACES).map(explained).collect()
}
