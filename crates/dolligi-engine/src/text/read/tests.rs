//! The reader against a simple parser, whatever the bytes and however they arrive.

use std::num::NonZero;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::chunks::SMALLEST_CHUNK;
use super::*;
use crate::text::workers::PARALLEL_CELLS;

/// Hands over its bytes in reads of the given sizes, round and round.
struct Trickle(io::Cursor<Vec<u8>>, std::iter::Cycle<std::vec::IntoIter<usize>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap().min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

fn trickle(bytes: &[u8], sizes: Vec<usize>, threads: usize) -> Reader {
    let source = Trickle(io::Cursor::new(bytes.to_vec()), sizes.into_iter().cycle());
    Reader::new(source, "test").with(Threads(NonZero::new(threads)), Progress::hidden())
}

fn outcome(mut reader: Reader, rows: usize, columns: usize) -> std::result::Result<Vec<i32>, u64> {
    match reader.grid(rows as i64, columns as i64) {
        Ok(grid) => Ok(grid.cells),
        Err(Error::Input(error)) => Err(error.line),
        Err(other) => panic!("{other:?}"),
    }
}

/// The values, or the number of the line at fault.
fn simply(bytes: &[u8], rows: usize, columns: usize) -> std::result::Result<Vec<i32>, u64> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(['\t', '\u{a0}'], " ");
    let (mut cells, mut number) = (Vec::new(), 0);
    for line in text.trim_end_matches(' ').lines() {
        number += 1;
        let line = line.trim_end_matches([' ', ',', ';']);
        let words: Vec<&str> = match [',', ';'].into_iter().find(|&sign| line.contains(sign)) {
            Some(sign) => line.split(sign).map(|word| word.trim_matches(' ')).collect(),
            None => line.split(' ').filter(|word| !word.is_empty()).collect(),
        };
        if !words.is_empty() && words.len() != columns {
            return Err(number);
        }
        for word in words {
            let quoted = word.strip_prefix('"').and_then(|word| word.strip_suffix('"'));
            cells.push(quoted.unwrap_or(word).parse().map_err(|_| number)?);
        }
        if cells.len() == rows * columns {
            return Ok(cells);
        }
    }
    Err(number.max(1))
}

fn nearly_a_grid() -> impl Strategy<Value = Vec<u8>> {
    let blank = prop::sample::select(vec![" ", " ", " ", "\t", "  ", "\u{a0}", ",", ", ", ";"]);
    let line_end = prop::sample::select(vec!["\n", "\n", "\r\n", " \n", "\n\n", "\r", ",\n"]);
    let value = (any::<i32>(), 0..32).prop_map(|(value, shift)| value >> shift);
    let row =
        (vec(value, 3), blank, line_end).prop_map(|(row, blank, end)| row.iter().join(blank) + end);
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"09-+ ,;\r\n\"".to_vec())];
    (vec(row, 4), vec((any::<prop::sample::Index>(), byte), 0..3)).prop_map(|(rows, edits)| {
        let mut bytes = rows.concat().into_bytes();
        for (place, byte) in edits {
            bytes.insert(place.index(bytes.len()), byte);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(Config { cases: 6000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_bytes_in_any_reads_agree_with_a_simple_parser(
        bytes in prop_oneof![5 => nearly_a_grid(), 1 => vec(any::<u8>(), 0..200)],
        sizes in vec(1..90_usize, 1..5),
    ) {
        prop_assert_eq!(outcome(trickle(&bytes, sizes, 1), 4, 3), simply(&bytes, 4, 3));
    }
}

#[test]
fn large_grids_and_their_errors_are_the_same_on_any_number_of_threads() {
    let shapes = [
        (1, PARALLEL_CELLS - 1, " "),
        (PARALLEL_CELLS / 512, 512, " "),
        (2, PARALLEL_CELLS / 2, "\u{a0}"),
        (3, PARALLEL_CELLS / 3, ","),
        (PARALLEL_CELLS / 2, 2, " "),
    ];
    for (rows, columns, blank) in shapes {
        let grid = Grid::from_fn(rows, columns, |row, column| {
            (row * 7919 + column * column) as i32 >> (column % 29)
        });
        let text = grid.to_string().replace(' ', blank);
        for threads in 1..=4 {
            let twice = text.repeat(2);
            let mut reader = trickle(twice.as_bytes(), vec![usize::MAX, 4097], threads);
            for _ in 0..2 {
                assert!(
                    reader.grid(rows as i64, columns as i64).unwrap() == grid,
                    "{rows}x{columns} on {threads}"
                );
            }
            let mut broken = text.clone().into_bytes();
            broken[text.len() / 5 * threads] = b'x';
            let reader = trickle(&broken, vec![usize::MAX], threads);
            assert_eq!(
                outcome(reader, rows, columns).unwrap_err(),
                simply(&broken, rows, columns).unwrap_err()
            );
        }
    }
}

#[test]
fn a_token_may_lie_anywhere_across_the_edge_of_a_chunk() {
    for padding in SMALLEST_CHUNK - 20..SMALLEST_CHUNK + 5 {
        let text = format!("{}-123456\u{a0}7\r\n8 9\rx", " ".repeat(padding));
        assert_eq!(outcome(Reader::of_text(&text), 2, 2), Ok(vec![-123_456, 7, 8, 9]));
        assert_eq!(outcome(Reader::of_text(&text), 3, 2), Err(3));
    }
}

#[test]
fn a_peek_over_many_chunks_leaves_the_reader_where_it_was() {
    let grid = Grid::numbered(PARALLEL_CELLS / 3, 3);
    let mut reader = trickle(format!("{grid}x").as_bytes(), vec![usize::MAX, 5], 2);
    let read = |reader: &mut Reader| reader.grid(grid.rows as i64, 3).unwrap();
    assert!(reader.peek(|reader| reader.peek(read) == read(reader)));
    assert!(read(&mut reader) == grid);
    assert_eq!(outcome(reader, 1, 1), Err(grid.rows as u64 + 1));
}
