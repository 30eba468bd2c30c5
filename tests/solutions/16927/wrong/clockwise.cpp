// expect: WA clockwise
// Shifts each ring the wrong way.
#include <cstdio>

const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
int a[302][302];
int *ring[1196];

void reverse(int low, int high) {
    for (high--; low < high; low++, high--) {
        int kept = *ring[low];
        *ring[low] = *ring[high];
        *ring[high] = kept;
    }
}

int main() {
    int n, m;
    long long r;
    scanf("%d %d %lld", &n, &m, &r);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) scanf("%d", &a[y][x]);
    int layers = (n < m ? n : m) / 2;
    for (int layer = 1; layer <= layers; layer++) {
        int length = 2 * (n + m) + 4 - 8 * layer;
        int y = layer, x = layer, d = 0;
        for (int i = 0; i < length; i++) {
            ring[i] = &a[y][x];
            int ny = y + dy[d], nx = x + dx[d];
            if (ny > n + 1 - layer || nx > m + 1 - layer || nx < layer) d++;
            y += dy[d];
            x += dx[d];
        }
        int shift = length - r % length;
        reverse(0, shift);
        reverse(shift, length);
        reverse(0, length);
    }
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) printf("%d ", a[y][x]);
        puts("");
    }
}
