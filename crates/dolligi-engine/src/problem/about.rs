//! How a problem is known, and what its judge allows a program.

use std::time::Duration;

use strum::{EnumIter, IntoEnumIterator};

use super::function::Function;
use crate::locale::{Phrase, phrase};

#[derive(Clone, Default)]
pub struct About {
    /// Its number on its site, after the site's prefix: `17822` or `swea-4013`. For a
    /// problem of the user's own, the path of its file.
    pub id: &'static str,
    /// Other names that the command line takes.
    pub aliases: &'static [&'static str],
    pub title: Phrase,
    pub time_limit: Duration,
    pub memory_megabytes: u64,
    /// What a solution defines, if it is a function and not a whole program.
    pub function: Option<Function>,
    /// What stands for it in its page's address, on a site that does not use the number there.
    pub page_key: Option<&'static str>,
    /// Whose rules a program is built and run by.
    pub site: Site,
}

impl About {
    /// A problem for whole programs, with the 512 MB that most allow.
    pub fn new(id: &'static str, title: Phrase, seconds: u64) -> Self {
        let site = Site::iter().rfind(|site| id.starts_with(site.prefix())).unwrap_or_default();
        let time_limit = Duration::from_secs(seconds);
        Self { id, title, time_limit, memory_megabytes: 512, site, ..Self::default() }
    }

    pub fn also_called(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Its id inside a sentence, where Korean counts a number with 번.
    pub fn called(&self) -> Phrase {
        let id = self.id;
        match id.ends_with(|last: char| last.is_ascii_digit()) {
            true => phrase!("{id}", "{id}번"),
            false => Phrase::verbatim(id),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        std::iter::once(self.id).chain(self.aliases.iter().copied())
    }

    /// Its number on its site.
    pub fn number(&self) -> &'static str {
        self.id.strip_prefix(self.site.prefix()).unwrap_or(self.id)
    }

    /// An input in plain form, as the site shows it.
    pub fn shown_input(&self, plain: &str) -> String {
        self.function.map_or_else(|| plain.to_owned(), |function| function.arguments(plain))
    }

    /// An answer in plain form, as the site shows it.
    pub fn shown_answer(&self, plain: &str) -> String {
        self.function.map_or_else(|| plain.to_owned(), |function| function.returned(plain))
    }
}

/// An online judge. Their numbers overlap, so an id also tells the site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum Site {
    #[default]
    Baekjoon,
    Swea,
    Programmers,
    LeetCode,
}

impl Site {
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Baekjoon => "",
            Self::Swea => "swea-",
            Self::Programmers => "pg-",
            Self::LeetCode => "lc-",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Baekjoon => "Baekjoon Online Judge",
            Self::Swea => "SW Expert Academy",
            Self::Programmers => "Programmers",
            Self::LeetCode => "LeetCode",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_tells_the_site_and_the_number() {
        let ids = [
            ("4013", Site::Baekjoon, "4013"),
            ("swea-4013", Site::Swea, "4013"),
            ("pg-77485", Site::Programmers, "77485"),
            ("lc-1914", Site::LeetCode, "1914"),
        ];
        for (id, site, number) in ids {
            let about = About::new(id, Phrase::default(), 1);
            assert_eq!((about.site, about.number()), (site, number));
        }
    }
}
