//! Plain numbers, scanned in two passes with no branch for each byte or each number.
//!
//! The first pass turns 64 bytes at a time into bit masks and lists where each number ends. The
//! second converts eight at a time, from the 16 bytes before each end.
//!
//! ```text
//! text     12 -345 6
//! digits   110011101
//! ends     0010000101
//! ```

use super::portable::Portable;
use super::{Mark, Sign, Tokens};
use crate::text::instructions::Instructions;

/// Small enough that both passes stay in the first-level cache. A power of two.
pub const SEGMENT: usize = 4096;

pub const BLOCK: usize = 64;
pub const WINDOW: usize = 16;
pub const GROUP: usize = 8;

pub type Window = [u8; WINDOW];

/// Subtracting the window that starts at `n`, with saturation, leaves the digits of the last `n`
/// bytes and zeros elsewhere: blanks and minus signs all lie below `'0'`.
static SUBTRAHENDS: [u8; 2 * WINDOW] =
    *b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff0000000000000000";

/// The narrow layer that each instruction set provides.
pub trait Vectors: Copy {
    /// A bit for each byte in `low..=high`.
    fn within(self, block: &[u8; BLOCK], low: u8, high: u8) -> u64;

    /// The numbers in these pairs of text and subtrahend, or `None` if one is above `i32::MAX`.
    fn convert(self, windows: [(&Window, &Window); GROUP]) -> Option<[i32; GROUP]>;
}

pub struct Scratch {
    /// The segment, with a window of blanks before it and a block of them after.
    text: [u8; WINDOW + SEGMENT + BLOCK],
    /// Where each number ends, with room to write a block's worth too many.
    ends: [u16; SEGMENT / 2 + BLOCK],
    /// The indexes of the numbers that have a minus sign.
    negatives: Vec<u16>,
}

impl Scratch {
    pub fn new() -> Self {
        Self { text: [b' '; _], ends: [0; _], negatives: Vec::new() }
    }

    /// Adds the tokens of `segment`, which lies at `start` in its chunk. Returns false, having
    /// added anything at all, if it is not just ordinary numbers, blanks and line ends.
    pub fn scan(
        &mut self,
        segment: &[u8],
        start: usize,
        tokens: &mut Tokens,
        instructions: Instructions,
    ) -> bool {
        match instructions {
            Instructions::Portable => self.scan_with(Portable, segment, start, tokens),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.run(
                #[inline(always)]
                || self.scan_with(avx2, segment, start, tokens),
            ),
        }
        .is_some()
    }

    #[inline(always)]
    fn scan_with(
        &mut self,
        vectors: impl Vectors,
        segment: &[u8],
        start: usize,
        tokens: &mut Tokens,
    ) -> Option<()> {
        self.text[WINDOW..WINDOW + SEGMENT].get_mut(..segment.len())?.copy_from_slice(segment);
        self.text[WINDOW + segment.len()..][..BLOCK].fill(b' ');
        let count = self.find_ends(vectors, segment.len(), start, tokens)?;
        self.convert(vectors, count, &mut tokens.values)
    }

    /// The first pass. Returns how many numbers there are.
    #[inline(always)]
    fn find_ends(
        &mut self,
        vectors: impl Vectors,
        length: usize,
        start: usize,
        tokens: &mut Tokens,
    ) -> Option<usize> {
        self.negatives.clear();
        let mut count = 0;
        let [mut after_digit, mut after_minus, mut after_return] = [0; 3];
        let (blocks, _) = self.text[WINDOW..][..length + BLOCK].as_chunks::<BLOCK>();
        for (index, block) in blocks.iter().enumerate() {
            let only = |byte| vectors.within(block, byte, byte);
            let (base, digits) = (index * BLOCK, vectors.within(block, b'0', b'9'));
            let follows_digit = follows(digits, &mut after_digit);
            let ends = follows_digit & !digits;

            if digits | only(b' ') != u64::MAX || after_minus | after_return != 0 {
                let (feeds, returns, minuses) = (only(b'\n'), only(b'\r'), only(b'-'));
                let flaws = !(digits | only(b' ') | only(b'\t') | feeds | returns | minuses)
                    | follows(returns, &mut after_return) & !feeds
                    | follows(minuses, &mut after_minus) & !digits
                    | follows_digit & minuses;
                if flaws != 0 {
                    return None;
                }
                let ended_by = |bit: u32| count + (ends << (63 - bit)).count_ones() as usize;
                for bit in bits(minuses) {
                    self.negatives.push(ended_by(bit) as u16);
                }
                for bit in bits(feeds) {
                    let after = (tokens.values.len() + ended_by(bit)) as u32;
                    let offset = (start + base) as u32 + bit + 1;
                    tokens.marks.push(Mark { sign: Sign::LineEnd, after, offset });
                }
            }
            list_bits(ends, base, &mut self.ends[count..][..BLOCK / 2]);
            count += ends.count_ones() as usize;
        }
        Some(count)
    }

    /// The second pass. Each number is all the digits since the end of the one before.
    #[inline(always)]
    fn convert(
        &mut self,
        vectors: impl Vectors,
        count: usize,
        values: &mut Vec<i32>,
    ) -> Option<()> {
        let Some(&last) = self.ends[..count].last() else { return Some(()) };
        self.ends[count..][..GROUP].fill(last);
        let (first, mut previous, mut widest) = (values.len(), 0, 0);
        for ends in self.ends[..count.next_multiple_of(GROUP)].as_chunks::<GROUP>().0 {
            let mut windows = [(&[0; WINDOW], &[0; WINDOW]); GROUP];
            for (pair, &end) in windows.iter_mut().zip(ends) {
                // Each remainder changes nothing that is kept, and spares a bounds check.
                let end = usize::from(end) % (2 * SEGMENT);
                let width = end - std::mem::replace(&mut previous, end);
                widest |= width;
                *pair =
                    (self.text[end..].first_chunk()?, SUBTRAHENDS[width % WINDOW..].first_chunk()?);
            }
            values.extend_from_slice(&vectors.convert(windows)?);
        }
        values.truncate(first + count);
        for &index in &self.negatives {
            values[first + usize::from(index)] *= -1;
        }
        (widest < WINDOW).then_some(())
    }
}

/// The bytes that come right after those in `mask`. `carry` links one block to the next.
#[inline(always)]
fn follows(mask: u64, carry: &mut u64) -> u64 {
    mask << 1 | std::mem::replace(carry, mask >> 63)
}

#[inline(always)]
fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || (mask != 0).then(|| take_lowest(&mut mask)))
}

/// Lists set bits eight at a time and lets the excess be overwritten, which avoids a branch that
/// could not be predicted.
#[inline(always)]
fn list_bits(mut mask: u64, base: usize, list: &mut [u16]) {
    for group in list.as_chunks_mut::<GROUP>().0 {
        for slot in group {
            *slot = (base + take_lowest(&mut mask) as usize) as u16;
        }
        if mask == 0 {
            break;
        }
    }
}

#[inline(always)]
fn take_lowest(mask: &mut u64) -> u32 {
    let bit = mask.trailing_zeros();
    *mask &= mask.wrapping_sub(1);
    bit
}
