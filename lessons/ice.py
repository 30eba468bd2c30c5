n, q = map(int, input().split())
side = 2**n
ice = [list(map(int, input().split())) for _ in range(side)]

for level in map(int, input().split()):
    # Turn each tile clockwise into a second grid.
    # 부분 격자를 시계 방향으로 돌려 다른 배열에 적습니다.
    size = 2**level
    turned = []
    for top in range(0, side, size):
        columns = list(zip(*reversed(ice[top : top + size])))
        for i in range(size):
            turned.append([amount for column in columns[i::size] for amount in column])
    # Melt by looking at the turned grid, so that no cell sees another's new value.
    # 녹일지는 돌린 배열만 보고 정합니다. 그래야 이웃의 바뀐 값을 보지 않습니다.
    empty = [[False] * (side + 2)]
    has = empty + [[False] + [amount > 0 for amount in row] + [False] for row in turned] + empty
    ice = []
    for i, row in enumerate(turned):
        around = zip(row, has[i][1:], has[i + 2][1:], has[i + 1], has[i + 1][2:])
        ice.append(
            [
                amount - 1 if amount and a + b + c + d < 3 else amount
                for amount, a, b, c, d in around
            ]
        )

# Measure each group with a stack, since recursion may go too deep.
# 재귀는 너무 깊어질 수 있으므로 덩어리는 스택으로 탐색합니다.
unseen = {(i, j) for i in range(side) for j in range(side) if ice[i][j] > 0}
largest = 0
while unseen:
    stack, cells = [unseen.pop()], 0
    while stack:
        i, j = stack.pop()
        cells += 1
        near = unseen & {(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)}
        unseen -= near
        stack += near
    largest = max(largest, cells)

print(sum(map(sum, ice)))
print(largest)
