//! Gears side by side. Each is a square of eight teeth, with its margin note in the middle.

use std::ops::Range;

use dolligi_engine::problem::scene::Scene;
use itertools::Itertools;

use super::{BAD, DIM, STRONG, marked, styled};

/// More gears go on below, like words in a paragraph.
const GEARS_IN_A_BAND: usize = 6;

pub fn lines(scene: &Scene, gears: Range<usize>) -> Vec<String> {
    let squares = gears.map(|gear| square(scene, gear)).collect_vec();
    let bands = squares.chunks(GEARS_IN_A_BAND).flat_map(|band| {
        (0..5).map(|line| format!("  {}", band.iter().map(|square| &square[line]).format("")))
    });
    bands.skip(1).collect()
}

/// A blank line, the gear's number, and its teeth, which run clockwise from the top.
fn square(scene: &Scene, gear: usize) -> [String; 5] {
    let tooth = |index| marked((scene.cell)((gear, index)), 1);
    let note = (scene.margin)(gear).unwrap_or_else(|| "·".to_owned());
    let link = if (scene.cell)((gear, 2)).linked_down { "═══" } else { "   " };
    [
        String::new(),
        styled(DIM, format!("{:^9}   ", gear + 1)),
        tooth(7) + &tooth(0) + &tooth(1) + "   ",
        tooth(6) + &styled(STRONG, format!("{note:^3}")) + &tooth(2) + &styled(BAD, link),
        tooth(5) + &tooth(4) + &tooth(3) + "   ",
    ]
}
