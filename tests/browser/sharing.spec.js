import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { Driver, expect, test } from "./support.js";

const FIXTURES = "tests/fixtures/scenes/v1";
const linkTo = (scene) => `${process.env.SITE}#${deflateSync(scene).toString("base64url")}`;

test("a link opens the same moment in a fresh profile, and the author's text stays text", async ({ app, browser }) => {
  const words = `<img src=x onerror="alert(1)"> & é 🌊 #1 100%`;
  await app.drag([(await app.grid(3, 5))(0, 4)]);
  await app.choose("Step", "event");
  await app.press("First difference", "Share");
  await app.field("Title").fill("Week 3");
  await app.field("Question").fill(words);
  await app.press("Close");
  const link = await app.link();

  const profile = await browser.newContext();
  const student = await new Driver(await profile.newPage()).open(link);
  await expect(student.root.locator(".prompt p")).toHaveText(`Week 3 ${words}`);
  await expect(student.sentences).toHaveText(await app.sentences.allTextContents());
  await expect(student.queue()).toHaveText(await app.queue().allTextContents());
  expect(await student.scene()).toBe(await app.scene());
  await profile.close();
});

test("a link to a 30×30 maze is under 400 characters", async ({ app }) => {
  await app.press("Board");
  await app.enter("Rows", 30);
  await app.enter("Columns", 30);
  await app.press("Maze", "Step forward");
  expect((await app.link()).length).toBeLessThan(400);
});

test("a board too large for a link is offered as a file, which opens the same moment", async ({ app }) => {
  await app.press("Board");
  await app.enter("Rows", 200);
  await app.enter("Columns", 200);
  await app.press("Random walls", "Step forward", "Share");
  await expect(app.root.getByRole("dialog")).toContainText("too many to send");
  const file = await app.download("Save as file");
  await app.press("Close", "Gridwave");
  await app.drop({ "board.gridwave": file });
  expect(await app.scene()).toBe(String(file));
  await expect(app.field("Position")).toHaveValue("1");
});

for (const name of readdirSync(FIXTURES).filter((name) => name.endsWith(".gridwave"))) {
  test(`the version 1 link, file and stored board "${name}" open whole`, async ({ page }) => {
    const read = (extension) => readFileSync(`${FIXTURES}/${name.replace("gridwave", extension)}`, "utf8");
    const app = new Driver(page);
    const check = async () => {
      for (const words of read("shows").trim().split("\n")) await expect(app.root.locator("main")).toContainText(words);
    };
    await app.open(`${process.env.SITE}#${read("link").trim()}`);
    await check();
    await app.press("Gridwave");
    await app.drop({ [name]: read("gridwave") });
    await check();
    await page.evaluate(
      (scene) => localStorage.setItem("gridwave.board.1798156800000.a1b2c3", scene),
      read("gridwave"),
    );
    await page.goto("about:blank");
    await app.open();
    await check();
  });
}

test("a damaged, oversized or newer link gets a clear message, and the user's board stays", async ({ app }) => {
  await app.drag([(await app.grid(3, 5))(0, 0)]);
  const whole = linkTo(await app.scene());
  for (const [link, words] of [
    [whole.slice(0, -9), "cut short"],
    [`${process.env.SITE}#%%%`, "damaged"],
    [linkTo("gridwave 1\nsize 1 2\nstart 0 5\npane\nwalls 00"), "off the board"],
    [linkTo(Buffer.alloc(100e6, "0")), "more than the largest board"],
    [linkTo("gridwave 2\nwhatever comes"), "newer Gridwave"],
  ]) {
    await app.open(link);
    await expect(app.notice).toContainText(words);
    expect((await app.rows())[0]).toBe("X....");
  }
});

test("a reload brings back the drawing and the position, and so does a new tab", async ({ app, page, context }) => {
  await app.drag([(await app.grid(3, 5))(0, 0)]);
  await app.keys("End");
  await page.reload();
  await expect(app.counts).toHaveText(["21", "14"]);
  const tab = await new Driver(await context.newPage()).open();
  expect((await tab.rows())[0]).toBe("X....");
});

test("Back and My boards return to a drawing after a lesson, a file and a link", async ({ app, page }) => {
  const link = await app.link();
  await app.drag([(await app.grid(3, 5))(0, 0)]);
  await app.press("Lessons");
  await app.root.locator(".lessons button").nth(4).click();
  await app.paste("S.F");
  await app.open(link);
  const firstRow = () => expect.poll(async () => (await app.rows())[0]);
  for (const row of ["S.F", "S..", "X...."]) {
    await page.goBack();
    await firstRow().toBe(row);
  }
  await expect(app.counts).toHaveCount(2);
  await page.goForward();
  await expect(app.root.locator(".guide")).toContainText("Stop too early");
  await app.press("Open");
  await app.root.getByRole("button", { name: /^3×5/ }).click();
  await firstRow().toBe("X....");
});

test("two tabs that draw on one board each keep their own", async ({ app, context }) => {
  const at = await app.grid(3, 5);
  await app.drag([at(0, 0)]);
  const tab = await new Driver(await context.newPage()).open();
  await tab.drag([at(0, 1)]);
  await app.drag([at(2, 4)]);
  for (const own of [app, tab]) await own.page.reload();
  expect([await app.rows(), await tab.rows()]).toEqual([
    ["X....", "..S..", "....X"],
    ["XX...", "..S..", "....."],
  ]);
  await (await app.ready()).press("Open");
  await expect(app.root.locator(".kept li")).toHaveCount(2);
});

for (const [kind, breakStorage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => JSON.parse("quota") }),
})) {
  test(`${kind} storage is reported, and a reload still keeps the drawing`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    const app = await new Driver(page).open();
    await app.drag([(await app.grid(3, 5))(0, 0)]);
    await expect(app.notice).toContainText("storage is full or blocked");
    await page.reload();
    await (await app.ready()).press("Open", "Close", "Go to end");
    await expect(app.counts).toHaveText(["21", "14"]);
  });
}

test("the single file runs from file:// with no network, and opens a pasted link", async ({ app, context }) => {
  await app.keys("ArrowRight");
  const link = await app.link();
  await context.setOffline(true);
  await app.open(pathToFileURL("pkg/gridwave.html").href);
  await app.keys("End");
  await expect(app.counts).toHaveText(["23", "15"]);
  await app.paste(link);
  await expect(app.counts).toHaveText(["5", "5"]);
  await app.press("Share");
  expect(new GifReader(await app.download("Save GIF")).numFrames()).toBeGreaterThan(1);
});

/** How many pixels are the amber of a waiting cell. */
const amber = (rgba) =>
  rgba.filter((red, i) => i % 4 === 0 && red > 240 && Math.abs(rgba[i + 1] - 182) < 12 && rgba[i + 2] < 70).length;

test("a PNG holds the frame and a GIF holds the run, and the encoder is loaded only then", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const app = await new Driver(page).open();
  await app.press("Step forward", "Share");
  expect(requests.join()).not.toContain("pictures");
  expect(amber(PNG.sync.read(await app.download("Save PNG")).data)).toBeGreaterThan(8 * 3000);
  expect(requests.join()).toContain("pictures");

  const waitingPerFrame = async () => {
    const gif = new GifReader(await app.download("Save GIF"));
    return Array.from({ length: gif.numFrames() }, (_, frame) => {
      const pixels = new Uint8Array(gif.width * gif.height * 4);
      gif.decodeAndBlitFrameRGBA(frame, pixels);
      return amber(pixels);
    });
  };
  const whole = await waitingPerFrame();
  expect([whole.length, whole[1] > whole[0], whole.at(-1)]).toEqual([25, true, 0]);
  await app.field("From cell").fill("1");
  await app.field("To cell").fill("3");
  await expect(app.button("Save GIF")).toBeVisible();
  expect(await waitingPerFrame()).toEqual(whole.slice(1, 4));
});
