# expect: WA debug-output
# says: Another fault remains
# Its search never steps from the last column to the first, which rarely matters.
n, m, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    cut = k if d else m - k
    for r in range(x - 1, n, x):
        a[r] = a[r][cut:] + a[r][:cut]
    erased = False
    for r0 in range(n):
        for c0 in range(m):
            value, todo = a[r0][c0], [(r0, c0)]
            while value and todo:
                r, c = todo.pop()
                for p, q in ((r, c - 1), (r + 1, c), (r, c + 1), (r - 1, c)):
                    if 0 <= p < n and -1 <= q < m and a[p][q] == value:
                        a[r][c] = a[p][q] = 0
                        erased = True
                        todo.append((p, q))
    left = [v for row in a for v in row if v]
    if not erased and left:
        mean = sum(left) / len(left)
        a = [[v and v + (v < mean) - (v > mean) for v in row] for row in a]
    print(a)
print(sum(map(sum, a)))
