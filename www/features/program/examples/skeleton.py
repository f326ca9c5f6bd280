from collections import deque

Cell = tuple[int, int]
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def bfs(grid: list[list[int]], start: Cell, goal: Cell) -> int:
    """The fewest moves, or -1. A wall is 1."""
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        (r, c), moves = queue.popleft()
        # 1. If this is the goal, return moves.
        for dr, dc in WAYS:
            a, b = r + dr, c + dc
            # 2. Skip (a, b) if it is off the board or a wall.
            if (a, b) not in seen:
                pass  # 3. Mark it, and queue it.
    return -1
