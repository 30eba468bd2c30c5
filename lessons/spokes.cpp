#include <iostream>
#include <vector>
using namespace std;

// The eight directions from the centre, clockwise.
// 가운데에서 뻗는 여덟 방향입니다. 시계 방향 순서입니다.
const int DOWN[] = {-1, -1, 0, 1, 1, 1, 0, -1}, ACROSS[] = {0, 1, 1, 1, 0, -1, -1, -1};

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases-- > 0) {
        int n, d;
        cin >> n >> d;
        vector<vector<int>> grid(n, vector<int>(n));
        for (auto &row : grid)
            for (int &value : row) cin >> value;
        int centre = n / 2;
        // At each distance, the eight values move along by d / 45 places.
        // 같은 거리에 있는 여덟 값이 d / 45칸씩 움직입니다.
        for (int distance = 1; distance <= centre; distance++) {
            int values[8];
            for (int way = 0; way < 8; way++)
                values[(way + d / 45 + 8) % 8] = grid[centre + DOWN[way] * distance][centre + ACROSS[way] * distance];
            for (int way = 0; way < 8; way++)
                grid[centre + DOWN[way] * distance][centre + ACROSS[way] * distance] = values[way];
        }
        for (auto &row : grid) {
            for (int value : row) cout << value << ' ';
            cout << '\n';
        }
    }
}
