# expect: WA negative-ignored
# Loops d / 45 times, which is never for a negative angle.
for _ in range(int(input())):
    n, d = map(int, input().split())
    grid = [input().split() for _ in range(n)]
    mid = n // 2
    for _ in range(d // 45):
        lines = [(grid[i][i], grid[i][mid], grid[i][-1 - i], grid[mid][i]) for i in range(n)]
        for i, (diagonal, column, other_diagonal, row) in enumerate(lines):
            grid[i][mid] = diagonal
            grid[i][-1 - i] = column
            grid[mid][-1 - i] = other_diagonal
            grid[i][i] = row
    print("\n".join(" ".join(row) for row in grid))
