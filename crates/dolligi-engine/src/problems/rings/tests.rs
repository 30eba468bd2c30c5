use super::*;
use crate::problem::AnyProblem;
use crate::problem::coverage::assert_covered;

const LAYERS: &dyn AnyProblem = &Rings::Layers;

#[test]
fn the_default_tests_of_layers_reach_every_size_remainder_and_extreme_value() {
    assert_covered(LAYERS, |case, coverage| {
        let (grid, steps) = (case.grid(), steps_of(case));
        let shapes = [(2, 2), (2, 50), (50, 2), (4, 6), (6, 4), (48, 50), (50, 50)];
        coverage.values("(m, n)", &[(grid.rows, grid.columns)], shapes);
        coverage.values("k", &[steps], [1, 1_000_000_000]);
        coverage.values("a value", &grid.cells, [1, 5000]);
        coverage.target("a value repeats", !grid.cells.iter().all_unique());
        let is_back = |path: &Vec<_>| steps % path.len() as i64 == 0;
        let paths = model::paths(grid);
        if let [outer, .., inner] = &paths[..] {
            let back = [(is_back(outer), is_back(inner))];
            let all = itertools::iproduct!([false, true], [false, true]);
            coverage.values("the outer and the inner ring are back", &back, all);
            coverage.target("k is m × n", steps == grid.cells.len() as i64);
        }
    });
}

#[test]
fn no_sentence_has_the_letters_of_the_other_site() {
    let example = LAYERS.example();
    let Statement { rule, plain_method, method, .. } = LAYERS.statement();
    let mut phrases = vec![rule, plain_method, method];
    phrases
        .extend(LAYERS.mistakes().into_iter().flat_map(|it| [it.title, it.explanation, it.hint]));
    phrases.extend(LAYERS.measured().into_iter().map(|it| it.evidence));
    phrases.extend(example.moves().into_iter().map(|(method, _)| method));
    for (faults, step) in itertools::iproduct!([&[][..], &[0]], [0, 1, 13]) {
        let mut steps = example.steps(faults).unwrap();
        let scene = steps.scene(step);
        phrases.extend(scene.regions.into_iter().filter_map(|it| it.note).chain([scene.caption]));
    }
    for text in phrases.into_iter().flat_map(|phrase| [phrase.english, phrase.korean]) {
        let mut words = text.split(|it: char| !it.is_ascii_alphabetic());
        assert!(!words.any(|word| ["N", "M", "NM", "R"].contains(&word)), "{text}");
    }
}
