//! Solutions that are a function: the drivers, and reports in the learner's lines and the site's form.

use serde_json::Value;

use crate::desk::{Desk, assert_says, assert_verdict, edited, report_of, texts_of};

pub const PYTHON: &str = include_str!("../solutions/lc-1914/right/deque_rotate.py");
const JAVA: &str = include_str!("../solutions/lc-1914/right/collections_rotate.java");
#[cfg(unix)]
const CPP: &str = include_str!("../solutions/pg-77485/right/pull_each_side.cpp");
const JAVASCRIPT: &str = include_str!("../fixtures/layers.js");

fn judge(problem: &str, name: &str, source: &str, flags: &[&str]) -> Value {
    let arguments = [&[problem, name, "--json", "--no-sanitizers"], flags].concat();
    report_of(&mut Desk::with(name, source).judge(&arguments))
}

/// The fix is on `line`, and no place lies beyond the learner's file.
#[track_caller]
fn assert_fixed(problem: &str, name: &str, source: &str, line: usize) -> Value {
    let report = judge(problem, name, source, &["--show-fix", "--locate-time=600"]);
    let places = report["places"].as_array().unwrap();
    assert!(places[0]["evidence"] == "fix" && places[0]["line"] == line, "{report:#}");
    assert!(places.iter().all(|it| it["line"].as_u64() <= Some(source.lines().count() as u64)));
    assert!(!report.to_string().to_lowercase().contains("driver"), "{report:#}");
    report
}

#[test]
#[ignore = "needs Python"]
fn a_report_is_in_the_sites_form_and_prints_are_no_mistake() {
    let source = edited(PYTHON, "ring.rotate(-k)", "ring.rotate(k); print('ring', d)");
    let report = assert_fixed("lc-1914", "a.py", &source, 12);
    assert_eq!(report["input"], "grid = [[1,2],[3,4]], k = 1\n");
    assert_eq!(report["expected"], "[[2,4],[1,3]]\n");
    assert_eq!(report["actual"], "[[3,1],[4,2]]\n");
    assert_eq!(report["stderr"], "ring 0\n");
    assert_eq!(report["mistakes"], serde_json::json!(["clockwise"]));
    assert_says(&report["patch"], "+            ring.rotate(-k); print");
    assert_eq!(report["first_wrong_step"]["variable"], "grid", "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_value_of_another_kind_is_quoted() {
    let values = [
        ("None", "returned `None`, but the answer is a grid of 2×2"),
        ("grid + [[]]", "returned `[[2, 4], [1, 3], []]`"),
        ("[sum(grid, [])]", "returned a grid of 1×4 integers"),
        ("exit()", "ended before the function returned"),
    ];
    for (value, cause) in values {
        let source = edited(PYTHON, "return grid", &format!("return {value}"));
        let report = judge("lc-1914", "a.py", &source, &[]);
        assert_verdict(&report, "WA", &[]);
        assert_says(&report["cause"], cause);
        assert!(!report["notes"].to_string().contains("line breaks"), "{report:#}");
        assert_eq!(report["mistakes"], serde_json::json!([]));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_trial_call_in_the_file_is_not_traced() {
    // The trial's grid is right, and its top rows would pass for the board of a 2×3 input.
    let source = "def solution(rows, columns, queries):
    grid = [[i * rows + j + 1 for j in range(columns)] for i in range(rows)]
    return [grid[x1 - 1][y1 - 1] for x1, y1, _, _ in queries]
print(solution(3, 3, [[1, 1, 2, 2]]))
";
    let report = judge("pg-77485", "a.py", source, &["--locate-time=2"]);
    assert!(!report["places"].to_string().contains("This line then sets"), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_copy_of_the_grid_for_each_query_is_named() {
    let source = include_str!("../solutions/pg-77485/right/slices.py");
    let source =
        edited(source, "        a, b =", "        cells = [c for c in cells]\n        a, b =");
    let report = judge("pg-77485", "a.py", &source, &["--time-limit=0.2"]);
    assert_eq!(report["mistakes"], serde_json::json!(["whole-grid-per-query"]), "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn own_tests_and_their_answers_are_read_in_the_sites_form() {
    let desk = Desk::with("a.py", edited(PYTHON, "return grid", "return grid[9]"));
    desk.write("tests/1.in", "[[7,8],[9,6]]\n2\n");
    let (code, output, _) =
        texts_of(&mut desk.dolligi(&["run", "lc-1914", "a.py", "--input", "tests/1.in"]));
    assert!(code == 1 && output.contains("grid = [[7,8],[9,6]], k = 2"), "{output}");
    assert!(output.contains("\"a.py\", line 15") && !output.contains("driver"), "{output}");

    for (answer, code) in [("[[6,9],[8,7]]", 1), ("[[6,9],[7,8]]", 2)] {
        desk.write("tests/1.out", answer);
        assert_eq!(desk.texts(&["lc-1914", "a.py", "--tests", "tests"]).0, code);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    let source =
        edited(CPP, "grid[top][left + 1] = saved;", "grid[top][left] = saved; puts(\"1\");");
    let source = edited(&source, "#include <algorithm>", "#include <cstdio>");
    assert_fixed(
        "pg-77485",
        "a.cpp",
        &format!("{source}int main() {{ solution(2, 2, {{}}); }}"),
        34,
    );

    let unclosed = judge("pg-77485", "a.cpp", CPP.trim_end().trim_end_matches('}'), &[]);
    assert_says(&unclosed["cause"], "a.cpp:37:");
    assert!(!unclosed.to_string().contains("driver"), "{unclosed:#}");

    let other_type =
        judge("pg-77485", "a.cpp", &edited(CPP, "<int>> queries", "<long>> queries"), &[]);
    assert_verdict(&other_type, "CE", &["wrong-form"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let source = edited(JAVA, "ring, -k);", "ring, k); System.out.println(ring);");
    let source = edited(&source, "class Solution", "package 릿코드; public class 격자");
    let report = assert_fixed("lc-1914", "격자.java", &source, 14);
    assert_verdict(&report, "WA", &["change-before-submitting"]);
    assert_says(&report["warnings"][0]["message"], "`class Solution` for `class 격자`");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let desk = Desk::with("a.js", JAVASCRIPT);
    desk.write("input.txt", "[[1,2,3,4],[5,6,7,8]], 3");
    assert_eq!(
        texts_of(&mut desk.dolligi(&["run", "lc-1914", "a.js", "--input", "input.txt"])).0,
        0
    );

    let source = edited(JAVASCRIPT, "return grid;", "console.log(k); return grid[99][0];");
    let report = judge("lc-1914", "a.js", &source, &[]);
    assert!(report["verdict"] == "RE" && report["line"] == 15, "{report:#}");
    assert_says(&report["stderr"], "1\n");
}
