//! The tests. Values are distinct wherever they can be, so that any misplaced one shows.

use super::{Case, HIGHEST_VALUE, LONGEST_SIDE, MOST_STEPS, Rings};
use crate::problem::{Generator, Random, generators};
use crate::problems::rings::generators::{filled, numbered, ring_lengths};

pub fn all() -> Vec<Generator<Rings>> {
    generators! {
        "tiny", 16, tiny: "a few cells and a few steps", "작은 배열, 작은 k";
        "periods", 30, periods: "k at and around a ring's length and its multiples", "k가 테두리 길이나 그 배수 근처";
        "values", 4, values: "repeated, lowest and highest values", "중복된 값, 최솟값, 최댓값";
        "limits", 8, limits: "m, n and k at their limits", "m, n, k의 경곗값";
        ..Generator::random(2), Generator::max(1)
    }
}

fn tiny(_: &Rings, random: &mut Random) -> Case {
    let shape = random.in_turn(&[(2, 2), (2, 4), (4, 2), (4, 4), (4, 6), (6, 4), (6, 6), (2, 8)]);
    let steps = random.between(2..=11);
    let steps = random.in_turn(&[1, steps]);
    numbered(random, shape, steps)
}

fn periods(_: &Rings, random: &mut Random) -> Case {
    let shape = random.in_turn(&[(2, 4), (4, 4), (4, 8), (6, 4), (8, 10)]);
    let (rows, columns) = random.shape(shape);
    let lengths = ring_lengths((rows, columns));
    let (outer, inner) = (lengths[0], lengths[lengths.len() - 1]);
    let laps = random.between(2..=(MOST_STEPS - 1) / outer);
    let area = (rows * columns) as i64;
    let steps = random.in_turn(&[outer, outer - 1, outer + 1, inner, area, outer * laps]);
    numbered(random, shape, steps)
}

fn values(_: &Rings, random: &mut Random) -> Case {
    let values = random.in_turn(&[1..=2, HIGHEST_VALUE - 1..=HIGHEST_VALUE]);
    let shape = random.in_turn(&[(4, 6), (6, 6)]);
    let steps = random.between(1..=30);
    filled(random, shape, values, steps)
}

fn limits(_: &Rings, random: &mut Random) -> Case {
    const TOP: usize = LONGEST_SIDE;
    let shape = random.in_turn(&[(2, TOP), (TOP, 2), (TOP - 2, TOP), (TOP, TOP)]);
    let steps = random.in_turn(&[1, MOST_STEPS]);
    numbered(random, shape, steps)
}
