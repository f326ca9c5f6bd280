import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { Driver, expect, test } from "./support.js";

const FIXTURES = "tests/fixtures/scenes";
const linkTo = (scene) => `${process.env.SITE}#${deflateSync(scene).toString("base64url")}`;

test("a link opens the same moment in a fresh profile, and the author's text stays text", async ({ app, browser }) => {
  const words = `<img src=x onerror="alert(1)"> & é 🌊 #1 100%`;
  await app.drag([(await app.grid(3, 5))(0, 4)]);
  await app.more("Event");
  await app.more("First difference");
  await app.press("Share");
  await app.field("Title").fill("Week 3");
  await app.field("Question").fill(words);
  await app.press("Close");
  const link = await app.link();

  const profile = await browser.newContext();
  const student = await new Driver(await profile.newPage()).open(link);
  await expect(student.root.locator(".headline")).toHaveText(`Week 3${words}`);
  await expect(student.sentences).toHaveText(await app.sentences.allTextContents());
  await expect(student.root.locator(".pane ol")).toHaveText(await app.root.locator(".pane ol").allTextContents());
  expect(await student.scene()).toBe(await app.scene());
  await profile.close();
});

test("a link to a 30×30 maze is under 400 characters", async ({ app }) => {
  await app.press("Draw", "Board");
  await app.enter("Rows", 30);
  await app.enter("Columns", 30);
  await app.press("Maze", "Step forward");
  expect((await app.link()).length).toBeLessThan(400);
});

test("a board too large for a link is offered as a file, which opens the same moment", async ({ app }) => {
  await app.press("Draw", "Board");
  await app.enter("Rows", 200);
  await app.enter("Columns", 200);
  await app.press("Random", "Step forward", "Share");
  await expect(app.root.getByRole("dialog")).toContainText("too many to send");
  const file = await app.download("Save as file");
  await app.press("Close", "Gridwave");
  await app.drop({ "board.gridwave": file });
  expect(await app.scene()).toBe(String(file));
  await expect(app.field("Position")).toHaveValue("1");
});

for (const name of readdirSync(FIXTURES, { recursive: true }).filter((name) => name.endsWith(".gridwave"))) {
  test(`the link, file and stored board "${name}" open whole`, async ({ page }) => {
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
      (scene) => localStorage.setItem("gridwave.board.9798156800000.a1b2c3", scene),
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
    [linkTo("gridwave 3\nwhatever comes"), "newer Gridwave"],
  ]) {
    await app.open(link);
    await expect(app.notice).toContainText(words);
    expect((await app.rows())[0]).toBe("X....");
  }
});

test("a link can be copied where there is no clipboard object, as on plain http", async ({ app, page, context }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await app.press("Share");
  await app.field("Title").fill("Week 3");
  await app.press("Copy link");
  await expect(app.root.locator(".status")).toHaveText("Link copied.");
  expect(await (await new Driver(await context.newPage()).open()).clipboard()).toBe(
    await app.field("Link").inputValue(),
  );
});

test("the browser's Back closes Share, which would copy another board", async ({ app, page }) => {
  await app.paste("S.F");
  await app.press("Share");
  await page.goBack();
  await expect(app.root.getByRole("dialog")).toBeHidden();
});

test("the single file runs from file:// with no network, and opens a pasted link", async ({ app, context }) => {
  await app.keys("ArrowRight");
  const link = await app.link();
  await context.setOffline(true);
  await app.open(pathToFileURL("pkg/gridwave.html").href);
  await app.keys("End");
  await expect(app.counts).toHaveText(["23", "15"]);
  await app.paste(link);
  await expect(app.counts).toHaveText(["5", "5"]);
  await app.more("Wave");
  await app.share("Picture");
  expect(new GifReader(await app.download("Save GIF")).numFrames()).toBeGreaterThan(1);
});

/** How many pixels are the red of a duplicate. */
const red = (rgba) => rgba.filter((value, i) => i % 4 === 0 && Math.abs(value - 200) < 14 && rgba[i + 1] < 45).length;

async function film(app, press) {
  const gif = new GifReader(await app.download("Save GIF", press));
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return { red: red(pixels), rests: gif.frameInfo(frame).delay > 10 };
  });
}

test("a PNG holds the frame, its title and its legend, and the encoder is loaded only then", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const app = await new Driver(page).open();
  await app.field("Position").fill("5");
  await app.press("Share");
  await app.field("Title").fill("Week 3");
  await app.press("Picture");
  expect(requests.join()).not.toContain("pictures");
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (!this.canvas.isConnected) written.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  expect(red(PNG.sync.read(await app.download("Save PNG")).data)).toBeGreaterThan(8 * 3000);
  expect(await page.evaluate(() => written)).toEqual(
    expect.arrayContaining(["Week 3", "duplicate", "Queue: 10 waiting"]),
  );
  expect(requests.join()).toContain("pictures");
});

test("a GIF follows the size of the steps and the range, and a double click does not cancel it", async ({ app }) => {
  await app.more("Wave");
  await app.share("Picture");
  const waves = await film(app, "dblclick");
  expect(waves.filter(({ rests }) => rests).map(({ red }) => red > 500)).toEqual([false, false, true, true, true]);
  expect(waves.length).toBe(5 + 4 * 6);

  await app.press("Close");
  await app.more("Cell");
  await app.share("Picture");
  await app.field("From cell").fill("3");
  await app.field("To cell").fill("5");
  expect((await film(app)).filter(({ rests }) => rests).map(({ red }) => red > 500)).toEqual([false, true, true]);
});
