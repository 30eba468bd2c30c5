//! Every program in `solutions/` earns the verdict and the mistakes that its first line names,
//! as in `// expect: WA|RE empty-mean integer-mean`.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::Value;
use snapbox::cmd::{Command, cargo_bin};

fn children(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("__pycache__"))
}

/// What is amiss with the report on `program`, if anything, and the report.
fn judge(program: &Path) -> (Option<String>, Value) {
    let source = fs::read_to_string(program).unwrap();
    let (_, expectation) = source.lines().next().unwrap().split_once("expect: ").unwrap();
    let mut words = expectation.split_whitespace();
    let (verdicts, mistakes) = (words.next().unwrap(), words.sorted().collect_vec());

    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solutions");
    let problem = program.ancestors().nth(2).unwrap().file_name().unwrap();
    let dolligi = || Command::new(cargo_bin!("dolligi")).env("DOLLIGI_CACHE", &cache);
    let output = dolligi()
        .args(["judge", "--json", "--no-sanitizers"])
        .arg(problem)
        .arg(program)
        .output()
        .unwrap();
    let report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));

    let named = report["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|id| id.as_str().unwrap())
        .sorted()
        .collect_vec();
    let is_earned =
        verdicts.split('|').any(|verdict| report["verdict"] == verdict) && named == mistakes;
    if let Some(input) = report["input"].as_str() {
        dolligi().arg("check").arg(problem).stdin(input).assert().success();
        // A mistake that a model plays shows on a case that fits in the hand.
        let is_modelled = report["verdict"] == "WA" && !named.is_empty();
        let most = if named == ["tile-side-linear"] { 260 } else { 40 };
        assert!(!is_modelled || input.split_whitespace().count() <= most, "{program:?}\n{input}");
    }
    let complaint =
        format!("{program:?}: expected {expectation}, got {} {named:?}", report["verdict"]);
    ((!is_earned).then_some(complaint), report)
}

fn judge_all(extension: &str) {
    let programs = children("tests/solutions".into()).flat_map(children).flat_map(children);
    let programs = programs.filter(|path| path.extension().is_some_and(|found| found == extension));
    let (complaints, reports): (Vec<_>, Vec<_>) =
        programs.sorted().map(|program| judge(&program)).unzip();
    assert_eq!(complaints.into_iter().flatten().collect_vec(), [""; 0]);

    for (key, most) in [("shrink_runs", 100), ("naming_runs", 60)] {
        let rejected = reports.iter().filter(|report| report["verdict"] != "AC");
        let runs = rejected.map(|report| report[key].as_u64().unwrap()).sorted().collect_vec();
        assert!(runs[runs.len() / 2] <= most, "{key}: {runs:?}");
    }
}

#[test]
fn c_programs_earn_their_verdicts_and_names() {
    judge_all("c");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_programs_earn_their_verdicts_and_names() {
    judge_all("cpp");
}

#[test]
#[ignore = "needs Python"]
fn python_programs_earn_their_verdicts_and_names() {
    judge_all("py");
}

#[test]
#[ignore = "needs a JDK"]
fn java_programs_earn_their_verdicts_and_names() {
    judge_all("java");
}
