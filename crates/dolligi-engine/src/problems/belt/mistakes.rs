//! The model's faults, the one that is measured, and what to tell a learner about each.

use super::FORMAT;
use crate::problems::prelude::*;

mistakes! {
    WalkerStays => "walker-stays",
        title: "A walking robot does not leave", "걸어온 로봇을 내리지 않음",
        explanation: "A robot that walks onto place N does not leave. It rides round the underside and comes back.",
            "걸어서 N번 위치에 도착한 로봇을 내리지 않아, 그 로봇이 벨트 아래쪽을 돌아 다시 올라옵니다.",
        hint: "Clear place N twice in each round: after the belt turns, and after the robots walk.",
            "N번 위치는 매번 두 번 비우세요. 벨트가 돈 뒤에 한 번, 로봇이 이동한 뒤에 한 번입니다.";

    RiderStays => "rider-stays",
        title: "A carried robot leaves late", "실려 온 로봇을 늦게 내림",
        explanation: "A robot that is carried to place N is still there while the others walk, and blocks the one behind it.",
            "벨트에 실려 N번 위치에 온 로봇이 다른 로봇이 이동하는 동안에도 남아 있어 뒤의 로봇을 막습니다.",
        hint: "A robot leaves the moment that it reaches place N. Clear that place right after the belt turns, too.",
            "로봇은 N번 위치에 닿는 즉시 내립니다. 벨트가 돈 직후에도 그 위치를 비우세요.";

    RobotsLeftBehind | RobotsLeftBehindAndPiledUp => "robots-left-behind",
        title: "Robots do not move with the belt", "로봇이 벨트와 함께 돌지 않음",
        explanation: "The program turns the durabilities, but leaves the robots at their places.",
            "내구도만 돌리고 로봇은 제자리에 둡니다.",
        hint: "A robot stands on a cell, and moves with it. Rotate both lists.",
            "로봇은 칸 위에 있으므로 칸과 함께 움직입니다. 두 배열을 모두 돌리세요.";

    NewestWalksFirst => "newest-walks-first",
        title: "Robots walk in the wrong order", "로봇 이동 순서가 반대",
        explanation: "The program moves the robots from place 1 upward, so one robot can walk several places in a round.",
            "1번 위치부터 차례로 로봇을 옮겨서, 로봇 하나가 한 번에 여러 칸을 갑니다.",
        hint: "The oldest robot is the nearest to place N. Go from place N - 1 down to place 1.",
            "가장 먼저 올린 로봇은 N번 위치에 가장 가까운 로봇입니다. N - 1번 위치부터 1번 위치까지 거꾸로 처리하세요.";

    BoardsFirst => "boards-first",
        title: "A robot is put on too early", "로봇을 너무 일찍 올림",
        explanation: "The program puts a robot on before the belt turns, and not at the end of the round.",
            "로봇을 맨 마지막이 아니라 벨트가 돌기 전에 올립니다.",
        hint: "The order is: turn, walk, board, and then count the cells at 0.",
            "순서는 회전, 이동, 올리기이고 그다음에 내구도가 0인 칸을 셉니다.";

    CountsFromZero => "counts-from-zero",
        title: "One round too few", "단계 수가 1 작음",
        explanation: "The program's answer is one round too few.",
            "답이 1만큼 작습니다.",
        hint: "The first round is number 1, and the round in which the belt stops counts too.",
            "첫 회차가 1이고, 멈추는 회차도 셉니다.";
}

pub fn exactly_k() -> Measured<Input> {
    let with_k = |most_worn: i64| FORMAT.parse(&format!("3 {most_worn}\n1 1 1 1 1 1\n"));
    Measured {
        mistake: mistake! {
            "exactly-k",
            title: "Stops only at exactly K", "정확히 K일 때만 멈춤",
            explanation: "The program does not stop when the number of cells at 0 jumps past K.",
                "내구도가 0인 칸의 수가 K를 건너뛰면 멈추지 않습니다.",
            hint: "Several cells can wear out in one round. Stop on `>= K`, and not on `== K`.",
                "한 회차에 여러 칸이 0이 될 수 있습니다. `== K`가 아니라 `>= K`일 때 멈추세요."
        },
        symptom: Symptom::Timeout,
        provoking: vec![with_k(2)],
        sparing: vec![with_k(1), with_k(3)],
        evidence: phrase!(
            "On a belt of six 1s, the cells at 0 go from 1 to 3 in one round. The program ends with K = 1 and with K = 3, but runs on with K = 2.",
            "내구도가 모두 1인 여섯 칸짜리 벨트에서는 0인 칸이 한 회차에 1개에서 3개로 늘어납니다. K = 1과 K = 3에서는 끝나지만 K = 2에서는 계속 실행됩니다.",
        ),
    }
}
