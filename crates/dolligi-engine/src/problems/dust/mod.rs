//! 17144: dust spreads over a room, and a purifier blows it round two loops, T times.
//!
//! Rounding down makes every second depend on the last, so all T are carried out.

mod generators;
mod mistakes;
mod model;
mod scene;
mod solver;
#[cfg(test)]
mod tests;

use mistakes::Fault;

use crate::problems::prelude::*;

pub struct Dust;

const PURIFIER: i32 = -1;
const MOST_SECONDS: i64 = 10_000_000;

static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    let rule = phrase!(
        "3 ≤ the row of the purifier's upper cell ≤ R - 3",
        "3 ≤ 공기청정기 윗칸의 행 ≤ R - 3",
    );
    let refusal = phrase!(
        "the room has no purifier; write -1 in two cells of column 1, one above the other, and not in the first or last row",
        "공기청정기가 없습니다. 1열에서 첫 행과 마지막 행을 뺀, 위아래로 이어진 두 칸에 -1을 쓰세요",
    );
    let purifier =
        landmark(PURIFIER, "3"..="R - 3", 1, rule).of_height(2).required_in("2"..="R - 2", refusal);
    Format::new([
        line([
            number("R", 6, 50).accepting(4, 10_000),
            number("C", 6, 50).accepting(2, 10_000),
            number("T", 1, 1000).accepting(0, MOST_SECONDS),
        ]),
        grid("R", "C", 0..=1000).accepting(0..=1_000_000_000).with_landmark(purifier),
    ])
});

impl Declaration for Dust {
    type Fault = Fault;

    const STEPS_NUMBER: Option<usize> = Some(2);

    fn about(&self) -> About {
        About::new("17144", phrase!("Goodbye, fine dust", "미세먼지 안녕!"), 1)
            .also_called(&["dust"])
    }

    fn statement(&self) -> Statement {
        Statement {
            rule: phrase!(
                "Each cell of an R×C room holds some dust. A purifier fills two cells of column 1, one above the other. Two things happen in each second.\n\
                 First, all at once, a cell that holds a gives a / 5, rounded down, to each side neighbour that is in the room and is not the purifier. It loses what it gave.\n\
                 Then the dust on two loops moves one cell. The upper loop leaves the purifier's upper cell, runs right to column C, up to row 1, left, and down into the purifier. The lower loop is its mirror image. Dust that enters the purifier is gone, and the cells to its right become 0.",
                "R×C 크기의 방에 칸마다 먼지가 있고, 1열의 위아래로 이어진 두 칸에 공기청정기가 있습니다. 1초마다 두 가지 일이 차례로 일어납니다.\n\
                 먼저 모든 칸이 동시에 확산합니다. 먼지가 a인 칸은 상하좌우 이웃 가운데 방 안에 있고 공기청정기가 아닌 칸마다 a / 5(나머지는 버림)를 주고, 준 만큼 줄어듭니다.\n\
                 그다음 두 순환로의 먼지가 한 칸씩 이동합니다. 위쪽 순환로는 공기청정기의 윗칸에서 나와 오른쪽으로 C열까지, 위로 1행까지, 왼쪽으로 1열까지 간 뒤 내려와 공기청정기로 들어갑니다. 아래쪽 순환로는 이를 위아래로 뒤집은 모양입니다. 공기청정기로 들어간 먼지는 사라지고, 공기청정기의 오른쪽 칸은 0이 됩니다.",
            ),
            input: phrase!(
                "A line `R C T`, then R lines of C values. The purifier's two cells hold -1.",
                "첫 줄에 `R C T`, 이어서 R개의 줄에 값이 C개씩 주어집니다. 공기청정기가 있는 두 칸은 -1입니다.",
            ),
            output: phrase!(
                "The total dust in the room after T seconds.",
                "T초 뒤 방에 남은 먼지의 합을 출력합니다.",
            ),
            beyond: phrase!(
                "R from 4 and C from 2, each up to 10,000; T from 0 to 10^7, while R × C × T is at most 2 × 10^9; dust up to 10^9; the purifier anywhere in column 1 but the first and last rows.",
                "R은 4부터, C는 2부터 각각 10,000까지, T는 0부터 10^7까지이고 R × C × T가 2 × 10^9 이하면 됩니다. 먼지는 10^9까지, 공기청정기는 1열에서 첫 행과 마지막 행만 피하면 됩니다.",
            ),
            plain_method: phrase!(
                "In each second, spread the dust into a second grid, so that it all spreads at once. Then move each of the two loops of air along by one cell.",
                "1초마다 먼지를 다른 배열에 확산시킵니다. 그래야 동시에 확산합니다. 그다음 위아래 두 바람의 경로를 한 칸씩 옮깁니다.",
            ),
            method: phrase!(
                "Count each cell's open neighbours once, and list the cells of each loop once. In a second, first work out every share. A cell then loses its share times that count, and gains its neighbours' shares. With a border of empty cells this needs no test of bounds: O(RCT).",
                "칸마다 열린 이웃의 수와 두 순환로의 칸 목록을 처음에 한 번만 구해 둡니다. 매초 모든 칸의 몫을 먼저 구한 다음, 자기 몫에 이웃 수를 곱해 빼고 이웃들의 몫을 더합니다. 둘레에 빈 칸을 덧대면 범위 검사도 필요 없습니다. O(RCT)입니다.",
            ),
            example: "6 6 1\n\
                      0 0 0 0 0 0\n\
                      12 0 0 0 0 0\n\
                      -1 0 0 0 0 0\n\
                      -1 0 0 20 0 0\n\
                      0 0 0 0 0 0\n\
                      0 0 0 0 0 3\n",
            worked: phrase!(
                "The 12 has two open neighbours. It gives 2 to each and keeps 8, which the upper loop then blows into the purifier. Nothing else reaches the purifier, so 35 - 8 = 27 is left.",
                "12가 있는 칸은 열린 이웃이 둘이므로 2씩 나눠 주고 8이 남습니다. 이 8은 위쪽 순환로를 따라 공기청정기로 들어갑니다. 그 밖에 들어가는 먼지는 없으므로 35 - 8 = 27이 남습니다.",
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
        size.check_steps(0..=MOST_SECONDS)?;
        FORMAT.check_size(size)
    }
}

impl Simulation for Dust {
    type State = Grid;
    /// One second.
    type Operation = ();

    const PHASES: usize = 2;

    fn start(case: &Input, _: &[Fault]) -> Grid {
        case.grid().clone()
    }

    fn operations(case: &Input, _: &[Fault]) -> Vec<()> {
        vec![(); model::seconds(case)]
    }

    fn apply(room: &mut Grid, (): (), phase: usize, faults: &[Fault]) {
        if phase == 0 { model::spread(room, faults) } else { model::blow(room, faults) }
    }

    fn answer(&self, room: Grid, faults: &[Fault]) -> Answer {
        Answer::Number(model::total(&room, faults))
    }

    fn work(case: &Input) -> u64 {
        case.grid().cells.len() as u64 * model::seconds(case) as u64
    }

    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a> {
        scene::draw(playback)
    }

    fn solve_fast(&self, case: Input) -> Answer {
        Answer::Number(solver::dust_left(case.grid(), model::seconds(&case)))
    }
}
