// expect: AC
// Keeps an offset for each disc and a running sum, and erases groups breadth first.
#include <cstdio>

const int DR[4] = {0, 1, 0, -1}, DC[4] = {1, 0, -1, 0};
int N, M, T, board[50][50], offset[50], total, alive;
int queueRow[2500], queueColumn[2500];

int &at(int r, int c) { return board[r][(c + offset[r]) % M]; }

bool eraseGroup(int r, int c) {
    int value = at(r, c), head = 0, tail = 1;
    queueRow[0] = r;
    queueColumn[0] = c;
    at(r, c) = 0;
    for (; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int nr = queueRow[head] + DR[d], nc = (queueColumn[head] + DC[d] + M) % M;
            if (nr < 0 || nr >= N || at(nr, nc) != value) continue;
            at(nr, nc) = 0;
            queueRow[tail] = nr;
            queueColumn[tail++] = nc;
        }
    if (tail == 1) {
        at(r, c) = value;
        return false;
    }
    total -= value * tail;
    alive -= tail;
    return true;
}

int main() {
    scanf("%d %d %d", &N, &M, &T);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) {
            scanf("%d", &board[r][c]);
            total += board[r][c];
        }
    alive = N * M;
    for (int turn = 0; turn < T; turn++) {
        int x, d, k;
        scanf("%d %d %d", &x, &d, &k);
        for (int r = x - 1; r < N; r += x) offset[r] = (offset[r] + (d ? k : M - k)) % M;
        bool erased = false;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++)
                if (at(r, c) && eraseGroup(r, c)) erased = true;
        if (erased || alive == 0) continue;
        double mean = (double)total / alive;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++) {
                if (!at(r, c)) continue;
                int change = (at(r, c) < mean) - (at(r, c) > mean);
                at(r, c) += change;
                total += change;
            }
    }
    printf("%d\n", total);
}
