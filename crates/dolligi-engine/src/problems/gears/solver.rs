//! Each gear as a byte, whose bit i is the tooth i places clockwise from the top.

use crate::problems::prelude::*;

/// The top tooth of each gear after every command.
pub fn tops(teeth: &Grid, commands: &List) -> impl Iterator<Item = u8> {
    let byte = |row: &[i32]| row.iter().rfold(0, |bits, &tooth| bits << 1 | tooth as u8);
    let mut gears: Vec<u8> = teeth.lines().map(byte).collect();
    let differ = |pair: &&[u8]| (pair[0] >> 2 ^ pair[1] >> 6) & 1 == 1;
    for [number, direction] in commands.items() {
        let chosen = number as usize - 1;
        let leftward = gears[..=chosen].windows(2).rev().take_while(differ).count();
        let rightward = gears[chosen..].windows(2).take_while(differ).count();
        // Seven teeth clockwise is one counterclockwise.
        let mut clockwise = if (direction == 1) == (leftward % 2 == 0) { 1 } else { 7 };
        for gear in &mut gears[chosen - leftward..=chosen + rightward] {
            *gear = gear.rotate_left(clockwise);
            clockwise = 8 - clockwise;
        }
    }
    gears.into_iter().map(|gear| gear & 1)
}
