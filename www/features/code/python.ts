import type { Cell, Drawing, Rules } from "../../engine.ts";
import { IN_UNIT, type Language, type Line, lines, quotedRows, source, wallsBeside } from "./listing.ts";

function search(rules: Rules): Line[] {
  const { mark, stop, castsRays, hasHeadings, algorithm } = rules;
  const [at, first] = hasHeadings ? ["state", "(start, NO_WAY)"] : ["cell", "start"];
  const [pad, cost] = [castsRays ? "        " : "      ", hasHeadings ? "g" : "d + 1"];
  const isHeap = algorithm === "astar";
  return lines(
    ["def search(start, goal):"],
    ["  global queued", "count"],
    ["  dist = {}"],
    mark === "entry" && [`  dist[${first}] = 0`, "mark-start"],
    [isHeap ? `  queue = [keyed(${first}, 0)]` : `  queue = deque([(${first}, 0)])`, "queue-start"],
    ["  queued += 1", "count"],
    ["  while queue:", "wave"],
    [isHeap ? `    *_, ${at}, d = heappop(queue)` : `    ${at}, d = queue.popleft()`, "dequeued"],
    mark === "exit" && [`    if ${at} in dist: continue`, "stale"],
    mark === "exit" && [`    dist[${at}] = d`, "mark"],
    mark === "exit-no-skip" && [`    dist.setdefault(${at}, d)`, "mark"],
    hasHeadings && ["    cell, heading = state"],
    [`    if cell == goal: return ${IN_UNIT[rules.count]}`, "found"],
    [castsRays ? "    for way in WAYS:" : `    for to in ${hasHeadings ? "steer" : "neighbours"}(cell):`, "moves"],
    castsRays && ["      for to in ray(cell, way):", "ray"],
    castsRays && stop === "level" && [`${pad}if dist.get(to, inf) <= d: break`, "stop"],
    castsRays && stop === "visited"
      ? [`${pad}if to in dist: break`, "stop"]
      : [`${pad}if to in dist: continue`, "passed"],
    hasHeadings && [`${pad}g = d + (to[1] != heading)`],
    mark === "entry" && [`${pad}dist[to] = ${cost}`, "mark"],
    algorithm === "bfs" && [`${pad}queue.append((to, d + 1))`, "queue"],
    algorithm === "zero-one" && [`${pad}if g == d: queue.appendleft((to, g))`, "queue"],
    algorithm === "zero-one" && [`${pad}else: queue.append((to, g))`, "queue"],
    isHeap && [`${pad}heappush(queue, keyed(to, g))`, "queue"],
    [`${pad}queued += 1`, "count"],
    ["  return -1", "empty"],
  );
}

const keyed = (rules: Rules): string => `
def along(dr, dc, way):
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

def keyed(state, g):
  """Lowest g + h first, then lowest h, then oldest."""
  h = estimate(*state)
  return g + h, h, queued, state, g
`;

function program(rules: Rules, board: Drawing): string {
  const { castsRays, hasHeadings, algorithm } = rules;
  const pair = (cell: Cell | null): string => (cell ? `(${cell.row}, ${cell.col})` : "None");
  const moves = hasHeadings
    ? "\nNO_WAY = (0, 0)\n\ndef steer(cell):\n  return [(to, way) for way in WAYS for to in ray(cell, way)]\n"
    : "\ndef neighbours(cell):\n  return [to for way in WAYS for to in ray(cell, way)]\n";
  return `${algorithm === "astar" ? "from heapq import heappop, heappush" : "from collections import deque"}
from math import inf

GRID = [
${quotedRows(board)}
]
START, GOAL = ${pair(board.start)}, ${pair(board.goal)}
WAYS = [${rules.directions.map(pair).join(", ")}]
REACH = ${castsRays ? (rules.reach ?? "inf") : 1}
WALLS_BESIDE = ${wallsBeside(rules)}  # the most walls that a diagonal may pass
queued = looks = 0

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
${castsRays ? "" : moves}${algorithm === "astar" ? keyed(rules) : ""}
${source(search(rules))}

answer = -1 if wall(*START) else search(START, GOAL)
print("${rules.measure}", answer, "queued", queued, "looks", looks)
`;
}

export const python: Language = { name: "Python", file: "search.py", grammar: "python", search, program };
