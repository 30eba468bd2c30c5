//! Styles that test the erasing: groups of equal values, planted on a board with no other match.

use super::{Shape, any_scale, any_shape, arriving_at, spin, unmatched, with_turns};
use crate::problems::Draw;
use crate::problems::discs::format::{HIGHEST_VALUE, LARGEST};
use crate::problems::discs::{Case, Discs};
use crate::text::Grid;

/// The background lies above this, and planted values at or below it.
const PLANTED: i32 = 99;

fn background(draw: &mut Draw, shape: Shape) -> Grid {
    unmatched(draw, shape, PLANTED + 1..=HIGHEST_VALUE)
}

pub fn seam(_: &Discs, draw: &mut Draw) -> Case {
    let shape @ (discs, places) = any_scale(draw);
    let mut board = background(draw, shape);
    let sure = draw.pick(&[0, discs - 1]);
    for disc in 0..discs {
        if disc == sure || draw.chance(30) {
            let value = disc as i32 % PLANTED + 1;
            (board[(disc, 0)], board[(disc, places - 1)]) = (value, value);
        }
    }
    arriving_at(draw, board, 1)
}

/// Equal values rise and fall together, so a pair stays equal until the turn that joins it.
pub fn meeting(_: &Discs, draw: &mut Draw) -> Case {
    let shape @ (discs, places) = any_scale(draw);
    let (board, count) = (background(draw, shape), draw.between(1..=4));
    let Case { mut board, turns } = with_turns(draw, board, count);
    let mut origins = Grid::numbered(discs, places);
    for &turn in turns.iter().take(LARGEST) {
        origins = spin(origins, turn);
        for disc in (turn.multiples_of - 1..discs).step_by(turn.multiples_of) {
            let other = if disc + 1 < discs && draw.chance(50) { disc + 1 } else { disc - 1 };
            let place = draw.near_an_end(0..=places as i64 - 1) as usize;
            let [from, to] = [disc, other].map(|disc| origins[(disc, place)] as usize - 1);
            board.cells[to] = board.cells[from];
        }
    }
    Case { board, turns }
}

pub fn winding(_: &Discs, draw: &mut Draw) -> Case {
    let shape @ (discs, places) = any_scale(draw);
    let mut board = background(draw, shape);
    let value = draw.between(1..=PLANTED);
    grow(draw, &mut board, value, discs * places);
    arriving_at(draw, board, 1)
}

pub fn traps(_: &Discs, draw: &mut Draw) -> Case {
    let small = any_shape(draw, 20);
    let shape = draw.in_turn(&[small, (LARGEST, LARGEST)]);
    let mut board = background(draw, draw.shape(shape));
    for index in 0..board.cells.len().div_ceil(8) {
        let size = draw.between(2..=9);
        grow(draw, &mut board, index as i32 % PLANTED + 1, size);
    }
    let count = draw.in_turn(&[1, 1, 3]);
    arriving_at(draw, board, count)
}

pub fn flood(_: &Discs, draw: &mut Draw) -> Case {
    let shape = any_scale(draw);
    let (percent, value) = draw.in_turn(&[(100, HIGHEST_VALUE), (80, 1)]);
    let mut board = background(draw, shape);
    board.cells.iter_mut().filter(|_| draw.chance(percent)).for_each(|cell| *cell = value);
    with_turns(draw, board, 1)
}

/// Grows a group of up to `size` cells like a maze: it never touches itself, so there is only one
/// way to each cell, and a fill that cannot go some way misses all that lies behind.
fn grow(draw: &mut Draw, board: &mut Grid, value: i32, size: usize) {
    let (discs, places) = (board.rows, board.columns);
    let neighbours = |(disc, place): (usize, usize)| {
        let around = [(disc, (place + 1) % places), (disc, (place + places - 1) % places)];
        let across = [(disc + 1, place), (disc.wrapping_sub(1), place)];
        around.into_iter().chain(across).filter(move |cell| cell.0 < discs)
    };
    let start = (draw.between(0..=discs - 1), draw.between(0..=places - 1));
    board[start] = value;
    let (mut path, mut grown) = (vec![start], 1);
    while let Some(&tip) = path.last().filter(|_| grown < size) {
        let touches_only_tip =
            |cell| neighbours(cell).all(|other| other == tip || board[other] != value);
        let open: Vec<_> = neighbours(tip)
            .filter(|&cell| board[cell] > PLANTED && touches_only_tip(cell))
            .collect();
        if open.is_empty() {
            path.pop();
        } else {
            let next = draw.pick(&open);
            board[next] = value;
            grown += 1;
            path.push(next);
            if draw.chance(15) {
                let (fork, last) = (draw.between(0..=path.len() - 1), path.len() - 1);
                path.swap(fork, last);
            }
        }
    }
}
