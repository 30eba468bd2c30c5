# expect: WA erase-while-scanning
# Erases a cell and its equal neighbours as soon as it meets them.
from collections import deque

n, m, t = map(int, input().split())
discs = [deque(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x - 1, n, x):
        discs[i].rotate(k if d == 0 else -k)
    same = False
    for i in range(n):
        for j in range(m):
            value = discs[i][j]
            if value == 0:
                continue
            for r, c in (i, (j + 1) % m), (i, (j - 1) % m), (i + 1, j), (i - 1, j):
                if 0 <= r < n and discs[r][c] == value:
                    discs[i][j] = discs[r][c] = 0
                    same = True
    left = [value for disc in discs for value in disc if value]
    if not same and left:
        mean = sum(left) / len(left)
        for disc in discs:
            for j in range(m):
                if disc[j] > mean:
                    disc[j] -= 1
                elif 0 < disc[j] < mean:
                    disc[j] += 1
print(sum(map(sum, discs)))
