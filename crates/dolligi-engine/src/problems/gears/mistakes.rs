//! The model's faults, the one that is measured, and what to tell a learner about each.

use super::MANY;
use crate::problems::prelude::*;

mistakes! {
    ComparesLate | ComparesLateOnTheRight => "compares-after-turning",
        title: "Compares after turning", "돌린 뒤에 비교함",
        explanation: "The program turns a gear before it compares that gear's tooth with the next gear's.",
            "톱니바퀴를 먼저 돌린 다음에 옆 톱니바퀴와 맞닿은 톱니를 비교합니다.",
        hint: "Decide every gear's direction from the teeth as they were before the command. Then turn them all.",
            "명령을 받기 전의 톱니로 모든 톱니바퀴의 방향을 먼저 정하고, 그다음에 한꺼번에 돌리세요.";

    ChainNeverStops => "chain-never-stops",
        title: "Turns gears past one that stays", "멈춘 톱니바퀴 너머까지 돌림",
        explanation: "The program goes on past a gear that stays, and turns gears beyond it.",
            "돌지 않는 톱니바퀴에서 멈추지 않고 그 너머의 톱니바퀴까지 돌립니다.",
        hint: "Stop at the first pair of equal teeth on each side.",
            "양쪽 모두, 맞닿은 톱니가 같은 곳을 처음 만나면 멈추세요.";

    NeighboursOnly => "neighbours-only",
        title: "Only the neighbours turn", "바로 옆까지만 돌림",
        explanation: "The program turns no gear beyond the two next to the chosen one.",
            "고른 톱니바퀴의 바로 옆까지만 돌리고 그 너머는 돌리지 않습니다.",
        hint: "A gear that turns drives its own next gear in the same way. Go on until two meeting teeth are equal.",
            "따라 도는 톱니바퀴도 자기 옆의 톱니바퀴를 돌립니다. 맞닿은 톱니가 같아질 때까지 계속하세요.";

    SameDirection => "same-direction",
        title: "Neighbours turn the same way", "옆 톱니바퀴를 같은 방향으로 돌림",
        explanation: "The program turns the driven gears the same way as the chosen one.",
            "따라 도는 톱니바퀴를 고른 톱니바퀴와 같은 방향으로 돌립니다.",
        hint: "Reverse the direction at every gear.",
            "한 칸 옆으로 갈 때마다 방향을 뒤집으세요.";

    EqualTeethDrive => "equal-teeth-drive",
        title: "The test of the teeth is reversed", "톱니 비교 조건이 반대",
        explanation: "The program turns a neighbour when the meeting teeth are equal, and not when they differ.",
            "맞닿은 톱니가 다를 때가 아니라 같을 때 옆 톱니바퀴를 돌립니다.",
        hint: "A neighbour turns only if one tooth is 0 and the other is 1.",
            "한쪽이 0이고 다른 쪽이 1일 때만 따라 돕니다.";

    TeethCountedFromOne | TeethCountedFromTheLeft => "wrong-teeth",
        title: "Compares the wrong teeth", "엉뚱한 톱니를 비교함",
        explanation: "The program compares other teeth than those that meet.",
            "맞닿지 않은 톱니끼리 비교합니다.",
        hint: "A line starts at the top tooth. Counting from 0, index 2 faces right and index 6 faces left.",
            "입력은 12시 방향부터 시작합니다. 0부터 세면 인덱스 2가 오른쪽, 인덱스 6이 왼쪽 톱니입니다.";

    DirectionsSwapped => "directions-swapped",
        title: "Directions swapped", "방향이 뒤바뀜",
        explanation: "The program turns every gear the wrong way.",
            "모든 톱니바퀴를 반대 방향으로 돌립니다.",
        hint: "1 is clockwise, which brings a line's last digit to the front.",
            "1은 시계 방향이고, 맨 뒤의 톱니가 맨 앞으로 옵니다.";

    AlwaysClockwise => "always-clockwise",
        title: "Always clockwise", "항상 시계 방향",
        explanation: "The program turns the chosen gear clockwise even when d is -1.",
            "d가 -1일 때도 고른 톱니바퀴를 시계 방향으로 돌립니다.",
        hint: "Test `d == 1`. As a condition, d is true for -1 as well.",
            "`d == 1`로 비교하세요. d를 그대로 조건으로 쓰면 -1일 때도 참입니다.";

    OtherScore => "other-score",
        title: "Another problem's score", "다른 문제의 점수 계산",
        explanation: "The program works out the score of another gear problem.",
            "다른 톱니바퀴 문제의 방식으로 점수를 계산합니다.",
        hint: "14891 and SWEA 4013 add 1, 2, 4 and 8 for the gears with 1 on top. 15662 only counts those gears.",
            "14891과 SWEA 4013은 12시 방향이 1인 톱니바퀴마다 1, 2, 4, 8점을 더하고, 15662는 그 개수만 셉니다.";
}

pub fn deep_recursion() -> Measured<Input> {
    let in_chains_of = |length: usize| {
        let teeth = Grid::from_fn(1000, 8, |gear, _| (gear % length % 2) as i32);
        MANY.case(teeth, List::of_lines([[1, 1]]))
    };
    Measured {
        mistake: mistake! {
            "deep-recursion",
            title: "Recursion goes too deep", "재귀가 너무 깊음",
            explanation: "The program recurses along the turning gears, and a long chain overflows the stack.",
                "따라 도는 톱니바퀴를 재귀로 따라가다가, 길게 이어지면 스택이 넘칩니다.",
            hint: "All 1,000 gears can turn at once. Use a loop for each side.",
                "1,000개가 한꺼번에 돌 수 있습니다. 양쪽을 반복문으로 처리하세요."
        },
        symptom: Symptom::StackOverflow,
        provoking: vec![in_chains_of(1000)],
        sparing: vec![in_chains_of(5)],
        evidence: phrase!(
            "A command that turns all 1,000 gears overflows the stack. One that turns 5 of 1,000 does not.",
            "1,000개가 모두 도는 명령에서는 스택이 넘치고, 1,000개 중 5개만 돌면 넘치지 않습니다.",
        ),
    }
}
