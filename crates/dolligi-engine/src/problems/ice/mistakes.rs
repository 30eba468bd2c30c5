//! The model's faults, the one that is measured, and what to tell a learner about each.

use super::FORMAT;
use crate::problems::prelude::*;

mistakes! {
    Counterclockwise => "counterclockwise",
        title: "Wrong direction", "회전 방향이 반대",
        explanation: "The program turns the tiles counterclockwise.",
            "부분 격자를 반시계 방향으로 돌립니다.",
        hint: "In a tile of side s, counting from 0, (i, j) goes to (j, s - 1 - i).",
            "한 변이 s인 부분 격자에서 0부터 세면 (i, j)는 (j, s - 1 - i)로 갑니다.";

    QuartersMoved => "quarters-moved",
        title: "Quarters moved, not turned", "네 조각의 자리만 옮김",
        explanation: "The program moves the four quarters of a tile round, without turning their contents. That is right only up to L = 1.",
            "부분 격자를 네 조각으로 나눠 자리만 옮기고 조각의 내용은 돌리지 않습니다. L = 1까지만 맞습니다.",
        hint: "The tile turns as a whole, cell by cell: its top row becomes its right column.",
            "부분 격자 전체가 칸 단위로 돕니다. 맨 윗행이 맨 오른쪽 열이 됩니다.";

    LevelZeroSkipped => "level-zero-skipped",
        title: "Level 0 is skipped", "단계 0을 건너뜀",
        explanation: "The program melts nothing when L = 0.",
            "L = 0일 때 얼음을 녹이지 않습니다.",
        hint: "With L = 0 no cell moves, but the ice still melts.",
            "L = 0이면 움직이는 칸은 없지만 얼음은 그래도 녹습니다.";

    MeltsInPlace => "melts-in-place",
        title: "Ice does not melt all at once", "동시에 녹이지 않음",
        explanation: "The program melts cell by cell, so a cell that has just reached 0 makes its neighbours melt in the same storm.",
            "한 칸씩 차례로 녹여서, 방금 0이 된 칸 때문에 이웃 칸까지 같은 차례에 녹습니다.",
        hint: "First list the cells that will melt, and then lower them all.",
            "녹을 칸을 먼저 모두 찾아 두고 그다음에 한꺼번에 줄이세요.";

    MeltsBelowZero => "melts-below-zero",
        title: "Ice melts below 0", "얼음이 음수가 됨",
        explanation: "The program also melts cells that hold no ice, and adds their negative values to the sum.",
            "얼음이 없는 칸까지 녹이고, 음수가 된 값을 합에 더합니다.",
        hint: "Only a cell above 0 can melt.",
            "0보다 큰 칸만 녹이세요.";

    OutsideIsIce => "outside-is-ice",
        title: "The outside counts as ice", "바깥을 얼음으로 봄",
        explanation: "The program treats the outside of the field as ice, so edges and corners melt too little.",
            "격자 바깥을 얼음이 있는 칸처럼 다뤄서 가장자리와 모서리가 덜 녹습니다.",
        hint: "Count the neighbours that are inside the field and hold ice. A corner has at most two, so it always melts.",
            "격자 안에 있고 얼음도 있는 이웃만 세세요. 모서리는 이웃이 많아야 둘이므로 언제나 녹습니다.";

    GivesUpEarly => "gives-up-early",
        title: "Stops while ice is left", "얼음이 남았는데 끝냄",
        explanation: "When every cell of ice loses 1 in the same storm, the program acts as if none were left.",
            "모든 얼음이 한꺼번에 1씩 녹으면 얼음이 다 사라진 것으로 처리합니다.",
        hint: "A cell that melts loses only 1. It is gone when its value reaches 0.",
            "녹는 칸은 1만 줄어듭니다. 값이 0이 되어야 사라집니다.";

    FloodsFromEmptyCells | FloodsFromAndCountsEmptyCells => "floods-from-empty-cells",
        title: "Searches from empty cells", "빈 칸에서도 탐색을 시작함",
        explanation: "The program also starts a search for a group at cells with no ice, which joins the groups around them.",
            "얼음이 없는 칸에서도 덩어리 탐색을 시작해서, 그 칸에 닿은 덩어리들이 하나로 합쳐집니다.",
        hint: "Start only at a cell that holds ice and has not been visited.",
            "얼음이 있고 아직 방문하지 않은 칸에서만 탐색을 시작하세요.";

    GroupByAmount => "group-by-amount",
        title: "A group is measured by its ice", "덩어리를 얼음의 양으로 잼",
        explanation: "The program measures a group by its amount of ice, and not by its cells.",
            "덩어리의 크기를 칸 수가 아니라 얼음의 양으로 잽니다.",
        hint: "The second line is the number of cells in the group that has the most.",
            "둘째 줄에는 칸이 가장 많은 덩어리의 칸 수를 출력합니다.";
}

pub fn deep_recursion() -> Measured<Input> {
    let case =
        |ice: fn(usize, usize) -> i32| FORMAT.case(Grid::from_fn(64, 64, ice), List::Row(vec![0]));
    Measured {
        mistake: mistake! {
            "deep-recursion",
            title: "Recursion goes too deep", "재귀가 너무 깊음",
            explanation: "The program searches a group by recursion, and a large group overflows the stack.",
                "덩어리를 재귀로 탐색하다가, 덩어리가 크면 스택이 넘칩니다.",
            hint: "A group can have 4,096 cells. Use a queue.",
                "덩어리는 4,096칸까지 커질 수 있습니다. 큐를 쓰세요."
        },
        symptom: Symptom::StackOverflow,
        provoking: vec![case(|_, _| 2)],
        sparing: vec![case(|row, _| if row % 2 == 0 { 2 } else { 0 })],
        evidence: phrase!(
            "One group of 4,096 cells overflows the stack. A field of that size in groups of 64 does not.",
            "4,096칸짜리 덩어리 하나에서는 스택이 넘치고, 같은 크기라도 64칸씩 나뉘어 있으면 넘치지 않습니다.",
        ),
    }
}
