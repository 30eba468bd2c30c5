# The eight directions from the centre, clockwise.
# 가운데에서 뻗는 여덟 방향입니다. 시계 방향 순서입니다.
WAYS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]

for _ in range(int(input())):
    n, d = map(int, input().split())
    grid = [input().split() for _ in range(n)]
    centre = n // 2
    # At each distance, the eight values move along by d / 45 places.
    # 같은 거리에 있는 여덟 값이 d / 45칸씩 움직입니다.
    for distance in range(1, centre + 1):
        cells = [(centre + down * distance, centre + across * distance) for down, across in WAYS]
        values = [grid[i][j] for i, j in cells]
        for way, (i, j) in enumerate(cells):
            grid[i][j] = values[(way - d // 45) % 8]
    for row in grid:
        print(" ".join(row))
