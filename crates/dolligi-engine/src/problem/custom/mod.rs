//! A problem that is not built in: a `problem.toml`, a package, a collection's, or only tests.
//!
//! Nothing here knows its rules. Answers come from its reference solution, or from saved files.

mod case;
mod description;
mod guess;
mod memo;
mod notation;
mod parts;
mod styles;
#[cfg(test)]
mod tests;
mod text_cuts;
mod value;

use std::sync::{Arc, OnceLock};

pub use description::{Description, Kind, ProgramName};
pub use guess::Guess;
use itertools::Itertools;

use self::case::CustomCase;
pub use self::memo::Memo;
use super::erased::values_of;
use super::format::{Format, Reach};
use super::{
    Abilities, About, Answer, AnyProblem, Case, Comparison, Extent, Files, Guessed, Outcome,
    Programs, Random, Sample, Size, Statement, Style, Test, grouped,
};
use crate::error::Result;
use crate::locale::{Phrase, phrase};
use crate::text::Reader;

pub struct Custom {
    pub description: Description,
    programs: Box<dyn Programs>,
    samples: OnceLock<Vec<Sample>>,
    example: OnceLock<Outcome<Case>>,
    guess: OnceLock<Option<Guess>>,
    answers: Memo<Answer>,
    tests: Memo<Vec<Test>>,
    /// The first time that the validator neither accepted nor refused.
    validator_fault: OnceLock<Phrase>,
}

pub fn no_steps() -> Phrase {
    phrase!(
        "only the problems that `dolligi list` names can be shown step by step",
        "단계별로 볼 수 있는 문제는 `dolligi list`에 나오는 것뿐입니다",
    )
}

impl Custom {
    /// It refuses a format that no input can meet, or that is too large. It runs no program.
    pub fn new(description: Description, programs: Box<dyn Programs>) -> Result<&'static Self> {
        if let (Some((format, section)), []) = (&description.format, &description.generators[..]) {
            let advice = phrase!(
                "make the limits lower or consistent, or name a generator program",
                "제한을 낮추거나 서로 맞게 고치세요. generator 프로그램을 지정해도 됩니다",
            );
            styles::check_possible(format).map_err(|cause| section.error(cause, advice))?;
        }
        // Without a reference, an answer that is forgotten cannot be found again.
        let most_answers = if description.references.is_empty() { usize::MAX } else { 5000 };
        Ok(Box::leak(Box::new(Self {
            description,
            programs,
            samples: OnceLock::new(),
            example: OnceLock::new(),
            guess: OnceLock::new(),
            answers: Memo::new(most_answers),
            tests: Memo::new(4),
            validator_fault: OnceLock::new(),
        })))
    }

    /// The last step of opening a problem.
    pub fn settle(&'static self, samples: Vec<Sample>) -> Result<()> {
        self.samples.get_or_init(|| samples);
        // `styles` only reads the guess, so it must be made by now.
        if self.is_guessed() {
            self.guess();
        }
        // A class may open hundreds of published problems, and a test of one takes builds.
        if self.description.kind != Kind::Published {
            self.find_example()?;
        }
        Ok(())
    }

    /// The shortest sample, or failing that a small test.
    fn find_example(&'static self) -> Outcome<Case> {
        let shortest =
            || self.samples().iter().map(|it| it.case.clone()).min_by_key(|it| it.input().len());
        self.example.get_or_init(|| shortest().map_or_else(|| self.small_test(), Ok)).clone()
    }

    fn has_reference(&self) -> bool {
        !self.description.references.is_empty()
    }

    /// A generator may keep conditions that the format does not tell, and that a cut would break.
    fn cuts_by_format(&self) -> bool {
        let Description { generators, validators, .. } = &self.description;
        self.has_reference()
            && self.format().is_some()
            && (generators.is_empty() || !validators.is_empty())
    }

    /// Only a published validator is trusted to check the layout of an input, as well as its values.
    fn cuts_as_text(&self) -> bool {
        let Description { kind, validators, .. } = &self.description;
        self.has_reference() && *kind == Kind::Published && !validators.is_empty()
    }

    /// Whether only a guess at its format could make tests.
    fn is_guessed(&self) -> bool {
        self.description.kind == Kind::Bare && self.description.generators.is_empty()
    }

    /// The format that the samples and the generator's tests suggest, if the problem needs one.
    pub fn guess(&'static self) -> Option<&'static Guess> {
        let has_generator = !self.description.generators.is_empty();
        let is_for_cuts =
            has_generator && self.description.kind != Kind::Written && !self.cuts_as_text();
        if !(self.has_reference() && (self.is_guessed() || is_for_cuts)) {
            return None;
        }
        let guess = self.guess.get_or_init(|| {
            let tests = if has_generator { self.tests(0) } else { Vec::new() };
            let cases =
                self.samples().iter().map(|it| &it.case).chain(tests.iter().map(|it| &it.case));
            Guess::of(&cases.map(|case| case.input()).collect_vec())
        });
        guess.as_ref()
    }

    fn format(&self) -> Option<&Format> {
        self.description.format.as_ref().map(|(format, _)| format)
    }

    /// The format from which tests are drawn, unless a generator makes them.
    fn drawn_format(&self) -> Option<&Format> {
        let guessed = self.guess.get().and_then(|guess| Some(&guess.as_ref()?.format));
        self.format().or(guessed).filter(|_| self.description.generators.is_empty())
    }
}

impl AnyProblem for Custom {
    fn about(&self) -> About {
        self.description.about.clone()
    }

    fn statement(&self) -> Statement {
        let input = self.format().map(Format::outline).unwrap_or_default();
        let rule = Phrase::verbatim(self.description.statement);
        Statement { rule, input, ..Statement::default() }
    }

    fn read(&'static self, reader: &mut Reader) -> Result<Case> {
        Ok(Arc::new(CustomCase::read(self, reader)?))
    }

    fn styles(&self) -> Vec<Style> {
        self.own_styles().into_iter().map(Style::without_maker).collect()
    }

    fn check_size(&self, size: Size) -> Result<()> {
        match self.drawn_format() {
            Some(format) => format.check_size(size),
            None if !size.is_chosen() => Ok(()),
            _ => Err(phrase!(
                "this problem's generator chooses the sizes; leave out --rows, --cols and --steps",
                "이 문제의 크기는 생성기가 정합니다. --rows, --cols, --steps를 빼세요",
            )
            .into()),
        }
    }

    fn generate(&'static self, style: usize, seed: u64, size: Size) -> Result<Test> {
        Ok(self.make_test(&self.own_styles()[style], seed, size, true)?)
    }

    fn validator(&self) -> String {
        self.format().map(Format::validator).unwrap_or_default()
    }

    fn abilities(&self) -> Abilities {
        let (answers, format) = (self.has_reference(), self.format().is_some());
        Abilities {
            model: false,
            answers,
            format,
            limits: format || !self.description.validators.is_empty(),
            tests: answers && self.styles().iter().any(|style| style.count > 0),
            shrinking: self.cuts_by_format() || self.cuts_as_text(),
        }
    }

    fn files(&self) -> Files {
        let Description { file, references, arguments, .. } = &self.description;
        Files {
            description: file.clone(),
            reference: references.first().map(|program| program.name),
            arguments: arguments.clone(),
        }
    }

    fn programs(&self) -> Option<&dyn Programs> {
        Some(&*self.programs)
    }

    fn comparison(&self) -> &Comparison {
        &self.description.comparison
    }

    fn guessed(&'static self) -> Option<Guessed> {
        Some(Guessed { outline: &self.guess()?.outline, makes_tests: self.is_guessed() })
    }

    fn check_answers(&self) -> Result<()> {
        let Description { about: About { id, .. }, lack, .. } = &self.description;
        let lack = match lack {
            Some(lack) => lack.clone(),
            None if !self.samples().is_empty() || self.abilities().tests => return Ok(()),
            None if self.has_reference() => self.no_tests(),
            None => phrase!(
                "{id} has no saved answers, and no reference solution in a language that dolligi runs; save .in and .out files, or give a right program with --reference",
                "{id}: 저장된 정답도, dolligi가 실행할 수 있는 언어로 된 기준 풀이도 없습니다. .in과 .out 파일을 두거나 --reference로 맞는 풀이를 지정하세요",
            ),
        };
        Err(lack.into())
    }

    fn samples(&self) -> &[Sample] {
        self.samples.get().map_or(&[], Vec::as_slice)
    }

    fn answer_saved_as(&self, case: &Case, text: &str) -> Result<Answer> {
        match self.has_reference() {
            true => case.answer(),
            false => Ok(self.answers.get(&case.input(), || Ok(Answer::of_text(text)))?),
        }
    }

    fn check_validator(&self) -> Outcome<()> {
        self.validator_fault.get().cloned().map_or(Ok(()), Err)
    }

    fn checked_tests(&'static self, seed: u64) -> Result<Vec<Test>> {
        let tests = self.make_tests(seed)?;
        if tests.is_empty() {
            self.find_example()?;
        }
        Ok(tests)
    }

    fn candidates(&'static self, seed: u64, most: u64) -> Vec<Test> {
        self.make_candidates(seed, most)
    }

    fn admits(&self, case: &Case) -> Result<bool> {
        let is_allowed = case.is_within_limits();
        self.check_validator()?;
        match is_allowed.then(|| self.check_answered(case)) {
            Some(Err(fault)) if !self.may_drop_tests() => Err(fault.into()),
            answered => Ok(answered.is_some_and(|it| it.is_ok())),
        }
    }

    fn extent(&'static self, tests: &[Case]) -> Result<Extent> {
        /// With less of a limit than this, a pass would say next to nothing.
        const LEAST_SHARE: f64 = 0.25;
        let Some(format) = self.format() else { return Ok(Extent::Unknown) };
        let Some(short) = format.shortfall(&values_of(tests)) else {
            return Ok(Extent::Whole);
        };
        // A validator is to blame only where the format itself would go much farther.
        let random = &mut Random::new("max", 0, Size::default());
        if let Some(validator) = self.description.validators.first()
            && self.has_reference()
            && self.drawn_format().is_some()
            && let Ok(largest) = format.draw_allowed(Reach::Highest, random, &|_| Vec::new())
            && let Some(possible) = format.value(&largest, &short.name)
            && (short.reached as f64) < LEAST_SHARE * possible as f64
        {
            let (name, reached, limit) = (short.name, grouped(short.reached), grouped(short.limit));
            return Err(validator.error(
                phrase!(
                    "no large test could be made: the validator takes none with {name} above {reached}, and the format allows {limit}",
                    "큰 테스트를 만들지 못했습니다. 형식은 {name} 값을 {limit}까지 허용하는데 검증기를 통과한 것은 {reached}까지입니다",
                ),
                phrase!(
                    "state its rule under `where`, name a generator, or save a large test",
                    "그 규칙을 `where`에 적거나, generator를 지정하거나, 큰 테스트를 저장하세요",
                ),
            ));
        }
        Ok(Extent::Short(short))
    }

    /// A file holds one input, as on the judge.
    fn read_all(&'static self, reader: &mut Reader) -> Result<Vec<Case>> {
        Ok(vec![self.read(reader)?])
    }

    fn example(&'static self) -> Case {
        self.find_example()
            .or_else(|_| self.read(&mut Reader::of_text("")))
            .expect("only a format refuses a text")
    }

    fn tests_of(&'static self, seed: u64, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Test> {
        let tests = self.make_tests(seed).unwrap_or_default().into_iter();
        tests.filter(|test| is_wanted(test.style)).collect()
    }
}
