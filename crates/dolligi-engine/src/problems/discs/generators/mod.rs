//! The tests. Uniform random boards seldom match, tie or empty, so most styles arrange that.

mod groups;
pub(super) mod means;

use dolligi_core::Turn;

use super::model::clockwise_shift;
use super::{Discs, HIGHEST_VALUE, LARGEST, case, turns};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Discs>> {
    generators! { |_: &Discs, random|
        "tiny", 48 => tiny(random), "a few cells with values 1 to 4", "작은 원판, 1부터 4까지의 값";
        "small", 24 => small(random), "up to 9 discs and 8 turns", "원판 9개, 회전 8번 이하";
        "emptying", 8 => means::emptying(random), "the board empties early or keeps one value", "수가 일찍 다 지워지거나 하나만 남음";
        "ties", 12 => means::ties(random), "values equal to the mean, or nearly", "평균과 같거나 거의 같은 값";
        "closing", 8 => means::closing(random), "matches that only the mean step makes", "평균 처리 뒤에야 같아지는 값";
        "seam", 6 => groups::seam(random), "matches only between columns M and 1", "M번째와 1번째 수만 같음";
        "meeting", 14 => groups::meeting(random), "matches that only a turn makes", "회전한 뒤에야 만나는 값";
        "winding", 10 => groups::winding(random), "a long thin group that branches and winds", "가늘고 길게 갈라지며 감기는 덩어리";
        "traps", 6 => groups::traps(random), "many small groups of every shape", "여러 모양의 작은 덩어리 여럿";
        "flood", 6 => groups::flood(random), "one value fills most or all of the board", "한 값이 원판 대부분이나 전부를 채움";
        "limits", 16 => limits(random), "sizes, values, x and k at their limits", "크기, 값, x, k의 경곗값";
        "slowest", 2 => means::slowest(random), "a full board that takes the mean in every turn", "가득 찬 원판에서 매번 평균 처리";
        "idle", 6 => means::idle(random), "turns that change no value, and then a match", "값이 바뀌지 않는 회전이 이어진 뒤에 만나는 값";
        "inexact", 4 => means::inexact(random), "ties that floating-point numbers can miss", "실수 계산으로는 놓치기 쉬운, 평균과 같은 값";
        "spirals", 4 => groups::spirals(random), "thin groups that go round more than once", "원판을 한 바퀴 넘게 감는 가는 덩어리";
        "holes", 3 => groups::holes(random), "one value fills all but a few cells", "몇 칸만 빼고 한 값이 전부를 채움";
        "pairs", 2 => groups::pairs(random), "a full board of separate pairs", "서로 다른 쌍으로 가득 찬 원판";
        ..Generator::random(6), Generator::max(2).made_by(max)
    }
}

type Shape = (usize, usize);

fn tiny(random: &mut Random) -> Input {
    let shape = random.in_turn(&[(2, 2), (2, 3), (3, 2), (2, 2), (3, 3), (2, 4), (4, 2), (4, 3)]);
    let (count, highest) = (random.in_turn(&[1, 2, 3]), random.in_turn(&[3, 4]));
    uniform(random, shape, 1..=highest, count)
}

fn small(random: &mut Random) -> Input {
    let shape = (random.between(2..=9), random.between(2..=7));
    let (highest, count) = (random.in_turn(&[3, 6, 12, 40]), random.between(1..=8));
    uniform(random, shape, 1..=highest, count)
}

fn limits(random: &mut Random) -> Input {
    let [discs, places] = [(); 2].map(|()| random.in_turn(&[2, LARGEST]));
    let count = random.in_turn(&[1, LARGEST]);
    let values = random.in_turn(&[1..=9, HIGHEST_VALUE - 8..=HIGHEST_VALUE]);
    let board = random.grid(random.shape((discs, places)), values);
    drawing_turns(random, board, count, Random::near_an_end)
}

fn max(_: &Discs, random: &mut Random) -> Input {
    let lowest = random.in_turn(&[1, HIGHEST_VALUE - 100]);
    uniform(random, (LARGEST, LARGEST), lowest..=HIGHEST_VALUE, LARGEST)
}

fn uniform(random: &mut Random, shape: Shape, values: RangeInclusive<i32>, count: usize) -> Input {
    let board = random.grid(random.shape(shape), values);
    with_turns(random, board, count)
}

fn any_shape(random: &mut Random, largest: usize) -> Shape {
    let shape = (random.between(2..=largest), random.between(2..=largest));
    random.shape(shape)
}

/// Small, medium and the largest shapes in turn.
fn any_scale(random: &mut Random) -> Shape {
    match random.in_turn(&[Some(6), Some(14), None]) {
        Some(largest) => any_shape(random, largest),
        None => random.shape((LARGEST, LARGEST)),
    }
}

/// The cells on either side, and on the next disc out and in, where there is one.
fn neighbours((discs, places): Shape, (disc, place): Position) -> impl Iterator<Item = Position> {
    let around = [(disc, (place + 1) % places), (disc, (place + places - 1) % places)];
    let across = [(disc + 1, place), (disc.wrapping_sub(1), place)];
    around.into_iter().chain(across).filter(move |&(disc, _)| disc < discs)
}

/// A board on which no neighbours are equal. `values` must hold at least four, and not 0.
fn unmatched(random: &mut Random, shape: Shape, values: RangeInclusive<i32>) -> Grid {
    let mut board = Grid::from_fn(shape.0, shape.1, |_, _| 0);
    for cell in iproduct!(0..shape.0, 0..shape.1) {
        let is_free = |value: &i32| neighbours(shape, cell).all(|other| board[other] != *value);
        let mut choices = std::iter::repeat_with(|| random.between(values.clone()));
        board[cell] = choices.find(is_free).unwrap_or_default();
    }
    board
}

fn with_turns(random: &mut Random, board: Grid, count: usize) -> Input {
    drawing_turns(random, board, count, Random::between)
}

/// Gives each number of a turn from its range.
type Draw = fn(&mut Random, RangeInclusive<i64>) -> i64;

fn drawing_turns(random: &mut Random, board: Grid, count: usize, draw: Draw) -> Input {
    let ranges = [2..=board.rows as i64, 0..=1, 1..=board.columns as i64 - 1];
    let numbers = 0..random.steps(count as i64);
    case(board, numbers.map(|_| ranges.clone().map(|range| draw(random, range))))
}

/// A case whose first turn brings its discs to `board`.
fn arriving_at(random: &mut Random, board: Grid, count: usize) -> Input {
    let mut case = with_turns(random, board, count);
    let first = turns(&case).next();
    if let Some(turn) = first {
        spin(&mut case.grids[0], Turn { direction: turn.direction.reversed(), ..turn });
    }
    case
}

/// Moves the discs, and does nothing else.
fn spin(board: &mut Grid, turn: Turn) {
    let shift = clockwise_shift(turn, board.columns);
    for disc in (turn.multiples_of - 1..board.rows).step_by(turn.multiples_of) {
        board.row_mut(disc).rotate_right(shift);
    }
}
