//! Formatting in passes with no branch for each number.
//!
//! The first passes spell every value with eight digits. The last packs the digits that count
//! together, with a separator after each value.
//!
//! ```text
//! words   ......42...31337
//! text    42 31337
//! ```

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::text::instructions::can_compress;

/// Values that are formatted together: a whole number of vectors, and of packs.
pub const BATCH: usize = 32 * PACK;

/// The bytes that a batch may write. A value takes at most a sign, ten digits and a space.
pub const ROOM: usize = BATCH * 12 + VECTOR;

const VECTOR: usize = 64;

/// The values whose digits and separators fit in a vector.
const PACK: usize = VECTOR / 9;

const EIGHT_DIGITS: u32 = 100_000_000;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Each list has room for a vector to be read from its last value on.
pub struct Batch {
    /// The last eight digits of each value, as two numbers of four digits.
    fours: [u32; BATCH],
    /// The same as text, with zero bytes for leading zeros.
    words: [u64; BATCH + 1],
    separators: [u8; BATCH + VECTOR],
    columns: usize,
    /// The index of the next value that ends a row.
    row_end: usize,
}

impl Batch {
    /// The first value lies in `column` of `columns`.
    pub fn new(columns: usize, column: usize) -> Self {
        let row_end = columns - 1 - column;
        Self { fours: [0; _], words: [0; _], separators: [0; _], columns, row_end }
    }

    /// Writes the next values, at most [`BATCH`], and returns the length of their text.
    pub fn format(&mut self, values: &[i32], text: &mut [u8], level: Level) -> usize {
        dispatch!(level, simd => self.format_with(simd, values, text))
    }

    #[inline(always)]
    fn format_with<S: Simd>(&mut self, simd: S, values: &[i32], text: &mut [u8]) -> usize {
        self.separators.fill(b' ');
        while self.row_end < values.len() {
            self.separators[self.row_end] = b'\n';
            self.row_end += self.columns;
        }
        self.row_end -= values.len();
        let most = values.iter().fold(0, |most, &value| most.max(value as u32));
        if most >= EIGHT_DIGITS || values.len() < BATCH {
            self.spell(values.iter().map(|value| value.unsigned_abs() % EIGHT_DIGITS));
            return self.join_any(values, text);
        }
        self.spell(values.iter().map(|&value| value as u32));
        if can_compress(simd) {
            self.join_by_compressing(simd, text)
        } else {
            self.join_short(text)
        }
    }

    /// Each loop halves the numbers of the last one, and is simple enough to become vector code.
    #[inline(always)]
    fn spell(&mut self, values: impl Iterator<Item = u32>) {
        for (fours, value) in self.fours.iter_mut().zip(values) {
            *fours = (value / 10_000) | (value % 10_000) << 16;
        }
        let words = &mut self.words[..BATCH];
        for (twos, &four) in
            cast_slice_mut::<_, [u16; 2]>(words).iter_mut().zip(cast_slice::<_, u16>(&self.fours))
        {
            *twos = [four / 100, four % 100];
        }
        for two in cast_slice_mut::<_, u16>(words) {
            *two = (*two / 10) | (*two % 10) << 8;
        }
        for word in words {
            // The last digit always counts. Negating sets every bit from the lowest one up.
            let counted = (*word | 1 << 56).wrapping_neg() | (*word | 1 << 56);
            *word |= ZEROS & counted;
        }
    }

    /// A full batch in which no value has a sign or a ninth digit.
    #[inline(always)]
    fn join_short(&self, text: &mut [u8]) -> usize {
        let mut length = 0;
        for (words, separators) in
            self.words.as_chunks::<16>().0.iter().zip(self.separators.as_chunks::<16>().0)
        {
            // A byte can count so little text, which spares a bounds check for each value.
            let (text, mut cursor) = (&mut text[length..][..u8::MAX as usize + 9], 0_u8);
            for (&word, &separator) in words.iter().zip(separators) {
                let skipped = word.trailing_zeros() as u8 / 8;
                text[cursor.into()..][..8]
                    .copy_from_slice(&word.wrapping_shr(8 * u32::from(skipped)).to_le_bytes());
                cursor += 9 - skipped;
                text[usize::from(cursor.wrapping_sub(1))] = separator;
            }
            length += usize::from(cursor);
        }
        length
    }

    /// The same, a pack at a time: its words are spread out around their separators, and the zero
    /// bytes are then squeezed out.
    #[inline(always)]
    fn join_by_compressing<S: Simd>(&self, simd: S, text: &mut [u8]) -> usize {
        let sources = u8x64::from_fn(simd, |byte| match (byte / 9, byte % 9) {
            (value, 8) => (VECTOR + value) as u8,
            (value, digit) => (8 * value + digit) as u8,
        });
        let is_in_pack = u8x64::from_fn(simd, |byte| byte as u8).simd_lt(9 * PACK as u8);
        let mut length = 0;
        for first in (0..BATCH).step_by(PACK) {
            let words = u8x64::from_slice(simd, cast_slice(&self.words[first..][..8]));
            let separators = u8x64::from_slice(simd, &self.separators[first..][..VECTOR]);
            let spread = words.concat_swizzle_dyn(separators, sources);
            let kept = spread.simd_ne(0) & is_in_pack;
            spread.compress(kept).store_slice(&mut text[length..][..VECTOR]);
            length += kept.to_bitmask().count_ones() as usize;
        }
        length
    }

    #[inline(always)]
    fn join_any(&self, values: &[i32], text: &mut [u8]) -> usize {
        let mut length = 0;
        for ((&value, &word), &separator) in values.iter().zip(&self.words).zip(&self.separators) {
            let (text, mut cursor) = (&mut text[length..][..12], 0);
            let high = (value.unsigned_abs() / EIGHT_DIGITS) as u8;
            let (tens, units) = (b'0' + high / 10, b'0' + high % 10);
            for (byte, wanted) in [(b'-', value < 0), (tens, high > 9), (units, high > 0)] {
                text[cursor] = byte;
                cursor += usize::from(wanted);
            }
            let skipped = word.trailing_zeros() as usize / 8 % 8 * usize::from(high == 0);
            text[cursor..][..8].copy_from_slice(&((word | ZEROS) >> (8 * skipped)).to_le_bytes());
            text[cursor + 8 - skipped] = separator;
            length += cursor + 9 - skipped;
        }
        length
    }
}
