// expect: WA gaps-match
// Compares neighbours without skipping gaps.
#include <stdio.h>

int n, m, t, disc[51][50], marked[51][50];

void turn(int i, int d, int k) {
    int moved[50];
    if (d == 1) k = m - k;
    for (int j = 0; j < m; j++) moved[(j + k) % m] = disc[i][j];
    for (int j = 0; j < m; j++) disc[i][j] = moved[j];
}

int erase(void) {
    int erased = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) {
            int next = (j + 1) % m;
            if (disc[i][j] == disc[i][next]) marked[i][j] = marked[i][next] = 1;
            if (i < n && disc[i][j] == disc[i + 1][j]) marked[i][j] = marked[i + 1][j] = 1;
        }
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++)
            if (marked[i][j]) {
                disc[i][j] = 0;
                marked[i][j] = 0;
                erased = 1;
            }
    return erased;
}

void adjust(void) {
    int sum = 0, count = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++)
            if (disc[i][j] > 0) {
                sum += disc[i][j];
                count++;
            }
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) {
            if (disc[i][j] == 0) continue;
            if (disc[i][j] * count > sum) disc[i][j]--;
            else if (disc[i][j] * count < sum) disc[i][j]++;
        }
}

int main(void) {
    scanf("%d %d %d", &n, &m, &t);
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &disc[i][j]);
    while (t--) {
        int x, d, k;
        scanf("%d %d %d", &x, &d, &k);
        for (int i = x; i <= n; i += x) turn(i, d, k);
        if (!erase()) adjust();
    }
    int answer = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) answer += disc[i][j];
    printf("%d\n", answer);
    return 0;
}
