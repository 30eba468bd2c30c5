//! The tests. Values are distinct wherever they can be, so that any misplaced one shows.

use super::format::{HIGHEST_VALUE, LONGEST_SIDE};
use super::{Case, Rings};
use crate::problem::{Generator, Random, generators};
use crate::text::Grid;

pub fn all() -> Vec<Generator<Rings>> {
    generators! {
        "tiny", 22, tiny: "a few cells and a few steps", "작은 배열, 작은 R";
        "periods", 36, periods: "R at and around a ring's length and its multiples", "R이 테두리 길이나 그 배수 근처";
        "thin", 8, thin: "two or four cells wide or tall", "폭이나 높이가 2 또는 4";
        "values", 8, values: "repeated, lowest and highest values", "중복된 값, 최솟값, 최댓값";
        "medium", 16, medium: "up to 40 cells a side", "한 변이 40 이하";
        "limits", 14, limits: "N, M and R at their limits", "N, M, R의 경곗값";
        "random", 1, random: "uniform over the limits", "제한 안에서 무작위";
        "max", 1, max: "everything at its largest", "모든 값이 최대 크기";
        "slowest", 1, slowest: "the most work for one step at a time", "한 칸씩 돌릴 때 가장 느린 입력";
        "corners", 12, corners: "R ends on a corner, or brings every ring back", "R번 돌리면 꼭짓점에 닿거나 모든 테두리가 제자리";
        "sizes", 6, sizes: "wide and tall grids between medium and largest", "중간 크기와 최대 크기 사이의 직사각형";
    }
}

const SMALL_SHAPES: [(usize, usize); 11] =
    [(2, 2), (2, 3), (3, 2), (4, 4), (4, 5), (5, 4), (2, 5), (6, 2), (4, 7), (6, 6), (7, 6)];

fn tiny(_: &Rings, random: &mut Random) -> Case {
    let shape = random.in_turn(&SMALL_SHAPES);
    let steps = random.between(2..=11);
    let steps = random.in_turn(&[1, steps]);
    numbered(random, shape, steps)
}

fn periods(rings: &Rings, random: &mut Random) -> Case {
    let shape =
        random.in_turn(&[(2, 2), (2, 3), (4, 4), (4, 5), (6, 4), (6, 6), (6, 9), (8, 8), (11, 8)]);
    let lengths = ring_lengths(random.shape(shape));
    let length = random.pick(&lengths);
    let laps = random.between(2..=5);
    let most_laps = random.between(1..=(rings.most_steps() - 1) / length);
    let near = random.between(-1..=1);
    let steps = [
        lengths[0],
        length * laps + near,
        length * most_laps + near,
        length + random.pick(&[-1, 1]),
    ];
    let steps = random.in_turn(&steps);
    numbered(random, shape, steps)
}

fn thin(rings: &Rings, random: &mut Random) -> Case {
    let (short, long) = (random.in_turn(&[2, 4]), random.between(7..=LONGEST_SIDE));
    let shape = random.in_turn(&[(short, long), (long, short)]);
    let most = random.in_turn(&[rings.most_steps(), 2 * long as i64]);
    let steps = random.between(1..=most);
    numbered(random, shape, steps)
}

fn values(_: &Rings, random: &mut Random) -> Case {
    const TOP: i32 = HIGHEST_VALUE;
    let values = random.in_turn(&[1..=2, TOP - 9..=TOP, 1..=TOP, 1..=9]);
    let shape = any_shape(random, 7);
    let steps = random.between(1..=30);
    filled(random, shape, values, steps)
}

fn medium(rings: &Rings, random: &mut Random) -> Case {
    let most = random.in_turn(&[rings.most_steps(), 200]);
    let (shape, steps) = (any_shape(random, 40), random.between(1..=most));
    numbered(random, shape, steps)
}

fn limits(rings: &Rings, random: &mut Random) -> Case {
    const TOP: usize = LONGEST_SIDE;
    let shapes = [(2, 2), (2, TOP), (TOP, 2), (4, 4), (TOP - 1, 2), (TOP - 2, TOP - 1), (TOP, TOP)];
    let shape = random.in_turn(&shapes);
    let near = random.pick(&[1, 2, rings.most_steps() - 1]);
    let steps = random.in_turn(&[near, rings.most_steps()]);
    numbered(random, shape, steps)
}

fn random(rings: &Rings, random: &mut Random) -> Case {
    let (shape, steps) = (any_shape(random, LONGEST_SIDE), random.between(1..=rings.most_steps()));
    filled(random, shape, 1..=HIGHEST_VALUE, steps)
}

fn max(rings: &Rings, random: &mut Random) -> Case {
    let steps = rings.most_steps() - random.between(0..=99);
    let mut case = filled(random, (LONGEST_SIDE, LONGEST_SIDE), 1..=HIGHEST_VALUE, steps);
    case.grid.cells[0] = HIGHEST_VALUE;
    case
}

/// Programs that work out a value's new position side by side go wrong where the sides meet.
fn corners(rings: &Rings, random: &mut Random) -> Case {
    let shape = random.in_turn(&[(4, 7), (9, 6)]);
    let (rows, columns) = random.shape(shape);
    let lengths = ring_lengths((rows, columns));
    let (down, along) = (rows as i64 - 1, columns as i64 - 1);
    let is_common_lap = |steps: &i64| lengths.iter().all(|length| steps % length == 0);
    let common_lap = (1..=1000).find(is_common_lap).unwrap_or(lengths[0]);
    let last_common_lap = rings.most_steps() / common_lap * common_lap;
    let area = (rows * columns) as i64;
    let steps =
        random.in_turn(&[down, along, down + along, 2 * down + along, area, last_common_lap]);
    numbered(random, shape, steps)
}

/// Sides just past 64, 128 and 256, with R of four to eight digits where the limit allows.
fn sizes(rings: &Rings, random: &mut Random) -> Case {
    let (long, short, digits) =
        random.in_turn(&[(65..=128, 21..=32, 4), (129..=256, 33..=40, 6), (257..=298, 6..=20, 7)]);
    let (long, short) = (random.between(long), 2 * random.between(short));
    let (shape, digits) = random.in_turn(&[((short, long), digits), ((long, short), digits + 1)]);
    let most = rings.most_steps().min(10_i64.pow(digits) - 1);
    let steps = random.between(most / 10 + 2..=most);
    numbered(random, shape, steps)
}

fn slowest(rings: &Rings, random: &mut Random) -> Case {
    let shape = (LONGEST_SIDE, LONGEST_SIDE);
    let steps = slowest_steps(rings, random.shape(shape));
    filled(random, shape, HIGHEST_VALUE / 10..=HIGHEST_VALUE, steps)
}

/// The R near the limit that leaves the most single moves after each ring has taken its remainder.
pub fn slowest_steps(rings: &Rings, shape: (usize, usize)) -> i64 {
    let lengths = ring_lengths(shape);
    let moves = |steps: &i64| lengths.iter().map(|length| steps % length * length).sum::<i64>();
    (1..=rings.most_steps()).rev().take(20_000).max_by_key(moves).unwrap_or(1)
}

/// A grid without rings counts as one ring of one cell.
pub fn ring_lengths((rows, columns): (usize, usize)) -> Vec<i64> {
    let length = |depth: usize| (2 * (rows + columns) - 4 - 8 * depth).max(1) as i64;
    (0..(rows.min(columns) / 2).max(1)).map(length).collect()
}

fn any_shape(random: &mut Random, longest: usize) -> (usize, usize) {
    let sides = [random.between(2..=longest), random.between(2..=longest)];
    let (short, long) = (sides[0].min(sides[1]) / 2 * 2, sides[0].max(sides[1]));
    random.pick(&[(short, long), (long, short)])
}

pub fn numbered(random: &Random, shape: (usize, usize), steps: i64) -> Case {
    let (rows, columns) = random.shape(shape);
    Case { grid: Grid::numbered(rows, columns), steps: random.steps(steps) }
}

pub fn filled(
    random: &mut Random,
    shape: (usize, usize),
    values: std::ops::RangeInclusive<i32>,
    steps: i64,
) -> Case {
    Case { grid: random.grid(random.shape(shape), values), steps: random.steps(steps) }
}
