# expect: WA
# faulty: 29
# Takes the minimum after every operation, not after the last.
from itertools import permutations

N, M, K = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]
ops = [tuple(map(int, input().split())) for _ in range(K)]

def rotate(b, r, c, s):
    for d in range(1, s + 1):
        t, l, bt, rt = r - d, c - d, r + d, c + d
        tmp = b[t][l]
        for i in range(t, bt):
            b[i][l] = b[i + 1][l]
        for j in range(l, rt):
            b[bt][j] = b[bt][j + 1]
        for i in range(bt, t, -1):
            b[i][rt] = b[i - 1][rt]
        for j in range(rt, l, -1):
            b[t][j] = b[t][j - 1]
        b[t][l + 1] = tmp

ans = 1e9
for p in permutations(ops):
    b = [row[:] for row in A]
    for r, c, s in p:
        rotate(b, r - 1, c - 1, s)
        ans = min(ans, min(map(sum, b)))
print(ans)
