//! The problems in our own words.

use super::Gears;
use crate::problems::prelude::*;

pub fn statement(problem: Gears) -> Statement {
    let four = Statement {
        rule: phrase!(
            "Gears stand in a row. Each has eight teeth, marked 0 or 1 and listed clockwise from the top, so its 3rd tooth meets the 7th of the gear on its right.\n\
             A command `g d` turns gear g one tooth: clockwise if d is 1, and counterclockwise if d is -1. A gear beside one that turns goes the other way if their meeting teeth differed before the command. Otherwise it stays, and so does every gear beyond it.",
            "톱니바퀴가 한 줄로 놓여 있습니다. 톱니는 8개씩이고, 0 또는 1인 값이 12시 방향부터 시계 방향으로 주어집니다. 따라서 3번째 톱니가 오른쪽 톱니바퀴의 7번째 톱니와 맞닿습니다.\n\
             명령 `g d`는 g번 톱니바퀴를 한 칸 돌립니다. d가 1이면 시계 방향, -1이면 반시계 방향입니다. 도는 톱니바퀴의 옆 톱니바퀴는 명령 전에 맞닿아 있던 톱니가 서로 다르면 반대 방향으로 돕니다. 같으면 돌지 않고, 그 너머도 모두 돌지 않습니다.",
        ),
        input: phrase!(
            "Four lines of eight digits with no spaces, the leftmost gear first. Then a line `K`, and K lines `g d`.",
            "네 줄에 왼쪽 톱니바퀴부터 숫자 8개가 공백 없이 주어집니다. 이어서 한 줄에 `K`, K개의 줄에 `g d`가 주어집니다.",
        ),
        output: phrase!(
            "The score after all commands. Gears 1 to 4 are worth 1, 2, 4 and 8 if their top tooth is 1.",
            "모든 명령을 마친 뒤의 점수를 출력합니다. 1~4번 톱니바퀴는 12시 방향 톱니가 1이면 각각 1, 2, 4, 8점입니다.",
        ),
        beyond: phrase!("K from 0 to 10^7.", "K는 0부터 10^7까지면 됩니다."),
        plain_method: phrase!(
            "Keep each gear as a list of eight teeth. For each command, first work out every gear's direction, outward from the chosen one. Only then rotate the lists.",
            "톱니바퀴마다 톱니 8개를 리스트로 저장합니다. 명령마다 고른 톱니바퀴에서 양쪽으로 가며 방향부터 모두 정하고, 그다음에 리스트를 돌립니다.",
        ),
        method: phrase!(
            "Keep each gear in the bits of one byte. Walk left and right from the chosen gear while the meeting teeth differ, and only then rotate the bytes of that stretch, in alternate directions. A command costs as much as the gears that it turns.",
            "톱니바퀴 하나를 1바이트의 비트로 저장합니다. 고른 톱니바퀴에서 양쪽으로, 맞닿은 톱니가 다른 동안 나아가 범위를 먼저 구하고, 그 범위의 비트를 방향을 번갈아 가며 돌립니다. 명령 하나에 드는 시간은 도는 톱니바퀴 수에 비례합니다.",
        ),
        example: "00100001\n01000000\n10000001\n10000010\n1\n1 1\n",
        worked: phrase!(
            "Gear 1's 3rd tooth is 1 and gear 2's 7th is 0, so gear 2 turns counterclockwise. Gears 2 and 3 meet with 0 and 0, so gears 3 and 4 stay. Every gear ends with 1 on top.",
            "1번의 3번째 톱니는 1, 2번의 7번째 톱니는 0이므로 2번은 반시계 방향으로 돕니다. 2번과 3번은 0과 0이 맞닿아 있어 3번과 4번은 돌지 않습니다. 결국 네 톱니바퀴 모두 12시 방향이 1입니다.",
        ),
    };
    match problem {
        Gears::Four => four,
        Gears::Many => Statement {
            input: phrase!(
                "A line `T`, then T lines of eight digits with no spaces, the leftmost gear first. Then a line `K`, and K lines `g d`.",
                "첫 줄에 `T`, 이어서 T개의 줄에 왼쪽 톱니바퀴부터 숫자 8개가 공백 없이 주어집니다. 그다음 한 줄에 `K`, K개의 줄에 `g d`가 주어집니다.",
            ),
            output: phrase!(
                "How many gears have 1 on top after all commands.",
                "모든 명령을 마친 뒤 12시 방향 톱니가 1인 톱니바퀴의 개수를 출력합니다.",
            ),
            beyond: phrase!(
                "T up to 10^6 and K from 0 to 10^7, while T × K is at most 2 × 10^9.",
                "T는 10^6까지, K는 0부터 10^7까지이고 T × K가 2 × 10^9 이하면 됩니다.",
            ),
            example: "4\n00100001\n01000000\n10000001\n10000010\n1\n1 1\n",
            ..four
        },
        Gears::Magnets => Statement {
            input: phrase!(
                "A line `T`, then T cases. Each is a line `K`, four lines of eight digits with spaces, the leftmost gear first, and K lines `g d`. In Java, the class is `Solution`.",
                "첫 줄에 `T`, 이어서 케이스 T개가 주어집니다. 케이스마다 한 줄에 `K`, 네 줄에 왼쪽 톱니바퀴(자석)부터 공백으로 구분한 숫자 8개, K개의 줄에 `g d`가 주어집니다. Java의 클래스 이름은 `Solution`입니다.",
            ),
            output: phrase!(
                "A line `#t score` for each case t, from 1. Gears 1 to 4 are worth 1, 2, 4 and 8 if their top tooth is 1 after all commands.",
                "케이스마다 `#t 점수`를 한 줄에 출력합니다. t는 1부터 셉니다. 1~4번 톱니바퀴는 모든 명령을 마친 뒤 12시 방향 톱니가 1이면 각각 1, 2, 4, 8점입니다.",
            ),
            beyond: phrase!(
                "T up to 10^5, and K up to 10^7.",
                "T는 10^5까지, K는 10^7까지면 됩니다."
            ),
            example: "1\n1\n0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n1 0 0 0 0 0 0 1\n1 0 0 0 0 0 1 0\n1 1\n",
            ..four
        },
    }
}
