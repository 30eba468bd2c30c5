//! Whose a file is, going by all the paths together.
//!
//! Each folder of a path, and each run of words in its file's name, may be the student. A person's
//! name stands beside many problems that others have solved too. A title stands beside one problem,
//! and a date or a topic beside everyone's solution to it.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use dolligi_engine::locale::phrase;
use itertools::Itertools;
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::labels::{Label, LabelledPath, labelled};
use super::{Class, State};

/// In a tree with so many problems, a word from a file's name is a person's only on evidence.
const MANY_PROBLEMS: usize = 10;

/// `--student`: where the user says that a path has the student's name.
#[derive(Clone)]
pub struct NamePattern(Regex);

impl NamePattern {
    pub fn new(pattern: &str) -> Result<Self, String> {
        let advice =
            phrase!("Write {{name}} where the name is.", "이름이 있는 자리에 {{name}}을 쓰세요.");
        let part = |text: &str| text.split('*').map(regex_lite::escape).join("[^/]*?");
        let pattern: String = pattern.replace('\\', "/").nfc().collect();
        let (before, after) =
            pattern.trim_matches('/').split_once("{name}").ok_or(advice.to_string())?;
        let pattern = format!("(?:^|/){}([^/]+?){}(?:/|$)", part(before), part(after));
        Regex::new(&pattern).map(Self).map_err(|error| error.to_string())
    }

    fn name_in(&self, path: &Path) -> Option<String> {
        let path: String = path.iter().map(|name| name.to_string_lossy()).join("/").nfc().collect();
        Some(self.0.captures(&path)?[1].to_owned())
    }
}

/// Gives each row its student. An empty folder keeps its row only if its student has no other.
pub fn name_students(Class { rows }: &mut Class, pattern: Option<&NamePattern>) {
    let paths =
        rows.iter().map(|row| (&*row.path, row.path.is_dir(), row.problem.map(|it| it.about())));
    let guesses = students(&labelled(&paths.collect_vec()));
    for (row, guess) in rows.iter_mut().zip(guesses) {
        row.student = pattern.and_then(|pattern| pattern.name_in(&row.path)).unwrap_or(guess);
    }
    let mut seen = HashSet::new();
    rows.retain(|row| seen.insert(row.student.clone()) || !matches!(row.state, State::NoSource));
}

#[derive(Default)]
struct Evidence {
    problems: usize,
    /// Of those, how many also have a file without the label.
    contested: usize,
    /// Files beyond the first for a problem, each under a name of its own: the label holds a group.
    crowding: usize,
    /// Somewhere, it is all that is personal in a folder's or a file's name.
    stands_alone: bool,
}

fn students(paths: &[LabelledPath]) -> Vec<String> {
    let evidence = weigh(paths);
    let all_problems = paths.iter().map(|path| &path.problem).unique().count();
    let mut spellings = HashMap::new();
    let mut student = |path: &LabelledPath| {
        let has_folder = path.labels.iter().any(|label| !label.is_beside_problem);
        let is_credible = |label: &&Label| {
            let is_small = all_problems < MANY_PROBLEMS;
            let is_enough = evidence[&*label.text].is_enough(all_problems);
            // A short number is more often a level or an attempt than a person.
            match (label.is_beside_problem, label.text.parse::<u8>().is_ok()) {
                (false, is_number) => is_small || !is_number || is_enough,
                (true, is_number) => is_small && !has_folder || !is_number && is_enough,
            }
        };
        let rank = |label: &&Label| {
            let Evidence { contested, crowding, stands_alone, .. } = evidence[&*label.text];
            // `kim` beats `kim_dfs` if both are files' names, but `Kim_Bom` beats a mere `Bom`.
            let length = label.text.len() as isize * if stands_alone { 1 } else { -1 };
            let support = contested.saturating_sub(crowding);
            (label.may_be_date(), Reverse(support), label.depth, !stands_alone, length)
        };
        let best = path.labels.iter().filter(is_credible).min_by_key(rank);
        let name = best.map_or(&path.owner, |label| &label.text);
        spellings.entry(name.to_lowercase()).or_insert_with(|| name.clone()).clone()
    };
    paths.iter().map(&mut student).collect()
}

impl Evidence {
    /// Whether a word that could be of a title is a name: others solve its problems too, or it is very common.
    fn is_enough(&self, all_problems: usize) -> bool {
        let Self { problems, contested, .. } = *self;
        contested >= 2 && 2 * contested >= problems && 100 * problems >= all_problems
            || problems >= MANY_PROBLEMS && 20 * problems >= all_problems
    }
}

fn weigh(paths: &[LabelledPath]) -> HashMap<&str, Evidence> {
    let mut all = HashMap::<_, Evidence>::new();
    for solutions in paths.iter().into_group_map_by(|path| &path.problem).into_values() {
        let labels = solutions.iter().flat_map(|path| path.labels.iter().unique_by(|it| &it.text));
        for (text, labels) in labels.into_group_map_by(|label| &*label.text) {
            let others: HashSet<_> = labels.iter().map(|it| &it.rest).collect();
            let evidence = all.entry(text).or_default();
            evidence.problems += 1;
            evidence.contested += usize::from(labels.len() < solutions.len());
            // Where it names a file by itself, the other names are of second attempts.
            if labels.iter().all(|label| !label.rest.is_empty()) {
                evidence.crowding += others.len() - 1;
            }
            evidence.stands_alone |= labels.iter().any(|label| label.is_whole);
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::super::labels::labelled;

    /// Each path is followed by ` = ` and its student.
    #[track_caller]
    fn check(tree: &[impl AsRef<str>]) {
        let (paths, names): (Vec<_>, Vec<_>) =
            tree.iter().map(|it| it.as_ref().split_once(" = ").unwrap()).unzip();
        let about = |path: &Path| crate::catalogue::named_by(path).first().map(|it| it.about());
        let paths: Vec<_> =
            paths.iter().map(Path::new).map(|path| (path, false, about(path))).collect();
        assert_eq!(super::students(&labelled(&paths)), names);
    }

    #[test]
    fn the_usual_layouts_tell_the_student() {
        check(&["c/kim/16927.py = kim", "c/lee/week3/BOJ_16927/Main.java = lee"]);
        check(&["c/16927/kim.py = kim", "c/17822/lee/Main.java = lee"]);
        check(&["c/week 1/kim/a.py = kim", "c/2주차/lee/b.py = lee"]);
        check(&["c/BOJ16927_kim.py = kim", "c/lee-17822번.cpp = lee", "c/B14499_kim.c = kim"]);
        check(&["c/배열 돌리기 2_kim.py = kim", "c/[백준] 원판돌리기/lee.py = lee"]);
        check(&["c/week1/Kim/16927.py = Kim", "c/week2/kim/17822.py = Kim"]);
        check(&["kim/16927.py = kim", "lee/16927.py = lee"]);
        check(&["mina/16927.py = mina", "mina/boj/17822.py = mina"]);
    }

    #[test]
    fn a_name_is_kept_whole_with_its_school_number() {
        check(&[
            "c/student_01/16927.py = student_01",
            "c/20231234 김 철수/16927.py = 20231234 김 철수",
        ]);
        check(&["c/20231_park/16927.py = 20231_park", "c/20232_park/16927.py = 20232_park"]);
        check(&["c/16927_20231_park.py = 20231_park", "c/16927_20232_park.py = 20232_park"]);
        check(&["c/16927/10301.py = 10301", "c/16927/20241234.py = 20241234"]);
        check(&["c/Kim_Bom_16927.py = Kim_Bom", "c/Kim_Sol_16927.py = Kim_Sol"]);
    }

    #[test]
    fn a_second_attempt_is_not_another_student() {
        check(&["c/ari/16927.py = ari", "c/bom/16927.py = bom", "c/bom/16927_deque.py = bom"]);
        check(&[
            "c/16927_ari.py = ari",
            "c/16927_bom.py = bom",
            "c/16927_bom_2.py = bom",
            "c/16927_bom_deque.py = bom",
        ]);
    }

    #[test]
    fn dates_titles_and_shared_folders_are_nobody() {
        let tree = |path: fn(&str, u32) -> String| {
            let files = itertools::iproduct!(["ari", "bom", "dan"], 90001..90013);
            files
                .map(|(name, number)| format!("{} = {name}", path(name, number)))
                .collect::<Vec<_>>()
        };
        check(&tree(|name, number| {
            format!("c/2108{:02}/{number}_{name}_t{}.py", number % 4, number % 100)
        }));
        check(&tree(|name, number| format!("c/{name}/2024_{}/{number}.py", number % 3)));
        check(&tree(|name, number| format!("c/topic{}/{name}/{number}.py", number % 3)));
        check(&tree(|name, number| {
            format!("c/{}{name}/{number}.py", if name == "ari" { "" } else { "left/" })
        }));
        check(
            &(90001..90013)
                .map(|it| format!("mina/{it}_t{}.py = mina", it % 100))
                .collect::<Vec<_>>(),
        );
    }
}
