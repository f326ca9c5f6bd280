import { Driver, expect, openBoard, test } from "./support.js";

test("End shows 23 and 15, even if it is pressed before the engine has loaded", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(process.env.SITE);
  await page.keyboard.press("End");
  release();
  await expect(new Driver(page).counts).toHaveText(["23", "15"]);
});

test("it opens paused, and steps both ways by keys and by buttons", async ({ app }) => {
  await expect(app.root.locator(".name")).toHaveText(["Mark on exit", "Mark on entry"]);
  await expect(app.counts).toHaveText(["1", "1"]);
  const opening = await app.picture();
  await app.keys("ArrowRight");
  await expect(app.queue(1)).toHaveText(["(0,2)", "(2,2)", "(1,1)", "(1,3)"]);
  await app.keys("PageDown", "PageDown");
  await app.press("Step forward");
  await expect(app.counts).toHaveText(["12", "10"]);
  await expect(app.root.locator(".chip.duplicate > [aria-hidden]")).toHaveText(["(0,1)", "(2,1)"]);
  await expect(app.sentences.first()).toContainText("waiting but not marked, so they are queued again");
  await app.keys("ArrowLeft", "PageUp");
  await expect(app.counts).toHaveText(["7", "7"]);
  await app.press("Step back", "Step back");
  expect(await app.picture()).toBe(opening);
});

test("the canvas shows waiting and marked as separate signs", async ({ app }) => {
  await app.keys("ArrowRight");
  for (const [pane, ground] of ["unseen", "marked"].entries()) {
    const at = await app.grid(3, 5, pane);
    expect(await app.colour(at(0, 2.22), pane)).toBe("waiting");
    expect(await app.colour(at(0.35, 2.35), pane)).toBe(ground);
    expect(await app.colour(at(0, 0), pane)).toBe("unseen");
    expect(await app.colour(at(1.3, 2.3), pane)).toBe("done");
  }
  await app.keys("End");
  const [exit, entry] = [await app.grid(3, 5, 0), await app.grid(3, 5, 1)];
  expect([await app.colour(exit(-0.44, 0.33), 0), await app.colour(entry(-0.44, 0.33), 1)]).toEqual(["badge", "done"]);
});

test("a ray is a line from its origin, and the path is drawn at the end", async ({ app }) => {
  await app.paste("1\n3 6\nS....X\n......\n....F.");
  const at = await app.grid(3, 6);
  await app.keys("Home");
  expect(await app.colour(at(0, 2.4))).toBe("unseen");
  await app.keys("ArrowRight");
  await expect.poll(() => app.colour(at(0, 2.4))).toBe("ray");
  expect(await app.colour(at(0, 5))).toBe("wall");
  await app.paste("1\n1 4\nS..F");
  expect(await app.colour((await app.grid(1, 4))(0, 1.4))).toBe("path");
});

test("a step is an event, a cell or a wave", async ({ app }) => {
  await app.choose("Step", "wave");
  await app.press("Step forward", "Step forward");
  await expect(app.counts).toHaveText(["15", "11"]);
  await app.press("Go to start");
  await app.choose("Step", "event");
  await app.press("Step forward", "Step forward");
  await expect(app.sentences.last()).toHaveText("(1,2) comes out of the queue, at distance 0.");
});

test("Space plays to the end, and the scrubber goes anywhere", async ({ app, page }) => {
  await app.field("Speed").fill("5");
  await app.leaveField();
  await page.keyboard.press("Space");
  await expect(app.counts).toHaveText(["23", "15"]);
  await expect(app.button("Play")).toBeVisible();
  const { x, y, width, height } = await app.field("Position").boundingBox();
  await app.drag([width - 5, width / 2, 0].map((along) => ({ x: x + along, y: y + height / 2 })));
  await expect(app.counts).toHaveText(["1", "1"]);
});

test("First difference goes to the first duplicate", async ({ app }) => {
  await app.choose("Step", "event");
  await app.press("First difference");
  await expect(app.sentences).toHaveText([
    "(0,1) is waiting but not marked yet, so it is queued again.",
    "(0,1) was marked when it was queued, so it is skipped.",
  ]);
});

test("each pane has its own rules, and one click leaves a single pane", async ({ app }) => {
  await app.keys("End");
  await app.toggleRules();
  await app.choose("Marking", "exit-no-skip");
  await expect(app.counts).toHaveText(["27", "15"]);
  await app.choose("Moves", "knight");
  await expect(app.root.getByLabel("Algorithm")).toHaveCount(0);
  await app.press("Close search 1");
  await expect(app.counts).toHaveText(["15"]);
  await app.press("Compare");
  await expect(app.counts).toHaveText(["23", "15"]);
});

test("pointing at an entry lights its cell, and the reverse", async ({ app, page }) => {
  await app.keys("ArrowRight");
  const at = await app.grid(3, 5);
  await app.queue().nth(2).hover();
  await expect.poll(() => app.colour(at(0.525, 0.8))).toBe("focus");
  await page.mouse.move(at(2, 2).x, at(2, 2).y);
  await expect(app.root.locator(".chip.lit > [aria-hidden]")).toHaveText(["(2,2)", "(2,2)"]);
});

test("a runaway queue ends in the limit outcome", async ({ app }) => {
  await app.paste(openBoard(40, 40));
  await app.toggleRules();
  await app.choose("Marking", "exit-no-skip");
  await app.press("Go to end");
  await expect(app.sentences).toContainText("passed the limit of 4,006,400 queue entries");
  expect((await app.rows()).join("\n")).toBe(openBoard(40, 40));
});
