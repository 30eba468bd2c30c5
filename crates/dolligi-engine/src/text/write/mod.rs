//! A grid as text, a block at a time. On a large grid, workers format while the caller writes.

mod aligned;
mod batch;

use std::io::{self, Write};
use std::sync::mpsc::channel;
use std::{fmt, thread};

use aligned::Aligned;
use batch::{BATCH, Batch, LEAD, MOST_BYTES};
use fearless_simd::Level;

use super::workers::Workers;
use super::{Grid, Progress, Stage, Threads};

/// Values to a write. At 300², half costs more in calls, and twice in fresh pages.
const BLOCK_ALONE: usize = 32 * BATCH;

/// Beside workers. At 4000², half measures slower, and twice no faster.
const BLOCK_SHARED: usize = 256 * BATCH;

pub fn write_grid(
    grid: &Grid,
    output: &mut dyn Write,
    threads: Threads,
    progress: &Progress,
) -> io::Result<()> {
    write_rows([&grid.cells[..]], (grid.rows, grid.columns), output, threads, progress)
}

/// Writes a grid that comes in `parts` of whole rows. A worker makes those while the first are written.
pub fn write_rows<'a>(
    parts: impl IntoIterator<Item = &'a [i32]> + Send + 'a,
    (rows, columns): (usize, usize),
    output: &mut dyn Write,
    threads: Threads,
    progress: &Progress,
) -> io::Result<()> {
    let (total, mut done) = (rows * columns, 0);
    let mut count = |block: &Block| {
        progress.report(Stage::Writing, done, total);
        done += block.values.len();
    };
    let format = |block: &mut Block| block.format(Level::new());
    thread::scope(|scope| {
        let Some(workers) = Workers::start(scope, threads.workers_for(total), format) else {
            let mut bytes = Vec::new();
            for block in blocks(parts, columns, BLOCK_ALONE).inspect(&mut count) {
                let mut block = Block { bytes, ..block };
                format(&mut block);
                output.write_all(block.text())?;
                bytes = block.bytes;
            }
            return Ok(());
        };
        let (sender, made) = channel();
        workers.run(move || _ = parts.into_iter().try_for_each(|part| sender.send(part)));
        write_beside(workers, blocks(made, columns, BLOCK_SHARED).inspect(&mut count), output)
    })
}

fn write_beside<'a>(
    mut workers: Workers<'a, Block<'a>>,
    blocks: impl Iterator<Item = Block<'a>>,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut output = Aligned::new(output);
    for mut block in blocks {
        if !workers.has_room()
            && let Some(oldest) = workers.take()
        {
            output.write(oldest.text())?;
            block.bytes = oldest.bytes;
        }
        workers.give(block);
    }
    while let Some(block) = workers.take() {
        output.write(block.text())?;
    }
    output.finish()
}

fn blocks<'a>(
    parts: impl IntoIterator<Item = &'a [i32]>,
    columns: usize,
    size: usize,
) -> impl Iterator<Item = Block<'a>> {
    let pieces = parts.into_iter().flat_map(move |part| part.chunks(size).zip((0..).step_by(size)));
    pieces.map(move |(values, first)| Block {
        values,
        columns,
        column: first % columns,
        ..Block::default()
    })
}

/// Values, of which the first lies in `column` of `columns`. Their text is `bytes` from `start` on.
#[derive(Default)]
struct Block<'a> {
    values: &'a [i32],
    columns: usize,
    column: usize,
    bytes: Vec<u8>,
    start: usize,
}

impl Block<'_> {
    fn text(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    fn format(&mut self, level: Level) {
        let room = LEAD + self.values.len() * MOST_BYTES;
        if self.bytes.len() < room {
            // Fresh zeros leave the pages untouched that short values do not reach.
            self.bytes = vec![0; room];
        }
        let mut batch = Batch::new(self.values, level);
        self.start = self.bytes.len();
        for (index, values) in self.values.chunks(BATCH).enumerate().rev() {
            let first_end = self.columns - 1 - (self.column + index * BATCH) % self.columns;
            let row_ends = (first_end..values.len()).step_by(self.columns);
            self.start = batch.format(values, row_ends, &mut self.bytes[..self.start], level);
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut output = Digits(formatter);
        write_grid(self, &mut output, Threads::ONE, &Progress::hidden()).map_err(|_| fmt::Error)
    }
}

/// Passes blocks of digits on as they come, so that a huge grid is never held as text.
struct Digits<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl Write for Digits<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        self.0.write_str(text).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::text::instructions::levels;
    use crate::text::workers::PARALLEL_CELLS;

    fn plainly(grid: &Grid) -> String {
        grid.lines().map(|row| row.iter().join(" ") + "\n").collect()
    }

    #[test]
    fn every_length_of_number_is_right_at_every_place_in_a_batch() {
        let powers = (0..10).map(|power| 10_i32.pow(power));
        let edges = powers.flat_map(|power| [power - 1, power, -power]).chain([i32::MIN, i32::MAX]);
        for (edge, place, level) in itertools::iproduct!(edges, 0..BATCH + 4, levels()) {
            let mut grid = Grid::from_fn(20, 13, |row, column| (row * column).pow(3) as i32);
            grid.cells[place] = edge;
            let mut block = Block { values: &grid.cells, columns: 13, ..Block::default() };
            block.format(level);
            assert_eq!(block.text(), plainly(&grid).as_bytes());
        }
    }

    #[test]
    fn any_number_of_threads_writes_the_same_around_every_block_edge() {
        let shapes = [
            (1, BLOCK_ALONE + 1),
            (BLOCK_ALONE, 1),
            (1, PARALLEL_CELLS - 1),
            (PARALLEL_CELLS / 512, 512),
            (13, BLOCK_SHARED + 1),
            (450_001, 2),
        ];
        for (rows, columns) in shapes {
            let grid = Grid::from_fn(rows, columns, |row, column| {
                ((row * 7919 + column) as i32).wrapping_mul(-1_640_531_535) >> (column % 32)
            });
            let expected = plainly(&grid);
            for threads in 1..=5 {
                let mut bytes = Vec::new();
                let threads = Threads(std::num::NonZero::new(threads));
                write_grid(&grid, &mut bytes, threads, &Progress::hidden()).unwrap();
                assert!(bytes == expected.as_bytes(), "{rows}x{columns} {threads:?}");
            }
        }
    }
}
