// Playwright drives only its own build of Firefox. Puppeteer drives the one people have.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { toolPath } from "../../scripts/setup.js";

test("the main flow works in Firefox, and so does checking a program", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: toolPath("FIREFOX") });
  try {
    const faults = [];
    const open = async (url) => {
      const page = await browser.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.setViewport({ width: 1280, height: 720 });
      await page.goto(url);
      await page.waitForSelector(".count b");
      return page;
    };
    const texts = (page, selector) => () => page.$$eval(selector, (all) => all.map((one) => one.textContent));
    const page = await open(process.env.SITE);
    const counts = texts(page, ".count b");

    await page.keyboard.press("End");
    await expect.poll(counts).toEqual(["23", "15"]);
    await page.keyboard.press("Home");
    await expect.poll(counts).toEqual(["1", "1"]);
    await page.keyboard.press("ArrowRight");
    await expect.poll(counts).toEqual(["5", "5"]);
    await page.keyboard.press("End");

    // A drag down the second column cuts the first one off.
    const box = await (await page.$("canvas")).boundingBox();
    const side = Math.min(box.width / 5, (box.height - 85) / 3);
    const [x, y] = [box.x + box.width / 2 - side, box.y + (box.height - 85) / 2];
    await page.mouse.move(x, y - side);
    await page.mouse.down();
    await page.mouse.move(x, y + side, { steps: 3 });
    await page.mouse.up();
    await expect.poll(counts).toEqual(["13", "9"]);

    await page.click("button::-p-text(Share)");
    const link = await (
      await page.waitForFunction(() => document.querySelector("dialog[open] input[readonly]")?.value)
    ).jsonValue();
    await expect.poll(texts(await open(link), ".count b")).toEqual(["13", "9"]);

    const own = await open(process.env.SITE);
    const verdict = texts(own, ".verdict");
    // Firefox lets no script fill the clipboard, so the paste is handed to the page.
    const [late, right] = ["leetcode-exit", "leetcode-class"].map((name) =>
      readFileSync(`tests/fixtures/programs/${name}.py`, "utf8"),
    );
    for (const [code, words] of [
      [late, "Line 14 marks a cell when it leaves"],
      [right, "queues each cell once"],
    ]) {
      await own.evaluate((text) => {
        const paste = new Event("paste", { bubbles: true });
        Object.defineProperty(paste, "clipboardData", { value: { files: [], getData: () => text } });
        document.body.dispatchEvent(paste);
      }, code);
      await expect.poll(texts(own, ".cm-line")).toContain(code.split("\n")[0]);
      await own.locator("button:not([aria-disabled])::-p-text(Check)").click();
      await expect.poll(verdict, { timeout: 120_000 }).toEqual([expect.stringContaining(words)]);
    }
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
