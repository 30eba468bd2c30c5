// expect: WA|RE empty-mean integer-mean
// Divides ints for the mean, even when the count is zero.
#include <cstdio>

const int GAP = -1;
int n, m, t, a[52][52];

void stepClockwise(int *row) {
    int last = row[m];
    for (int j = m; j > 1; j--) row[j] = row[j - 1];
    row[1] = last;
}

void stepBack(int *row) {
    int first = row[1];
    for (int j = 1; j < m; j++) row[j] = row[j + 1];
    row[m] = first;
}

int fill(int i, int j, int value) {
    if (j == 0) j = m;
    if (j > m) j = 1;
    if (a[i][j] != value) return 0;
    a[i][j] = GAP;
    int size = 1;
    size += fill(i, j + 1, value);
    size += fill(i + 1, j, value);
    size += fill(i, j - 1, value);
    size += fill(i - 1, j, value);
    return size;
}

int sumUp(int &count) {
    int sum = 0;
    count = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (a[i][j] != GAP) sum += a[i][j], count++;
    return sum;
}

int main() {
    scanf("%d %d %d", &n, &m, &t);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
    int x, d, k, count;
    while (t-- > 0) {
        scanf("%d %d %d", &x, &d, &k);
        for (int i = 1; i <= n; i++) {
            if (i % x != 0) continue;
            for (int step = 0; step < k; step++) d == 0 ? stepClockwise(a[i]) : stepBack(a[i]);
        }
        bool found = false;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                int value = a[i][j];
                if (value == GAP) continue;
                if (fill(i, j, value) >= 2) found = true;
                else a[i][j] = value;
            }
        if (found) continue;
        int sum = sumUp(count);
        int mean = sum / count;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                if (a[i][j] == GAP) continue;
                if (a[i][j] > mean) a[i][j]--;
                else if (a[i][j] < mean) a[i][j]++;
            }
    }
    printf("%d\n", sumUp(count));
}
