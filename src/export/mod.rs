//! A problem's tests as files for another judge. All are made in memory before any is written.

mod folder;
mod icpc;
mod statement;
mod submissions;

use dolligi_engine::error::Result;
use dolligi_engine::problem::{Case, Test, smallest, smallest_showing};
pub use folder::{check_empty, write};
use itertools::Itertools;

use crate::catalogue::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Flat,
    Icpc,
}

pub struct File {
    /// Inside the folder, with `/` between its parts.
    pub path: String,
    pub text: String,
}

impl File {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }
}

/// How many tests there are, and all the files.
pub fn export(problem: Problem, format: Format, generated: &[Test]) -> Result<(usize, Vec<File>)> {
    if problem.comparison().is_by_checker() {
        let id = problem.about().id;
        return Err(dolligi_engine::phrase!(
            "{id} has a checker, which cannot be exported; without it another judge would refuse right answers",
            "{id}: 채점기가 있는 문제는 내보낼 수 없습니다. 채점기 없이는 다른 채점 환경이 맞는 답도 틀렸다고 합니다",
        ).into());
    }
    let tests = named_tests(problem, generated);
    let mut files = Vec::new();
    for (index, (name, case)) in tests.iter().enumerate() {
        let (folder, extension) = match format {
            Format::Flat => ("", "out"),
            Format::Icpc if index == 0 => ("data/sample/", "ans"),
            Format::Icpc => ("data/secret/", "ans"),
        };
        let stem = format!("{folder}{index:03}-{name}");
        files.push(File::new(format!("{stem}.in"), case.input()));
        files.push(File::new(format!("{stem}.{extension}"), case.answer()?.to_string()));
    }
    if format == Format::Icpc {
        files.extend(icpc::all_but_tests(problem)?);
    }
    Ok((tests.len(), files))
}

/// The example, then the judge's tests and a case for each mistake, smallest first.
fn named_tests(problem: Problem, generated: &[Test]) -> Vec<(&'static str, Case)> {
    let modelled = problem.faults().into_iter().enumerate().map(|(fault, mistake)| {
        let shows_fault = |case: &Case| case.model(&[fault]) != case.model(&[]);
        let case = smallest(generated.iter().map(|test| test.case.clone()), &shows_fault);
        (mistake.id, case.unwrap_or_else(|| smallest_showing(problem, fault)))
    });
    let measured = problem.measured().into_iter().flat_map(|measured| {
        measured.provoking.into_iter().map(move |case| (measured.mistake.id, case))
    });
    let styled = generated.iter().map(|test| (test.style, test.case.clone()));
    let all =
        modelled.chain(measured).chain(styled).sorted_by_cached_key(|(_, case)| case.weight());
    let example = std::iter::once(("example", problem.example()));
    let saved = problem.samples().iter().map(|sample| ("saved", sample.case.clone()));
    example.chain(saved).chain(all).unique_by(|(_, case)| case.input()).collect()
}

#[cfg(test)]
mod tests {
    use dolligi_engine::problems::ALL;
    use dolligi_engine::text::Reader;

    use super::*;

    #[test]
    fn the_files_alone_keep_the_limits_and_catch_every_modelled_mistake() {
        for &problem in ALL {
            let (_, files) = export(problem, Format::Flat, &problem.tests(7)).unwrap();
            let read = |(input, answer): (File, File)| {
                let case = problem.read_all(&mut Reader::of_text(&input.text)).unwrap().remove(0);
                assert!(case.is_within_limits(), "{}", input.path);
                (case, answer.text)
            };
            let tests = files.into_iter().tuples().map(read).collect_vec();
            let passes = |faults: &[usize]| {
                let printed = |case: &Case| case.model(faults).map(|answer| answer.to_string());
                tests.iter().all(|(case, answer)| printed(case).as_ref() == Some(answer))
            };
            assert!(passes(&[]), "{}", problem.about().id);
            for (fault, mistake) in problem.faults().iter().enumerate() {
                assert!(!passes(&[fault]), "{} {}", problem.about().id, mistake.id);
            }
        }
    }
}
