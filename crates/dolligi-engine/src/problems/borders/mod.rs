//! Programmers 77485: move the borders of rectangles one cell clockwise, and give the smallest
//! value on each.
//!
//! A border's values are the same before and after its move, so one walk round it does both jobs.
//! It is no `Simulation`, because its grid is not in the input, and a fault can crash.

mod generators;
mod mistakes;
mod model;
mod steps;
#[cfg(test)]
mod tests;

use mistakes::Fault;
use model::Query;

use crate::problem::function::{Entry, Function, Notation, Returned};
use crate::problems::prelude::*;

pub struct Borders;

const FUNCTION: Function = Function {
    class: None,
    name: "solution",
    parameters: &["rows", "columns", "queries"],
    first_line: &[Entry::Argument("rows"), Entry::Argument("columns"), Entry::TableRows],
    returns: Returned::List,
    notation: Notation::Spaced,
};

const LONGEST_SIDE: i64 = 5000;
const MOST_QUERIES: i64 = 1_000_000;

/// The bound on queries × (rows + columns), which is half the most cells that can move.
const MOST_WORK: i64 = 100_000_000;

static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    let side = |name| number(name, 2, 100).accepting(2, LONGEST_SIDE);
    let count = number("queries", 1, 10_000).accepting(0, MOST_QUERIES).requiring(
        "queries * (rows + columns) <= 100000000",
        phrase!(
            "{{queries}} queries on a {{rows}}×{{columns}} grid could take too long",
            "{{rows}}×{{columns}} 행렬에 쿼리 {{queries}}개는 너무 오래 걸릴 수 있습니다",
        ),
        too_much_work(),
    );
    let corners = [
        number("x1", 1, "rows - 1"),
        number("y1", 1, "columns - 1"),
        number("x2", "x1 + 1", "rows").worded(Phrase::verbatim("1 ≤ x1 < x2 ≤ rows")),
        number("y2", "y1 + 1", "columns").worded(Phrase::verbatim("1 ≤ y1 < y2 ≤ columns")),
    ];
    Format::new([
        line([side("rows"), side("columns"), count]),
        lines("queries", corners).called(phrase!("query", "쿼리")),
    ])
});

fn too_much_work() -> Phrase {
    phrase!(
        "Keep the number of queries × (rows + columns) within 10^8.",
        "쿼리 수 × (rows + columns)를 10^8 이하로 줄이세요.",
    )
}

fn case((rows, columns): (usize, usize), queries: &[Query]) -> Input {
    let numbers = [rows, columns, queries.len()].map(|size| size as i64).into();
    let list = List::of_lines(queries.iter().map(|query| query.corners()));
    Input { numbers, grids: Vec::new(), lists: vec![list] }
}

fn shape(case: &Input) -> (usize, usize) {
    (case.numbers[0] as usize, case.numbers[1] as usize)
}

fn queries(case: &Input) -> impl Iterator<Item = Query> {
    case.list().items().map(Query::new)
}

impl Declaration for Borders {
    type Fault = Fault;

    fn about(&self) -> About {
        let title = phrase!("Turning a matrix's borders", "행렬 테두리 회전하기");
        let about = About::new("pg-77485", title, 10).also_called(&["borders"]);
        About { function: Some(FUNCTION), ..about }
    }

    fn statement(&self) -> Statement {
        Statement {
            rule: phrase!(
                "A grid holds 1, 2, 3... row by row. A query `[x1, y1, x2, y2]` names the rectangle from row x1, column y1 to row x2, column y2, counted from 1. Every value on that rectangle's border moves one cell clockwise, and the inside stays. Carry out the queries in order, on the same grid.",
                "행렬에 1, 2, 3...이 한 행씩 차례로 적혀 있습니다. 쿼리 `[x1, y1, x2, y2]`는 x1행 y1열부터 x2행 y2열까지의 직사각형을 뜻하며, 행과 열은 1부터 셉니다. 그 테두리의 값이 모두 시계 방향으로 한 칸 움직이고 안쪽은 그대로입니다. 같은 행렬에 쿼리를 차례로 적용합니다.",
            ),
            input: phrase!(
                "The arguments of the function `solution(rows, columns, queries)`. An exported test holds a line with rows, columns and the number of queries, and then a line `x1 y1 x2 y2` for each. The limits on time and memory are assumed.",
                "함수 `solution(rows, columns, queries)`의 인자입니다. 내보낸 테스트에는 첫 줄에 rows, columns, 쿼리 수가, 이어서 쿼리마다 한 줄에 `x1 y1 x2 y2`가 들어 있습니다. 시간과 메모리 제한은 추정값입니다.",
            ),
            output: phrase!(
                "Return a list with the smallest value on each query's border. For an exported test, print a line for each.",
                "쿼리마다 테두리의 최솟값을 구해 배열로 반환합니다. 내보낸 테스트에서는 한 줄에 하나씩 출력합니다.",
            ),
            beyond: phrase!(
                "rows and columns up to 5,000, and from 0 to 10^6 queries, while their number × (rows + columns) is at most 10^8.",
                "rows와 columns는 5,000까지, 쿼리는 0개부터 10^6개까지면 됩니다. 단, 쿼리 수 × (rows + columns)가 10^8 이하여야 합니다.",
            ),
            plain_method: phrase!(
                "For each query, list the cells of its border clockwise. Read their values, note the smallest, and write each value into the next cell.",
                "쿼리마다 테두리의 칸을 시계 방향으로 나열합니다. 값을 모두 읽어 최솟값을 구한 뒤, 각 값을 다음 칸에 적습니다.",
            ),
            method: phrase!(
                "Set the top left value aside. Pull the left side up, the bottom side left, the right side down and the top side right, and put that value back one cell to the right. Keep the smallest value as you go. A query then costs O(rows + columns), and the grid is never copied.",
                "왼쪽 위의 값을 빼 둡니다. 왼쪽 변은 위로, 아랫변은 왼쪽으로, 오른쪽 변은 아래로, 윗변은 오른쪽으로 당긴 뒤 빼 둔 값을 한 칸 오른쪽에 넣습니다. 옮기면서 최솟값을 함께 구하면 행렬을 복사하지 않고 쿼리 하나를 O(rows + columns)에 처리합니다.",
            ),
            example: "3 4 3\n\
                      1 1 2 3\n\
                      2 2 3 4\n\
                      2 1 3 2\n",
            worked: phrase!(
                "The first border holds 1, 2, 3, 7, 6 and 5, so its answer is 1. Its move brings 3 down to row 2, where it is the smallest on the second border. The third then holds 6, 10, 11 and 9.",
                "첫 번째 테두리의 값은 1, 2, 3, 7, 6, 5이므로 답은 1입니다. 이때 3이 2행으로 내려와 두 번째 테두리의 최솟값이 됩니다. 그 뒤 세 번째 테두리의 값은 6, 10, 11, 9입니다.",
            ),
        }
    }

    fn format(&self) -> &Format {
        &FORMAT
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        generators::all()
    }

    fn check_size(&self, size: Size) -> Result<()> {
        size.check_steps(0..=MOST_QUERIES)?;
        let range = phrase!("from 2 to {LONGEST_SIDE}", "2 이상 {LONGEST_SIDE} 이하의 수");
        size.check_sides(|side| (2..=LONGEST_SIDE as usize).contains(&side), range)?;
        let sides = size.rows.unwrap_or(100) + size.columns.unwrap_or(100);
        let is_quick_enough = size.steps.unwrap_or(10_000) * sides as i64 <= MOST_WORK;
        if is_quick_enough { Ok(()) } else { Err(too_much_work().into()) }
    }

    fn measured(&self) -> Vec<Measured<Input>> {
        vec![mistakes::whole_grid_per_query()]
    }
}

impl Problem for Borders {
    fn solve(&self, case: Input, _: &Progress) -> Result<Answer> {
        let (rows, columns) = shape(&case);
        let mut grid = Grid::numbered(rows, columns);
        let smallest = queries(&case).map(|query| turn(&mut grid, query).into());
        Ok(Answer::List(smallest.collect()))
    }

    fn model(&self, case: &Input, faults: &[Fault]) -> Option<Answer> {
        model::answers(case, faults).map(Answer::List)
    }

    fn steps<'a>(&self, case: &'a Input, faults: &[Fault]) -> Result<Box<dyn Steps + 'a>> {
        Ok(Box::new(steps::Run::new(case, faults)))
    }

    fn is_quick(&self, case: &Input) -> bool {
        let (rows, columns) = shape(case);
        rows * columns * case.list().count() <= 200_000
    }
}

/// Moves one border, and gives its smallest value. The top and the bottom move as slices.
fn turn(grid: &mut Grid, Query { top, left, bottom, right }: Query) -> i32 {
    let (columns, width) = (grid.columns, right - left + 1);
    let cells = &mut grid.cells[top * columns + left..=bottom * columns + right];
    let last_row = (bottom - top) * columns;
    let least_of = |values: &[i32]| values.iter().copied().fold(i32::MAX, i32::min);
    let mut smallest = least_of(&cells[..width]).min(least_of(&cells[last_row..]));

    let (mut falling, mut rising) = (cells[width - 1], cells[last_row]);
    cells.copy_within(..width - 1, 1);
    cells.copy_within(last_row + 1.., last_row);
    // The right side is walked down while the left is walked up.
    for row in (0..last_row).step_by(columns) {
        std::mem::swap(&mut cells[row + columns + width - 1], &mut falling);
        std::mem::swap(&mut cells[last_row - columns - row], &mut rising);
        smallest = smallest.min(falling).min(rising);
    }
    smallest
}
