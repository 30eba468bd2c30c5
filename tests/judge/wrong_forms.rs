//! A solution in another site's form is told as such, with no failing input.

use serde_json::Value;

use crate::desk::{Desk, assert_says, edited, report_of};
use crate::functions::PYTHON as FUNCTION;

const PROGRAM: &str = include_str!("../solutions/16927/right/deque_rotate.py");

fn judge(problem: &str, name: &str, source: &str) -> Value {
    report_of(&mut Desk::with(name, source).judge(&[problem, name, "--json", "--no-sanitizers"]))
}

#[track_caller]
fn assert_told(report: &Value, part: &str) {
    assert_eq!(report["warnings"][0]["id"], "wrong-form", "{report:#}");
    assert_says(&report["warnings"][0]["message"], part);
    assert!(report["verdict"] != "AC" && report["input"].is_null(), "{report:#}");
}

#[track_caller]
fn assert_not_told(report: &Value) {
    assert!(!report.to_string().contains("wrong-form"), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_function_for_a_whole_program() {
    assert_told(&judge("16927", "a.py", FUNCTION), "those of lc-1914");
    assert_told(&judge("16927", "a.c", "int solution(int n) { return n; }"), "defines `solution`");
    // It reads, so its fault is only that nothing calls it.
    assert_not_told(&judge("16927", "a.py", "def solution(n):\n    print(input())\n"));
}

#[test]
#[ignore = "needs Python"]
fn a_whole_program_for_a_function() {
    assert_told(&judge("pg-77485", "a.py", PROGRAM), "`def solution(rows, columns, queries)`");
    assert_told(&judge("lc-1914", "a.py", &format!("{FUNCTION}k = input()\n")), "Line 16 reads");
    let outside_class = "def rotateGrid(grid, k):\n    return grid\n";
    assert_told(&judge("lc-1914", "a.py", outside_class), "class Solution: def rotateGrid");

    let broken = judge("lc-1914", "a.py", &edited(FUNCTION, "class Solution:", "class Solution"));
    assert_says(&broken["cause"], "SyntaxError");
    assert_not_told(&broken);
}

#[test]
#[ignore = "needs Python"]
fn a_case_count_and_labels_for_a_single_case() {
    let body = PROGRAM.replace('\n', "\n    ");
    let counted = format!("for t in range(int(input())):\n    print(f'#{{t + 1}}')\n    {body}");
    assert_told(&judge("16927", "a.py", &counted), "SW Expert Academy's form");
    // With no count, the label is only text too many.
    assert_not_told(&judge("16927", "a.py", &format!("print('#1')\n{PROGRAM}")));
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_reads_in_an_unusual_way_is_no_function() {
    for reading in ["I = input", "I = vars(__builtins__)['in' + 'put']"] {
        let source = format!("{reading}\ndef solution(n):\n    print(n)\nsolution(I())\n");
        let report = judge("16927", "a.py", &source);
        assert_not_told(&report);
        assert!(report["input"].is_string(), "{report:#}");
    }
}

#[test]
fn a_solution_to_the_same_problem_on_another_site() {
    let program = include_str!("../solutions/14891/right/decide_then_turn.c");
    assert_told(&judge("swea-4013", "a.c", program), "If it solves 14891");
}
