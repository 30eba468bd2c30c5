#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int DOWN[] = {0, 0, -1, 1}, ACROSS[] = {1, -1, 0, 0};

void blow(vector<vector<int>> &dust, int c, int start, int edge, int way) {
    // The last cell's dust is lost in the purifier, and clean air enters the first.
    // 마지막 칸의 먼지는 공기청정기로 들어가고, 첫 칸에는 깨끗한 공기가 나옵니다.
    for (int i = start + way; i != edge; i += way) dust[i][0] = dust[i + way][0];
    for (int j = 0; j < c - 1; j++) dust[edge][j] = dust[edge][j + 1];
    for (int i = edge; i != start; i -= way) dust[i][c - 1] = dust[i - way][c - 1];
    for (int j = c - 1; j > 1; j--) dust[start][j] = dust[start][j - 1];
    dust[start][1] = 0;
}

int main() {
    int r, c, t;
    cin >> r >> c >> t;
    vector<vector<int>> dust(r, vector<int>(c));
    for (auto &row : dust)
        for (int &value : row) cin >> value;
    int upper = 0;
    while (dust[upper][0] != -1) upper++;

    while (t-- > 0) {
        // Work out every share from the old grid, so that all the dust spreads at once.
        // 확산량은 모두 이전 배열에서 구합니다. 그래야 동시에 확산합니다.
        vector<vector<int>> before = dust;
        for (int i = 0; i < r; i++)
            for (int j = 0; j < c; j++)
                for (int way = 0; way < 4 && before[i][j] > 0; way++) {
                    int y = i + DOWN[way], x = j + ACROSS[way];
                    if (y < 0 || y >= r || x < 0 || x >= c || dust[y][x] == -1) continue;
                    dust[y][x] += before[i][j] / 5;
                    dust[i][j] -= before[i][j] / 5;
                }
        blow(dust, c, upper, 0, -1);
        blow(dust, c, upper + 1, r - 1, 1);
    }

    int total = 0;
    for (auto &row : dust)
        for (int amount : row) total += max(amount, 0);
    cout << total << '\n';
}
