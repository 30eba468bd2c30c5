//! What must hold for every problem in the registry.

use itertools::{Itertools, iproduct};

use super::*;
use crate::problem::*;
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

/// A uniform number may lie far from any that its condition allows, as M does beside a small odd N.
#[test]
fn uniform_tests_keep_the_limits_for_many_seeds() {
    for (&problem, seed) in iproduct!(ALL, 0..40) {
        let style = problem.styles().iter().position(|style| style.name == "random");
        let Some(style) = style else { continue };
        let case = problem.generate(style, seed, Size::default()).unwrap().case;
        assert!(case.is_within_limits(), "{} {seed}", problem.about().id);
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
                read_back(problem, &problem.generate(style, seed, size).unwrap().case);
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
fn every_mistake_has_a_tiny_example_that_shows_it() {
    for &problem in ALL {
        for (fault, mistake) in problem.faults().iter().enumerate() {
            let case = smallest_showing(problem, fault);
            assert!(case.model(&[fault]) != case.answer().ok());
            assert!(!case.illustrate(fault).english.is_empty(), "{}\n{case}", mistake.id);
            // 2l and 2^l first differ at l = 3, which takes a 16×16 grid.
            let most = if mistake.id == "tile-side-linear" { 260 } else { 40 };
            assert!(case.input().split_whitespace().count() <= most, "{}\n{case}", mistake.id);
        }
    }
}

/// The tables at the end of the manual's page: one for each family, and one for what all share.
fn catalogue() -> String {
    let is_common =
        |mistake: &Mistake| Presentation::ALL.iter().any(|kind| kind.mistake().id == mistake.id);
    let table = |heading: String, rows: String| {
        format!("\n### {heading}\n\n| Id | Title | What happens |\n|---|---|---|\n{rows}")
    };
    let row = |Mistake { id, title, explanation, .. }, note: String| {
        format!("| `{id}`{note} | {} | {} |\n", title.english, explanation.english)
    };
    // The problems of one family, and no others, have the same first fault.
    let key = |problem: &dyn AnyProblem| problem.faults().remove(0).explanation.english;
    let mut tables = String::new();
    for family_key in ALL.iter().map(|&problem| key(problem)).unique() {
        let family = ALL.iter().filter(|&&problem| key(problem) == family_key);
        let ids = family.clone().map(|problem| problem.about().id).collect_vec();
        let heading = ids.join(" and ").replacen(" and ", ", ", ids.len().saturating_sub(2));
        let owners = |id: &str| {
            let has_it = |problem: &&&'static dyn AnyProblem| {
                problem.mistakes().iter().any(|it| it.id == id)
            };
            let owners =
                family.clone().filter(has_it).map(|problem| problem.about().id).collect_vec();
            if owners == ids { String::new() } else { format!(" (only {})", owners.join(", ")) }
        };
        let mistakes = family.clone().flat_map(|problem| problem.mistakes());
        let own = mistakes.filter(|mistake| !is_common(mistake)).unique_by(|mistake| mistake.id);
        tables += &table(heading, own.map(|it| row(it.clone(), owners(it.id))).collect());
    }
    let common = ALL[0].mistakes().into_iter().filter(is_common);
    tables
        + &table("Any whole program".to_owned(), common.map(|it| row(it, String::new())).collect())
}

#[test]
fn the_manual_has_the_tables_of_mistakes() {
    const MARK: &str = "<!-- The rest is generated: see contributing.md. -->\n";
    let path = "../../docs/mistakes.md";
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let (prose, tables) = page.split_once(MARK).unwrap();
    if std::env::var("SNAPSHOTS").is_ok_and(|action| action == "overwrite") {
        std::fs::write(path, format!("{prose}{MARK}{}", catalogue())).unwrap();
    } else {
        assert!(
            tables == catalogue(),
            "rewrite the page: SNAPSHOTS=overwrite cargo test -p dolligi-engine manual"
        );
    }
}

#[test]
fn the_same_seed_gives_the_same_bytes() {
    for &problem in ALL {
        for (index, style) in problem.styles().iter().enumerate() {
            let make = || problem.generate(index, 7, Size::default()).unwrap().case.input();
            assert!(make() == make(), "{} {}", problem.about().id, style.name);
        }
    }
}
