//! 16927 in plain Rust: read it all, parse, turn ring by ring through a buffer, and print.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u32>().unwrap());
    let [rows, columns, steps] = [(); 3].map(|()| numbers.next().unwrap() as usize);
    let mut grid: Vec<u32> = numbers.collect();

    for depth in 0..rows.min(columns) / 2 {
        let (bottom, right) = (rows - 1 - depth, columns - 1 - depth);
        let cells: Vec<usize> = (depth..right)
            .map(|column| depth * columns + column)
            .chain((depth..bottom).map(|row| row * columns + right))
            .chain((depth + 1..=right).rev().map(|column| bottom * columns + column))
            .chain((depth + 1..=bottom).rev().map(|row| row * columns + depth))
            .collect();
        let mut ring: Vec<u32> = cells.iter().map(|&cell| grid[cell]).collect();
        ring.rotate_left(steps % cells.len());
        for (cell, value) in cells.into_iter().zip(ring) {
            grid[cell] = value;
        }
    }

    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for row in grid.chunks(columns) {
        write!(output, "{}", row[0])?;
        for value in &row[1..] {
            write!(output, " {value}")?;
        }
        writeln!(output)?;
    }
    output.flush()
}
