//! The tests of a problem that is not built in, from its format or from its generators.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::case::CustomCase;
use super::{Custom, Description, Kind};
use crate::error::Error;
use crate::locale::{Phrase, phrase};
use crate::problem::erased::{seeds, smallest_first};
use crate::problem::format::{Format, Input, Reach};
use crate::problem::{AnyCase, AnyProblem, Case, Outcome, Random, Size, Test};
use crate::text::{Reader, clip};

/// Each style's name, how many of its tests the judge runs, how many more it chooses from, how far
/// its sizes go in a format, and which sizes a generator is asked for.
const STYLES: [(&str, u64, u64, Reach, RangeInclusive<u64>); 7] = [
    ("tiny", 20, 0, Reach::Within(2), 1..=4),
    ("dense", 30, 0, Reach::Within(7), 5..=12),
    ("limits", 5, 0, Reach::Ends, 13..=30),
    ("random", 3, 0, Reach::Anywhere, 31..=99),
    ("max", 3, 0, Reach::Highest, 100..=100),
    ("world", 0, 3000, Reach::Small, 1..=12),
    ("lopsided", 0, 64, Reach::Lopsided, 31..=99),
];

/// Each candidate from a generator costs a run, so there are no more than this.
const MOST_GENERATED: u64 = 200;

/// So many seeds are shared among a published problem's generators.
const SEEDS: u64 = 100;

/// Where tests may be left out, no more are made once they have taken this much to make and answer.
const MOST_WORK: Duration = Duration::from_secs(4);
const MOST_BYTES: usize = 16 << 20;

type Style<'a> = crate::problem::Style<Maker<'a>>;

pub enum Maker<'a> {
    Format(&'a Format, Reach),
    /// The one generator, asked for one of these sizes.
    Sized(RangeInclusive<u64>),
    /// Each of these generators in turn.
    InTurn(Range<usize>),
    /// The validator, with reads that draw their values.
    Validator,
}

/// Refuses a format that is too large, or of which no style finds an input.
pub fn check_possible(format: &Format) -> Outcome<()> {
    format.check_largest()?;
    let random = || Random::new("check", 0, Size::default());
    let draw = |reach| format.draw_allowed(reach, &mut random(), &|_| Vec::new()).map(drop);
    let reaches = STYLES.into_iter().map(|(.., reach, _)| reach);
    reaches.map(draw).find_or_first(Outcome::is_ok).expect("there are styles")
}

fn about_sizes(sizes: &RangeInclusive<u64>) -> Phrase {
    let (least, most) = (sizes.start(), sizes.end());
    phrase!("the generator, with SIZE from {least} to {most}", "생성기에 SIZE {least}~{most} 전달")
}

impl Custom {
    pub(super) fn own_styles(&self) -> Vec<Style<'_>> {
        let Description { kind, generators, fixed_generators, validators, .. } = &self.description;
        if *kind == Kind::Published {
            let (seeded, fixed) = (generators.len(), fixed_generators.len());
            let can_draw =
                matches!(&validators[..], [only] if only.name.ends_with(".cpp")) && cfg!(unix);
            let of_fixed = phrase!("each fixed generator in turn", "고정 생성기를 차례로 실행");
            let of_seeded =
                phrase!("each generator in turn, with the seed", "생성기에 차례로 시드 전달");
            let random = Style::new("random", SEEDS, of_seeded, Maker::InTurn(0..seeded));
            let world = Style::new("world", 0, Reach::Small.about(), Maker::Validator);
            let styles = [
                Style::new("fixed", fixed as u64, of_fixed, Maker::InTurn(seeded..seeded + fixed)),
                Style { candidates: MOST_GENERATED, ..random },
                Style { candidates: 1000, ..world },
            ];
            let styles = styles.into_iter().zip([fixed > 0, seeded > 0, can_draw]);
            return styles.filter_map(|(style, is_offered)| is_offered.then_some(style)).collect();
        }
        let style = |(name, count, candidates, reach, sizes)| {
            // Beside a generator, a format is trusted only as far as a validator checks it.
            let checked = self.format().filter(|_| candidates > 0 && !validators.is_empty());
            let (candidates, about, make) = match self.drawn_format().or(checked) {
                Some(format) => (candidates, Reach::about(reach), Maker::Format(format, reach)),
                None if generators.is_empty() || reach == Reach::Lopsided => return None,
                None => (MOST_GENERATED.min(candidates), about_sizes(&sizes), Maker::Sized(sizes)),
            };
            Some(Style { candidates, ..Style::new(name, count, about, make) })
        };
        STYLES.into_iter().filter_map(style).collect()
    }

    pub(super) fn make_candidates(&'static self, seed: u64, most: u64) -> Vec<Test> {
        /// Far from the seeds of any usual test.
        const FIRST_SEED: u64 = 1 << 30;
        let mut tests = Vec::new();
        for style in self.own_styles().iter().filter(|it| it.candidates > 0 && self.has_reference())
        {
            let first = FIRST_SEED + seed.wrapping_mul(style.candidates) % (FIRST_SEED / 2);
            let (seeds, started) =
                (first..first + style.candidates.min(most), self.programs.work());
            if let Maker::Validator = style.make {
                tests.extend(self.drawn_by_validator(style, seeds));
            } else {
                let seeds = seeds.take_while(|_| self.programs.work() - started < MOST_WORK / 4);
                let make = |seed| self.make_test(style, seed, Size::default(), false);
                tests.extend(seeds.flat_map(make));
            }
        }
        tests
    }

    /// The tests that the judge runs, smallest first. It fails if a generator does.
    pub(super) fn make_tests(&'static self, seed: u64) -> Outcome<Vec<Test>> {
        if !self.has_reference() {
            return Ok(Vec::new());
        }
        self.tests.get(&seed.to_string(), || {
            self.check_generator()?;
            let of_style = |style| match self.may_drop_tests() {
                true => self.answered_tests(&style, seed),
                false => self.all_tests(&style, seed),
            };
            let tests: Vec<_> =
                self.own_styles().into_iter().map(of_style).flatten_ok().try_collect()?;
            Ok(smallest_first(tests))
        })
    }

    /// A seed for which no input is found is skipped, but a program that fails is an error.
    fn all_tests(&'static self, style: &Style<'static>, seed: u64) -> Outcome<Vec<Test>> {
        let mut tests = Vec::new();
        for seed in seeds(seed, style.count) {
            match self.make_test(style, seed, Size::default(), true) {
                Ok(test) => tests.push(test),
                Err(fault) if self.is_program_at_fault() => return Err(fault),
                // The next seeds would fail as slowly.
                Err(_) if !self.description.validators.is_empty() => break,
                Err(_) => {}
            }
        }
        Ok(tests)
    }

    /// The tests that can be made and answered within [`MOST_WORK`] and [`MOST_BYTES`].
    fn answered_tests(&'static self, style: &Style<'static>, seed: u64) -> Outcome<Vec<Test>> {
        let (mut tests, mut failures) = (Vec::new(), Vec::new());
        let (started, mut bytes) = (self.programs.work(), 0);
        for seed in seeds(seed, style.count) {
            let made = self.make_test(style, seed, Size::default(), true);
            match made.and_then(|test| self.check_answered(&test.case).map(|()| test)) {
                Ok(test) => {
                    bytes += test.case.input().len();
                    tests.push(test);
                }
                Err(failure) => failures.push(failure),
            }
            if self.programs.work() - started > MOST_WORK || bytes > MOST_BYTES {
                break;
            }
        }
        // One stray input is no reason to refuse a problem, but a generator that mostly fails is.
        let is_broken =
            !self.is_guessed() && style.name == "random" && failures.len() > tests.len();
        if is_broken { Err(failures.swap_remove(0)) } else { Ok(tests) }
    }

    /// Whether a usual test that could not be made was more than bad luck.
    fn is_program_at_fault(&self) -> bool {
        self.drawn_format().is_none() || self.validator_fault.get().is_some()
    }

    /// Nobody is at hand to mend a published problem, and a guess may break a rule.
    pub(super) fn may_drop_tests(&self) -> bool {
        self.description.kind == Kind::Published || self.is_guessed()
    }

    /// On a guess that breaks a rule, the reference may just print nothing.
    pub(super) fn check_answered(&self, case: &Case) -> Outcome<()> {
        let answer = case.answer().map_err(|error| error.brief())?;
        let is_refused = self.is_guessed() && answer.to_string().trim().is_empty();
        if is_refused { Err(Phrase::default()) } else { Ok(()) }
    }

    pub(super) fn no_tests(&self) -> Phrase {
        let id = self.description.about.id;
        phrase!(
            "{id} has no saved test and no generator; give some with --tests or --generator, or describe the input in [[input]] sections",
            "{id}: 저장된 테스트도 생성기도 없습니다. --tests나 --generator로 지정하거나 [[input]] 구역에 입력 형식을 적으세요",
        )
    }

    pub(super) fn small_test(&'static self) -> Outcome<Case> {
        let mut made = Err(self.no_tests());
        for style in self.own_styles().iter().filter(|style| style.count > 0) {
            made = self.make_test(style, 0, Size::default(), true);
            if made.is_ok() || self.is_program_at_fault() {
                break;
            }
        }
        made.map(|test| test.case)
    }

    /// Unless it `is_validated`, the test may break a limit that the format does not tell.
    pub(super) fn make_test(
        &'static self,
        style: &Style<'static>,
        seed: u64,
        size: Size,
        is_validated: bool,
    ) -> Outcome<Test> {
        let mut random = Random::new(style.name, seed, size);
        let made = match &style.make {
            Maker::Format(format, reach) => {
                let case = |input| CustomCase::parsed(self, format, input);
                let asks = is_validated && !self.description.validators.is_empty();
                let limits = |it: &Input| if asks { case(it.clone()).limits() } else { Vec::new() };
                format.draw_allowed(*reach, &mut random, &limits).map(case)
            }
            Maker::Sized(sizes) => {
                let seed = random.between(0..=i32::MAX as u64);
                self.run_generator(0, seed, random.between(sizes.clone()), is_validated)
            }
            Maker::InTurn(all) => {
                let generator = all.start + (seed % all.len() as u64) as usize;
                self.run_generator(generator, seed, 100, is_validated)
            }
            Maker::Validator => {
                let mut drawn = self.drawn_by_validator(style, seed..seed.saturating_add(1));
                return drawn.pop().filter(|test| test.case.is_within_limits()).ok_or(phrase!(
                    "the validator gave no input for this seed",
                    "이 시드로는 검증기에서 입력을 얻지 못했습니다"
                ));
            }
        };
        self.check_validator()?;
        made.map(|case| Test { style: style.name, seed, case: Arc::new(case) })
    }

    fn drawn_by_validator(&'static self, style: &Style, seeds: Range<u64>) -> Vec<Test> {
        let texts = seeds.clone().zip(self.programs.draw(seeds).unwrap_or_default());
        let test = |(seed, text): (u64, String)| {
            let case = self.read(&mut Reader::of_text(&text)).ok()?;
            Some(Test { style: style.name, seed, case })
        };
        texts.filter(|(_, text)| !text.is_empty()).filter_map(test).collect()
    }

    /// A generator's input must follow from its seed, and from nothing else.
    fn check_generator(&self) -> Outcome<()> {
        const TRIED: u64 = 12;
        const SIZES: [u64; 3] = [10, 50, 100];
        if self.description.generators.is_empty() || self.description.kind == Kind::Published {
            return Ok(());
        }
        let path = self.generator_name(0);
        let print = |seed, size, time| self.programs.generate(0, seed, size, time);
        let mut varies = false;
        for size in SIZES {
            let first = print(1, size, 0)?;
            for seed in 2..=TRIED {
                varies = varies || print(seed, size, 0)? != first;
            }
            if print(1, size, 1)? != first {
                return Err(phrase!(
                    "the generator {path} printed two different inputs when given `1 {size}`, so its tests cannot be repeated; seed its random numbers with the first number\n  That is the problem's fault, not a learner's.",
                    "생성기 {path}에 `1 {size}` 입력을 두 번 주자 서로 다른 테스트가 나와서 재현할 수 없습니다. 첫 번째 수를 난수의 시드로 쓰세요\n  학습자의 풀이가 아니라 문제 쪽의 잘못입니다.",
                ));
            }
        }
        varies.then_some(()).ok_or(phrase!(
            "the generator {path} printed the same input for {TRIED} different seeds; read the line `SEED SIZE` from standard input, and seed its random numbers with SEED\n  That is the problem's fault, not a learner's.",
            "생성기 {path}: 서로 다른 시드 {TRIED}개에 같은 테스트를 출력했습니다. 표준 입력에서 `SEED SIZE` 줄을 읽어 SEED를 난수의 시드로 쓰세요\n  학습자의 풀이가 아니라 문제 쪽의 잘못입니다.",
        ))
    }

    fn generator_name(&self, index: usize) -> String {
        let mut all = self.description.generators.iter().chain(&self.description.fixed_generators);
        clip(all.nth(index).map_or("", |generator| generator.name), 80)
    }

    fn run_generator(
        &'static self,
        generator: usize,
        seed: u64,
        size: u64,
        is_validated: bool,
    ) -> Outcome<CustomCase> {
        let text = self.programs.generate(generator, seed, size, 0)?;
        let fault = match CustomCase::read(self, &mut Reader::of_text(&text)) {
            Ok(case) => {
                let limits = if is_validated { case.limits() } else { Vec::new() };
                let mut breaches = limits.into_iter().filter_map(|it| Some((it.rule, it.breach?)));
                let Some((rule, found)) = breaches.next() else { return Ok(case) };
                phrase!("it breaks `{rule}` with {found}", "`{rule}` 제한을 어깁니다({found})")
            }
            Err(Error::Input(error)) => {
                let (line, cause) = (error.line, error.cause);
                phrase!("on line {line}, {cause}", "{line}번째 줄: {cause}")
            }
            Err(error) => error.brief(),
        };
        let path = self.generator_name(generator);
        Err(phrase!(
            "the generator {path} printed a bad input when given `{seed} {size}`: {fault}. That is the problem's fault, not a learner's",
            "생성기 {path}에 `{seed} {size}` 입력을 주자 잘못된 테스트가 나왔습니다: {fault}. 풀이가 아니라 문제 쪽의 잘못입니다",
        ))
    }
}
