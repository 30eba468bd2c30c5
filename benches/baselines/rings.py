"""16927 in NumPy: each ring is four slices, joined, rolled and put back."""

import sys

import numpy as np


def main() -> None:
    rows, columns, steps = map(int, sys.stdin.readline().split())
    grid = np.loadtxt(sys.stdin, dtype=np.int32, ndmin=2)
    for depth in range(min(rows, columns) // 2):
        part = grid[depth : rows - depth, depth : columns - depth]
        sides = [part[0, :-1], part[:-1, -1], part[-1, :0:-1], part[:0:-1, 0]]
        ring = np.roll(np.concatenate(sides), -steps)
        for side in sides:
            side[:], ring = ring[: len(side)], ring[len(side) :]
    np.savetxt(sys.stdout, grid, fmt="%d")


main()
