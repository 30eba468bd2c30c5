//! For each kind of edit, a faulty program for which the right change must be proposed.

use itertools::Itertools;

use crate::edit::{Edit, Program, apply, overlap};
use crate::language::Language::{self, C, Cpp, Java, Python};
use crate::syntax;

/// In `marked`, each `«old→new»` is a part that the edit must change.
#[track_caller]
fn assert_proposes(language: Language, marked: &str) {
    let change = regex_lite::Regex::new("«([^→]*)→([^»]*)»").unwrap();
    for newline in ["\n", "\r\n"] {
        let [wrong, right] =
            ["$1", "$2"].map(|side| change.replace_all(marked, side).replace('\n', newline));
        let tree = syntax::tree(language, &wrong);
        let edits = super::all(&Program::new(language, &wrong, &tree), &[]);
        for edit in &edits {
            let mut pairs = edit.splices.iter().array_combinations();
            assert!(!pairs.any(|[a, b]| overlap(&a.range, &b.range)), "{edit:?}");
        }
        let proposed = edits.iter().map(|edit| apply(&wrong, &edit.splices)).collect_vec();
        assert!(proposed.contains(&right), "{right:?} is not among {proposed:#?}");
    }
}

fn python(body: &str) -> String {
    format!("n, m, r = map(int, input().split())\na = [[0] * m for _ in range(n)]\n{body}")
}

fn c(body: &str) -> String {
    format!(
        "int n, m, r, a[50][50];\nint main() {{\n    scanf(\"\", &n, &m, &r);\n    {body}\n}}\n"
    )
}

fn java(body: &str) -> String {
    format!("class A {{\n  static int n;\n  static int[][] a;\n  void f() {{\n    {body}\n  }}\n}}")
}

#[test]
fn operators_and_conditions() {
    assert_proposes(C, &c("if (n «=→==» 0) r++;"));
    assert_proposes(Python, &python("r = «max→min»(n, m)"));
    assert_proposes(Python, &python("if 0 «<→<=» r < n: r = 0"));
    assert_proposes(Java, &java("if («!→»done()) n++;"));
    assert_proposes(Cpp, &c("if (n > 0« && m > 0→») r++;"));
}

#[test]
fn numbers_and_indexes() {
    assert_proposes(C, &c("for (int i = «1→0»; i < n; i++) r++;"));
    assert_proposes(Python, &python("best = «0→-1000000000»"));
    assert_proposes(Java, &java("a[n][n«→ - 1»] = 0;"));
    assert_proposes(Python, &python("for i in range(n« - 1→»): r += i"));
    assert_proposes(Python, &python("x, y = n, «r + 1→(r + 1) % m»"));
    assert_proposes(Cpp, &c("a[0][«r - 1→(r - 1 + m) % m»] = 0;"));
}

#[test]
fn names() {
    assert_proposes(Python, &python("for j in range(«n→m»): a[0][j] = 1"));
    assert_proposes(C, &c("a[r][0] = 1; r = a[«n][m→r][0»];"));
    assert_proposes(Python, &python("a[0][r] = 1\ntotal = «0→a[0][r]»\ntotal += a[n][m]"));
    assert_proposes(C, &c("r = r % «4→m»;"));
    assert_proposes(Cpp, &c("r = a[«m][n→n][m»];"));
    assert_proposes(Cpp, &c("cin >> «m >> n→n >> m»;"));
}

#[test]
fn divisions() {
    assert_proposes(Python, &python("mean = n / «m→(m or 1)»"));

    assert_proposes(C, &c("«int→double» mean = «→(double) »n / m;"));
}

#[test]
fn branches_and_jumps() {
    let tie = "if n > m:\n    n -= 1\n«else→elif n < m»:\n    n += 1\n";
    assert_proposes(Python, &python(tie));
    assert_proposes(Java, &java("if (n > 1) n--; else «→if (n < 1) »n++;"));
    assert_proposes(C, &c("switch (r) { case 1: n++;«→ break;» case 2: m++; }"));
}

#[test]
fn statements_go_move_and_return() {
    assert_proposes(Python, &python("«r += 1  # once\n→»print(r)\n"));
    assert_proposes(Python, &python("while r:\n    r -= 1\n«    →»print(r)"));
    assert_proposes(C, &c("if (r) «→{ »n++;«\n        m++;→ m++; }»"));
    let flag = "«found = False\n→»while r:\n«→    found = False\n»    r -= found\n";
    assert_proposes(Python, &python(flag));
}

#[test]
fn omissions() {
    let queue = "q = [(0, 1)]\n«→a[0][1] = 7\n»for x, y in q: a[x][y] = 7\n";
    assert_proposes(Python, &python(queue));
    assert_proposes(Python, &python("q = a\nq.pop()\na.append(r)«→\nq.append(r)»"));
    let leaving = "q = deque()\n«→a[q[0][0]][q[0][1]] = 0\n»q.popleft()\na[n][m] = 1";
    assert_proposes(Python, &python(leaving));
    assert_proposes(C, &c("a[n][m] = 1; search();«→ a[n][m] = 0;»"));
    let marking = c("while (r--) { «→if (a[n][r] != 0) continue; »a[n][r] = 1; }");
    assert_proposes(C, &marking);
}

#[test]
fn prints() {
    let debugging = "«for row in a:\n    print(row)\n→»r += 1\n«print('-')\n→»print(r)\n";
    assert_proposes(Python, &python(debugging));
    assert_proposes(Cpp, &c("cout << r;«\n    cout << \"done\";→»"));
    assert_proposes(Python, &python("for row in a: print(«→*»row)"));
}

#[test]
fn storage() {
    assert_proposes(Python, &python("b = «a[:]→[row.copy() for row in a]»"));
    assert_proposes(Python, &python("b = [[0] * m«] * n→ for _ in range(n)]»"));
    assert_proposes(Java, &java("«int →»n = 3;"));
    let recursion = "«→import sys\nsys.setrecursionlimit(10**6)\n»def f(): f()\n";
    assert_proposes(Python, &python(recursion));
    assert_proposes(C, "#define MOST «50→52»\nint a[MOST][MOST];\n");
}

#[test]
fn templates() {
    let rings = "for k in range(n):\n    for _ in range(r«→ % (2 * (n + m - 4 * k) - 4)»): f(k)\n";
    assert_proposes(Python, &python(rings));
}

#[test]
fn a_cure_for_a_named_mistake_comes_first_and_is_no_slip() {
    let text = python("print(n / m)");
    let tree = syntax::tree(Python, &text);
    let program = Program::new(Python, &text, &tree);
    let guards = |edit: &Edit| edit.splices[0].text == "(m or 1)";
    assert!(guards(&super::all(&program, &["empty-mean"])[0]));
    assert!(!guards(&super::all(&program, &["list-syntax"])[0]));
    assert!(!super::slips(&program).iter().any(guards));
}

#[test]
fn a_source_cut_anywhere_gives_edits_that_can_be_made() {
    let sources = [
        (Python, python("def f(x):  # 배열\n    if x > 1: return a[x][0] / m\n    else: print(x)")),
        (Cpp, c("for (;;) { /* 배열 */ if (a[n][m] > r) r = n / m; else cout << r; }")),
        (Java, java("switch (n) { case 1: int[] b = {0, 1}; default: a = new int[9][n]; }")),
    ];
    for (language, source) in sources {
        for (end, _) in source.char_indices() {
            let text = &source[..end];
            let tree = syntax::tree(language, text);
            for edit in super::all(&Program::new(language, text, &tree), &[]) {
                apply(text, &edit.splices);
                assert!(edit.lines.iter().all(|line| (1..=text.lines().count()).contains(line)));
            }
        }
    }
}

#[test]
fn the_sizes_of_a_function_are_not_those_of_its_helpers() {
    let text = "def solution(rows, columns):\n    def turn(top, left): return top + left\n";
    let tree = syntax::tree(Python, text);
    assert_eq!(Program::new(Python, text, &tree).sizes, ["rows", "columns"]);
}

#[test]
fn self_is_no_size() {
    let text = "def rotateGrid(self, grid, k):\n    m = len(grid)\n    n = len(grid[0])\n";
    let tree = syntax::tree(Python, text);
    assert_eq!(Program::new(Python, text, &tree).sizes, ["m", "n", "k"]);
}

#[test]
fn a_name_adds_no_dimension() {
    let text = java("int dequeSize; int[] row;");
    let tree = syntax::tree(Java, &text);
    let values = Program::new(Java, &text, &tree).first_values().map(|it| it.text).collect_vec();
    assert_eq!(values, [" = 0", " = null"]);
}
