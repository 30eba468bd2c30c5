//! The tests. Uniform random boards seldom match, tie or empty, so most styles arrange that.

mod groups;
pub(super) mod means;

use std::ops::RangeInclusive;

use dolligi_core::{Direction, Turn};

use super::format::{HIGHEST_VALUE, LARGEST, turn};
use super::{Case, Discs};
use crate::problem::{Generator, Random, generators};
use crate::text::Grid;

pub fn all() -> Vec<Generator<Discs>> {
    generators! {
        "tiny", 48, tiny: "a few cells with values 1 to 4", "작은 원판, 1부터 4까지의 값";
        "small", 24, small: "up to 9 discs and 8 turns", "원판 9개, 회전 8번 이하";
        "emptying", 8, means::emptying: "the board empties early or keeps one value", "수가 일찍 다 지워지거나 하나만 남음";
        "ties", 12, means::ties: "values equal to the mean, or nearly", "평균과 같거나 거의 같은 값";
        "closing", 8, means::closing: "matches that only the mean step makes", "평균 처리 뒤에야 같아지는 값";
        "seam", 6, groups::seam: "matches only between columns M and 1", "M번째와 1번째 수만 같음";
        "meeting", 14, groups::meeting: "matches that only a turn makes", "회전한 뒤에야 만나는 값";
        "winding", 10, groups::winding: "a long thin group that branches and winds", "가늘고 길게 갈라지며 감기는 덩어리";
        "traps", 6, groups::traps: "many small groups of every shape", "여러 모양의 작은 덩어리 여럿";
        "flood", 6, groups::flood: "one value fills most or all of the board", "한 값이 원판 대부분이나 전부를 채움";
        "limits", 16, limits: "sizes, values, x and k at their limits", "크기, 값, x, k의 경곗값";
        "random", 6, random: "uniform over the limits", "제한 안에서 무작위";
        "max", 2, max: "everything at its largest", "모든 값이 최대 크기";
        "slowest", 2, means::slowest: "a full board that takes the mean in every turn", "가득 찬 원판에서 매번 평균 처리";
        "idle", 6, means::idle: "turns that change no value, and then a match", "값이 바뀌지 않는 회전이 이어진 뒤에 만나는 값";
        "inexact", 4, means::inexact: "ties that floating-point numbers can miss", "실수 계산으로는 놓치기 쉬운, 평균과 같은 값";
        "spirals", 4, groups::spirals: "thin groups that go round more than once", "원판을 한 바퀴 넘게 감는 가는 덩어리";
        "holes", 3, groups::holes: "one value fills all but a few cells", "몇 칸만 빼고 한 값이 전부를 채움";
        "pairs", 2, groups::pairs: "a full board of separate pairs", "서로 다른 쌍으로 가득 찬 원판";
    }
}

type Shape = (usize, usize);

fn tiny(_: &Discs, random: &mut Random) -> Case {
    let shape = random.in_turn(&[(2, 2), (2, 3), (3, 2), (2, 2), (3, 3), (2, 4), (4, 2), (4, 3)]);
    let (count, highest) = (random.in_turn(&[1, 2, 3]), random.in_turn(&[3, 4]));
    uniform(random, shape, 1..=highest, count)
}

fn small(_: &Discs, random: &mut Random) -> Case {
    let shape = (random.between(2..=9), random.between(2..=7));
    let (highest, count) = (random.in_turn(&[3, 6, 12, 40]), random.between(1..=8));
    uniform(random, shape, 1..=highest, count)
}

fn limits(_: &Discs, random: &mut Random) -> Case {
    let [discs, places] = [(); 2].map(|()| random.in_turn(&[2, LARGEST]));
    let count = random.in_turn(&[1, LARGEST]);
    let values = random.in_turn(&[1..=9, HIGHEST_VALUE - 8..=HIGHEST_VALUE]);
    let mut case = uniform(random, (discs, places), values, count);
    let (discs, places) = (case.board.rows as i64, case.board.columns as i64);
    case.turns.fill_with(|| {
        turn([2..=discs, 0..=1, 1..=places - 1].map(|range| random.near_an_end(range)))
    });
    case
}

fn random(_: &Discs, random: &mut Random) -> Case {
    let (shape, count) = (any_shape(random, LARGEST), random.between(1..=LARGEST));
    uniform(random, shape, 1..=HIGHEST_VALUE, count)
}

fn max(_: &Discs, random: &mut Random) -> Case {
    let lowest = random.in_turn(&[1, HIGHEST_VALUE - 100]);
    uniform(random, (LARGEST, LARGEST), lowest..=HIGHEST_VALUE, LARGEST)
}

fn uniform(random: &mut Random, shape: Shape, values: RangeInclusive<i32>, count: usize) -> Case {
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

/// A board on which no neighbours are equal. `values` must hold at least four.
fn unmatched(random: &mut Random, (discs, places): Shape, values: RangeInclusive<i32>) -> Grid {
    let mut board = Grid::from_fn(discs, places, |_, _| 0);
    for (disc, place) in itertools::iproduct!(0..discs, 0..places) {
        let earlier = [
            (disc.saturating_sub(1), place),
            (disc, place.saturating_sub(1)),
            (disc, (place + 1) % places),
        ];
        let taken = earlier.map(|cell| board[cell]);
        let mut choices = std::iter::repeat_with(|| random.between(values.clone()));
        board[(disc, place)] = choices.find(|value| !taken.contains(value)).unwrap_or_default();
    }
    board
}

fn with_turns(random: &mut Random, board: Grid, count: usize) -> Case {
    let (discs, places) = (board.rows as i64, board.columns as i64);
    let turns = (0..random.steps(count as i64))
        .map(|_| turn([2..=discs, 0..=1, 1..=places - 1].map(|range| random.between(range))))
        .collect();
    Case { board, turns }
}

/// A case whose first turn brings its discs to `board`.
fn arriving_at(random: &mut Random, board: Grid, count: usize) -> Case {
    let Case { board, turns } = with_turns(random, board, count);
    Case { board: turns.iter().take(1).copied().fold(board, unspin), turns }
}

/// Moves the discs, and does nothing else.
pub fn spin(mut board: Grid, turn: Turn) -> Grid {
    let shift = (turn.places % board.columns as u64) as usize;
    for disc in
        board.cells.chunks_mut(board.columns).skip(turn.multiples_of - 1).step_by(turn.multiples_of)
    {
        match turn.direction {
            Direction::Clockwise => disc.rotate_right(shift),
            Direction::Counterclockwise => disc.rotate_left(shift),
        }
    }
    board
}

pub fn unspin(board: Grid, turn: Turn) -> Grid {
    spin(board, Turn { direction: turn.direction.reversed(), ..turn })
}
