import type { Board, Cell, Rules } from "../../engine.ts";
import { type Language, type Line, lines, quotedRows, shapeOf, source, wallsBeside } from "./listing.ts";

function search(rules: Rules): Line[] {
  const { casts, steers, astar, onEntry } = shapeOf(rules);
  const { mark, stop } = rules;
  const [at, first] = steers ? ["state", "(start, NO_WAY)"] : ["cell", "start"];
  const [pad, cost] = [casts ? "        " : "      ", steers ? "g" : "d + 1"];
  return lines(
    ["def search(start, goal):"],
    ["  dist = {}"],
    onEntry && [`  dist[${first}] = 0`, "mark-start"],
    [`  queue.push(${first}, 0)`, "queue-start"],
    ["  while queue:", "wave"],
    [`    ${at}, d = queue.take()`, "dequeued"],
    mark === "exit" && [`    if ${at} in dist: continue`, "stale"],
    mark === "exit" && [`    dist[${at}] = d`, "mark"],
    mark === "exit-no-skip" && [`    dist.setdefault(${at}, d)`, "mark"],
    steers && ["    cell, heading = state"],
    ["    if cell == goal: return d", "found"],
    [
      casts ? "    for way in WAYS:" : steers ? "    for to in steer(cell):" : "    for to in neighbours(cell):",
      "moves",
    ],
    casts && ["      for to in ray(cell, way):", "ray"],
    casts && stop === "level" && [`${pad}if dist.get(to, inf) <= d: break`, "stop"],
    casts && stop === "visited" ? [`${pad}if to in dist: break`, "stop"] : [`${pad}if to in dist: continue`, "passed"],
    steers && [`${pad}g = d + (to[1] != heading)`],
    onEntry && [`${pad}dist[to] = ${cost}`, "mark"],
    [`${pad}queue.push(to, ${cost}${steers && !astar ? ", front=g == d" : ""})`, "queue"],
    ["  return -1", "empty"],
  );
}

const DEQUE = `class Queue(deque):
  pushed = 0

  def push(self, item, d, front=False):
    self.pushed += 1
    (self.appendleft if front else self.append)((item, d))

  take = deque.popleft`;

const heap = (rules: Rules): string => `def along(dr, dc, way):
  k = max(abs(dr), abs(dc))
  return (dr, dc) == (k * way[0], k * way[1])

def estimate(cell, heading):
  """The cost of reaching the goal on an empty board."""
  if GOAL is None: return 0
  dr, dc = GOAL[0] - cell[0], GOAL[1] - cell[1]
  if along(dr, dc, heading)${rules.moves === "bishop" ? " or (dr + dc) % 2" : ""}: return 0
  for k in range(abs(dr) + abs(dc) + 1):
    if any(along(dr - k * heading[0], dc - k * heading[1], way) for way in WAYS): return 1
  return 2

class Queue(list):
  """Lowest g + h first, then lowest h, then oldest."""
  pushed = 0

  def push(self, state, g):
    self.pushed += 1
    h = estimate(*state)
    heappush(self, (g + h, h, self.pushed, state, g))

  def take(self):
    return heappop(self)[3:]`;

function program(rules: Rules, board: Board): string {
  const { casts, steers, astar } = shapeOf(rules);
  const pair = (cell: Cell | null): string => (cell ? `(${cell.row}, ${cell.col})` : "None");
  const moves = steers
    ? "\nNO_WAY = (0, 0)\n\ndef steer(cell):\n  return [(to, way) for way in WAYS for to in ray(cell, way)]\n"
    : "\ndef neighbours(cell):\n  return [to for way in WAYS for to in ray(cell, way)]\n";
  return `${astar ? "from heapq import heappop, heappush" : "from collections import deque"}
from math import inf

GRID = [
${quotedRows(board)}
]
START, GOAL = ${pair(board.start)}, ${pair(board.goal)}
WAYS = [${rules.directions.map(pair).join(", ")}]
REACH = ${casts ? (rules.reach ?? "inf") : 1}
WALLS_BESIDE = ${wallsBeside(rules)}  # the most walls that a diagonal may pass
looks = 0

def wall(r, c):
  return not (0 <= r < len(GRID) and 0 <= c < len(GRID[0])) or GRID[r][c] == "X"

def ray(cell, way):
  """The cells that one move in this direction can end on, nearest first."""
  global looks
  (r, c), (dr, dc), length = cell, way, 0
  while length < REACH and not wall(r + dr, c + dc):
    if wall(r + dr, c) + wall(r, c + dc) > WALLS_BESIDE: return
    r, c, length = r + dr, c + dc, length + 1
    looks += 1
    yield r, c
${casts ? "" : moves}
${astar ? heap(rules) : DEQUE}

queue = Queue()

${source(search(rules))}

distance = -1 if wall(*START) else search(START, GOAL)
print("distance", distance, "queued", queue.pushed, "looks", looks)
`;
}

export const python: Language = { name: "Python", file: "search.py", search, program };
