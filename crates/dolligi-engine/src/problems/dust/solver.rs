//! The room as one flat array with a border of walls, so that spreading has no branches.

use dolligi_core::Shape;

use super::PURIFIER;
use super::model::purifier_row;
use crate::problems::prelude::*;

pub fn dust_left(room: &Grid, seconds: usize) -> i64 {
    let stride = room.columns + 1;
    let index = |(row, column): (usize, usize)| (row + 1) * stride + column;
    let length = (room.rows + 2) * stride;
    let mut dust = vec![0_u32; length];
    let mut is_open = vec![0_u32; length];
    for cell in iproduct!(0..room.rows, 0..room.columns).filter(|&cell| room[cell] != PURIFIER) {
        dust[index(cell)] = room[cell] as u32;
        is_open[index(cell)] = 1;
    }
    let open_sides: Vec<u32> = sums_of_neighbours(&is_open, stride).collect();
    let loops = loops(room).map(|cells| cells.into_iter().map(index).collect::<Vec<_>>());

    let mut shares = vec![0; length];
    for _ in 0..seconds {
        for (share, held) in shares.iter_mut().zip(&dust) {
            *share = held / 5;
        }
        let received = sums_of_neighbours(&shares, stride);
        for (held, share, sides, is_open, received) in
            izip!(&mut dust[stride..], &shares[stride..], &open_sides, &is_open[stride..], received)
        {
            *held = *held - share * sides + received * is_open;
        }
        for cells in &loops {
            let mut carried = 0;
            for &cell in cells {
                std::mem::swap(&mut dust[cell], &mut carried);
            }
        }
    }
    dust.into_iter().map(i64::from).sum()
}

/// For each cell between the top and bottom walls.
fn sums_of_neighbours(cells: &[u32], stride: usize) -> impl Iterator<Item = u32> {
    izip!(cells, &cells[stride - 1..], &cells[stride + 1..], &cells[2 * stride..])
        .map(|(above, left, right, below)| above + left + right + below)
}

/// The outer rings of the room's two parts, each from the purifier's right.
fn loops(room: &Grid) -> [Vec<(usize, usize)>; 2] {
    let upper = purifier_row(room);
    let clockwise = |rows| {
        let ring = Shape::new(rows, room.columns).and_then(|shape| shape.ring(0));
        ring.expect("each part has two rows and two columns").cells().skip(1)
    };
    [
        clockwise(upper + 1).map(|(row, column)| (upper - row, column)).collect(),
        clockwise(room.rows - upper - 1).map(|(row, column)| (upper + 1 + row, column)).collect(),
    ]
}
