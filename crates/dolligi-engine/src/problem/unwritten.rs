//! An answer on its way out. A grid's rings are turned while its first rows are already written.

use std::io::{self, Write};

use dolligi_core::{Direction, GridMut};

use super::Answer;
use crate::text::{Grid, Progress, Threads, write_grid, write_rows};

/// Fewer rings at a time would hold the first write up less, but take their scratch memory more often.
const RINGS_AT_A_TIME: usize = 64;

pub enum Unwritten {
    Ready(Answer),
    /// Every ring has yet to turn so many steps.
    Unturned(Grid, Direction, u64),
}

impl Unwritten {
    pub fn write(
        self,
        output: &mut dyn Write,
        threads: Threads,
        progress: &Progress,
    ) -> io::Result<Answer> {
        match self {
            Self::Ready(Answer::Grids(grids)) => {
                grids.iter().try_for_each(|grid| write_grid(grid, output, threads, progress))?;
                Ok(Answer::Grids(grids))
            }
            Self::Ready(answer) => output.write_all(answer.to_string().as_bytes()).map(|()| answer),
            Self::Unturned(mut grid, direction, steps) => {
                let size = (grid.rows, grid.columns);
                write_rows(turned(&mut grid, direction, steps), size, output, threads, progress)?;
                Ok(Answer::grid(grid))
            }
        }
    }
}

/// The rows from the top, a few at a time, each once the rings that cross it have turned.
fn turned(grid: &mut Grid, direction: Direction, steps: u64) -> impl Iterator<Item = &[i32]> {
    let (rings, rows, columns) = (grid.shape().rings().len(), grid.rows, grid.columns);
    let mut rest = &mut grid.cells[..];
    (0..rings.max(1)).step_by(RINGS_AT_A_TIME).map(move |depth| {
        let mut inner = GridMut::with_stride(
            &mut rest[depth..],
            rows - 2 * depth,
            columns - 2 * depth,
            columns,
        )
        .expect("it lies inside the grid");
        inner.rotate_outer_rings_fast(RINGS_AT_A_TIME, direction, steps);
        let length =
            if depth + RINGS_AT_A_TIME < rings { RINGS_AT_A_TIME * columns } else { rest.len() };
        &*rest.split_off_mut(..length).expect("so many rows are left")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_while_writing_gives_the_turned_grid() {
        for (rows, columns) in [(1, 9), (128, 131), (130, 129), (259, 300), (1001, 900)] {
            let (grid, mut bytes) = (Grid::numbered(rows, columns), Vec::new());
            let mut expected = grid.clone();
            expected.view().rotate_rings(Direction::Clockwise, 999_999_937);
            let unwritten = Unwritten::Unturned(grid, Direction::Clockwise, 999_999_937);
            let answer =
                unwritten.write(&mut bytes, Threads(2.try_into().ok()), &Progress::hidden());
            assert!(
                bytes == expected.to_string().as_bytes()
                    && answer.unwrap() == Answer::grid(expected),
                "{rows}x{columns}"
            );
        }
    }
}
