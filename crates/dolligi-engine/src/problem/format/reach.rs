//! The named numbers of a drawn input, and how near to their limits some inputs come.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::formula::Scope;
use super::habit::Habit;
use super::input::Held;
use super::{Format, Input, Number};
use crate::locale::{Phrase, phrase};
use crate::problem::{Random, Size};

/// How far the sizes of a test go.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// At most this far above their lowest.
    Within(i64),
    /// As far as one of several short distances, and a list may go farther than a side.
    Small,
    /// One number is large, or every side is. The rest are small.
    Lopsided,
    /// At or beside either end of their ranges.
    Ends,
    Anywhere,
    Highest,
}

/// A number that no test brings near its limit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shortfall {
    pub name: String,
    pub reached: i64,
    pub limit: i64,
}

impl Reach {
    pub fn about(self) -> Phrase {
        match self {
            Self::Within(..=2) => phrase!("the smallest sizes", "가장 작은 크기"),
            Self::Within(_) => {
                phrase!("small sizes, with many equal values", "작은 크기, 같은 값이 많음")
            }
            Self::Small => phrase!(
                "a small input whose values collide and repeat",
                "값이 서로 겹치고 되풀이되는 작은 입력"
            ),
            Self::Lopsided => {
                phrase!("one size large, and the rest small", "크기 하나만 크고 나머지는 작음")
            }
            Self::Ends => phrase!("sizes at their limits", "크기의 경곗값"),
            Self::Anywhere => phrase!("any size inside the limits", "제한 안에서 무작위"),
            Self::Highest => phrase!("the largest sizes", "가장 큰 크기"),
        }
    }

    pub(super) fn size(self, range: RangeInclusive<i64>, random: &mut Random) -> i64 {
        let (lowest, highest) = (*range.start(), *range.end());
        match self {
            Self::Within(span) => random.between(lowest..=highest.min(lowest.saturating_add(span))),
            Self::Small | Self::Lopsided => Self::Within(4).size(range, random),
            Self::Ends => random.near_an_end(range),
            Self::Anywhere => random.between(range),
            Self::Highest => highest,
        }
    }
}

impl Format {
    /// The named numbers of one block. Those that are not sizes are drawn with this `spread`.
    pub(super) fn draw_numbers(&self, reach: Reach, spread: i64, random: &mut Random) -> Vec<i64> {
        let mut choices = self.named_numbers().map(|number| Some(number.name)).collect_vec();
        choices.insert(0, None);
        let alone = (reach == Reach::Lopsided).then(|| random.in_turn(&choices));
        let (span, stretch) = (random.pick(&[1, 2, 3, 3, 4, 4, 6, 9]), random.pick(&[1, 2, 3, 5]));
        self.numbers_near(random.size, |number, range| {
            let is_side = self.is_side(number.name) || self.bounds_items(number.name);
            let has_few_values = range.end().abs_diff(*range.start()) < 16;
            match (reach, alone) {
                (_, Some(Some(name))) if name == number.name => self.large(name, *range.end()),
                (_, Some(None)) if is_side => *range.end(),
                (Reach::Ends | Reach::Anywhere, _) => reach.size(range, random),
                _ if !is_side && !self.is_size(number.name) => {
                    Habit::new(spread, random).draw(range, None, random)
                }
                (Reach::Small, _) if !is_side && has_few_values && random.chance(30) => {
                    *range.end()
                }
                (Reach::Small, _) => {
                    let within = Reach::Within(if is_side { span } else { span * stretch });
                    within.size(range.clone(), random).max(within.size(range, random))
                }
                _ => reach.size(range, random),
            }
        })
    }

    /// The value of a number that is large alone. Sizes are capped, since `max` has the longest tests.
    pub(super) fn large(&self, name: &str, highest: i64) -> i64 {
        if self.is_size(name) { highest.min(50_000) } else { highest }
    }

    /// The named numbers, as high as they can all be at once. Under `N * M <= 1000` that is about 31 each.
    pub(super) fn balanced_numbers(&self, random: &mut Random) -> Vec<i64> {
        const TRIES: usize = 200;
        let mut attempt = |is_held_back: bool| {
            self.numbers_near(random.size, |_, range| {
                let share = f64::from(random.between(0..=1000)) / 1000.0;
                let lower = (*range.end() as f64).powf(share) as i64;
                if is_held_back && random.chance(50) { lower } else { *range.end() }
            })
        };
        // A step up counts for more the lower a number is.
        let height = |numbers: &Vec<i64>| -> f64 {
            numbers.iter().map(|&number| (number.max(0) as f64).ln_1p().sqrt()).sum()
        };
        let tries = (0..TRIES).map(|index| attempt(index > 0)).collect_vec();
        let highest =
            tries.into_iter().rev().max_by(|one, other| height(one).total_cmp(&height(other)));
        highest.expect("there are tries")
    }

    /// Each is the allowed value nearest to the one `wanted`, unless the user chose that `size`.
    pub(super) fn numbers_near(
        &self,
        size: Size,
        mut wanted: impl FnMut(&Number, RangeInclusive<i64>) -> i64,
    ) -> Vec<i64> {
        let mut scope = Scope::default();
        let value = |number: &Number| {
            let own = number.allowed_near(wanted(number, number.limits.range(&scope)), &mut scope);
            let value = self.requested_value(number, size).unwrap_or(own);
            scope.set(number.name, value);
            value
        };
        self.named_numbers().map(value).collect()
    }

    /// The highest value that each named whole number can have, the count of blocks first.
    pub(super) fn tops(&self) -> Vec<(&'static str, i64)> {
        let count =
            self.block_count().map(|it| (it.name, it.limits.highest.value(&Scope::default())));
        let numbers = self.named_numbers().enumerate().filter(|(_, it)| it.spelling.is_digits());
        let top = |(index, own): (usize, &Number)| {
            // Some bounds rise with the other numbers, and some fall.
            let with_others = |are_high: bool| {
                self.numbers_near(Size::default(), |number, range| {
                    if are_high || number.name == own.name { *range.end() } else { *range.start() }
                })[index]
            };
            (own.name, with_others(true).max(with_others(false)))
        };
        count.into_iter().chain(numbers.map(top)).collect()
    }

    /// Of the numbers that none of `inputs` brings within a tenth of its limit, the farthest.
    pub fn shortfall(&self, inputs: &[&Input]) -> Option<Shortfall> {
        let mut highest = Scope::default();
        for input in inputs {
            for (_, part, held) in self.walk(input) {
                let Held::Line(values) = held else { continue };
                for (number, &value) in part.numbers.iter().zip(values) {
                    highest.set(number.name, value.max(highest.get(number.name).unwrap_or(value)));
                }
            }
        }
        let tops = self.tops().into_iter().filter(|&(_, limit)| limit > 0);
        let all = tops.map(|(name, limit)| Shortfall {
            name: name.into(),
            reached: highest.get(name).unwrap_or(0),
            limit,
        });
        all.filter(|it| it.share() < 0.9).min_by(|one, other| one.share().total_cmp(&other.share()))
    }
}

impl Shortfall {
    pub fn share(&self) -> f64 {
        self.reached as f64 / self.limit as f64
    }
}
