// Drawing, with a test for each fault that users report in other visualisers.

import { expect, openBoard, PHONE, test } from "./support.js";

test("a drag draws a wall, a drag from a wall erases, and both can be undone", async ({ app }) => {
  const at = await app.grid(3, 5);
  await app.drag([at(0, 1), at(1, 1), at(2, 1)]);
  expect(await app.rows()).toEqual([".X...", ".XS..", ".X..."]);
  expect(await app.colour(at(2, 1))).toBe("wall");
  await app.drag([at(0, 1), at(1, 1)]);
  expect(await app.rows()).toEqual([".....", "..S..", ".X..."]);
  await app.keys("ControlOrMeta+z", "ControlOrMeta+z");
  expect(await app.rows()).toEqual([".....", "..S..", "....."]);
  await app.press("Redo");
  expect(await app.rows()).toEqual([".X...", ".XS..", ".X..."]);
});

test("the endpoints can be dragged, and with no goal the board floods", async ({ app }) => {
  await app.paste(openBoard(3, 5, "F"));
  const at = await app.grid(3, 5);
  await app.drag([at(0, 0), at(1, 1)]);
  await app.drag([at(2, 4), at(1, 3)]);
  expect(await app.rows()).toEqual([".....", ".S.F.", "....."]);
  await expect(app.answers).toHaveText("2 moves");
  await app.press("Board", "Remove goal", "Go to end");
  await expect(app.sentences).toHaveText("The queue is empty: 15 entries for 15 cells.");
});

test("the board can be resized, cleared, and generated again from its seed", async ({ app }) => {
  await app.press("Board");
  await app.enter("Rows", 9);
  await app.enter("Columns", 11);
  for (const pattern of ["Random walls", "Maze", "Rooms"]) {
    await app.press(pattern);
    await app.enter("Seed", 7);
    const first = await app.rows();
    await app.enter("Seed", 8);
    expect(await app.rows()).not.toEqual(first);
    await app.enter("Seed", 7);
    expect(await app.rows()).toEqual(first);
  }
  await app.press("Clear");
  expect((await app.rows()).join("\n")).toBe(openBoard(9, 11, "F"));
});

test("a pen draws", async ({ app, page }) => {
  const at = await app.grid(3, 5);
  const session = await page.context().newCDPSession(page);
  const pen = (type, place, buttons) =>
    session.send("Input.dispatchMouseEvent", { type, ...place, buttons, button: "left", pointerType: "pen" });
  await pen("mousePressed", at(0, 0), 1);
  await pen("mouseMoved", at(0, 3), 1);
  await pen("mouseReleased", at(0, 3), 0);
  expect(await app.rows()).toEqual(["XXXX.", "..S..", "....."]);
});

test("a fast drag leaves no gaps", async ({ app }) => {
  await app.paste(openBoard(5, 11));
  const at = await app.grid(5, 11);
  await app.drag([at(2, 0), at(2, 10)]);
  expect((await app.rows())[2]).toBe("XXXXXXXXXXX");
});

test("releasing the button outside the page lifts the pen", async ({ app, page }) => {
  const at = await app.grid(3, 5);
  await page.mouse.move(at(0, 0).x, at(0, 0).y);
  await page.mouse.down();
  await page.mouse.move(-40, at(0, 0).y);
  await page.mouse.up();
  for (const col of [0, 2, 4]) await page.mouse.move(at(2, col).x, at(2, col).y);
  await app.settle();
  expect(await app.rows()).toEqual(["X....", "..S..", "....."]);
  expect(await app.colour(at(2, 2))).toBe("unseen");
});

test("a right click erases, and opens no menu", async ({ app, page }) => {
  await page.evaluate(() => addEventListener("contextmenu", (event) => (window.menu = !event.defaultPrevented)));
  const at = await app.grid(3, 5);
  await app.drag([at(0, 0), at(0, 2)]);
  await app.drag([at(0, 3), at(0, 2)], { button: "right" });
  expect(await app.rows()).toEqual(["XX...", "..S..", "....."]);
  expect(await page.evaluate(() => window.menu)).toBe(false);
});

test("a wall drawn during a run re-runs the search at the same position", async ({ app }) => {
  await app.keys("ArrowRight", "ArrowRight");
  const at = await app.grid(3, 5);
  await app.drag([at(0, 1), at(2, 1)]);
  await expect(app.field("Position")).toHaveValue("2");
  await expect(app.queue(1)).toHaveText(["(2,2)", "(1,3)", "(0,3)"]);
  await app.keys("End");
  await expect(app.counts).toHaveText(["13", "9"]);
  expect(await app.colour(at(1, 0))).toBe("unseen");
});

test("no wall is painted over the start or the goal", async ({ app }) => {
  await app.paste(".....\n.S.F.\n.....");
  const at = await app.grid(3, 5);
  await app.drag([at(1, 0), at(1, 4)]);
  expect((await app.rows())[1]).toBe("XSXFX");
  await app.drag([at(1, 1), at(1, 2)]);
  expect((await app.rows())[1]).toBe("XSXFX");
});

test("a start on the goal gives 0, and a 1×1 board works", async ({ app }) => {
  await app.paste("S.\n.F");
  const at = await app.grid(2, 2);
  await app.drag([at(1, 1), at(0, 0)]);
  await app.press("Go to end", "Board");
  await expect(app.sentences).toHaveText("The goal is out: 0 moves, after 1 entry.");
  await app.enter("Rows", 1);
  await app.enter("Columns", 1);
  await expect(app.answers).toHaveText("0 moves");
  await app.press("Remove goal");
  await expect(app.sentences).toHaveText("The queue is empty: 1 entry for 1 cell.");
});

test("the corner rule is on show whenever there are diagonals", async ({ app }) => {
  await app.paste("1\n2 2\nSX\nXF");
  await expect(app.root.locator(".rest")).toContainText("Squeeze between walls");
  await expect(app.answers).toHaveText("1 move");
  await app.toggleRules();
  await app.choose("Diagonals", "cut");
  await expect(app.answers).toHaveText("no path");
});

for (const deviceScaleFactor of [1.25, 3]) {
  test.describe(`at density ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("the canvas is crisp and clicks land on their cell, before and after a resize", async ({ app, page }) => {
      for (const [row, size] of [
        [0, { width: 1280, height: 720 }],
        [2, { width: 933, height: 611 }],
      ]) {
        await page.setViewportSize(size);
        await app.settle();
        const spare = await app.canvas().evaluate((c) => c.getBoundingClientRect().width * devicePixelRatio - c.width);
        expect(Math.abs(spare)).toBeLessThan(0.1);
        const at = await app.grid(3, 5);
        await app.drag([at(row - 0.44, 0.56)]);
        await app.drag([at(row + 0.44, 3.44)]);
        expect((await app.rows())[row]).toBe(".X.X.");
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws, and does not scroll the page", async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 480 });
    await app.settle();
    expect(await page.evaluate(() => document.documentElement.scrollHeight > innerHeight)).toBe(true);
    const at = await app.grid(3, 5);
    await app.touch([2, 1.5, 1, 0.5, 0].map((row) => [at(row, 0)]));
    expect(await app.rows()).toEqual(["X....", "X.S..", "X...."]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the panes stack, the transport is in reach, and nothing scrolls sideways", async ({ app, page }) => {
    const [upper, lower] = [await app.canvas(0).boundingBox(), await app.canvas(1).boundingBox()];
    expect(lower.y).toBeGreaterThan(upper.y + upper.height);
    for (const buttons of [[], ["Go to end", "Board"], ["Code"], ["Growth"]]) {
      for (const name of buttons) await app.button(name).last().tap();
      await app.settle();
      await expect(app.button("Step forward")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
});
