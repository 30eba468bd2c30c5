# expect: AC
# Does each operation with zip and slices.
n, m, r = map(int, input().split())
grid = [input().split() for _ in range(n)]
for code in map(int, input().split()):
    if code == 1:
        grid = grid[::-1]
    elif code == 2:
        grid = [row[::-1] for row in grid]
    elif code == 3:
        grid = list(zip(*grid[::-1]))
    elif code == 4:
        grid = list(zip(*grid))[::-1]
    else:
        h, w = len(grid) // 2, len(grid[0]) // 2
        pairs = list(zip(grid[:h], grid[h:]))
        if code == 5:
            grid = [low[:w] + up[:w] for up, low in pairs] + [low[w:] + up[w:] for up, low in pairs]
        else:
            grid = [up[w:] + low[w:] for up, low in pairs] + [up[:w] + low[:w] for up, low in pairs]
for row in grid:
    print(*row)
