// expect: WA outer-ring-only
// Moves only the tips of the spokes.
#include <cstdio>

const int dy[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, dx[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int a[500][500];

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int n, d;
        scanf("%d %d", &n, &d);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
        int steps = (d + 360) / 45, mid = n / 2;
        int moved[8];
        for (int s = 0; s < 8; s++) moved[(s + steps) % 8] = a[mid + dy[s] * mid][mid + dx[s] * mid];
        for (int s = 0; s < 8; s++) a[mid + dy[s] * mid][mid + dx[s] * mid] = moved[s];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) printf("%d%c", a[i][j], j == n - 1 ? '\n' : ' ');
    }
}
