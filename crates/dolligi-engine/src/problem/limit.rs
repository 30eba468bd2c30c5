//! One of a judge's limits, and whether a case keeps it.

use crate::locale::{Phrase, phrase};

pub struct Limit {
    pub rule: Phrase,
    /// What the case has instead.
    pub breach: Option<Phrase>,
}

impl Limit {
    pub fn new(rule: Phrase, is_kept: bool, found: impl FnOnce() -> Phrase) -> Self {
        Self { rule, breach: (!is_kept).then(found) }
    }

    /// A rule that the items at `breaches` break. `found` describes the first, by its index.
    pub fn first_of(
        rule: Phrase,
        mut breaches: impl Iterator<Item = usize>,
        found: impl FnOnce(usize) -> Phrase,
    ) -> Self {
        let breach = breaches.next().map(|index| {
            let first = found(index);
            match breaches.count() {
                0 => first,
                more => phrase!("{first}, and {more} more", "{first} 외 {more}곳"),
            }
        });
        Self { rule, breach }
    }

    pub fn is_kept(&self) -> bool {
        self.breach.is_none()
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    match number.abs() {
        ..1000 => number.to_string(),
        size => format!("{},{:03}", grouped(number / 1000), size % 1000),
    }
}
