//! The tests. Every angle is tried alone, since a fault in the sign or the count shows on only some.

use super::{HIGHEST_VALUE, LONGEST_LIST, LONGEST_SIDE, Spokes, case};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Spokes>> {
    generators! { |_: &Spokes, random|
        "tiny", 34 => tiny(random), "one small grid, at every angle", "작은 배열 하나, 모든 각도";
        "centre", 3 => numbered(1, random.in_turn(&[1, 0, -7]), random),
            "a grid of one cell", "한 칸짜리 배열";
        "several", 18 => filled(&any_steps(random.in_turn(&[2, 2, 3, 3, 4, 10]), random), 1..=7, 1..=99, random),
            "several grids of unlike sizes", "크기가 다른 배열 여러 개";
        "values", 3 => values(random), "repeated, lowest and highest values", "중복된 값, 최솟값, 최댓값";
        "medium", 6 => filled(&any_steps(random.between(1..=3), random), 7..=41, 1..=HIGHEST_VALUE, random),
            "up to 41 cells a side", "한 변이 41 이하";
        "angles", 2 => filled(&random.in_turn(&[-8..=0, 0..=8]).collect_vec(), 7..=11, 1..=999, random),
            "every angle on longer spokes", "더 큰 배열에서 모든 각도";
        "large", 5 => large(random), "one grid, 43 to 497 a side", "한 변이 43~497인 배열 하나";
        ..Generator::random(1).made_by(uniform), Generator::max(1).made_by(max)
    }
}

fn tiny(random: &mut Random) -> Input {
    let steps = random.in_turn(&[1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8, -8, 0]);
    numbered(random.in_turn(&[5, 3]), steps, random)
}

fn values(random: &mut Random) -> Input {
    let values = random.in_turn(&[1..=2, HIGHEST_VALUE - 1..=HIGHEST_VALUE, 1..=HIGHEST_VALUE]);
    filled(&any_steps(1, random), 5..=5, values, random)
}

/// Short values keep these quick to read, and the angle is one that moves the spokes.
fn large(random: &mut Random) -> Input {
    let sides = random.in_turn(&[43..=99, 101..=127, 129..=255, 257..=399, 401..=497]);
    filled(&[random.between(1..=7) * random.pick(&[-1, 1])], sides, 1..=99, random)
}

fn uniform(_: &Spokes, random: &mut Random) -> Input {
    let steps = any_steps(random.between(1..=LONGEST_LIST), random);
    filled(&steps, 1..=LONGEST_SIDE, 1..=HIGHEST_VALUE, random)
}

fn max(_: &Spokes, random: &mut Random) -> Input {
    let steps = [(); LONGEST_LIST].map(|()| random.pick(&[-8, -7, -1, 7, 8]));
    filled(&steps, LONGEST_SIDE..=LONGEST_SIDE, 1..=HIGHEST_VALUE, random)
}

fn any_steps(count: usize, random: &mut Random) -> Vec<i64> {
    (0..count).map(|_| random.between(-8..=8)).collect()
}

fn numbered(side: usize, steps: i64, random: &Random) -> Input {
    case([(random.numbered_square(side), 45 * random.steps(steps))])
}

/// A grid for each number of `steps`, or only one if the user asked for a side beyond the limit.
fn filled(
    steps: &[i64],
    sides: RangeInclusive<usize>,
    values: RangeInclusive<i32>,
    random: &mut Random,
) -> Input {
    let count = if random.side(1) > LONGEST_SIDE { 1 } else { steps.len() };
    case(steps[..count].iter().map(|&steps| {
        let side = random.between(sides.clone()) | 1;
        let side = random.side(side);
        (random.grid((side, side), values.clone()), 45 * random.steps(steps))
    }))
}
