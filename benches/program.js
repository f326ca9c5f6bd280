// Run and Check on the real page, once Python has started. The peer is the same check on the command line.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { sceneFrom, writeScene } from "../pkg/engine.js";
import { Board, init } from "../pkg/node.js";
import { buildSite } from "../scripts/pkg.js";
import { run, targetFolder, toolPath } from "../scripts/setup.js";
import { figure, median, table, timed, times } from "./measure.js";

const PROGRAMS = ["function", "leetcode-exit", "leetcode-no-skip", "labyrinth", "queen-stops-early"];

/** Runs in the page: the milliseconds from a press until the panel and the pane have their result. @param {string} name */
async function press(name) {
  const began = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent === name)?.click();
  do await new Promise(requestAnimationFrame);
  while (document.querySelector(".working, main[aria-busy=true]"));
  return performance.now() - began;
}

await init();
buildSite();
run("cargo", ["build", "--locked", "--quiet", "--release"]);
const server = await preview({ mode: "site", logLevel: "warn", preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: toolPath("CHROMIUM") ?? "" });
const scene = sceneFrom(Board.generate({ rows: 20, cols: 20, density: 15, seed: 2 }).toText(), {});
const rows = [];
for (const name of PROGRAMS) {
  const file = `tests/fixtures/programs/${name}.py`;
  const link = deflateSync(writeScene({ ...scene, code: readFileSync(file, "utf8") })).toString("base64url");
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls?.local[0]}#${link}`);
  await page.locator(".cm-editor").waitFor();
  /** @param {string} button */
  const thrice = async (button) =>
    median([
      await page.evaluate(press, button),
      await page.evaluate(press, button),
      await page.evaluate(press, button),
    ]);
  const [start, runs, checks] = [await page.evaluate(press, "Run"), await thrice("Run"), await thrice("Check")];
  await page.close();
  const peer = median(
    [1, 2, 3].map(() => timed(() => spawnSync(join(targetFolder(), "release/gridwave"), ["check", file])).ms),
  );
  rows.push([name, ...[start, runs, checks, peer].map(figure), times(checks / peer)]);
}
table(
  "A student's program",
  ["Program", "First Run, ms", "Run on 20², ms", "Check, ms", "Command line, ms", "Ratio"],
  rows,
);
await browser.close();
await server.close();
