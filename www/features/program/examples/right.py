from collections import deque

Cell = tuple[int, int]
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def bfs(grid: list[list[int]], start: Cell, goal: Cell) -> int:
    """The fewest moves, or -1. A wall is 1."""
    rows, cols = len(grid), len(grid[0])
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        (r, c), moves = queue.popleft()
        if (r, c) == goal:
            return moves
        for dr, dc in WAYS:
            a, b = r + dr, c + dc
            if 0 <= a < rows and 0 <= b < cols:
                if grid[a][b] == 0 and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append(((a, b), moves + 1))
    return -1
