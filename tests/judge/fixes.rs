//! The search for a fix, from a wrong program to its lines and its patch.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::desk::{Desk, RIGHT_C, edited, report_of};

const RIGHT_PYTHON: &str = include_str!("../solutions/16927/right/deque_rotate.py");

/// The search ends when it finds a fix or runs out of edits, however slow the machine.
fn search(desk: &Desk, problem: &str, file: &str, flags: &[&str]) -> Value {
    let usual = ["judge", problem, file, "--json", "--show-fix", "--locate-time=600"];
    report_of(&mut desk.dolligi(&[&usual[..], flags].concat()))
}

fn fixes(report: &Value) -> Vec<&Value> {
    let places = report["places"].as_array().unwrap();
    places.iter().filter(|place| place["evidence"] == "fix").collect()
}

#[track_caller]
fn assert_fixes_lines(report: &Value, lines: &[u64]) {
    let told: Vec<_> = fixes(report).iter().map(|place| &place["line"]).collect();
    assert_eq!(told, lines, "{report}");
}

#[track_caller]
fn assert_finds_slip(file: &str, lines: &[u64]) {
    let path = format!("{}/tests/fixtures/slips/{file}", env!("CARGO_MANIFEST_DIR"));
    assert_fixes_lines(&search(&Desk::new(), &file[..5], &path, &["--no-sanitizers"]), lines);
}

#[test]
#[ignore = "needs Python"]
fn python_slips() {
    assert_finds_slip("17822_visited_kept.py", &[10]);
    assert_finds_slip("17406_indented.py", &[26]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_slips() {
    assert_finds_slip("16927_shadowed.java", &[11, 12]);
    assert_finds_slip("17406_wrong_cell.java", &[50]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_slips() {
    assert_finds_slip("17822_two_slips.cpp", &[9, 28]);
    assert_finds_slip("20327_two_slips.cpp", &[11, 21]);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs patch")]
fn the_patch_restores_a_file_as_it_was_saved_on_unix() {
    let saved = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    let wrong = saved(&edited(RIGHT_C, "right--", "right++"));
    let desk = Desk::with("a.c", &wrong);
    let report = search(&desk, "16927", "a.c", &["--no-sanitizers"]);
    assert_eq!(fs::read_to_string(desk.path("a.c")).unwrap(), wrong);

    desk.write("fix.diff", report["patch"].as_str().unwrap());
    let mut patch = Command::new("patch");
    patch.args(["--binary", "-p0", "-i", "fix.diff"]).current_dir(desk.path(""));
    assert!(patch.output().unwrap().status.success(), "{report}");
    assert_eq!(fs::read_to_string(desk.path("a.c")).unwrap(), saved(RIGHT_C));
}

#[test]
#[ignore = "needs Python"]
fn each_edit_names_the_mistake_that_it_fixes() {
    let wrong = edited(RIGHT_PYTHON, "print(*row)", "print(row)");
    let report = search(&Desk::with("a.py", wrong), "16927", "a.py", &[]);
    assert_fixes_lines(&report, &[17]);
    assert!(fixes(&report)[0]["message"].as_str().unwrap().contains("list-syntax"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_change_that_only_the_small_tests_accept_is_no_fix() {
    // No edit reaches into the text, so every candidate fails on large grids.
    let search_up_to = |side: usize| {
        let guarded = format!("assert n < {side}\nfor row in grid:");
        let solve = edited(RIGHT_PYTHON, "for row in grid:", &guarded);
        let wrong = format!("extra = 1\nprint(extra)\nexec('''{solve}''')\n");
        search(&Desk::with("a.py", wrong), "16927", "a.py", &[])
    };
    assert!(search_up_to(1000)["patch"].is_string());
    let report = search_up_to(100);
    assert!(report["patch"].is_null(), "{report}");
    assert_fixes_lines(&report, &[]);
}

#[test]
#[ignore = "needs Python"]
fn candidates_that_hang_or_end_the_process_are_passed_over() {
    let traps = "import os\nif 1 < 1: os._exit(0)\nwhile 1 < 1: pass\n";
    let wrong = traps.to_owned() + &edited(RIGHT_PYTHON, "ring.popleft()", "ring.pop()");
    assert_fixes_lines(&search(&Desk::with("a.py", wrong), "16927", "a.py", &[]), &[18]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C++ compiler"]
fn rings_that_take_one_remainder_or_none_get_the_line_that_turns_them() {
    for (file, code) in [("outer_period.cpp", "r %="), ("no_modulo.cpp", "i < r")] {
        let path = format!("{}/tests/solutions/16927/wrong/{file}", env!("CARGO_MANIFEST_DIR"));
        let report = search(&Desk::new(), "16927", &path, &["--no-sanitizers"]);
        let line = report["places"][0]["line"].as_u64().unwrap() as usize;
        assert!(
            fs::read_to_string(path).unwrap().lines().nth(line - 1).unwrap().contains(code),
            "{report}"
        );
    }
}

/// It leaves out the rule for 400, which no small edit brings back.
const LEAP_YEARS: &str = "#include <stdio.h>\nint main(void) {\n    int n; scanf(\"%d\", &n);\n    printf(\"%d\\n\", n % 4 == 0 && n % 100 != 0);\n}\n";

#[test]
fn a_few_saved_tests_prove_no_fix() {
    let desk = Desk::with("a.c", LEAP_YEARS);
    for (year, answer) in [("2000", "1"), ("2023", "0"), ("2024", "1")] {
        desk.write(&format!("tests/{year}.in"), year);
        desk.write(&format!("tests/{year}.out"), answer);
    }
    let report = search(&desk, "tests", "a.c", &["--no-sanitizers"]);
    assert!(report["patch"].is_null() && fixes(&report).is_empty(), "{report}");
    // The search did run, and saw that dropping a condition mends the one test.
    assert_eq!(report["places"][0]["line"], 4, "{report}");
}

#[test]
#[cfg(unix)]
fn an_edit_that_mends_only_some_tests_points_at_its_line() {
    let second_fault = "if (n == 2 && m == 3) puts(\"?\"), n = m;";
    let wrong = edited(RIGHT_C, "right--", "right++");
    let line = wrong.lines().position(|line| line.contains("right++")).unwrap() + 1;
    let hidden =
        format!("#define SLIP {second_fault}\n{}", edited(&wrong, "return 0;", "SLIP return 0;"));
    let report = Desk::with("a.c", hidden).report(&["a.c", "--no-sanitizers", "--locate-time=20"]);
    let place = &report["places"][0];
    assert_eq!(place["line"], line + 1, "{report}");
    assert_eq!(place["evidence"], "partial-fix", "{report}");
}

/// Its first loop has a line that only looks like the head of one.
const SUM_IN_PYTHON: &str = "next = 0
if any(word
       for word in input().split()):
    for number in map(int, input().split()):  # each: once
        while number > 1: next, number = next + 1, number - 1
print(next)
";

#[test]
#[ignore = "needs Python"]
fn counting_the_rounds_of_loops_changes_no_python_program() {
    let counted = edited(SUM_IN_PYTHON, "any(word\n       for word in input().split())", "input()");
    for (program, line) in [(SUM_IN_PYTHON, 5), (&counted, 4)] {
        let desk = Desk::with("a.py", program);
        for test in 1..=40 {
            desk.write(&format!("tests/{test}.in"), format!("2\n{test} 3\n"));
            desk.write(&format!("tests/{test}.out"), format!("{}\n", test + 3));
        }
        assert_fixes_lines(&search(&desk, "tests", "a.py", &[]), &[line]);
    }
}

/// Forty years, with 1 for each fourth.
fn with_years(desk: Desk) -> Desk {
    for year in 1990..2030 {
        desk.write(&format!("tests/{year}.in"), year.to_string());
        desk.write(&format!("tests/{year}.out"), if year % 4 == 0 { "1" } else { "0" });
    }
    desk
}

#[test]
#[ignore = "needs Python"]
fn a_search_that_uses_up_its_allowance_does_the_same_each_time() {
    // Far more edits than the allowance covers, of which none helps.
    let sums = (1..60).map(|it| format!("x = (x + {it}) * 7 % 11 + year // {it}\n"));
    let program = format!("year = x = int(input())\n{}print('?', x)\n", String::from_iter(sums));
    let runs = || {
        let desk = with_years(Desk::with("a.py", &program));
        let report = report_of(&mut desk.dolligi(&["judge", "tests", "a.py", "--json"]));
        report["screen_runs"].as_u64().unwrap()
    };
    let first = runs();
    assert!(first > 1000, "{first}");
    assert_eq!(first, runs());
}

#[test]
#[cfg(unix)]
fn an_edit_that_breaks_as_much_as_it_mends_is_only_a_weak_lead() {
    let program = edited(LEAP_YEARS, "n % 4 == 0", "n % 4 + n * n - n / 3 + n % 7 - n % 9 > n");
    let report = search(&with_years(Desk::with("a.c", program)), "tests", "a.c", &[]);
    crate::desk::assert_says(&report["places"][0]["message"], "9 of 9 passing ones fail");
    assert_eq!(report["places"][0]["weak"], true);
}
