//! For `export`: the limits as a validator, and programs that try the tests out.

use super::format::{HIGHEST_VALUE, LONGEST_LIST, LONGEST_SIDE};
use crate::problems::package::{Package, submissions, valid_grid};

pub fn package() -> Package {
    let grid = valid_grid("n", "n", 1, HIGHEST_VALUE);
    let validator = format!(
        "INT(1, {LONGEST_LIST}, t) NEWLINE\n\
         REP(t)\n\
         INT(1, {LONGEST_SIDE}, n) SPACE INT(-360, 360, d) NEWLINE\n\
         ASSERT(n % 2 == 1 && d % 45 == 0)\n\
         {grid}\n\
         END"
    );
    let submissions =
        submissions!["17276/right/eight_directions.cpp", "17276/wrong/outer_ring_only.cpp"];
    Package { validator, submissions }
}
