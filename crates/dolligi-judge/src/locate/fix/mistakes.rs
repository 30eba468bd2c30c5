//! Which edit cures which named mistake.

use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use super::queue::Queue;
use super::ranking;
use crate::edit::Edit;
use crate::facts::Finding;
use crate::screen::{Candidate, Course, is_flawless};

/// How many edits are tried alone on one mistake's example.
const MOST_TRIED_ALONE: usize = 12;

/// For each edit of a fix, the mistake that it cures.
///
/// That mistake's example passes with the whole fix, and fails with all of it but this edit. A
/// debugging print fails every example, so an edit that has its mistake is left out for the rest.
pub fn in_fix(
    queue: &mut Queue,
    fix: &Candidate,
    findings: &[Finding],
) -> Result<Vec<Option<&'static str>>> {
    let without = |edit: &usize| fix.iter().copied().filter(|it| it != edit).collect_vec();
    let mut needs = Vec::new();
    for finding in findings {
        let passing = passing(queue, fix.iter().map(without).collect(), &finding.case)?;
        let Some(passing) = passing else { continue };
        let needed = fix.iter().positions(|edit| !passing.contains(&without(edit))).collect_vec();
        needs.push((finding.mistake.id, needed));
    }
    needs.sort_by_key(|(_, needed)| needed.len());
    let mut mistakes = vec![None; fix.len()];
    for (mistake, needed) in needs {
        if let Ok(edit) = needed.into_iter().filter(|&it| mistakes[it].is_none()).exactly_one() {
            mistakes[edit] = Some(mistake);
        }
    }
    Ok(mistakes)
}

/// The cheapest edit, of a kind that suits the mistake, with which its example passes.
///
/// Other kinds are not tried, because some edit of an innocent line often passes one input.
pub fn alone(queue: &mut Queue, edits: &[Edit], finding: &Finding) -> Result<Option<usize>> {
    let kinds = ranking::suited_kinds(finding.mistake.id);
    let suits = |edit: &usize| kinds.contains(&edits[*edit].kind);
    let suitable = queue.screen.edits().filter(suits).sorted_by_key(|&edit| edits[edit].cost);
    let candidates = suitable.take(MOST_TRIED_ALONE).map(|edit| vec![edit]).collect();
    let passing = passing(queue, candidates, &finding.case)?.unwrap_or_default();
    Ok(passing.into_iter().flatten().min_by_key(|&edit| edits[edit].cost))
}

/// Those of the `candidates` that pass `case`. `None` if time ran out before all were tried.
fn passing(
    queue: &mut Queue,
    candidates: Vec<Candidate>,
    case: &Case,
) -> Result<Option<Vec<Candidate>>> {
    let Queue { screen, sample, .. } = queue;
    let test = sample.add(screen, case)?;
    let steps = vec![sample.patient_step(test, 0)];
    let course = Course { steps, most_hangs: 0, most_time: Duration::from_secs(1) };
    let count = candidates.len();
    let records = screen.run_all(candidates, &course)?;
    let is_whole = records.len() == count;
    let passing = records.into_iter().filter(|(_, record)| is_flawless(record));
    Ok(is_whole.then(|| passing.map(|(candidate, _)| candidate).collect()))
}
