n, m, t = map(int, input().split())
discs = [list(map(int, input().split())) for _ in range(n)]

for _ in range(t):
    x, d, k = map(int, input().split())
    # Turn every disc whose number is a multiple of x. Counterclockwise by k is clockwise by M - k.
    # 번호가 x의 배수인 원판을 돌립니다. 반시계 k칸은 시계 M - k칸과 같습니다.
    shift = k if d == 0 else m - k
    for i in range(x - 1, n, x):
        discs[i] = discs[i][-shift:] + discs[i][:-shift]

    # Mark first and erase afterwards, or a value would lose its partner. 0 is an erased place.
    # 먼저 표시만 하고 나중에 지웁니다. 바로 지우면 짝을 잃는 수가 생깁니다. 0은 지워진 칸입니다.
    cells = [(i, j) for i in range(n) for j in range(m) if discs[i][j] > 0]
    marked = []
    for i, j in cells:
        if discs[i][j] == discs[i][(j + 1) % m]:
            marked += [(i, j), (i, (j + 1) % m)]
        if i + 1 < n and discs[i][j] == discs[i + 1][j]:
            marked += [(i, j), (i + 1, j)]
    for i, j in marked:
        discs[i][j] = 0
    if marked:
        continue

    # Compare value * count with the sum, so that no division rounds the mean.
    # 평균을 나눗셈으로 구하지 않고 (값 * 개수)와 합을 비교합니다.
    total = sum(map(sum, discs))
    for i, j in cells:
        if discs[i][j] * len(cells) > total:
            discs[i][j] -= 1
        elif discs[i][j] * len(cells) < total:
            discs[i][j] += 1

print(sum(map(sum, discs)))
