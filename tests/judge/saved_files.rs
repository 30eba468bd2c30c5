//! Source files as learners save them.

use std::fs;

use crate::desk::{Desk, RIGHT_C, assert_verdict, c_program, edited, judge_c, report_of};

/// `배열 돌리기` in CP949, which is not valid UTF-8.
pub const CP949: &[u8] = b"\xb9\xe8\xbf\xad \xb5\xb9\xb8\xae\xb1\xe2";

/// `source` with CRLF line ends, under a comment in CP949.
pub fn saved_on_windows(comment: &str, source: &str) -> Vec<u8> {
    [comment.as_bytes(), CP949, b"\r\n", source.replace('\n', "\r\n").as_bytes()].concat()
}

#[test]
fn any_encoding_and_any_path_will_do_and_the_file_is_left_alone() {
    let name = "[골드 V] 배열\u{2005}돌리기\u{2005}2/-내 풀이 ($HOME; 'x').c";
    for content in [saved_on_windows("// ", RIGHT_C), format!("\u{feff}{RIGHT_C}").into_bytes()] {
        let desk = Desk::with(name, &content);
        let report = report_of(&mut desk.judge(&[name, "--json", "--no-sanitizers"]));
        assert_verdict(&report, "AC", &[]);
        assert_eq!(report["problem"], "16927");
        assert_eq!(fs::read(desk.path(name)).unwrap(), content);
        assert_eq!(fs::read_dir(desk.path(name).parent().unwrap()).unwrap().count(), 1);
    }
}

#[test]
fn a_program_that_reads_a_local_file_is_given_it_and_warned() {
    for name in ["input.txt", "input/16927.txt", "../sample.in"] {
        let report = judge_c(&format!(r#"freopen("{name}", "r", stdin); solve();"#), &[]);
        assert_verdict(&report, "AC", &["reads-local-file"]);
    }
}

#[test]
fn a_local_file_that_a_judge_would_not_read_is_no_warning() {
    let guarded = "\n#if !defined ONLINE_JUDGE || !defined BOJ\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n";
    let program = edited(RIGHT_C, "int n, m, r;", &format!("int n, m, r;{guarded}"));
    assert_verdict(&Desk::with("a.c", program).report(&["a.c", "--no-sanitizers"]), "AC", &[]);
}

#[test]
fn tests_come_in_clean_form_even_the_users_own() {
    let body = r#"int last = '\n', next;
                  for (; (next = getchar()) != EOF; last = next) assert(next > ' ' || last > ' ');
                  assert(last == '\n'); rewind(stdin); solve();"#;
    let desk = Desk::with("a.c", c_program(body));
    desk.write("untidy.txt", "2 2 1 \r\n\r\n 1  2\t\r\n3 4");
    assert_verdict(&desk.report(&["a.c", "--no-sanitizers", "--input=untidy.txt"]), "AC", &[]);
}

#[test]
fn a_build_is_kept_until_its_source_changes() {
    let desk = Desk::with("a.c", c_program("puts(__TIME__); return 1;"));
    let built_at = || desk.report(&["a.c", "--no-sanitizers"])["actual"].clone();
    let first = built_at();
    std::thread::sleep(std::time::Duration::from_millis(1100));
    assert_eq!(built_at(), first);
    desk.write("a.c", c_program("puts(__TIME__); return 2;"));
    assert_ne!(built_at(), first);
}

#[test]
fn a_cache_that_cannot_be_written_stops_nothing() {
    let desk = Desk::with("a.c", c_program("return 1;"));
    desk.write("cache", "a file is in the way");
    assert_verdict(&desk.report(&["a.c", "--no-sanitizers"]), "RE", &["input-not-saved"]);
}
