//! The inputs by which edits are compared.

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use dolligi_engine::text::Reader;
use itertools::Itertools;

use crate::Verdict;
use crate::locate::Suspect;
use crate::runner::Runner;
use crate::screen::is_small;

/// Of the failing input's near neighbours, and of the candidates of another seed.
const NEIGHBOURS: usize = 12;
const CANDIDATES: u64 = 300;

/// Small inputs with answers, as many as a part of the budget gives.
pub fn screened(suspect: &Suspect) -> Vec<Case> {
    let Suspect { problem, report, .. } = *suspect;
    let budget = suspect.gathering.share(0.35);
    let is_fit = |case: &Case| is_fit(suspect, case);
    let neighbours = if is_small(&suspect.case) { suspect.case.smaller() } else { Vec::new() };
    let usual = problem.tests(report.seed).into_iter().map(|test| test.case);
    let known =
        [suspect.failed_cases(), report.own_cases.clone(), report.further_cases.clone()].concat();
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

/// Whether it is quick to try many programs on it. Only a slow case shows that one is too slow.
pub fn is_fit(Suspect { problem, report, .. }: &Suspect, case: &Case) -> bool {
    is_small(case)
        && (report.verdict == Verdict::TimeLimit || case.is_quick() || !problem.abilities().model)
}

/// A guessed format may be narrower than the problem, and an edit may fit only the guess. These
/// inputs have two of their first numbers exchanged, and the program passes them, so a fix must pass them too.
pub fn beyond_guess(suspect: &Suspect, screened: &[Case]) -> Result<Vec<Case>> {
    const MOST: usize = 60;
    let (problem, budget) = (suspect.problem, suspect.checking.share(0.1));
    let exchanged = |case: &Case| {
        let input = case.input();
        let (first, rest) = input.split_once('\n').unwrap_or_default();
        let words = first.split(' ').collect_vec();
        let swapped = |place: usize| {
            let mut words = words.clone();
            words.swap(place - 1, place);
            format!("{}\n{rest}", words.join(" "))
        };
        (1..words.len().min(4)).map(swapped).collect_vec()
    };
    if problem.guessed().is_none() {
        return Ok(Vec::new());
    }
    let Ok(mut runner) = Runner::build(suspect.host, suspect.plan.clone())? else {
        return Ok(Vec::new());
    };
    let inputs = screened.iter().rev().flat_map(exchanged).unique();
    let cases =
        inputs.filter_map(|input| problem.read_all(&mut Reader::of_text(&input)).ok()?.pop());
    let answered = cases
        .take_while(|_| !budget.is_spent())
        .filter(|case| problem.admits(case).unwrap_or(false));
    let is_passed =
        |case: &Case| runner.run(case).is_ok_and(|run| run.verdict == Verdict::Accepted);
    Ok(answered.take(MOST).filter(is_passed).collect())
}
