//! Inputs that are drawn from a seed, so that nothing can be tuned to them.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use dolligi_engine::problem::{Random, Size};
use itertools::Itertools;

use super::workshop::Workshop;

/// Each row of a table has so many inputs.
const DRAWS: u64 = 3;

/// The sources of a row's inputs. `DOLLIGI_SEED` chooses others.
pub fn draws(row: &str) -> impl Iterator<Item = Random> {
    let seed: u64 = std::env::var("DOLLIGI_SEED").map_or(0, |seed| seed.parse().unwrap());
    (0..DRAWS).map(move |draw| Random::new(row, seed * DRAWS + draw, Size::default()))
}

pub struct Rings {
    pub cells: usize,
    /// The shorter side. It is made even, and may be either one.
    pub side: RangeInclusive<usize>,
    pub values: RangeInclusive<i32>,
    pub gap: &'static str,
    pub line_end: &'static str,
}

impl Rings {
    pub const USUAL: Self = Self {
        cells: 16_000_000,
        side: 2000..=4000,
        values: 1..=100_000_000,
        gap: " ",
        line_end: "\n",
    };

    pub fn write(&self, workshop: &Workshop, random: &mut Random) -> PathBuf {
        let side = random.between(self.side.clone()) / 2 * 2;
        let (rows, columns) = random.pick(&[(side, self.cells / side), (self.cells / side, side)]);
        let header = format!("{rows} {columns} {}", random.between(1..=1_000_000_000));
        let grid = random.grid((rows, columns), self.values.clone());
        let lines = grid.lines().map(|row| row.iter().join(self.gap));
        write(workshop, std::iter::once(header).chain(lines), self.line_end)
    }
}

/// A thousand discs of these values, and 500 turns whose x is in `multiples`.
pub fn discs(
    workshop: &Workshop,
    random: &mut Random,
    values: &[i32],
    multiples: RangeInclusive<u32>,
) -> PathBuf {
    let rows = values.chunks(1000).map(|row| row.iter().join(" "));
    let mut turn =
        |_| [multiples.clone(), 0..=1, 1..=999].map(|it| random.between(it)).iter().join(" ");
    write(
        workshop,
        ["1000 1000 500".to_owned()].into_iter().chain(rows).chain((0..500).map(&mut turn)),
        "\n",
    )
}

fn write(workshop: &Workshop, lines: impl Iterator<Item = String>, line_end: &str) -> PathBuf {
    let path = workshop.path("input");
    let mut file = BufWriter::new(File::create(&path).unwrap());
    lines.for_each(|line| write!(file, "{line}{line_end}").unwrap());
    // Its write-back would otherwise run beside the first measurements.
    file.into_inner().unwrap().sync_all().unwrap();
    path
}
