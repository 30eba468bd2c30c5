# expect: WA area-period
# Reduces R by the number of cells in the grid.
def turn(rows, steps):
    if not rows or not rows[0]:
        return rows
    width, middle = len(rows[0]), rows[1:-1]
    ring = rows[0] + [row[-1] for row in middle]
    ring += rows[-1][::-1] + [row[0] for row in reversed(middle)]
    shift = steps % len(ring)
    ring = ring[shift:] + ring[:shift]
    inner = turn([row[1:-1] for row in middle], steps)
    middle = [[ring[-1 - i], *row, ring[width + i]] for i, row in enumerate(inner)]
    bottom = ring[width + len(middle) :][:width]
    return [ring[:width], *middle, bottom[::-1]]


N, M, R = map(int, input().split())
for line in turn([input().split() for _ in range(N)], R % (N * M)):
    print(" ".join(line))
