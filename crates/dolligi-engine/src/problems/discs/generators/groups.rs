//! Styles that test the erasing: groups of equal values, planted on a board with no other match.

use super::{Shape, any_scale, any_shape, arriving_at, neighbours, spin, unmatched, with_turns};
use crate::problems::discs::{HIGHEST_VALUE, LARGEST, turns};
use crate::problems::prelude::*;

/// The background lies above this, and planted values at or below it.
const PLANTED: i32 = 99;

fn background(random: &mut Random, shape: Shape) -> Grid {
    unmatched(random, shape, PLANTED + 1..=HIGHEST_VALUE)
}

pub fn seam(random: &mut Random) -> Input {
    let shape @ (discs, places) = any_scale(random);
    let mut board = background(random, shape);
    let sure = random.pick(&[0, discs - 1]);
    for disc in 0..discs {
        if disc == sure || random.chance(30) {
            let value = disc as i32 % PLANTED + 1;
            (board[(disc, 0)], board[(disc, places - 1)]) = (value, value);
        }
    }
    arriving_at(random, board, 1)
}

/// Equal values rise and fall together, so a pair stays equal until the turn that joins it.
pub fn meeting(random: &mut Random) -> Input {
    let shape @ (discs, places) = any_scale(random);
    let (board, count) = (background(random, shape), random.between(1..=4));
    let mut case = with_turns(random, board, count);
    let mut origins = Grid::numbered(discs, places);
    for turn in turns(&case).take(LARGEST).collect_vec() {
        spin(&mut origins, turn);
        for disc in (turn.multiples_of - 1..discs).step_by(turn.multiples_of) {
            let other = if disc + 1 < discs && random.chance(50) { disc + 1 } else { disc - 1 };
            let place = random.near_an_end(0..=places as i64 - 1) as usize;
            let [from, to] = [disc, other].map(|disc| origins[(disc, place)] as usize - 1);
            case.grids[0].cells[to] = case.grid().cells[from];
        }
    }
    case
}

pub fn winding(random: &mut Random) -> Input {
    let shape @ (discs, places) = any_scale(random);
    let mut board = background(random, shape);
    let value = random.between(1..=PLANTED);
    grow(random, &mut board, value, discs * places);
    arriving_at(random, board, 1)
}

pub fn traps(random: &mut Random) -> Input {
    let small = any_shape(random, 20);
    let shape = random.in_turn(&[small, (LARGEST, LARGEST)]);
    let mut board = background(random, random.shape(shape));
    for index in 0..board.cells.len().div_ceil(8) {
        let size = random.between(2..=9);
        grow(random, &mut board, index as i32 % PLANTED + 1, size);
    }
    let count = random.in_turn(&[1, 1, 3]);
    arriving_at(random, board, count)
}

pub fn flood(random: &mut Random) -> Input {
    let shape = any_scale(random);
    let (percent, value) = random.in_turn(&[(100, HIGHEST_VALUE), (80, 1)]);
    let mut board = background(random, shape);
    board.cells.iter_mut().filter(|_| random.chance(percent)).for_each(|cell| *cell = value);
    with_turns(random, board, 1)
}

/// Staircases, one below another. Each ends one cell past a whole number of laps: a search that
/// stops at that lap leaves the cell alone, with no neighbour for a later search to match it with.
pub fn spirals(random: &mut Random) -> Input {
    let step: i64 = random.in_turn(&[-1, 1]);
    let widths = random.in_turn(&[3..=4, 5..=LARGEST]);
    let shape = (24, random.between(widths));
    let (discs, places) = random.shape(shape);
    let mut board = background(random, (discs, places));

    // Longer stairs would touch the stair above.
    let width = places as i64;
    let stair = ((width - 1) / 2).max(1);
    let mut disc = 0;
    for laps in 1..=2 {
        // Columns are counted on past the seam, so that they tell the laps.
        let end = if step < 0 { -laps * width - 1 } else { (laps + 1) * width };
        let mut column = random.between(0..=width - 1);
        let mut cells = vec![(disc, column)];
        while column != end {
            disc += 1;
            cells.push((disc, column));
            for _ in 0..stair.min((end - column).abs()) {
                column += step;
                cells.push((disc, column));
            }
        }
        for (disc, column) in cells.into_iter().filter(|&(disc, _)| disc < discs) {
            board[(disc, column.rem_euclid(width) as usize)] = laps as i32;
        }
        disc += 1;
    }
    arriving_at(random, board, 1)
}

/// A search of this group holds many cells at once. If it drops one, a later search usually finds
/// what lay behind it, unless that is a single cell. So the holes are placed to make such dead ends.
pub fn holes(random: &mut Random) -> Input {
    let (discs, places) = random.shape((LARGEST, LARGEST));
    let make = random.in_turn(&[scattered_holes, combs, pockets]);
    let holes = make(random, (discs, places));
    let others = background(random, (discs, places));
    let value = random.between(1..=PLANTED);
    let mut board = Grid::from_fn(discs, places, |_, _| value);
    for hole in holes {
        board[hole] = others[hole];
    }
    arriving_at(random, board, 1)
}

fn scattered_holes(random: &mut Random, (discs, places): Shape) -> Vec<Position> {
    iproduct!(0..discs, 0..places).filter(|_| random.chance(4)).collect()
}

/// Every other cell of the first and last discs, and a few more.
fn combs(random: &mut Random, (discs, places): Shape) -> Vec<Position> {
    let mut holes: Vec<_> = iproduct!([0, discs - 1], (0..places).step_by(2)).collect();
    holes.extend((0..10).map(|_| (random.between(0..=discs - 1), random.between(0..=places - 1))));
    holes
}

/// Three of the four neighbours of some cells in the outer discs, which a search reaches last.
fn pockets(random: &mut Random, (discs, places): Shape) -> Vec<Position> {
    let mut holes = Vec::new();
    for _ in 0..15 {
        let disc = random.between((discs * 4 / 5).max(1)..=discs.saturating_sub(2));
        let cell = (disc, random.between(0..=places - 1));
        let open = random.between(0..=3);
        let sides = neighbours((discs, places), cell).enumerate();
        holes.extend(sides.filter(|&(side, _)| side != open).map(|(_, hole)| hole));
    }
    holes
}

/// As many groups as a board can hold, along the discs or across them.
pub fn pairs(random: &mut Random) -> Input {
    let (height, width) = random.in_turn(&[(1, 2), (2, 1)]);
    let (discs, places) = random.shape((LARGEST, LARGEST));
    let shape = (discs.div_ceil(height), places.div_ceil(width));
    let values = unmatched(random, shape, 1..=HIGHEST_VALUE);
    let board = Grid::from_fn(discs, places, |disc, place| values[(disc / height, place / width)]);
    arriving_at(random, board, 1)
}

/// Grows a group of up to `size` cells like a maze: it never touches itself, so there is only one
/// way to each cell, and a fill that cannot go some way misses all that lies behind.
fn grow(random: &mut Random, board: &mut Grid, value: i32, size: usize) {
    let (discs, places) = (board.rows, board.columns);
    let neighbours = |cell| neighbours((discs, places), cell);
    let start = (random.between(0..=discs - 1), random.between(0..=places - 1));
    board[start] = value;
    let (mut path, mut grown) = (vec![start], 1);
    while let Some(&tip) = path.last().filter(|_| grown < size) {
        let touches_only_tip =
            |cell| neighbours(cell).all(|other| other == tip || board[other] != value);
        let is_open = |&cell: &Position| board[cell] > PLANTED && touches_only_tip(cell);
        let open = neighbours(tip).filter(is_open).collect_vec();
        if open.is_empty() {
            path.pop();
        } else {
            let (next, last) = (random.pick(&open), path.len());
            board[next] = value;
            grown += 1;
            path.push(next);
            if random.chance(15) {
                path.swap(random.between(0..=last), last);
            }
        }
    }
}
