# expect: AC
# Reduces the operations to one mirror, some turns and some quadrant moves.
n, m, r = map(int, input().split())
grid = [input().split() for _ in range(n)]
mirrored, turns, moves = False, 0, 0
for code in input().split():
    if code == "1":
        mirrored, turns, moves = not mirrored, 2 - turns, -moves
    elif code == "2":
        mirrored, turns, moves = not mirrored, -turns, -moves
    elif code == "3":
        turns += 1
    elif code == "4":
        turns -= 1
    elif code == "5":
        moves += 1
    else:
        moves -= 1
if mirrored:
    grid = [row[::-1] for row in grid]
for _ in range(turns % 4):
    grid = list(zip(*reversed(grid)))
h, w = len(grid) // 2, len(grid[0]) // 2
for _ in range(moves % 4):
    top = [grid[i + h][:w] + grid[i][:w] for i in range(h)]
    grid = top + [grid[i + h][w:] + grid[i][w:] for i in range(h)]
print("\n".join(" ".join(row) for row in grid))
