//! Runs of a learner's program that vary one thing, for a failure that no mistake explains.
//!
//! A note states only what those runs showed. Runs are listed only if some came out right and some
//! did not, since only the contrast says where to look.

#[cfg(test)]
mod tests;

use itertools::{Itertools, chain};

use super::format::Input;
use super::{Answer, Generator, Learner, Problem, Random, Size};
use crate::locale::{Phrase, phrase};
use crate::text::{Grid, Progress};

const MOST_VALUES_LISTED: usize = 6;
const MOST_TESTS_OF_A_STYLE: u64 = 6;

/// The lines of numbers that a program gave.
type Lines = Vec<Vec<i64>>;

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Right,
    /// A crash, a time-out or other text. It says nothing of the values.
    NoAnswer,
    Wrong,
}

/// What experiments show of a program that fails on `case`.
pub fn investigate<P: Problem>(
    problem: &P,
    case: &Input,
    learner: &mut Learner<'_, Input>,
) -> Vec<Phrase> {
    let mut bench = Bench { problem, learner };
    let (outcome, given) = bench.run(case);
    // With right values, the failure is in the form or the exit, and the rule is not to blame.
    if outcome == Outcome::Right {
        return Vec::new();
    }
    if !P::EXPERIMENTS.is_empty() {
        return Vec::from_iter(bench.styles());
    }
    let likeness = given.and_then(|given| bench.likeness(case, &given));
    likeness.into_iter().chain(bench.variations(case)).collect()
}

struct Bench<'a, 'b, P: Problem> {
    problem: &'a P,
    learner: &'a mut Learner<'b, Input>,
}

impl<P: Problem> Bench<'_, '_, P> {
    fn answer(&self, case: &Input) -> Option<Answer> {
        self.problem.solve(case.clone(), &Progress::hidden()).ok()
    }

    fn is_answer(&self, case: &Input, given: &Lines) -> bool {
        self.answer(case).is_some_and(|answer| match answer {
            // A grid's shape may be the very thing that an operation gets wrong.
            Answer::Grids(_) => given.iter().filter(|line| !line.is_empty()).eq(&answer.lines()),
            _ => given.iter().flatten().copied().eq(answer.numbers()),
        })
    }

    fn run(&mut self, case: &Input) -> (Outcome, Option<Lines>) {
        let given = (self.learner)(case.clone());
        let outcome = match &given {
            None => Outcome::NoAnswer,
            Some(given) if self.is_answer(case, given) => Outcome::Right,
            Some(_) => Outcome::Wrong,
        };
        (outcome, given)
    }

    /// What a wrong grid turns out to be. A number can equal another answer by chance.
    fn likeness(&self, case: &Input, given: &Lines) -> Option<Phrase> {
        let (Some(Answer::Grids(_)), [grid]) = (self.answer(case), &case.grids[..]) else {
            return None;
        };
        if *given == Answer::grid(grid.clone()).lines() {
            return Some(phrase!(
                "The result is the input's grid, unchanged.",
                "결과가 입력 배열 그대로입니다.",
            ));
        }
        let variations = self.problem.variations(case);
        let imitated = variations.iter().filter(|(_, other)| self.is_answer(other, given));
        match imitated.map(|(name, _)| name).join(", ") {
            names if names.is_empty() => lost_values(grid, given),
            names => Some(phrase!(
                "The result would be right for: {names}.",
                "이 결과는 다음 경우의 답과 같습니다: {names}.",
            )),
        }
    }

    fn variations(&mut self, case: &Input) -> Option<Phrase> {
        let variations = self.problem.variations(case).into_iter();
        let results = variations.map(|(name, other)| (Phrase::verbatim(name), self.run(&other).0));
        let results = results.collect_vec();
        if results.iter().map(|(_, outcome)| *outcome).max() == Some(Outcome::Right) {
            return Some(phrase!(
                "On this grid, each operation that was tried alone comes out right.",
                "이 배열에 연산을 하나씩만 주어 보면 모두 맞습니다.",
            ));
        }
        let list = contrast(&results)?;
        Some(phrase!(
            "The same grid was tried with each of these alone. {list}",
            "같은 배열에 다음을 하나씩만 주어 보았습니다. {list}",
        ))
    }

    fn styles(&mut self) -> Option<Phrase> {
        let generators = self.problem.generators();
        let styles = generators.iter().filter(|style| P::EXPERIMENTS.contains(&style.name));
        let list = contrast(&styles.map(|style| self.style(style)).collect_vec())?;
        let id = self.problem.about().id;
        Some(phrase!(
            "Tests of several kinds were tried; `dolligi gen {id} --style NAME` prints one. {list}",
            "여러 종류의 테스트를 주어 보았습니다. `dolligi gen {id} --style 이름`으로 볼 수 있습니다. {list}",
        ))
    }

    /// The worst outcome of a style's tests, and the style's name with how many had that outcome.
    fn style(&mut self, style: &Generator<P>) -> (Phrase, Outcome) {
        let (problem, Generator { name, about, .. }) = (self.problem, style);
        let make = |seed| (style.make)(problem, &mut Random::new(name, seed, Size::default()));
        let seeds = 0..style.count.min(MOST_TESTS_OF_A_STYLE);
        let cases = seeds.map(make).filter(|case| problem.doubt(case).is_none());
        let outcomes = cases.map(|case| self.run(&case).0).collect_vec();
        let worst = outcomes.iter().copied().max().unwrap_or(Outcome::Right);
        let count = outcomes.iter().filter(|&&outcome| outcome == worst).count();
        let total = outcomes.len();
        let label = phrase!(
            "{about} (`{name}`, {count} of {total})",
            "{about}(`{name}`, {total}개 중 {count}개)",
        );
        (label, worst)
    }
}

/// The values of `grid` that a result of its size lacks. Every answer that is a grid only moves them.
fn lost_values(grid: &Grid, given: &Lines) -> Option<Phrase> {
    let found = given.iter().flatten().copied().sorted().collect_vec();
    let due = grid.cells.iter().map(|&value| i64::from(value)).sorted().dedup();
    let mut lost = due.filter(|value| found.binary_search(value).is_err());
    let listed = lost.by_ref().take(MOST_VALUES_LISTED).join(", ");
    let more = if lost.next().is_some() { ", ..." } else { "" };
    (found.len() == grid.cells.len() && !listed.is_empty()).then(|| {
        phrase!(
            "Values should only move, but the result lacks these: {listed}{more}",
            "값은 자리만 옮겨야 하는데, 결과에 다음 값이 없습니다: {listed}{more}",
        )
    })
}

/// Such as `Wrong: 5. Right: 1; 2.` `None` unless some runs are right and some are not.
fn contrast(results: &[(Phrase, Outcome)]) -> Option<Phrase> {
    let sentence = |wanted: Outcome, heading: Phrase| {
        let names = results.iter().filter(|(_, outcome)| *outcome == wanted);
        let names = Phrase::joined(names.map(|(name, _)| name.clone()), "; ");
        (names != Phrase::default()).then(|| phrase!("{heading}: {names}.", "{heading}: {names}."))
    };
    let right = sentence(Outcome::Right, phrase!("Right", "맞음"))?;
    let wrong = sentence(Outcome::Wrong, phrase!("Wrong", "틀림"));
    let unread =
        sentence(Outcome::NoAnswer, phrase!("No answer could be read", "답을 읽을 수 없음"));
    (wrong.is_some() || unread.is_some())
        .then(|| Phrase::joined(chain!(wrong, unread, [right]), " "))
}
