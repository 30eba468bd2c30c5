//! The ring turns against a model that moves values one step at a time.

mod common;

use dolligi_core::Direction::{Clockwise, Counterclockwise};
use dolligi_core::{Error, GridMut, Shape};
use proptest::prelude::*;

/// Left along the top, down the left side, right along the bottom, up the right side.
fn step(old: &[u32], rows: usize, columns: usize) -> Vec<u32> {
    let mut new = old.to_vec();
    let (mut top, mut left, mut bottom, mut right) = (0, 0, rows - 1, columns - 1);
    while top < bottom && left < right {
        for column in left..right {
            new[top * columns + column] = old[top * columns + column + 1];
            new[bottom * columns + column + 1] = old[bottom * columns + column];
        }
        for row in top..bottom {
            new[(row + 1) * columns + left] = old[row * columns + left];
            new[row * columns + right] = old[(row + 1) * columns + right];
        }
        (top, left, bottom, right) = (top + 1, left + 1, bottom - 1, right - 1);
    }
    new
}

fn numbered(rows: usize, columns: usize) -> Vec<u32> {
    (0..(rows * columns) as u32).collect()
}

fn changed(cells: &[u32], rows: usize, change: impl FnOnce(&mut GridMut<'_, u32>)) -> Vec<u32> {
    let (mut cells, columns) = (cells.to_vec(), cells.len() / rows);
    change(&mut GridMut::new(&mut cells, rows, columns).unwrap());
    cells
}

#[test]
fn every_small_shape_and_shift_matches_the_model() {
    for (rows, columns) in (1..=26).flat_map(|rows| (1..=26).map(move |columns| (rows, columns))) {
        let (start, shape) = (numbered(rows, columns), Shape::new(rows, columns).unwrap());
        let mut model = start.clone();
        for steps in 0..=2 * (rows + columns) as u64 {
            let turned = changed(&start, rows, |grid| grid.rotate_rings(Counterclockwise, steps));
            assert_eq!(turned, model, "{rows}x{columns} by {steps}");
            assert_eq!(
                changed(&model, rows, |grid| grid.rotate_rings_fast(Clockwise, steps)),
                start
            );
            for (index, &value) in model.iter().enumerate() {
                let now = (index / columns, index % columns);
                let before = (value as usize / columns, value as usize % columns);
                assert_eq!(shape.source(now, Counterclockwise, steps), Ok(before));
                assert_eq!(shape.destination(before, Counterclockwise, steps), Ok(now));
            }
            model = step(&model, rows, columns);
        }
    }
}

#[test]
fn rings_and_the_centre_line_cover_each_cell_once() {
    for (rows, columns, centre) in [(4, 6, 0), (5, 8, 4), (7, 3, 5), (1, 4, 4), (0, 3, 0)] {
        let shape = Shape::new(rows, columns).unwrap();
        let mut seen = std::collections::HashSet::new();
        for ring in shape.rings() {
            assert!(
                ring.cells().all(|cell| shape.ring_of(cell) == Some(ring) && seen.insert(cell))
            );
        }
        assert_eq!(seen.len() + centre, rows * columns);
    }
}

#[test]
fn mistaken_arguments_are_errors() {
    let mut cells = [0; 12];
    assert_eq!(GridMut::new(&mut cells, usize::MAX, 3).unwrap_err(), Error::TooLarge);
    assert_eq!(GridMut::with_stride(&mut cells, 3, 4, 3).unwrap_err(), Error::StrideTooShort);
    assert_eq!(GridMut::with_stride(&mut cells, 3, 1, usize::MAX).unwrap_err(), Error::TooLarge);
    let short = GridMut::with_stride(&mut cells, 3, 4, 5).unwrap_err();
    assert_eq!(short, Error::WrongLength { needed: 14, found: 12 });

    let mut grid = GridMut::new(&mut cells, 3, 4).unwrap();
    assert_eq!(grid.rotate_ring(1, Clockwise, 1), Err(Error::NoSuchRing));
    assert_eq!(grid.rotate_ring(usize::MAX, Clockwise, 1), Err(Error::NoSuchRing));
    assert_eq!(grid.view(0..4, 0..1).unwrap_err(), Error::OutOfBounds);
    assert_eq!(
        grid.view(0..1, std::ops::Range { start: 2, end: 1 }).unwrap_err(),
        Error::OutOfBounds
    );
    assert_eq!(grid.view(3..3, 4..4).unwrap().get((0, 0)), None);
    assert_eq!(grid.get((0, 4)), None);
    assert_eq!(grid.shape().source((3, 0), Clockwise, 1), Err(Error::OutOfBounds));
}

#[test]
fn the_largest_shape_does_not_overflow() {
    let columns = isize::MAX as usize / 2;
    let shape = Shape::new(2, columns).unwrap();
    assert_eq!(shape.destination((1, 0), Counterclockwise, 1), Ok((1, 1)));
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn turns_add_up_and_undo(rows in 1..90_usize, columns in 1..90_usize, a: u32, b: u32) {
        let (start, a, b) = (numbered(rows, columns), u64::from(a) << 20, u64::from(b));
        let mut cells = changed(&start, rows, |grid| {
            grid.rotate_rings_fast(Clockwise, a);
            grid.rotate_rings(Clockwise, b);
        });
        prop_assert_eq!(&cells, &changed(&start, rows, |grid| grid.rotate_rings(Clockwise, a + b)));
        cells = changed(&cells, rows, |grid| grid.rotate_rings_fast(Counterclockwise, a + b));
        prop_assert_eq!(cells, start);
    }

    #[test]
    fn a_view_turns_alone(top in 0..9_usize, left in 0..9_usize, rows in 1..32_usize, columns in 1..32_usize) {
        let place = |index: usize| (top + index / columns) * 40 + left + index % columns;
        let mut expected = numbered(40, 40);
        for (index, from) in step(&numbered(rows, columns), rows, columns).into_iter().enumerate() {
            expected[place(index)] = place(from as usize) as u32;
        }
        let turned = changed(&numbered(40, 40), 40, |grid| {
            let mut view = grid.view(top..top + rows, left..left + columns).unwrap();
            view.rotate_rings_fast(Counterclockwise, 1);
        });
        prop_assert_eq!(turned, expected);
    }

    #[test]
    fn each_ring_takes_its_own_shift(rows in 2..12_usize, columns in 2..12_usize, shifts: [u8; 6]) {
        let (start, shape) = (numbered(rows, columns), Shape::new(rows, columns).unwrap());
        let mut expected = start.clone();
        for ring in shape.rings() {
            let model = (0..shifts[ring.depth()]).fold(start.clone(), |old, _| step(&old, rows, columns));
            for (row, column) in ring.cells() {
                expected[row * columns + column] = model[row * columns + column];
            }
        }
        let together = changed(&start, rows, |grid| {
            grid.rotate_rings_with(|ring| (Counterclockwise, shifts[ring.depth()].into()));
        });
        let apart = changed(&start, rows, |grid| {
            for ring in shape.rings() {
                grid.rotate_ring(ring.depth(), Counterclockwise, shifts[ring.depth()].into()).unwrap();
            }
        });
        prop_assert_eq!(&together, &expected);
        prop_assert_eq!(&apart, &expected);
    }
}

#[cfg(feature = "ndarray")]
#[test]
fn arrays_turn_as_indexed_in_every_layout() {
    use dolligi_core::RotateRings;
    use ndarray::{Array2, s};

    let strides = [1, -1, 2, -2];
    for (down, across) in strides.into_iter().flat_map(|down| strides.map(|across| (down, across)))
    {
        for (transposed, fast) in [(false, false), (false, true), (true, false), (true, true)] {
            let mut array = Array2::from_shape_vec((36, 41), numbered(36, 41)).unwrap();
            let view = array.slice_mut(s![..;down, ..;across]);
            let mut view = if transposed { view.reversed_axes() } else { view };
            let before: Vec<u32> = view.iter().copied().collect();
            match fast {
                true => view.rotate_rings_fast(Counterclockwise, 1),
                false => view.rotate_rings(Counterclockwise, 1),
            }
            assert!(view.iter().eq(&step(&before, view.nrows(), view.ncols())), "{down} {across}");
        }
    }
}
