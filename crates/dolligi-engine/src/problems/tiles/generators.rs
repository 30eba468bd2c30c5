//! The tests. Every code is tried alone at every level up to 3, where 2^l first parts from 2l.

use super::{FORMAT, Tiles};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Tiles>> {
    generators! { |_: &Tiles, random|
        "tiny", 32 => alone(random.in_turn(&[(1, 0), (2, 1), (3, 1), (3, 2)]), random),
            "one operation on a small grid", "작은 배열에 연산 하나";
        "levels", 8 => alone((4, 3), random),
            "one operation on tiles of side 8", "한 변이 8인 부분 배열에 연산 하나";
        "medium", 24 => medium(random), "up to 16 a side, and 8 operations", "한 변 16 이하, 연산 8개 이하";
        "values", 4 => values(random), "negative, zero and extreme values", "음수, 0, 최솟값, 최댓값";
        "limits", 3 => limits(random), "N and R at their limits", "N, R의 경곗값";
        "sweep", 7 => sweep(random), "every operation, at each N", "N마다 모든 연산";
        ..Generator::random(2), Generator::max(1)
    }
}

const CODES: [i64; 8] = [1, 2, 3, 4, 5, 6, 7, 8];

fn medium(random: &mut Random) -> Input {
    let (power, count) = (random.in_turn(&[2, 3, 4]), random.between(2..=8));
    FORMAT.generate_operations(random.numbered_square(1 << power), count, random)
}

fn values(random: &mut Random) -> Input {
    let values = random.in_turn(&[-1..=1, -999..=-996, 996..=999, -999..=999]);
    let side = random.side(4);
    FORMAT.generate_operations(random.grid((side, side), values), 3, random)
}

fn limits(random: &mut Random) -> Input {
    let (power, count) = random.in_turn(&[(1, 1000), (7, 1), (7, 30)]);
    FORMAT.generate(&[("N", power), ("R", count)], random)
}

fn sweep(random: &mut Random) -> Input {
    let side = random.in_turn(&[2, 4, 8, 16, 32, 64, 128]);
    let side = random.side(side);
    let mut lines: Vec<[i64; 2]> =
        iproduct!(CODES, 0..=highest_level(side)).map(Into::into).collect();
    random.shuffle(&mut lines);
    FORMAT.case(random.grid((side, side), -999..=999), List::of_lines(random.repeated(&lines)))
}

/// One operation at this level, on a grid of side 2 to this power.
fn alone((power, level): (u32, i64), random: &mut Random) -> Input {
    let grid = random.numbered_square(1 << power);
    let line = [random.in_turn(&CODES), level.min(highest_level(grid.rows))];
    FORMAT.case(grid, List::of_lines(random.repeated(&[line])))
}

fn highest_level(side: usize) -> i64 {
    side.ilog2().saturating_sub(1).into()
}
