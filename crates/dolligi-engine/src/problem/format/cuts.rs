//! Ways to make a part of a case smaller, the boldest first.

use std::ops::Range;

use itertools::Itertools;

use crate::text::Grid;

/// Each cut costs a run of the learner's program, so the finest are tried only near the ends.
const MOST_PIECES: usize = 8;

/// `number`, half of it, and so on down to 1.
pub fn halves(number: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(number), |it| Some(it / 2)).take_while(|&it| it > 0)
}

/// Spans to remove from a list: halves, then quarters, and so on down to single `unit`s. Of more
/// than `most_pieces`, only the last and the first are given.
pub fn spans(length: usize, unit: usize, most_pieces: usize) -> impl Iterator<Item = Range<usize>> {
    halves(length / unit / 2).flat_map(move |units| {
        let (width, pieces) = (units * unit, length / unit / units);
        let step = if pieces <= most_pieces { 1 } else { pieces - 1 };
        (0..pieces).step_by(step).map(move |it| length - (it + 1) * width..length - it * width)
    })
}

/// `items` less each of their [`spans`]. A long list is only halved and quartered.
pub fn fewer<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    const LONG_LIST: usize = 10_000;
    let most = if items.len() > LONG_LIST { 6 } else { usize::MAX };
    let spans = spans(items.len(), 1, MOST_PIECES).take(most);
    spans.map(|span| [&items[..span.start], &items[span.end..]].concat())
}

/// `grid` less some of its rows or columns, `unit` or more at a time, the smallest first.
pub fn cropped(grid: &Grid, unit: usize) -> Vec<Grid> {
    let skip =
        |index: usize, span: &Range<usize>| index + span.len() * usize::from(index >= span.start);
    let crop = |(rows, columns): (Range<usize>, Range<usize>)| {
        Grid::from_fn(grid.rows - rows.len(), grid.columns - columns.len(), |row, column| {
            grid[(skip(row, &rows), skip(column, &columns))]
        })
    };
    let fewer_rows = spans(grid.rows, unit, MOST_PIECES).map(|rows| (rows, 0..0));
    let fewer_columns = spans(grid.columns, unit, MOST_PIECES).map(|columns| (0..0, columns));
    fewer_rows.chain(fewer_columns).map(crop).sorted_by_key(|grid| grid.cells.len()).collect()
}

/// `grid` with 0 in place of some of its other values.
pub fn emptier(grid: &Grid) -> Vec<Grid> {
    let filled = grid.cells.iter().positions(|&value| value != 0).collect_vec();
    let emptied = |span: Range<usize>| {
        let mut grid = grid.clone();
        filled[span].iter().for_each(|&cell| grid.cells[cell] = 0);
        grid
    };
    spans(filled.len(), 1, MOST_PIECES).map(emptied).collect()
}

/// Numbers from `lowest` up to just below `number`, closing in on it by halves.
pub fn lower(number: i64, lowest: i64) -> impl Iterator<Item = i64> {
    let gaps = std::iter::successors(Some(number.saturating_sub(lowest)), |gap| Some(gap / 2));
    let gaps = gaps.take_while(|&gap| gap > 0).enumerate();
    gaps.filter(|&(index, gap)| index < 4 || gap == 1).map(move |(_, gap)| number - gap)
}

/// `grid` with smaller values, none below `lowest`: all of them at once, then one at a time.
pub fn simpler_values(grid: &Grid, lowest: i32) -> Vec<Grid> {
    const MOST_SINGLE_CELLS: usize = 30;
    let distinct = grid.cells.iter().copied().sorted().dedup().collect_vec();
    let map = |change: &dyn Fn(i32) -> i32| {
        Grid::from_fn(grid.rows, grid.columns, |row, column| change(grid[(row, column)]))
    };
    let above_least = |value: i32| value.saturating_sub(distinct[0]);
    let mut simpler = vec![
        map(&|value| lowest + distinct.partition_point(|&other| other < value) as i32),
        map(&|value| lowest.saturating_add(above_least(value))),
        map(&|value| lowest.saturating_add(above_least(value) / 2)),
    ];
    if grid.cells.iter().filter(|&&value| value != 0).count() <= MOST_SINGLE_CELLS {
        for (index, &value) in grid.cells.iter().enumerate() {
            for lower in lower(value.into(), lowest.into()).take(2) {
                let mut grid = grid.clone();
                grid.cells[index] = lower as i32;
                simpler.push(grid);
            }
        }
    }
    simpler
}

/// A grid of 1, 2, 3... is lightest, since it is easy to follow. Others weigh as their values do.
pub fn weight_of_values(grid: &Grid) -> u64 {
    match grid.cells.iter().copied().eq(1..=grid.cells.len() as i32) {
        true => 0,
        false => 1 + grid.cells.iter().map(|value| u64::from(value.unsigned_abs())).sum::<u64>(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_go_from_halves_to_units_and_start_at_the_end() {
        assert_eq!(
            spans(5, 1, MOST_PIECES).collect_vec(),
            [3..5, 1..3, 4..5, 3..4, 2..3, 1..2, 0..1]
        );
        assert_eq!(spans(6, 2, MOST_PIECES).collect_vec(), [4..6, 2..4, 0..2]);
        assert_eq!(spans(1, 1, MOST_PIECES).collect_vec(), []);
    }

    #[test]
    fn lower_numbers_start_at_the_lowest_and_end_just_below() {
        assert_eq!(lower(1001, 1).collect_vec(), [1, 501, 751, 876, 1000]);
        assert_eq!(lower(1, 1).count(), 0);
    }
}
