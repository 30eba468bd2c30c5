#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> rotateGrid(vector<vector<int>> &grid, int k) {
        int m = grid.size(), n = grid[0].size();
        for (int depth = 0; depth < min(m, n) / 2; depth++) {
            int bottom = m - 1 - depth, right = n - 1 - depth;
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
            for (int index = 0; index < length; index++) *cells[index] = values[(index + k) % length];
        }
        return grid;
    }
};
