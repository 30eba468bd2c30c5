//! The series beyond its judges' limits: what is answered, and what is refused and why.

use snapbox::cmd::{Command, cargo_bin};

/// The exit code, and all that was printed. `/` is a line break.
fn run(arguments: &str, input: &str) -> (i32, String) {
    let command = Command::new(cargo_bin!("dolligi")).args(["--locale", "en"]);
    let command = command.args(arguments.split(' ')).stdin(input.replace('/', "\n"));
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed.trim_end().replace('\n', "/"))
}

#[test]
fn inputs_beyond_the_limits_are_answered_but_do_not_pass_the_check() {
    let cases = [
        ("quadrants", "1 3 1/1 -2 3/3", "1/-2/3"),
        ("quadrants", "2 2 0/1 2/3 4", "1 2/3 4"),
        ("tiles", "0 1/7/5 0", "7"),
        ("tiles", "1 1/1 2/3 4/3 1", "3 1/4 2"),
        ("orders", "1 2 1/2147483647 2147483647/1 1 0", "4294967294"),
        ("orders", "2 1 0/5/-3", "-3"),
        ("spokes", "1/3 -3645/1 2 3/4 5 6/7 8 9", "2 3 6/1 5 9/4 7 8"),
    ];
    for (problem, input, answer) in cases {
        assert_eq!(run(&format!("solve {problem}"), input), (0, answer.to_owned()));
        assert_eq!(run(&format!("check {problem}"), input).0, 1, "{input}");
    }
}

#[test]
fn inputs_without_a_meaning_are_refused_at_their_line() {
    let cases = [
        ("quadrants", "2 3 2/1 2 3/4 5 6/1 5", "no four equal quadrants", 4),
        ("quadrants", "2 2 2/1 2/3 4/1 7", "code = 7 is out of range", 4),
        ("quadrants", "2 2 3/1 2/3 4/1/2/3", "operations on this line is 1, but it should be 3", 4),
        ("quadrants", "2 2 1/1 2/3 4/1 2", "operations on this line is 2, but it should be 1", 4),
        ("quadrants", "2 2 1/1 2/3 4", "a line `code ...` should follow", 3),
        ("tiles", "16 1", "N must be from 0 to 15", 1),
        ("tiles", "1 1/1 2/3 4/1 2", "l must be from 0 to 1", 4),
        ("orders", "3 3 11", "K must be from 0 to 10", 1),
        ("orders", "3 3 1/1 2 3/4 5 6/7 8 9/2 2 2", "make s at most 1", 5),
        ("spokes", "1/2 45/1 2/3 4", "no centre cell", 2),
        ("spokes", "1/1 30/1", "a multiple of 45", 2),
    ];
    for (problem, input, cause, line) in cases {
        let (code, message) = run(&format!("solve {problem}"), input);
        let is_told = message.contains(cause) && message.contains(&format!("stdin:{line}:"));
        assert!(code == 2 && is_told, "{message}");
    }
}

#[test]
fn sizes_that_a_problem_cannot_have_are_not_generated() {
    let sizes = [
        "16935 --rows 3",
        "20327 --rows 6",
        "20327 --rows 4 --cols 8",
        "17276 --cols 4",
        "17276 --rows 32769",
        "17406 --steps 11",
    ];
    for size in sizes {
        assert_eq!(run(&format!("gen {size}"), "").0, 2, "{size}");
    }
}
