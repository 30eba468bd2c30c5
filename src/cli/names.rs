//! Problems, styles, mistakes and numbers as they are typed, with a suggestion for a near miss.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::AnyProblem;
use dolligi_engine::problems::ALL;
use itertools::Itertools;

use crate::judge::{custom, problem_called};

pub fn problem(name: &str) -> Result<&'static dyn AnyProblem> {
    let path = Path::new(name);
    if problem_called(name).is_none() && (custom::is_problem_file(path) || path.is_dir()) {
        return custom::open(path);
    }
    let known = || ALL.iter().flat_map(|problem| problem.about().names());
    problem_called(name).ok_or_else(|| unknown(phrase!("problem", "문제"), name, known()))
}

/// Where `name` stands among the `known` names of its `kind`.
pub fn position<'a>(
    kind: Phrase,
    name: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize> {
    known.clone().position(|other| other == name).ok_or_else(|| unknown(kind, name, known))
}

fn unknown<'a>(kind: Phrase, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Error {
    let likeness = |other: &&str| strsim::jaro_winkler(&name.to_lowercase(), other);
    let nearest =
        known.clone().max_by(|first, second| likeness(first).total_cmp(&likeness(second)));
    let guess = nearest.filter(|nearest| likeness(nearest) > 0.8).map(did_you_mean);
    let guess = guess.map(|guess| format!("\n  {guess}")).unwrap_or_default();
    let all = known.collect_vec().join(", ");
    phrase!(
        "there is no {kind} `{name}`{guess}\n  Choose from: {all}",
        "없는 {kind}입니다: `{name}`{guess}\n  가능한 값: {all}",
    )
    .into()
}

pub fn did_you_mean(guess: &str) -> Phrase {
    phrase!("Did you mean `{guess}`?", "혹시 `{guess}`인가요?")
}

/// A parser for a flag's number, whose complaint is in the user's language.
pub fn number<T>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> std::result::Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let (lowest, highest) = (range.start(), range.end());
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            phrase!(
                "Give a whole number from {lowest} to {highest}.",
                "{lowest} 이상 {highest} 이하의 정수를 쓰세요."
            )
            .to_string()
        })
    }
}
