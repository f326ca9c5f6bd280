import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { beginLesson, Driver, expect, host, test } from "./support.js";

const LESSON = readFileSync("tests/fixtures/lessons/v1/homework.md", "utf8");

test("the offline file asks once for the class's address, and its QR code leads there", async ({ app, page }) => {
  await app.open(pathToFileURL("pkg/gridwave.html").href);
  await app.keys("ArrowRight");
  await app.press("Share");
  await app.field("Class address").fill("javascript://%0Aalert(1)");
  await app.press("Use it");
  await expect(app.root.getByRole("dialog")).toContainText("not a web address");
  await app.field("Class address").fill(` ${process.env.SITE}#old `);
  await app.press("Use it", "Close");
  await page.reload();
  await app.ready();
  const link = await app.link();
  expect(link).toMatch(new RegExp(`^${process.env.SITE}#e[\\w-]+$`));

  await app.press("Present", "Show the link as a QR code");
  await expect(app.field("Class address")).toHaveCount(0);
  const { data, width, height } = PNG.sync.read(await app.root.locator(".qr").screenshot());
  expect(height).toBeGreaterThan(550);
  expect(jsQR(data, width, height).data).toBe(link);
  await app.open(link);
  await expect(app.counts).toHaveText(["5", "5"]);
});

test("a lesson saves as one page that opens on it offline, and so does a lesson saved from that", async ({
  app,
  context,
}, info) => {
  for (const title of ["One </title><script>x()</script>", "Two"]) {
    await app.paste(LESSON.replace(/# .*/, `# ${title}`));
    await app.press("Share");
    const path = info.outputPath(`${title.slice(0, 3)}.html`);
    writeFileSync(path, await app.download("Save offline page"));
    expect(readFileSync(path, "utf8")).toContain("Permission is hereby granted");
    await context.setOffline(true);
    await app.open(pathToFileURL(path).href);
    await expect(app.root.locator(".eyebrow")).toHaveText(`${title} · 1 of 6`);
    await app.press("Next");
    await expect(app.field("Your name")).toBeVisible();
  }
});

test("framed at 700×450, a figure or a lesson is whole, and leaves the notes' history alone", async ({ app, page }) => {
  const snippets = [];
  const take = async (name) => {
    await app.share("Embed");
    await app.press(name, "Close");
    snippets.push(await app.clipboard());
  };
  await app.keys("ArrowRight");
  await app.press("Share");
  await app
    .field("Question")
    .fill('Which of these two searches will queue "more" entries by the end, and by how many?');
  await app.press("Close");
  await take("Copy <iframe>");
  await beginLesson(app, "Mark on entry");
  await take("Copy <iframe>");
  await app.paste(LESSON);
  await take("Copy <iframe>");
  await take("Copy <grid-wave>");

  const embed = await host(page, snippets.join("\n"));
  await expect(embed(0).counts).toHaveText(["5", "5"]);
  const entries = await page.evaluate(() => history.length);
  const framed = [0, 1, 2].map((i) => new Driver(page, page.frameLocator("iframe").nth(i).locator("#app")));
  const expectWhole = async (own, rows, cols, least) => {
    await own.root.scrollIntoViewIfNeeded();
    await own.settle();
    await expect(own.root.locator("header")).toHaveCount(0);
    expect(await own.root.evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([700, 450]);
    const at = await own.grid(rows, cols);
    expect((at(0, 1).x - at(0, 0).x) * cols).toBeGreaterThan(least);
  };
  await expectWhole(framed[0], 3, 5, 300);
  await expect(framed[0].root.locator(".headline")).toContainText("by how many?");
  await expectWhole(framed[1], 3, 5, 300);
  for (let i = 0; i < 5; i++) await framed[1].press("Next");
  await expect(framed[1].button("Start again")).toBeVisible();
  await framed[2].press("Next");
  await framed[2].field("Your name").fill("Ada");
  await framed[2].press("Begin");
  await expectWhole(framed[2], 3, 4, 250);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("an SVG holds the frame as shapes and text, and without captions no English", async ({ app, page }) => {
  const textsOf = async () =>
    page.evaluate(
      (svg) =>
        [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text, image, parsererror")].map(
          (own) => own.textContent || own.tagName,
        ),
      String(await app.download("Save SVG")),
    );
  await app.field("Position").fill("5");
  await app.press("Share");
  await app.field("Title").fill("<b>&\u0001");
  await app.press("Picture");
  expect(await textsOf()).toEqual(expect.arrayContaining(["<b>& ", "Queue: 10 waiting", "duplicate", "H"]));
  await app.field("With captions").uncheck();
  const bare = await textsOf();
  expect(bare).toContain("H");
  expect(bare.join()).not.toMatch(/[a-z]/);
});

test("a worksheet prints on two pages, with the answers on the second alone", async ({ app, page }) => {
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await app.share("Picture");
  await app.press("Print a worksheet", "Print a worksheet");
  await page.emulateMedia({ media: "print" });
  await expect(app.root).toBeHidden();
  const [sheet, key] = [0, 1].map((i) => page.locator(".worksheet article").nth(i));
  await expect(sheet.locator("ol")).toHaveText(["", ""]);
  await expect(sheet.locator("li")).toHaveCount(60);
  await expect(sheet.locator("svg").first()).not.toContainText(/\d/);
  await expect(key.locator("ol").last()).toHaveText("HCMGIBDLNFJAEKO");
  await expect(key.locator(".totals")).toContainText(["23", "15"]);
  for (const format of ["A4", "Letter"])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(2);

  await page.emulateMedia({ media: "screen" });
  await app.press("Close");
  await expect(page.locator(".worksheet")).toHaveCount(0);
  await app.paste(`S${".".repeat(40)}F`);
  await app.share("Picture");
  await app.press("Print a worksheet");
  await expect(app.root.locator(".status")).toContainText("use a smaller board");
});

test("a worksheet's key is in the unit that the page shows", async ({ app, page }) => {
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await app.paste("S5.F");
  await app.rules(0, "Cells", "Dijkstra");
  await app.expectAnswers("7");
  await app.share("Picture");
  await app.press("Print a worksheet");
  await expect(page.locator(".worksheet article").nth(1).locator(".totals")).toContainText("7");
});
