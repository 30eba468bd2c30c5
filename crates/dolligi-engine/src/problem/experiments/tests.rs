use itertools::Itertools;

use crate::problem::Case;
use crate::problems::find;
use crate::text::Reader;

type Lines = Option<Vec<Vec<i64>>>;

fn case(id: &str, text: &str) -> Case {
    find(id).unwrap().read_all(&mut Reader::of_text(text)).unwrap().remove(0)
}

fn answer(id: &str, text: &str) -> Lines {
    Some(case(id, text).answer().unwrap().lines())
}

/// The notes on a `program`, from an input's text to its result, that fails on `input`.
fn notes(id: &str, input: &str, program: impl Fn(&str) -> Lines) -> Vec<String> {
    let notes = case(id, input).investigate(&mut |case| {
        assert!(case.is_within_limits(), "{case}");
        program(&case.input())
    });
    notes.into_iter().map(|note| note.english).collect()
}

/// A program that makes the modelled `mistake` of this problem.
fn making(id: &'static str, mistake: &str) -> impl Fn(&str) -> Lines {
    let fault = find(id).unwrap().faults().iter().position(|it| it.id == mistake).unwrap();
    move |text| Some(case(id, text).model(&[fault])?.lines())
}

#[test]
fn wrong_operations_are_told_apart_from_those_that_crash() {
    let program = |text: &str| match text.lines().last() {
        Some("6") => None,
        _ => answer("16935", &text.replace("\n5\n", "\n1\n")),
    };
    assert_eq!(
        notes("16935", "2 2 1\n1 2\n3 4\n5\n", program),
        [
            "The result would be right for: `1`.",
            "The same grid was tried with each of these alone. Wrong: `5`. No answer could be read: `6`. Right: `1`; `2`; `3`; `4`."
        ]
    );
}

#[test]
fn an_operation_that_fails_only_after_another_is_right_alone() {
    let program = making("pg-77485", "counterclockwise");
    let notes = notes("pg-77485", "2 3 2\n1 1 2 2\n1 2 2 3\n", program);
    assert_eq!(notes, ["On this grid, each operation that was tried alone comes out right."]);
}

#[test]
fn operations_are_not_listed_if_none_is_right() {
    let input = "3 3 1\n1 2 3\n4 5 6\n7 8 9\n2 2 1\n";
    assert_eq!(notes("17406", input, making("17406", "counterclockwise")), [""; 0]);
}

#[test]
fn the_angles_that_fail_are_told() {
    let program = |text: &str| answer("17276", &text.replace("3 90", "3 45"));
    let notes = notes("17276", "1\n3 90\n1 2 3\n4 5 6\n7 8 9\n", program);
    assert_eq!(notes[0], "The result would be right for: -315°, 45°.");
    assert!(notes[1].contains("Wrong: 90°. Right: -360°;"), "{notes:?}");
}

#[test]
fn a_wrong_grid_is_told_as_unchanged_as_another_answer_or_by_its_lost_values() {
    let told = |rows: [[i64; 2]; 2]| {
        notes("16927", "2 2 1\n1 2\n3 4\n", |_| Some(rows.map(Vec::from).into())).remove(0)
    };
    assert_eq!(told([[1, 2], [3, 4]]), "The result is the input's grid, unchanged.");
    assert_eq!(told([[4, 3], [2, 1]]), "The result would be right for: R = 2.");
    assert!(told([[0, 0], [1, 3]]).ends_with("lacks these: 2, 4"));
}

#[test]
fn styles_are_listed_only_if_one_is_right() {
    let input = "2 3 1\n1 2 1\n1 1 2\n2 0 1\n";
    let listed = notes("17822", input, making("17822", "no-wrap")).join(" ");
    let (wrong, right) = listed.split("Right: ").collect_tuple().unwrap();
    assert!(wrong.contains("(`seam`, 6 of 6)") && right.contains("`ties`"), "{listed}");
    assert_eq!(notes("17822", input, |_| Some(vec![vec![-1]])), [""; 0]);
}

#[test]
fn nothing_is_said_of_a_blank_line_or_of_a_program_that_always_crashes() {
    let input = "2 2 1\n1 2\n3 4\n1\n";
    let blank_first = |text: &str| Some([vec![vec![]], answer("16935", text)?].concat());
    assert_eq!(notes("16935", input, blank_first), [""; 0]);
    assert_eq!(notes("16935", input, |_| None), [""; 0]);
    assert_eq!(notes("17822", "2 2 1\n1 1\n1 1\n2 0 1\n", |_| None), [""; 0]);
}
