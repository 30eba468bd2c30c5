n, m, x, y, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

# The faces are kept by where they point: top, bottom, east, west, north, south.
# 면은 향하는 방향으로 저장합니다. 위, 아래, 동, 서, 북, 남 순서입니다.
faces = [0] * 6
for command in map(int, input().split()):
    down, across = ((0, 1), (0, -1), (-1, 0), (1, 0))[command - 1]
    if not (0 <= x + down < n and 0 <= y + across < m):
        continue
    x, y = x + down, y + across
    # Tipping moves four faces in a cycle: top, ahead, bottom, behind.
    # 굴리면 위, 앞, 아래, 뒤의 네 면이 차례로 자리를 바꿉니다.
    ahead = command + 1
    behind = ahead ^ 1
    faces[ahead], faces[1], faces[behind], faces[0] = (
        faces[0],
        faces[ahead],
        faces[1],
        faces[behind],
    )
    if grid[x][y] == 0:
        grid[x][y] = faces[1]
    else:
        faces[1], grid[x][y] = grid[x][y], 0
    print(faces[0])
