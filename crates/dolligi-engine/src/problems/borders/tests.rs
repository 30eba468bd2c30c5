use super::*;
use crate::problem::coverage::assert_covered;

#[test]
fn the_top_side_moves_right_and_the_inside_stays() {
    let mut grid = Grid::numbered(3, 4);
    assert_eq!(turn(&mut grid, Query::new([1, 2, 3, 4])), 2);
    assert_eq!(grid.to_string(), "1 6 2 3\n5 10 7 4\n9 11 12 8\n");
}

#[test]
fn the_solver_agrees_on_every_pair_of_queries_on_small_grids() {
    for shape @ (rows, columns) in iproduct!(2..=4, 2..=5) {
        let rectangles = iproduct!(0..rows, 0..columns, 0..rows, 0..columns)
            .filter(|(top, left, bottom, right)| top < bottom && left < right)
            .map(|(top, left, bottom, right)| Query { top, left, bottom, right })
            .collect_vec();
        for (&first, &second) in iproduct!(&rectangles, &rectangles) {
            let mut grid = Grid::numbered(rows, columns);
            let mut board = model::Board::new(shape, &[]);
            for query in [first, second] {
                board.apply(query, &[]);
                assert_eq!(Some(turn(&mut grid, query)), board.smallest);
            }
            assert_eq!(grid, board.origins);
        }
    }
}

#[test]
fn the_default_tests_reach_every_size_and_every_place_of_the_smallest_value() {
    assert_covered(&Borders, |case, coverage| {
        let (shape, queries) = (shape(case), queries(case).collect_vec());
        coverage.values("the shape", &[shape], [(2, 2), (2, 100), (100, 2), (100, 97), (100, 100)]);
        coverage.values("queries", &[queries.len()], [1, 2, 10_000]);
        let mut board = model::Board::new(shape, &[]);
        for query in queries.into_iter().take(100) {
            let Query { top, left, bottom, right } = query;
            let size = (bottom - top + 1, right - left + 1);
            coverage.values("a rectangle", &[size], [(2, 2), (2, 3), (3, 2), (3, 3), (100, 100)]);
            board.apply(query, &[]);
            let (row, column) = iproduct!(top..=bottom, left..=right)
                .find(|&cell| Some(board.value(cell)) == board.smallest)
                .expect("it is on the border");
            let third =
                |index, first, last| usize::from(index > first) + usize::from(index == last);
            let place = (third(row, top, bottom), third(column, left, right));
            let places = iproduct!(0..3, 0..3).filter(|&place| place != (1, 1));
            coverage.values("the side or corner of the smallest", &[place], places);
            coverage.target("the highest answer", board.smallest == Some(9899));
        }
    });
}
