//! The values of a TOML file, each with its place, so that an error can point at it.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Error, Result};
use crate::locale::{Phrase, phrase};
use crate::text::{WholeText, clip};

/// The keys that stand outside any section.
pub const TOP_KEYS: [&str; 13] = [
    "version",
    "title",
    "statement",
    "seconds",
    "megabytes",
    "site",
    "reference",
    "generator",
    "validator",
    "checker",
    "tolerance",
    "cases",
    "input",
];

/// The whole file, a section of it, or what a key is set to.
#[derive(Clone)]
pub struct Value {
    file: &'static WholeText,
    span: Range<usize>,
    key: &'static str,
    value: &'static DeValue<'static>,
}

impl Value {
    /// The file stays in memory for good: names in a format are borrowed from it.
    pub fn parse(file: WholeText) -> Result<Self> {
        let file: &'static WholeText = Box::leak(file.into());
        let entries = DeTable::parse(&file.text).map_err(|error| {
            let (cause, span) = (error.message(), error.span().unwrap_or_default());
            let advice = phrase!(
                "put text in straight quotes, close each bracket, and give each key once",
                "글은 곧은 따옴표로 감싸고, 괄호는 모두 닫고, 같은 키는 한 번만 쓰세요",
            );
            let cause = phrase!("this is not TOML: {cause}", "TOML 문법에 맞지 않습니다: {cause}");
            pasted_mark(file, span.start).unwrap_or_else(|| file.error(span, cause, advice))
        })?;
        let value = Box::leak(DeValue::Table(entries.into_inner()).into());
        Ok(Self { file, span: 0..0, key: "", value })
    }

    fn inner(&self, value: &'static Spanned<DeValue<'static>>) -> Self {
        Self { span: value.span(), value: value.get_ref(), ..*self }
    }

    pub fn get(&self, key: &'static str) -> Option<Self> {
        Some(Self { key, ..self.inner(self.value.as_table()?.get(key)?) })
    }

    /// `example` shows the key with a value.
    pub fn require(&self, key: &'static str, example: &str) -> Result<Self> {
        self.get(key).ok_or_else(|| {
            self.error(
                phrase!("`{key}` is missing", "`{key}` 키가 없습니다"),
                phrase!("add a line such as {example}", "이런 줄을 넣으세요: {example}"),
            )
        })
    }

    /// Refuses to have both keys.
    pub fn expect_either(&self, one: &'static str, other: &'static str) -> Result<()> {
        let Some(second) = self.get(one).and(self.get(other)) else { return Ok(()) };
        Err(second.error(
            phrase!(
                "there is both `{one}` and `{other}`",
                "`{one}`, `{other}` 키가 둘 다 있습니다"
            ),
            phrase!("keep one of them", "하나만 남기세요"),
        ))
    }

    /// Refuses all but a table with `known` keys.
    pub fn expect_keys(&self, known: &[&str]) -> Result<()> {
        let name = self.key;
        let wanted =
            phrase!("a section that starts with [[{name}]]", "[[{name}]] 줄로 시작하는 구역");
        let keys = self.value.as_table().ok_or_else(|| self.mismatch(wanted))?.keys();
        let unknown = keys.filter(|key| !known.contains(&&**key.get_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let (word, all) = (clip(key.get_ref(), 30), known.join(", "));
        let advice = match crate::text::nearest(&word, known.iter().copied()) {
            _ if TOP_KEYS.contains(&word.as_str()) => phrase!(
                "move it above the first [[input]]",
                "이 줄을 첫 번째 [[input]] 위로 옮기세요",
            ),
            Some(guess) => phrase!("did you mean `{guess}`?", "혹시 `{guess}`인가요?"),
            None => phrase!("choose from: {all}", "가능한 키: {all}"),
        };
        let cause = phrase!(
            "the key `{word}` does not belong here",
            "이 자리에 쓸 수 없는 키입니다: `{word}`"
        );
        Err(self.file.error(key.span(), cause, advice))
    }

    pub fn text(&self) -> Result<&'static str> {
        let wanted = || phrase!("text in quotes", "따옴표로 감싼 글");
        self.value.as_str().ok_or_else(|| self.mismatch(wanted()))
    }

    /// Text, or a whole number without quotes.
    pub fn term(&self) -> Result<&'static str> {
        match self.value.as_integer() {
            Some(integer) if integer.radix() == 10 => Ok(integer.as_str()),
            _ => Ok(self.text()?.replace(is_odd_space, " ").leak()),
        }
    }

    pub fn number(&self, lowest: f64, highest: f64) -> Result<f64> {
        let number = match self.value {
            DeValue::Integer(integer) if integer.radix() == 10 => integer.as_str().parse().ok(),
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => None,
        };
        number.filter(|number| (lowest..=highest).contains(number)).ok_or_else(|| {
            self.mismatch(phrase!(
                "a number from {lowest} to {highest}, without quotes",
                "{lowest} 이상 {highest} 이하의 수(따옴표 없이)",
            ))
        })
    }

    /// The items of a list. A single value counts as a list of one.
    pub fn items(&self) -> Vec<Self> {
        let Some(items) = self.value.as_array() else { return vec![self.clone()] };
        items.iter().map(|item| self.inner(item)).collect()
    }

    pub fn error(&self, cause: Phrase, advice: Phrase) -> Error {
        self.file.error(self.span.clone(), cause, advice)
    }

    pub fn mismatch(&self, wanted: Phrase) -> Error {
        let key = self.key;
        self.error(
            phrase!("`{key}` cannot take this value", "`{key}` 키에 쓸 수 없는 값입니다"),
            phrase!("give it {wanted}", "이렇게 쓰세요: {wanted}"),
        )
    }
}

/// An error at what pasting has left in the file, if that is why it fails at this `position`.
fn pasted_mark(file: &WholeText, position: usize) -> Option<Error> {
    let text = &file.text;
    // A statement may quote a fence.
    if let Some(start) = format!("\n{text}").find("\n```")
        && text[..start].matches(r#"""""#).count().is_multiple_of(2)
    {
        return Some(file.error(
            start..start + 3,
            phrase!("this is a Markdown fence", "Markdown의 코드 블록 표시가 들어 있습니다"),
            phrase!(
                "remove the ``` lines, and any text outside them",
                "``` 줄과 그 바깥의 글을 지우세요"
            ),
        ));
    }
    let start = text[..position].rfind('\n').map_or(0, |at| at + 1);
    let (at, space) = text[start..].lines().next()?.match_indices(is_odd_space).next()?;
    let code = u32::from(space.chars().next()?);
    Some(file.error(
        start + at..start + at + space.len(),
        phrase!(
            "this is a no-break or invisible space (U+{code:04X}), which comes with pasting",
            "붙여 넣을 때 따라온 보이지 않는 공백 문자(U+{code:04X})입니다",
        ),
        phrase!("delete it, and type a plain space", "지우고 보통 공백을 입력하세요"),
    ))
}

fn is_odd_space(character: char) -> bool {
    character.is_whitespace() && !character.is_ascii()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
