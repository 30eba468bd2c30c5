//! The model's faults, and what to tell a learner about each.

crate::problem::mistakes! {
    GivenOrderOnly => "given-order-only",
        title: "Only one order is tried", "입력 순서만 해 봄",
        explanation: "The program carries out the operations only in the order of the input.",
            "입력에 주어진 순서로만 연산합니다.",
        hint: "The order is yours to choose. There are at most 6! = 720, so try each on a fresh copy of the grid and keep the lowest score.",
            "순서는 마음대로 정할 수 있습니다. 많아야 6! = 720가지이니 모든 순열을 매번 원본의 복사본에서 시도해 최솟값을 구하세요.";

    GridNotRestored => "grid-not-restored",
        title: "The grid is not restored", "배열을 되돌리지 않음",
        explanation: "The program starts each order from the grid that the last order left.",
            "배열을 되돌리지 않아, 앞 순서가 돌려 놓은 배열에서 다음 순서를 시작합니다.",
        hint: "Copy the input for each order, row by row.",
            "순서마다 원본을 행 단위로 깊은 복사하세요.";

    Counterclockwise => "counterclockwise",
        title: "Wrong direction", "회전 방향이 반대",
        explanation: "The program turns the rings counterclockwise.",
            "테두리를 반시계 방향으로 돌립니다.",
        hint: "Here the top row of a ring moves right, its right side down, its bottom row left and its left side up: the opposite of 16926 and 16927.",
            "이 문제에서는 윗변이 오른쪽으로, 오른쪽 변이 아래로, 아랫변이 왼쪽으로, 왼쪽 변이 위로 움직입니다. 배열 돌리기 1, 2와는 반대입니다.";

    OuterRingOnly => "outer-ring-only",
        title: "Only the outer ring turns", "가장 바깥 테두리만 돌림",
        explanation: "The program turns only the outer ring of each square.",
            "정사각형의 가장 바깥 테두리만 돌립니다.",
        hint: "An operation turns s rings, one at every distance from 1 to s around (r, c).",
            "연산 하나는 (r, c)에서 거리가 1부터 s까지인 테두리 s개를 모두 돌립니다.";

    ColumnSums => "column-sums",
        title: "Columns added, not rows", "행 대신 열의 합",
        explanation: "The program adds up columns instead of rows.",
            "행이 아니라 열의 합을 구합니다.",
        hint: "A grid's score is the smallest of its N row sums, each of M values.",
            "값 M개로 이루어진 행의 합 N개 가운데 최솟값을 구해야 합니다.";

    SortedOperationsMissed => "sorted-operations-missed",
        title: "Some orders are missed", "일부 순서를 빠뜨림",
        explanation: "The program skips every order that sorts before the given one, as `next_permutation` does on an unsorted list.",
            "정렬하지 않은 채 `next_permutation`을 쓸 때처럼, 입력 순서보다 사전순으로 앞서는 순서를 빠뜨립니다.",
        hint: "Sort the operations first, or permute their indexes 0 to K - 1.",
            "연산을 먼저 정렬하거나, 인덱스 0부터 K - 1까지의 순열을 돌리세요.";
}
