//! Every problem that has a name: the built-in ones, and those of the user's collections.
//!
//! The collections are read only when no built-in problem answers to a name.

mod paths;
mod sites;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use dolligi_engine::error::Result;
use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::{About, AnyProblem};
use dolligi_engine::problems;
use dolligi_host::Machine;
use dolligi_host::collections::{self, Listed};
use dolligi_judge::plan::Settings;
use dolligi_judge::problem::custom;
use itertools::Itertools;
pub use paths::named_by;
pub use sites::of_address as site_of_address;
use unicode_normalization::UnicodeNormalization;

use crate::view::print_error;

pub type Problem = &'static dyn AnyProblem;

#[derive(Clone, Copy)]
pub enum Known {
    BuiltIn(Problem),
    Listed(&'static Listed),
}

struct Index {
    all: Vec<Known>,
    by_number: HashMap<&'static str, Vec<Known>>,
    by_title: HashMap<String, Vec<Known>>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let folders = std::env::var_os("DOLLIGI_PROBLEMS").unwrap_or_default();
    let loose = std::env::split_paths(&folders).flat_map(|it| collections::problems_under(&it));
    let added = collections::added().inspect_err(print_error).unwrap_or_default();
    let all = loose.chain(added.into_iter().flat_map(|collection| collection.problems));
    // Of two with one id, the built-in one wins, and otherwise the first.
    let all = all.collect_vec().leak().iter().filter(|it| problems::find(&it.id).is_none());
    let all = all.unique_by(|it| &it.id).map(Known::Listed).collect_vec();
    Index {
        by_number: all.iter().copied().into_group_map_by(|it| it.about().number()),
        by_title: all.iter().copied().into_group_map_by(|it| squeeze(&it.about().title.korean)),
        all,
    }
});

impl Known {
    /// Of a collection's problem, only the id, the site and the title.
    pub fn about(self) -> About {
        match self {
            Self::BuiltIn(problem) => problem.about(),
            Self::Listed(Listed { id, title, .. }) => About::new(id, Phrase::verbatim(title), 0),
        }
    }

    /// Each is opened once, so that a class shares its tests.
    pub fn open(self, settings: &Settings) -> Result<Problem> {
        static OPENED: Mutex<Vec<Problem>> = Mutex::new(Vec::new());
        let Listed { id, folder, .. } = match self {
            Self::BuiltIn(problem) => return Ok(problem),
            Self::Listed(listed) => listed,
        };
        let mut opened = OPENED.lock().expect("no holder panics");
        if let Some(&problem) = opened.iter().find(|it| it.about().id == id) {
            return Ok(problem);
        }
        let problem = custom::open(&Machine, id, Some(folder), settings)?;
        opened.push(problem);
        Ok(problem)
    }
}

/// The built-in problem that `word` stands for: its id, another name, its title or its address.
pub fn built_in(word: &str) -> Option<Problem> {
    let is_called = |about: About| {
        let titles = [&about.title.english, &about.title.korean].map(|title| squeeze(title));
        titles.contains(&squeeze(word)) || sites::is_page(word, &about)
    };
    problems::find(word).or_else(|| problems::ALL.iter().copied().find(|it| is_called(it.about())))
}

/// The same among all problems. Several may share a title.
pub fn called(word: &str) -> Vec<Known> {
    if let Some(problem) = built_in(word) {
        return vec![Known::BuiltIn(problem)];
    }
    let mut all = INDEX.all.iter().copied();
    if site_of_address(word).is_some() {
        return all.filter(|it| sites::is_page(word, &it.about())).collect();
    }
    let is_title = !word.contains(['/', '\\']) && !squeeze(word).is_empty();
    let titled = INDEX.by_title.get(&squeeze(word)).filter(|_| is_title);
    let with_id = all.find(|it| matches!(it, Known::Listed(listed) if listed.id == word));
    with_id.map(|it| vec![it]).or(titled.cloned()).unwrap_or_default()
}

pub fn is_id(word: &str) -> bool {
    called(word).iter().any(|known| known.about().id == word)
}

/// The problems whose id or title holds each of `words`, the shortest title first.
pub fn search(words: &[String]) -> Vec<About> {
    let built_in = problems::ALL.iter().map(|problem| problem.about());
    let all = built_in.chain(INDEX.all.iter().map(|known| known.about()));
    let words = words.iter().map(|word| squeeze(word)).collect_vec();
    let matches = |About { id, title, .. }: &About| {
        let texts = [*id, &title.english, &title.korean].map(squeeze);
        words.iter().all(|word| texts.iter().any(|text| text.contains(word)))
    };
    let order = |it: &About| (it.title.korean.chars().count(), it.id.len(), it.id);
    all.filter(matches).sorted_by_key(order).collect()
}

/// Only small letters and digits, with the Hangul that macOS stores in pieces put together.
fn squeeze(text: &str) -> String {
    let is_kept = |it: &char| it.is_alphanumeric() || "+×".contains(*it);
    text.nfkc().filter(is_kept).flat_map(char::to_lowercase).collect()
}
