//! What a simulation gets for free, tried on one that has only what the traits require.

use std::sync::LazyLock;

use super::*;
use crate::problem::format::Format;
use crate::problem::format::tests::gears;
use crate::problem::scene::Cell;
use crate::problem::{About, AnyProblem, Statement, mistakes, smallest_showing};
use crate::problems::find;
use crate::text::{Grid, Reader};

/// Four wheels of eight digits turn one at a time. The answer counts the 1s on top.
struct Wheels;

static FORMAT: LazyLock<Format> = LazyLock::new(gears);

mistakes! {
    AlwaysClockwise => "always-clockwise",
        title: "Always clockwise", "항상 시계 방향",
        explanation: "", "",
        hint: "", "";
}

impl Declaration for Wheels {
    type Case = Input;
    type Fault = Fault;

    fn about(&self) -> About {
        About::new("0", Phrase::default(), 1)
    }

    fn statement(&self) -> Statement {
        let example = "01000000\n00000001\n01000000\n10000000\n2\n1 -1\n2 1\n";
        Statement { example, ..Statement::default() }
    }

    fn format(&self) -> &Format {
        &FORMAT
    }
}

impl Simulation for Wheels {
    type State = Grid;
    type Operation = [i64; 2];

    fn start(case: &Input) -> Grid {
        case.grid().clone()
    }

    fn operations(case: &Input, _: &[Fault]) -> Vec<[i64; 2]> {
        case.list().items().collect()
    }

    fn apply(grid: &mut Grid, [wheel, direction]: [i64; 2], faults: &[Fault]) {
        let is_clockwise = direction == 1 || faults.contains(&Fault::AlwaysClockwise);
        grid.row_mut(wheel as usize - 1).rotate_right(if is_clockwise { 1 } else { 7 });
    }

    fn answer(&self, grid: Grid) -> Answer {
        Answer::Number(grid.lines().map(|wheel| i64::from(wheel[0])).sum())
    }

    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a> {
        let grid = playback.state();
        let cell = |position| Cell { value: Some(grid[position]), ..Cell::default() };
        Scene::grid((4, 8), Phrase::default(), cell)
    }
}

#[test]
fn a_bare_simulation_is_solved_shown_tested_and_shrunk() {
    let example = Wheels.example();
    assert_eq!(example.answer().unwrap(), Answer::Number(3));
    let mut steps = example.steps(&[]).unwrap();
    let tops = [2, 0, 1].map(|step| {
        let scene = steps.scene(step);
        [0, 1].map(|wheel| (scene.cell)((wheel, 0)).value.unwrap())
    });
    assert_eq!(tops, [[1, 1], [0, 0], [1, 0]]);
    assert!(Wheels.tests(0).iter().all(|test| test.case.is_within_limits()));

    let smallest = smallest_showing(&Wheels, 0);
    assert_eq!(FORMAT.parse::<Input>(&smallest.input()).list().count(), 1, "{smallest}");
    assert_eq!(
        example.illustrate(0).english,
        "After operation 1 (`1 -1`), the answer should be `2`, but it is `1`."
    );
}

/// The notes on a program for 16935 that fails on `input`. It is given a case's grid and codes,
/// and `solve` for the right answer to any codes on that grid.
fn notes(
    input: &str,
    program: impl Fn(&Grid, &[i32], &dyn Fn(&[i32]) -> Vec<Vec<i64>>) -> Option<Vec<Vec<i64>>>,
) -> Vec<String> {
    let problem = find("16935").unwrap();
    let case_of = |text: &str| problem.read_all(&mut Reader::of_text(text)).unwrap().remove(0);
    let notes = case_of(input).investigate(&mut |case| {
        let numbers =
            case.input().split_whitespace().map(|word| word.parse().unwrap()).collect_vec();
        let (rows, columns) = (numbers[0] as usize, numbers[1] as usize);
        let (cells, codes) = numbers[3..].split_at(rows * columns);
        let grid = Grid { rows, columns, cells: cells.to_vec() };
        program(&grid, codes, &|codes| {
            let text =
                format!("{rows} {columns} {}\n{grid}{}", codes.len(), codes.iter().join(" "));
            case_of(&text).answer().unwrap().lines()
        })
    });
    notes.into_iter().map(|note| note.english).collect()
}

#[test]
fn wrong_operations_are_told_apart_from_those_that_crash() {
    let notes = notes("2 2 1\n1 2\n3 4\n5\n", |_, codes, solve| match codes {
        [5] => Some(solve(&[3, 3])),
        [6] => None,
        _ => Some(solve(codes)),
    });
    let groups = "Wrong: `5`. No answer could be read: `6`. Right: `1`; `2`; `3`; `4`.";
    assert!(notes.len() == 1 && notes[0].ends_with(groups), "{notes:?}");
}

#[test]
fn a_fault_that_a_tiny_grid_hides_shows_on_the_example() {
    let notes = notes("2 2 1\n1 2\n3 4\n1\n", |_, codes, solve| match codes {
        [1] => Some(solve(&[])),
        [5] => Some(solve(&[3])),
        _ => Some(solve(codes)),
    });
    assert!(notes[0].contains("Wrong: `1`. Right"), "{notes:?}");
    let remarks = "For `1` the program prints the grid unchanged. \
                   For `5` the program prints the answer to `3`.";
    assert!(notes[1].contains("Wrong: `1`; `5`.") && notes[1].ends_with(remarks), "{notes:?}");
}

#[test]
fn an_operation_that_fails_only_after_another_is_found() {
    let notes = notes("2 4 3\n1 2 3 4\n5 6 7 8\n5 1 2\n", |_, codes, solve| {
        Some(solve(&codes[codes.len() - 1..]))
    });
    assert_eq!(
        notes[1..],
        [
            "With the list ended after operation 1 (`5`), the answer is right. With operation 2 (`1`) too, it is wrong. That output is the answer to `1` alone."
        ]
    );
}

#[test]
fn the_shapes_that_fail_and_the_values_that_are_lost_are_told() {
    let notes = notes("2 4 1\n1 2 3 4\n5 6 7 8\n1\n", |grid, codes, solve| {
        let mut lines = solve(codes);
        if grid.rows < grid.columns {
            lines[0][0] = 0;
        }
        Some(lines)
    });
    assert!(notes[1].ends_with("Wrong: 4×6. Right: 4×4; 6×4."), "{notes:?}");
    assert!(notes[2].ends_with("lacks these: 5"), "{notes:?}");
}

#[test]
fn nothing_is_said_of_a_blank_line_or_of_a_program_that_always_crashes() {
    let input = "2 2 1\n1 2\n3 4\n1\n";
    let blank_first = notes(input, |_, codes, solve| Some([vec![vec![]], solve(codes)].concat()));
    assert_eq!(blank_first, [""; 0]);
    assert_eq!(notes(input, |_, _, _| None), [""; 0]);
}
