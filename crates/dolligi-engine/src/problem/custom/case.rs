//! One input of a problem that is not built in.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use regex_lite::Captures;

use super::notation::{LARGEST_NUMBER, pattern};
use super::{Custom, Kind, ProgramName, no_steps, text_cuts};
use crate::error::Result;
use crate::locale::phrase;
use crate::problem::format::{Format, Input};
use crate::problem::scene::Steps;
use crate::problem::selection::Feature;
use crate::problem::{Answer, AnyCase, Case, FaultId, Limit, Objection};
use crate::text::{Reader, WholeText};

/// A named number above this may be a count of steps, and so make a short input a slow one.
const LARGEST_QUICK_NUMBER: u64 = 100;

pub struct CustomCase {
    problem: &'static Custom,
    /// As it was saved, or as a generator printed it.
    text: Option<String>,
    /// Its values, if the problem has a format.
    parsed: Option<(&'static Format, Input)>,
}

impl CustomCase {
    pub fn parsed(problem: &'static Custom, format: &'static Format, input: Input) -> Self {
        Self { problem, text: None, parsed: Some((format, input)) }
    }

    /// Reads all that is left of `reader`.
    pub fn read(problem: &'static Custom, reader: &mut Reader) -> Result<Self> {
        let whole = reader.whole_text()?;
        let text = Some(whole.text.lines().flat_map(|line| [line, "\n"]).collect());
        let parse = |format: &'static Format| {
            let input = format.read_whole(whole.clone()).or_else(|error| {
                // A format's numbers end at 64 bits, but its limits need not.
                let input = format.read_whole(with_numbers_capped(whole));
                input.ok().filter(|input| format.allows(input)).ok_or(error)
            });
            input.map(|input| (format, input))
        };
        Ok(Self { problem, text, parsed: problem.format().map(parse).transpose()? })
    }

    /// Its values under the problem's format, or else under the one that was guessed.
    fn cuttable(&self) -> Option<(&'static Format, Input)> {
        if self.problem.format().is_some() {
            return self.parsed.clone().filter(|_| self.problem.cuts_by_format());
        }
        let guess = self.problem.guess()?;
        Some((&guess.format, guess.read(&self.input())?))
    }
}

/// With [`LARGEST_NUMBER`] in place of each whole number that is larger.
fn with_numbers_capped(mut whole: WholeText) -> WholeText {
    let capped =
        |digits: &Captures| digits[0].parse().unwrap_or(i64::MAX).min(LARGEST_NUMBER).to_string();
    whole.text = pattern(r"\b\d{19,}\b").replace_all(&whole.text, capped).into_owned();
    whole
}

impl fmt::Display for CustomCase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.text, &self.parsed) {
            (None, Some((format, input))) => format.print(input, formatter),
            (text, _) => formatter.write_str(text.as_deref().unwrap_or_default()),
        }
    }
}

impl AnyCase for CustomCase {
    fn answer(&self) -> Result<Answer> {
        let (problem, input) = (self.problem, self.input());
        let id = problem.description.about.id;
        let find = || match problem.has_reference() {
            true => problem.programs.answer(&input).map(|text| Answer::of_text(&text)),
            false => Err(phrase!(
                "{id} has no reference solution, so it knows only the answers of its saved tests",
                "{id}: 기준 풀이가 없어서 저장된 테스트의 답만 알 수 있습니다",
            )),
        };
        Ok(problem.answers.get(&input, find)?)
    }

    fn objection(&self, output: &str) -> Result<Option<Objection>> {
        let (programs, input) = (&self.problem.programs, self.input());
        let answer = self.answer()?.to_string();
        let objection = programs.objection(&input, &answer, output)?;
        let is_wrong = objection.is_some() && !programs.is_seconded(&input, &answer, output)?;
        Ok(objection.filter(|_| is_wrong))
    }

    fn has_one_answer(&self) -> bool {
        let comparison = &self.problem.description.comparison;
        !comparison.is_by_checker() && comparison.tolerance().is_none()
    }

    /// The validator is asked only about an input that keeps the format's limits.
    fn limits(&self) -> Vec<Limit> {
        let problem = self.problem;
        let mut limits =
            self.parsed.as_ref().map_or(Vec::new(), |(format, input)| format.limits(input));
        if let Some(ProgramName { name: path, .. }) = problem.description.validators.first()
            && limits.iter().all(Limit::is_kept)
        {
            let breach = match problem.programs.accepts(&self.input()) {
                Ok(is_accepted) => (!is_accepted).then(|| phrase!("a refusal", "거부됨")),
                // A cut may be so malformed that it crashes the validator.
                Err(failure) if problem.description.kind == Kind::Published => Some(failure),
                Err(failure) => Some(problem.validator_fault.get_or_init(|| failure).clone()),
            };
            limits.push(Limit { rule: phrase!("{path} accepts it", "{path} 통과"), breach });
        }
        limits
    }

    fn steps(&self, _: &[FaultId]) -> Result<Box<dyn Steps + '_>> {
        Err(no_steps().into())
    }

    /// The cuts do not go through the validator here, since most of them are never tried.
    fn smaller(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        let problem = self.problem;
        if problem.cuts_as_text() {
            let case =
                move |text| Arc::new(Self { problem, text: Some(text), parsed: None }) as Case;
            return Box::new(text_cuts::smaller(&self.input()).into_iter().map(case));
        }
        let Some((format, input)) = self.cuttable() else { return Box::new(std::iter::empty()) };
        let weight = format.weight(&input);
        let cuts = format.smaller(&input).into_iter().filter(move |cut| format.allows(cut));
        let cuts = cuts.map(move |cut| Arc::new(Self::parsed(problem, format, cut)) as Case);
        Box::new(cuts.filter(move |case| case.weight() < weight).unique_by(|case| case.input()))
    }

    fn weight(&self) -> Vec<u64> {
        match &self.parsed {
            Some((format, input)) => format.weight(input),
            None => vec![self.text.as_ref().map_or(0, String::len) as u64],
        }
    }

    fn features(&self) -> Vec<Feature> {
        self.parsed.iter().flat_map(|(format, input)| format.features(input)).collect()
    }

    fn values(&self) -> Option<&Input> {
        self.parsed.as_ref().map(|(_, input)| input)
    }

    fn is_quick(&self) -> bool {
        let Some((_, input)) = &self.parsed else { return true };
        input.numbers.iter().all(|number| number.unsigned_abs() <= LARGEST_QUICK_NUMBER)
    }
}
