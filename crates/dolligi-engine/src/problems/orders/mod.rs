//! 17406: turn K squares of a grid, in whichever order leaves the smallest row sum.
//!
//! Every order must be tried, but orders that start alike share that work: see `search.rs`.
//! It is no `Simulation`, because its answer comes from many runs of the operations.

#[cfg(test)]
mod coverage;
mod generators;
mod illustration;
mod mistakes;
mod model;
mod search;
mod square;
mod steps;

use mistakes::Fault;
use square::{Square, squares};

use crate::problems::prelude::*;

pub struct Orders;

const LONGEST_SIDE: usize = 50;
const LONGEST_LIST: i64 = 6;
const HIGHEST_VALUE: i32 = 100;

static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    const ROOM: &str = "min(r - 1, N - r, c - 1, M - c)";
    let side = |name| number(name, 3, LONGEST_SIDE as i64).accepting(1, i64::MAX);
    let reach = number("s", 1, ROOM)
        .accepting(0, i64::MAX)
        .worded(Phrase::verbatim("1 ≤ s, 1 ≤ r - s, r + s ≤ N, 1 ≤ c - s, c + s ≤ M"))
        .requiring(
            "s <= min(r - 1, N - r, c - 1, M - c)",
            phrase!("this square leaves the grid", "정사각형이 배열을 벗어납니다"),
            phrase!(
                "around row {{r}}, column {{c}}, make s at most {{{ROOM}}}",
                "{{r}}행 {{c}}열이 중심이면 s 값은 {{{ROOM}}} 이하로 쓰세요",
            ),
        );
    Format::new([
        line([side("N"), side("M"), number("K", 1, LONGEST_LIST).accepting(0, 10)]),
        grid("N", "M", 1..=HIGHEST_VALUE),
        lines("K", [number("r", 1, "N"), number("c", 1, "M"), reach]),
    ])
});

fn case(grid: Grid, squares: &[Square]) -> Input {
    let line = |&Square { row, column, reach }| [row + 1, column + 1, reach].map(|it| it as i64);
    FORMAT.case(grid, List::of_lines(squares.iter().map(line)))
}

impl Declaration for Orders {
    type Fault = Fault;

    fn about(&self) -> About {
        About::new("17406", phrase!("Turning arrays 4", "배열 돌리기 4"), 1)
            .also_called(&["orders"])
    }

    fn statement(&self) -> Statement {
        Statement {
            rule: phrase!(
                "A grid has N rows and M columns, counted from 1, and its score is the smallest of its row sums. An operation `r c s` takes the s square rings around row r, column c, and moves every value in them one cell clockwise within its ring. Carry out each of K operations exactly once, in any order, to make the score as low as you can.",
                "N행 M열 배열(행과 열은 1부터)의 점수는 각 행의 합 가운데 최솟값입니다. 연산 `r c s`는 r행 c열을 둘러싼 정사각형 테두리 s개의 값을 각각 시계 방향으로 한 칸씩 옮깁니다. 연산 K개를 원하는 순서로 정확히 한 번씩 써서 점수를 가장 낮게 만듭니다.",
            ),
            input: phrase!(
                "A line `N M K`, then N lines of M values, then K lines `r c s`.",
                "첫 줄에 `N M K`, 이어서 N개의 줄에 값이 M개씩, 그다음 K개의 줄에 `r c s`가 주어집니다.",
            ),
            output: phrase!(
                "The lowest score that any order gives.",
                "모든 순서 가운데 가장 낮은 점수를 출력합니다.",
            ),
            beyond: phrase!(
                "Any N and M from 1, up to 2^30 cells; any 32-bit values; s from 0; K from 0 to 10, as long as (K - 1)! times the cells of all K squares is at most 2^30.",
                "N과 M은 1 이상(2^30칸까지), 값은 32비트 정수, s는 0 이상, K는 0부터 10까지면 됩니다. 단, 정사각형 K개의 넓이의 합에 (K - 1)!을 곱한 값이 2^30 이하여야 합니다.",
            ),
            plain_method: phrase!(
                "List all K! orders. For each, copy the grid, turn the squares one ring at a time, and take the smallest row sum.",
                "K!가지 순서를 모두 만듭니다. 순서마다 배열을 복사해 정사각형을 테두리별로 돌리고, 행의 합 중 최솟값을 구합니다.",
            ),
            method: phrase!(
                "Search the orders depth first: turn a square, and pass the result on. Orders that start alike then share that work, which takes about 2.7 × K! turns instead of K × K!. Squares that share no cell need trying in only one order.",
                "순서를 깊이 우선으로 탐색하며, 정사각형 하나를 돌린 결과를 다음 단계에 넘깁니다. 앞부분이 같은 순서끼리 결과를 함께 쓰므로 K × K!번이 아니라 약 2.7 × K!번만 돌립니다. 겹치지 않는 정사각형끼리는 한 가지 순서만 보면 됩니다.",
            ),
            example: "3 4 2\n\
                      6 10 2 7\n\
                      1 4 9 8\n\
                      12 5 3 11\n\
                      2 2 1\n\
                      2 3 1\n",
            worked: phrase!(
                "In the order given, the rows end with the sums 21, 24 and 33. With the second operation first, they end with 13, 34 and 31. The lowest of all is 13.",
                "입력 순서대로 돌리면 행의 합은 21, 24, 33입니다. 두 번째 연산을 먼저 하면 13, 34, 31이 되므로 답은 13입니다.",
            ),
        }
    }

    fn format(&self) -> &Format {
        &FORMAT
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        generators::all()
    }

    fn illustrate(&self, case: &Input, fault: Fault) -> Option<Phrase> {
        Some(illustration::illustrate(case, fault))
    }
}

impl Problem for Orders {
    fn solve(&self, case: Input, progress: &Progress) -> Result<Answer> {
        Ok(Answer::Number(search::best(case, progress)?.score))
    }

    fn model(&self, case: &Input, faults: &[Fault]) -> Option<Answer> {
        Some(Answer::Number(model::best(case, faults).score))
    }

    fn steps<'a>(&self, case: &'a Input, faults: &[Fault]) -> Result<Box<dyn Steps + 'a>> {
        Ok(Box::new(steps::walkthrough(case, faults.to_vec())?))
    }
}
