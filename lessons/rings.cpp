#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, r;
    cin >> n >> m >> r;
    vector<vector<int>> grid(n, vector<int>(m));
    for (auto &row : grid)
        for (int &value : row) cin >> value;

    for (int depth = 0; depth < min(n, m) / 2; depth++) {
        int bottom = n - 1 - depth, right = m - 1 - depth;
        // List the ring's cells clockwise, from its top left corner.
        // 테두리의 칸을 왼쪽 위부터 시계 방향으로 나열합니다.
        vector<int *> cells;
        for (int j = depth; j < right; j++) cells.push_back(&grid[depth][j]);
        for (int i = depth; i < bottom; i++) cells.push_back(&grid[i][right]);
        for (int j = right; j > depth; j--) cells.push_back(&grid[bottom][j]);
        for (int i = bottom; i > depth; i--) cells.push_back(&grid[i][depth]);
        vector<int> values;
        for (int *cell : cells) values.push_back(*cell);
        // A whole lap changes nothing, so each cell takes the value that is (steps mod length) ahead.
        // 한 바퀴는 제자리이므로, 각 칸에는 (회전 수 mod 길이)칸 앞의 값이 옵니다.
        int length = cells.size();
        for (int index = 0; index < length; index++) *cells[index] = values[(index + r) % length];
    }

    for (auto &row : grid) {
        for (int value : row) cout << value << ' ';
        cout << '\n';
    }
}
