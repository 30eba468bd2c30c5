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
mod table;
#[cfg(test)]
mod tests;
mod text_cuts;

use std::sync::{Arc, OnceLock};

pub use description::{Description, Kind, ProgramName};
pub use guess::Guess;
use itertools::Itertools;

use self::case::CustomCase;
pub use self::memo::Memo;
use super::Unwritten;
use super::format::{Format, Reach, Shortfall};
use super::{
    Abilities, About, Answer, AnyProblem, Case, Comparison, Extent, Files, Guessed, Measured,
    Mistake, Outcome, Programs, Random, Sample, Size, Statement, StyleName, Test, grouped,
};
use crate::error::Result;
use crate::locale::{Phrase, phrase};
use crate::text::{Progress, Reader};

pub struct Custom {
    pub description: Description,
    programs: Box<dyn Programs>,
    samples: OnceLock<Vec<Sample>>,
    example: OnceLock<Case>,
    guess: OnceLock<Option<Guess>>,
    answers: Memo<Answer>,
    approvals: Memo<bool>,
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
        if let Some(layout) =
            description.layout.as_ref().filter(|_| description.generators.is_empty())
        {
            styles::check_possible(layout)?;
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
            approvals: Memo::new(100_000),
            tests: Memo::new(4),
            validator_fault: OnceLock::new(),
        })))
    }

    /// The last step of opening a problem.
    pub fn settle(&'static self, samples: Vec<Sample>) -> Result<()> {
        self.samples.get_or_init(|| samples);
        // A class may open hundreds of published problems, and a test of one takes builds.
        if self.description.kind != Kind::Published {
            self.find_example()?;
        }
        Ok(())
    }

    /// The shortest sample, or failing that a small test.
    fn find_example(&'static self) -> Result<Case> {
        let shortest =
            self.samples().iter().map(|it| it.case.clone()).min_by_key(|it| it.input().len());
        let example =
            self.example.get().cloned().or(shortest).map_or_else(|| self.small_test(), Ok)?;
        Ok(self.example.get_or_init(|| example).clone())
    }

    fn validator_outcome(&self) -> Outcome<()> {
        self.validator_fault.get().cloned().map_or(Ok(()), Err)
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

    /// The format from which tests are drawn, unless a generator makes them.
    fn drawn_format(&self) -> Option<&Format> {
        let is_bare = self.description.kind == Kind::Bare && self.has_reference();
        match self.description.generators.is_empty() {
            true if is_bare => Some(&self.guess_from(self.samples.get()?, &[])?.layout.format),
            true => self.format(),
            false => None,
        }
    }

    /// The format that the samples and the generator's tests suggest, if the problem needs one.
    pub fn guess(&'static self) -> Option<&'static Guess> {
        let is_written = self.description.kind == Kind::Written;
        if !self.has_reference() || is_written || self.cuts_as_text() {
            return None;
        }
        match self.description.generators.is_empty() {
            true => self.drawn_format().and_then(|_| self.guess.get()?.as_ref()),
            false => self.guess_from(self.samples(), &self.tests(0)),
        }
    }

    fn guess_from(&self, samples: &[Sample], tests: &[Test]) -> Option<&Guess> {
        let cases = samples.iter().map(|it| &it.case).chain(tests.iter().map(|it| &it.case));
        self.guess.get_or_init(|| Guess::of(&cases.map(|case| case.input()).collect_vec())).as_ref()
    }

    fn format(&self) -> Option<&Format> {
        self.description.layout.as_ref().map(|layout| &layout.format)
    }
}

impl AnyProblem for Custom {
    fn about(&self) -> About {
        self.description.about.clone()
    }

    fn statement(&self) -> Statement {
        let sentences = self.description.layout.iter().flat_map(|layout| layout.outline.clone());
        let rule = Phrase::verbatim(self.description.statement);
        Statement { rule, input: Phrase::joined(sentences, "\n"), ..Statement::default() }
    }

    fn read(&'static self, reader: &mut Reader) -> Result<Case> {
        Ok(Arc::new(CustomCase::read(self, reader)?))
    }

    fn solve(&'static self, reader: &mut Reader, _: &Progress) -> Result<Unwritten> {
        self.read(reader)?.answer().map(Unwritten::Ready)
    }

    fn styles(&self) -> Vec<StyleName> {
        self.style_names()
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
        self.make_test(style, seed, size)?.map_err(Into::into)
    }

    fn faults(&self) -> Vec<Mistake> {
        Vec::new()
    }

    fn measured(&'static self) -> Vec<Measured<Case>> {
        Vec::new()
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
        Some(Guessed {
            outline: &self.guess()?.outline,
            makes_tests: self.description.generators.is_empty(),
        })
    }

    fn check_answers(&self) -> Result<()> {
        let id = self.description.about.id;
        let lack = (!self.has_reference() && self.samples().is_empty()).then(|| phrase!(
            "{id} has no answers to compare with; name a reference, or put .in and .out files beside it",
            "{id}: 비교할 정답이 없습니다. reference를 지정하거나 같은 폴더에 .in과 .out 파일을 두세요",
        ));
        self.description.lack.clone().or(lack).map_or(Ok(()), |lack| Err(lack.into()))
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

    fn check_validator(&self) -> Result<()> {
        Ok(self.validator_outcome()?)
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
        self.validator_outcome()?;
        match is_allowed.then(|| self.check_answered(case)) {
            Some(Err(fault)) if !self.may_drop_tests() => Err(fault.into()),
            answered => Ok(answered.is_some_and(|it| it.is_ok())),
        }
    }

    fn extent(&'static self, tests: &[Case]) -> Result<Extent> {
        /// With less of a limit than this, a pass would say next to nothing.
        const LEAST_SHARE: f64 = 0.25;
        let Some(format) = self.format() else { return Ok(Extent::Unknown) };
        let Some(short) = format.shortfall(tests.iter().filter_map(|case| case.values())) else {
            return Ok(Extent::Whole);
        };
        let largest = || {
            let drawn = format.draw_allowed(
                Reach::Highest,
                &mut Random::new("max", 0, Size::default()),
                |_| Vec::new(),
            );
            drawn.ok().and_then(|input| format.value(&input, &short.name)).unwrap_or(0)
        };
        let is_drawn = self.abilities().tests && self.description.generators.is_empty();
        match self.description.validators.first() {
            Some(validator)
                if is_drawn && (short.reached as f64) < LEAST_SHARE * largest() as f64 =>
            {
                let Shortfall { name, reached, limit } = short;
                let [reached, limit] = [reached, limit].map(grouped);
                Err(validator.error(
                phrase!(
                    "no large test could be made: the validator takes none with {name} above {reached}, and the format allows {limit}",
                    "큰 테스트를 만들지 못했습니다. 형식은 {name} 값을 {limit}까지 허용하는데 검증기를 통과한 것은 {reached}까지입니다",
                ),
                phrase!(
                    "state its rule under `where`, name a generator, or save a large test",
                    "그 규칙을 `where`에 적거나, generator를 지정하거나, 큰 테스트를 저장하세요",
                ),
            ))
            }
            _ => Ok(Extent::Short(short)),
        }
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
