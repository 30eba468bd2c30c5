# expect: AC
# Builds the permutation of each distinct operation once and reuses it.
from functools import cache
from operator import itemgetter


@cache
def operation(k, level):
    inside = 2**level - 1
    mask = inside if k <= 4 else size - 1 - inside
    sources = []
    for y in range(size):
        for x in range(size):
            if k in (1, 5):
                row, column = ~y, x
            elif k in (2, 6):
                row, column = y, ~x
            elif k in (3, 7):
                row, column = ~x, y
            else:
                row, column = x, ~y
            sources.append((row & mask | y & ~mask) * size + (column & mask | x & ~mask))
    return itemgetter(*sources)


n, r = map(int, input().split())
size = 2**n
cells = [value for _ in range(size) for value in input().split()]
for _ in range(r):
    k, level = map(int, input().split())
    cells = operation(k, level)(cells)
for start in range(0, size * size, size):
    print(*cells[start : start + size])
