//! `dolligi explain`, and the solutions that it prints.

use crate::desk::{Desk, report_of, texts_of};

fn explained(desk: &Desk, words: &str) -> (i32, String, String) {
    texts_of(desk.dolligi(&["explain"]).args(words.split(' ')))
}

fn assert_solutions_are_accepted(language: &str, file: &str) {
    // One desk keeps the precompiled header and the warm server for all.
    let desk = Desk::new();
    for problem in all_problems() {
        desk.write(file, explained(&desk, &format!("{problem} --code {language}")).1);
        let report = report_of(&mut desk.judge(&[problem, file, "--json", "--no-sanitizers"]));
        assert_eq!(report["verdict"], "AC", "{problem} {report:#}");
        assert!(!report["warnings"].to_string().contains("submit"), "{problem} {report:#}");
    }
}

fn all_problems() -> Vec<&'static str> {
    dolligi_engine::problems::ALL.iter().map(|problem| problem.about().id).collect()
}

#[test]
#[ignore = "needs Python"]
fn every_solution_in_python_is_accepted() {
    assert_solutions_are_accepted("python", "a.py");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn every_solution_in_cpp_is_accepted() {
    assert_solutions_are_accepted("cpp", "a.cpp");
}

#[test]
#[ignore = "needs a JDK"]
fn every_solution_in_java_is_accepted() {
    assert_solutions_are_accepted("java", "a.java");
}

#[test]
fn every_solution_has_comments_in_the_users_language_only() {
    let desk = Desk::new();
    for problem in all_problems() {
        let (_, english, _) = explained(&desk, &format!("{problem} --code java"));
        let (_, korean, _) = explained(&desk, &format!("{problem} --code java --locale ko"));
        assert!(english.is_ascii() && english.contains("// "), "{english}");
        assert!(
            !korean.is_ascii() && korean.lines().count() == english.lines().count(),
            "{korean}"
        );
    }
}

#[test]
fn the_methods_for_rings_are_compared_on_the_users_input() {
    // The rings have 12 and 4 cells, and 30 leaves them 6 and 2 steps.
    let desk = Desk::with("input.txt", format!("4 4 30\n{}", "1 2 3 4\n".repeat(4)));
    let (_, lesson, _) = explained(&desk, "16927 --input input.txt");
    let words = lesson.split_whitespace().collect::<Vec<_>>().join(" ");
    for row in ["R steps 480 90,000,000,000,000 ", "for each ring 80 ", "each value 16 90,000"] {
        assert!(words.contains(row), "{row}\n{lesson}");
    }
    let headings = ["At the start", "Test styles", "A plain method", "A faster method"];
    assert!(headings.map(|heading| lesson.find(heading).unwrap()).is_sorted(), "{lesson}");
}

#[test]
fn a_mistake_needs_no_problem() {
    let desk = Desk::new();
    let (code, text, _) = explained(&desk, "no-wrap");
    assert!(code == 0 && text.starts_with(&explained(&desk, "17822 no-wrap").1), "{text}");
    assert!(explained(&desk, "counterclockwise").1.contains("For 17276, "));
    assert!(explained(&desk, "nowrap").2.contains("Did you mean `no-wrap`?"));
    assert!(explained(&desk, "1000").2.contains("does not know the problem `1000`"));
}

#[test]
fn a_grid_without_its_first_line_is_told_what_is_missing() {
    for (grid, advice) in [
        ("1 2\n3 4\n", "must start with a line `N M R`"),
        ("1 2 3\n4 5 6\n", "add a line with the sizes above it"),
        ("[[1,2],[3,4]]", "start with a line `N M R`; then put each row"),
    ] {
        let desk = Desk::with("grid.txt", grid);
        let (code, _, errors) = texts_of(&mut desk.dolligi(&["show", "16927", "grid.txt"]));
        assert!(code == 2 && errors.contains(advice), "{errors}");
    }
}
