//! Ordinary numbers, scanned in two passes with no branch for each byte or each number.
//!
//! The first pass turns 64 bytes at a time into bit masks and copies out the eight bytes before
//! each number's end. The second converts these windows sixteen at a time. If some number has a sign
//! or a ninth digit, the bytes before the windows are copied out too.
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

/// It scans segment after segment, while each gap in a line is blanks around one same delimiter.
pub struct Scanner {
    /// A comma or a semicolon. Without one, a gap is only blanks.
    delimiter: Option<u8>,
    /// Whether the last thing but blanks was a number, and whether it was a delimiter or a line end.
    after_number: u64,
    after_break: u64,
    /// The segment, with blanks on either side.
    text: [u8; LEAD + SEGMENT + BLOCK],
    ends: [u64; SEGMENT / BLOCK + 1],
    /// One for each number, with room to write a block's worth too many.
    windows: [Window; SEGMENT / 2 + BLOCK],
    earlier_windows: [Window; SEGMENT / 2 + BLOCK],
}

const LEAD: usize = 2 * BLOCK;

impl Scanner {
    pub fn new() -> Self {
        Self {
            delimiter: None,
            after_number: 0,
            after_break: 0,
            text: [b' '; _],
            ends: [0; _],
            windows: [[0; _]; _],
            earlier_windows: [[0; _]; _],
        }
    }

    pub fn begin_line(&mut self, delimiter: Option<u8>) {
        (self.delimiter, self.after_number, self.after_break) = (delimiter, 0, 1);
    }

    /// Adds the numbers and line ends of `segment`, which lies at `start` in its chunk. Returns
    /// false, having added anything at all, if it holds more than those and their gaps.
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
        self.text[LEAD..LEAD + SEGMENT].get_mut(..segment.len())?.copy_from_slice(segment);
        self.text[LEAD + segment.len()..][..BLOCK].fill(b' ');
        let blocks = segment.len() / BLOCK + 1;
        if let Some(delimiter) = self.delimiter {
            self.blank_out(simd, blocks, delimiter)?;
        }
        let (count, is_plain) = self.find_numbers(simd, blocks, start, tokens)?;

        let first = tokens.values.len();
        for group in self.windows[..count.next_multiple_of(GROUP)].as_chunks().0 {
            tokens.values.extend_from_slice(&windows::convert(simd, group));
        }
        tokens.values.truncate(first + count);
        if is_plain {
            return Some(());
        }
        let mut count = 0;
        for (block, &ends) in self.ends[..blocks].iter().enumerate() {
            let text = self.text[(block + 1) * BLOCK - WINDOW..].first_chunk()?;
            windows::copy(simd, text, ends, self.earlier_windows[count..].first_chunk_mut()?);
            count += ends.count_ones() as usize;
        }
        windows::complete(&mut tokens.values[first..], &self.windows, &self.earlier_windows)
            .then_some(())
    }

    /// Checks that one `delimiter` lies between each two numbers of a line, and none before the first.
    #[inline(always)]
    fn blank_out<S: Simd>(&mut self, simd: S, blocks: usize, delimiter: u8) -> Option<()> {
        let (mut flaws, mut after_digit, mut after_stop) = (0, 0, 0);
        for bytes in &mut self.text[LEAD..].as_chunks_mut::<BLOCK>().0[..blocks] {
            let block = u8x64::load_array_ref(simd, bytes);
            let (delimiters, feeds) = (equal(block, delimiter), equal(block, b'\n'));
            let blanks = block.simd_le(b' ').to_bitmask() & !feeds;
            let words = !(blanks | delimiters | feeds);
            let ends = follows(words, &mut after_digit) & !words;
            flaws |= past(blanks, ends, &mut self.after_number) & words;
            flaws |=
                past(blanks, follows(delimiters | feeds, &mut after_stop), &mut self.after_break)
                    & delimiters;
            *bytes = block.simd_eq(delimiter).select(u8x64::splat(simd, b' '), block).to_array();
        }
        (flaws == 0).then_some(())
    }

    /// The first pass. Returns how many numbers there are, and whether all fit their windows.
    #[inline(always)]
    fn find_numbers<S: Simd>(
        &mut self,
        simd: S,
        blocks: usize,
        start: usize,
        tokens: &mut Tokens,
    ) -> Option<(usize, bool)> {
        let (mut count, mut unfit) = (0, false);
        let [mut after_digit, mut after_minus, mut after_return, mut earlier_digits] = [0; 4];
        for (index, kept_ends) in self.ends[..blocks].iter_mut().enumerate() {
            let with_lead: &[u8; 2 * BLOCK] = self.text[(index + 1) * BLOCK..].first_chunk()?;
            let block = u8x64::load_array_ref(simd, with_lead.last_chunk()?);
            let digits = (block - b'0').simd_lt(10).to_bitmask();
            let follows_digit = follows(digits, &mut after_digit);
            let ends = follows_digit & !digits;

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
                unfit |= minuses != 0;
                for bit in bits(feeds) {
                    let after =
                        (tokens.values.len() + count) as u32 + (ends << (63 - bit)).count_ones();
                    let offset = (start + index * BLOCK) as u32 + bit + 1;
                    tokens.marks.push(Mark { sign: Sign::LineEnd, after, offset });
                }
            }
            unfit |= has_nine(digits, &mut earlier_digits);
            windows::copy(simd, with_lead, ends, self.windows[count..].first_chunk_mut()?);
            count += ends.count_ones() as usize;
            *kept_ends = ends;
        }
        Some((count, !unfit))
    }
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

/// For each byte in `starts`, the first one from there on that is no blank. An addition carries it there.
#[inline(always)]
fn past(blanks: u64, starts: u64, carry: &mut u64) -> u64 {
    let (sum, has_overflowed) = blanks.overflowing_add(starts | *carry);
    *carry = has_overflowed.into();
    sum & !blanks
}

/// Whether `mask` has nine in a row, or ends such a run. `earlier` is the last block's mask.
#[inline(always)]
fn has_nine(mask: u64, earlier: &mut u64) -> bool {
    let three = mask & mask << 1 & mask << 2;
    let across = std::mem::replace(earlier, mask).leading_ones() + mask.trailing_ones();
    (three & three << 3 & three << 6 != 0) | (across >= 9)
}

#[inline(always)]
fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || (mask != 0).then(|| take_lowest(&mut mask)))
}
