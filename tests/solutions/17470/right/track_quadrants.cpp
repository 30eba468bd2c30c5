// expect: AC
// Tracks where the quadrants are and how they face, then prints each cell once.
#include <algorithm>
#include <iostream>
using namespace std;

int a[100][100];

int main() {
    ios::sync_with_stdio(false);
    int n, m, r;
    cin >> n >> m >> r;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> a[i][j];
    int quadrant[4] = {0, 1, 2, 3};  // clockwise from the top left
    bool transposed = false, flipRows = false, flipColumns = false;
    while (r--) {
        int code;
        cin >> code;
        if (code == 1) reverse(quadrant, quadrant + 4);
        if (code == 2) swap(quadrant[0], quadrant[1]), swap(quadrant[2], quadrant[3]);
        if (code == 3 || code == 5) rotate(quadrant, quadrant + 3, quadrant + 4);
        if (code == 4 || code == 6) rotate(quadrant, quadrant + 1, quadrant + 4);
        if (code == 3 || code == 4) transposed = !transposed, swap(flipRows, flipColumns);
        if (code == 1 || code == 4) flipRows = !flipRows;
        if (code == 2 || code == 3) flipColumns = !flipColumns;
    }
    int h = (transposed ? m : n) / 2, w = (transposed ? n : m) / 2;
    for (int i = 0; i < 2 * h; i++) {
        for (int j = 0; j < 2 * w; j++) {
            int from = quadrant[i < h ? j / w : 3 - j / w];
            int y = flipRows ? h - 1 - i % h : i % h, x = flipColumns ? w - 1 - j % w : j % w;
            if (transposed) swap(y, x);
            if (from >= 2) y += n / 2;
            if (from == 1 || from == 2) x += m / 2;
            cout << a[y][x] << ' ';
        }
        cout << '\n';
    }
}
