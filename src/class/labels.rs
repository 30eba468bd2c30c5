//! The parts of a path that might be a person's name.

use std::path::{Component, Path};
use std::sync::LazyLock;

use dolligi_engine::problem::About;
use dolligi_engine::problems::ALL;
use itertools::{Itertools, chain};
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

/// A name in a file's name has at most this many words, unless it is all that is personal there.
const MOST_WORDS: usize = 3;

const SITES: &str = "boj|bj|baekjoon|백준|swea|pgs?|programmers|프로그래머스|lc|leetcode|[a-z]|problem|문제|main|solutions?";

/// Words that say what a file is, when it was due or how hard it is, and not whose it is.
static NO_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let role =
        "src|java|python|cpp|풀이|retry|again|copy|final|re|v\\d|복사본|재도전|다시|복습|실패|성공";
    let period = r"(week|day|hw|w)\d*|\d*(week|주차|주|일차|회차)";
    let level = r"(bronze|silver|gold|platinum|diamond|ruby|unrated|lv|level)\d*|d\d";
    regex(&format!("(?i)^({SITES}|{role}|{period}|{level})$"))
});

static TITLES: LazyLock<String> =
    LazyLock::new(|| ALL.iter().map(|it| it.about().title.korean.replace(' ', "")).join(" "));

static PROBLEM_NUMBER: LazyLock<Regex> = LazyLock::new(|| regex(r"(?:^|\D)0*(\d{4,6})(?:\D|$)"));

static DATE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^((20)?\d\d)?[01]\d[0-3]\d$|^\d{2,4}([-_. ]\d\d?){1,2}$"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is valid")
}

pub struct LabelledPath {
    /// The same for all solutions to one problem, known or not.
    pub problem: String,
    pub labels: Vec<Label>,
    /// The folder that all paths share, for a path that names nobody.
    pub owner: String,
}

pub struct Label {
    pub text: String,
    pub depth: usize,
    /// It is all that is personal in its folder's or file's name.
    pub is_whole: bool,
    /// It stands where a title or a remark often does.
    pub is_beside_problem: bool,
    /// What else is personal, from there to the end of the path.
    pub rest: String,
}

impl Label {
    /// A school number may look like a date too, so such a label is only taken last.
    pub fn may_be_date(&self) -> bool {
        DATE.is_match(&self.text)
    }
}

/// Each path comes with whether it is a folder, and with its problem if that is known.
pub fn labelled(paths: &[(&Path, bool, Option<About>)]) -> Vec<LabelledPath> {
    let all = paths.iter().map(|&(path, is_folder, _)| names(path, is_folder)).collect_vec();
    let is_shared = |&depth: &usize| {
        let mut names = all.iter().map(|names| names[..names.len() - 1].get(depth));
        names.all_equal_value().is_ok_and(|name| name.is_some())
    };
    let shared = (0..).take_while(is_shared).count();
    let each = all.iter().zip(paths);
    each.map(|(names, (_, is_folder, about))| label(names, shared, *is_folder, about.as_ref()))
        .collect()
}

fn label(names: &[String], shared: usize, is_folder: bool, about: Option<&About>) -> LabelledPath {
    let mut numbers = names[shared..].iter().filter_map(|name| PROBLEM_NUMBER.captures(name));
    let innermost = || numbers.next_back().filter(|_| !is_folder).map(|found| found[1].to_owned());
    let number = about.map(|about| about.number().to_owned()).or_else(innermost);
    let title = about.map_or("", |about| &about.title.korean).replace(' ', "") + &TITLES;
    let parts =
        names.iter().map(|name| personal_part(name, number.as_deref(), &title)).collect_vec();
    let mut labels = Vec::new();
    for (depth, words) in parts.iter().enumerate().skip(shared) {
        let is_file = depth + 1 == names.len() && !is_folder;
        let is_beside_problem =
            is_file || number.as_ref().is_some_and(|it| names[depth].contains(it));
        let runs = (0..=words.len()).array_combinations().filter(|[start, end]| {
            end - start == words.len() || is_beside_problem && end - start <= MOST_WORDS
        });
        labels.extend(runs.map(|[start, end]| {
            let is_whole = end - start == words.len();
            let is_untouched = is_whole && words.len() == words_of(&names[depth]).count();
            let deeper = parts[depth + 1..].iter().flatten();
            let rest = chain!(&words[..start], &words[end..], deeper).join("_");
            let text =
                if is_untouched { names[depth].clone() } else { words[start..end].join("_") };
            Label { text, depth, is_whole, is_beside_problem, rest }
        }));
    }
    let innermost_of =
        |parts: &[Vec<&str>]| parts.iter().rfind(|words| !words.is_empty()).map(|it| it.join("_"));
    LabelledPath {
        problem: number.or_else(|| innermost_of(&parts)).unwrap_or_default(),
        labels,
        owner: innermost_of(&parts[..shared]).unwrap_or_else(|| names.concat()),
    }
}

/// From the root down, and never empty. A file's name is without its extension.
fn names(path: &Path, is_folder: bool) -> Vec<String> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let names = names.map(|part| part.as_os_str().to_string_lossy().nfc().collect::<String>());
    let mut names = names.pad_using(1, |_| String::new()).collect_vec();
    if let Some(file) = names.last_mut().filter(|_| !is_folder) {
        let name = Path::new(file.trim_end_matches(".txt")).with_extension("");
        *file = name.display().to_string();
    }
    names
}

fn words_of(name: &str) -> impl Iterator<Item = &str> {
    name.split([' ', '\u{2005}', '_', '-', '.', ',', '(', ')', '[', ']'])
        .filter(|word| !word.is_empty())
}

/// The words of `name`, less those that tell a problem or a week. Any other number may be a student's.
fn personal_part<'a>(name: &'a str, number: Option<&str>, title: &str) -> Vec<&'a str> {
    let is_of_title = |word: &str| {
        let stem = word.trim_end_matches(|last: char| last.is_ascii_digit());
        stem.chars().count() > 1 && !stem.is_ascii() && title.contains(stem)
    };
    let (mut kept, mut follows_dropped) = (Vec::new(), false);
    for word in words_of(name) {
        let beside_number = number.and_then(|number| word.split_once(number));
        let pieces = beside_number
            .map(|(before, after)| [before.trim_end_matches('0'), after.trim_start_matches('번')]);
        for piece in pieces.unwrap_or([word, ""]).into_iter().filter(|piece| !piece.is_empty()) {
            // As in `week 3` and `배열 돌리기 2`.
            let is_its_number = follows_dropped && piece.len() <= 2 && piece.parse::<u8>().is_ok();
            follows_dropped = is_its_number || NO_NAME.is_match(piece) || is_of_title(piece);
            kept.extend((!follows_dropped).then_some(piece));
        }
        follows_dropped |= pieces.is_some_and(|[_, after]| after.is_empty());
    }
    kept
}
