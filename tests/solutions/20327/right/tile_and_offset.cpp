// expect: AC
// Splits each position into a tile and a place in it, and moves one of the two.
#include <cstdio>
#include <cstring>

int a[128][128], b[128][128];

void move(int code, int side, int &y, int &x) {
    int oldY = y, oldX = x;
    if (code == 1) y = side - 1 - oldY;
    if (code == 2) x = side - 1 - oldX;
    if (code == 3) y = oldX, x = side - 1 - oldY;
    if (code == 4) y = side - 1 - oldX, x = oldY;
}

int main() {
    int n, r;
    scanf("%d %d", &n, &r);
    int size = 1 << n;
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++) scanf("%d", &a[i][j]);
    while (r--) {
        int k, l;
        scanf("%d %d", &k, &l);
        int side = 1 << l, tiles = size / side;
        memcpy(b, a, sizeof a);
        for (int i = 0; i < tiles * side; i++)
            for (int j = 0; j < tiles * side; j++) {
                int tileY = i / side, tileX = j / side, y = i % side, x = j % side;
                if (k <= 4) move(k, side, y, x);
                else move(k - 4, tiles, tileY, tileX);
                a[tileY * side + y][tileX * side + x] = b[i][j];
            }
    }
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) printf("%d ", a[i][j]);
        puts("");
    }
}
