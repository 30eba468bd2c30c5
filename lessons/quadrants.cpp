#include <array>
#include <iostream>
#include <vector>
using namespace std;

// The corners of a 2 x 2 square, clockwise from the top left.
// 2 x 2 정사각형의 네 칸입니다. 왼쪽 위부터 시계 방향입니다.
const int ROW[] = {0, 0, 1, 1}, COLUMN[] = {0, 1, 1, 0}, CORNER[2][2] = {{0, 1}, {3, 2}};
// Where each corner comes from: flip up-down, flip left-right, turn right, turn left.
// 각 칸에 오는 칸입니다. 차례로 상하 반전, 좌우 반전, 오른쪽 회전, 왼쪽 회전입니다.
const int MOVES[4][4] = {{3, 2, 1, 0}, {1, 0, 3, 2}, {3, 0, 1, 2}, {1, 2, 3, 0}};

array<int, 4> moved(array<int, 4> corners, int move) {
    const int *from = MOVES[move];
    return {corners[from[0]], corners[from[1]], corners[from[2]], corners[from[3]]};
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, r;
    cin >> n >> m >> r;
    vector<vector<int>> grid(n, vector<int>(m));
    for (auto &row : grid)
        for (int &value : row) cin >> value;

    // Follow only where the quadrants are and which way they face. Codes 5 and 6 keep the facing.
    // 네 부분 배열의 위치와 방향만 따라갑니다. 5번과 6번 연산은 방향을 바꾸지 않습니다.
    array<int, 4> places = {0, 1, 2, 3}, facing = {0, 1, 2, 3};
    while (r-- > 0) {
        int code;
        cin >> code;
        places = moved(places, code <= 4 ? code - 1 : code - 3);
        if (code <= 4) facing = moved(facing, code - 1);
    }

    // Now move each value once.
    // 이제 값을 한 번씩만 옮깁니다.
    int start = facing[0], across = facing[1], down = facing[3];
    int height = (ROW[start] != ROW[down] ? n : m) / 2, width = (n + m) / 2 - height;
    for (int i = 0; i < 2 * height; i++) {
        for (int j = 0; j < 2 * width; j++) {
            int place = places[CORNER[i / height][j / width]];
            int row = ROW[place] * (n / 2) + ROW[start] * (n / 2 - 1);
            row += i % height * (ROW[down] - ROW[start]) + j % width * (ROW[across] - ROW[start]);
            int column = COLUMN[place] * (m / 2) + COLUMN[start] * (m / 2 - 1);
            column += i % height * (COLUMN[down] - COLUMN[start]) + j % width * (COLUMN[across] - COLUMN[start]);
            cout << grid[row][column] << ' ';
        }
        cout << '\n';
    }
}
