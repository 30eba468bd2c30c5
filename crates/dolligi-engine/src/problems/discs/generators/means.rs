//! Styles that test the mean step.

use std::cmp::Ordering;

use super::{Shape, any_scale, any_shape, arriving_at, neighbours, unmatched, with_turns};
use crate::problems::discs::{HIGHEST_VALUE, LARGEST, case};
use crate::problems::prelude::*;

/// Each disc is one value, so the first turn erases everything but the survivors.
pub fn emptying(random: &mut Random) -> Input {
    let survivors = random.in_turn(&[0, 1, 0, 2]);
    let largest = random.in_turn(&[3, 12]);
    let (discs, places) = any_shape(random, largest);
    let mut board = Grid::from_fn(discs, places, |disc, _| disc as i32 / 2 % 3 + 1);
    for _ in 0..survivors {
        let cell = random.between(0..=board.cells.len() - 1);
        board.cells[cell] = random.between(4..=9);
    }
    let count = random.between(2..=5);
    with_turns(random, board, count)
}

/// The mean is one of the values, or misses it by the least that it can.
pub fn ties(random: &mut Random) -> Input {
    let shape @ (discs, places) = any_scale(random);
    let excess = random.in_turn(&[0, 1, -1, 0]);
    let mean = if discs * places < 40 { random.between(9..=30) } else { random.between(100..=750) };
    let board = with_mean(random, shape, mean, excess);
    let count = if discs * places < 40 { random.between(1..=2) } else { 1 };
    arriving_at(random, board, count)
}

/// A tie that is lost when the sum is multiplied by 1 / count, in either precision and either way.
pub fn inexact(random: &mut Random) -> Input {
    const ATTEMPTS: usize = 2000;
    let error = random.in_turn(&[Ordering::Less, Ordering::Greater]);
    let compare = random.in_turn(&[error_in_double, error_in_float]);
    let (mut shape, mut mean) = ((0, 0), 0);
    for _ in 0..ATTEMPTS {
        shape = any_shape(random, 20);
        mean = random.between(100..=750);
        if compare(mean.into(), (shape.0 * shape.1) as i64) == error {
            break;
        }
    }
    let board = with_mean(random, shape, mean, 0);
    arriving_at(random, board, 1)
}

/// How `sum * (1.0 / count)` compares with a mean that is a whole number.
pub fn error_in_double(mean: i64, count: i64) -> Ordering {
    ((mean * count) as f64 * (1.0 / count as f64)).total_cmp(&(mean as f64))
}

pub fn error_in_float(mean: i64, count: i64) -> Ordering {
    ((mean * count) as f32 * (1.0 / count as f32)).total_cmp(&(mean as f32))
}

/// A board without matches that holds `mean`, and adds up to `mean` for each cell plus `excess`.
fn with_mean(random: &mut Random, shape: Shape, mean: i32, excess: i64) -> Grid {
    let reach = mean / 3;
    let mut board = unmatched(random, shape, mean - reach..=mean + reach);
    let tie = random.between(0..=board.cells.len() - 1);
    board.cells[tie] = mean;

    // Nudge values toward the sum wanted, but never into a match.
    let mut missing =
        excess + board.cells.iter().map(|&value| i64::from(mean - value)).sum::<i64>();
    let cells = (0..board.cells.len()).cycle().take(8 * board.cells.len());
    for cell in cells.filter(|&cell| cell != tie) {
        let change = missing.clamp(-3, 3) as i32;
        let value = board.cells[cell] + change;
        let is_free =
            neighbours(shape, (cell / shape.1, cell % shape.1)).all(|it| board[it] != value);
        if is_free && (1..=HIGHEST_VALUE).contains(&value) {
            board.cells[cell] = value;
            missing -= i64::from(change);
        }
    }
    board
}

/// The first turn leaves two values, on discs 1 and 2, that are equal or soon become so. Only the
/// last turn brings them together.
pub fn idle(random: &mut Random) -> Input {
    let (count, widths, spread) =
        random.in_turn(&[(3, 3..=6, 0), (9, 3..=12, 2), (LARGEST, LARGEST..=LARGEST, 0)]);
    let direction = random.in_turn(&[0, 1]);
    let shape = (random.between(2..=5), random.between(widths));
    let (discs, places) = random.shape(shape);

    // Work back from the meeting. `apart` is how far clockwise disc 2's value is from disc 1's.
    let mut apart = 0;
    let mut turns = Vec::new();
    for _ in 0..random.steps(count as i64) {
        let mut before = random.between(1..=places - 1);
        if before == apart {
            before = if apart == 1 { 2 } else { 1 };
        }
        let clockwise = (apart + 2 * places - before) % places;
        let shift = if direction == 0 { clockwise } else { places - clockwise };
        turns.push([2, direction, shift as i64]);
        apart = before;
    }

    let mut board = Grid::from_fn(discs, places, |_, _| 1);
    let mean = random.between(10..=HIGHEST_VALUE - 10);
    board[(0, 0)] = mean - spread;
    board[(1 % discs, apart % places)] = mean + spread;
    case(board, turns.into_iter().rev())
}

/// Distinct values close together, which meet at the mean after a few turns.
pub fn closing(random: &mut Random) -> Input {
    let largest = random.in_turn(&[3, 5]);
    let (discs, places) = any_shape(random, largest);
    let mut board = Grid::numbered(discs, places);
    random.shuffle(&mut board.cells);
    let count = random.between(2..=2 + (discs * places / 2).min(LARGEST - 2));
    with_turns(random, board, count)
}

/// Discs are low and high by turns, so far apart that nothing ever matches.
pub fn slowest(random: &mut Random) -> Input {
    let shape @ (_, places) = random.shape((LARGEST, LARGEST));
    let mut board = unmatched(random, shape, 1..=300);
    let high = board.cells.chunks_mut(places).skip(random.in_turn(&[0, 1])).step_by(2);
    high.flatten().for_each(|value| *value += HIGHEST_VALUE - 300);
    with_turns(random, board, LARGEST)
}
