from itertools import combinations

n, m = map(int, input().split())
field = {(r, c): value for r in range(n) for c, value in enumerate(input().split())}
ground = {cell for cell, value in field.items() if value == "0"}
springs = [cell for cell, value in field.items() if value == "2"]

best = 0
for sandbags in combinations(ground, 2):
    dry = ground - set(sandbags)
    wet = list(springs)
    while wet:
        r, c = wet.pop()
        reached = dry & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        dry -= reached
        wet += reached
    best = max(best, len(dry))
print(best)
