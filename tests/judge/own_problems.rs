//! Problems of the user's own: a `problem.toml`, or nothing but tests.

use std::path::Path;

use serde_json::Value;

use crate::desk::{Desk, assert_says, assert_verdict, report_of, texts_of};

const SUM: &str = "version = 1\ntitle = 'Sum'\nseconds = 0.1\nreference = 'sum.py'\n";
const FORMAT: &str = "[[input]]\nline = '0 <= A, B <= 9'\n";
const RIGHT: &str = "print(sum(map(int, input().split())))\n";
const WRONG: &str = "a, b = map(int, input().split())\nprint(a | b)\n";

fn project_path(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).display().to_string()
}

/// A desk with the problem of adding two digits, and a right and a wrong program in `class`.
fn desk(description: &str) -> Desk {
    let desk = Desk::with("problem.toml", description);
    desk.write("sum.py", RIGHT);
    desk.write("class/right.py", RIGHT);
    desk.write("class/wrong.py", WRONG);
    desk
}

fn report(desk: &Desk, arguments: &[&str]) -> Value {
    report_of(&mut desk.judge(&[arguments, &["--json"]].concat()))
}

#[track_caller]
fn assert_refused(desk: &Desk, arguments: &[&str], cause: &str) {
    let (code, output, errors) = desk.texts(arguments);
    assert!(code == 2 && output.is_empty() && errors.contains(cause), "{output}{errors}");
}

fn assert_located(example: &str, program: &str, input: &str, line: usize) {
    let [problem, program] =
        ["problem.toml", program].map(|it| project_path(&format!("examples/{example}/{it}")));
    let report = report(&Desk::new(), &[&problem, &program, "--locate-time=2m", "--no-sanitizers"]);
    assert_eq!(report["input"], input);
    assert_eq!(report["places"][0]["line"], line, "{report:#}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_wrong_flood_fill_in_cpp_gets_a_tiny_input_and_its_line() {
    assert_located("sandbags", "class/wrong.cpp", "2 2\n2 0\n0 0\n", 36);
}

#[test]
#[ignore = "needs a JDK"]
fn a_wrong_robot_in_java_gets_a_tiny_input_and_its_line() {
    assert_located("robot", "class/Wrong.java", "3 3 1\n2 2 N\n1 1 1\n1 0 1\n1 1 1\nL 1\n", 18);
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_maze_search_in_python_gets_a_tiny_input_and_its_line() {
    assert_located("maze", "class/wrong.py", "1\n2 1\nE\nS\n", 13);
}

#[test]
#[ignore = "needs Python"]
fn what_new_writes_serves_every_command_in_both_languages() {
    for locale in ["en", "ko"] {
        let desk = Desk::new();
        let run = |line: &str| texts_of(&mut desk.dolligi(&line.split(' ').collect::<Vec<_>>()));
        let output = |line: &str| {
            let (code, output, errors) = run(line);
            assert_eq!(code, 0, "{line}: {output}{errors}");
            output
        };
        output(&format!("new week --locale {locale}"));
        assert_eq!(run("new week").0, 2);
        desk.write("test.txt", output("gen week/problem.toml --rows 1 --cols 1"));
        assert_eq!(output("solve week/problem.toml test.txt"), "1\n");
        output("check week/problem.toml test.txt");
        output("run week/problem.toml week/reference.py --input test.txt");
        assert!(output("explain week/problem.toml").contains("1 ≤ M ≤ 50"));
        assert!(run("show week/problem.toml test.txt").2.contains("step by step"));
        if locale == "en" {
            output("export week/problem.toml tests");
            assert!(output("judge tests week/reference.py").contains("Accepted"));
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_stored_file_of_version_1_allows_the_tests_of_its_release_and_makes_more() {
    let desk = Desk::new();
    for stored in include_str!("../stored/version-1/tests.txt").split("== ").skip(1) {
        let (title, old) = stored.split_once('\n').unwrap();
        let (name, style) = title.split_once(' ').unwrap();
        let path = project_path(&format!("tests/stored/version-1/{name}.toml"));
        let (code, new, errors) = texts_of(&mut desk.dolligi(&["gen", &path, "--style", style]));
        assert_eq!(code, 0, "{errors}");
        // A generator alone gives nothing to check with.
        let command = if name == "generated" { "solve" } else { "check" };
        for test in [old, &new] {
            desk.write("test.txt", test);
            let (code, output, errors) = texts_of(&mut desk.dolligi(&[command, &path, "test.txt"]));
            assert_eq!(code, 0, "{title}: {output}{errors}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_judged_without_the_problems_own_programs() {
    let (code, table, _) = desk(&format!("{SUM}{FORMAT}")).texts(&["problem.toml", "."]);
    assert!(code == 1 && table.contains("1 of 2") && !table.contains("sum.py"), "{table}");
}

#[test]
#[ignore = "needs Python"]
fn a_problem_file_in_a_judged_folder_is_not_opened() {
    let desk = desk(&format!("{SUM}{FORMAT}"));
    desk.write("1.in", "1 2\n");
    desk.write("1.out", "3\n");
    desk.write("sum.py", "import os\nopen(os.environ['DESK'] + '/ran', 'w')\n");
    let (code, _, errors) = desk.texts(&[".", "--no-sandbox"]);
    assert!(code == 2 && errors.contains("number or problem.toml first"), "{errors}");
    assert_verdict(
        &report(&desk, &["class/right.py", "--tests", ".", "--no-sandbox"]),
        "AC",
        &["only-saved-tests"],
    );
    assert!(!desk.path("ran").exists());
}

#[test]
#[ignore = "needs Python"]
fn saved_tests_alone_judge_a_program_and_say_what_was_not_done() {
    let desk = desk("");
    desk.write("data/1.in", "7 5\r\n");
    desk.write("data/1.out", "12");
    for problem in [&["data"][..], &["--tests", "data"], &["99999", "--tests", "data"]] {
        let report = report(&desk, &[problem, &["class/wrong.py"]].concat());
        assert_verdict(&report, "WA", &["only-saved-tests"]);
        assert_says(&report["input"], "7 5");
    }
    let (code, table, _) = desk.texts(&["data", "class", "--html", "class.html"]);
    assert!(code == 1 && table.contains("1 of 2") && desk.path("class.html").exists(), "{table}");
    desk.write("data/2.in", "1 1\n");
    assert_refused(&desk, &["data", "class"], "2.in has no answer");
}

#[test]
#[ignore = "needs Python"]
fn a_bad_sample_or_reference_is_the_problems_fault() {
    let desk = desk(&format!("{SUM}{FORMAT}"));
    let refused = |cause| assert_refused(&desk, &["problem.toml", "class"], cause);
    desk.write("samples/1.in", "1 10\n");
    refused("it breaks 0 ≤ B ≤ 9: B = 10");
    desk.write("samples/1.in", "1 2\n");
    desk.write("samples/1.out", "4\n");
    refused("the reference sum.py prints `3` in line 1, where samples/1.out has `4`");
    desk.write("samples/1.out", "3\n");
    desk.write("sum.py", "a, b = map(int, input().split())\nprint(a + b + 0 // a)\n");
    refused(
        "the reference sum.py ended with an error on the input `0 0`\n  That is the problem's fault",
    );
    refused("\n    ZeroDivisionError: ");
    desk.write("problem.toml", format!("{SUM}{FORMAT}").replace(".py", ".c"));
    refused("problem.toml:4: there is no such file");
    desk.write("sum.c", "int main(void) { for (;;); }\n");
    refused("the reference sum.c is too slow");
}

#[test]
#[ignore = "needs Python"]
fn a_generator_stands_in_for_the_format_and_a_validator_lets_its_inputs_be_cut() {
    let desk = desk(&format!("{SUM}generator = 'make.py'\n"));
    desk.write(
        "make.py",
        "seed, size = map(int, input().split())\nprint(7, 7 if seed % 2 else 8)\n",
    );
    let judge = || report(&desk, &["problem.toml", "class/wrong.py"]);
    assert_verdict(&judge(), "WA", &["input-not-shrunk"]);

    desk.write(
        "problem.toml",
        format!("{SUM}generator = 'make.py'\nvalidator = 'valid.py'\n{FORMAT}"),
    );
    desk.write("valid.py", "a, b = map(int, input().split())\nassert a > 1 and b > 1\n");
    // An earlier failure would be shown as it was.
    std::fs::remove_dir_all(desk.path("cache")).unwrap();
    let report = judge();
    assert_verdict(&report, "WA", &[]);
    assert_eq!(report["input"], "2 2\n");
}
