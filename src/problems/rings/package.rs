//! For `export`: the limits as a validator, and programs that try the tests out.

use super::Rings;
use super::format::{HIGHEST_VALUE, LONGEST_SIDE};
use crate::problems::package::{Package, submissions, valid_grid};

pub fn package(Rings { most_steps, .. }: &Rings) -> Package {
    let grid = valid_grid("n", "m", 1, HIGHEST_VALUE);
    let validator = format!(
        "INT(2, {LONGEST_SIDE}, n) SPACE INT(2, {LONGEST_SIDE}, m) SPACE INT(1, {most_steps}) NEWLINE\n\
         IF(n < m) ASSERT(n % 2 == 0) ELSE ASSERT(m % 2 == 0) END\n\
         {grid}"
    );
    let all: &[_] = submissions![
        "16927/right/position_formula.cpp",
        "16927/wrong/outer_period.cpp",
        "16927/wrong/no_modulo.cpp",
    ];
    // A thousand steps can all be taken in time.
    Package { validator, submissions: if *most_steps > 1000 { all } else { &all[..2] } }
}
