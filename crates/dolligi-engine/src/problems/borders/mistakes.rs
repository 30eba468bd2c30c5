//! The model's faults, and what to tell a learner about each.

use super::case;
use super::model::Query;
use crate::problems::prelude::*;

mistakes! {
    NumberedByRows => "numbered-by-rows",
        title: "Wrong starting values", "처음 값을 잘못 채움",
        explanation: "The function fills the grid as if each row were `rows` cells long, which is right only for a square.",
            "한 행의 길이를 `rows`로 보고 행렬을 채웁니다. 정사각형일 때만 맞습니다.",
        hint: "A row has `columns` cells. Counting from 0, cell (i, j) starts as `i * columns + j + 1`.",
            "한 행은 `columns`칸입니다. 0부터 세면 (i, j)의 처음 값은 `i * columns + j + 1`입니다.";

    AxesSwapped => "axes-swapped",
        title: "Rows and columns swapped", "행과 열이 뒤바뀜",
        explanation: "The function takes x for the column and y for the row.",
            "x를 열로, y를 행으로 읽습니다.",
        hint: "In this problem x is the row: a cell is `grid[x][y]`.",
            "이 문제에서는 x가 행입니다. `grid[x][y]`로 접근하세요.";

    Counterclockwise => "counterclockwise",
        title: "Wrong direction", "회전 방향이 반대",
        explanation: "The function moves each border counterclockwise.",
            "테두리를 반시계 방향으로 돌립니다.",
        hint: "The top side moves right. A cell of it takes the value of the cell on its left.",
            "윗변은 오른쪽으로 움직여야 합니다. 윗변의 칸에는 왼쪽 칸의 값이 옵니다.";

    TopLeftLeftOut | TopRightLeftOut => "corner-left-out",
        title: "A corner is left out", "꼭짓점 하나를 빠뜨림",
        explanation: "The function leaves one corner's value out when it looks for the smallest.",
            "최솟값을 구할 때 꼭짓점 하나의 값을 빠뜨립니다.",
        hint: "The value that you set aside before moving the others is on the border too. Start the minimum from it.",
            "다른 값을 옮기기 전에 따로 빼 둔 값도 테두리에 속합니다. 최솟값을 그 값으로 시작하세요.";

    MinimumNotReset => "minimum-not-reset",
        title: "The minimum is not reset", "최솟값을 초기화하지 않음",
        explanation: "The function carries its minimum over from one query to the next.",
            "앞 쿼리의 최솟값을 다음 쿼리에서도 그대로 이어 씁니다.",
        hint: "Each query has its own answer. Start the minimum again inside the loop over the queries.",
            "답은 쿼리마다 따로 구합니다. 쿼리를 도는 반복문 안에서 최솟값을 초기화하세요.";

    InsideCounted => "inside-counted",
        title: "The inside is counted too", "안쪽까지 포함함",
        explanation: "The function looks for the smallest value in the whole rectangle, its inside too.",
            "직사각형의 안쪽까지 포함해서 최솟값을 구합니다.",
        hint: "Only the values that move count. Compare each one as you move it.",
            "움직인 값만 대상입니다. 값을 옮길 때마다 비교하세요.";
}

pub fn whole_grid_per_query() -> Measured<Input> {
    let queries = [Query::new([1, 1, 2, 2]); 10_000];
    Measured {
        mistake: mistake! {
            "whole-grid-per-query",
            title: "Each query takes the whole grid's time", "쿼리마다 행렬 전체만큼 걸림",
            explanation: "A query's time grows with the whole grid, as when the grid is copied for each.",
                "쿼리마다 행렬을 복사할 때처럼, 행렬이 클수록 쿼리 하나가 오래 걸립니다.",
            hint: "Touch only the border. Set one corner's value aside, move the others in place, and put it back one cell on.",
                "테두리만 건드리세요. 꼭짓점 값 하나를 빼 두고 나머지를 제자리에서 옮긴 다음, 빼 둔 값을 한 칸 앞에 넣으면 됩니다."
        },
        symptom: Symptom::Timeout,
        provoking: vec![case((100, 100), &queries)],
        sparing: vec![case((2, 2), &queries), case((100, 100), &queries[..1])],
        evidence: phrase!(
            "10,000 queries that each move four cells are done in time on a 2×2 grid. On a 100×100 grid they take far longer.",
            "네 칸씩만 옮기는 쿼리 10,000개가 2×2 행렬에서는 시간 안에 끝납니다. 100×100 행렬에서는 훨씬 오래 걸립니다.",
        ),
    }
}
