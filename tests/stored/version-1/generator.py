seed, size = map(int, input().split())
print(seed, size)
