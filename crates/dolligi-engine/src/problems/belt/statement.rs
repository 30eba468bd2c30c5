//! The problem in our own words.

use crate::locale::phrase;
use crate::problem::Statement;

pub fn statement() -> Statement {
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
