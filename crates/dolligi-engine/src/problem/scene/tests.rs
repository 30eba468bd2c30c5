//! What the views rely on, for every problem in the registry.

use itertools::{Itertools, iproduct};

use super::*;
use crate::problem::{Answer, AnyProblem, Case, Size, smallest_showing};
use crate::problems::ALL;

fn tiny_cases(problem: &'static dyn AnyProblem) -> impl Iterator<Item = Case> {
    let tiny = problem.styles().iter().position(|style| style.name == "tiny").unwrap();
    let generated =
        (0..40).map(move |seed| problem.generate(tiny, seed, Size::default()).unwrap().case);
    generated.chain([problem.example()])
}

fn cells(scene: &Scene) -> Vec<Cell> {
    iproduct!(0..scene.rows, 0..scene.columns).map(&scene.cell).collect()
}

/// Whether the last scene shows `answer`, or its last grid if it has several.
fn ends_on(steps: &mut dyn Steps, answer: Option<Answer>) -> bool {
    let scene = steps.scene(steps.last());
    match answer {
        Some(Answer::List(numbers) | Answer::Labelled(numbers)) => {
            scene.figure.map(|figure| figure.value) == numbers.last().copied()
        }
        Some(Answer::Text(_)) => false,
        None => scene.crashed,
        Some(Answer::Number(number)) => scene.figure.is_some_and(|figure| figure.value == number),
        Some(Answer::Grids(grids)) => grids.last().is_some_and(|grid| {
            let values = cells(&scene).into_iter().map(|cell| cell.value);
            scene.columns == grid.columns && values.eq(grid.cells.iter().copied().map(Some))
        }),
    }
}

#[test]
fn the_right_run_ends_on_the_answer_of_every_test() {
    for &problem in ALL {
        for case in problem.tests(0).into_iter().map(|test| test.case) {
            assert!(ends_on(case.steps(&[]).unwrap().as_mut(), case.answer().ok()), "{case}");
        }
    }
}

#[test]
fn a_mistaken_run_is_as_long_as_the_right_one_and_ends_on_what_the_model_prints() {
    for &problem in ALL {
        let tests = problem.tests(0).into_iter().map(|test| test.case);
        let small = tests.filter(|case| case.input().len() < 1000);
        let cases = tiny_cases(problem).chain(small).collect_vec();
        for (fault, mistake) in problem.faults().iter().enumerate() {
            for case in cases.iter().chain([&smallest_showing(problem, fault)]) {
                let mut steps = case.steps(&[fault]).unwrap();
                assert_eq!(steps.last(), case.steps(&[]).unwrap().last());
                assert!(ends_on(steps.as_mut(), case.model(&[fault])), "{}\n{case}", mistake.id);
            }
        }
    }
}

#[test]
fn a_scene_is_the_same_from_either_direction_and_no_two_values_share_an_origin() {
    for case in ALL.iter().flat_map(|&problem| tiny_cases(problem)) {
        let mut steps = case.steps(&[]).unwrap();
        let numbers = 0..=steps.last().min(30);
        let forward = numbers.clone().map(|step| cells(&steps.scene(step))).collect_vec();
        for step in numbers.rev() {
            let cells = cells(&steps.scene(step));
            assert_eq!(cells, forward[step as usize], "step {step} of\n{case}");
            assert!(cells.iter().filter_map(|cell| cell.origin).all_unique(), "{case}");
        }
    }
}
