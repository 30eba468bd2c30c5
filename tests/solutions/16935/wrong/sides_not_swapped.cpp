// expect: WA sides-not-swapped
// Keeps N and M as they were after a quarter turn.
#include <cstdio>
#include <cstring>

int n, m, r, a[100][100], b[100][100];

void apply(int code) {
    memset(b, 0, sizeof b);
    int h = n / 2, w = m / 2;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            bool top = i < h, left = j < w;
            int across = left ? j + w : j - w, upOrDown = top ? i + h : i - h;
            if (code == 1) b[n - 1 - i][j] = a[i][j];
            else if (code == 2) b[i][m - 1 - j] = a[i][j];
            else if (code == 3) b[j][n - 1 - i] = a[i][j];
            else if (code == 4) b[m - 1 - j][i] = a[i][j];
            else if ((code == 5) == (top == left)) b[i][across] = a[i][j];
            else b[upOrDown][j] = a[i][j];
        }
    memcpy(a, b, sizeof a);
}

int main() {
    scanf("%d %d %d", &n, &m, &r);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    while (r--) {
        int code;
        scanf("%d", &code);
        apply(code);
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) printf("%d ", a[i][j]);
        puts("");
    }
}
