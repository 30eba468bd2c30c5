//! Plain numbers, scanned in two passes with no branch for each byte or each number.
//!
//! The first pass turns 64 bytes at a time into bit masks and copies out the eight bytes before
//! each number's end. The second converts these windows sixteen at a time. A sign, or a ninth
//! digit, is added afterwards.
//!
//! ```text
//! text     12 -345 6
//! digits   110011101
//! ends     0010000101
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::windows::{self, BLOCK, GROUP, WINDOW, Window, take_lowest};
use super::{Mark, Sign, Tokens};

/// Small enough that both passes stay in the first-level cache.
pub const SEGMENT: usize = 2048;

pub struct Scratch {
    /// The segment, with a block of blanks on either side.
    text: [u8; BLOCK + SEGMENT + BLOCK],
    /// One for each number, with room to write a block's worth too many.
    windows: [Window; SEGMENT / 2 + BLOCK],
    /// The indexes of the numbers that have a minus sign.
    negatives: Vec<u16>,
    /// The indexes of those that are longer than a window, and where in `text` they end.
    long_ones: Vec<(u16, u16)>,
}

impl Scratch {
    pub fn new() -> Self {
        let (negatives, long_ones) = Default::default();
        Self { text: [b' '; _], windows: [[0; _]; _], negatives, long_ones }
    }

    /// Adds the tokens of `segment`, which lies at `start` in its chunk. Returns false, having
    /// added anything at all, if it is not just ordinary numbers, blanks and line ends.
    pub fn scan(
        &mut self,
        segment: &[u8],
        start: usize,
        tokens: &mut Tokens,
        level: Level,
    ) -> bool {
        dispatch!(level, simd => self.scan_with(simd, segment, start, tokens)).is_some()
    }

    #[inline(always)]
    fn scan_with<S: Simd>(
        &mut self,
        simd: S,
        segment: &[u8],
        start: usize,
        tokens: &mut Tokens,
    ) -> Option<()> {
        self.text[BLOCK..BLOCK + SEGMENT].get_mut(..segment.len())?.copy_from_slice(segment);
        self.text[BLOCK + segment.len()..][..BLOCK].fill(b' ');
        let count = self.find_numbers(simd, segment.len(), start, tokens)?;
        self.convert(simd, count, &mut tokens.values)
    }

    /// The first pass. Returns how many numbers there are.
    #[inline(always)]
    fn find_numbers<S: Simd>(
        &mut self,
        simd: S,
        length: usize,
        start: usize,
        tokens: &mut Tokens,
    ) -> Option<usize> {
        self.negatives.clear();
        self.long_ones.clear();
        let mut count = 0;
        let [mut after_digit, mut after_minus, mut after_return, mut earlier_digits] = [0; 4];
        for base in (0..=length).step_by(BLOCK) {
            let with_lead: &[u8; 2 * BLOCK] = self.text[base..].first_chunk()?;
            let block = u8x64::load_array_ref(simd, with_lead.last_chunk()?);
            let digits = (block - b'0').simd_lt(10).to_bitmask();
            let follows_digit = follows(digits, &mut after_digit);
            let ends = follows_digit & !digits;
            let ended_by = |bit: u32| count + (ends << (63 - bit)).count_ones() as usize;

            let spaces = equal(block, b' ');
            if digits | spaces != u64::MAX || after_minus | after_return != 0 {
                let (feeds, returns) = (equal(block, b'\n'), equal(block, b'\r'));
                let minuses = equal(block, b'-');
                let flaws = !(digits | spaces | equal(block, b'\t') | feeds | returns | minuses)
                    | follows(returns, &mut after_return) & !feeds
                    | follows(minuses, &mut after_minus) & !digits
                    | follows_digit & minuses;
                if flaws != 0 {
                    return None;
                }
                self.negatives.extend(bits(minuses).map(|bit| ended_by(bit) as u16));
                for bit in bits(feeds) {
                    let after = (tokens.values.len() + ended_by(bit)) as u32;
                    let offset = (start + base) as u32 + bit + 1;
                    tokens.marks.push(Mark { sign: Sign::LineEnd, after, offset });
                }
            }
            for bit in bits(ends & follows_nine(digits, &mut earlier_digits)) {
                let end = BLOCK + base + bit as usize;
                self.long_ones.push((ended_by(bit) as u16 - 1, end as u16));
            }
            windows::copy(simd, with_lead, ends, self.windows[count..].first_chunk_mut()?);
            count += ends.count_ones() as usize;
        }
        Some(count)
    }

    /// The second pass.
    #[inline(always)]
    fn convert<S: Simd>(&mut self, simd: S, count: usize, values: &mut Vec<i32>) -> Option<()> {
        let (groups, _) = self.windows[..count.next_multiple_of(GROUP)].as_chunks();
        let first = values.len();
        for group in groups {
            values.extend_from_slice(&windows::convert(simd, group));
        }
        values.truncate(first + count);
        let values = &mut values[first..];
        for &(index, end) in &self.long_ones {
            let (value, before) = (&mut values[usize::from(index)], usize::from(end) - WINDOW);
            *value = with_first_digits(*value, *self.text[..before].last_chunk()?)?;
        }
        for &index in &self.negatives {
            values[usize::from(index)] *= -1;
        }
        Some(())
    }
}

/// `before` lies before the last eight digits, and ends in a digit. `None` if there are over ten.
#[inline(always)]
fn with_first_digits(last_eight: i32, before: [u8; 3]) -> Option<i32> {
    let [has_hundreds, has_tens, _] = before.map(|byte| byte >= b'0');
    let [_, tens, units] = before.map(|byte| i64::from(byte.saturating_sub(b'0')));
    let value = (10 * tens + units) * 100_000_000 + i64::from(last_eight);
    value.try_into().ok().filter(|_| !(has_hundreds && has_tens))
}

#[inline(always)]
fn equal<S: Simd>(block: u8x64<S>, byte: u8) -> u64 {
    block.simd_eq(byte).to_bitmask()
}

/// The bytes that come right after those in `mask`. `carry` links one block to the next.
#[inline(always)]
fn follows(mask: u64, carry: &mut u64) -> u64 {
    mask << 1 | std::mem::replace(carry, mask >> 63)
}

/// The bytes that come right after nine in a row of `mask`. `earlier` is the last block's mask.
#[inline(always)]
fn follows_nine(mask: u64, earlier: &mut u64) -> u64 {
    let both = u128::from(mask) << 64 | u128::from(std::mem::replace(earlier, mask));
    let three = both << 1 & both << 2 & both << 3;
    ((three & three << 3 & three << 6) >> 64) as u64
}

#[inline(always)]
fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || (mask != 0).then(|| take_lowest(&mut mask)))
}
