//! The inputs by which edits are compared.

use dolligi_engine::problem::Case;
use itertools::Itertools;

use crate::Verdict;
use crate::locate::Suspect;
use crate::screen::is_small;

/// Of the failing input's near neighbours, and of the candidates of another seed.
const NEIGHBOURS: usize = 12;
const CANDIDATES: u64 = 300;

/// The failures that the report shows.
pub fn failed(suspect: &Suspect) -> Vec<Case> {
    let examples = suspect.report.findings.iter().map(|finding| finding.case.clone());
    std::iter::once(suspect.case.clone()).chain(examples).collect()
}

/// Small inputs with answers, as many as a part of the budget gives.
pub fn screened(suspect: &Suspect) -> Vec<Case> {
    let Suspect { problem, report, .. } = *suspect;
    let budget = suspect.searching.share(0.35);
    let is_fit = |case: &Case| {
        // Only a slow case shows that a program is too slow.
        is_small(case)
            && (report.verdict == Verdict::TimeLimit
                || case.is_quick()
                || !problem.abilities().model)
    };
    let neighbours = if is_small(&suspect.case) { suspect.case.smaller() } else { Vec::new() };
    let usual = problem.tests(report.seed).into_iter().map(|test| test.case);
    let known = [failed(suspect), report.own_cases.clone(), report.further_cases.clone()].concat();
    let candidates = problem.candidates(report.seed.wrapping_add(1), CANDIDATES).into_iter();
    let new = neighbours.into_iter().rev().take(NEIGHBOURS).chain(candidates.map(|test| test.case));
    let new = new.filter(is_fit).take_while(|_| !budget.is_spent());
    let admitted = new.filter(|case| problem.admits(case).unwrap_or(false));
    known
        .into_iter()
        .chain(usual)
        .filter(is_fit)
        .chain(admitted)
        .unique_by(|it| it.input())
        .collect()
}
