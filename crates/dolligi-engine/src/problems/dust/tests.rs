use super::model::{loops, purifier_row, seconds};
use super::*;
use crate::error::Error;
use crate::problem::coverage::assert_covered;
use crate::problem::{Answer, AnyProblem, Case, Simulation};
use crate::text::{Grid, Reader};

/// A room of six rows and six columns with this first column.
fn read(first_column: [i32; 6]) -> Result<Case> {
    let room = Grid::from_fn(6, 6, |row, column| if column == 0 { first_column[row] } else { 7 });
    Dust.read(&mut Reader::of_text(&format!("6 6 1\n{room}")))
}

#[test]
fn the_example_loses_what_lies_above_the_purifier() {
    assert_eq!(Dust.example().answer().unwrap(), Answer::Number(27));
}

#[test]
fn a_purifier_that_is_missing_split_doubled_or_at_a_wall_is_refused() {
    let table = [
        ([0, 0, 0, 0, 0, 0], "no purifier"),
        ([0, -1, 0, -1, 0, 0], "no purifier"),
        ([-1, -1, 0, 0, 0, 0], "no purifier"),
        ([0, 0, 0, 0, -1, -1], "no purifier"),
        ([0, 0, -1, -1, -1, 0], "-1 in row 5, column 1"),
    ];
    for (column, words) in table {
        let Err(Error::Message(message)) = read(column) else { panic!("{column:?} was read") };
        assert!(message.english.contains(words), "{message}");
    }
}

#[test]
fn a_purifier_beside_a_wall_is_read_but_breaks_a_limit() {
    assert!(read([0, 0, -1, -1, 0, 0]).unwrap().is_within_limits());
    for column in [[0, -1, -1, 0, 0, 0], [0, 0, 0, -1, -1, 0]] {
        assert!(!read(column).unwrap().is_within_limits());
    }
}

#[test]
fn the_solver_agrees_in_the_narrowest_rooms_and_with_the_most_dust() {
    for text in [
        "4 2 5\n9 30\n-1 7\n-1 99\n6 5\n",
        "4 2 3\n1000000000 1000000000\n-1 1000000000\n-1 1000000000\n0 1000000000\n",
    ] {
        let case = FORMAT.parse(text);
        assert_eq!(Dust.answer(Dust::finish(&case, &[]), &[]), Dust.solve_fast(case));
    }
}

#[test]
fn a_run_that_would_not_finish_is_refused() {
    let room = Grid::from_fn(20, 20, |row, column| -i32::from(column == 0 && row / 2 == 1));
    let case = Dust.read(&mut Reader::of_text(&format!("20 20 10000000\n{room}"))).unwrap();
    assert!(case.answer().is_err() && case.steps(&[]).is_err());
}

#[test]
fn the_default_tests_reach_every_size_place_and_amount() {
    assert_covered(&Dust, |case, coverage| {
        let (room, seconds) = (case.grid(), seconds(case));
        let shapes = [(6, 6), (6, 50), (50, 6), (50, 50)];
        coverage.values("(R, C)", &[(room.rows, room.columns)], shapes);
        coverage.values("T", &[seconds], [1, 2, 1000]);
        coverage.values("dust", &room.cells, [0, 4, 5, 1000]);

        let above = purifier_row(room);
        let below = room.rows - above - 2;
        coverage.target("the purifier as high as it goes", above == 2 && below > 2);
        coverage.target("the purifier as low as it goes", below == 2 && above > 2);
        let has_lapped = loops(room).iter().all(|path| path.len() < seconds);
        coverage.target("a whole lap of a wide room", has_lapped && room.columns > room.rows);
        coverage.target("a whole lap of a tall room", has_lapped && room.columns < room.rows);
    });
}
