// expect: AC
// Works out where each value ends up as it is read.
#include <cstdio>

int N, M, R, result[301][301];

int smaller(int a, int b) { return a < b ? a : b; }

void place(int y, int x, int value) {
    int depth = smaller(smaller(y, N - 1 - y), smaller(x, M - 1 - x));
    int h = N - 1 - 2 * depth, w = M - 1 - 2 * depth;
    y -= depth;
    x -= depth;
    int position;
    if (x == 0) position = y;
    else if (y == h) position = h + x;
    else if (x == w) position = 2 * h + w - y;
    else position = 2 * h + 2 * w - x;
    position = (position + R) % (2 * (h + w));
    if (position <= h) y = position, x = 0;
    else if (position <= h + w) y = h, x = position - h;
    else if (position <= 2 * h + w) y = 2 * h + w - position, x = w;
    else y = 0, x = 2 * h + 2 * w - position;
    result[y + depth][x + depth] = value;
}

int main() {
    scanf("%d %d %d", &N, &M, &R);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) {
            int value;
            scanf("%d", &value);
            place(y, x, value);
        }
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) printf("%d%c", result[y][x], x + 1 == M ? '\n' : ' ');
}
