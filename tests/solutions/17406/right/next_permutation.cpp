// expect: AC
// Sorts the operations and tries every arrangement on a fresh copy of the grid.
#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

void turn(Grid &a, int r, int c, int s) {
    for (int d = 1; d <= s; d++) {
        int corner = a[r - d][c - d];
        for (int i = r - d; i < r + d; i++) a[i][c - d] = a[i + 1][c - d];
        for (int j = c - d; j < c + d; j++) a[r + d][j] = a[r + d][j + 1];
        for (int i = r + d; i > r - d; i--) a[i][c + d] = a[i - 1][c + d];
        for (int j = c + d; j > c - d; j--) a[r - d][j] = a[r - d][j - 1];
        a[r - d][c - d + 1] = corner;
    }
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    Grid start(n, vector<int>(m));
    for (auto &row : start)
        for (int &value : row) cin >> value;
    vector<array<int, 3>> operations(k);
    for (auto &[r, c, s] : operations) cin >> r >> c >> s;
    sort(operations.begin(), operations.end());
    int best = 1e9;
    do {
        Grid a = start;
        for (auto [r, c, s] : operations) turn(a, r - 1, c - 1, s);
        for (auto &row : a) best = min(best, accumulate(row.begin(), row.end(), 0));
    } while (next_permutation(operations.begin(), operations.end()));
    cout << best << '\n';
}
