// Runs the code view's listings as a student would after Copy, and compares them with the engine.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Board, init, Search, solve } from "gridwave";
import { rulesOf, sceneFrom } from "../../pkg/engine.js";
import { toolPath } from "../../scripts/setup.js";
import { cpp } from "../../www/features/code/cpp.ts";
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
    ];
    for (const shape of shapes) {
      const corners = /step8|bishop|queen/.test(shape.moves) ? pick(["squeeze", "cut", "avoid"]) : undefined;
      const side = mark === "exit-no-skip" ? 4 : 7;
      const board = Board.generate({ rows: side, cols: side + 2, density: pick([10, 25]), seed: below(1000) });
      if (below(5) === 0) board.goal = null;
      const options = { ...shape, mark, corners };
      const search = new Search(board, options);
      search.seek(Number.POSITIVE_INFINITY);
      const { enqueued, looks } = search.counts;
      const rules = rulesOf(JSON.parse(JSON.stringify(options)), pick(["moves", "cells", "turns"]));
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
