//! Which problem a file solves, by the numbers and titles in its path.

use std::path::Path;

use dolligi_engine::problem::About;
use dolligi_engine::problems;
use itertools::{Itertools, chain};
use unicode_normalization::UnicodeNormalization;

use super::{INDEX, Known, sites, squeeze};

/// A folder with one of these numbers is more often a year than a problem.
const YEARS: std::ops::RangeInclusive<u32> = 2000..=2040;

/// The problems that `path` may be about: by number if it has one, else by title. The file's name
/// counts before its folder's, and so on outward.
pub fn named_by(path: &Path) -> Vec<Known> {
    let names = names_in(path);
    let (distance, built_in) = built_in(&names);
    // A collection has nearly every number, so one that is not plainly meant yields to a built-in.
    let has_built_in = !built_in.is_empty();
    let listed = |index| listed_by_number(&names, index, index == 0 && !has_built_in);
    let korean = names.iter().take(2).filter(|name| !name.is_ascii());
    let titled = korean.filter_map(|name| INDEX.by_title.get(&squeeze(stem(name))).cloned());
    let mut guesses = chain!((0..distance).map(listed), [built_in], titled);
    guesses.find(|found| !found.is_empty()).unwrap_or_default()
}

/// From the file's outward.
pub fn names_in(path: &Path) -> Vec<String> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    path.iter().rev().map(|name| name.to_string_lossy().nfkc().collect()).collect()
}

/// With the index of the name that has their number, or one past the last.
pub fn built_in(names: &[String]) -> (usize, Vec<Known>) {
    let numbered = (0..names.len()).map(|index| {
        let is_named = |it: &About| {
            numbers(&names[index]).contains(&it.number()) && sites::allow(it, names, index)
        };
        (index, built_in_where(is_named))
    });
    let titled = names.iter().map(|name| (names.len(), by_title(name)));
    numbered.chain(titled).find(|(_, found)| !found.is_empty()).unwrap_or((names.len(), Vec::new()))
}

/// The collections' problems that a number in `names[index]` plainly means. If there are none,
/// `takes_any` settles for the number alone.
fn listed_by_number(names: &[String], index: usize, takes_any: bool) -> Vec<Known> {
    let name = if index == 0 { stem(&names[0]) } else { &names[index] };
    let all = numbers(name).unique().filter_map(|number| INDEX.by_number.get(number)).flatten();
    let all = all.copied().filter(|it| sites::allow(&it.about(), names, index)).collect_vec();
    let is_plain = |known: &Known| {
        let about = known.about();
        let (number, title) = (about.number(), squeeze(&about.title.korean));
        let rest = squeeze(name).replacen(number, "", 1);
        let is_year = index > 0 && number.parse().is_ok_and(|it| YEARS.contains(&it));
        let is_bare = rest.trim_start_matches('0').chars().count() <= 1 && !is_year;
        is_bare
            || sites::is_named(about.site, name, true)
            || !title.is_empty() && rest.contains(&title)
    };
    let plain = all.iter().copied().filter(is_plain).collect_vec();
    if plain.is_empty() && takes_any { all } else { plain }
}

fn numbers(name: &str) -> impl Iterator<Item = &str> {
    let numbers = name.split(|it: char| !it.is_ascii_digit()).map(|it| it.trim_start_matches('0'));
    numbers.filter(|number| !number.is_empty())
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').filter(|(_, ending)| ending.is_ascii()).map_or(name, |(stem, _)| stem)
}

fn by_title(name: &str) -> Vec<Known> {
    let name = squeeze(name);
    let title = |about: &About| squeeze(&about.title.korean);
    let stands_whole = |title: &String| {
        let mut after = name.split(title.as_str()).skip(1);
        after.any(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()))
    };
    let found =
        problems::ALL.iter().map(|it| title(&it.about())).filter(stands_whole).collect_vec();
    // A title without a number may be meant for any of the series that it begins.
    built_in_where(|about| {
        // Tools that save from LeetCode name a folder as its page is named.
        let has_key = about.page_key.is_some_and(|key| name.contains(&squeeze(key)));
        has_key || found.iter().any(|start| title(about).starts_with(start))
    })
}

fn built_in_where(wanted: impl Fn(&About) -> bool) -> Vec<Known> {
    problems::ALL.iter().copied().map(Known::BuiltIn).filter(|it| wanted(&it.about())).collect()
}
