//! The tests. The answer shows only what reached the purifier, so a fault at the far wall needs a
//! run as long as a loop.

use super::{Dust, FORMAT};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Dust>> {
    generators! { |_: &Dust, random|
        "tiny", 16 => tiny(random), "a few dusty cells in the smallest room", "가장 작은 방에 먼지 몇 칸";
        "intake", 6 => small(1..=1, 1..=4, random),
            "one second, with too little dust to spread", "1초, 확산하지 않을 만큼 적은 먼지";
        "wind", 10 => small(2..=25, 0..=4, random),
            "many seconds, with too little dust to spread", "여러 초, 확산하지 않을 만큼 적은 먼지";
        "spread", 8 => small(1..=1, 0..=60, random),
            "one second, with dust that spreads", "1초, 확산하는 먼지";
        "medium", 12 => small(2..=40, 0..=random.pick(&[9, 30, 1000]), random),
            "many seconds, with dust that spreads", "여러 초, 확산하는 먼지";
        "limits", 7 => limits(random), "R, C and T at their limits", "R, C, T의 경곗값";
        ..Generator::random(2), Generator::max(1)
    }
}

fn sized([rows, columns, seconds]: [i64; 3], random: &mut Random) -> Input {
    FORMAT.generate(&[("R", rows), ("C", columns), ("T", seconds)], random)
}

fn small(seconds: RangeInclusive<i64>, dust: RangeInclusive<i32>, random: &mut Random) -> Input {
    let [rows, columns] = random.in_turn(&[[6, 6], [6, 9], [9, 6], [7, 7], [10, 8]]);
    let case = sized([rows, columns, random.between(seconds)], random);
    FORMAT.refilled(&case, |_| random.between(dust.clone()))
}

fn tiny(random: &mut Random) -> Input {
    let case = sized([6, 6, random.in_turn(&[1, 2, 4, 14])], random);
    FORMAT.refilled(&case, |_| if random.chance(15) { random.between(1..=30) } else { 0 })
}

fn limits(random: &mut Random) -> Input {
    let sizes = [[6, 6, 1000], [6, 50, 120], [50, 6, 120], [50, 50, 1], [49, 50, 20], [7, 6, 999]];
    match random.in_turn(&[0, 1, 2, 3, 4, 5, 6]) {
        6 => FORMAT.refilled(&sized([50, 50, 3], random), |_| 1000),
        index => sized(sizes[index], random),
    }
}
