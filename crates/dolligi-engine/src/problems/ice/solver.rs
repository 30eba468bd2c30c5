//! A turn is one of the library's transforms. Melting counts neighbours in a padded array of
//! flags, which needs no test of bounds.

use dolligi_core::{Direction, Transform};

use crate::problems::prelude::*;

/// The field after so many storms, or all if there are fewer.
pub fn field_after(case: &Input, storms: usize) -> Grid {
    let mut field = case.grid().clone();
    let mut turned = field.cells.clone();
    let mut has_ice = vec![0; (field.rows + 2).pow(2)];
    for [level] in case.list().items().take(storms) {
        let halvings = field.rows.ilog2() - level as u32;
        let turn = Transform::quarter_turn(Direction::Clockwise).inside_tiles(halvings);
        turn.apply(field.shape(), &field.cells, &mut turned).expect("reading checked the level");
        std::mem::swap(&mut field.cells, &mut turned);
        melt(&mut field, &mut has_ice);
    }
    field
}

fn melt(field: &mut Grid, has_ice: &mut [u8]) {
    let stride = field.columns + 2;
    for (row, flags) in field.lines().zip(has_ice[stride + 1..].chunks_mut(stride)) {
        for (&ice, flag) in row.iter().zip(flags) {
            *flag = u8::from(ice > 0);
        }
    }
    for row in 0..field.rows {
        let from = |down: usize, across: usize| &has_ice[(row + down) * stride + across..];
        let cells = izip!(field.row_mut(row), from(0, 1), from(1, 0), from(1, 2), from(2, 1));
        for (ice, above, left, right, below) in cells {
            *ice -= i32::from(*ice > 0) & i32::from(above + left + right + below < 3);
        }
    }
}
