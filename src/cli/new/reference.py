n, m = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(n)]

peaks = 0
for row in range(n):
    for column in range(m):
        around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        inside = [(r, c) for r, c in around if 0 <= r < n and 0 <= c < m]
        if all(height[row][column] > height[r][c] for r, c in inside):
            peaks += 1
print(peaks)
