// expect: AC
// Moves the eight cells at each distance from the centre straight to their places.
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
        for (int far = 1; far <= mid; far++) {
            int moved[8];
            for (int s = 0; s < 8; s++)
                moved[(s + steps) % 8] = a[mid + dy[s] * far][mid + dx[s] * far];
            for (int s = 0; s < 8; s++) a[mid + dy[s] * far][mid + dx[s] * far] = moved[s];
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) printf("%d%c", a[i][j], j == n - 1 ? '\n' : ' ');
    }
}
