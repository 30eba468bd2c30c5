//! Opens a problem that is not built in, and checks it before anyone is judged by it.

use std::path::{Path, PathBuf};

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::custom::{Custom, Description, Kind, ProgramName};
use dolligi_engine::problem::{AnyProblem, Case, Comparison, Sample};
use dolligi_engine::text::Reader;
use itertools::Itertools;

use super::layouts;
use super::programs::OwnPrograms;
use super::saved_tests;
use super::test_files::answers_of;
use crate::host::Host;
use crate::plan::Settings;

/// How many more runs it takes to trust that a reference always gives the same answers.
const SECOND_RUNS: usize = 4;

/// The problem at `path`, with what `settings` add to it. With no path, they are all there is.
pub fn open(
    host: &'static dyn Host,
    id: &str,
    path: Option<&Path>,
    settings: &Settings,
) -> Result<&'static Custom> {
    let id = id.to_owned().leak();
    let mut description = match path {
        Some(path) => layouts::read(id, path)?,
        // A description in a folder of tests is not opened: it would run programs unasked.
        None => layouts::bare(id, settings.test_folders.first().map(PathBuf::as_path))?,
    };
    add_flags(&mut description, settings);
    let Description { kind, inputs, references, generators, has_no_input, file, .. } = &description;
    let (is_published, mut inputs) = (*kind == Kind::Published, inputs.clone());
    if is_published && references.is_empty() {
        inputs.retain(|input| !answers_of(input).is_empty());
    } else if is_published && inputs.is_empty() && generators.is_empty() && !has_no_input {
        let given = settings.test_folders.iter().map(|folder| saved_tests::inputs_under(folder));
        inputs = given.flatten_ok().try_collect()?;
    }
    let file = file.clone().filter(|_| *has_no_input && !references.is_empty());
    let programs = OwnPrograms::find(host, &description, settings)?;
    let problem = Custom::new(description, Box::new(programs))?;
    let sample = |path: PathBuf| -> Result<Sample> {
        let case = match is_published {
            true => problem.read(&mut Reader::open(&path)?)?,
            false => saved_tests::read_file(problem, &path)?.remove(0).case,
        };
        if !problem.abilities().answers {
            saved_tests::check_saved_answers(problem, &path, &case)?;
        }
        Ok(Sample { path, case })
    };
    let empty = file.map(|path| Ok(Sample { path, case: problem.read(&mut Reader::of_text(""))? }));
    problem.settle(inputs.into_iter().map(sample).chain(empty).try_collect()?)?;
    Ok(problem)
}

fn add_flags(description: &mut Description, settings: &Settings) {
    let Description { arguments, references, generators, .. } = description;
    let programs = [
        ("--reference", &settings.reference, references),
        ("--generator", &settings.generator, generators),
    ];
    for (flag, path, programs) in programs {
        let Some(path) = path else { continue };
        *programs = vec![ProgramName::at(path)];
        arguments.extend([flag.to_owned(), path.display().to_string()]);
    }
    if let Some(tolerance) = settings.tolerance {
        arguments.extend(["--tolerance".to_owned(), format!("{tolerance:e}")]);
        (description.checker, description.lack) = (None, None);
        description.comparison = Comparison::within(tolerance);
    }
}

/// Every file that a verdict on `problem` is worked out from, but the solution.
pub fn files_read(problem: &dyn AnyProblem, settings: &Settings) -> Vec<PathBuf> {
    let in_folders = settings.test_folders.iter().flat_map(|it| saved_tests::inputs_under(it));
    let mut files = in_folders.flatten().collect_vec();
    files.extend(problem.samples().iter().map(|sample| sample.path.clone()));
    files.extend(files.iter().flat_map(|input| answers_of(input)).collect_vec());
    files.extend(settings.inputs.iter().cloned().chain(program_files(problem)));
    files.extend(problem.files().description);
    files
}

/// The files of the programs that `problem` has, its reference first.
pub fn program_files(problem: &dyn AnyProblem) -> Vec<PathBuf> {
    problem.programs().map(|programs| programs.files()).unwrap_or_default()
}

/// As [`check_samples`], and the reference must also answer every test of `seed`.
pub fn vet(host: &dyn Host, problem: &'static dyn AnyProblem, seed: u64) -> Result<()> {
    let Some(programs) = problem.programs() else { return Ok(()) };
    problem.check_answers()?;
    programs.prepare();
    check_samples(problem)?;
    let cases = answer_tests(host, problem, seed)?;
    let is_empty = |case: &Case| case.answer().is_ok_and(|it| it.to_string().trim().is_empty());
    if let Some(path) = problem.files().reference
        && cases.iter().all(is_empty)
    {
        return Err(phrase!(
            "the reference {path} printed nothing on any test\n  That is the problem's fault, not a learner's.",
            "기준 풀이 {path}: 어떤 테스트에서도 아무것도 출력하지 않았습니다\n  학습자의 풀이가 아니라 문제 쪽의 잘못입니다.",
        )
        .into());
    }
    let small = cases.iter().filter(|case| is_small(case)).collect_vec();
    let mut spread = small.iter().rev().step_by(small.len().div_ceil(SECOND_RUNS).max(1));
    spread.try_for_each(|case| confirm(problem, case, 1))?;
    programs.keep();
    Ok(())
}

/// Comes before a learner is blamed for missing this answer.
pub fn confirm_answer(problem: &dyn AnyProblem, case: &Case) -> Result<()> {
    confirm(problem, case, if is_small(case) { SECOND_RUNS } else { 1 })
}

fn confirm(problem: &dyn AnyProblem, case: &Case, times: usize) -> Result<()> {
    let Some(programs) = problem.programs() else { return Ok(()) };
    Ok(programs.confirm(&case.input(), &case.answer()?.to_string(), times)?)
}

fn is_small(case: &Case) -> bool {
    case.input().len() <= 1000
}

/// Fails unless the reference agrees with every saved answer.
pub fn check_samples(problem: &dyn AnyProblem) -> Result<()> {
    problem.check_answers()?;
    for Sample { path, case } in problem.samples() {
        saved_tests::check_saved_answers(problem, path, case)?;
    }
    Ok(())
}

/// The saved tests and those of `seed`. It fails on the smallest that the reference fails on.
pub fn answer_tests(
    host: &dyn Host,
    problem: &'static dyn AnyProblem,
    seed: u64,
) -> Result<Vec<Case>> {
    let generated = problem.checked_tests(seed)?.into_iter().map(|test| test.case);
    let cases = problem.samples().iter().map(|it| it.case.clone()).chain(generated).collect_vec();
    host.share(cases.iter(), |case| case.answer().is_ok());
    cases.iter().try_for_each(|case| case.answer().map(drop))?;
    Ok(cases)
}
