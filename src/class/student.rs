//! Whose a file is, going by its path.

use std::path::{Component, Path};
use std::sync::LazyLock;

use dolligi_engine::problems::ALL;
use itertools::Itertools;
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

/// Words that say what a file is or when it was due, and not whose it is.
static NO_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let site = "boj|bj|baekjoon|백준|swea|pg|programmers|프로그래머스|lc|leetcode|p|q|problem|문제";
    let role = "main|solution|solutions|sol|src|java|python|cpp|풀이";
    let period = r"(week|day|hw|w)\d*|\d*(주차|주|일차|회차)";
    let pattern = format!(r"(?i)^({site}|{role}|{period}|({site}|{role})?\d{{4,5}}번?)$");
    Regex::new(&pattern).expect("it is valid")
});

/// The student of each path, which is a file unless it is marked as a folder. That is the first
/// name below the folder that all share, or failing that the shared folder itself.
pub fn students(paths: &[(&Path, bool)]) -> Vec<String> {
    let all = paths.iter().map(|&(path, is_folder)| names(path, is_folder)).collect_vec();
    let is_shared = |&depth: &usize| {
        let mut names = all.iter().map(|names| names[..names.len() - 1].get(depth));
        names.all_equal_value().is_ok_and(|name| name.is_some())
    };
    let shared = (0..).take_while(is_shared).count();
    let student = |names: &Vec<String>| {
        let outward = names[shared..].iter().chain(names[..shared].iter().rev());
        outward.map(|name| personal_part(name)).find(|name| !name.is_empty())
    };
    all.iter().map(|names| student(names).unwrap_or_else(|| names.concat())).collect()
}

/// From the root down, and never empty. A file's name is without its extension.
fn names(path: &Path, is_folder: bool) -> Vec<String> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let path = if is_folder { path } else { path.with_extension("") };
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let names = names.map(|part| part.as_os_str().to_string_lossy().nfc().collect());
    names.pad_using(1, |_| String::new()).collect()
}

/// `name` without what tells a problem or a week.
fn personal_part(name: &str) -> String {
    let words =
        name.split([' ', '_', '-', '.', '(', ')', '[', ']']).filter(|word| !word.is_empty());
    let titles =
        ALL.iter().map(|problem| problem.about().title.korean.replace(' ', "")).collect_vec();
    let is_of_title = |word: &str| {
        let stem = word.trim_end_matches(|last: char| last.is_ascii_digit());
        stem.chars().count() > 1
            && !stem.is_ascii()
            && titles.iter().any(|title| title.contains(stem))
    };
    let (mut kept, mut has_dropped, mut follows_dropped) = (Vec::new(), false, false);
    for word in words {
        // As in `week 3` and `배열 돌리기 2`.
        let is_its_number = follows_dropped && word.len() <= 2 && word.parse::<u8>().is_ok();
        follows_dropped = is_its_number || NO_NAME.is_match(word) || is_of_title(word);
        has_dropped |= follows_dropped;
        kept.extend((!follows_dropped).then_some(word));
    }
    if has_dropped { kept.join("_") } else { name.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_layouts_tell_the_student() {
        let layouts = [
            ["class/kim/16927.py", "class/lee/week3/BOJ_16927/Main.java"],
            ["class/16927/kim.py", "class/17822/lee/Main.java"],
            ["class/week 1/kim/a.py", "class/2주차/lee/b.py"],
            ["class/BOJ16927_kim.py", "class/lee-17822번.cpp"],
            ["class/배열 돌리기 2_kim.py", "class/[백준] 원판돌리기/lee.py"],
            ["kim/16927.py", "lee/16927.py"],
        ];
        for paths in layouts {
            assert_eq!(
                students(&paths.map(|path| (Path::new(path), false))),
                ["kim", "lee"],
                "{paths:?}"
            );
        }
    }

    #[test]
    fn a_name_is_kept_whole_and_one_learners_folder_is_their_name() {
        let table = [
            (
                ["c/student_01/16927.py", "c/20231234 김 철수/16927.py"],
                ["student_01", "20231234 김 철수"],
            ),
            (["mina/16927.py", "mina/boj/17822.py"], ["mina", "mina"]),
        ];
        for (paths, names) in table {
            assert_eq!(students(&paths.map(|path| (Path::new(path), false))), names);
        }
    }
}
