import { expect, openBoard, PHONE, test } from "./support.js";

test("a 1000×1000 board can be drawn on and scrubbed, and is still drawn after memory has grown", async ({ app }) => {
  const before = await app.memory();
  await app.drop({ "big.in": `1\n1000 1000\n${openBoard(1000, 1000, "F")}\n` });
  await expect(app.answers).toHaveText("1 move");
  const at = await app.grid(1000, 1000);

  await app.drag([at(600, 300), at(600, 1010)]);
  await expect(app.answers).toHaveText("2 moves");
  await app.drag([at(580, 320), at(1010, 320)]);
  await app.press("Board", "Remove goal", "Board", "Go to end");
  const colours = async () => [await app.colour(at(300, 700)), await app.colour(at(850, 700))];
  expect(await colours()).toEqual(["done", "unseen"]);

  const [end, total] = [await app.picture(), await app.counts.textContent()];
  await app.field("Position").fill("400000");
  await app.settle();
  const middle = await app.picture();
  await app.keys("ArrowLeft", "Home");
  expect(await colours()).toEqual(["unseen", "unseen"]);
  await app.field("Position").fill("400000");
  await app.settle();
  await expect.poll(async () => (await app.picture()) === middle).toBe(true);
  await app.keys("End");
  await expect(app.counts).toHaveText(total);
  expect((await app.picture()) === end).toBe(true);
  expect(await app.memory()).toBeGreaterThan(before + 20e6);
});

test("a wall one cell thick shows when many cells share a pixel", async ({ app }) => {
  const rows = openBoard(2000, 2000).split("\n");
  const walls = [301, 702, 1103, 1504];
  for (const row of walls) rows[row] = "X".repeat(2000);
  await app.drop({ "thin.txt": rows.join("\n") });
  const at = await app.grid(2000, 2000);
  for (const row of walls) {
    const near = await Promise.all([-9, -6, -3, 0, 3, 6, 9].map((off) => app.colour(at(row + off, 1000))));
    expect(near.filter((colour) => colour !== "unseen")).not.toEqual([]);
  }
});

test("the wheel and the keys zoom in to numbered cells, and Fit comes back", async ({ app, page }) => {
  await app.drop({ "big.txt": openBoard(300, 300, "F") });
  await app.keys("End");
  const fitted = await app.picture();
  const place = (await app.grid(300, 300))(200, 100);
  await page.mouse.move(place.x, place.y);
  for (let notch = 0; notch < 5; notch++) await page.mouse.wheel(0, -400);
  await app.drag([place]);
  const walls = (await app.rows()).flatMap((row, i) => (row.includes("X") ? [[i, row.indexOf("X")]] : []));
  expect(walls).toEqual([[expect.closeTo(200, -0.6), expect.closeTo(100, -0.6)]]);
  expect(await app.colour(place)).toBe("wall");
  await app.keys("ControlOrMeta+z", "-", "+");
  expect((await app.picture()) === fitted).toBe(false);
  await app.press("Fit the board");
  expect((await app.picture()) === fitted).toBe(true);
});

test("the queue shows a window onto any part of a long queue", async ({ app }) => {
  await app.drop({ "big.in": `1\n300 300\n${openBoard(300, 300, "F")}\n` });
  await app.keys("Home", "ArrowRight");
  await expect(app.root.locator(".queue")).toContainText("897 waiting");
  await app.field("Place in queue 1").fill("873");
  await expect(app.queue().last()).toHaveText("(299,0)");
  await expect(app.queue()).toHaveCount(24);
});

test("a long run shows its progress and can be stopped", async ({ app, page }) => {
  await app.drop({ "big.txt": openBoard(2000, 2000) });
  await app.toggleRules();
  await app.choose("Moves", "queen");
  await app.choose("Rays", "wall");
  await app.button("Go to end").click();
  await expect(app.root.getByRole("progressbar", { name: "Searching" })).toBeVisible();
  await page.keyboard.press("Escape");
  await app.settle();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.root.locator(".queue")).toContainText("waiting");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two fingers zoom, and draw nothing", async ({ app }) => {
    await app.drop({ "big.txt": openBoard(60, 60) });
    const [at, fitted] = [await app.grid(60, 60), await app.picture()];
    await app.touch([2, 6, 12, 20].map((apart) => [at(30, 30 - apart), at(30, 30 + apart)]));
    expect((await app.rows()).join("\n")).toBe(openBoard(60, 60));
    expect((await app.picture()) === fitted).toBe(false);
  });
});
