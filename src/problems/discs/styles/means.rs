//! Styles that test the mean step.

use super::{any_scale, any_shape, arriving_at, unmatched, with_turns};
use crate::problems::Draw;
use crate::problems::discs::format::{HIGHEST_VALUE, LARGEST};
use crate::problems::discs::{Case, Discs};
use crate::text::Grid;

/// Each disc is one value, so the first turn erases everything but the survivors.
pub fn emptying(_: &Discs, draw: &mut Draw) -> Case {
    let survivors = draw.in_turn(&[0, 1, 0, 2]);
    let largest = draw.in_turn(&[3, 12]);
    let (discs, places) = any_shape(draw, largest);
    let mut board = Grid::from_fn(discs, places, |disc, _| disc as i32 / 2 % 3 + 1);
    for _ in 0..survivors {
        let cell = draw.between(0..=board.cells.len() - 1);
        board.cells[cell] = draw.between(4..=9);
    }
    let count = draw.between(2..=5);
    with_turns(draw, board, count)
}

/// The mean is one of the values, or misses it by the least that it can.
pub fn ties(_: &Discs, draw: &mut Draw) -> Case {
    let shape @ (discs, places) = any_scale(draw);
    let excess = draw.in_turn(&[0, 1, -1, 0]);
    let mean = if discs * places < 40 { draw.between(9..=30) } else { draw.between(100..=750) };
    let reach = mean / 3;
    let mut board = unmatched(draw, shape, mean - reach..=mean + reach);
    let tie = draw.between(0..=board.cells.len() - 1);
    board.cells[tie] = mean;

    // Nudge values toward the sum wanted, but never into a match.
    let mut missing =
        excess + board.cells.iter().map(|&value| i64::from(mean - value)).sum::<i64>();
    for cell in
        (0..board.cells.len()).cycle().take(8 * board.cells.len()).filter(|&cell| cell != tie)
    {
        let (disc, place) = (cell / places, cell % places);
        let change = missing.clamp(-3, 3) as i32;
        let value = board.cells[cell] + change;
        let beside = [(disc, (place + 1) % places), (disc, (place + places - 1) % places)];
        let across = [(disc.saturating_sub(1), place), ((disc + 1).min(discs - 1), place)];
        let is_free = beside.into_iter().chain(across).all(|other| board[other] != value);
        if is_free && (1..=HIGHEST_VALUE).contains(&value) {
            board.cells[cell] = value;
            missing -= i64::from(change);
        }
    }
    let count = if discs * places < 40 { draw.between(1..=2) } else { 1 };
    arriving_at(draw, board, count)
}

/// Distinct values close together, which meet at the mean after a few turns.
pub fn closing(_: &Discs, draw: &mut Draw) -> Case {
    let largest = draw.in_turn(&[3, 5]);
    let (discs, places) = any_shape(draw, largest);
    let mut board = Grid::numbered(discs, places);
    draw.shuffle(&mut board.cells);
    let count = draw.between(2..=2 + (discs * places / 2).min(LARGEST - 2));
    with_turns(draw, board, count)
}

/// Discs are low and high by turns, so far apart that nothing ever matches.
pub fn slowest(_: &Discs, draw: &mut Draw) -> Case {
    let shape @ (_, places) = draw.shape((LARGEST, LARGEST));
    let mut board = unmatched(draw, shape, 1..=300);
    let high = board.cells.chunks_mut(places).skip(draw.in_turn(&[0, 1])).step_by(2);
    high.flatten().for_each(|value| *value += HIGHEST_VALUE - 300);
    with_turns(draw, board, LARGEST)
}
