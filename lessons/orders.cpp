#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

Grid turned(const Grid &grid, int r, int c, int s) {
    Grid after = grid;
    // Each side of each ring moves one cell clockwise.
    // 모든 테두리의 네 변이 시계 방향으로 한 칸 움직입니다.
    for (int ring = 1; ring <= s; ring++)
        for (int step = -ring; step < ring; step++) {
            after[r - ring][c + step + 1] = grid[r - ring][c + step];
            after[r + step + 1][c + ring] = grid[r + step][c + ring];
            after[r + ring][c + step] = grid[r + ring][c + step + 1];
            after[r + step][c - ring] = grid[r + step + 1][c - ring];
        }
    return after;
}

int best(const Grid &grid, const Grid &operations, int used) {
    int count = operations.size(), least = 1000000000;
    if (used == (1 << count) - 1)
        for (auto &row : grid) {
            int sum = 0;
            for (int value : row) sum += value;
            least = min(least, sum);
        }
    // Try each unused operation next, on a copy, so that no order changes another's grid.
    // 아직 쓰지 않은 연산을 하나씩 해 봅니다. 복사본을 돌려야 다른 순서의 배열이 바뀌지 않습니다.
    for (int index = 0; index < count; index++) {
        if ((used >> index & 1) == 1) continue;
        int r = operations[index][0] - 1, c = operations[index][1] - 1, s = operations[index][2];
        least = min(least, best(turned(grid, r, c, s), operations, used | 1 << index));
    }
    return least;
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    Grid grid(n, vector<int>(m));
    for (auto &row : grid)
        for (int &value : row) cin >> value;
    Grid operations(k, vector<int>(3));
    for (auto &row : operations)
        for (int &value : row) cin >> value;
    cout << best(grid, operations, 0) << '\n';
}
