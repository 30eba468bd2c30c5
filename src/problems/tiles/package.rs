//! For `export`: the limits as a validator, and programs that try the tests out.

use super::format::{HIGHEST_POWER, HIGHEST_VALUE, LONGEST_LIST};
use crate::problems::package::{Package, submissions, valid_grid};

pub fn package() -> Package {
    let grid = valid_grid("2 ^ n", "2 ^ n", -HIGHEST_VALUE, HIGHEST_VALUE);
    let validator = format!(
        "INT(1, {HIGHEST_POWER}, n) SPACE INT(1, {LONGEST_LIST}, r) NEWLINE\n\
         {grid}\n\
         REP(r) INT(1, 8) SPACE INT(0, n - 1) NEWLINE END"
    );
    let submissions =
        submissions!["20327/right/tile_and_offset.cpp", "20327/wrong/tile_side_linear.cpp"];
    Package { validator, submissions }
}
