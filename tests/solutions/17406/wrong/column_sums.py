# expect: WA column-sums
# Scores a grid by its smallest column sum.
def turned(old, r, c, s):
    new = [row[:] for row in old]
    for d in range(1, s + 1):
        new[r - d][c - d + 1 : c + d + 1] = old[r - d][c - d : c + d]
        new[r + d][c - d : c + d] = old[r + d][c - d + 1 : c + d + 1]
        for i in range(r - d, r + d):
            new[i + 1][c + d] = old[i][c + d]
            new[i][c - d] = old[i + 1][c - d]
    return new


def search(grid, unused):
    if not unused:
        return min(map(sum, zip(*grid)))
    return min(
        search(turned(grid, r - 1, c - 1, s), unused[:i] + unused[i + 1 :])
        for i, (r, c, s) in enumerate(unused)
    )


n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
operations = [tuple(map(int, input().split())) for _ in range(k)]
print(search(board, operations))
