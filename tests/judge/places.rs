//! How places and fixes are asked for and shown. How they are found is tested elsewhere.

use serde_json::{Value, json};

use crate::desk::{Desk, report_of, texts_of};

const CRASH: &str = "import sys\nif sys:\n    if True:\n        raise OSError('\x1b[2J')\n";

fn judge(desk: &Desk, arguments: &[&str]) -> String {
    texts_of(&mut desk.dolligi(&[&["judge", "16927"], arguments].concat())).1
}

fn lines_of(report: &Value) -> Vec<&Value> {
    report["places"].as_array().unwrap().iter().map(|place| &place["line"]).collect()
}

#[test]
#[ignore = "needs Python"]
fn the_line_of_a_crash_is_told_once_and_before_the_next_steps() {
    let report = judge(&Desk::with("a.py", CRASH), &["a.py", "--locate-time=2", "--verbose"]);
    assert_eq!(report.matches("raise OSError").count(), 1, "{report}");
    let parts = ["Runtime error", "a.py:4  raise OSError('\\u{1b}[2J')\n", "Input", "dolligi run"];
    let starts = parts.map(|part| report.find(part).unwrap_or_else(|| panic!("{part}: {report}")));
    assert!(starts.is_sorted(), "{report}");
    assert!(report.ends_with(" --locate-time 2 --html report.html\n"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn only_a_lone_file_is_located_by_default() {
    let desk = Desk::with("folder/a.py", CRASH);
    let report = |arguments: &[&str]| {
        report_of(&mut desk.dolligi(&[&["judge", "16927", "--json"], arguments].concat()))
    };
    let lone = report(&["folder/a.py"]);
    assert_eq!(lines_of(&lone), [4]);
    assert_eq!(lone["places"][0]["evidence"], "crash");
    assert!(lone["places"][0]["message"].is_string() && lone["patch"].is_null(), "{lone}");
    assert_eq!(report(&["folder/a.py", "--no-locate"])["places"], json!([]));
    assert_eq!(report(&["folder"])["places"], json!([]));

    // A table has no room to call a line weak, so it gives only sure ones.
    desk.write(
        "folder/kim/b.py",
        format!("print('start')\n{}", include_str!("../solutions/16926/right/peel_recursively.py")),
    );
    assert_eq!(judge(&desk, &["folder"]).matches("line 1: ").count(), 0);
    let table = judge(&desk, &["folder", "--locate-time=600"]);
    assert!(table.contains("line 1: ") && !table.contains("line 4: "), "{table}");
}

#[test]
fn a_search_that_finds_nothing_says_so_and_offers_a_prompt() {
    let report = judge(&Desk::with("a.c", "int main(void) {}\n"), &["a.c", "--no-sanitizers"]);
    assert!(report.contains("\nNo faulty line and no fix were found.\n"), "{report}");
    assert!(report.ends_with(" --prompt\n"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn show_fix_says_when_there_is_none() {
    let report = judge(&Desk::with("a.py", CRASH), &["a.py", "--show-fix", "--locate-time=2"]);
    assert!(report.contains("\nNo fix was found"), "{report}");
}

#[test]
#[cfg(unix)]
fn show_fix_says_that_a_command_got_none() {
    let says_so = |flags: &[&str]| {
        let report = judge(&Desk::new(), &[flags, &["--", "echo", "1"]].concat());
        report.contains("\nNo faulty line and no fix were found.\n")
    };
    assert!(says_so(&["--show-fix"]) && !says_so(&[]));
}
