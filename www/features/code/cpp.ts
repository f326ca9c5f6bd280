import type { Cell, Drawing, Rules } from "../../engine.ts";
import { IN_UNIT, type Language, type Line, lines, quotedRows, source, wallsBeside } from "./listing.ts";

function search(rules: Rules): Line[] {
  const { mark, stop, castsRays, hasHeadings, algorithm } = rules;
  const [type, at, first] = hasHeadings ? ["State", "state", "{start, NO_WAY}"] : ["Cell", "cell", "start"];
  const [pad, cost] = [castsRays ? "        " : "      ", hasHeadings ? "g" : "d + 1"];
  const isHeap = algorithm === "astar";
  return lines(
    ["int search(Cell start, Cell goal) {"],
    [`  map<${type}, int> dist;`],
    [isHeap ? "  priority_queue<Keyed> q;" : `  deque<pair<${type}, int>> q;`],
    mark === "entry" && [`  dist[${first}] = 0;`, "mark-start"],
    [isHeap ? `  q.push(keyed(${first}, 0));` : `  q.push_back({${first}, 0});`, "queue-start"],
    ["  queued++;", "count"],
    ["  while (!q.empty()) {", "wave"],
    [isHeap ? `    auto [key, ${at}, d] = q.top();` : `    auto [${at}, d] = q.front();`, "dequeued"],
    [isHeap ? "    q.pop();" : "    q.pop_front();", "dequeued"],
    mark === "exit" && [`    if (dist.count(${at})) continue;`, "stale"],
    mark === "exit" && [`    dist[${at}] = d;`, "mark"],
    mark === "exit-no-skip" && [`    dist.emplace(${at}, d);`, "mark"],
    hasHeadings && ["    auto [cell, heading] = state;"],
    [`    if (cell == goal) return ${IN_UNIT[rules.count]};`, "found"],
    [
      castsRays
        ? "    for (Cell way : WAYS)"
        : `    for (${type} to : ${hasHeadings ? "steer" : "neighbours"}(cell)) {`,
      "moves",
    ],
    castsRays && ["      for (Ray to{cell, way}; to.step();) {", "ray"],
    castsRays && stop === "level" && [`${pad}if (dist.count(to) && dist[to] <= d) break;`, "stop"],
    castsRays && stop === "visited"
      ? [`${pad}if (dist.count(to)) break;`, "stop"]
      : [`${pad}if (dist.count(to)) continue;`, "passed"],
    hasHeadings && [`${pad}int g = d + (to.second != heading);`],
    mark === "entry" && [`${pad}dist[to] = ${cost};`, "mark"],
    algorithm === "bfs" && [`${pad}q.push_back({to, d + 1});`, "queue"],
    algorithm === "zero-one" && [`${pad}if (g == d) q.push_front({to, g});`, "queue"],
    algorithm === "zero-one" && [`${pad}else q.push_back({to, g});`, "queue"],
    isHeap && [`${pad}q.push(keyed(to, g));`, "queue"],
    [`${pad}queued++;`, "count"],
    [`${pad.slice(2)}}`],
    ["  }"],
    ["  return -1;", "empty"],
    ["}"],
  );
}

const keyed = (rules: Rules): string => `
bool along(int dr, int dc, Cell way) {
  int k = max(abs(dr), abs(dc));
  return dr == k * way.first && dc == k * way.second;
}

// The cost of reaching the goal on an empty board.
int estimate(Cell cell, Cell heading) {
  if (GOAL.first < 0) return 0;
  int dr = GOAL.first - cell.first, dc = GOAL.second - cell.second;
  if (along(dr, dc, heading)${rules.moves === "bishop" ? " || (dr + dc) % 2" : ""}) return 0;
  for (int k = 0; k <= abs(dr) + abs(dc); k++)
    for (Cell way : WAYS)
      if (along(dr - k * heading.first, dc - k * heading.second, way)) return 1;
  return 2;
}

// Lowest g + h first, then lowest h, then oldest. A priority_queue takes the greatest key.
using Keyed = tuple<array<long, 3>, State, int>;
Keyed keyed(State state, int g) {
  int h = estimate(state.first, state.second);
  return {{-(g + h), -h, -queued}, state, g};
}
`;

const moves = (name: string, item: string, made: string): string => `
vector<${item}> ${name}(Cell cell) {
  vector<${item}> all;
  for (Cell way : WAYS)
    if (Ray to{cell, way}; to.step()) all.push_back(${made});
  return all;
}
`;

function program(rules: Rules, board: Drawing): string {
  const { castsRays, hasHeadings, algorithm } = rules;
  const pair = (cell: Cell | null): string => `{${cell?.row ?? -1}, ${cell?.col ?? -1}}`;
  return `// C++17
${["algorithm", "array", "cstdio", "cstdlib", "deque", "map", "queue", "string", "tuple", "vector"].map((name) => `#include <${name}>`).join("\n")}
using namespace std;

using Cell = pair<int, int>;
${hasHeadings ? "using State = pair<Cell, Cell>;  // a cell and a heading\nconst Cell NO_WAY = {0, 0};\n" : ""}
const string GRID[] = {
${quotedRows(board)}
};
const Cell START = ${pair(board.start)}, GOAL = ${pair(board.goal)};
const Cell WAYS[] = {${rules.directions.map(pair).join(", ")}};
const int REACH = ${castsRays ? (rules.reach ?? Math.max(board.rows, board.cols)) : 1};
const int WALLS_BESIDE = ${wallsBeside(rules)};  // the most walls that a diagonal may pass
long queued = 0, looks = 0;

bool wall(int r, int c) {
  return r < 0 || c < 0 || r >= int(size(GRID)) || c >= int(GRID[0].size()) || GRID[r][c] == 'X';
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
${castsRays ? "" : hasHeadings ? moves("steer", "State", "{to, way}") : moves("neighbours", "Cell", "to")}${algorithm === "astar" ? keyed(rules) : ""}
${source(search(rules))}

int main() {
  int answer = wall(START.first, START.second) ? -1 : search(START, GOAL);
  printf("${rules.measure} %d queued %ld looks %ld\\n", answer, queued, looks);
}
`;
}

export const cpp: Language = { name: "C++", file: "search.cpp", grammar: "cpp", search, program };
