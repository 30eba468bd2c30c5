# expect: WA clockwise outer-period
# Reduces R by the outer ring's length, and turns the wrong way.
from collections import deque

n, m, r = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
r %= 2 * (n + m) - 4
for d in range(min(n, m) // 2):
    cells = [(d, j) for j in range(d, m - d - 1)]
    cells += [(i, m - d - 1) for i in range(d, n - d - 1)]
    cells += [(n - d - 1, j) for j in range(m - d - 1, d, -1)]
    cells += [(i, d) for i in range(n - d - 1, d, -1)]
    ring = deque(grid[i][j] for i, j in cells)
    ring.rotate(r)
    for i, j in cells:
        grid[i][j] = ring.popleft()
for row in grid:
    print(*row)
