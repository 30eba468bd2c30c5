//! For `export`: the limits as a validator, and programs that try the tests out.

use super::format::{HIGHEST_VALUE, LARGEST};
use crate::problems::package::{Package, submissions, valid_grid};

pub fn package() -> Package {
    let board = valid_grid("n", "m", 1, HIGHEST_VALUE);
    let validator = format!(
        "INT(2, {LARGEST}, n) SPACE INT(2, {LARGEST}, m) SPACE INT(1, {LARGEST}, t) NEWLINE\n\
         {board}\n\
         REP(t) INT(2, n) SPACE INT(0, 1) SPACE INT(1, m - 1) NEWLINE END"
    );
    let submissions = submissions![
        "17822/right/offsets_and_queue.cpp",
        "17822/wrong/integer_mean.cpp",
        "17822/wrong/flood_right_down.cpp",
    ];
    Package { validator, submissions }
}
