//! The tests. Values are distinct wherever they can be, so that any misplaced one shows.

use super::{Rings, case};
use crate::problems::prelude::*;

type Shape = (usize, usize);

pub fn all(rings: Rings) -> Vec<Generator<Rings>> {
    let [rows, columns, steps] = rings.letters();
    let mut all = generators! { |rings: &Rings, random|
        "tiny", 22 => tiny(rings, random), "a few cells and a few steps", "작은 배열, 작은 {steps}";
        "periods", 36 => periods(rings, random), "{steps} at and around a ring's length and its multiples", "{steps} 값이 테두리 길이나 그 배수 근처";
        "thin", 8 => thin(rings, random), "two or four cells wide or tall", "폭이나 높이가 2 또는 4";
        "values", 8 => values(rings, random), "repeated, lowest and highest values", "중복된 값, 최솟값, 최댓값";
        "medium", 16 => medium(rings, random), "up to 40 cells a side", "한 변이 40 이하";
        "limits", 14 => limits(rings, random), "{rows}, {columns} and {steps} at their limits", "{rows}, {columns}, {steps}의 경곗값";
        "slowest", 1 => slowest(rings, random), "the most work for one step at a time", "한 칸씩 돌릴 때 가장 느린 입력";
        "corners", 12 => corners(rings, random), "{steps} ends on a corner, or brings every ring back", "{steps}번 돌리면 꼭짓점에 닿거나 모든 테두리가 제자리";
        "sizes", 6 => sizes(rings, random), "wide and tall grids between medium and largest", "중간 크기와 최대 크기 사이의 직사각형";
        ..Generator::random(if rings == Rings::Layers { 2 } else { 1 }), Generator::max(1)
    };
    if rings == Rings::Layers {
        // Its grids are too small for these to add anything.
        all.retain(|style| !["thin", "medium", "slowest", "sizes"].contains(&style.name));
    }
    all
}

const SMALL_SHAPES: [Shape; 11] =
    [(2, 2), (2, 3), (3, 2), (4, 4), (4, 5), (5, 4), (2, 5), (6, 2), (4, 7), (6, 6), (7, 6)];

fn tiny(rings: &Rings, random: &mut Random) -> Input {
    let (shape, steps) = (random.in_turn(&SMALL_SHAPES), random.between(2..=11));
    case(random.numbered(rings.fitted(shape)), random.in_turn(&[1, steps]))
}

fn periods(rings: &Rings, random: &mut Random) -> Input {
    let shapes = [(2, 2), (2, 3), (4, 4), (4, 5), (6, 4), (6, 6), (6, 9), (8, 8), (11, 8)];
    let shape = rings.fitted(random.in_turn(&shapes));
    let lengths = ring_lengths(random.shape(shape));
    let length = random.pick(&lengths);
    let laps = random.between(2..=5);
    let most_laps = random.between(1..=(rings.most_steps() - 1) / length);
    let (near, beside) = (random.between(-1..=1), random.pick(&[-1, 1]));
    let steps = [lengths[0], length * laps + near, length * most_laps + near, length + beside];
    case(random.numbered(shape), random.in_turn(&steps))
}

fn thin(rings: &Rings, random: &mut Random) -> Input {
    let (short, long) = (random.in_turn(&[2, 4]), random.between(7..=rings.longest_side()));
    let shape = random.in_turn(&[(short, long), (long, short)]);
    let most = random.in_turn(&[rings.most_steps(), 2 * long as i64]);
    case(random.numbered(shape), random.between(1..=most))
}

fn values(rings: &Rings, random: &mut Random) -> Input {
    let top = rings.highest_value();
    let values = random.in_turn(&[1..=2, top - 1..=top, 1..=top, 1..=9]);
    let (shape, steps) = (rings.fitted(any_shape(random, 7)), random.between(1..=30));
    case(random.grid(random.shape(shape), values), steps)
}

fn medium(rings: &Rings, random: &mut Random) -> Input {
    let (most, shape) = (random.in_turn(&[rings.most_steps(), 200]), any_shape(random, 40));
    case(random.numbered(shape), random.between(1..=most))
}

fn limits(rings: &Rings, random: &mut Random) -> Input {
    let top = rings.longest_side();
    let shapes = [(2, 2), (2, top), (top, 2), (4, 4), (top - 1, 2), (top - 2, top - 1), (top, top)];
    let shape = rings.fitted(random.in_turn(&shapes));
    let near = random.pick(&[1, 2, rings.most_steps() - 1]);
    case(random.numbered(shape), random.in_turn(&[near, rings.most_steps()]))
}

/// Programs that work out a value's new position side by side go wrong where the sides meet.
fn corners(rings: &Rings, random: &mut Random) -> Input {
    let shape = rings.fitted(random.in_turn(&[(4, 7), (9, 6)]));
    let grid = random.numbered(shape);
    let lengths = ring_lengths((grid.rows, grid.columns));
    let (down, along) = (grid.rows as i64 - 1, grid.columns as i64 - 1);
    let is_common_lap = |steps: &i64| lengths.iter().all(|length| steps % length == 0);
    let common_lap = (1..=1000).find(is_common_lap).unwrap_or(lengths[0]);
    let last_common_lap = rings.most_steps() / common_lap * common_lap;
    let area = grid.cells.len() as i64;
    let steps = [down, along, down + along, 2 * down + along, area, last_common_lap];
    case(grid, random.in_turn(&steps))
}

/// Sides just past 64, 128 and 256, with R of four to eight digits where the limit allows.
fn sizes(rings: &Rings, random: &mut Random) -> Input {
    let (long, short, digits) =
        random.in_turn(&[(65..=128, 21..=32, 4), (129..=256, 33..=40, 6), (257..=298, 6..=20, 7)]);
    let (long, short) = (random.between(long), 2 * random.between(short));
    let (shape, digits) = random.in_turn(&[((short, long), digits), ((long, short), digits + 1)]);
    let most = rings.most_steps().min(10_i64.pow(digits) - 1);
    case(random.numbered(shape), random.between(most / 10 + 2..=most))
}

fn slowest(rings: &Rings, random: &mut Random) -> Input {
    let (side, top) = (rings.longest_side(), rings.highest_value());
    let shape = random.shape((side, side));
    case(random.grid(shape, top / 10..=top), slowest_steps(*rings, shape))
}

/// The R near the limit that leaves the most single moves after each ring has taken its remainder.
pub fn slowest_steps(rings: Rings, shape: Shape) -> i64 {
    let lengths = ring_lengths(shape);
    let moves = |steps: &i64| lengths.iter().map(|length| steps % length * length).sum::<i64>();
    (1..=rings.most_steps()).rev().take(20_000).max_by_key(moves).unwrap_or(1)
}

/// A grid without rings counts as one ring of one cell.
fn ring_lengths((rows, columns): Shape) -> Vec<i64> {
    let length = |depth: usize| (2 * (rows + columns) - 4 - 8 * depth).max(1) as i64;
    (0..(rows.min(columns) / 2).max(1)).map(length).collect()
}

fn any_shape(random: &mut Random, longest: usize) -> Shape {
    let sides = [random.between(2..=longest), random.between(2..=longest)];
    let (short, long) = (sides[0].min(sides[1]) / 2 * 2, sides[0].max(sides[1]));
    random.pick(&[(short, long), (long, short)])
}
