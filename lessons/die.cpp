#include <iostream>
#include <vector>
using namespace std;

const int DOWN[] = {0, 0, -1, 1}, ACROSS[] = {1, -1, 0, 0};

int main() {
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    vector<vector<int>> grid(n, vector<int>(m));
    for (auto &row : grid)
        for (int &value : row) cin >> value;

    // The faces are kept by where they point: top, bottom, east, west, north, south.
    // 면은 향하는 방향으로 저장합니다. 위, 아래, 동, 서, 북, 남 순서입니다.
    int faces[6] = {};
    while (k-- > 0) {
        int command;
        cin >> command;
        int row = x + DOWN[command - 1], column = y + ACROSS[command - 1];
        if (row < 0 || row >= n || column < 0 || column >= m) continue;
        x = row;
        y = column;
        // Tipping moves four faces in a cycle: top, ahead, bottom, behind.
        // 굴리면 위, 앞, 아래, 뒤의 네 면이 차례로 자리를 바꿉니다.
        int ahead = command + 1, behind = ahead ^ 1, top = faces[0];
        faces[0] = faces[behind];
        faces[behind] = faces[1];
        faces[1] = faces[ahead];
        faces[ahead] = top;
        if (grid[x][y] == 0) {
            grid[x][y] = faces[1];
        } else {
            faces[1] = grid[x][y];
            grid[x][y] = 0;
        }
        cout << faces[0] << '\n';
    }
}
