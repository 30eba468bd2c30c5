//! What the terminal shows by default, and what `--verbose` and `--brief` show.

use crate::desk::{BODY_LINE, Desk, LOCATE, RIGHT_C, c_program, edited, texts_of, wrong_c};

fn rows(text: &str) -> usize {
    text.lines().map(|line| unicode_width::UnicodeWidthStr::width(line).div_ceil(80).max(1)).sum()
}

#[test]
fn every_kind_of_rejection_leaves_a_row_for_the_prompt_in_both_languages() {
    let noise = r#"for (int i = 0; i < 99; i++) { puts("here"); fprintf(stderr, "%d\n", i); }"#;
    let programs = [
        wrong_c(),
        edited(&wrong_c(), "return 0;", &format!("{noise} return 0;")),
        edited(RIGHT_C, "return 0;", r#"if (n > 40) puts("0"); return 0;"#),
        c_program(&format!("{noise} return *(volatile int *)0;")),
        c_program(&"int = ; ".repeat(40)),
    ];
    for (program, locale) in programs.iter().zip(["en", "ko"].into_iter().cycle()) {
        let desk = Desk::with("a.c", program);
        let mut command = desk.command(env!("CARGO_BIN_EXE_dolligi"));
        let (code, report, _) =
            texts_of(command.args(["--locale", locale, "judge", "16927", "a.c", LOCATE]));
        assert!(code == 1 && rows(&report) <= 23, "{report}");
        assert_eq!(report.matches("\n  dolligi ").count(), 1, "{report}");
    }
}

#[test]
fn verbose_adds_the_proof_and_every_next_step() {
    let desk = Desk::with("a.c", wrong_c());
    let [short, whole] = [&[][..], &["--verbose"]]
        .map(|flags| desk.texts(&[&["16927", "a.c", "--no-sanitizers"], flags].concat()).1);
    for part in ["predicts your result", "dolligi show 16927", "--html report.html"] {
        assert!(whole.contains(part) && !short.contains(part), "{part}: {short}{whole}");
    }
}

#[test]
fn brief_gives_each_error_its_line() {
    let brief = |body: &str| {
        Desk::with("a.c", c_program(body)).texts(&["16927", "a.c", "--brief", "--no-sanitizers"])
    };
    let (code, lines, _) = brief("return solve(;");
    assert!(
        code == 1 && lines.starts_with(&format!("a.c:{BODY_LINE}: error: Compile error (CE). ")),
        "{lines}"
    );
    let (_, lines, _) = brief("return 0;");
    assert!(
        lines.starts_with("a.c:1: error: Wrong answer (WA). ")
            && lines.ends_with("(No line is sure.)\n"),
        "{lines}"
    );
    assert_eq!(brief("return solve();"), (0, "a.c: Accepted (AC).\n".into(), String::new()));
}

#[test]
fn the_first_line_says_that_the_site_would_refuse_the_file() {
    let report = Desk::with("a.c", format!("```c\n{RIGHT_C}```\n"))
        .texts(&["16927", "a.c", "--no-sanitizers"])
        .1;
    assert!(report.starts_with("Accepted (AC), but the site would refuse it  a.c"), "{report}");
}

#[test]
fn advice_is_for_the_files_own_language() {
    let source = edited(RIGHT_C, r#""%d ", "#, r#""%s%d%s", j ? "" : "[", "#).replace(
        "grid[i][j]);\n        printf",
        "grid[i][j], j + 1 < m ? \", \" : \"]\");\n        printf",
    );
    let report =
        Desk::with("a.c", source).texts(&["16927", "a.c", "--no-sanitizers", "--verbose"]).1;
    assert!(
        report.contains("[list-syntax]") && !report.contains("print(") && !report.contains("Java"),
        "{report}"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_missing_import_is_named() {
    let source = "class Main { public static void main(String[] words) { Arrays.sort(new int[new Scanner(nothing).nextInt()]); } }";
    let report = Desk::with("Main.java", source).texts(&["16927", "Main.java"]).1;
    assert!(
        report.contains("`import java.util.Arrays;`")
            && report.contains("`import java.util.Scanner;`"),
        "{report}"
    );
    assert_eq!(report.matches("`import ").count(), 2, "{report}");
}
