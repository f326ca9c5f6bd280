// Frame times of the real page in Chromium, while it plays, while the mouse also draws, and while it only points.

import { sceneFrom, writeScene } from "../pkg/engine.js";
import { Board, init } from "../pkg/node.js";
import { figure, median, table, times } from "./measure.js";
import { choose, launch, newPage, rest } from "./page.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */

const FRAMES = 240;

/** Runs in the page: notes when each of its frames begins. */
function watchFrames() {
  const request = requestAnimationFrame;
  /** @type {number[]} */
  const log = [];
  Object.assign(window, { log });
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== log.at(-1)) log.push(time);
      callback(time);
    });
}

/** @param {Browser} browser @param {string} scene */
async function pageWith(browser, scene) {
  const page = await newPage(browser, watchFrames);
  await choose(page, "a.gridwave", scene);
  await page.getByRole("button", { name: "Open this board" }).click();
  await rest(page);
  return page;
}

/** Nearly every move lands on a new cell. @param {Page} page @param {boolean} draws */
async function spiral(page, draws) {
  const box = (await page.locator("canvas").first().boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  // The queue takes the rest of the canvas.
  const height = box.height - 90;
  for (let i = 0; i < FRAMES; i++) {
    const radius = height * (0.1 + (0.35 * i) / FRAMES);
    const [x, y] = [Math.cos(i / 5), Math.sin(i / 5)];
    await page.mouse.move(box.x + box.width / 2 + radius * x, box.y + height / 2 + radius * y);
    if (i === 0 && draws) await page.mouse.down();
  }
}

/** Closes the page. @param {Page} page */
async function framesOf(page) {
  /** @type {number[]} */
  const log = await page.evaluate("log");
  await page.close();
  const frames = log.slice(1).map((time, i) => time - (log[i] ?? 0));
  return { frame: median(frames), mean: frames.reduce((sum, frame) => sum + frame) / frames.length };
}

/** @param {Browser} browser @param {number} side @param {boolean} draws */
async function play(browser, side, draws) {
  const board = Board.generate({ rows: side, cols: side, density: 10 });
  board.goal = null;
  // Early enough that the walls drawn on the small board do not end the search.
  const cells = (side * side) / 5;
  const scene = writeScene(sceneFrom(board.toText(), { moves: "queen", position: `${cells}`, step: "event" }));

  const page = await pageWith(browser, scene);
  await page.getByRole("button", { name: "More" }).click();
  await page.getByLabel("Speed", { exact: true }).fill("6");
  await page.getByRole("button", { name: "Play", exact: true }).click();

  await page.evaluate("log.length = 0");
  if (draws) {
    await spiral(page, true);
  } else {
    await page.waitForFunction(`log.length > ${FRAMES}`, null, { polling: 500 });
  }
  await page.getByRole("button", { name: /^(Pause|Stop)$/ }).waitFor();
  return framesOf(page);
}

/** @param {Browser} browser @param {number} side */
async function pointAtMaze(browser, side) {
  const maze = Board.generate({ rows: side, cols: side, pattern: "maze" });
  const page = await pageWith(browser, writeScene(sceneFrom(maze.toText(), { position: "end" })));
  await page.evaluate("log.length = 0");
  await spiral(page, false);
  return framesOf(page);
}

await init();
const browser = await launch();
const rows = [];
/** @type {Record<string, (side: number) => ReturnType<typeof framesOf>>} */
const JOBS = {
  Playing: (side) => play(browser, side, false),
  "Playing and drawing": (side) => play(browser, side, true),
  "Pointing at a solved maze": (side) => pointAtMaze(browser, side),
};
for (const [name, job] of Object.entries(JOBS)) {
  const [small, large] = [await job(30), await job(1000)];
  rows.push([
    name,
    ...[small, large].map(({ frame, mean }) => `${figure(frame)} (${figure(mean)})`),
    `${times(large.frame / small.frame)} (${times(large.mean / small.mean)})`,
  ]);
}
table(`Frame times in Chromium ${browser.version()}`, ["Median (mean)", "30², ms", "1000², ms", "Ratio"], rows);
await browser.close();
