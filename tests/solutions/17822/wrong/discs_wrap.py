# expect: WA discs-wrap
# Lets the disc index wrap, so that the innermost disc touches the outermost.
from collections import deque

n, m, t = map(int, input().split())
discs = [deque(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x - 1, n, x):
        discs[i].rotate(k if d == 0 else -k)
    same = set()
    for i in range(n):
        for j in range(m):
            if discs[i][j] == 0:
                continue
            for r, c in (i, (j + 1) % m), (i, (j - 1) % m), ((i + 1) % n, j), (i - 1, j):
                if discs[r][c] == discs[i][j]:
                    same.update([(i, j), (r, c)])
    for i, j in same:
        discs[i][j] = 0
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
