//! `--prompt`, `--reply` and `--ask`, with replies of our own and commands that stand in for a model.

use serde_json::Value;

use crate::desk::{Desk, RIGHT_C, assert_says, edited, report_of, texts_of};

const ANOTHER: &str = r#"#include <stdio.h>
int h, w, turns, cells[90000];
int source(int y, int x) {
    int d = y;
    if (x < d) d = x;
    if (h - 1 - y < d) d = h - 1 - y;
    if (w - 1 - x < d) d = w - 1 - x;
    for (int steps = turns % (2 * (h + w - 4 * d) - 4); steps--;)
        y == d && x < w - 1 - d ? x++ : x == w - 1 - d && y < h - 1 - d ? y++ : y == h - 1 - d && x > d ? x-- : y--;
    return y * w + x;
}
int main() {
    if (scanf("%d%d%d", &h, &w, &turns) < 3) return 1;
    for (int *p = cells; scanf("%d", p) == 1;) p++;
    for (int k = 0; k < h * w; k++) printf("%d%c", cells[source(k / w, k % w)], k % w + 1 < w ? 32 : 10);
}
"#;

fn wrong() -> String {
    edited(RIGHT_C, "right--", "right++")
}

fn line_of(code: &str) -> usize {
    wrong().lines().position(|line| line.contains(code)).unwrap() + 1
}

fn fenced(program: &str) -> String {
    format!("The fault is a typo.\n\n```c\n{program}```\n")
}

fn judge(desk: &Desk, flags: &[&str]) -> Value {
    let usual = ["judge", "16927", "a.c", "--json", "--show-fix", "--no-sanitizers"];
    report_of(&mut desk.dolligi(&[&usual[..], flags].concat()))
}

fn answered(program: &str, reply: &str) -> Value {
    let desk = Desk::with("a.c", program);
    desk.write("reply.md", reply);
    judge(&desk, &["--reply=reply.md"])
}

fn changed_lines(report: &Value) -> Vec<&str> {
    let patch = report["patch"].as_str().unwrap_or_else(|| panic!("{report}"));
    patch.lines().skip(2).filter(|line| line.starts_with('+')).collect()
}

#[test]
fn a_rewrite_is_cut_down_to_the_line_that_matters() {
    let reply = edited(RIGHT_C, "return 0;", "fflush(stdout); /* A typo. */ return 0;");
    let reply = reply.replace("right", "east").replace("++)", " += 1)").replace("    ", "\t");
    let report = answered(&wrong(), &fenced(&reply));
    assert_eq!(report["reply"]["result"], "proven", "{report}");
    assert_eq!(
        changed_lines(&report),
        [format!("+{}", RIGHT_C.lines().nth(line_of("right++") - 1).unwrap())]
    );
    assert_eq!(report["places"][0]["line"], line_of("right++"));
    assert!(!report.to_string().contains("typo"), "{report}");
}

#[test]
fn each_of_two_changes_has_an_input_that_fails_without_it() {
    let twice = edited(&wrong(), "return 0;", "if (n == 3) puts(\"?\");\n    return 0;");
    let report = answered(&twice, RIGHT_C);
    let places = report["places"].as_array().unwrap();
    assert_eq!(places.len(), 2, "{report}");
    places.iter().for_each(|place| assert_says(&place["message"], "Without this one, it"));
    assert!(places.iter().any(|place| place["input"].is_string()), "{report}");
}

#[test]
fn what_is_no_fix_is_called_what_it_is() {
    let on_large_grids = edited(RIGHT_C, "return 0;", "return n > 200;");
    let replies = [
        ("I am not sure.".to_owned(), "no-change"),
        (fenced(&wrong()), "no-change"),
        (fenced(&edited(RIGHT_C, "right--", "right--)")), "does-not-build"),
        (fenced(&edited(&wrong(), "return 0;", "return 0 * n;")), "fails"),
        (fenced(&edited(&on_large_grids, "right--", "right -= n < 99")), "fails"),
        (fenced(ANOTHER), "another-program"),
    ];
    for (reply, result) in replies {
        let report = answered(&wrong(), &reply);
        assert_eq!(report["reply"]["result"], result, "{reply}\n{report}");
        assert!(report["patch"].is_null() && report["places"][0].is_null(), "{report}");
    }
}

#[test]
fn a_reply_that_could_do_harm_does_not_run_outside_the_sandbox() {
    let desk = Desk::with("a.c", wrong());
    desk.write("kept.txt", "kept");
    let removal = format!("remove({:?}); return 0;", desk.path("kept.txt").display().to_string());
    desk.write("reply.md", edited(RIGHT_C, "return 0;", &removal));
    assert_eq!(judge(&desk, &["--reply=reply.md", "--no-sandbox"])["reply"]["result"], "not-run");
    judge(&desk, &["--reply=reply.md"]);
    assert!(desk.path("kept.txt").exists());
}

#[test]
fn the_prompt_has_the_failure_and_no_name() {
    let source = format!("// By Kim Mina\nchar *notes = \"/home/kim/notes.txt\";\n{}", wrong());
    let desk = Desk::with("kim/a.c", source);
    let prompt = texts_of(&mut desk.judge(&["16927", "kim/a.c", "--prompt", "--no-sanitizers"])).1;
    for part in
        ["right++", "It fails on this input:", "A right output:", "The problem:", "smallest change"]
    {
        assert!(prompt.contains(part), "{part}: {prompt}");
    }
    assert!(!prompt.to_lowercase().contains("kim") && !prompt.contains("a.c"), "{prompt}");
}

#[cfg(unix)]
#[test]
fn a_wrong_reply_is_sent_back_with_its_own_failure() {
    let desk = Desk::with("a.c", wrong());
    desk.write("1.md", fenced(&edited(RIGHT_C, "right--", "right -= 2")));
    desk.write("2.md", fenced(RIGHT_C));
    let model = "--ask=n=$(ls | grep -c asked); n=$((n + 1)); cat >asked$n; cat $n.md";
    assert_eq!(changed_lines(&judge(&desk, &[model])).len(), 1);
    let second = std::fs::read_to_string(desk.path("asked2")).unwrap();
    assert!(
        second.contains("right -= 2") && second.matches("It fails on").count() == 2,
        "{second}"
    );
}

#[cfg(unix)]
#[test]
fn a_command_that_gives_nothing_useful_is_told_and_not_asked_for_ever() {
    let desk = Desk::with("a.c", wrong());
    let errors = |flags: &[&str]| {
        texts_of(&mut desk.judge(&[&["16927", "a.c", "--no-sanitizers"], flags].concat())).2
    };
    assert!(errors(&["--ask=echo no key >&2; exit 3"]).contains("--ask failed\n  no key"));
    assert!(errors(&["--ask=true"]).contains("printed nothing"));
    assert!(errors(&["--ask=sleep 600", "--ask-time=0.2"]).contains("no reply in 0.2 s"));
    assert_eq!(judge(&desk, &["--ask=echo >>count; echo Sorry."])["reply"]["result"], "no-change");
    assert_eq!(std::fs::read_to_string(desk.path("count")).unwrap().len(), 4);
}

#[cfg(unix)]
#[test]
fn nothing_is_sent_for_a_folder_or_a_right_program() {
    let desk = Desk::with("class/a.c", wrong());
    desk.write("right.c", RIGHT_C);
    let ask =
        |path| texts_of(&mut desk.judge(&["16927", path, "--no-sanitizers", "--ask=tee sent"]));
    assert!(ask("class").2.contains("no folder"));
    ask("right.c");
    assert!(!desk.path("sent").exists());
    ask("class/a.c");
    assert!(desk.path("sent").exists());
}

#[test]
fn a_reply_that_fits_only_the_guessed_format_is_not_proven() {
    let program = |answer: &str| {
        format!(
            r#"#include <stdio.h>
int main(void) {{ int a, b; scanf("%d %d", &a, &b); printf("%d\n", {answer}); }}
"#
        )
    };
    let right = program("a > b ? a - b : b - a + (a == b)");
    let desk = Desk::with("a.c", program("a > b ? a - b : b - a"));
    desk.write("right.c", &right);
    // In every sample the first number is the smaller, so the guess keeps it so.
    for (number, [a, b]) in
        [[3, 90], [41, 77], [20, 21], [5, 60], [12, 99], [7, 7]].into_iter().enumerate()
    {
        desk.write(&format!("samples/{number}.in"), format!("{a} {b}\n"));
        desk.write(&format!("samples/{number}.out"), format!("{}\n", (b - a).max(1)));
    }
    let result = |reply: &str| {
        desk.write("reply.c", reply);
        let words = [
            "judge",
            "a.c",
            "--reference=right.c",
            "--tests=samples",
            "--reply=reply.c",
            "--json",
            "--no-sanitizers",
        ];
        report_of(&mut desk.dolligi(&words))["reply"]["result"].clone()
    };
    assert_eq!([result(&program("b - a + (a == b)")), result(&right)], ["fails", "proven"]);
}
