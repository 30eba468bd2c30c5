//! An ICPC or Kattis problem package, in the `legacy` format or a later one.

use std::fs;
use std::path::Path;

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::Comparison;
use dolligi_engine::problem::custom::{Description, ProgramName};
use itertools::Itertools;
use serde_norway::Value;

use super::{entries, published, yaml};
use crate::language::Language;
use crate::problem::test_files::{files_under, is_input};

pub fn title(folder: &Path) -> Option<String> {
    let name = &yaml::<Value>(&folder.join("problem.yaml")).ok()?["name"];
    let translated = || name.as_mapping()?.values().next()?.as_str();
    name.as_str().or(name["en"].as_str()).or_else(translated).map(String::from)
}

pub fn read(id: &'static str, folder: &Path) -> Result<Description> {
    let file = folder.join("problem.yaml");
    let settings: Value = yaml(&file)?;
    let kinds = [words(&settings["validation"]), words(&settings["type"])].concat();
    let is = |kind: &str| kinds.iter().any(|it| it == kind);
    if is("interactive") || is("multi-pass") || is("submit-answer") {
        return Err(phrase!(
            "{id} is interactive, or is not one run on one input; dolligi cannot judge such a problem",
            "{id}: 인터랙티브 문제처럼 입력 하나로 한 번 실행하는 형식이 아니어서 채점할 수 없습니다",
        ).into());
    }
    let limits = &settings["limits"];
    let seconds = limits["time_limit"].as_f64().or_else(|| time_limit(folder));
    // The format's own default for memory is 2 GB.
    let megabytes = limits["memory"].as_f64().or(Some(2048.0));
    let mut description = published(id, file, title(folder), [seconds, megabytes]);

    let programs =
        |inner: &str| entries(&folder.join(inner)).iter().map(|it| program(it)).collect_vec();
    description.references = programs("submissions/accepted").into_iter().flatten().collect();
    description.references.sort_by_key(|it| Language::of_file(&it.path) != Some(Language::Cpp));
    // One that cannot be run might refuse what the others take.
    let validators = [programs("input_validators"), programs("input_format_validators")].concat();
    description.validators = validators.into_iter().collect::<Option<_>>().unwrap_or_default();

    let mut flags = words(&settings["validator_flags"]);
    for group in ["data/testdata.yaml", "data/secret/testdata.yaml", "data/secret/test_group.yaml"]
    {
        let group: Value = yaml(&folder.join(group))?;
        flags.extend(words(&group["output_validator_flags"]));
        flags.extend(words(&group["output_validator_args"]));
        if group.get("input_validator_flags").or(group.get("input_validator_args")).is_some() {
            description.validators.clear();
        }
    }
    description.comparison = if is("custom") || folder.join("output_validator").exists() {
        let own = program(&folder.join("output_validator"));
        description.checker =
            own.or(programs("output_validators").into_iter().exactly_one().ok().flatten());
        description.lack = description.checker.is_none().then(|| phrase!(
            "{id} needs its output validator, and that is not one program in a language that dolligi runs",
            "{id}: 출력 검증기가 필요한데, dolligi가 실행할 수 있는 언어로 된 프로그램 하나가 아닙니다",
        ));
        Comparison::Icpc(flags)
    } else {
        comparison(&flags)
    };
    for group in
        ["data/sample", "data/secret"].map(|it| folder.join(it)).iter().filter(|it| it.is_dir())
    {
        description.inputs.extend(files_under(group, is_input)?);
    }
    Ok(description)
}

/// A setting may be a list, or words in one string.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Sequence(items) => items.iter().flat_map(words).collect(),
        Value::String(text) => text.split_whitespace().map(String::from).collect(),
        Value::Number(number) => vec![number.to_string()],
        _ => Vec::new(),
    }
}

/// Where Kattis and DOMjudge keep the limit that they have worked out.
fn time_limit(folder: &Path) -> Option<f64> {
    let read = |name| fs::read_to_string(folder.join(name)).ok();
    let in_settings = |text: String| {
        let line = text.lines().find_map(|line| line.strip_prefix("timelimit"))?;
        line.trim_matches([' ', '=', '\'', '"']).parse().ok()
    };
    read(".timelimit")
        .and_then(|it| it.trim().parse().ok())
        .or_else(|| in_settings(read("domjudge-problem.ini")?))
}

/// A source file, or a folder that has one.
fn program(path: &Path) -> Option<ProgramName> {
    let mut files = if path.is_dir() { entries(path) } else { vec![path.to_owned()] };
    files.retain(|file| Language::of_file(file).is_some());
    if files.len() > 1 {
        files.retain(|file| file.to_string_lossy().to_lowercase().contains("main"));
    }
    files.iter().exactly_one().ok().map(|file| ProgramName::at(file))
}

/// What the format's default output validator does with these flags.
fn comparison(flags: &[String]) -> Comparison {
    let has = |flag: &str| flags.iter().any(|it| it == flag);
    let tolerance = |own: &str| {
        let pair = flags.windows(2).find(|pair| pair[0] == own || pair[0] == "float_tolerance");
        pair.and_then(|pair| pair[1].parse().ok()).unwrap_or(0.0)
    };
    let [absolute, relative] =
        ["float_absolute_tolerance", "float_relative_tolerance"].map(tolerance);
    match has("space_change_sensitive") && absolute + relative == 0.0 {
        true => Comparison::Lines,
        false => Comparison::Words { ignores_case: !has("case_sensitive"), absolute, relative },
    }
}
