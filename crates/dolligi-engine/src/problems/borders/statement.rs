//! The problem in our own words.

use crate::locale::phrase;
use crate::problem::Statement;

pub fn statement() -> Statement {
    Statement {
        rule: phrase!(
            "A grid holds 1, 2, 3... row by row. A query `[x1, y1, x2, y2]` names the rectangle from row x1, column y1 to row x2, column y2, counted from 1. Every value on that rectangle's border moves one cell clockwise, and the inside stays. Carry out the queries in order, on the same grid.",
            "행렬에 1, 2, 3...이 한 행씩 차례로 적혀 있습니다. 쿼리 `[x1, y1, x2, y2]`는 x1행 y1열부터 x2행 y2열까지의 직사각형을 뜻하며, 행과 열은 1부터 셉니다. 그 테두리의 값이 모두 시계 방향으로 한 칸 움직이고 안쪽은 그대로입니다. 같은 행렬에 쿼리를 차례로 적용합니다.",
        ),
        input: phrase!(
            "The arguments of the function `solution(rows, columns, queries)`. An exported test holds a line with rows, columns and the number of queries, and then a line `x1 y1 x2 y2` for each. The limits on time and memory are assumed.",
            "함수 `solution(rows, columns, queries)`의 인자입니다. 내보낸 테스트에는 첫 줄에 rows, columns, 쿼리 수가, 이어서 쿼리마다 한 줄에 `x1 y1 x2 y2`가 들어 있습니다. 시간과 메모리 제한은 추정값입니다.",
        ),
        output: phrase!(
            "Return a list with the smallest value on each query's border. For an exported test, print a line for each.",
            "쿼리마다 테두리의 최솟값을 구해 배열로 반환합니다. 내보낸 테스트에서는 한 줄에 하나씩 출력합니다.",
        ),
        beyond: phrase!(
            "rows and columns up to 5,000, and from 0 to 10^6 queries, while their number × (rows + columns) is at most 10^8.",
            "rows와 columns는 5,000까지, 쿼리는 0개부터 10^6개까지면 됩니다. 단, 쿼리 수 × (rows + columns)가 10^8 이하여야 합니다.",
        ),
        plain_method: phrase!(
            "For each query, list the cells of its border clockwise. Read their values, note the smallest, and write each value into the next cell.",
            "쿼리마다 테두리의 칸을 시계 방향으로 나열합니다. 값을 모두 읽어 최솟값을 구한 뒤, 각 값을 다음 칸에 적습니다.",
        ),
        method: phrase!(
            "Set the top left value aside. Pull the left side up, the bottom side left, the right side down and the top side right, and put that value back one cell to the right. Keep the smallest value as you go. A query then costs O(rows + columns), and the grid is never copied.",
            "왼쪽 위의 값을 빼 둡니다. 왼쪽 변은 위로, 아랫변은 왼쪽으로, 오른쪽 변은 아래로, 윗변은 오른쪽으로 당긴 뒤 빼 둔 값을 한 칸 오른쪽에 넣습니다. 옮기면서 최솟값을 함께 구하면 행렬을 복사하지 않고 쿼리 하나를 O(rows + columns)에 처리합니다.",
        ),
        example: "3 4 3\n\
                  1 1 2 3\n\
                  2 2 3 4\n\
                  2 1 3 2\n",
        worked: phrase!(
            "The first border holds 1, 2, 3, 7, 6 and 5, so its answer is 1. Its move brings 3 down to row 2, where it is the smallest on the second border. The third then holds 6, 10, 11 and 9.",
            "첫 번째 테두리의 값은 1, 2, 3, 7, 6, 5이므로 답은 1입니다. 이때 3이 2행으로 내려와 두 번째 테두리의 최솟값이 됩니다. 그 뒤 세 번째 테두리의 값은 6, 10, 11, 9입니다.",
        ),
    }
}
