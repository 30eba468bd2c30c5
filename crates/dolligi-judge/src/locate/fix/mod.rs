//! Searches for a few small edits with which a rejected program passes every test.
//!
//! ```text
//! edits -> ranking -> queue <-> screen -> verify -> Fix
//! ```
//!
//! `edits` proposes a few thousand changes to the syntax tree. The `queue` combines up to three,
//! and the `screen` tries them on small tests without a build for each. A candidate that fails
//! nothing there is written out and judged for real. A test that it then fails joins the screen.

mod coverage;

mod mistakes;

mod places;

mod queue;
mod ranking;
mod sample;

mod search;

mod verify;

use dolligi_engine::error::Result;

use itertools::Itertools;

use search::{Proof, Search, Tests};

use super::{Patch, Suspect};
use crate::edit::{self, Edit, Program};
use crate::facts::Place;
use crate::screen::Screen;
use crate::syntax;

#[derive(Default)]
pub struct Fix {
    pub places: Vec<Place>,
    /// Only a program that passes every test has one.
    pub patch: Option<Patch>,
}

/// The edits of a program, built and ready to be tried.
pub struct Prepared {
    edits: Vec<Edit>,
    screen: Option<Screen>,
    tests: Tests,
}

/// This takes a build, and needs no leads, so it can go on while they are gathered.
pub fn prepare(suspect: &Suspect) -> Result<Option<Prepared>> {
    let text = &suspect.source.text;
    if !suspect.may_be_edited {
        return Ok(None);
    }
    let Some(tree) = syntax::parse(suspect.language, text) else { return Ok(None) };
    let program = Program::new(suspect.language, text, &tree);
    let mut edits = edit::all(&program);
    let mistakes = suspect.report.findings.iter().map(|it| it.mistake.id).collect_vec();
    ranking::favour_suited(&mut edits, &mistakes);
    let jobs = suspect.report.pace.jobs;
    let screen = || Screen::build(&program, &edits, &suspect.plan, suspect.searching, jobs);
    let (tests, screen) = suspect.host.both(|| Tests::of(suspect), screen);
    Ok(Some(Prepared { edits, screen: screen?, tests }))
}

/// `leads` are lines that other evidence points at. They only change the order of the search.
pub fn search(suspect: &Suspect, prepared: Option<Prepared>, leads: &[usize]) -> Result<Fix> {
    let Some(Prepared { mut edits, screen, tests }) = prepared else { return Ok(Fix::default()) };
    ranking::favour_leads(&mut edits, leads);
    let found = (Search { suspect, edits: &edits, tests }).run(screen)?;
    let patch = match &found.proof {
        Proof::Whole(fixed) => Some(Patch::new(suspect.source, fixed)),
        _ => None,
    };
    Ok(Fix { places: places::of(&found), patch })
}
