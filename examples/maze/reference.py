for _ in range(int(input())):
    height, width = map(int, input().split())
    maze = {(r, c): sign for r in range(height) for c, sign in enumerate(input())}
    unseen = {cell for cell, sign in maze.items() if sign in ".E"}
    front = {cell for cell, sign in maze.items() if sign == "S"}
    steps = 0
    while front and all(maze[cell] != "E" for cell in front):
        moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]
        front = unseen & {(r + down, c + right) for r, c in front for down, right in moves}
        unseen -= front
        steps += 1
    print(steps if front else "TRAPPED")
