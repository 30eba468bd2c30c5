//! A walk over the tree of orders, with a grid for each depth.
//!
//! Only the rows and columns that some square crosses are kept. Two squares that share no cell give
//! the same grid in either order, so only the order in which they were listed is walked.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::{Square, squares};
use crate::problems::prelude::*;
use crate::text::MOST_CELLS;

/// Rows are filled up with zeros to a whole number of vectors.
const LANES: usize = 16;

pub struct Best {
    pub score: i64,
    pub order: Vec<usize>,
}

pub fn best(case: Input, progress: &Progress) -> Result<Best> {
    let (squares, grid) = (squares(&case), case.into_grid());
    check_work(&squares)?;
    let crossed = |lines: fn(Square) -> Range<usize>| {
        squares.iter().copied().flat_map(lines).sorted().dedup().collect_vec()
    };
    let (rows, columns) = (crossed(Square::rows), crossed(Square::columns));
    let uncrossed = (0..grid.rows).filter(|row| rows.binary_search(row).is_err());
    let score = uncrossed.map(|row| sum(grid.row(row))).min().unwrap_or(i64::MAX);

    // An empty row on either side gives every cell four neighbours.
    let width = columns.len().next_multiple_of(LANES).max(LANES);
    let mut cells = vec![0; (rows.len() + 2) * width];
    let mut fixed_sums = Vec::new();
    for (&row, kept) in rows.iter().zip(cells.chunks_mut(width).skip(1)) {
        kept.iter_mut().zip(&columns).for_each(|(cell, &column)| *cell = grid[(row, column)]);
        fixed_sums.push(sum(grid.row(row)) - sum(kept));
    }
    drop(grid);
    let mut search = Search {
        squares: &squares,
        sources: squares.iter().map(|&square| sources(square, &rows, &columns, width)).collect(),
        grids: vec![cells; squares.len() + 1],
        width,
        fixed_sums,
        order: Vec::new(),
        best: Best { score, order: (0..squares.len()).collect() },
    };
    search.descend(progress);
    Ok(search.best)
}

/// Refuses a search that would run for more than some seconds.
fn check_work(squares: &[Square]) -> Result<()> {
    let count = squares.len() as u64;
    let cells: u64 = squares.iter().map(|square| square.side().pow(2) as u64).sum();
    let allowed = MOST_CELLS as u64 / (1..count).product::<u64>();
    if cells <= allowed {
        return Ok(());
    }
    Err(phrase!(
            "trying every order would take too long: {count} squares may cover {allowed} cells in all, and these cover {cells}; use fewer or smaller squares",
            "모든 순서를 시도하기에는 너무 큽니다. 연산이 {count}개이면 정사각형 넓이의 합이 {allowed}칸 이하여야 하는데 {cells}칸입니다. 연산의 수나 s를 줄이세요",
        )
        .into())
}

/// Where a cell's value comes from when a square turns.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Itself,
    Left,
    Right,
    Above,
    Below,
}

fn sources(square: Square, rows: &[usize], columns: &[usize], width: usize) -> Vec<Source> {
    let mut sources = vec![Source::Itself; rows.len() * width];
    for (&row, line) in rows.iter().zip(sources.chunks_mut(width)) {
        for (&column, source) in columns.iter().zip(line) {
            let (down, across) =
                (row as i64 - square.row as i64, column as i64 - square.column as i64);
            let ring = down.abs().max(across.abs());
            *source = match () {
                () if ring == 0 || ring > square.reach as i64 => Source::Itself,
                () if down == -ring && across > -ring => Source::Left,
                () if across == ring => Source::Above,
                () if down == ring => Source::Right,
                () => Source::Below,
            };
        }
    }
    sources
}

#[inline(always)]
fn sum(values: &[i32]) -> i64 {
    values.iter().copied().map(i64::from).sum()
}

/// It reads all five values of every cell, so that it becomes vector code with no branch.
#[inline(always)]
fn turn(before: &[i32], after: &mut [i32], sources: &[Source], width: usize) {
    let (above, left, own) = (before, &before[width - 1..], &before[width..]);
    let (right, below) = (&before[width + 1..], &before[2 * width..]);
    for (cell, &source, &own, &left, &right, &above, &below) in
        izip!(&mut after[width..], sources, own, left, right, above, below)
    {
        let from = |side, value: i32| value & -i32::from(source == side);
        *cell = from(Source::Itself, own)
            | from(Source::Left, left)
            | from(Source::Right, right)
            | from(Source::Above, above)
            | from(Source::Below, below);
    }
}

struct Search<'a> {
    squares: &'a [Square],
    /// For each square.
    sources: Vec<Vec<Source>>,
    /// The kept cells after each number of turns of `order`.
    grids: Vec<Vec<i32>>,
    width: usize,
    /// For each kept row, the sum of its other cells.
    fixed_sums: Vec<i64>,
    order: Vec<usize>,
    best: Best,
}

impl Search<'_> {
    fn descend(&mut self, progress: &Progress) {
        let (count, depth) = (self.squares.len(), self.order.len());
        if depth == count {
            let score = dispatch!(Level::new(), _ => self.least_sum());
            if score < self.best.score {
                self.best = Best { score, order: self.order.clone() };
            }
            return;
        }
        for (next, &square) in self.squares.iter().enumerate() {
            let is_covered = |&last: &usize| {
                next < last
                    && (square == self.squares[last] || !square.overlaps(self.squares[last]))
            };
            if self.order.contains(&next) || self.order.last().is_some_and(is_covered) {
                continue;
            }
            if let [first] = self.order[..] {
                progress.report(Stage::Solving, first * count + next, count * count);
            }
            let (done, ahead) = self.grids.split_at_mut(depth + 1);
            dispatch!(Level::new(), _ => turn(&done[depth], &mut ahead[0], &self.sources[next], self.width));
            self.order.push(next);
            self.descend(progress);
            self.order.pop();
        }
    }

    #[inline(always)]
    fn least_sum(&self) -> i64 {
        let rows = self.grids[self.order.len()].chunks_exact(self.width).skip(1);
        let mut least = i64::MAX;
        for (row, fixed) in rows.zip(&self.fixed_sums) {
            least = least.min(sum(row) + fixed);
        }
        least
    }
}
