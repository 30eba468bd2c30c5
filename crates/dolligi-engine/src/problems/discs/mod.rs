//! 17822: turn stacked discs, erase equal neighbours, and otherwise pull values toward their mean.
//!
//! It is no `Simulation`, because its steps seek with the fast solver, and a fault can crash.

#[cfg(test)]
mod coverage;
mod generators;
mod illustration;
mod mistakes;
mod model;
mod steps;

use dolligi_core::Turn;
use mistakes::Fault;

use crate::problems::prelude::*;

pub struct Discs;

/// The judge's limit on N, M and T alike.
const LARGEST: usize = 50;
const HIGHEST_VALUE: i32 = 1000;

static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    let side = |name| number(name, 2, LARGEST as i64).accepting(1, i64::MAX);
    let turn = [
        number("x", 2, "N").accepting(1, i64::MAX),
        number("d", 0, 1),
        number("k", 1, "M - 1").accepting(0, i64::MAX),
    ];
    Format::new([
        line([side("N"), side("M"), number("T", 1, LARGEST as i64).accepting(0, 10_000_000)]),
        grid("N", "M", 1..=HIGHEST_VALUE),
        lines("T", turn).called(phrase!("turn", "회전")),
    ])
});

/// `board` has a row for each disc, innermost first, and each of `lines` is `x d k`.
fn case(board: Grid, lines: impl IntoIterator<Item = [i64; 3]>) -> Input {
    FORMAT.case(board, List::of_lines(lines))
}

fn turns(case: &Input) -> impl Iterator<Item = Turn> {
    case.list().items().map(|[x, d, k]| Turn {
        multiples_of: x.try_into().unwrap_or(usize::MAX),
        direction: direction(d == 0),
        places: k.unsigned_abs(),
    })
}

impl Declaration for Discs {
    type Fault = Fault;

    fn about(&self) -> About {
        About::new("17822", phrase!("Turning discs", "원판 돌리기"), 1).also_called(&["discs"])
    }

    fn statement(&self) -> Statement {
        Statement {
            rule: phrase!(
                "N discs share a centre, disc 1 innermost, and each carries M values. A turn `x d k` has three parts.\n\
                 1. Every disc whose number is a multiple of x moves k places: clockwise (column j to j + k) if d is 0, counterclockwise if d is 1.\n\
                 2. Every value that has an equal neighbour is erased, all at once. Neighbours are the two sides on the same disc, where column M touches column 1, and the same column on the next disc in or out. Disc 1 does not touch disc N.\n\
                 3. Only if nothing was erased: values above the exact mean of those that remain lose 1, and values below it gain 1.",
                "중심이 같은 원판 N개가 있고(가장 안쪽이 1번), 원판마다 수가 M개 적혀 있습니다. 회전 `x d k` 한 번은 세 단계입니다.\n\
                 1. 번호가 x의 배수인 원판을 k칸 돌립니다. d가 0이면 시계 방향(j열이 j + k열로), 1이면 반시계 방향입니다.\n\
                 2. 같은 수와 인접한 수를 한꺼번에 모두 지웁니다. 같은 원판의 양옆(M열과 1열도 인접), 그리고 바로 안팎 원판의 같은 열이 인접한 칸입니다. 1번과 N번 원판은 인접하지 않습니다.\n\
                 3. 지운 수가 없을 때만, 남은 수의 정확한 평균보다 큰 수는 1 줄이고 작은 수는 1 늘립니다.",
            ),
            input: phrase!(
                "A line `N M T`, then N lines of M values, each disc clockwise, then T lines `x d k`.",
                "첫 줄에 `N M T`, 이어서 N개의 줄에 각 원판의 수 M개가 시계 방향으로, 그다음 T개의 줄에 `x d k`가 주어집니다.",
            ),
            output: phrase!(
                "The sum of the values left after all T turns.",
                "T번 회전한 뒤 남은 수의 합을 출력합니다."
            ),
            beyond: phrase!(
                "Any N and M from 1, up to 2^30 cells; any 32-bit values, where 0 is a value and not a gap; T from 0 to 10^7; any x from 1 and k from 0. With M = 1 a value is not its own neighbour.",
                "N과 M은 1 이상(2^30칸까지), 값은 32비트 정수(0도 빈칸이 아닌 값), T는 0부터 10^7까지, x는 1 이상, k는 0 이상이면 됩니다. M = 1일 때 자기 자신과는 인접하지 않습니다.",
            ),
            plain_method: phrase!(
                "Keep the discs as the rows of a grid, with 0 for an erased place. In each turn, shift the rows that move. Then compare each value with the one to its right, (j + 1) mod M, and the one on the next disc. Mark the equal pairs, and erase them only afterwards. If none was marked, compare value × count with the sum, so that no division rounds the mean. That is O(NM) a turn, which passes easily.",
                "원판을 배열의 행으로 저장하고, 지운 칸은 0으로 둡니다. 회전마다 해당하는 행을 민 다음, 각 수를 오른쪽 칸((j + 1) mod M)과 다음 원판의 같은 칸과 비교합니다. 같은 쌍은 표시만 해 두었다가 한꺼번에 지웁니다. 표시한 것이 없으면 나눗셈 없이 (값 × 개수)와 합을 비교합니다. 회전마다 O(NM)이므로 넉넉히 통과합니다.",
            ),
            method: phrase!(
                "Once the equal pairs are erased, no neighbours are equal. So in the next turn, only a disc that has moved, or in which the mean step has brought two values together, can hold a new match. Keep the sum and the count up to date, and compare only those discs with their neighbours.",
                "같은 쌍을 모두 지우고 나면 인접한 같은 수는 없습니다. 그러므로 다음 회전에서는 돌린 원판이나, 평균 처리로 두 수가 같아진 원판에서만 새 쌍이 생깁니다. 합과 개수는 바뀔 때마다 고쳐 두고, 그 원판만 이웃과 비교합니다.",
            ),
            example: "3 4 2\n\
                      5 1 7 5\n\
                      2 8 3 1\n\
                      4 6 8 9\n\
                      2 0 1\n\
                      3 1 1\n",
            worked: phrase!(
                "Turn 1 moves disc 2 to `1 2 8 3`. The two 5s of disc 1 touch across the seam, and the 8s of discs 2 and 3 share a column, so those four go. Turn 2 moves disc 3 and nothing matches. The mean is 33/8 = 4.125, so five values gain 1 and three lose 1.",
                "첫 회전에서 2번 원판은 `1 2 8 3`이 됩니다. 1번 원판 양 끝의 5 두 개, 그리고 2번과 3번 원판의 같은 열에 놓인 8 두 개를 지웁니다. 두 번째 회전에서는 3번 원판이 돌지만 인접한 같은 수가 없습니다. 평균이 33/8 = 4.125이므로 다섯 개는 1 늘고 세 개는 1 줄어듭니다.",
            ),
        }
    }

    fn format(&self) -> &Format {
        &FORMAT
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        generators::all()
    }

    fn measured(&self) -> Vec<Measured<Input>> {
        vec![mistakes::deep_recursion()]
    }

    fn illustrate(&self, case: &Input, fault: Fault) -> Option<Phrase> {
        Some(illustration::illustrate(case, fault))
    }
}

impl Problem for Discs {
    fn solve(&self, mut case: Input, progress: &Progress) -> Result<Answer> {
        let mut discs = solver(case.grid());
        // The solver has its own copy of the board, which may be huge.
        case.grids.clear();
        let count = case.list().count();
        for (done, turn) in turns(&case).enumerate() {
            progress.report(Stage::Solving, done, count);
            discs.turn(turn).expect("x is at least 1");
        }
        Ok(Answer::Number(discs.sum()))
    }

    fn model(&self, case: &Input, faults: &[Fault]) -> Option<Answer> {
        model::sum_left(case, faults).map(Answer::Number)
    }

    fn steps<'a>(&self, case: &'a Input, faults: &[Fault]) -> Result<Box<dyn Steps + 'a>> {
        Ok(Box::new(steps::walkthrough(case, faults)))
    }

    /// A learner checks the sum by hand, so small values are simpler than 1, 2, 3...
    fn weight(&self, case: &Input) -> Vec<u64> {
        let cells = &case.grid().cells;
        let values = cells.iter().map(|value| u64::from(value.unsigned_abs())).sum();
        let own = vec![cells.len() as u64, case.list().count() as u64, values];
        [own, FORMAT.weight(case)].concat()
    }
}

fn solver(board: &Grid) -> dolligi_core::Discs {
    dolligi_core::Discs::new(&board.cells, board.rows, board.columns)
        .expect("reading checked the size")
}
