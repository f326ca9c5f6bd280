import type { Board, Cell, Rules } from "../../engine.ts";
import { type Language, type Line, lines, quotedRows, shapeOf, source, wallsBeside } from "./listing.ts";

function search(rules: Rules): Line[] {
  const { casts, steers, astar, onEntry } = shapeOf(rules);
  const { mark, stop } = rules;
  const [at, first] = steers ? ["state", "{start, NO_WAY}"] : ["cell", "start"];
  const [pad, cost] = [casts ? "        " : "      ", steers ? "g" : "d + 1"];
  return lines(
    ["int search(Cell start, Cell goal) {"],
    [`  std::map<${steers ? "State" : "Cell"}, int> dist;`],
    onEntry && [`  dist[${first}] = 0;`, "mark-start"],
    [`  queue.push(${first}, 0);`, "queue-start"],
    ["  while (!queue.empty()) {", "wave"],
    [`    auto [${at}, d] = queue.take();`, "dequeued"],
    mark === "exit" && [`    if (dist.count(${at})) continue;`, "stale"],
    mark === "exit" && [`    dist[${at}] = d;`, "mark"],
    mark === "exit-no-skip" && [`    dist.emplace(${at}, d);`, "mark"],
    steers && ["    auto [cell, heading] = state;"],
    ["    if (cell == goal) return d;", "found"],
    [
      casts
        ? "    for (Cell way : WAYS)"
        : steers
          ? "    for (State to : steer(cell)) {"
          : "    for (Cell to : neighbours(cell)) {",
      "moves",
    ],
    casts && ["      for (Ray to{cell, way}; to.step();) {", "ray"],
    casts && stop === "level" && [`${pad}if (dist.count(to) && dist[to] <= d) break;`, "stop"],
    casts && stop === "visited"
      ? [`${pad}if (dist.count(to)) break;`, "stop"]
      : [`${pad}if (dist.count(to)) continue;`, "passed"],
    steers && [`${pad}int g = d + (to.second != heading);`],
    onEntry && [`${pad}dist[to] = ${cost};`, "mark"],
    [`${pad}queue.push(to, ${cost}${steers && !astar ? ", /*front*/ g == d" : ""});`, "queue"],
    [`${pad.slice(2)}}`],
    ["  }"],
    ["  return -1;", "empty"],
    ["}"],
  );
}

const deque = (item: string): string => `struct Queue : std::deque<std::pair<${item}, int>> {
  long pushed = 0;
  void push(${item} item, int d, bool to_front = false) {
    pushed++;
    insert(to_front ? begin() : end(), {item, d});
  }
  value_type take() {
    value_type first = front();
    pop_front();
    return first;
  }
} queue;`;

const heap = (rules: Rules): string => `bool along(int dr, int dc, Cell way) {
  int k = std::max(std::abs(dr), std::abs(dc));
  return dr == k * way.first && dc == k * way.second;
}

// The cost of reaching the goal on an empty board.
int estimate(Cell cell, Cell heading) {
  if (GOAL.first < 0) return 0;
  int dr = GOAL.first - cell.first, dc = GOAL.second - cell.second;
  if (along(dr, dc, heading)${rules.moves === "bishop" ? " || (dr + dc) % 2" : ""}) return 0;
  for (int k = 0; k <= std::abs(dr) + std::abs(dc); k++)
    for (Cell way : WAYS)
      if (along(dr - k * heading.first, dc - k * heading.second, way)) return 1;
  return 2;
}

// Lowest g + h first, then lowest h, then oldest.
struct Queue : std::map<std::array<long, 3>, std::pair<State, int>> {
  long pushed = 0;
  void push(State state, int g) {
    int h = estimate(state.first, state.second);
    insert({{g + h, h, pushed++}, {state, g}});
  }
  mapped_type take() { return extract(begin()).mapped(); }
} queue;`;

const moves = (name: string, item: string, made: string): string => `
std::vector<${item}> ${name}(Cell cell) {
  std::vector<${item}> all;
  for (Cell way : WAYS)
    if (Ray to{cell, way}; to.step()) all.push_back(${made});
  return all;
}
`;

function program(rules: Rules, board: Board): string {
  const { casts, steers, astar } = shapeOf(rules);
  const pair = (cell: Cell | null): string => `{${cell?.row ?? -1}, ${cell?.col ?? -1}}`;
  return `// C++17
${["algorithm", "array", "cstdio", "cstdlib", "deque", "map", "string", "vector"].map((name) => `#include <${name}>`).join("\n")}

using Cell = std::pair<int, int>;
${steers ? "using State = std::pair<Cell, Cell>;  // a cell and a heading\nconst Cell NO_WAY = {0, 0};\n" : ""}
const std::string GRID[] = {
${quotedRows(board)}
};
const Cell START = ${pair(board.start)}, GOAL = ${pair(board.goal)};
const Cell WAYS[] = {${rules.directions.map(pair).join(", ")}};
const int REACH = ${casts ? (rules.reach ?? Math.max(board.rows, board.cols)) : 1};
const int WALLS_BESIDE = ${wallsBeside(rules)};  // the most walls that a diagonal may pass
long looks = 0;

bool wall(int r, int c) {
  return r < 0 || c < 0 || r >= int(std::size(GRID)) || c >= int(GRID[0].size()) || GRID[r][c] == 'X';
}

// A cell that moves in one direction for as long as one move may.
struct Ray : Cell {
  Cell way;
  int length = 0;
  bool step() {
    int r = first + way.first, c = second + way.second;
    if (length++ == REACH || wall(r, c) || wall(r, second) + wall(first, c) > WALLS_BESIDE) return false;
    first = r, second = c, looks++;
    return true;
  }
};
${casts ? "" : steers ? moves("steer", "State", "{to, way}") : moves("neighbours", "Cell", "to")}
${astar ? heap(rules) : deque(steers ? "State" : "Cell")}

${source(search(rules))}

int main() {
  int distance = wall(START.first, START.second) ? -1 : search(START, GOAL);
  std::printf("distance %d queued %ld looks %ld\\n", distance, queue.pushed, looks);
}
`;
}

export const cpp: Language = { name: "C++", file: "search.cpp", search, program };
