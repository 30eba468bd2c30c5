use super::places;
use crate::language::Language::{self, Java, Python};

/// Checks that just the lines marked `slip` in a comment are told, each as that `kind`.
#[track_caller]
fn check(language: Language, kind: &str, text: &str) {
    let marked = text.lines().zip(1..).filter(|(line, _)| line.ends_with("slip"));
    let places = places(language, text);
    let told: Vec<usize> = places.iter().map(|place| place.line).collect();
    assert_eq!(told, marked.map(|(_, number)| number).collect::<Vec<_>>(), "{places:#?}");
    assert!(places.iter().all(|place| format!("{place:?}").contains(kind)), "{places:#?}");
}

#[test]
fn rows_that_are_one_list() {
    let text =
        "a = [[0] * m] * n # slip\na[0][1] = 1\nb = [[0] * m] * n\nb[0] = read()\nb[0][1] = 1";
    check(Python, "SharedRows", text);
}

#[test]
fn a_second_name_taken_for_a_copy() {
    let text =
        "b = a # slip\nfor i in r: b[i] = a[i - 1]\nc = a\na = new()\nfor i in r: a[i] = c[i]";
    check(Python, "Alias", text);
    check(Java, "Alias", "class A { void f() { int[] b = a; // slip\nb[0] = a[1]; } }");
}

#[test]
fn a_local_that_hides_what_is_printed() {
    let text =
        "best = 0\nsum = 0\ndef f():\n best = 1 # slip\n sum = 1\n return sum\nprint(best, sum)";
    check(Python, "HiddenGlobal", text);
}
