//! Tries small edits of a rejected program, for a whole fix, or else for the lines that matter most.
//!
//! ```text
//! edits -> queue <-> screen -> verify -> a fix
//!            \-> ranking -> lines
//! ```
//!
//! The `queue` combines up to three edits, and the screen tries them on a `sample` of small tests.
//! A candidate that fails nothing there is judged for real. Every other run feeds the `ranking`.

mod hints;
mod queue;
mod ranking;
mod sample;
mod search;
mod slow_loop;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;
use queue::Queue;
use sample::Sample;
use search::Search;

use super::{Patch, Suspect};
use crate::edit::{self, Edit, Kind, Program};
use crate::facts::{Clue, Place};
use crate::screen::{Effort, Screen};
use crate::{Verdict, syntax};

#[derive(Default)]
pub struct Outcome {
    pub places: Vec<Place>,
    /// Only a program that passes every test has one.
    pub patch: Option<Patch>,
    pub ran_out_of_time: bool,
    pub effort: Effort,
}

/// The edits of a program, built and ready to be tried.
#[derive(Default)]
pub struct Prepared {
    edits: Vec<Edit>,
    screen: Option<Screen>,
}

/// This takes a build, and needs no leads, so it can go on while they are gathered.
pub fn prepare(suspect: &Suspect) -> Result<Prepared> {
    let text = &suspect.source.text;
    let tree = syntax::parse(suspect.language, text).filter(|_| suspect.may_be_edited);
    let Some(tree) = tree else { return Ok(Prepared::default()) };
    let program = Program::new(suspect.language, text, &tree);
    let mut edits = edit::all(&program);
    hints::favour_suited(
        &mut edits,
        &suspect.report.findings.iter().map(|it| it.mistake.id).collect_vec(),
    );
    let screen =
        Screen::build(&program, &edits, &suspect.plan, suspect.checking, suspect.report.pace.jobs)?;
    Ok(Prepared { edits, screen })
}

/// `leads` are lines that other evidence points at.
pub fn search(
    suspect: &Suspect,
    Prepared { mut edits, screen }: Prepared,
    cases: &[Case],
    leads: &[usize],
) -> Result<Outcome> {
    hints::favour_leads(&mut edits, leads);
    let mut search = Search::new(suspect, &edits, cases)?;
    let screened = screen.iter().flat_map(Screen::edits).collect_vec();
    let unscreened = (0..edits.len()).filter(|edit| screened.binary_search(edit).is_err());
    // Arrays that are too small act otherwise in the screen, whose build is not optimised.
    let (likely, unlikely): (Vec<_>, Vec<_>) = unscreened.partition(|&edit| {
        edits[edit].cost == 0 || edits[edit].kind == Kind::Capacity && edits[edit].cost < 3
    });
    let (mut fix, mut places) = (search.try_unscreened(likely.into_iter().take(2))?, Vec::new());
    let mut effort = Effort::default();
    if let Some(screen) = screen.filter(|_| fix.is_none())
        && let Some(mut queue) = survey(suspect, screen, &edits, cases)?
    {
        places.extend(slow_loop::place(suspect, &mut queue)?);
        fix = search.explore(&mut queue)?;
        places.extend(queue.places(leads));
        effort = queue.screen.effort;
    }
    let Some(fix) = fix.map_or_else(|| search.try_unscreened(unlikely), |fix| Ok(Some(fix)))?
    else {
        return Ok(Outcome {
            places,
            patch: None,
            ran_out_of_time: search.budget.is_spent(),
            effort,
        });
    };
    // The first line of each edit comes before the further lines of any.
    let ranked = fix.iter().flat_map(|&edit| edits[edit].lines.iter().enumerate()).sorted();
    let lines = ranked.map(|(_, &line)| line).unique().collect_vec();
    let mistake = suspect.report.findings.iter().exactly_one().ok().filter(|_| fix.len() == 1);
    let clue = Clue::Fix { others: lines.len() - 1, mistake: mistake.map(|it| it.mistake.id) };
    let places = lines.into_iter().map(|line| clue.clone().at(line)).collect();
    let patch = Some(Patch::new(suspect.source, &search.text_of(&fix)));
    Ok(Outcome { places, patch, ran_out_of_time: false, effort })
}

/// Gives the screen its tests, and sees how the unedited program does on them.
fn survey<'a>(
    suspect: &Suspect,
    mut screen: Screen,
    edits: &'a [Edit],
    cases: &[Case],
) -> Result<Option<Queue<'a>>> {
    let (mut sample, is_too_slow) =
        (Sample::default(), suspect.report.verdict == Verdict::TimeLimit);
    let Some(mut marks) = sample.survey(&mut screen, cases, is_too_slow)? else { return Ok(None) };
    if marks.values().all(|&mark| mark == 1.0) {
        // The fault takes a large input to show.
        let test = sample.add(&mut screen, &suspect.case)?;
        sample.include(test);
        marks.insert(test, 0.0);
    }
    Ok(Some(Queue::new(screen, sample, edits, marks)))
}
