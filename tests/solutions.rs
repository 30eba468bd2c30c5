//! Every program in `solutions/` earns the report that its comments ask for.

mod programs;

use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};
use programs::Program;
use regex_lite::Regex;
use serde_json::Value;
use snapbox::cmd::{Command, cargo_bin};

/// A program, judged at most once however many tests ask for its report.
struct Subject {
    program: Program,
    report: OnceLock<Value>,
}

impl Subject {
    fn report(&self) -> &Value {
        self.report.get_or_init(|| {
            let output = self.judge().arg("--json").output().unwrap();
            serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
        })
    }

    fn judge(&self) -> Command {
        dolligi()
            .args(["judge", "--no-sanitizers", "--no-locate", self.program.problem()])
            .arg(self.program.save())
    }
}

fn dolligi() -> Command {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solutions");
    // The builds are worth keeping, but an earlier failure would stand in for the default tests.
    let _ = std::fs::remove_dir_all(cache.join("history"));
    Command::new(cargo_bin!("dolligi")).env("DOLLIGI_CACHE", cache).args(["--locale", "en"])
}

fn earns_its_verdict_and_mistakes(subject: &Subject) {
    let expected = &subject.program.expectation;
    let report = subject.report();
    assert!(expected.verdicts.iter().any(|verdict| report["verdict"] == *verdict), "{report:#}");
    let named = report["mistakes"].as_array().unwrap().iter().map(|id| id.as_str().unwrap());
    assert_eq!(named.sorted().collect_vec(), expected.mistakes, "{report:#}");
}

fn earns_its_warnings(subject: &Subject) {
    let expected = &subject.program.expectation;
    let warnings = &subject.report()["warnings"];
    let has = |id: &String| warnings.as_array().unwrap().iter().any(|it| it["id"] == *id);
    assert!(expected.warnings.iter().all(has), "wanted {:?} in {warnings:#}", expected.warnings);
    assert!(!expected.absent_warnings.iter().any(has), "an unwanted warning in {warnings:#}");
}

fn is_told_its_phrases(subject: &Subject) {
    let expected = &subject.program.expectation;
    if expected.phrases.is_empty() && expected.absent_phrases.is_empty() {
        return;
    }
    let report =
        String::from_utf8(subject.judge().arg("--verbose").output().unwrap().stdout).unwrap();
    let unwrapped = report.split_whitespace().join(" ");
    for phrase in &expected.phrases {
        assert!(unwrapped.contains(phrase), "wanted {phrase:?} in\n{report}");
    }
    for phrase in &expected.absent_phrases {
        assert!(!unwrapped.contains(phrase), "did not want {phrase:?} in\n{report}");
    }
}

fn is_shown_a_valid_and_small_input(subject: &Subject) {
    let report = subject.report();
    let Some(input) = report["input"].as_str() else { return };
    dolligi().args(["check", subject.program.problem()]).stdin(input).assert().success();

    let mistakes = &subject.program.expectation.mistakes;
    if report["verdict"] == "WA" && !mistakes.is_empty() {
        // This mistake first shows on a grid of 16 by 16.
        let most_numbers = if *mistakes == ["tile-side-linear"] { 260 } else { 40 };
        assert!(input.split_whitespace().count() <= most_numbers, "{input}");
    }
}

fn is_told_the_same_by_fresh_processes(subject: &Subject) {
    let output = subject.judge().args(["--json", "--fresh", "--jobs=1"]).output().unwrap();
    let fresh: Value = serde_json::from_slice(&output.stdout).unwrap();
    let warm = subject.report();
    for (key, value) in fresh.as_object().unwrap() {
        let has_measures = ["time_ms", "memory_kb"].contains(&key.as_str());
        if !has_measures {
            assert_eq!(without_scratch_names(&warm[key]), without_scratch_names(value), "{key}");
        }
    }
}

/// A stack trace may name the scratch folder, which is new each time.
fn without_scratch_names(value: &Value) -> String {
    Regex::new(r"dolligi-\w{6}\b").unwrap().replace_all(&value.to_string(), "").into_owned()
}

fn rejections_take_few_runs(subjects: &[&Subject]) {
    for (key, most) in [("shrink_runs", 100), ("naming_runs", 60)] {
        let runs = subjects.iter().map(|it| it.report()[key].as_u64().unwrap());
        let runs = runs.sorted().collect_vec();
        assert!(runs[runs.len() / 2] <= most, "{key}: {runs:?}");
    }
}

fn patches_know_their_faulty_lines() {
    let lines = |name| Program::named(name).faulty_lines;
    assert_eq!(lines("17822/wrong/discs_wrap.py"), [16, 17]);
    assert_eq!(lines("17822/wrong/gaps_match.c"), [18, 19]);
    for program in programs::all().iter().filter(|program| program.original.is_some()) {
        assert!(!program.faulty_lines.is_empty(), "{}", program.name);
    }
}

fn trial(name: impl Into<String>, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn main() -> ExitCode {
    let subjects = programs::all().into_iter();
    let subjects = subjects.map(|program| Subject { program, report: OnceLock::new() });
    let subjects: &[Subject] = subjects.collect_vec().leak();
    // Rust needs a C compiler to link. Any other language may be missing.
    let is_ignored = |extension| extension != "c";

    let mut trials = vec![trial("faulty_lines", patches_know_their_faulty_lines)];
    for subject in subjects {
        let test = trial(&subject.program.name, || {
            earns_its_verdict_and_mistakes(subject);
            earns_its_warnings(subject);
            is_told_its_phrases(subject);
            is_shown_a_valid_and_small_input(subject);
        });
        trials.push(test.with_ignored_flag(is_ignored(subject.program.extension())));
    }

    // A time-out is told by the clock, and its run is never warm.
    let runs_warm = |subject: &&Subject| {
        let can_time_out = subject.program.expectation.verdicts.iter().any(|it| it == "TLE");
        ["py", "java"].contains(&subject.program.extension()) && !can_time_out
    };
    for subject in subjects.iter().filter(runs_warm) {
        let name = format!("fresh/{}", subject.program.name);
        trials.push(
            trial(name, || is_told_the_same_by_fresh_processes(subject)).with_ignored_flag(true),
        );
    }

    let wrong = subjects.iter().filter(|it| it.program.expectation.verdicts != ["AC"]);
    for (extension, subjects) in wrong.into_group_map_by(|it| it.program.extension()) {
        let name = format!("median_runs_{extension}");
        let test = trial(name, move || rejections_take_few_runs(&subjects));
        trials.push(test.with_ignored_flag(is_ignored(extension)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
