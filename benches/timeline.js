// Seeking in a queen flood, in wasm. Each run gets a worker of its own, since wasm memory never shrinks.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { Board, initSync, Search } from "../pkg/engine.js";
import { figure, median, table, timed, times } from "./measure.js";

/** @param {{ side: number, density: number, seeks: number }} recipe */
function measure({ side, density, seeks }) {
  const { memory } = initSync({ module: readFileSync(new URL("../pkg/engine_bg.wasm", import.meta.url)) });
  /** @param {number} side */
  const flood = (side) => {
    const board = Board.generate({ rows: side, cols: side, density });
    board.goal = null;
    for (let i = 0; i < 8; i++) board.setWall({ row: i, col: i }, false);
    return new Search(board, { moves: "queen" });
  };
  // V8 optimises wasm only once it has run for a while.
  for (let i = 0; i < 20; i++) {
    const small = flood(200);
    small.seek(Number.POSITIVE_INFINITY);
    small.free();
  }

  const search = flood(side);
  const pass = timed(() => search.seek(Number.POSITIVE_INFINITY)).ms;
  const end = search.position;
  // Steps of the golden ratio cover the run evenly, in both directions.
  const places = Array.from({ length: seeks }, (_, i) => 1 + Math.floor(((i * 0.618034) % 1) * end));
  const rounds = [1, 2, 3].map(() =>
    places.map((place) => [timed(() => search.seek(place)).ms, timed(() => search.seek(place - 1)).ms]),
  );
  /** @param {number} kind */
  const slowest = (kind) => Math.max(...places.map((_, i) => median(rounds.map((round) => round[i]?.[kind] ?? 0))));
  return { pass, seek: slowest(0), back: slowest(1), bytes: memory.buffer.byteLength };
}

/** @param {Parameters<typeof measure>[0]} workerData @returns {Promise<ReturnType<typeof measure>>} */
async function inWorker(workerData) {
  return (await once(new Worker(new URL(import.meta.url), { workerData }), "message"))[0];
}

if (isMainThread) {
  const rows = [];
  for (const density of [0, 10, 30]) {
    const { pass, seek, back, bytes } = await inWorker({ side: 1000, density, seeks: 200 });
    const large = await inWorker({ side: 3163, density, seeks: 10 });
    const perCell = [large.pass / pass, large.bytes / bytes].map((ratio) => times(ratio / 10));
    rows.push([`${density}%`, figure(pass), `1/${figure(pass / seek)}`, figure(back), figure(bytes / 1e6), ...perCell]);
  }
  const head = ["Walls", "One pass, ms", "Slowest seek, of a pass", "Slowest step back, ms", "Memory, MB"];
  table("Seeking in a 1000² queen flood", [...head, "Time per cell at 3163²", "Memory per cell at 3163²"], rows);
} else {
  parentPort?.postMessage(measure(workerData));
}
