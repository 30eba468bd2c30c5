//! The robots are the bits of a long number, the exit's the lowest. A robot that cannot walk holds
//! up the queue behind it, as a carry runs through ones. So one addition finds all that stay.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16, mask32x16};

use super::model::Loop;
use crate::problems::prelude::*;

const LANES: usize = 16;
const WORD: usize = 64;

/// The belt when it stops, or after `most` rounds if that comes first.
pub fn after(case: &Input, most: usize) -> Loop {
    dispatch!(Level::new(), simd => run(simd, case, most))
}

#[inline(always)]
fn run<S: Simd>(simd: S, case: &Input, most: usize) -> Loop {
    let (length, most_worn) = (case.grid().cells.len(), case.numbers[1] as usize);
    let entry = length / 2 - 1;
    // The cells go by their distance from the exit, from `first` on. A turn moves the exit's cell to
    // the end, and after a lap all are moved back.
    let mut cells = vec![0; 2 * length + WORD];
    // The same formula turns a distance into a place, and a place into a distance.
    let mirrored = |index: usize| (entry + length - index) % length;
    (0..length).for_each(|distance| cells[distance] = case.grid().cells[mirrored(distance)]);
    let mut worn = cells[..length].iter().filter(|&&durability| durability == 0).count();
    let mut robots = vec![0_u64; entry / WORD + 1];
    let (mut first, mut rounds) = (0, 0);

    while rounds < most && (rounds == 0 || worn < most_worn) {
        rounds += 1;
        cells[first + length] = cells[first];
        first += 1;
        if first == length {
            cells.copy_within(length..2 * length, 0);
            first = 0;
        }
        // Bit i of `ahead` is a robot that the turn has left with the cell at distance i before it.
        let mut carry = 0;
        for index in 0..robots.len() {
            let ahead = robots[index] >> 2 | robots.get(index + 1).map_or(0, |next| next << 62);
            let cells =
                cells[first + index * WORD..].first_chunk_mut().expect("there is a word to spare");
            let stuck = ahead & (wear(simd, cells, 0) | carry);
            let staying = (ahead.wrapping_add(stuck) ^ ahead) & ahead | stuck;
            let walking = ahead & !staying;
            worn += (wear(simd, cells, walking) & walking).count_ones() as usize;
            robots[index] = walking | staying << 1 | carry;
            carry = staying >> 63;
        }
        // A turn has just emptied the entry.
        if cells[first + entry] > 0 {
            cells[first + entry] -= 1;
            worn += usize::from(cells[first + entry] == 0);
            robots[entry / WORD] |= 1 << (entry % WORD);
        }
    }
    let has_robot = |place: usize| {
        place < entry && robots[(entry - place) / WORD] >> ((entry - place) % WORD) & 1 == 1
    };
    Loop {
        durabilities: (0..length).map(|place| cells[first + mirrored(place)]).collect(),
        has_robot: (0..length).map(has_robot).collect(),
        most_worn,
        rounds,
        has_stopped: rounds > 0 && worn >= most_worn,
    }
}

/// Takes 1 from each of the `chosen` cells, and returns all that are then at 0.
#[inline(always)]
fn wear<S: Simd>(simd: S, cells: &mut [i32; WORD], chosen: u64) -> u64 {
    let mut zeros = 0;
    for (index, cells) in cells.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let before = i32x16::load_array_ref(simd, cells);
        let after =
            mask32x16::from_bitmask(simd, chosen >> (index * LANES)).select(before - 1, before);
        zeros |= after.simd_eq(0).to_bitmask() << (index * LANES);
        *cells = after.to_array();
    }
    zeros
}
