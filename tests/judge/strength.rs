//! Wrong programs that weak tests would accept, and what a pass is said to be worth.

use serde_json::{Value, json};

use crate::desk::{Desk, assert_says, edited, report_of};

const PAIRS: &str = "[[input]]\nlines = 'M'\neach = '1 <= a, b <= N'\n";

const SNAKE_FORMAT: &str = "[[input]]\nline = '2 <= N <= 100'
[[input]]\nline = '0 <= K <= min(100, N * N - 1)'
[[input]]\nlines = 'K'\neach = '1 <= r, c <= N'\nwhere = ['distinct', 'r + c > 2']
[[input]]\nline = '1 <= L <= 100'
[[input]]\nlines = 'L'\neach = ['1 <= X <= 10000', 'turn in L D']\nwhere = 'increasing(X)'";

/// A cell holds the time at which the head last entered it.
const SNAKE: &str = r#"#include <stdio.h>
int food[102][102], entered[102][102];
char turns[10201];
int main(void) {
    int side = 0, count = 0, row = 0, column = 0, time = 0, length = 1, down = 0, right = 1;
    scanf("%d %d", &side, &count);
    while (count-- > 0 && scanf("%d %d", &row, &column) == 2) food[row][column] = 1;
    scanf("%d", &count);
    while (count-- > 0 && scanf("%d", &time) == 1) scanf(" %c", &turns[time]);
    row = column = entered[1][1] = 1;
    for (time = 1;; time++) {
        row += down;
        column += right;
        if (row < 1 || row > side || column < 1 || column > side) break;
        if (entered[row][column] > 0 && entered[row][column] > time - length) break;
        entered[row][column] = time + 1;
        if (food[row][column]) {
            food[row][column] = 0;
            length++;
        }
        int was_down = down;
        if (turns[time] == 'D') down = right, right = -was_down;
        if (turns[time] == 'L') down = -right, right = was_down;
    }
    printf("%d\n", time);
}"#;

/// It reads `n` and `m`, does `each` for every later pair `a` and `b`, and prints `sum`.
fn over_pairs(each: &str) -> String {
    format!(
        r#"#include <stdio.h>
int part[1001];
int main(void) {{
    long long n, m, a, b, count = 0, sum = 0;
    scanf("%lld %lld", &n, &m);
    while (scanf("%lld %lld", &a, &b) == 2) {{ count++; {each} }}
    printf("%lld\n", sum);
}}"#
    )
}

fn described(rest: &str, reference: &str) -> Desk {
    let desk = Desk::with(
        "problem.toml",
        format!("version = 1\ntitle = 'T'\nreference = 'right.c'\n{rest}"),
    );
    desk.write("right.c", reference);
    desk
}

fn report(desk: &Desk, problem: &str, program: &str) -> Value {
    desk.write("a.c", program);
    report_of(&mut desk.judge(&[problem, "a.c", "--json", "--no-sanitizers"]))
}

#[test]
fn a_snake_meets_its_own_body_and_the_cell_that_its_tail_is_leaving() {
    let desk = described(SNAKE_FORMAT, SNAKE);
    for wrong in ["> time + 1", "> time - length + 1"] {
        let wrong = edited(SNAKE, "> time - length", wrong);
        assert_eq!(report(&desk, "problem.toml", &wrong)["verdict"], "WA", "{wrong}");
    }
    let strength = &report(&desk, "problem.toml", SNAKE)["strength"];
    let [tests, exposed, mutants] =
        ["tests", "exposed", "mutants"].map(|it| strength[it].as_u64().unwrap());
    assert!(
        tests > 100 && mutants > 100 && 4 * exposed > 3 * mutants && exposed < mutants,
        "{strength}"
    );
    assert_eq!(strength["limits_reached"], true);
}

#[test]
fn conditions_are_met_at_the_largest_sizes_too() {
    let table = [
        ("'2 <= N <= 1000', '1 <= M <= 10000']", "['a != b', 'distinct']", "count <= 9000"),
        ("'2 <= N <= 1000', '1 <= M <= 10000']", "'simple(a, b)'", "count <= 9000"),
        ("'2 <= N <= 100000', '1 <= M <= 1000']", "'a <= b'", "count < 900 || b - a < 50000"),
        (
            "'2 <= N <= 100000', '1 <= M <= 1000']",
            "'a <= b && b - a <= 3'",
            "count < 900 || a < 90000",
        ),
        ("'2 <= N <= 1000', '1 <= M <= 1000']\nwhere = 'N * M <= 1000'", "[]", "n < 25 || m < 25"),
    ];
    for (line, condition, is_right) in table {
        let format = format!("[[input]]\nline = [{line}\n{PAIRS}where = {condition}");
        let desk = described(&format, &over_pairs("sum += a;"));
        let wrong = over_pairs(&format!("if ({is_right}) sum += a;"));
        assert_eq!(report(&desk, "problem.toml", &wrong)["verdict"], "WA", "{format}");
    }
}

#[test]
fn a_validator_gets_large_trees_or_is_said_to_take_nothing_large() {
    let format = format!(
        "validator = 'valid.c'\n[[input]]\nline = ['2 <= N <= 1000', 'N - 1 <= M <= N - 1']\n{PAIRS}"
    );
    let desk = described(&format, &over_pairs("sum += a;"));
    let is_tree = "while (part[a]) a = part[a]; while (part[b]) b = part[b]; if (a == b) return 1; part[a] = b;";
    desk.write("valid.c", over_pairs(is_tree));
    assert_eq!(
        report(&desk, "problem.toml", &over_pairs("if (n < 900) sum += a;"))["verdict"],
        "WA"
    );

    desk.write("valid.c", over_pairs("if (count > 20) return 1;"));
    let (code, _, errors) = desk.texts(&["problem.toml", "right.c"]);
    assert!(code == 2 && errors.contains("no large test could be made"), "{errors}");
}

#[test]
fn tests_that_stop_short_of_a_limit_say_so() {
    let format =
        format!("[[input]]\nline = ['2 <= N <= 10', '1 <= M <= 5000']\n{PAIRS}where = 'distinct'");
    let desk = described(&format, &over_pairs("sum += a;"));
    let strength = &report(&desk, "problem.toml", &over_pairs("sum += a;"))["strength"];
    assert_eq!(strength["limits_reached"], false);
    assert_says(&strength["message"], "reach only M = 100 of 5,000");
}

#[test]
fn a_few_saved_tests_are_called_few() {
    let desk = Desk::with("saved/1.in", "1 1\n2 3\n");
    desk.write("saved/1.out", "2\n");
    let message = "So few tests prove little. They may not reach the limits.";
    let strength = json!({ "tests": 1, "limits_reached": null, "mutants": null, "exposed": null, "message": message });
    assert_eq!(report(&desk, "saved", &over_pairs("sum += a;"))["strength"], strength);
    assert!(desk.texts(&["saved", "a.c", "--no-sanitizers"]).1.contains(message));
}

#[test]
fn tests_are_chosen_once_and_only_after_the_usual_ones_pass() {
    let desk = described(SNAKE_FORMAT, SNAKE);
    let choices = || desk.path("cache/choices").read_dir().into_iter().flatten().flatten();
    let rejected = report(&desk, "problem.toml", &edited(SNAKE, "row < 1", "row < 2"));
    assert!(
        rejected["verdict"] == "WA" && rejected["strength"].is_null() && choices().count() == 0
    );

    let kept =
        || choices().map(|it| it.metadata().unwrap().modified().unwrap()).collect::<Vec<_>>();
    let (first, made) = (report(&desk, "problem.toml", SNAKE), kept());
    assert_eq!(report(&desk, "problem.toml", SNAKE)["strength"], first["strength"]);
    assert!(made.len() == 1 && kept() == made);
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C++ compiler"]
fn a_collections_validator_draws_what_its_generator_never_does() {
    // As much of the real header as the validator needs.
    let header = r#"#include <cstdio>
#include <cstdlib>
#define ensuref(holds, ...) if (!(holds)) exit(3)
void registerValidation(int, char **) {}
struct { int readInt(int low, int high, const char *) {
    int value; ensuref(scanf("%d", &value) == 1 && low <= value && value <= high); return value; }
    void readSpace() {} void readEoln() {} void readEof() {} } inf;"#;
    let validator = r#"#include "testlib.h"
int main(int count, char **words) {
    registerValidation(count, words);
    int n = inf.readInt(2, 1000, "n");
    inf.readSpace();
    int m = inf.readInt(1, 1000, "m");
    inf.readEoln();
    while (m--) {
        int a = inf.readInt(1, n, "a");
        inf.readSpace();
        int b = inf.readInt(1, n, "b");
        inf.readEoln();
        ensuref(a != b, "a loop");
    }
    inf.readEof();
}"#;
    let right = over_pairs("if (a == b) return 9; sum += a > b ? a : b;");
    let desk = Desk::with("7000/correct.c", &right);
    desk.write("testlib.h", header);
    desk.write("7000/validator.cpp", validator);
    desk.write(
        "7000/generator.c",
        "int main(int n, char **words) { printf(\"500 1\\n1 %d\\n\", 2 + atoi(words[1]) % 400); }",
    );
    assert_eq!(report(&desk, "./7000", &right)["verdict"], "AC");
    assert_eq!(report(&desk, "./7000", &over_pairs("sum += b;"))["input"], "2 1\n2 1\n");
    let (code, input, _) =
        crate::desk::texts_of(&mut desk.dolligi(&["gen", "./7000", "--style", "world"]));
    assert!(code == 0 && input.lines().count() > 1, "{input}");
}
