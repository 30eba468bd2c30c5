//! Problems and cases with their own types erased, so that one list can hold them all.

mod bound;
mod calls;
mod cases;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

pub use calls::Calls;
pub use cases::next_case_after;
use itertools::Itertools;

use super::format::Input;
use super::scene::Steps;
use super::selection::Feature;
use super::{
    Abilities, About, Answer, Comparison, Doubt, Extent, Files, Guessed, Limit, Measured, Mistake,
    Objection, Outcome, Presentation, Programs, Size, Statement, Style, Unwritten,
};
use crate::error::Result;
use crate::locale::Phrase;
use crate::text::{Progress, Reader};

/// A case that knows its problem.
pub type Case = Arc<dyn AnyCase>;

/// A switch of a problem's model: an index into [`AnyProblem::faults`].
pub type FaultId = usize;

/// A generated case, with what it takes to print it again.
#[derive(Clone)]
pub struct Test {
    pub style: &'static str,
    pub seed: u64,
    pub case: Case,
}

/// A test that is saved with its problem.
#[derive(Clone)]
pub struct Sample {
    pub path: PathBuf,
    pub case: Case,
}

/// [`Problem`](super::Problem), for any problem.
pub trait AnyProblem: Sync {
    fn about(&self) -> About;
    fn statement(&self) -> Statement;
    fn read(&'static self, reader: &mut Reader) -> Result<Case>;
    /// Every case of an input.
    fn read_all(&'static self, reader: &mut Reader) -> Result<Vec<Case>>;
    fn styles(&self) -> Vec<Style>;
    fn check_size(&self, size: Size) -> Result<()>;
    /// One case of the style at this index of [`Self::styles`].
    fn generate(&'static self, style: usize, seed: u64, size: Size) -> Result<Test>;
    fn validator(&self) -> String;

    fn abilities(&self) -> Abilities {
        Abilities {
            model: true,
            answers: true,
            format: true,
            limits: true,
            tests: true,
            shrinking: true,
        }
    }

    /// A built-in problem does not keep the case, so that a huge grid is held only once.
    fn solve(&'static self, reader: &mut Reader, _progress: &Progress) -> Result<Unwritten> {
        self.read(reader)?.answer().map(Unwritten::Ready)
    }

    /// The mistake of each [`FaultId`].
    fn faults(&self) -> Vec<Mistake> {
        Vec::new()
    }

    fn measured(&'static self) -> Vec<Measured<Case>> {
        Vec::new()
    }

    fn files(&self) -> Files {
        Files { arguments: vec![self.about().id.to_owned()], ..Files::default() }
    }

    fn programs(&self) -> Option<&dyn Programs> {
        None
    }

    fn comparison(&self) -> &Comparison {
        &Comparison::Lines
    }

    fn guessed(&'static self) -> Option<Guessed> {
        None
    }

    /// Fails if it has no way to decide a verdict.
    fn check_answers(&self) -> Result<()> {
        Ok(())
    }

    fn samples(&self) -> &[Sample] {
        &[]
    }

    /// The answer to a case that was saved with this text. A problem with no reference solution
    /// keeps the first text that it is given for the case.
    fn answer_saved_as(&self, case: &Case, _text: &str) -> Result<Answer> {
        case.answer()
    }

    /// Fails if the validator has crashed. The input then counted as outside the limits, so a
    /// caller that has checked limits must call this too.
    fn check_validator(&self) -> Outcome<()> {
        Ok(())
    }

    /// As [`Self::tests`], but it fails if a generator does.
    fn checked_tests(&'static self, seed: u64) -> Result<Vec<Test>> {
        Ok(self.tests(seed))
    }

    /// The statement's example, or else a small test.
    fn example(&'static self) -> Case;

    /// Those of the judge's tests whose style has a name that is wanted.
    fn tests_of(&'static self, seed: u64, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Test>;

    /// Many more inputs, from which further tests are chosen. None has been through a validator.
    /// No style gives more than `most`.
    fn candidates(&'static self, seed: u64, most: u64) -> Vec<Test>;

    /// Whether a candidate may decide a verdict. It fails if the problem's own programs do.
    fn admits(&self, case: &Case) -> Result<bool> {
        Ok(case.doubt().is_none() && case.is_within_limits())
    }

    /// How near `tests` come to the limits. It fails if a validator has kept them far too small.
    fn extent(&'static self, tests: &[Case]) -> Result<Extent>;

    /// The tests that the judge runs, smallest first. Each seed gives other tests.
    fn tests(&'static self, seed: u64) -> Vec<Test> {
        self.tests_of(seed, &|_| true)
    }

    /// A test that may take longer than any of the judge's own, if the problem has such a style.
    fn long_test(&'static self, seed: u64) -> Option<Test> {
        let style = self.styles().iter().position(|style| style.is_long)?;
        self.generate(style, seed, Size::default()).ok()
    }
}

impl dyn AnyProblem {
    /// Every mistake that can be named, once each.
    pub fn mistakes(&'static self) -> Vec<Mistake> {
        let measured = self.measured().into_iter().map(|measured| measured.mistake);
        let all = self.faults().into_iter().chain(measured);
        // What a function prints is no mistake.
        let printing = Presentation::ALL.into_iter().filter(|_| self.about().function.is_none());
        all.chain(printing.map(Presentation::mistake)).unique_by(|mistake| mistake.id).collect()
    }
}

/// The methods of a problem that take a case. It displays in the judge's clean form.
pub trait AnyCase: fmt::Display + Send + Sync {
    fn answer(&self) -> Result<Answer>;

    /// Asked of an `output` whose text is not the answer's. `None` if it is right all the same.
    fn objection(&self, _output: &str) -> Result<Option<Objection>> {
        Ok(Some(Objection::Text))
    }

    /// Whether every right output has the words of the answer.
    fn has_one_answer(&self) -> bool {
        true
    }

    fn limits(&self) -> Vec<Limit>;

    fn model(&self, _faults: &[FaultId]) -> Option<Answer> {
        self.answer().ok()
    }

    fn steps(&self, faults: &[FaultId]) -> Result<Box<dyn Steps + '_>>;

    fn illustrate(&self, _fault: FaultId) -> Phrase {
        Phrase::default()
    }

    fn moves(&self) -> Vec<(Phrase, i128)> {
        Vec::new()
    }

    /// The cases that it holds, if its format starts with a count of them.
    fn parts(&self) -> Vec<Case> {
        Vec::new()
    }

    /// Lighter cases inside the limits, the boldest cuts first. Each is checked only when it is taken.
    fn smaller(&self) -> Box<dyn Iterator<Item = Case> + '_>;
    fn weight(&self) -> Vec<u64>;
    fn is_quick(&self) -> bool;

    /// What its input, and a short run of the model, are like.
    fn features(&self) -> Vec<Feature>;

    /// Its values, if it has a format.
    fn values(&self) -> Option<&Input>;

    fn doubt(&self) -> Option<Doubt> {
        None
    }

    fn input(&self) -> String {
        self.to_string()
    }

    fn is_within_limits(&self) -> bool {
        self.limits().iter().all(Limit::is_kept)
    }
}

// The next three take no type of problem, so that each is compiled only once.

/// Without repeats, and without those that have a doubt.
pub(super) fn smallest_first(tests: Vec<Test>) -> Vec<Test> {
    let sure = tests.into_iter().filter(|test| test.case.doubt().is_none());
    sure.unique_by(|it| it.case.input()).sorted_by_cached_key(|it| it.case.weight()).collect()
}

/// The `cuts` that are below `weight` and allowed, without repeats.
pub(super) fn lighter(
    cuts: Vec<Case>,
    weight: Vec<u64>,
    is_allowed: fn(&Case) -> bool,
) -> Box<dyn Iterator<Item = Case>> {
    let cuts = cuts.into_iter().filter(move |case| case.weight() < weight && is_allowed(case));
    Box::new(cuts.unique_by(|case| case.input()))
}

pub(super) fn values_of(cases: &[Case]) -> Vec<&Input> {
    cases.iter().filter_map(|case| case.values()).collect()
}

/// The `count` seeds of a style's tests, when the judge is given `seed`.
pub(super) fn seeds(seed: u64, count: u64) -> impl Iterator<Item = u64> + Clone {
    (0..count).map(move |number| seed.wrapping_mul(count).wrapping_add(number))
}
