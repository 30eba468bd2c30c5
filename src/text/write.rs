//! Formatting in two passes: vector code splits a batch of values into digits, then each value's
//! eight digits are stored at once and the cursor moves on by as many as count.

use std::io::{self, Write};
use std::thread;

use super::instructions::Instructions;
use super::workers::Workers;
use super::{Grid, Progress, Stage, Threads};

/// Values whose digits are worked out together.
const BATCH: usize = 128;

/// Values to a write: few when alone, since fresh pages are dear, and many beside workers.
const BLOCK_ALONE: usize = 1 << 13;
const BLOCK_SHARED: usize = 1 << 16;

/// A sign, ten digits and a space.
const WIDEST: usize = 12;

const EIGHT_DIGITS: u32 = 100_000_000;

pub fn write_grid(
    grid: &Grid,
    output: &mut dyn Write,
    threads: Threads,
    progress: &Progress,
) -> io::Result<()> {
    let total = grid.cells.len();
    let format = |block: &mut Block| block.format(grid, Instructions::best());
    let mut write = |block: &Block| {
        progress.report(Stage::Writing, block.start, total);
        output.write_all(&block.bytes[..block.length])
    };
    thread::scope(|scope| {
        let Some(mut workers) = Workers::start(scope, threads.workers_for(total), format) else {
            let mut block = Block::new(BLOCK_ALONE.min(total))?;
            return (0..total).step_by(BLOCK_ALONE).try_for_each(|start| {
                block.start = start;
                format(&mut block);
                write(&block)
            });
        };
        for start in (0..total).step_by(BLOCK_SHARED) {
            let written = if workers.has_room() { None } else { workers.take() };
            written.iter().try_for_each(&mut write)?;
            let block = written.map_or_else(|| Block::new(BLOCK_SHARED), Ok)?;
            workers.give(Block { start, ..block });
        }
        std::iter::from_fn(|| workers.take()).try_for_each(|block| write(&block))
    })
}

/// The text of `count` cells from `start` on.
struct Block {
    start: usize,
    count: usize,
    bytes: Vec<u8>,
    length: usize,
}

impl Block {
    fn new(count: usize) -> io::Result<Self> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(count * WIDEST)?;
        Ok(Self { start: 0, count, bytes, length: 0 })
    }

    fn format(&mut self, grid: &Grid, instructions: Instructions) {
        let values = &grid.cells[self.start..grid.cells.len().min(self.start + self.count)];
        let mut left_in_row = grid.columns - self.start % grid.columns;
        self.length = 0;
        for batch in values.chunks(BATCH) {
            // Growing only as needed leaves pages untouched when the values are short.
            let end = self.length + batch.len() * WIDEST;
            self.bytes.resize(end.max(self.bytes.len()), 0);
            let text = &mut self.bytes[self.length..end];
            self.length += instructions.run(
                #[inline(always)]
                || match batch.iter().fold(0, |most, &value| most.max(value as u32)) {
                    ..EIGHT_DIGITS => format::<false>(batch, grid.columns, &mut left_in_row, text),
                    _ => format::<true>(batch, grid.columns, &mut left_in_row, text),
                },
            );
        }
    }
}

/// Returns the bytes written. Only if `WIDE` may a value be negative or have over eight digits.
#[inline(always)]
fn format<const WIDE: bool>(
    values: &[i32],
    columns: usize,
    left_in_row: &mut usize,
    text: &mut [u8],
) -> usize {
    let mut low_parts = [0; BATCH];
    for (low, value) in low_parts.iter_mut().zip(values) {
        *low = if WIDE { value.unsigned_abs() % EIGHT_DIGITS } else { *value as u32 };
    }
    let digits = split_into_digits(&low_parts);
    let (digits, _) = digits.as_flattened().as_chunks::<8>();

    let (mut done, mut cursor) = (0, 0);
    while done < values.len() {
        let run = done..values.len().min(done + *left_in_row);
        for (&value, &digits) in values[run.clone()].iter().zip(&digits[run.clone()]) {
            cursor += put::<WIDE>(value, u64::from_le_bytes(digits), &mut text[cursor..][..WIDEST]);
        }
        done = run.end;
        *left_in_row -= run.len();
        if *left_in_row == 0 {
            text[cursor - 1] = b'\n';
            *left_in_row = columns;
        }
    }
    cursor
}

/// Halves each value three times, into fours, twos and single digits. The compiler vectorises it.
#[inline(always)]
fn split_into_digits(values: &[u32; BATCH]) -> [[u8; 2]; 4 * BATCH] {
    let mut fours = [[0; 2]; BATCH];
    for (halves, value) in fours.iter_mut().zip(values) {
        *halves = [(value / 10_000) as u16, (value % 10_000) as u16];
    }
    let mut twos = [[0; 2]; 2 * BATCH];
    for (halves, four) in twos.iter_mut().zip(fours.as_flattened()) {
        *halves = [four / 100, four % 100];
    }
    let mut ones = [[0; 2]; 4 * BATCH];
    for (halves, two) in ones.iter_mut().zip(twos.as_flattened()) {
        *halves = ((two / 10) | ((two % 10) << 8)).to_le_bytes();
    }
    ones
}

/// Writes one value and a space, and returns their length. `digits` are its last eight.
#[inline(always)]
fn put<const WIDE: bool>(value: i32, digits: u64, text: &mut [u8]) -> usize {
    // The bit keeps the last digit of 0.
    let mut zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    let mut cursor = 0;
    if WIDE {
        let high = (value.unsigned_abs() / EIGHT_DIGITS) as u8;
        let lead = [(b'-', value < 0), (b'0' + high / 10, high > 9), (b'0' + high % 10, high > 0)];
        for (byte, wanted) in lead {
            text[cursor] = byte;
            cursor += usize::from(wanted);
        }
        zeros *= usize::from(high == 0);
    }
    let ascii = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros);
    text[cursor..][..8].copy_from_slice(&ascii.to_le_bytes());
    text[cursor + 8 - zeros] = b' ';
    cursor + 9 - zeros
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn plainly(grid: &Grid) -> String {
        grid.lines().map(|row| row.iter().join(" ") + "\n").collect()
    }

    #[test]
    fn every_length_of_number_is_right_at_every_place_in_a_batch() {
        let powers = (0..10).map(|power| 10_i32.pow(power));
        let edges = powers.flat_map(|power| [power - 1, power, -power]).chain([i32::MIN, i32::MAX]);
        for (edge, place, instructions) in itertools::iproduct!(edges, 0..130, Instructions::all())
        {
            let mut grid = Grid::from_fn(10, 13, |row, column| (row * column).pow(3) as i32);
            grid.cells[place] = edge;
            let mut block = Block::new(grid.cells.len()).unwrap();
            block.format(&grid, instructions);
            assert_eq!(&block.bytes[..block.length], plainly(&grid).as_bytes());
        }
    }

    #[test]
    fn any_number_of_threads_writes_the_same_around_every_block_edge() {
        let shapes = [
            (1, BLOCK_ALONE + 1),
            (BLOCK_ALONE, 1),
            (511, 513),
            (512, 512),
            (5, BLOCK_SHARED + 1),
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
