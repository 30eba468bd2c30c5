//! The tests. Most grids are oblong with quadrants of several cells, where every operation differs.

use super::{HIGHEST_VALUE, LONGEST_SIDE, Quadrants, case};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Quadrants>> {
    generators! { |problem: &Quadrants, random|
        "tiny", 24 => tiny(random), "one operation on a small grid", "작은 배열에 연산 하나";
        "pairs", 36 => pairs(random), "each operation after each other", "두 연산의 모든 조합";
        "medium", 16 => numbered(any_shape(random, 12), any_codes(random.between(3..=20), random), random),
            "up to 12 a side, and 20 codes", "한 변 12 이하, 연산 20개 이하";
        "repeats", 6 => numbered((4, 6), vec![random.in_turn(&CODES); random.between(3..=1000)], random),
            "one code many times over", "같은 연산을 여러 번";
        "values", 3 => values(random), "repeated, lowest and highest values", "중복된 값, 최솟값, 최댓값";
        "limits", 4 => limits(random), "N and M at their limits", "N, M의 경곗값";
        "middle", 5 => middle(problem, random), "N, M and R between small and largest", "중간 크기의 N, M, R";
        ..Generator::random(1).made_by(uniform), Generator::max(1).made_by(max)
    }
}

const CODES: [i32; 6] = [1, 2, 3, 4, 5, 6];

fn tiny(random: &mut Random) -> Input {
    let code = random.in_turn(&CODES);
    numbered(random.in_turn(&[(2, 2), (2, 4), (4, 4), (6, 4)]), vec![code], random)
}

fn pairs(random: &mut Random) -> Input {
    let codes = vec![random.in_turn(&CODES), random.in_turn(&CODES)];
    numbered(random.pick(&[(4, 6), (6, 4)]), codes, random)
}

fn values(random: &mut Random) -> Input {
    let values = random.in_turn(&[1..=2, HIGHEST_VALUE - 9..=HIGHEST_VALUE, 1..=HIGHEST_VALUE]);
    case(random.grid(random.shape((4, 6)), values), any_codes(5, random))
}

fn limits(random: &mut Random) -> Input {
    const TOP: usize = LONGEST_SIDE;
    let shape = random.in_turn(&[(2, TOP), (TOP, 2), (TOP - 2, TOP), (2, 2)]);
    numbered(shape, any_codes(1000, random), random)
}

/// The longer the list, the smaller the grid, so that a program that moves every value is quick.
fn middle(problem: &Quadrants, random: &mut Random) -> Input {
    let (rows, columns, counts) = random.in_turn(&[
        (66..=98, 14..=32, 21..=99),
        (34..=64, 66..=98, 100..=300),
        (14..=32, 34..=64, 1001..=4000),
        (6..=6, 4..=4, 32_768..=65_535),
        (4..=4, 6..=6, 100_001..=150_000),
    ]);
    let shape = (random.between(rows) & !1, random.between(columns) & !1);
    let mut count = random.between(counts);
    if count > problem.most_codes() {
        count = random.between(301..=problem.most_codes());
    }
    numbered(shape, any_codes(count, random), random)
}

fn uniform(problem: &Quadrants, random: &mut Random) -> Input {
    let (shape, count) =
        (any_shape(random, LONGEST_SIDE), random.between(1..=problem.most_codes()));
    case(random.grid(random.shape(shape), 1..=HIGHEST_VALUE), any_codes(count, random))
}

fn max(problem: &Quadrants, random: &mut Random) -> Input {
    let mut grid = random.grid(random.shape((LONGEST_SIDE, LONGEST_SIDE)), 1..=HIGHEST_VALUE);
    grid.cells[0] = HIGHEST_VALUE;
    case(grid, any_codes(problem.most_codes(), random))
}

fn any_shape(random: &mut Random, longest: usize) -> (usize, usize) {
    (2 * random.between(1..=longest / 2), 2 * random.between(1..=longest / 2))
}

fn any_codes(count: i64, random: &mut Random) -> Vec<i32> {
    (0..random.steps(count)).map(|_| random.between(1..=6)).collect()
}

fn numbered(shape: (usize, usize), codes: Vec<i32>, random: &Random) -> Input {
    case(random.numbered(shape), random.repeated(&codes))
}
