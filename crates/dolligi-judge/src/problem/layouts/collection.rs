//! A problem as the testcase.ac collection lays it out. Its `FORMAT.en.md` is the specification.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::Comparison;
use dolligi_engine::problem::custom::{Description, ProgramName};
use itertools::Itertools;
use serde::Deserialize;

use super::{entries, published, yaml};
use crate::language::Language;
use crate::problem::test_files::{is_input, name_of};

const METADATA: &str = "metadata.yaml";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    title: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<f64>,
    is_special_judge: bool,
    output_only: bool,
    /// The language of some files.
    codes: HashMap<String, String>,
}

pub fn is_in(folder: &Path) -> bool {
    let files = entries(folder);
    let has = |start: &str| files.iter().any(|file| name_of(file).starts_with(start));
    let signs = [METADATA, "correct", "generator", "validator."].map(has);
    signs.into_iter().filter(|&is_there| is_there).count() >= 2 && (signs[0] || signs[1])
}

pub fn title(folder: &Path) -> Option<String> {
    yaml::<Metadata>(&folder.join(METADATA)).ok()?.title
}

/// `1753` for `testcase/boj/1753`, `koi/2019/1` for `testcase/koi/2019/1`, and else the folder's name.
pub fn id_in_collection(folder: &Path) -> String {
    let names = folder.iter().map(|name| name.to_string_lossy()).collect_vec();
    let start =
        names.iter().rposition(|name| name == "testcase").filter(|&it| it + 2 < names.len());
    let id = names[start.map_or(names.len().saturating_sub(1), |it| it + 1)..].join("/");
    id.trim_start_matches("boj/").to_owned()
}

/// The header that the programs in `folder` include, wherever above it the collection keeps that.
pub fn find_testlib(folder: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(folder).ok()?;
    let places = ["testlib.h", "third_party/testlib/testlib.h"];
    folder.ancestors().flat_map(|above| places.map(|it| above.join(it))).find(|it| it.is_file())
}

pub fn read(id: &'static str, folder: &Path) -> Result<Description> {
    let metadata: Metadata = yaml(&folder.join(METADATA))?;
    let files = entries(folder);
    let named =
        |start: &'static str| files.iter().filter(move |file| name_of(file).starts_with(start));
    let programs = |start| {
        let program = |file: &PathBuf| {
            let mut program = ProgramName::at(file);
            program.wants_pypy = metadata.codes.get(program.name).is_some_and(|it| it == "pypy3");
            program
        };
        named(start).filter(|file| Language::of_file(file).is_some()).map(program).collect_vec()
    };
    let limits = [metadata.time_limit_ms.map(|it| it / 1000.0), metadata.memory_limit_mb];
    let mut description = published(id, folder.join(METADATA), metadata.title, limits);
    description.references = programs("correct");
    description.generators = programs("generator");
    description.fixed_generators = programs("singlegen");
    description.validators = programs("validator.");
    description.checker = programs("checker.").pop();
    description.comparison =
        if description.checker.is_some() { Comparison::Testlib } else { Comparison::Flow };
    if metadata.is_special_judge && description.checker.is_none() {
        description.lack = Some(phrase!(
            "{id} takes more than one answer, and its collection has no checker for it; if the answers are decimals, give --tolerance",
            "{id}: 정답이 여러 가지인 문제인데 문제 모음에 채점기가 없습니다. 답이 실수라면 --tolerance를 지정하세요",
        ));
    }
    let is_test = |file: &&PathBuf| {
        let name = name_of(file);
        is_input(file) || name.starts_with("testcase") && !name.contains(".out")
    };
    description.inputs = files.iter().filter(is_test).cloned().collect();
    description.has_no_input = metadata.output_only;
    Ok(description)
}
