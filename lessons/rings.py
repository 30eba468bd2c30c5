n, m, r = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

for depth in range(min(n, m) // 2):
    bottom, right = n - 1 - depth, m - 1 - depth
    # List the ring's cells clockwise, from its top left corner.
    # 테두리의 칸을 왼쪽 위부터 시계 방향으로 나열합니다.
    cells = [(depth, j) for j in range(depth, right)]
    cells += [(i, right) for i in range(depth, bottom)]
    cells += [(bottom, j) for j in range(right, depth, -1)]
    cells += [(i, depth) for i in range(bottom, depth, -1)]
    values = [grid[i][j] for i, j in cells]
    # A whole lap changes nothing, so each cell takes the value that is (steps mod length) ahead.
    # 한 바퀴는 제자리이므로, 각 칸에는 (회전 수 mod 길이)칸 앞의 값이 옵니다.
    for index, (i, j) in enumerate(cells):
        grid[i][j] = values[(index + r) % len(cells)]

for row in grid:
    print(*row)
