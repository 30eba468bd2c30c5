from __future__ import annotations


def solution(rows: int, columns: int, queries: list[list[int]]) -> list[int]:
    grid = [[i * columns + j + 1 for j in range(columns)] for i in range(rows)]
    answer = []
    for top, left, bottom, right in queries:
        i, j = top - 1, left - 1
        carried = least = grid[i][j]
        height, width = bottom - top, right - left
        # Walk round the border clockwise, and swap the carried value into each cell.
        # 테두리를 시계 방향으로 돌면서, 들고 있는 값과 칸의 값을 맞바꿉니다.
        for down, across, length in (
            (0, 1, width),
            (1, 0, height),
            (0, -1, width),
            (-1, 0, height),
        ):
            for _ in range(length):
                i, j = i + down, j + across
                carried, grid[i][j] = grid[i][j], carried
                least = min(least, carried)
        answer.append(least)
    return answer
