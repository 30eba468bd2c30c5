//! How a value is written. Whatever it is, it is held as a whole number.

use std::fmt;

use itertools::Either;

use super::Lexicon;
use crate::error::Result;
use crate::locale::phrase;
use crate::text::{Reader, clip};

#[derive(Clone)]
pub enum Spelling {
    Digits,
    /// The value is an index into these words or characters, such as `L` or `#`.
    Choices(Vec<&'static str>),
    /// The value counts units of the last of so many decimal places.
    Decimal(usize),
    Word(&'static Lexicon),
}

impl Spelling {
    pub fn is_digits(&self) -> bool {
        matches!(self, Self::Digits)
    }

    pub fn text(&self, value: i64) -> impl fmt::Display {
        Either::Right(match self {
            Self::Digits => return Either::Left(value),
            Self::Choices(words) => match words.get(value as usize) {
                Some(word) => (*word).to_owned(),
                None => value.to_string(),
            },
            Self::Decimal(places) => {
                let digits = format!("{:01$}", value.unsigned_abs(), places + 1);
                let (whole, fraction) = digits.split_at(digits.len() - places);
                format!("{}{whole}.{fraction}", if value < 0 { "-" } else { "" })
            }
            Self::Word(lexicon) => lexicon.word(value),
        })
    }

    pub fn value(&self, text: &str) -> Option<i64> {
        match self {
            Self::Digits => text.parse().ok(),
            Self::Choices(words) => words.iter().position(|&word| word == text).map(|it| it as i64),
            Self::Decimal(places) => {
                let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
                let fraction =
                    Some(fraction.trim_end_matches('0')).filter(|it| it.len() <= *places)?;
                text.contains(|it: char| it.is_ascii_digit()).then_some(())?;
                format!("{whole}{fraction:0<places$}").parse().ok()
            }
            Self::Word(lexicon) => lexicon.value(text),
        }
    }

    /// The value of `word`, which is in entry `index` of the line just read.
    pub(super) fn read(&self, reader: &Reader, word: &str, index: usize) -> Result<i64> {
        self.value(word).ok_or_else(|| {
            let word = clip(word, 20);
            let cause =
                phrase!("`{word}` does not belong here", "이 자리에 올 수 없습니다: `{word}`");
            let advice = match self {
                Self::Digits => phrase!("write a whole number", "정수를 쓰세요"),
                Self::Choices(words) => {
                    let words = words.join(" ");
                    phrase!("write one of {words}", "{words} 중 하나를 쓰세요")
                }
                Self::Decimal(places) => phrase!(
                    "write a number with at most {places} decimal places",
                    "소수점 아래가 {places}자리 이하인 수를 쓰세요"
                ),
                Self::Word(lexicon) => {
                    let letters = String::from_iter(&lexicon.letters);
                    phrase!("use only the letters {letters}", "{letters} 가운데 있는 글자만 쓰세요")
                }
            };
            reader.reject(index, cause, advice)
        })
    }
}
