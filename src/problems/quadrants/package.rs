//! For `export`: the limits as a validator, and programs that try the tests out.

use super::Quadrants;
use super::format::{HIGHEST_VALUE, LONGEST_SIDE};
use crate::problems::package::{Package, submissions, valid_grid};

pub fn package(Quadrants { most_codes, .. }: &Quadrants) -> Package {
    let (grid, codes) = (valid_grid("n", "m", 1, HIGHEST_VALUE), valid_grid("1", "r", 1, 6));
    let validator = format!(
        "INT(2, {LONGEST_SIDE}, n) SPACE INT(2, {LONGEST_SIDE}, m) SPACE INT(1, {most_codes}, r) NEWLINE\n\
         ASSERT(n % 2 == 0 && m % 2 == 0)\n\
         {grid}\n\
         {codes}"
    );
    let all: &[_] = submissions![
        "17470/right/track_quadrants.cpp",
        "16935/wrong/sides_not_swapped.cpp",
        "17470/wrong/move_every_time.cpp",
    ];
    // A thousand moves of the grid are meant to be in time.
    Package { validator, submissions: if *most_codes > 1000 { all } else { &all[..2] } }
}
