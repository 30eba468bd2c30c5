//! The part of a run that a view shows: which steps, and which window on the grid.

use std::cmp::Ordering;
use std::ops::Range;

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::scene::{Position, Scene, Steps};
use itertools::iproduct;

/// As the usual size of a window, it leaves nothing out.
pub const WHOLE: (usize, usize) = (usize::MAX, usize::MAX);

/// What the user chose. Each view has its own size for what is left out.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    pub steps: Option<Interval>,
    /// Counted from 1, as the problems count them.
    pub rows: Option<Interval>,
    pub columns: Option<Interval>,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub first: u64,
    pub last: u64,
}

impl Selection {
    /// Refuses a choice that starts past the end of every run. In a run or scene that it
    /// overshoots alone, it shows the end.
    pub fn check(self, runs: &mut [Box<dyn Steps + '_>]) -> Result<()> {
        let mut ends = [0; 3];
        for run in runs {
            let last = run.last();
            let scene = run.scene(self.steps(0, last).first);
            let own = [last, scene.rows as u64, scene.columns as u64];
            ends = std::array::from_fn(|index| ends[index].max(own[index]));
        }
        let flags = [("--steps", self.steps), ("--rows", self.rows), ("--cols", self.columns)];
        for ((flag, chosen), end) in flags.into_iter().zip(ends) {
            if let Some(Interval { first, .. }) = chosen.filter(|chosen| chosen.first > end) {
                return Err(phrase!(
                    "{flag} starts at {first}, but the last is {end}; start at {end} or before",
                    "{flag}의 시작({first})이 끝({end})을 넘습니다. {end} 이하에서 시작하세요",
                )
                .into());
            }
        }
        Ok(())
    }

    /// The chosen steps, or else steps 0 to `usual`, of a run that ends at `last`.
    pub fn steps(self, usual: u64, last: u64) -> Interval {
        let chosen = self.steps.unwrap_or(Interval { first: 0, last: usual });
        Interval { first: chosen.first.min(last), last: chosen.last.min(last) }
    }

    /// The chosen window, or else the top left `rows` by `columns`.
    pub fn window(self, scene: &Scene, (rows, columns): (usize, usize)) -> Window {
        let side = |chosen: Option<Interval>, usual: usize, length: usize| match chosen {
            Some(Interval { first, last }) => {
                let end = last.min(length as u64);
                first.clamp(1, end.max(1)) as usize - 1..end as usize
            }
            None => 0..usual.min(length),
        };
        Window {
            rows: side(self.rows, rows, scene.rows),
            columns: side(self.columns, columns, scene.columns),
        }
    }
}

impl Interval {
    /// Its steps, and then `end` unless that is among them: the end state is always shown.
    pub fn and_end(self, end: u64) -> impl Iterator<Item = u64> {
        (self.first..=self.last).chain((self.last < end).then_some(end))
    }

    /// Says which steps lie between it and `end`, if any do.
    pub fn notice(self, end: u64) -> Option<Phrase> {
        let (first, last) = (self.last + 1, end.checked_sub(1)?);
        match first.cmp(&last) {
            Ordering::Less => Some(phrase!(
                "Steps {first}..{last} are left out; choose steps with --steps.",
                "{first}..{last}단계는 생략했습니다. 볼 단계는 --steps로 고르세요.",
            )),
            Ordering::Equal => Some(phrase!(
                "Step {first} is left out; choose steps with --steps.",
                "{first}단계는 생략했습니다. 볼 단계는 --steps로 고르세요.",
            )),
            Ordering::Greater => None,
        }
    }
}

/// A rectangle of a scene's places, never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    /// Row by row.
    pub fn places(&self) -> impl Iterator<Item = Position> + use<> {
        iproduct!(self.rows.clone(), self.columns.clone())
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    /// Which part of `scene` it shows, unless that is all of it.
    pub fn extent(&self, scene: &Scene) -> Option<Phrase> {
        let (top, bottom, rows) = (self.rows.start + 1, self.rows.end, scene.rows);
        let (left, right, columns) = (self.columns.start + 1, self.columns.end, scene.columns);
        (self.area() < rows * columns).then(|| {
            phrase!(
                "Rows {top}..{bottom} of {rows}, columns {left}..{right} of {columns}",
                "{rows}행 중 {top}..{bottom}행, {columns}열 중 {left}..{right}열",
            )
        })
    }

    /// Its extent, and how to see the rest.
    pub fn notice(&self, scene: &Scene) -> Option<Phrase> {
        let extent = self.extent(scene)?;
        Some(phrase!(
            "{extent}; choose with --rows and --cols.",
            "{extent}입니다. 범위는 --rows와 --cols로 고르세요.",
        ))
    }

    /// Where `place` comes among [`Self::places`].
    pub fn index_of(&self, (row, column): Position) -> Option<usize> {
        (self.rows.contains(&row) && self.columns.contains(&column))
            .then(|| (row - self.rows.start) * self.columns.len() + column - self.columns.start)
    }
}
