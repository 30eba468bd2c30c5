# expect: TLE step-by-step
# Reduces R by each ring's length, then walks round the ring once for each step.
N, M, R = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
dy = [1, 0, -1, 0]
dx = [0, 1, 0, -1]
for layer in range(min(N, M) // 2):
    for _ in range(R % (2 * (N + M) - 4 - 8 * layer)):
        y, x, d = layer, layer, 0
        carried = board[y][x]
        while d < 4:
            ny, nx = y + dy[d], x + dx[d]
            if layer <= ny < N - layer and layer <= nx < M - layer:
                board[ny][nx], carried = carried, board[ny][nx]
                y, x = ny, nx
            else:
                d += 1
for row in board:
    print(*row)
