//! Results that are kept, so that an unchanged solution is not judged again.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use dolligi_engine::locale::Locale;
use dolligi_engine::problem::AnyProblem;
use dolligi_host::{Machine, find_tool};
use dolligi_judge::facts::{Report, Warning};
use dolligi_judge::fingerprint;
use dolligi_judge::host::{Host, Shelf};
use dolligi_judge::language::Language;
use dolligi_judge::plan::Settings;
use dolligi_judge::problem::custom;
use itertools::Itertools;

use crate::report::Summary;

/// All that a verdict on `problem` depends on, but the solution and its compiler. `None` if that is
/// not known: a command may read any file, and a stress test tries more each time.
pub fn conditions(problem: &dyn AnyProblem, settings: &Settings) -> Option<u64> {
    if settings.build.is_some() || settings.run.is_some() || settings.stress.is_some() {
        return None;
    }
    let id = problem.about().id;
    let files = custom::files_read(problem, settings);
    let contents = files.iter().map(|path| fingerprint((path, fs::read(path).ok()))).collect_vec();
    let dolligi = stamp(&std::env::current_exe().ok()?)?;
    Some(fingerprint((id, contents, format!("{settings:?}"), Locale::current() as u8, dolligi)))
}

pub fn key(conditions: u64, solution: &Path, settings: &Settings) -> Option<u64> {
    let language = settings.language.or(Language::of_file(solution))?;
    let compiler = stamp(&find_tool(&language.table().tool).ok()?)?;
    Some(fingerprint((conditions, solution, fs::read(solution).ok()?, compiler)))
}

/// It changes when the program is updated.
fn stamp(program: &Path) -> Option<(u64, SystemTime)> {
    let file = program.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}

pub fn recall(key: u64) -> Option<Box<Summary>> {
    serde_json::from_slice(&Machine.recall(Shelf::Results, key)?).ok()
}

pub fn keep(key: u64, report: &Report) {
    if !report.warnings.iter().any(|it| matches!(it, Warning::UnstableResult)) {
        // A kept result must not announce the same fixed inputs again.
        let report = Report { fixed_inputs: Vec::new(), ..report.clone() };
        let summary = serde_json::to_string(&Summary::new(&report, Default::default()));
        Machine.keep(Shelf::Results, key, &summary.expect("a summary is plain data"));
    }
}
