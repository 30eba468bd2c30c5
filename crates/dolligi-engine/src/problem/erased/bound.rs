//! Each built-in [`Problem`] is an [`AnyProblem`], and a case bound to one is an [`AnyCase`].

use std::fmt;
use std::sync::Arc;

use super::{
    AnyCase, AnyProblem, Calls, Case, FaultId, Test, cases, lighter, seeds, smallest_first,
    values_of,
};
use crate::error::Result;
use crate::locale::Phrase;
use crate::problem::format::Input;
use crate::problem::scene::{Steps, first_difference};
use crate::problem::selection::{Feature, of_run};
use crate::problem::{
    About, Answer, Declaration, Doubt, Extent, Generator, Limit, Measured, Mistake, MistakeTable,
    Problem, Random, Size, Statement, Style, Unwritten,
};
use crate::text::{Progress, Reader};

struct Bound<P: Problem> {
    problem: &'static P,
    case: Input,
}

impl<P: Problem> Bound<P> {
    fn switches(&self, faults: &[FaultId]) -> Vec<P::Fault> {
        faults.iter().map(|&fault| P::Fault::ALL[fault]).collect()
    }
}

fn bind<P: Problem>(problem: &'static P, case: Input) -> Case {
    Arc::new(Bound { problem, case })
}

fn all_generators<P: Problem>(problem: &P) -> impl Iterator<Item = Generator<P>> {
    problem.generators().into_iter().chain(Generator::for_choosing())
}

/// For each style, the `count` of its tests that belong to `seed`.
fn generate_each(
    problem: &'static dyn AnyProblem,
    seed: u64,
    count: &dyn Fn(&Style) -> u64,
) -> Vec<Test> {
    let tests = problem.styles().into_iter().enumerate().flat_map(|(index, style)| {
        seeds(seed, count(&style)).flat_map(move |it| problem.generate(index, it, Size::default()))
    });
    tests.collect()
}

impl<P: Problem> AnyProblem for P {
    fn about(&self) -> About {
        Declaration::about(self)
    }

    fn statement(&self) -> Statement {
        Declaration::statement(self)
    }

    fn read(&'static self, reader: &mut Reader) -> Result<Case> {
        Ok(bind(self, self.format().read(reader)?))
    }

    fn read_all(&'static self, reader: &mut Reader) -> Result<Vec<Case>> {
        match Declaration::about(self).function {
            Some(function) => Ok(Calls::read(self, function, reader)?.cases),
            None => cases::read_all(self, reader),
        }
    }

    fn solve(&'static self, reader: &mut Reader, progress: &Progress) -> Result<Unwritten> {
        self.solve_for_writing(self.format().read(reader)?, progress)
    }

    fn styles(&self) -> Vec<Style> {
        all_generators(self).map(Style::without_maker).collect()
    }

    fn check_size(&self, size: Size) -> Result<()> {
        Declaration::check_size(self, size)
    }

    fn generate(&'static self, style: usize, seed: u64, size: Size) -> Result<Test> {
        let style = all_generators(self).nth(style).expect("it has that style");
        let mut case = (style.make)(self, &mut Random::new(style.name, seed, size));
        if let Some((index, steps)) = P::STEPS_NUMBER.zip(size.steps) {
            case.numbers[index] = steps;
        }
        Ok(Test { style: style.name, seed, case: bind(self, case) })
    }

    fn extent(&'static self, tests: &[Case]) -> Result<Extent> {
        Ok(self.format().shortfall(&values_of(tests)).map_or(Extent::Whole, Extent::Short))
    }

    fn example(&'static self) -> Case {
        let cases = self.read_all(&mut Reader::of_text(Declaration::statement(self).example));
        cases.expect("the example is well formed").remove(0)
    }

    fn tests_of(&'static self, seed: u64, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Test> {
        let count = |style: &Style| if is_wanted(style.name) { style.count } else { 0 };
        smallest_first(generate_each(self, seed, &count))
    }

    fn candidates(&'static self, seed: u64, most: u64) -> Vec<Test> {
        generate_each(self, seed, &|style| style.candidates.min(most))
    }

    fn faults(&self) -> Vec<Mistake> {
        P::Fault::ALL.iter().map(|fault| fault.mistake()).collect()
    }

    fn measured(&'static self) -> Vec<Measured<Case>> {
        let all = Declaration::measured(self).into_iter();
        all.map(|measured| measured.map(|case| bind(self, case))).collect()
    }

    fn validator(&self) -> String {
        self.format().validator()
    }
}

impl<P: Problem> fmt::Display for Bound<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.format().print(&self.case, formatter)
    }
}

impl<P: Problem> AnyCase for Bound<P> {
    fn answer(&self) -> Result<Answer> {
        Problem::solve(self.problem, self.case.clone(), &Progress::hidden())
    }

    fn limits(&self) -> Vec<Limit> {
        self.problem.format().limits(&self.case)
    }

    fn model(&self, faults: &[FaultId]) -> Option<Answer> {
        self.problem.model(&self.case, &self.switches(faults))
    }

    fn steps(&self, faults: &[FaultId]) -> Result<Box<dyn Steps + '_>> {
        self.problem.steps(&self.case, &self.switches(faults))
    }

    fn illustrate(&self, fault: FaultId) -> Phrase {
        let own = self.problem.illustrate(&self.case, P::Fault::ALL[fault]);
        let of_scenes = || {
            let [right, wrong] = [&[][..], &[fault]].map(|faults| self.steps(faults).ok());
            first_difference(right?.as_mut(), wrong?.as_mut())
        };
        own.or_else(of_scenes).unwrap_or_default()
    }

    fn moves(&self) -> Vec<(Phrase, i128)> {
        self.problem.moves(&self.case)
    }

    fn parts(&self) -> Vec<Case> {
        let blocks = self.problem.format().blocks(&self.case);
        blocks.into_iter().map(|block| bind(self.problem, block)).collect()
    }

    fn smaller(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        let cuts = self.problem.format().smaller(&self.case).into_iter();
        let cuts = cuts.map(|input| bind(self.problem, input));
        lighter(cuts.collect(), self.weight(), |it| it.is_within_limits() && it.doubt().is_none())
    }

    fn weight(&self) -> Vec<u64> {
        self.problem.weight(&self.case)
    }

    fn is_quick(&self) -> bool {
        self.problem.is_quick(&self.case)
    }

    fn features(&self) -> Vec<Feature> {
        const MOST_CELLS: usize = 400;
        let input = &self.case;
        let mut features = self.problem.format().features(input);
        let is_short = self.is_quick() && input.grids.iter().all(|it| it.cells.len() <= MOST_CELLS);
        if is_short && let Ok(mut steps) = self.steps(&[]) {
            features.extend(of_run(steps.as_mut()));
        }
        features
    }

    fn values(&self) -> Option<&Input> {
        Some(&self.case)
    }

    fn doubt(&self) -> Option<Doubt> {
        self.problem.doubt(&self.case)
    }
}
