//! 20058: turn the tiles of a field of ice and melt its edges, Q times, then measure what is left.
//!
//! Melting changes the values between turns, so the turns cannot be folded into one.

mod generators;
mod mistakes;
mod model;
mod scene;
mod solver;
#[cfg(test)]
mod tests;

use mistakes::Fault;
use model::Operation;

use crate::problems::prelude::*;

pub struct Ice;

static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    Format::new([
        line([number("N", 2, 6).accepting(0, 12), number("Q", 1, 1000).accepting(0, 10_000_000)]),
        grid("2 ^ N", "2 ^ N", 0..=100).accepting(0..=1_000_000_000),
        row("Q", number("L", 0, "N").worded(Phrase::verbatim("{range}"))),
    ])
});

impl Declaration for Ice {
    type Fault = Fault;

    fn about(&self) -> About {
        let title = phrase!("Firestorm on ice", "마법사 상어와 파이어스톰");
        About::new("20058", title, 1).also_called(&["ice"])
    }

    fn statement(&self) -> Statement {
        Statement {
            rule: phrase!(
                "Each cell of a square field of side 2^N holds an amount of ice, which may be 0. Q storms pass, each with a level L.\n\
                 A storm cuts the field into tiles of side 2^L, and turns each 90° clockwise. Then, all at once, every cell of ice that has ice in fewer than three of its four side neighbours loses 1.",
                "한 변이 2^N인 격자의 칸마다 얼음의 양이 적혀 있습니다. 0은 얼음이 없는 칸입니다. 단계가 L인 파이어스톰을 Q번 시전합니다.\n\
                 파이어스톰은 격자를 한 변이 2^L인 부분 격자로 나누고 각각을 시계 방향으로 90도 돌립니다. 그다음 상하좌우 이웃 가운데 얼음이 있는 칸이 셋 미만인 얼음이 동시에 1씩 줄어듭니다.",
            ),
            input: phrase!(
                "A line `N Q`, then 2^N lines of 2^N values, then one line of Q levels.",
                "첫 줄에 `N Q`, 이어서 2^N개의 줄에 값이 2^N개씩, 마지막 줄에 L이 Q개 주어집니다.",
            ),
            output: phrase!(
                "The sum of the ice that is left. On a second line, the number of cells in the largest group of ice joined by their sides, or 0 if there is no ice. A lone cell counts as a group of 1 here, but no test depends on that.",
                "첫 줄에 남은 얼음의 합을, 둘째 줄에 상하좌우로 이어진 가장 큰 얼음 덩어리의 칸 수를 출력합니다. 얼음이 없으면 0입니다. 여기서는 외딴 한 칸도 크기 1인 덩어리로 세지만, 이에 따라 답이 달라지는 테스트는 없습니다.",
            ),
            beyond: phrase!(
                "N from 0 to 12 and Q from 0 to 10^7, while 4^N × Q is at most 2 × 10^9; ice up to 10^9.",
                "N은 0부터 12까지, Q는 0부터 10^7까지이고 4^N × Q가 2 × 10^9 이하면 됩니다. 얼음은 10^9까지 받습니다.",
            ),
            plain_method: phrase!(
                "For each storm, turn every tile into a second grid. List the cells that have fewer than three neighbours with ice, and only then melt them. At the end, add up the ice and search each group.",
                "파이어스톰마다 부분 격자를 돌려 다른 배열에 적습니다. 얼음이 있는 이웃이 셋보다 적은 칸을 모두 찾은 다음에 녹입니다. 마지막에 얼음을 더하고 덩어리를 탐색합니다.",
            ),
            method: phrase!(
                "Copy each cell to its turned place in a second grid. Note which cells hold ice in an array with a border of empty cells, and melt by those notes, so that no cell sees another's new value. One flood fill at the end finds the groups: O(Q × 4^N).",
                "칸마다 회전한 자리를 구해 다른 배열에 옮깁니다. 얼음이 있는지를 둘레에 빈 칸을 덧댄 배열에 적어 두고 그것만 보고 녹이면, 방금 바뀐 값에 영향을 받지 않습니다. 덩어리는 마지막에 한 번만 탐색합니다. O(Q × 4^N)입니다.",
            ),
            example: "2 1\n1 2 0 0\n3 4 0 0\n0 0 5 6\n0 0 0 7\n1\n",
            worked: phrase!(
                "The top left tile turns into `3 1` over `4 2`, and the bottom right one into `0 5` over `7 6`. No cell has three icy neighbours, so all seven lose 1 and the sum falls from 28 to 21. The 1 has melted away, which leaves two groups of 3.",
                "왼쪽 위 부분 격자는 `3 1`과 `4 2`로, 오른쪽 아래는 `0 5`와 `7 6`으로 바뀝니다. 얼음이 있는 이웃이 셋인 칸이 없어 일곱 칸 모두 1씩 줄고, 합은 28에서 21이 됩니다. 1이 있던 칸은 다 녹아서 3칸짜리 덩어리 두 개가 남습니다.",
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

    fn doubt(&self, case: &Input) -> Option<Doubt> {
        (model::largest_group(&solver::field_after(case, usize::MAX), &[]).len() == 1).then(|| {
            Doubt::Answer(phrase!(
                "Its largest group is a single cell, for which Baekjoon has accepted both 1 and 0.",
                "가장 큰 덩어리가 한 칸인 입력인데, 백준은 이때 1을 출력하는 풀이와 0을 출력하는 풀이를 모두 정답으로 처리했습니다.",
            ))
        })
    }
}

impl Simulation for Ice {
    type State = Grid;
    type Operation = Operation;

    const PHASES: usize = 2;

    fn start(case: &Input, _: &[Fault]) -> Grid {
        case.grid().clone()
    }

    fn operations(case: &Input, _: &[Fault]) -> Vec<Operation> {
        let storms = case.list().items().map(|[level]| Operation::Storm { side: 1 << level });
        storms.chain([Operation::Measure]).collect()
    }

    fn apply(field: &mut Grid, operation: Operation, phase: usize, faults: &[Fault]) {
        match operation {
            Operation::Measure => {}
            Operation::Storm { side: 1 } if faults.contains(&Fault::LevelZeroSkipped) => {}
            Operation::Storm { side } if phase == 0 => model::turn(field, side, faults),
            Operation::Storm { .. } => model::melt(field, faults),
        }
    }

    fn answer(&self, field: Grid, faults: &[Fault]) -> Answer {
        let largest = model::size(&model::largest_group(&field, faults), &field, faults);
        Answer::List(vec![model::sum(&field), largest])
    }

    fn work(case: &Input) -> u64 {
        case.grid().cells.len() as u64 * case.list().count() as u64
    }

    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a> {
        scene::draw(playback)
    }

    fn leap(case: &Input, count: usize) -> Option<Grid> {
        Some(solver::field_after(case, count))
    }
}
