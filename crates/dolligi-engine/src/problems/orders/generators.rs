//! The tests. The answer is one number and hides most faults, so squares overlap and cross every row.

use super::{
    FORMAT, Fault, HIGHEST_VALUE, LONGEST_LIST, LONGEST_SIDE, Orders, Square, case, model, squares,
};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Orders>> {
    generators! { |_: &Orders, random|
        "tiny", 24 => tiny(random), "one or two squares on a small grid", "작은 배열에 연산 한두 개";
        "nested", 16 => nested(random), "squares of two or three rings", "테두리가 두세 겹인 정사각형";
        "one-order", 24 => one_order(random), "only one order is best", "최선의 순서가 하나뿐";
        "repeats", 6 => repeats(random), "the same operation more than once", "같은 연산이 여러 번";
        "values", 4 => values(random), "all lowest or all highest values", "모두 최솟값이거나 최댓값";
        "medium", 12 => medium(random), "up to 12 cells a side", "한 변이 12 이하";
        "limits", 4 => limits(random), "N, M and K at their limits", "N, M, K의 경곗값";
        "far-rows", 12 => far_rows(random), "the lowest row is far down, in a large square", "합이 가장 작은 행이 아래쪽의 큰 정사각형을 지남";
        "any-order", 6 => any_order(random), "the one best order is the given one, or any other", "하나뿐인 최선의 순서가 입력 순서이거나 임의의 순서";
        ..Generator::random(3).made_by(uniform), Generator::max(1).made_by(max)
    }
}

type Shape = (usize, usize);

const ANY_VALUE: RangeInclusive<i32> = 1..=HIGHEST_VALUE;
const ANY_REACH: RangeInclusive<usize> = 1..=usize::MAX;

fn tiny(random: &mut Random) -> Input {
    let shape = random.in_turn(&[(3, 3), (3, 4), (4, 3), (4, 4)]);
    filled(shape, 1..=9, random.in_turn(&[1, 2, 2]), ANY_REACH, random)
}

fn nested(random: &mut Random) -> Input {
    let shape = random.in_turn(&[(5, 5), (5, 6), (6, 5), (7, 7)]);
    filled(shape, ANY_VALUE, random.in_turn(&[1, 2]), 2..=3, random)
}

/// The squares are listed in the reverse of the one best order.
fn one_order(random: &mut Random) -> Input {
    let count = random.in_turn(&[2, 3, 3, 4, 5, 6]);
    let shapes = [[(3, 4), (4, 3)], [(4, 5), (5, 4)], [(5, 6), (6, 5)]][count as usize / 3];
    let (case, order) = with_one_best_order(random.pick(&shapes), count, 30, random);
    selected(case, order.into_iter().rev())
}

/// Like [`one_order`], whose best order is always the last that a program tries.
fn any_order(random: &mut Random) -> Input {
    let (count, is_given) = (random.in_turn(&[4, 5, 6]), random.in_turn(&[true, false]));
    let (case, mut order) = with_one_best_order((6, 7), count, 300, random);
    if !is_given && order.len() > 2 {
        // Neither the first nor the last operation listed is the first to do.
        let shift = random.between(1..=order.len() - 2);
        order.rotate_right(shift);
    }
    selected(case, order)
}

/// Draws again until one order beats all others, and gives that order too.
fn with_one_best_order(
    shape: Shape,
    count: i64,
    attempts: usize,
    random: &mut Random,
) -> (Input, Vec<usize>) {
    let mut case = filled(shape, ANY_VALUE, count, ANY_REACH, random);
    if !FORMAT.allows(&case) {
        let given = (0..case.list().count()).collect();
        return (case, given);
    }
    for _ in 0..attempts {
        if model::trials(&case, &[]).map(|trial| trial.score).min_set().len() == 1 {
            break;
        }
        case = filled(shape, ANY_VALUE, count, ANY_REACH, random);
    }
    let order = model::best(&case, &[]).order;
    (case, order)
}

/// Only the lowest row shows in the answer, so one row of a large square is made the lowest.
fn far_rows(random: &mut Random) -> Input {
    let stages = [((50, 50), 24..=24), ((50, 35), 12..=17), ((35, 50), 6..=11), ((20, 14), 4..=5)];
    let (shape, reaches) = random.in_turn(&stages);
    let drawn = filled(shape, HIGHEST_VALUE / 2..=HIGHEST_VALUE, 1, reaches, random);
    let (mut squares, mut grid) = (squares(&drawn), drawn.into_grid());
    if let Some(square) = squares.first_mut() {
        square.row = grid.rows - 1 - square.reach;
        square.column = grid.columns - 1 - square.reach;
        let below_centre = square.row + random.between(square.reach / 2..=square.reach * 3 / 4);
        let lowest = random.in_turn(&[square.rows().end - 1, below_centre, square.rows().start]);
        grid.row_mut(lowest).fill_with(|| random.between(1..=HIGHEST_VALUE / 2 - 1));
    }
    // That is the grid as the given order should leave it, so undo the turns.
    for &square in squares.iter().rev() {
        model::turn(&mut grid, square, &[Fault::Counterclockwise]);
    }
    case(grid, &squares)
}

fn repeats(random: &mut Random) -> Input {
    let case = filled((5, 5), ANY_VALUE, random.between(3..=LONGEST_LIST), ANY_REACH, random);
    let indices = 0..case.list().count();
    selected(case, indices.map(|index| if index < 2 { index } else { random.between(0..=1) }))
}

fn values(random: &mut Random) -> Input {
    let values = random.in_turn(&[1..=1, HIGHEST_VALUE..=HIGHEST_VALUE]);
    filled((3, random.in_turn(&[3, LONGEST_SIDE])), values, 2, ANY_REACH, random)
}

fn medium(random: &mut Random) -> Input {
    let shape = (random.between(5..=12), random.between(5..=12));
    filled(shape, ANY_VALUE, random.between(2..=5), 2..=5, random)
}

fn limits(random: &mut Random) -> Input {
    let (shape, count) = random.in_turn(&[((3, 3), 6), ((3, 50), 6), ((50, 3), 6), ((50, 50), 1)]);
    filled(shape, ANY_VALUE, count, usize::MAX..=usize::MAX, random)
}

fn uniform(_: &Orders, random: &mut Random) -> Input {
    let shape = (random.between(3..=LONGEST_SIDE), random.between(3..=LONGEST_SIDE));
    filled(shape, ANY_VALUE, random.between(1..=LONGEST_LIST), ANY_REACH, random)
}

fn max(_: &Orders, random: &mut Random) -> Input {
    let (rows, columns) = random.shape((LONGEST_SIDE, LONGEST_SIDE));
    let nearly_all = (rows.min(columns) / 2).saturating_sub(2).max(1);
    filled((rows, columns), ANY_VALUE, LONGEST_LIST, nearly_all..=usize::MAX, random)
}

/// `case` with the operations at these indices, which are as many as it has.
fn selected(case: Input, indices: impl IntoIterator<Item = usize>) -> Input {
    Input { lists: vec![case.list().select(indices)], ..case }
}

/// `reaches` are cut down to what the grid has room for.
fn filled(
    shape: Shape,
    values: RangeInclusive<i32>,
    count: i64,
    reaches: RangeInclusive<usize>,
    random: &mut Random,
) -> Input {
    let (rows, columns) = random.shape(shape);
    let room = (rows.min(columns) - 1) / 2;
    let squares = (0..random.steps(count)).map(|_| {
        let reach = random.between(room.min(*reaches.start())..=room.min(*reaches.end()));
        let [row, column] = [rows, columns].map(|side| random.between(reach..=side - 1 - reach));
        Square { row, column, reach }
    });
    let squares = squares.collect_vec();
    case(random.grid((rows, columns), values), &squares)
}
