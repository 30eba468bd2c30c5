//! Problems, styles, mistakes and numbers as they are typed, with a suggestion for a near miss.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problems::ALL;
use dolligi_engine::text::nearest;
use dolligi_host::Machine;
use dolligi_judge::plan::Settings;
use dolligi_judge::problem::custom;
use dolligi_judge::problem::layouts::Layout;
use itertools::Itertools;

use super::help;
use crate::catalogue::{self, Known, Problem};

/// For every command that may run a program.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct SandboxFlag {
    #[arg(long, display_order = 800, help = help::text!(
        "Let the programs that are run use your files, variables and network",
        "실행하는 프로그램이 내 파일, 환경 변수, 네트워크를 쓸 수 있게 합니다",
    ))]
    pub no_sandbox: bool,
}

/// What a problem that is not built in may be given.
#[derive(Clone, Default, clap::Args)]
pub struct ProblemFlags {
    #[arg(long, value_name = "SOURCE", display_order = 700, help = help::text!(
        "A right program, which gives the answers",
        "정답을 만들 맞는 풀이",
    ))]
    reference: Option<PathBuf>,

    #[arg(long, value_name = "SOURCE", display_order = 701, help = help::text!(
        "A program that prints a test for the seed that it is given",
        "시드를 받아 테스트 하나를 출력하는 프로그램",
    ))]
    generator: Option<PathBuf>,

    #[arg(long, value_name = "ERROR", display_order = 702, value_parser = tolerance, help = help::text!(
        "The absolute or relative error allowed in a number, such as 1e-6",
        "수에 허용하는 절대 또는 상대 오차(예: 1e-6)",
    ))]
    tolerance: Option<f64>,

    #[command(flatten)]
    sandbox: SandboxFlag,
}

fn tolerance(text: &str) -> std::result::Result<f64, String> {
    let advice = help::text!(
        "Give a number from 0 to 1, such as 1e-6.",
        "1e-6처럼 0 이상 1 이하의 수를 쓰세요."
    );
    text.parse().ok().filter(|error| (0.0..=1.0).contains(error)).ok_or(advice)
}

impl ProblemFlags {
    pub fn settings(&self) -> Settings {
        let Self { reference, generator, tolerance, sandbox } = self.clone();
        let is_unconfined = sandbox.no_sandbox;
        Settings { reference, generator, tolerance, is_unconfined, ..Settings::default() }
    }

    pub fn problem(&self, name: &str) -> Result<Problem> {
        problem(name, &self.settings())
    }
}

pub fn problem(name: &str, settings: &Settings) -> Result<Problem> {
    if let Some(problem) = catalogue::built_in(name) {
        return open(Known::BuiltIn(problem), settings);
    }
    let path = Path::new(name);
    if Layout::of(path).is_some() || path.is_dir() && !catalogue::is_id(name) {
        return Ok(custom::open(&Machine, name, Some(path), settings)?);
    }
    let list = match &catalogue::called(name)[..] {
        [known] => return open(*known, settings),
        [] => return Err(unknown_problem(name)),
        several => listed(several),
    };
    Err(phrase!(
        "several problems are called `{name}`; give one of these numbers:\n{list}",
        "제목이 `{name}`인 문제가 여럿입니다. 다음 번호 중 하나를 적으세요.\n{list}"
    )
    .into())
}

pub fn open(known: Known, settings: &Settings) -> Result<Problem> {
    let Settings { reference, generator, tolerance, .. } = settings;
    if let Known::BuiltIn(problem) = known
        && (reference.is_some() || generator.is_some() || tolerance.is_some())
    {
        let id = problem.about().id;
        return Err(phrase!(
            "{id} is built in, with its own tests and answers; leave out --reference, --generator and --tolerance",
            "{id}: 테스트와 정답이 내장된 문제입니다. --reference, --generator, --tolerance를 빼세요",
        ).into());
    }
    known.open(settings)
}

/// A line for each problem.
pub fn listed(problems: &[Known]) -> String {
    problems.iter().map(|it| it.about()).map(|it| format!("  {}  {}", it.id, it.title)).join("\n")
}

pub fn unknown_problem(name: &str) -> Error {
    // Only words are suggested, since a nearby number is an unrelated problem.
    let words = ALL.iter().flat_map(|problem| problem.about().aliases).copied();
    let guess = suggestions(nearest(name, words), "");
    phrase!(
        "dolligi does not know the problem `{name}`{guess}\n  Add a collection that has it: dolligi add FOLDER-ZIP-OR-GIT-URL\n  Or bring a right program: dolligi judge MINE --reference RIGHT --tests DIR",
        "모르는 문제입니다: `{name}`{guess}\n  이 문제가 든 모음을 추가하세요: dolligi add 폴더-ZIP-또는-GIT-주소\n  맞는 풀이가 있다면: dolligi judge 내풀이 --reference 맞는풀이 --tests 예제폴더",
    ).into()
}

/// Where `name` stands among the `known` names of its `kind`.
pub fn position<'a>(
    kind: Phrase,
    name: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize> {
    known.clone().position(|other| other == name).ok_or_else(|| {
        let advice = suggestions(nearest(name, known.clone()), &known.collect_vec().join(", "));
        phrase!("there is no {kind} `{name}`{advice}", "없는 {kind}입니다: `{name}`{advice}").into()
    })
}

/// Further lines for an error about a name. `choices` may be empty.
pub fn suggestions(guess: Option<&str>, choices: &str) -> Phrase {
    let guess = guess.map(|it| phrase!("\n  Did you mean `{it}`?", "\n  혹시 `{it}`인가요?"));
    let list = phrase!("\n  Choose from: {choices}", "\n  가능한 값: {choices}");
    Phrase::joined(guess.into_iter().chain((!choices.is_empty()).then_some(list)), "")
}

/// A parser for a flag's number, whose complaint is in the user's language.
pub fn number<T: FromStr + PartialOrd + Display + Clone>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> std::result::Result<T, String> + Clone {
    move |text| {
        let (lowest, highest) = (range.start(), range.end());
        text.parse().ok().filter(|number| range.contains(number)).ok_or(help::text!(
            "Give a whole number from {lowest} to {highest}.",
            "{lowest} 이상 {highest} 이하의 정수를 쓰세요."
        ))
    }
}
