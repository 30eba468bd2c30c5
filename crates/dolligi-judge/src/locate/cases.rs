//! The inputs by which edits are compared.

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use dolligi_engine::text::Reader;
use itertools::Itertools;

use crate::Verdict;
use crate::budget::Budget;
use crate::locate::Suspect;
use crate::screen::is_small;

/// Of the failing input's near neighbours, and of the candidates of another seed.
const NEIGHBOURS: usize = 12;
const CANDIDATES: u64 = 300;

/// Small inputs with answers, as many as the problem's own programs give in a third of the allowance.
pub fn screened(suspect: &Suspect) -> Vec<Case> {
    let Suspect { problem, report, budget, .. } = *suspect;
    // A run from the cache counts as it did the first time, so a second search has the same cases.
    let work = || problem.programs().map(|programs| programs.work()).unwrap_or_default();
    let end = work() + budget.allowance / 3;
    let is_fit = |case: &Case| is_fit(suspect, case);
    let neighbours =
        if is_small(&suspect.case) { suspect.case.smaller().collect() } else { Vec::new() };
    let known = [suspect.failed_cases(), report.own_cases.clone(), report.further_cases.clone()];
    let candidates = problem.candidates(report.seed.wrapping_add(1), CANDIDATES).into_iter();
    let new = neighbours.into_iter().rev().take(NEIGHBOURS).chain(candidates.map(|test| test.case));
    let new = new.filter(is_fit).take_while(|_| work() < end && !budget.is_spent());
    let admitted = new.filter(|case| problem.admits(case).unwrap_or(false));
    let all = known.concat().into_iter().filter(is_fit).chain(usual(suspect)).chain(admitted);
    all.unique_by(|case| case.input()).collect()
}

/// The small ones among the usual tests.
pub fn usual(suspect: &Suspect) -> Vec<Case> {
    let tests = suspect.problem.tests(suspect.report.seed).into_iter();
    tests.map(|test| test.case).filter(|case| is_fit(suspect, case)).collect()
}

/// Whether it is quick to try many programs on it. Only a slow case shows that one is too slow.
fn is_fit(Suspect { problem, report, .. }: &Suspect, case: &Case) -> bool {
    is_small(case)
        && (report.verdict == Verdict::TimeLimit || case.is_quick() || !problem.abilities().model)
}

/// A guessed format may be narrower than the problem, and an edit may fit only the guess. These
/// inputs have two of their first numbers exchanged, and the program passes them, so a fix must pass them too.
pub fn beyond_guess(suspect: &Suspect, small: &[Case], budget: Budget) -> Result<Vec<Case>> {
    const MOST: usize = 60;
    let problem = suspect.problem;
    let runner = problem.guessed().map(|_| suspect.build(suspect.plan.clone())).transpose()?;
    let Some(mut runner) = runner.flatten() else { return Ok(Vec::new()) };
    let inputs = small.iter().rev().flat_map(|case| exchanged(&case.input())).unique();
    let cases = inputs.filter_map(|it| problem.read_all(&mut Reader::of_text(&it)).ok()?.pop());
    let in_time = cases.take_while(|_| !budget.is_spent());
    let admitted = in_time.filter(|case| problem.admits(case).unwrap_or(false)).take(MOST);
    let is_passed = |it: &Case| runner.run(it).is_ok_and(|run| run.verdict == Verdict::Accepted);
    Ok(admitted.filter(is_passed).collect())
}

fn exchanged(input: &str) -> Vec<String> {
    let (first, rest) = input.split_once('\n').unwrap_or_default();
    let with_swap = |place: usize| {
        let mut words = first.split(' ').collect_vec();
        words.swap(place - 1, place);
        format!("{}\n{rest}", words.join(" "))
    };
    (1..first.split(' ').count().min(4)).map(with_swap).collect()
}
