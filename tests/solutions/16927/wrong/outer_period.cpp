// expect: WA outer-period
// Reduces R once, by the length of the outer ring.
#include <algorithm>
#include <iostream>
using namespace std;

int n, m, r, board[300][300];

void step(int d) {
    int bottom = n - 1 - d, right = m - 1 - d, corner = board[d][d];
    for (int j = d; j < right; j++) board[d][j] = board[d][j + 1];
    for (int i = d; i < bottom; i++) board[i][right] = board[i + 1][right];
    for (int j = right; j > d; j--) board[bottom][j] = board[bottom][j - 1];
    for (int i = bottom; i > d; i--) board[i][d] = board[i - 1][d];
    board[d + 1][d] = corner;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m >> r;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> board[i][j];
    r %= 2 * (n + m) - 4;
    for (int d = 0; d < min(n, m) / 2; d++)
        for (int i = 0; i < r; i++) step(d);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cout << board[i][j] << ' ';
        cout << '\n';
    }
}
