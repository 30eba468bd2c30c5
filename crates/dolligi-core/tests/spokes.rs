//! The laws of turning spokes.

use dolligi_core::{Direction, Error, GridMut, Shape, Transform};

fn turned(side: usize, turns: &[(Direction, u64)]) -> Vec<usize> {
    let mut cells: Vec<usize> = (0..side * side).collect();
    for &(direction, steps) in turns {
        GridMut::new(&mut cells, side, side).unwrap().rotate_spokes(direction, steps).unwrap();
    }
    cells
}

#[test]
fn steps_add_up_and_the_other_direction_undoes_them() {
    for steps in 0..20 {
        let at_once = (Direction::Clockwise, steps);
        assert_eq!(
            turned(7, &[at_once]),
            turned(7, &vec![(Direction::Clockwise, 1); steps as usize])
        );
        assert_eq!(turned(7, &[at_once, (Direction::Counterclockwise, steps)]), turned(7, &[]));
    }
}

#[test]
fn two_steps_are_a_quarter_turn_of_the_spokes_and_of_nothing_else() {
    let turn = Transform::quarter_turn(Direction::Clockwise);
    for side in (1..20).step_by(2) {
        for (index, value) in turned(side, &[(Direction::Clockwise, 2)]).into_iter().enumerate() {
            let cell = (index / side, index % side);
            let (down, across) = (cell.0.abs_diff(side / 2), cell.1.abs_diff(side / 2));
            let source = match down == across || down * across == 0 {
                true => turn.source(Shape::new(side, side).unwrap(), cell).unwrap(),
                false => cell,
            };
            assert_eq!((value / side, value % side), source);
        }
    }
}

#[test]
fn a_view_turns_about_its_own_centre_if_it_has_one() {
    let mut cells = *b"abc.def.ghi.";
    let mut grid = GridMut::new(&mut cells, 3, 4).unwrap();
    for (rows, columns) in [(3, 4), (2, 2), (1, 3), (0, 0)] {
        let mut view = grid.view(0..rows, 0..columns).unwrap();
        assert_eq!(view.rotate_spokes(Direction::Clockwise, 1), Err(Error::NoCentre));
    }
    grid.view(0..3, 0..3).unwrap().rotate_spokes(Direction::Clockwise, 1).unwrap();
    assert_eq!(&cells, b"dab.gec.hif.");
}
