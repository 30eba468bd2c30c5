//! How the values of one field are drawn in one input.
//!
//! Uniform values make dull tests: no ties, no open floor, nothing at its highest. So each field of
//! each input gets a habit of its own, under which values collide, touch, repeat or are left out.

use std::ops::RangeInclusive;

use crate::problem::Random;

/// A range this short is a set of codes, and each code must get its turn.
pub const FEW_CHOICES: u64 = 12;

/// A place in a range is given in so many parts of it.
const PARTS: i64 = 1 << 20;

#[derive(Clone, Copy)]
enum Spot {
    NearestZero,
    Part(i64),
}

impl Spot {
    const HIGHEST: Self = Self::Part(PARTS - 1);

    fn any(random: &mut Random) -> Self {
        Self::Part(random.between(0..=PARTS - 1))
    }

    fn of(self, lowest: i64, highest: i64) -> i64 {
        match self {
            Self::NearestZero => 0.min(highest).max(lowest),
            Self::Part(part) => {
                let length = i128::from(highest) - i128::from(lowest) + 1;
                let offset = (length * i128::from(part) / i128::from(PARTS - 1)).min(length - 1);
                (i128::from(lowest) + offset.max(0)) as i64
            }
        }
    }
}

pub struct Habit {
    /// Values lie in a window of this spread about the anchor.
    anchor: Spot,
    spread: i64,
    /// The share of them, in percent, that are the window's favourite.
    bias: u32,
    favourite: Spot,
    /// If this is not empty, every value but the favourite is picked from it.
    palette: Vec<Spot>,
    /// The share, in percent, that follow an earlier value, and how far they stray from it.
    echo: u32,
    drift: (i64, i64),
}

/// An earlier value, and a roll from 1 to 100. Fields that share the roll echo together.
pub type Earlier = Option<(i64, u32)>;

impl Habit {
    pub const UNIFORM: Self = Self {
        anchor: Spot::NearestZero,
        spread: i64::MAX,
        bias: 0,
        favourite: Spot::HIGHEST,
        palette: Vec::new(),
        echo: 0,
        drift: (0, 0),
    };

    pub fn mostly_highest() -> Self {
        Self { bias: 95, ..Self::UNIFORM }
    }

    /// Always the code at this index among so many.
    pub fn only(index: i64, codes: i64) -> Self {
        Self {
            bias: 100,
            favourite: Spot::Part((2 * index + 1) * PARTS / (2 * codes)),
            ..Self::UNIFORM
        }
    }

    /// Most fields of an input share one spread, so that their values meet.
    pub fn any_spread(random: &mut Random) -> i64 {
        random.pick(&[1, 2, 3, 4, 6, 9, 9, 15, 30, 100, i64::MAX, i64::MAX])
    }

    pub fn new(spread: i64, random: &mut Random) -> Self {
        let mut spot = |percent_plain| match random.chance(percent_plain) {
            true => Spot::NearestZero,
            false if random.chance(60) => Spot::HIGHEST,
            false => Spot::any(random),
        };
        let (anchor, favourite) = (spot(88), spot(70));
        let colours = random.pick(&[0, 0, 0, 0, 0, 2, 3, 5]);
        Self {
            anchor,
            spread: if random.chance(80) { spread } else { Self::any_spread(random) },
            bias: random.pick(&[0, 0, 0, 0, 30, 50, 75, 92]),
            favourite,
            palette: (0..colours).map(|_| Spot::any(random)).collect(),
            echo: random.pick(&[0, 0, 0, 0, 0, 50, 80, 100]),
            drift: random.pick(&[(0, 0), (0, 0), (-1, 1), (1, 1)]),
        }
    }

    /// Values start at about the plainest, and stay or count up, with few exceptions.
    pub fn regular(random: &mut Random) -> Self {
        let drift = random.pick(&[(0, 0), (1, 1), (0, 1)]);
        Self {
            spread: random.pick(&[0, 1, 2]),
            echo: random.pick(&[70, 90, 100]),
            drift,
            ..Self::UNIFORM
        }
    }

    pub fn draw(&self, range: RangeInclusive<i64>, earlier: Earlier, random: &mut Random) -> i64 {
        if let Some((value, _)) = earlier.filter(|&(_, roll)| roll <= self.echo) {
            let near = value.saturating_add(random.between(self.drift.0..=self.drift.1));
            return near.min(*range.end()).max(*range.start());
        }
        let (lowest, highest) = self.window(range, self.spread).into_inner();
        match random.chance(self.bias) {
            true => self.favourite.of(lowest, highest),
            false if self.palette.is_empty() => random.between(lowest..=highest),
            false => random.pick(&self.palette).of(lowest, highest),
        }
    }

    /// For when its own values break a condition: any in a window of at least this spread.
    pub fn draw_wider(&self, range: RangeInclusive<i64>, spread: i64, random: &mut Random) -> i64 {
        random.between(self.window(range, spread.max(self.spread)))
    }

    fn window(&self, range: RangeInclusive<i64>, spread: i64) -> RangeInclusive<i64> {
        let (lowest, highest) = range.into_inner();
        if highest.abs_diff(lowest) <= FEW_CHOICES {
            return lowest..=highest;
        }
        let anchor = self.anchor.of(lowest, highest);
        lowest.max(anchor.saturating_sub(spread))..=highest.min(anchor.saturating_add(spread))
    }
}
