//! 14499: roll a die over a map, trading numbers between its bottom face and the cells.
//!
//! A command moves four faces and one number, so the plain rule is already the fast method.

mod generators;
mod mistakes;
mod model;
mod scene;
#[cfg(test)]
mod tests;

use mistakes::Fault;
use model::{Table, Way};

use crate::problems::prelude::*;

pub struct Die;

static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    let rule = phrase!("the value in row x, column y (from 0) is 0", "x행 y열(0부터)의 값은 0");
    Format::new([
        line([
            number("N", 1, 20).accepting(1, 10_000),
            number("M", 1, 20).accepting(1, 10_000),
            number("x", 0, "N - 1"),
            number("y", 0, "M - 1"),
            number("K", 1, 1000).accepting(0, 10_000_000),
        ]),
        grid("N", "M", 0..=9).with_landmark(landmark(0, "x + 1"..="x + 1", "y + 1", rule)),
        row("K", number("command", 1, 4)),
    ])
});

impl Declaration for Die {
    type Fault = Fault;

    fn about(&self) -> About {
        About::new("14499", phrase!("Rolling a die", "주사위 굴리기"), 2).also_called(&["die"])
    }

    fn statement(&self) -> Statement {
        Statement {
            rule: phrase!(
                "A die with 0 on every face stands on row x, column y of an N×M map, both counted from 0. Each command tips it onto the next cell: 1 east (right), 2 west, 3 north (up), 4 south. A command that would leave the map does nothing.\n\
                 If the new cell holds 0, it takes the number of the bottom face. Otherwise the bottom face takes the cell's number, and the cell becomes 0.",
                "N×M 지도의 x행 y열(0부터 셉니다)에 모든 면이 0인 주사위가 있습니다. 명령마다 주사위를 옆 칸으로 굴립니다. 1은 동쪽(오른쪽), 2는 서쪽, 3은 북쪽(위), 4는 남쪽입니다. 지도 바깥으로 향하는 명령은 무시합니다.\n\
                 도착한 칸이 0이면 주사위 바닥의 값이 그 칸에 복사됩니다. 0이 아니면 칸의 값이 바닥에 복사되고 그 칸은 0이 됩니다.",
            ),
            input: phrase!(
                "A line `N M x y K`, then N lines of M values, then one line of K commands.",
                "첫 줄에 `N M x y K`, 이어서 N개의 줄에 값이 M개씩, 마지막 줄에 명령 K개가 주어집니다.",
            ),
            output: phrase!(
                "After each command that moves the die, a line with the number on its top face. There may be no line at all.",
                "주사위가 이동할 때마다 윗면의 값을 한 줄에 출력합니다. 출력이 한 줄도 없을 수 있습니다.",
            ),
            beyond: phrase!(
                "N and M up to 10,000; K from 0 to 10^7; any 32-bit values, also under the die at the start.",
                "N과 M은 10,000까지, K는 0부터 10^7까지, 값은 32비트 정수면 됩니다. 시작하는 칸이 0이 아니어도 됩니다.",
            ),
            plain_method: phrase!(
                "Keep the six faces in an array. For each command, first check that the next cell is on the map. Then move the faces, copy between the cell and the bottom face, and print the top one.",
                "여섯 면을 배열에 저장합니다. 명령마다 다음 칸이 지도 안인지 먼저 확인합니다. 그다음 면을 옮기고, 칸과 바닥 사이에서 값을 복사하고, 윗면을 출력합니다.",
            ),
            method: phrase!(
                "Store the faces by where they point, and not by which face they are. Tipping east moves four of them in a cycle: top to east, east to bottom, bottom to west, west to top. The other ways are alike, so a command takes O(1).",
                "면을 번호가 아니라 지금 향한 방향으로 저장합니다. 동쪽으로 굴리면 윗면은 동쪽으로, 동쪽은 바닥으로, 바닥은 서쪽으로, 서쪽은 윗면으로 갑니다. 다른 방향도 마찬가지여서 명령 하나에 O(1)입니다.",
            ),
            example: "2 4 0 0 5\n0 5 6 7\n1 2 3 4\n3 1 1 1 4\n",
            worked: phrase!(
                "The first command would leave the map, and prints nothing. The die then rolls east three times and picks up 5, 6 and 7; on the third roll the 5 comes to the top. The last roll, south, brings up the north face, which is still 0.",
                "첫 명령은 지도 바깥으로 향하므로 출력하지 않습니다. 이어서 동쪽으로 세 번 구르며 5, 6, 7을 바닥에 복사하고, 세 번째에 5가 윗면으로 올라옵니다. 마지막에 남쪽으로 구르면 아직 0인 북쪽 면이 올라옵니다.",
            ),
        }
    }

    fn format(&self) -> &Format {
        &FORMAT
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        generators::all()
    }
}

impl Simulation for Die {
    type State = Table;
    type Operation = Way;

    fn start(case: &Input, faults: &[Fault]) -> Table {
        Table::new(case, faults)
    }

    fn operations(case: &Input, _: &[Fault]) -> Vec<Way> {
        case.list().items().map(|[command]| Way::ALL[command as usize - 1]).collect()
    }

    fn apply(table: &mut Table, command: Way, _: usize, faults: &[Fault]) {
        model::apply(table, command, faults);
    }

    fn answer(&self, table: Table, _: &[Fault]) -> Answer {
        Answer::List(table.output.take())
    }

    fn scene<'a>(playback: &'a mut Playback<'_, Self>) -> Scene<'a> {
        scene::draw(playback)
    }
}
