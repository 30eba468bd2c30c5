//! The tools of other machines, as nearly as Linux can show them, and `dolligi doctor`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::desk::{Desk, RIGHT_C, assert_says, assert_verdict, edited, report_of, texts_of};

const CPP: &str = include_str!("../solutions/16927/right/three_reversals.cpp");
const JAVA: &str = include_str!("../solutions/16927/right/collections_rotate.java");

/// Puts a stand-in for a tool in the desk's `tools`. It runs with the real PATH.
fn stand_in(desk: &Desk, name: &str, script: &str) {
    let (name, path) = (format!("tools/{name}"), std::env::var("PATH").unwrap());
    desk.write(&name, format!("#!/bin/sh\nexport PATH='{path}'\n{script}\n"));
    fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

/// The report on a machine that has only the stand-ins.
fn report_with_stand_ins(desk: &Desk, file: &str) -> serde_json::Value {
    let arguments = ["16927", file, "--json", "--no-sanitizers"];
    report_of(desk.judge(&arguments).env("PATH", desk.path("tools")))
}

#[test]
fn the_newest_numbered_gcc_comes_before_clang() {
    let desk = Desk::with("a.c", RIGHT_C);
    stand_in(&desk, "clang", "exit 1");
    stand_in(&desk, "gcc-9", "exit 1");
    stand_in(&desk, "gcc-14", r#"exec cc "$@""#);
    assert_verdict(&report_with_stand_ins(&desk, "a.c"), "AC", &[]);
}

#[test]
#[ignore = "needs Clang and libc++"]
fn the_library_of_a_mac_gets_the_missing_header_and_its_clashes_explained() {
    let desk = Desk::with("header.cpp", format!("#include <bits/stdc++.h>\n{CPP}"));
    stand_in(&desk, "clang++", r#"exec clang++ -stdlib=libc++ "$@""#);
    assert_verdict(&report_with_stand_ins(&desk, "header.cpp"), "AC", &[]);

    // GCC takes both of these, so neither may be said to fail on an online judge.
    let using = "using namespace std;\nint visit[3];\nint first() { return visit[0]; }";
    desk.write("visit.cpp", format!("{CPP}\n{using}"));
    assert_verdict(&report_with_stand_ins(&desk, "visit.cpp"), "AC", &[]);
    desk.write("round.cpp", "#include <iostream>\nint round;\nint main() {}");
    let report = report_with_stand_ins(&desk, "round.cpp");
    assert_verdict(&report, "CE", &[]);
    assert_says(&report["cause"], "library also has something called `round`");
}

#[test]
#[ignore = "needs a JDK of version 17 or later"]
fn java_beyond_11_is_warned_of_even_from_the_cache() {
    let newer = format!("{JAVA}\nrecord Point(int row) {{}}");
    let desk = Desk::with("Main.java", newer);
    for _ in 0..2 {
        assert_verdict(&desk.report(&["Main.java"]), "AC", &["newer-java"]);
    }
}

#[test]
fn a_java_that_only_asks_to_be_installed_is_not_blamed_on_the_program() {
    let desk = Desk::with("a.kt", "fun main() {}");
    stand_in(&desk, "kotlinc", "exit 0");
    stand_in(&desk, "java", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    let (code, _, errors) =
        texts_of(desk.judge(&["16927", "a.kt"]).env("PATH", desk.path("tools")));
    assert!(code == 2 && errors.contains("found no working java"), "{errors}");
}

#[test]
fn the_doctor_tells_working_broken_and_missing_tools_apart() {
    let desk = Desk::new();
    stand_in(&desk, "gcc", r#"exec cc "$@""#);
    let doctor = |languages: &[&str]| {
        let arguments = [&["doctor"], languages].concat();
        texts_of(desk.dolligi(&arguments).env("PATH", desk.path("tools")))
    };
    let (code, output, _) = doctor(&[]);
    assert!(code == 0 && output.starts_with("C           works  GCC "), "{output}");
    assert!(output.contains("Java        missing") && output.contains("`sudo "), "{output}");
    assert_eq!(doctor(&["java"]).0, 1);

    stand_in(&desk, "g++", r#"[ "$1" = --version ] || { echo 'no linker'; exit 1; }"#);
    let (code, output, _) = doctor(&[]);
    assert!(code == 1 && output.contains("no linker"), "{output}");
}

#[test]
fn what_powershell_reads_from_a_pipe_is_ascii() {
    let desk = Desk::with("a.c", edited(RIGHT_C, "r % length", "0"));
    desk.write("input.txt", "2 2 1\n1 2\n3 4\n");
    for words in [
        "completions powershell",
        "show 16927 input.txt --json",
        "judge 16927 a.c --json --no-locate",
    ] {
        let arguments: Vec<_> = words.split(' ').chain(["--locale", "ko"]).collect();
        let (_, output, _) = texts_of(desk.command(env!("CARGO_BIN_EXE_dolligi")).args(arguments));
        assert!(output.len() > 100 && output.is_ascii(), "{words}: {output}");
    }
}
