//! Following a program's own board, however it is stored, and saying nothing where it cannot be.

use serde_json::Value;

use crate::desk::{Desk, assert_says, edited, report_of, texts_of};

/// Takes one step on the outer ring, so no small edit fixes it.
const RINGS: &str = r#"#include <stdio.h>
#include <stdlib.h>
HEADERS
int main(void) {
    int n, m, r; if (scanf("%d %d %d", &n, &m, &r) != 3) return 1;
    STORAGE
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) if (scanf("%d", &a[i][j]) != 1) return 1;
    int first = a[0][0];
    a[0][0] = 77 * r;
    for (int j = 1; j < m - 1; j++) a[0][j] = a[0][j + 1];
    for (int i = 0; i < n - 1; i++) a[i][m - 1] = a[i + 1][m - 1];
    for (int j = m - 1; j > 0; j--) a[n - 1][j] = a[n - 1][j - 1];
    a[1][0] = first;
    for (int i = 0; i < n; i++) { for (int j = 0; j < m; j++) printf("%d ", a[i][j]); puts(""); }
    return 0;
}
"#;

/// Never takes the mean, and never compares a column with the first.
const DISCS: &str = "\
n, m, t = map(int, input().split())
a = [[]] + [[0, *map(int, input().split())] for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x, n + 1, x):
        cut = k if d else m - k
        a[i] = [0] + a[i][cut + 1 :] + a[i][1 : cut + 1]
    old = [row[:] for row in a]
    for i in range(1, n + 1):
        for j in range(1, m + 1):
            near = old[i][j - 1 : j + 2] + [old[h][j] for h in (i - 1, i + 1) if 1 <= h <= n]
            if near.count(old[i][j]) > 1:
                a[i][j] = 'x'
print(sum(v for row in a for v in row if v != 'x'))
";

/// The time is ample, and the search for a fix soon runs out of edits.
fn first_wrong_step(problem: &str, name: &str, source: &str, input: &str) -> Value {
    let desk = Desk::with(name, source);
    desk.write("first.txt", input);
    let flags = ["--json", "--no-sanitizers", "--locate-time=30", "--input=first.txt"];
    report_of(&mut desk.judge(&[&[problem, name], &flags[..]].concat()))["first_wrong_step"].take()
}

const SQUARE: &str = "2 2 1\n1 2\n3 4\n";

#[track_caller]
fn assert_first_cell_is_wrong(name: &str, source: &str) {
    let step = first_wrong_step("16927", name, source, SQUARE);
    assert_eq!([&step["step"], &step["actual"][0][0]], [1, 77], "{step:#}");
    assert_ne!(step["expected"][0][0], 77);
}

fn rings(headers: &str, storage: &str) -> String {
    RINGS.replace("HEADERS", headers).replace("STORAGE", storage)
}

#[test]
fn a_wrong_write_is_found_in_a_c_array_and_behind_pointers() {
    let pointers =
        "int **a = malloc(n * sizeof *a); for (int i = 0; i < n; i++) a[i] = malloc(4 * m);";
    for storage in ["int a[n][m];", pointers] {
        assert_first_cell_is_wrong("a.c", &rings("", storage));
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_wrong_write_is_found_in_cpp_containers() {
    let storage = "using Row = std::vector<int>; std::vector<Row> a(n, Row(m));";
    assert_first_cell_is_wrong("a.cpp", &rings("#include <vector>", storage));
}

#[test]
#[ignore = "needs a JDK"]
fn a_board_is_followed_from_one_array_to_another() {
    let source = "public class Main { public static void main(String[] words) {
        java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(), m = in.nextInt();
        int[][] a = new int[n + 1][m + 1], b; int r = in.nextInt();
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) a[i][j] = in.nextInt();
        b = new int[n + 1][m + 1];
        b[2][1] = a[1][1]; b[2][2] = a[2][1]; b[1][2] = a[2][2];
        b[1][1] = 77 * r;
        a = b;
        for (int i = 1; i <= n; i++) System.out.println(a[i][1] + \" \" + a[i][2]);
    } }";
    assert_first_cell_is_wrong("a.java", source);
}

#[test]
#[ignore = "needs Python"]
fn a_missing_write_shows_at_its_step() {
    let step = first_wrong_step("17822", "a.py", DISCS, "2 3 1\n1 2 1\n3 4 4\n2 0 1\n");
    assert!(step["step"].as_u64() > Some(1), "{step:#}");
    assert_ne!(step["expected"], step["actual"]);
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_turn_is_found_before_the_faults_after_it() {
    let source = edited(DISCS, "range(x, n + 1, x)", "range(1, n + 1)");
    let step = first_wrong_step("17822", "a.py", &source, "2 3 1\n1 2 3\n4 5 6\n2 1 1\n");
    assert_says(&step["title"], "rotate");

    assert_ne!(step["expected"][0], step["actual"][0], "{step:#}");
}

#[test]
fn without_a_sure_line_the_report_shows_both_boards() {
    let source = edited(&rings("", "int a[n][m];"), "77 * r", "77 * r * a[1][1] % 1000 + 1000");
    let desk = Desk::with("a.c", source);
    let report =
        texts_of(&mut desk.judge(&["16927", "a.c", "--no-sanitizers", "--locate-time=30"])).1;
    assert!(report.contains("`a` is right at") && report.contains("Yours"), "{report}");
}

#[test]
fn freeing_the_board_is_no_write() {
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(void) {
            int n, m, r, **a = malloc(2 * sizeof *a);
            for (int i = 0; i < 2; i++) a[i] = malloc(2 * sizeof **a);
            scanf("%d %d %d %d %d %d %d", &n, &m, &r, a[0], a[0] + 1, a[1], a[1] + 1);
            while (r--) { int first = a[0][0];
                a[0][0] = a[0][1]; a[0][1] = a[1][1]; a[1][1] = a[1][0]; a[1][0] = first; }
            printf("%d %d\n%d 77\n", a[0][0], a[0][1], a[1][0]);
            for (int i = 0; i < 2; i++) free(a[i]);
        }"#;
    assert_eq!(first_wrong_step("16927", "a.c", source, SQUARE), Value::Null);
}

#[test]
#[ignore = "needs Python"]
fn the_mean_step_is_not_taken_for_a_turn() {
    // It keeps each disc's offset, and is right until it prints.
    let source = "\
n, m, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
offset = [0] * n
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x - 1, n, x): offset[i] += k if d else -k
    at = lambda i, j: 0 <= i < n and a[i][(j + offset[i]) % m]
    left = [(i, j) for i in range(n) for j in range(m) if at(i, j)]
    same = [(i, j) for i, j in left if at(i, j) in (at(i-1, j), at(i+1, j), at(i, j-1), at(i, j+1))]
    for i, j in same: a[i][(j + offset[i]) % m] = 0
    total = sum(map(sum, a))
    for i, j in [] if same else left:
        above = at(i, j) * len(left) - total
        a[i][(j + offset[i]) % m] += (above < 0) - (above > 0)
print(sum(map(sum, a)) ** 2 + 77)
";
    assert_eq!(first_wrong_step("17822", "a.py", source, "2 2 1\n2 1\n2 1\n2 0 1\n"), Value::Null);
}

#[test]
fn a_copy_that_prints_something_else_is_not_believed() {
    // The recorder's log is the only difference between the two runs.
    let telltale = r#"int a[n][m]; int access(const char *, int); if (!access("dolligi-trace.log", 0)) puts("traced");"#;
    assert_first_cell_is_wrong("a.c", &rings("", &edited(telltale, "dolligi-", "no-")));
    assert_eq!(first_wrong_step("16927", "a.c", &rings("", telltale), SQUARE), Value::Null);
}
