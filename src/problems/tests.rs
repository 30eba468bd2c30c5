//! What must hold for every problem in the registry.

use itertools::{Itertools, iproduct};

use super::*;
use crate::text::Reader;

fn read_back(problem: &'static dyn AnyProblem, case: &Case) -> Case {
    let cases = problem.read_all(&mut Reader::of_text(&case.input()));
    cases
        .unwrap_or_else(|error| panic!("{error:?} in\n{case}"))
        .into_iter()
        .exactly_one()
        .ok()
        .unwrap()
}

#[test]
fn names_are_unique_and_every_problem_has_the_three_common_styles() {
    assert!(ALL.iter().flat_map(|problem| problem.about().names()).all_unique());
    for problem in ALL {
        let styles = problem.styles().iter().map(|style| style.name).collect_vec();
        assert!(styles.iter().all_unique());
        assert!(["tiny", "random", "max"].iter().all(|name| styles.contains(name)));
    }
}

#[test]
fn tests_keep_the_limits_read_back_and_agree_with_the_model() {
    for (&problem, seed) in iproduct!(ALL, [0, 1, u64::MAX]) {
        let id = problem.about().id;
        for Test { style, seed, case } in problem.tests(seed) {
            assert!(case.is_within_limits(), "{id} {style} {seed}");
            assert!(read_back(problem, &case).input() == case.input(), "{id} {style} {seed}");
            assert!(case.model(&[]) == case.answer().ok(), "{id} {style} {seed}");
        }
    }
}

#[test]
fn examples_and_measured_cases_keep_the_limits() {
    for &problem in ALL {
        let measured =
            problem.measured().into_iter().flat_map(|each| [each.provoking, each.sparing].concat());
        for case in measured.chain([problem.example()]) {
            assert!(case.is_within_limits(), "{}\n{case}", problem.about().id);
        }
    }
}

#[test]
fn every_style_makes_every_size_that_the_problem_allows() {
    let sides = [None, Some(1), Some(2), Some(3), Some(4), Some(9)];
    for (&problem, rows, columns, steps) in
        iproduct!(ALL, sides, sides, [Some(0), Some(1), Some(45)])
    {
        let size = Size { rows, columns, steps };
        if problem.check_size(size).is_ok() && (rows, columns) != (None, None) {
            for (style, seed) in iproduct!(0..problem.styles().len(), 0..2) {
                read_back(problem, &problem.generate(style, seed, size).case);
            }
        }
    }
}

#[test]
fn every_seed_catches_every_modelled_mistake() {
    for (&problem, seed) in iproduct!(ALL, 0..5) {
        let tests = problem.tests(seed);
        for (fault, mistake) in problem.faults().iter().enumerate() {
            let is_caught =
                tests.iter().any(|test| test.case.model(&[fault]) != test.case.model(&[]));
            assert!(is_caught, "{} {} with seed {seed}", problem.about().id, mistake.id);
        }
    }
}

#[test]
fn every_mistake_has_a_tiny_example_that_it_spoils() {
    for &problem in ALL {
        for (fault, mistake) in problem.faults().iter().enumerate() {
            let case = smallest_spoiled(problem, fault);
            assert!(case.model(&[fault]) != case.answer().ok());
            // 2l and 2^l first differ at l = 3, which takes a 16×16 grid.
            let most = if mistake.id == "tile-side-linear" { 260 } else { 40 };
            assert!(case.input().split_whitespace().count() <= most, "{}\n{case}", mistake.id);
        }
    }
}

#[test]
fn the_manual_lists_every_mistake() {
    let page = std::fs::read_to_string("docs/mistakes.md").unwrap();
    for Mistake { id, .. } in ALL.iter().flat_map(|problem| problem.mistakes()) {
        assert!(page.contains(&format!("| `{id}` |")), "{id}");
    }
}

#[test]
fn every_run_of_steps_ends_on_its_answer_with_or_without_a_mistake() {
    for &problem in ALL {
        let small = problem.tests(0).into_iter().filter(|test| test.case.input().len() < 1000);
        let switches = (0..problem.faults().len()).map(|fault| vec![fault]).chain([Vec::new()]);
        for (Test { case, .. }, faults) in iproduct!(small, switches) {
            let mut steps = case.steps(&faults).unwrap();
            let last = steps.last();
            assert_eq!(last, case.steps(&[]).unwrap().last());
            let scene = steps.scene(last);
            let places = iproduct!(0..scene.rows, 0..scene.columns);
            let values = places.filter_map(|place| (scene.cell)(place).value).collect_vec();
            let is_shown = match case.model(&faults) {
                None => scene.crashed,
                Some(Answer::Number(number)) => {
                    scene.figure.is_some_and(|shown| shown.value == number)
                }
                Some(Answer::Grids(grids)) => grids[grids.len() - 1].cells == values,
            };
            assert!(is_shown, "{} {faults:?}\n{case}", problem.about().id);
        }
    }
}
