//! The rule as it is worded: a position is a tile and a spot in it, and an operation moves one of them.

use dolligi_core::Transform;

use super::Fault::{self, *};
use crate::problem::moves::Move;
use crate::problems::prelude::*;

/// A line `k l`.
#[derive(Clone, Copy, PartialEq)]
pub struct Operation {
    pub code: u8,
    pub level: u32,
}

impl Operation {
    pub fn new([code, level]: [i64; 2]) -> Self {
        Self { code: code as u8, level: level as u32 }
    }

    /// Whether it moves the contents of the tiles, and not the tiles.
    pub fn is_inside(self) -> bool {
        self.code <= 4
    }

    pub fn moves_contents(self, faults: &[Fault]) -> bool {
        self.is_inside() || faults.contains(&ContentsMoveToo)
    }

    pub fn is_skipped(self, faults: &[Fault]) -> bool {
        self.level == 0 && faults.contains(&LevelZeroSkipped)
    }

    pub fn tile_side(self, faults: &[Fault]) -> usize {
        match faults.contains(&TileSideLinear) {
            true => (2 * self.level as usize).max(1),
            false => 1 << self.level,
        }
    }

    pub fn movement(self, faults: &[Fault]) -> Move {
        let due = Move::ALL[usize::from(self.code - 1) % 4];
        let swap = if due.is_turn() { TurnsSwapped } else { MirrorsSwapped };
        if faults.contains(&swap) { due.counterpart() } else { due }
    }

    pub fn transform(self, grid: &Grid) -> Transform {
        let whole = self.movement(&[]).transform();
        let halvings = grid.rows.ilog2() - self.level;
        if self.is_inside() { whole.inside_tiles(halvings) } else { whole.of_tiles(halvings) }
    }
}

pub fn apply(grid: &mut Grid, operation: Operation, faults: &[Fault]) {
    let before = grid.clone();
    let (movement, side) = (operation.movement(faults), operation.tile_side(faults));
    let moved = |size, position| movement.destination((size, size), position);
    let tiles = grid.rows / side;
    for tile in iproduct!(0..tiles, 0..tiles) {
        let new_tile = if operation.is_inside() { tile } else { moved(tiles, tile) };
        for spot in iproduct!(0..side, 0..side) {
            let new_spot = if operation.moves_contents(faults) { moved(side, spot) } else { spot };
            grid[(new_tile.0 * side + new_spot.0, new_tile.1 * side + new_spot.1)] =
                before[(tile.0 * side + spot.0, tile.1 * side + spot.1)];
        }
    }
}
