import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** Every test fails on a console error, an uncaught exception or a request to another origin. */
export const test = base.extend({
  expectedErrors: [null, { option: true }],
  context: async ({ context, expectedErrors }, use) => {
    const faults = [];
    const isOwn = (url) => /^(data|blob|file):/.test(url) || url.startsWith(`${new URL(process.env.SITE).origin}/`);
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => isOwn(request.url()) || faults.push(`request to ${request.url()}`));
    await context.addInitScript(watchMemory);
    await use(context);
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },
  app: async ({ page }, use) => use(await new Driver(page).open()),
});

function watchMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
}

/** The page or an embed, as a user sees and handles it. */
export class Driver {
  constructor(page, root = page.locator("#app")) {
    Object.assign(this, { page, root });
    this.counts = root.locator(".count b");
    this.sentences = root.locator(".sentence");
    this.answers = root.locator(".answer b");
    this.notice = root.locator(".notice");
  }

  async open(url = process.env.SITE) {
    await this.page.goto(url);
    return this.ready();
  }

  async ready() {
    await expect(this.page.locator("#loading")).toHaveCount(0);
    await this.settle();
    return this;
  }

  /** Waits until no seek is under way, and the picture has been drawn. */
  async settle() {
    const frames = () =>
      this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await frames();
    await expect(this.root.locator("[aria-busy=true]")).toHaveCount(0);
    await frames();
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).first().click();
    await this.settle();
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  field(label, index = 0) {
    return this.root.getByLabel(label, { exact: true }).nth(index);
  }

  async choose(label, value, index = 0) {
    await this.field(label, index).selectOption(value);
    await this.settle();
  }

  async enter(label, value) {
    await this.field(label).fill(String(value));
    await this.keys("Enter");
    await this.leaveField();
  }

  leaveField() {
    return this.root.focus();
  }

  /** Opens or closes the rules. */
  async toggleRules() {
    await this.root.locator("button.name").first().click();
    await this.settle();
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("ControlOrMeta+v");
  }

  /** `files` maps names to texts or buffers. */
  async drop(files) {
    const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const data = new DataTransfer();
      for (const [name, base64] of files)
        data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      return data;
    }, encoded);
    await this.canvas().dispatchEvent("drop", { dataTransfer });
    await this.settle();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).first().click()]);
    return readFileSync(await download.path());
  }

  async link() {
    await this.press("Share");
    await expect(this.root.locator(".status")).toHaveText("Link copied.");
    await this.press("Close");
    return this.clipboard();
  }

  scene() {
    return this.page.evaluate(() => history.state.scene);
  }

  /** The board as rows of `. X S F`. An endpoint on a wall shows as a wall. */
  async rows() {
    const scene = await this.scene();
    const line = (key) => new RegExp(`^${key} (.*)`, "m").exec(scene)?.[1];
    const [rows, cols] = line("size").split(" ").map(Number);
    const [walls, start, goal] = ["walls", "start", "goal"].map(line);
    const isWall = (row, col) =>
      (Number.parseInt(walls[row * Math.ceil(cols / 8) * 2 + (col >> 2)], 16) >> (col & 3)) & 1;
    const symbol = (row, col) =>
      isWall(row, col) ? "X" : `${row} ${col}` === start ? "S" : `${row} ${col}` === goal ? "F" : ".";
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => symbol(row, col)).join(""),
    );
  }

  queue(pane = 0) {
    return this.root.locator(".queue").nth(pane).locator(".chip > [aria-hidden]");
  }

  memory() {
    return this.page.evaluate(() => wasmMemory.buffer.byteLength);
  }

  canvas(pane = 0) {
    return this.root.locator("canvas").nth(pane);
  }

  /** A function from a cell to its place on the screen, found from the picture itself. The board must fit. */
  async grid(rows, cols, pane = 0) {
    const { left, top, width, height } = await this.canvas(pane).evaluate((canvas) => {
      const context = canvas.getContext("2d");
      const longestRun = ({ data }) => {
        const solid = Array.from({ length: data.length / 4 }, (_, i) => (data[4 * i + 3] === 255 ? "#" : " ")).join("");
        const run = [...solid.matchAll(/#+/g)].sort((a, b) => b[0].length - a[0].length)[0];
        return [run.index, run[0].length];
      };
      const [x, width] = longestRun(context.getImageData(0, (canvas.height >> 1) + 3, canvas.width, 1));
      const [y, height] = longestRun(context.getImageData(x + width - 2, 0, 1, canvas.height));
      const box = canvas.getBoundingClientRect();
      const scale = box.width / canvas.width;
      return { left: box.left + x * scale, top: box.top + y * scale, width: width * scale, height: height * scale };
    });
    return (row, col) => ({ x: left + ((col + 0.5) * width) / cols, y: top + ((row + 0.5) * height) / rows });
  }

  /** The name of the palette's colour at a place on the screen, or its hex code if it has none. */
  colour({ x, y }, pane = 0) {
    return this.canvas(pane).evaluate(
      (canvas, [x, y]) => {
        const box = canvas.getBoundingClientRect();
        const scale = canvas.width / box.width;
        const context = canvas.getContext("2d");
        const { data } = context.getImageData((x - box.left) * scale, (y - box.top) * scale, 1, 1);
        const hex = `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
        const isIt = (name) => {
          context.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
          return context.fillStyle === hex;
        };
        return (
          ["wall", "unseen", "waiting", "marked", "done", "ray", "path", "wrong", "badge", "focus"].find(isIt) ?? hex
        );
      },
      [x, y],
    );
  }

  picture(pane = 0) {
    return this.canvas(pane).evaluate((canvas) => canvas.toDataURL());
  }

  /** One pointer event for each place: the fastest drag there can be. */
  async drag(places, options) {
    const { mouse } = this.page;
    await mouse.move(places[0].x, places[0].y);
    await mouse.down(options);
    for (const { x, y } of places.slice(1)) await mouse.move(x, y);
    await mouse.up(options);
    await mouse.move(0, 0);
    await this.settle();
  }

  /** Real touches. Each frame holds one place for each finger. */
  async touch(frames) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [i, places] of frames.entries()) {
      const touchPoints = places.map((place, id) => ({ ...place, id }));
      await session.send("Input.dispatchTouchEvent", { type: i === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }
}

/** An open board with the start in its first corner and, if asked, the goal in its last. */
export function openBoard(rows, cols, goal = "") {
  const lines = Array.from({ length: rows }, () => ".".repeat(cols)).join("\n");
  return `S${lines.slice(1, lines.length - goal.length)}${goal}`;
}

/** Opens a page of course notes around `body`. Returns a function from an embed's index to its driver. */
export async function host(page, body) {
  const url = `${process.env.SITE}notes.html`;
  const html = `<!doctype html><html lang="en"><title>Notes</title><script src="grid-wave.js"></script>${body}`;
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: html }));
  await page.goto(url);
  return (index) => new Driver(page, page.locator("grid-wave").nth(index).locator(".gridwave"));
}

export async function beginLesson(app, title) {
  await app.press("Lessons");
  await app.root.locator(".lessons button", { has: app.page.getByText(title, { exact: true }) }).click();
  await app.settle();
}
