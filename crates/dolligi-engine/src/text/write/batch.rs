//! Formatting in passes with no branch for each number.
//!
//! The first passes spell every value with eight digits, and count those that it needs. The last
//! writes the values from right to left, so that each covers the leading zeros of the one after it.
//!
//! ```text
//! first    ...00031337
//! then     00000042 31337
//! ```

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::{Level, dispatch};

/// Values that are formatted together.
pub const BATCH: usize = 256;

/// A value takes at most a sign, ten digits and a separator.
pub const MOST_BYTES: usize = 12;

/// The values whose text is so short that a byte can count it, which spares a bounds check for each.
const GROUP: usize = 16;

/// The bytes that a text needs before its start.
pub const LEAD: usize = u8::MAX as usize + MOST_BYTES;

const EIGHT_DIGITS: u32 = 100_000_000;

pub struct Batch {
    /// Whether some value has a sign or a ninth digit.
    has_long_values: bool,
    /// The last eight digits of each value, as two numbers of four digits.
    fours: [u32; BATCH],
    /// The same as text, and the two digits before them.
    words: [u64; BATCH],
    heads: [u16; BATCH],
    /// The digits of each value, and its separator.
    lengths: [u32; BATCH],
    separators: [u8; BATCH],
}

impl Batch {
    /// For batches out of these `values`.
    pub fn new(values: &[i32], level: Level) -> Self {
        let most =
            dispatch!(level, _ => values.iter().fold(0, |most, &value| most.max(value as u32)));
        Self {
            has_long_values: most >= EIGHT_DIGITS,
            fours: [0; _],
            words: [0; _],
            heads: [0; _],
            lengths: [0; _],
            separators: [0; _],
        }
    }

    /// Writes at most [`BATCH`] values at the end of `text`, and returns where they start. `row_ends`
    /// are indexes among them.
    pub fn format(
        &mut self,
        values: &[i32],
        row_ends: impl Iterator<Item = usize>,
        text: &mut [u8],
        level: Level,
    ) -> usize {
        self.separators.fill(b' ');
        row_ends.for_each(|index| self.separators[index] = b'\n');
        match self.has_long_values {
            true => dispatch!(level, _ => self.format_as::<true>(values, text)),
            false => dispatch!(level, _ => self.format_as::<false>(values, text)),
        }
    }

    #[inline(always)]
    fn format_as<const IS_LONG: bool>(&mut self, values: &[i32], text: &mut [u8]) -> usize {
        self.spell::<IS_LONG>(values);
        let (groups, rest) = values.as_chunks::<GROUP>();
        let mut start = self.join::<IS_LONG>(groups.len(), rest, text);
        for (index, group) in groups.iter().enumerate().rev() {
            start = self.join::<IS_LONG>(index, group, &mut text[..start]);
        }
        start
    }

    /// Each loop halves the numbers of the last one, and is simple enough to become vector code.
    #[inline(always)]
    fn spell<const IS_LONG: bool>(&mut self, values: &[i32]) {
        let parts = self.fours.iter_mut().zip(&mut self.heads).zip(&mut self.lengths);
        for (((fours, head), length), &value) in parts.zip(values) {
            let size = if IS_LONG { value.unsigned_abs() } else { value as u32 };
            let (high, low) =
                if IS_LONG { (size / EIGHT_DIGITS, size % EIGHT_DIGITS) } else { (0, size) };
            let (upper, lower) = (low / 10_000, low % 10_000);
            let (lead, after) = if high > 0 {
                (high, 8)
            } else if upper > 0 {
                (upper, 4)
            } else {
                (lower, 0)
            };
            let lead = lead as i32;
            *length =
                after + 2 + u32::from(lead > 9) + u32::from(lead > 99) + u32::from(lead > 999);
            *fours = upper | lower << 16;
            if IS_LONG {
                *head = high as u16;
            }
        }
        // This one does so only if its length is fixed.
        let twos = cast_slice_mut::<_, [u16; 2]>(&mut self.words);
        for (twos, &four) in twos.iter_mut().zip(cast_slice::<_, u16>(&self.fours)) {
            *twos = [four / 100, four % 100];
        }
        spell_twos(cast_slice_mut(&mut self.words));
        if IS_LONG {
            spell_twos(&mut self.heads);
        }
    }

    /// Writes the `values` of one `group` at the end of `text`, and returns where they start.
    #[inline(always)]
    fn join<const IS_LONG: bool>(&self, group: usize, values: &[i32], text: &mut [u8]) -> usize {
        let (before, window) = text.split_last_chunk_mut::<LEAD>().expect("the text has a lead");
        let mut cursor = u8::MAX;
        for (offset, &value) in values.iter().enumerate().rev() {
            let index = (group * GROUP + offset) % BATCH;
            let room = &mut window[cursor.into()..][..MOST_BYTES];
            room[3..11].copy_from_slice(&self.words[index].to_le_bytes());
            room[11] = self.separators[index];
            cursor = cursor.wrapping_sub(self.lengths[index] as u8);
            if IS_LONG {
                room[1..3].copy_from_slice(&self.heads[index].to_le_bytes());
                window[usize::from(cursor) + MOST_BYTES - 1] = b'-';
                cursor = cursor.wrapping_sub((value < 0).into());
            }
        }
        before.len() + usize::from(cursor) + MOST_BYTES
    }
}

/// Turns each number below 100 into its two digits.
#[inline(always)]
fn spell_twos(numbers: &mut [u16]) {
    for number in numbers {
        *number = (*number / 10) | (*number % 10) << 8 | u16::from_le_bytes(*b"00");
    }
}
