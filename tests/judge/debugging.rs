//! The learner's loop: earlier failures, `run`, `show --failure`, and the next steps.

use std::fs;

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::desk::{Desk, RIGHT_C, c_program, edited, texts_of, wrong_c};

const RARE_INPUT: &str = "2 2 4321\n1 2\n3 4\n";
const QUICK: [&str; 2] = ["a.c", "--no-sanitizers"];

/// A program that is right but for `statement`, which runs once the header is read.
fn right_but(statement: &str) -> String {
    edited(RIGHT_C, "int top = 0,", &format!("{statement}\nint top = 0,"))
}

/// A desk whose `a.c` has been rejected on [`RARE_INPUT`], which no generated test finds.
fn desk_with_rare_failure() -> Desk {
    let desk = Desk::with("a.c", right_but("if (r == 4321) r++;"));
    desk.write("rare.txt", RARE_INPUT);
    assert_eq!(desk.report(&["a.c", "--no-sanitizers", "--input=rare.txt"])["input"], RARE_INPUT);
    desk
}

fn dolligi(desk: &Desk, arguments: &[&str]) -> (i32, String, String) {
    texts_of(&mut desk.dolligi(arguments))
}

#[test]
fn an_earlier_failure_is_tried_first_and_told_once_when_it_is_fixed() {
    let desk = desk_with_rare_failure();
    assert_eq!(desk.report(&QUICK)["input"], RARE_INPUT);

    desk.write("a.c", RIGHT_C);
    let fixed = desk.report(&QUICK);
    assert_eq!((&fixed["verdict"], &fixed["fixed"]), (&json!("AC"), &json!([RARE_INPUT])));
    assert_eq!(desk.report(&QUICK)["fixed"], json!([]));
    assert_eq!(fixed["passed"], Desk::with("a.c", RIGHT_C).report(&QUICK)["passed"]);

    desk.write("a.c", right_but("if (r == 4321) r--;"));
    assert_eq!(desk.report(&QUICK)["input"], RARE_INPUT);
}

#[test]
fn a_fix_is_told_beside_the_next_failure() {
    let desk = desk_with_rare_failure();
    desk.write("a.c", right_but("if (r != 4321) r++;"));
    let (code, report, _) = desk.texts(&["16927", "a.c", "--no-sanitizers"]);
    let news = "Fixed: an input that failed before now passes.\n  2 2 4321 / 1 2 / 3 4\n";
    assert!(code == 1 && report.contains(news), "{report}");
}

#[test]
fn a_print_does_not_shrink_the_failing_input_into_another() {
    let desk = desk_with_rare_failure();
    desk.write("a.c", right_but(r#"printf("r is %d\n", r);"#));
    assert_eq!(desk.report(&QUICK)["input"], RARE_INPUT);
}

#[test]
fn a_history_belongs_to_one_file_and_one_problem() {
    let desk = desk_with_rare_failure();
    assert_eq!(dolligi(&desk, &["run", "16927", "./a.c"]).0, 1);
    desk.write("other/a.c", wrong_c());
    for arguments in [["run", "16927", "other/a.c"], ["run", "16926", "a.c"]] {
        let (code, _, errors) = dolligi(&desk, &arguments);
        assert!(code == 2 && errors.contains("no failing input of"), "{errors}");
    }
}

#[test]
fn a_damaged_history_stops_nothing() {
    let desk = desk_with_rare_failure();
    desk.write("a.c", wrong_c());
    let entry = |input| json!([{ "problem": "16927", "input": input, "is_fixed": false }]);
    for damage in ["[{\"prob".to_owned(), entry("2 2").to_string(), entry("1 1 1\n1\n").to_string()]
    {
        for file in fs::read_dir(desk.path("cache/history")).unwrap() {
            fs::write(file.unwrap().path(), &damage).unwrap();
        }
        assert_eq!(desk.report(&QUICK)["input"], "2 2 1\n1 2\n3 4\n", "{damage}");
    }
}

#[test]
fn run_shows_both_streams_as_printed_and_runs_once() {
    let desk = desk_with_rare_failure();
    let body = r#"char path[999]; sprintf(path, "%s/runs", getenv("DESK")); fputc('x', fopen(path, "a"));
                  fputs("  to  stderr\n", stderr); puts("[a,  b]"); solve();"#;
    desk.write("a.c", c_program(body));
    let (code, text, _) = dolligi(&desk, &["run", "a.c", "--no-sandbox"]);
    let lines = [
        "Input\n2 2 4321\n1 2\n3 4\n",
        "Standard error\n  to  stderr\n",
        "Expected    Your output\n2 4         [a,  b]\n1 3         2 4\n            1 3\n",
        "Wrong answer (WA)  a.c (C, 16927)",
    ];
    assert!(code == 1 && text.starts_with(&lines.join("\n")), "{text}");
    assert_eq!(fs::read_to_string(desk.path("runs")).unwrap(), "x");
}

#[test]
fn run_has_the_judges_exit_codes() {
    let desk = Desk::with("a.c", RIGHT_C);
    desk.write("in.txt", RARE_INPUT);
    desk.write("short.txt", "2 2 1\n1 2\n");
    desk.write("broken.c", "not C");
    desk.write("crash.c", c_program(r#"printf("lost"); abort();"#));
    let table: [(&[&str], _, _); 6] = [
        (&["a.c", "--input=in.txt"], 0, "Right on this input"),
        (&["broken.c", "--input=in.txt"], 1, "Compile error"),
        (&["crash.c", "--input=in.txt"], 1, "had not flushed is lost"),
        (&["a.c", "--input=short.txt"], 2, "short.txt"),
        (&["a.c", "crash.c"], 2, "one source file"),
        (&["scratch"], 2, "one source file"),
    ];
    for (arguments, wanted, part) in table {
        let (code, output, errors) = dolligi(&desk, &[&["run", "16927"], arguments].concat());
        assert!(code == wanted && (output + &errors).contains(part), "{arguments:?}: {errors}");
    }
}

#[test]
#[ignore = "needs Python"]
fn prints_before_a_crash_are_not_pushed_out_by_its_stack_trace() {
    let program = "import sys\nfor i in range(20): print('step', i, file=sys.stderr)\n1 / 0\n";
    let desk = Desk::with("mine.py", program);
    let (_, report, _) = desk.texts(&["16927", "mine.py"]);
    assert!(report.contains("Standard error (last 8 lines)\nstep 12\n"), "{report}");
    assert!(report.contains("step 19\n\n"), "{report}");
    let (_, text, _) = dolligi(&desk, &["run", "mine.py"]);
    assert!(text.contains("\nstep 0\n") && text.contains("File \"mine.py\", line 3"), "{text}");
}

/// Pastes each of the report's next steps into a shell, and gives their exit codes and outputs.
#[cfg(unix)]
fn paste_next_steps(desk: &Desk, report: &str) -> Vec<(i32, String)> {
    let paste = |arguments: &str| {
        let shell = ["-c", &format!("\"$0\" {arguments}"), env!("CARGO_BIN_EXE_dolligi")];
        let (code, output, errors) = texts_of(desk.command("sh").args(shell));
        (code, output + &errors)
    };
    report.lines().filter_map(|line| line.strip_prefix("  dolligi ")).map(paste).collect()
}

#[test]
#[cfg(unix)]
fn the_next_steps_work_when_pasted_whatever_the_file_is_called() {
    let name = "it's $(wrong) [1].txt";
    let desk = Desk::with(name, wrong_c());
    let (_, report, _) =
        desk.texts(&["16927", name, "--language=c", "--no-sanitizers", "--verbose"]);
    assert!(!report.contains("cache"), "{report}");
    // A later failure of another file must not take the place of this one's.
    desk.write("a.c", right_but("if (r == 4321) r++;"));
    desk.write("rare.txt", RARE_INPUT);
    desk.report(&["a.c", "--no-sanitizers", "--input=rare.txt"]);
    let (_, newest, _) = dolligi(&desk, &["show", "16927", "--failure"]);
    assert_eq!(newest, dolligi(&desk, &["show", "16927", "rare.txt"]).1);

    desk.write("tiny.txt", "2 2 1\n1 2\n3 4\n");
    let [run, show, page] = &paste_next_steps(&desk, &report)[..] else { panic!("{report}") };
    assert!(run.0 == 1 && run.1.starts_with("Input\n2 2 1\n"), "{run:?}");
    assert_eq!(show.1, dolligi(&desk, &["show", "16927", "tiny.txt"]).1);
    assert!(page.0 == 1 && desk.path("report.html").exists(), "{page:?}");
}

#[test]
#[cfg(unix)]
fn the_next_steps_serve_a_command_too() {
    let desk = Desk::new();
    let (_, report, _) =
        desk.texts(&["16927", "--time-limit=1500ms", "--verbose", "--", "echo", "a  b"]);
    assert!(report.contains("dolligi run 16927 --time-limit 1.5 "), "{report}");
    let pasted = paste_next_steps(&desk, &report);
    assert_eq!(pasted.iter().map(|step| step.0).collect::<Vec<_>>(), [1, 0, 1], "{pasted:?}");
    assert!(pasted[0].1.contains(" a  b\n"), "{pasted:?}");
}

#[test]
fn a_compile_error_ends_with_a_next_step() {
    let (_, report, _) = Desk::with("a.c", "(").texts(&["16927", "a.c"]);
    assert!(
        report.ends_with("  dolligi judge 16927 a.c --locale en --no-locate --watch\n"),
        "{report}"
    );
}

#[test]
fn reports_fit_80_columns_in_both_languages() {
    let desk = Desk::with("a.c", right_but(r#"fprintf(stderr, "%200d", 1); r = 0;"#));
    for locale in ["--locale=en", "--locale=ko"] {
        let mut command = desk.command(env!("CARGO_BIN_EXE_dolligi"));
        let (_, report, _) = texts_of(command.args(["judge", "16927", "a.c", locale]));
        assert!(report.lines().all(|line| line.width() <= 80), "{report}");
    }
}

#[test]
fn a_watch_needs_one_file() {
    let desk = Desk::with("a.c", "");
    desk.write("b.c", "");
    let (code, _, errors) = desk.texts(&["16927", "a.c", "b.c", "--watch"]);
    assert!(code == 2 && errors.contains("one source file"), "{errors}");
}
