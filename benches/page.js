// The single-file page in Chromium, for the benchmarks that use it.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { toolPath } from "../scripts/setup.js";

/** @typedef {import("@playwright/test").Page} Page */

export const launch = () => chromium.launch({ executablePath: toolPath("CHROMIUM") ?? "" });

/** `watch` runs in the page before anything else. @param {import("@playwright/test").Browser} browser @param {() => void} watch */
export async function newPage(browser, watch) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(watch);
  await page.goto(new URL("../pkg/gridwave.html", import.meta.url).href);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.locator("input[type=file]").waitFor({ state: "attached" });
  return page;
}

/** Chooses a file in the Open dialog. @param {Page} page @param {string} name @param {string} text */
export async function choose(page, name, text) {
  const folder = mkdtempSync(join(tmpdir(), "gridwave-"));
  page.on("close", () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  await page.locator("input[type=file]").setInputFiles(join(folder, name));
  await page.locator(".preview, [role=alert] .flag").waitFor();
}

/** Waits for seeks, and for what is worked out in the background. @param {Page} page */
export async function rest(page) {
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
  await page.waitForTimeout(3000);
}
