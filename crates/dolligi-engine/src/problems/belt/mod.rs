//! 20055: robots ride and walk along a looped belt until K of its cells are worn out.
//!
//! The solver turns the belt by moving one index, and visits only the robots in each round.

mod generators;
mod mistakes;
mod model;
mod scene;
mod solver;
#[cfg(test)]
mod tests;

use mistakes::Fault;
use model::{Loop, Round};

use crate::problems::prelude::*;

pub struct Belt;

/// The largest belt with every cell at 1,000 takes 4,049 rounds, so the judge surely allows this
/// many. Uneven belts take up to 200,000.
const MOST_SURE_ROUNDS: usize = 5000;

static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    Format::new([
        line([number("N", 2, 100).accepting(2, 30_000), number("K", 1, "2 * N")]),
        grid(1, "2 * N", 1..=1000).accepting(0..=100_000),
    ])
});

impl Declaration for Belt {
    type Fault = Fault;

    fn about(&self) -> About {
        let title = phrase!("Robots on a belt", "컨베이어 벨트 위의 로봇");
        About::new("20055", title, 1).also_called(&["belt"])
    }

    fn statement(&self) -> Statement {
        Statement {
            rule: phrase!(
                "A belt is a loop of 2N cells, each with a durability, that pass through places 1 to 2N. A robot leaves the moment that it reaches place N, carried or walking. Each round has four parts.\n\
                 1. Every cell moves one place on, with its durability and its robot.\n\
                 2. The oldest first, each robot walks one place on, if that cell is free and its durability is above 0. The cell that it enters loses 1.\n\
                 3. If the cell at place 1 is above 0, a robot boards there, and the cell loses 1.\n\
                 4. If K or more cells are at 0, the belt stops.",
                "내구도가 있는 칸 2N개가 고리 모양의 벨트를 이루어 1번부터 2N번 위치를 차례로 지납니다. 로봇은 실려 가든 걸어가든 N번 위치에 닿는 즉시 내립니다. 회차마다 다음 네 가지를 차례로 합니다.\n\
                 1. 모든 칸이 내구도, 로봇과 함께 다음 위치로 갑니다.\n\
                 2. 먼저 올린 로봇부터, 다음 칸에 로봇이 없고 내구도가 1 이상이면 그 칸으로 이동합니다. 도착한 칸의 내구도는 1 줄어듭니다.\n\
                 3. 1번 위치의 내구도가 1 이상이면 로봇을 올리고 내구도를 1 줄입니다.\n\
                 4. 내구도가 0인 칸이 K개 이상이면 멈춥니다.",
            ),
            input: phrase!(
                "A line `N K`, then one line with the durabilities at places 1 to 2N.",
                "첫 줄에 `N K`, 둘째 줄에 1번부터 2N번 위치의 내구도가 주어집니다.",
            ),
            output: phrase!(
                "The number of the round in which the belt stops, counted from 1.",
                "몇 회차에 멈추는지 출력합니다. 첫 회차가 1입니다.",
            ),
            beyond: phrase!(
                "N up to 30,000 and durabilities from 0 to 100,000, while N × N × the highest durability is at most 10^9.",
                "N은 30,000까지, 내구도는 0부터 100,000까지이고 N × N × 가장 큰 내구도가 10^9 이하면 됩니다.",
            ),
            plain_method: phrase!(
                "Keep one array of durabilities and one that says where the robots are. In each round, shift both, walk the robots from place N - 1 down to place 1, put a robot on, and count the zeros.",
                "내구도 배열과 로봇이 있는지를 적은 배열을 둡니다. 단계마다 두 배열을 밀고, N - 1번 위치부터 1번 위치까지 로봇을 옮기고, 로봇을 올리고, 내구도가 0인 칸을 셉니다.",
            ),
            method: phrase!(
                "Leave the cells where they are, and turn the belt by moving the index of place 1. Keep the robots in a queue, and count a cell when it reaches 0. A round then costs only as much as its robots, and the longest runs are those with few robots.",
                "칸은 그대로 두고 1번 위치의 인덱스만 옮겨 벨트를 돌립니다. 로봇은 큐에 담고, 내구도가 0이 되는 순간에 개수를 셉니다. 그러면 한 회차에 드는 시간은 로봇 수에 비례하는데, 오래 도는 입력일수록 로봇은 적습니다.",
            ),
            example: "3 2\n2 2 2 2 1 2\n",
            worked: phrase!(
                "In round 1 a robot boards. In round 2 it is carried to place 2, walks to place 3 and leaves, and the next robot boards the cell with 1, which wears out. In round 3 that robot walks into the cell that the first one boarded, and wears it out too. Two cells are at 0, so the answer is 3.",
                "1회차에 로봇을 올립니다. 2회차에 이 로봇은 2번 위치로 실려 갔다가 3번 위치로 걸어가 내리고, 다음 로봇이 내구도 1인 칸에 올라 그 칸이 0이 됩니다. 3회차에는 이 로봇이 첫 로봇을 올렸던 칸으로 걸어가 그 칸도 0이 됩니다. 0인 칸이 2개이므로 답은 3입니다.",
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
        if size.steps.is_some() {
            return Err(phrase!(
                "this problem's input has no number of steps; give only --cols, which is 2N",
                "이 문제의 입력에는 횟수가 없습니다. --cols(2N)만 지정하세요",
            )
            .into());
        }
        FORMAT.check_size(size)
    }

    fn measured(&self) -> Vec<Measured<Input>> {
        vec![mistakes::exactly_k()]
    }

    fn doubt(&self, case: &Input) -> Option<Doubt> {
        (solver::after(case, MOST_SURE_ROUNDS + 1).rounds > MOST_SURE_ROUNDS).then(|| {
            Doubt::Time(phrase!(
                "The belt runs for over 5,000 rounds there, and it is not known whether Baekjoon has so long a test.",
                "벨트가 5,000회 넘게 도는 입력인데, 백준에 이만큼 긴 테스트가 있는지는 알려져 있지 않습니다.",
            ))
        })
    }
}

impl Simulation for Belt {
    type State = Loop;
    type Operation = Round;

    const PHASES: usize = 3;

    fn start(case: &Input, _: &[Fault]) -> Loop {
        let durabilities = case.grid().cells.clone();
        let has_robot = vec![false; durabilities.len()];
        let most_worn = case.numbers[1] as usize;
        Loop { durabilities, has_robot, most_worn, rounds: 0, has_stopped: false }
    }

    fn operations(case: &Input, _: &[Fault]) -> Vec<Round> {
        let count = solver::after(case, usize::MAX).rounds;
        (1..=count).map(|round| Round { is_last: round == count }).collect()
    }

    fn apply(belt: &mut Loop, round: Round, phase: usize, faults: &[Fault]) {
        belt.act(phase, faults);
        while round.is_last && phase + 1 == Self::PHASES && !belt.has_stopped {
            (0..Self::PHASES).for_each(|phase| belt.act(phase, faults));
        }
    }

    fn answer(&self, belt: Loop, faults: &[Fault]) -> Answer {
        Answer::Number(belt.printed(faults))
    }

    /// Every cell loses at least 1 in each lap of 2N rounds, and a round moves up to N robots.
    fn work(case: &Input) -> u64 {
        let cells = &case.grid().cells;
        let laps = cells.iter().fold(1, |most, &durability| most.max(durability as u64));
        laps * (cells.len() as u64).pow(2) / 2
    }

    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a> {
        scene::draw(playback)
    }

    fn leap(case: &Input, count: usize) -> Option<Loop> {
        Some(solver::after(case, count))
    }
}
