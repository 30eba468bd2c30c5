#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using Field = vector<vector<int>>;

int n, m;

void flood(Field &field, int r, int c) {
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (field[nr][nc] != 0) continue;
        field[nr][nc] = 2;
        flood(field, nr, nc);
    }
}

int dry_cells(Field field) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (field[r][c] == 2) flood(field, r, c);
    int dry = 0;
    for (auto &row : field) dry += count(row.begin(), row.end(), 0);
    return dry;
}

int main() {
    cin >> n >> m;
    Field field(n, vector<int>(m));
    for (auto &row : field)
        for (int &cell : row) cin >> cell;
    int best = 0;
    for (int first = 0; first < n * m; first++) {
        for (int second = first + 2; second < n * m; second++) {
            int &a = field[first / m][first % m], &b = field[second / m][second % m];
            if (a != 0 || b != 0) continue;
            a = b = 1;
            best = max(best, dry_cells(field));
            a = b = 0;
        }
    }
    cout << best << '\n';
}
