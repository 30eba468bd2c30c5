//! The problem in our own words.

use crate::locale::phrase;
use crate::problem::Statement;

pub fn statement() -> Statement {
    Statement {
        rule: phrase!(
            "A grid has N rows and M columns, counted from 1, and its score is the smallest of its row sums. An operation `r c s` takes the s square rings around row r, column c, and moves every value in them one cell clockwise within its ring. Carry out each of K operations exactly once, in any order, to make the score as low as you can.",
            "N행 M열 배열(행과 열은 1부터)의 점수는 각 행의 합 가운데 최솟값입니다. 연산 `r c s`는 r행 c열을 둘러싼 정사각형 테두리 s개의 값을 각각 시계 방향으로 한 칸씩 옮깁니다. 연산 K개를 원하는 순서로 정확히 한 번씩 써서 점수를 가장 낮게 만듭니다.",
        ),
        input: phrase!(
            "A line `N M K`, then N lines of M values, then K lines `r c s`.",
            "첫 줄에 `N M K`, 이어서 N개의 줄에 값이 M개씩, 그다음 K개의 줄에 `r c s`가 주어집니다.",
        ),
        output: phrase!(
            "The lowest score that any order gives.",
            "모든 순서 가운데 가장 낮은 점수를 출력합니다.",
        ),
        beyond: phrase!(
            "Any N and M from 1, up to 2^30 cells; any 32-bit values; s from 0; K from 0 to 10, as long as (K - 1)! times the cells of all K squares is at most 2^30.",
            "N과 M은 1 이상(2^30칸까지), 값은 32비트 정수, s는 0 이상, K는 0부터 10까지면 됩니다. 단, 정사각형 K개의 넓이의 합에 (K - 1)!을 곱한 값이 2^30 이하여야 합니다.",
        ),
        plain_method: phrase!(
            "List all K! orders. For each, copy the grid, turn the squares one ring at a time, and take the smallest row sum.",
            "K!가지 순서를 모두 만듭니다. 순서마다 배열을 복사해 정사각형을 테두리별로 돌리고, 행의 합 중 최솟값을 구합니다.",
        ),
        method: phrase!(
            "Search the orders depth first: turn a square, and pass the result on. Orders that start alike then share that work, which takes about 2.7 × K! turns instead of K × K!. Squares that share no cell need trying in only one order.",
            "순서를 깊이 우선으로 탐색하며, 정사각형 하나를 돌린 결과를 다음 단계에 넘깁니다. 앞부분이 같은 순서끼리 결과를 함께 쓰므로 K × K!번이 아니라 약 2.7 × K!번만 돌립니다. 겹치지 않는 정사각형끼리는 한 가지 순서만 보면 됩니다.",
        ),
        example: "3 4 2\n\
                  6 10 2 7\n\
                  1 4 9 8\n\
                  12 5 3 11\n\
                  2 2 1\n\
                  2 3 1\n",
        worked: phrase!(
            "In the order given, the rows end with the sums 21, 24 and 33. With the second operation first, they end with 13, 34 and 31. The lowest of all is 13.",
            "입력 순서대로 돌리면 행의 합은 21, 24, 33입니다. 두 번째 연산을 먼저 하면 13, 34, 31이 되므로 답은 13입니다.",
        ),
    }
}
