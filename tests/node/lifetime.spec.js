// What the library says when it is used too early, too late or too much. Each needs an engine of its own.

import { readFileSync } from "node:fs";
import { isNodeEnough } from "../../scripts/setup.js";
import { expect, run, test } from "./support.js";

const script = (code) =>
  run(process.execPath, [
    "--input-type=module",
    "-e",
    `import { Board, init, Search, solve } from "gridwave";
    const said = (act) => { try { act(); } catch (error) { console.log(error.message); } };
    ${code}`,
  ]);

test("a call before init() or after free() names its cause", () => {
  const lines = script(`
    said(() => new Board(1, 1)); said(() => Board.parse("SF"));
    await init();
    const board = Board.parse("SF"), search = new Search(board);
    board.free(); board.free(); search[Symbol.dispose]();
    said(() => board.rows); said(() => solve(board)); said(() => new Search(board)); said(() => [...search]);`);
  expect(
    lines
      .trim()
      .split("\n")
      .map((line) => /init\(\)|free\(\)/.exec(line)?.[0]),
  ).toEqual(["init()", "init()", ...Array(4).fill("free()")]);
});

test("running out of memory is an error that names free(), after which the engine works", () => {
  const printed = script(`
    await init();
    const [board, all] = [new Board(512, 512), []];
    said(() => { for (;;) all.push(new Search(board)); });
    for (const search of all) search.free();
    const search = new Search(board);
    search.seek(Infinity);
    console.log(search.counts.enqueued, board.isWall({ row: 0, col: -1 }), board instanceof Board);`);
  expect(printed).toMatch(/no memory left: call free\(\).*\n262144 true true\n$/);
});

test("the versions of Node that cannot run the tools are refused", () => {
  const versions = ["18.20.0", "20.18.3", "20.19.0", "21.7.0", "22.11.0", "22.12.0", "24.0.0"];
  expect(versions.filter(isNodeEnough)).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
});

test("each build carries the licence notices of what it bundles", () => {
  for (const file of ["pkg/gridwave.html", "pkg/grid-wave.js", "dist/LICENSES.txt"]) {
    const names = readFileSync(file, "utf8")
      .match(/^== .* ==$/gm)
      .join();
    for (const name of ["lit-html", "@preact/signals-core", "Inter", "wasm-bindgen", "memchr"])
      expect(names, file).toContain(name);
  }
});

test("served to a class, the page prints an address that others can use", async ({ serve }) => {
  const address = await serve(process.execPath, ["pkg/serve.js"], {
    env: { ...process.env, HOST: "0.0.0.0", PORT: "0" },
  });
  expect(address).not.toContain("0.0.0.0");
});
