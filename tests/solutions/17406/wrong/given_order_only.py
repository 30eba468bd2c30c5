# expect: WA given-order-only
# Applies the operations once, in the order of the input.
def turned(old, r, c, s):
    new = [row[:] for row in old]
    for d in range(1, s + 1):
        new[r - d][c - d + 1 : c + d + 1] = old[r - d][c - d : c + d]
        new[r + d][c - d : c + d] = old[r + d][c - d + 1 : c + d + 1]
        for i in range(r - d, r + d):
            new[i + 1][c + d] = old[i][c + d]
            new[i][c - d] = old[i + 1][c - d]
    return new


n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
for _ in range(k):
    r, c, s = map(int, input().split())
    board = turned(board, r - 1, c - 1, s)
print(min(map(sum, board)))
