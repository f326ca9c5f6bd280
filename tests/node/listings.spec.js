// Runs the code view's listings as a student would after Copy, and compares them with the engine.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Board, init, Search, solve } from "gridwave";
import { rulesOf, sceneFrom } from "../../pkg/engine.js";
import { toolPath } from "../../scripts/setup.js";
import { cpp } from "../../www/features/code/cpp.ts";
import { java } from "../../www/features/code/java.ts";
import { python } from "../../www/features/code/python.ts";
import { seeded } from "../seeded.js";
import { expect, run, test } from "./support.js";

/** Every shape of listing, with the rules that only change its constants chosen by the seed. */
function* cases(seed) {
  const { below, pick } = seeded(seed);
  for (const mark of ["entry", "exit", "exit-no-skip"]) {
    const shapes = [
      ...["step4", "step8", "knight"].map((moves) => ({ moves })),
      ...["rook", "bishop", "queen"].flatMap((moves) => [
        ...["level", "wall", "visited"].map((stop) => ({ moves, stop, reach: pick([undefined, undefined, 2]) })),
        ...["zero-one", "astar"].map((algorithm) => ({ moves, algorithm })),
      ]),
      ...["dfs", "dijkstra", "astar", "greedy", "bidirectional"].map((algorithm) => ({
        algorithm,
        moves: pick(["step4", "step8", "knight"]),
      })),
      ...(mark === "entry"
        ? [
            { moves: "step4", mark: "never" },
            { moves: "step4", algorithm: "dfs", order: "up,down,right,left" },
          ]
        : []),
    ];
    for (const shape of shapes) {
      const corners = /step8|bishop|queen/.test(shape.moves) ? pick(["squeeze", "cut", "avoid"]) : undefined;
      const options = { mark, ...shape, corners };
      const isEndless = options.mark === "never";
      const side = isEndless ? 3 : mark === "exit-no-skip" ? 4 : 7;
      const board = Board.generate({
        rows: side,
        cols: side + 2,
        density: isEndless ? 0 : pick([10, 25]),
        seed: below(1000),
      });
      if (below(3) === 0) {
        board.starts = [board.start, { row: side - 1, col: 0 }].filter((cell) => !board.isWall(cell));
        board.goals = [board.goal, { row: 0, col: side }].filter((cell) => !board.isWall(cell));
      }
      for (let col = 1; col < side; col++)
        if (!board.isWall({ row: 1, col })) board.setCost({ row: 1, col }, 1 + below(9));
      if (below(5) === 0 && !isEndless) board.goal = null;
      const search = new Search(board, options);
      search.seek(Number.POSITIVE_INFINITY);
      const { enqueued, looks } = search.counts;
      const rules = rulesOf(
        JSON.parse(JSON.stringify(options)),
        pick(["moves", "cells", "turns"]),
        board.toText().match(/[2-9]/) !== null,
      );
      const answer = board.goal && solve(board, { ...options, count: rules.count }).distance;
      const printed = `${rules.measure} ${answer ?? -1} queued ${enqueued} looks ${looks}\n`;
      yield { rules, board: sceneFrom(board.toText(), {}).board, printed, name: JSON.stringify(options) };
    }
  }
}

test.beforeAll(() => init());

test("the Python listing prints the engine's figures under every rule", ({ folder }) => {
  for (const { rules, board, printed, name } of [1, 2, 3].flatMap((seed) => [...cases(seed)])) {
    writeFileSync(join(folder, python.file), python.program(rules, board));
    expect(run(toolPath("PYTHON"), [python.file], { cwd: folder }), name).toBe(printed);
  }
});

test("the C++ listing prints the engine's figures under every rule", ({ folder }) => {
  for (const { rules, board, printed, name } of cases(4)) {
    writeFileSync(join(folder, cpp.file), cpp.program(rules, board));
    run(toolPath("CXX"), ["-std=c++17", "-Wall", "-Werror", "-o", "search", cpp.file], { cwd: folder });
    expect(run(join(folder, "search"), []), name).toBe(printed);
  }
});

test("the Java listing prints the engine's figures under every rule", ({ folder }) => {
  const all = [...cases(5)];
  const files = all.map(({ rules, board }, i) => {
    mkdirSync(join(folder, `case${i}`));
    writeFileSync(join(folder, `case${i}`, java.file), `package case${i};\n${java.program(rules, board)}`);
    return join(`case${i}`, java.file);
  });
  run(toolPath("JAVAC"), ["-Xlint:all", "-Werror", ...files], { cwd: folder });
  for (const [i, { printed, name }] of all.entries())
    expect(run(toolPath("JAVA"), ["-cp", ".", `case${i}.Search`], { cwd: folder }), name).toBe(printed);
});
