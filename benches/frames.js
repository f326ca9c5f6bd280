// Frame times of the real page in Chromium, while it plays a queen search and while the mouse also draws on it.

import { chromium } from "@playwright/test";
import { sceneFrom, writeScene } from "../pkg/engine.js";
import { Board, init } from "../pkg/node.js";
import { toolPath } from "../scripts/setup.js";
import { figure, median, table, times } from "./measure.js";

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

/** @param {import("@playwright/test").Browser} browser @param {number} side @param {boolean} draws */
async function measure(browser, side, draws) {
  const board = Board.generate({ rows: side, cols: side, density: 10 });
  board.goal = null;
  // Early enough that the walls drawn on the small board do not end the search.
  const cells = (side * side) / 5;
  const scene = writeScene(sceneFrom(board.toText(), { moves: "queen", position: `${cells}`, step: "event" }));

  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watchFrames);
  await page.goto(new URL("../pkg/gridwave.html", import.meta.url).href);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.gridwave", mimeType: "", buffer: Buffer.from(scene) });
  await page.getByRole("button", { name: "Open this board" }).click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.waitForTimeout(3000);
  await page.getByRole("button", { name: "More" }).click();
  await page.getByLabel("Speed", { exact: true }).fill("6");
  await page.getByRole("button", { name: "Play", exact: true }).click();

  const box = (await page.locator("canvas").first().boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  // The queue takes the rest of the canvas.
  const height = box.height - 90;
  await page.evaluate("log.length = 0");
  if (draws) {
    // A spiral, so that nearly every move lands on a new cell.
    for (let i = 0; i < FRAMES; i++) {
      const radius = height * (0.1 + (0.35 * i) / FRAMES);
      const [x, y] = [Math.cos(i / 5), Math.sin(i / 5)];
      await page.mouse.move(box.x + box.width / 2 + radius * x, box.y + height / 2 + radius * y);
      if (i === 0) await page.mouse.down();
    }
  } else {
    await page.waitForFunction(`log.length > ${FRAMES}`, null, { polling: 500 });
  }
  /** @type {number[]} */
  const log = await page.evaluate("log");
  await page.getByRole("button", { name: /^(Pause|Stop)$/ }).waitFor();
  await page.close();
  const frames = log.slice(1).map((time, i) => time - (log[i] ?? 0));
  return { frame: median(frames), mean: frames.reduce((sum, frame) => sum + frame) / frames.length };
}

await init();
const browser = await chromium.launch({ executablePath: toolPath("CHROMIUM") ?? "" });
const rows = [];
for (const draws of [false, true]) {
  const [small, large] = [await measure(browser, 30, draws), await measure(browser, 1000, draws)];
  rows.push([
    draws ? "Playing and drawing" : "Playing",
    ...[small, large].map(({ frame, mean }) => `${figure(frame)} (${figure(mean)})`),
    `${times(large.frame / small.frame)} (${times(large.mean / small.mean)})`,
  ]);
}
table(`Frame times in Chromium ${browser.version()}`, ["Median (mean)", "30², ms", "1000², ms", "Ratio"], rows);
await browser.close();
