//! Numbers as a spreadsheet saves them, with one comma between each two and no blanks.
//!
//! They are scanned as plain numbers. One mark then stands for all the commas of a line.

use fearless_simd::{Level, dispatch};

use super::plain::SEGMENT;
use super::{Mark, Sign, Tokens};

/// `segment` with blanks for its commas, if it is in this form. It may end in a comma.
pub fn blanked<'a>(segment: &[u8], room: &'a mut [u8; SEGMENT], level: Level) -> Option<&'a [u8]> {
    let room = room.get_mut(..segment.len())?;
    let is_in_form = dispatch!(level, _ => blank(segment, room));
    (is_in_form && !matches!(segment.first()?, b',' | b' ' | b'\t')).then_some(room)
}

#[inline(always)]
fn blank(segment: &[u8], room: &mut [u8]) -> bool {
    for (to, &byte) in room.iter_mut().zip(segment) {
        *to = if byte == b',' { b' ' } else { byte };
    }
    // A minus sign or a digit comes after the comma in ASCII, and blanks and line ends before it.
    let mut flaws = 0;
    for (&byte, &next) in segment.iter().zip(segment.get(1..).unwrap_or_default()) {
        flaws |= u8::from((byte == b',') & (next <= b','))
            | u8::from((next == b',') & (byte < b'0'))
            | u8::from((next == b' ') | (next == b'\t'));
    }
    flaws == 0
}

/// Marks the commas of a segment whose tokens start at these counts of values and marks.
pub fn mark(tokens: &mut Tokens, (values, marks): (usize, usize), segment: &[u8], start: usize) {
    let last = tokens.values.len() as u32;
    let mut run = Mark { sign: Sign::CommasBetween, after: values as u32, offset: start as u32 };
    for line_end in tokens.marks.split_off(marks) {
        tokens.marks.extend((line_end.after > run.after + 1).then_some(run));
        tokens.marks.push(line_end);
        run = Mark { sign: run.sign, ..line_end };
    }
    tokens.marks.extend((last > run.after + 1).then_some(run));
    if segment.ends_with(b",") {
        let offset = (start + segment.len() - 1) as u32;
        tokens.marks.push(Mark { sign: Sign::Comma, after: last, offset });
    }
}
