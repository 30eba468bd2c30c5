//! Every sentence is written in English and Korean side by side, so neither can go missing.

use std::cell::Cell;
use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

/// A language that the command speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Locale {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

static CHOSEN: OnceLock<Locale> = OnceLock::new();

thread_local! {
    /// The language of the phrase being written, which phrases inside it follow.
    static WRITING: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    /// Sets the language for the rest of the process. The first call wins.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn current() -> Self {
        WRITING.get().or(CHOSEN.get().copied()).unwrap_or(Self::English)
    }

    /// Formats `arguments` with every phrase among them in this language.
    #[inline(never)] // A copy in each of two thousand phrases would lengthen the build.
    pub fn format(self, arguments: fmt::Arguments<'_>) -> String {
        self.during(|| fmt::format(arguments))
    }

    /// Does `work` with this as the current language.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = WRITING.replace(Some(self));
        let result = work();
        WRITING.set(outer);
        result
    }
}

/// A text in both languages. It displays in the current one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Phrase {
    #[serde(rename = "en")]
    pub english: String,
    #[serde(rename = "ko")]
    pub korean: String,
}

/// Makes a [`Phrase`] from an English and a Korean format string, which name their arguments.
#[macro_export]
macro_rules! phrase {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::locale::Phrase {
            english: $crate::locale::Locale::English.format(format_args!($english)),
            korean: $crate::locale::Locale::Korean.format(format_args!($korean)),
        }
    };
}
pub use phrase;

impl Phrase {
    /// A text that is the same in both languages, such as a formula.
    pub fn verbatim(text: impl Into<String>) -> Self {
        let english = text.into();
        Self { korean: english.clone(), english }
    }

    pub fn joined(phrases: impl IntoIterator<Item = Self>, gap: &str) -> Self {
        let (english, korean): (Vec<_>, Vec<_>) =
            phrases.into_iter().map(|it| (it.english, it.korean)).unzip();
        Self { english: english.join(gap), korean: korean.join(gap) }
    }

    pub fn as_str(&self) -> &str {
        match Locale::current() {
            Locale::English => &self.english,
            Locale::Korean => &self.korean,
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_inner_phrase_follows_the_language_of_the_outer() {
        let ring = phrase!("ring", "테두리");
        let outer = phrase!("the outer {ring}", "바깥 {ring}");
        assert_eq!(outer.english, "the outer ring");
        assert_eq!(outer.korean, "바깥 테두리");
    }
}
