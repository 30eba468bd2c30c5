//! Places that a lint, a compiler's warning or a bare crash points at.

use serde_json::Value;

use crate::desk::{BODY_LINE, Desk, LOCATE, assert_says, judge_c};

#[track_caller]
fn assert_place(report: &Value, evidence: &str, line: u64, words: &str) {
    let mut places = report["places"].as_array().unwrap().iter();
    let place = places.find(|place| place["evidence"] == evidence && place["line"] == line);
    assert_says(&place.unwrap_or_else(|| panic!("{report:#}"))["message"], words);
}

#[test]
#[ignore = "needs Python"]
fn a_lint_is_told_only_beside_a_rejection() {
    let slip = "rows = [[0] * 2] * 2\nrows[0][1] = 1\n";
    let judge = |rest| Desk::with("a.py", format!("{slip}{rest}")).report(&["a.py", LOCATE]);
    // It solves nothing, so no fix can take the lint's place.
    assert_place(&judge(""), "lint", 1, "is the same list");
    let accepted = judge(include_str!("../solutions/16927/right/deque_rotate.py"));
    assert_eq!(accepted["places"], serde_json::json!([]));
}

#[test]
fn a_compiler_warning_is_told() {
    let report = judge_c(r#"int unused, sum; printf("sum %d", sum);"#, &[LOCATE]);
    assert_place(&report, "compiler", BODY_LINE, "uninitialized");
}

#[test]
#[cfg(target_os = "linux")]
fn a_crash_without_sanitizers_has_a_line() {
    let report = judge_c("volatile int *volatile cell = NULL; *cell = 1;", &[LOCATE]);
    assert_place(&report, "crash", BODY_LINE, "crashes here");
}

#[test]
#[cfg(target_os = "linux")]
fn a_stack_overflow_in_rust_has_a_line() {
    let program = "fn dive(depth: u64) -> u64 {
            std::hint::black_box(dive(std::hint::black_box(depth + 1))) + 1
        }
        fn main() { dive(0); }";
    let report =
        Desk::with("a.rs", program).report(&["a.rs", "--stack-limit=1", "--locate-time=60"]);
    assert_place(&report, "crash", 2, "stack overflows");
}
