// Nothing is lost.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { Driver, expect, openBoard, test } from "./support.js";

const QUEEN = "3\n3 3\nS..\nXX.\nF..\n2 3\nS..\n..F\n2 2\nS.\n.F\n";
const firstRows = async (app) => Promise.all((await app.kept()).map(async ({ scene }) => (await app.rows(scene))[0]));
const draw = async (app, size, ...cell) => app.drag([(await app.grid(...size))(...cell)]);
const reload = (app) => app.page.reload().then(() => app.ready());

test("a reload brings back the drawing and the position, and a new tab the drawing", async ({ app, context }) => {
  await draw(app, [3, 5], 0, 0);
  await app.keys("End");
  await reload(app);
  await expect(app.counts).toHaveText(["21", "14"]);
  expect((await (await new Driver(await context.newPage()).open()).rows())[0]).toBe("X....");
});

test("a drawing outlasts Clear and Maze, which do not pile up boards of their own", async ({ app }) => {
  await app.paste(openBoard(3, 5, "F"));
  await draw(app, [3, 5], 0, 4);
  await app.press("Board", "Maze", "Maze", "Clear", "Board");
  await draw(app, [3, 5], 0, 2);
  await reload(app);
  expect(await firstRows(app)).toEqual(["S.X..", "S...X"]);
});

test("every case of an input lasts, with its edits, through a reload, another input and Back", async ({
  app,
  page,
}) => {
  await app.paste(QUEEN);
  await app.press("Next case");
  await draw(app, [2, 3], 0, 1);
  await app.press("Next case");
  await reload(app);
  await app.paste("S.F");
  await page.goBack();
  await expect(app.field("Case")).toHaveValue("3");
  await app.press("Previous case");
  expect(await app.rows()).toEqual(["SX.", "..F"]);
  await expect(app.root.locator(".cases")).toContainText("Drawn on");
});

test("a pasted board, a title and a question outlast the tab", async ({ app, page, context }) => {
  await app.paste("S#.\n..F");
  await app.press("Share");
  await app.field("Title").fill("Week 3");
  await app.field("Question").pressSequentially("How far?");
  await page.close({ runBeforeUnload: true });
  const tab = await new Driver(await context.newPage()).open();
  expect(await tab.rows()).toEqual(["SX.", "..F"]);
  await expect(tab.root.locator(".headline")).toHaveText("Week 3How far?");
});

test("every wall of a held key is there after a reload", async ({ app, page }) => {
  await app.paste(openBoard(2, 260));
  await app.canvas().focus();
  await page.keyboard.down("Shift");
  for (let repeats = 0; repeats < 241; repeats++) await page.keyboard.down("ArrowRight");
  await reload(app);
  expect((await app.rows())[0].replaceAll(".", "")).toBe(`S${"X".repeat(241)}`);
});

test("Not saved stays in view for as long as it is true", async ({ app, page }) => {
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => JSON.parse("quota");
  });
  const warning = app.root.getByText("Not saved");
  await draw(app, [3, 5], 0, 0);
  await expect(warning).toBeInViewport();
  await app.paste("S.F");
  await expect(warning).toBeInViewport();
  await page.evaluate(() => void Object.assign(IDBObjectStore.prototype, { put }));
  await draw(app, [1, 3], 0, 1);
  await expect(warning).toBeHidden();
  expect((await firstRows(app)).sort()).toEqual(["SXF", "X...."]);
});

test("with storage blocked, the page says so, asks before leaving, and a reload keeps the drawing", async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: () => JSON.parse("denied") });
  });
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  const app = await new Driver(page).open();
  await draw(app, [3, 5], 0, 0);
  await expect(app.root.getByText("Not saved")).toBeVisible();
  await (await reload(app)).keys("End");
  await expect(app.counts).toHaveText(["21", "14"]);
  expect(asked).toEqual(["beforeunload"]);
});

test("someone's scene with the same walls does not replace a kept board", async ({ app }) => {
  await app.paste("S#F");
  const [{ scene }] = await app.kept();
  await app.open(`${process.env.SITE}#${deflateSync(`${scene}title Theirs\n`).toString("base64url")}`);
  await expect(app.root.locator(".headline")).toHaveText("Theirs");
  await app.compare();
  expect((await app.kept()).map((kept) => kept.scene)).toEqual([scene]);
});

test("two tabs that draw on one board each keep their own", async ({ app, context }) => {
  await draw(app, [3, 5], 0, 0);
  const tab = await new Driver(await context.newPage()).open();
  await draw(tab, [3, 5], 0, 1);
  await draw(app, [3, 5], 0, 4);
  for (const own of [app, tab]) await reload(own);
  expect([(await app.rows())[0], (await tab.rows())[0]]).toEqual(["X...X", "XX..."]);
  expect(await firstRows(app)).toEqual(["X...X", "XX..."]);
});

test("the first release's boards are moved in, told apart, and a damaged one is named", async ({ app, page }) => {
  const scene = (walls) => `gridwave 1\nsize 1 4\nstart 0 0\npane\nwalls ${walls}\n`;
  const released = { "1798156800000.a": scene("20"), "1798156800001.b": scene("40"), broken: "what?" };
  await page.evaluate(
    (all) => Object.entries(all).forEach(([id, text]) => void localStorage.setItem(`gridwave.board.${id}`, text)),
    released,
  );
  await reload(app);
  expect(await app.kept()).toEqual([
    { name: "Board 2", scene: scene("40") },
    { name: "Board 1", scene: scene("20") },
    { name: "Damaged board", scene: "what?" },
  ]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a board can be renamed, duplicated, deleted and brought back", async ({ app }) => {
  await app.paste(QUEEN);
  await app.press("Board", "My boards");
  await app.field("Name").fill("<i>Queens</i>");
  await app.keys("Enter");
  await app.press("Duplicate");
  await expect(app.root.locator(".kept li")).toHaveCount(2);
  await app.press("Delete");
  await expect(app.root.locator(".kept li")).toHaveCount(1);
  await app.root.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await app.press("Open <i>Queens</i> (copy)", "Next case");
  expect(await app.rows()).toEqual(["S..", "..F"]);
  await app.press("Board", "New board");
  expect((await app.rows()).join("")).not.toContain("X");
  expect((await app.kept()).map(({ name }) => name)).toEqual(["<i>Queens</i> (copy)", "<i>Queens</i>"]);
});

test("the version 1 export opens whole, once, and is written the same again", async ({ app }) => {
  const file = readFileSync("tests/fixtures/boards/v1.json", "utf8");
  for (const _ of ["first", "again"]) {
    await app.drop({ "boards.json": file });
    await expect(app.root.locator(".kept li")).toHaveCount(2);
    await app.press("Close");
  }
  await app.press("Open", "My boards");
  expect(JSON.parse(await app.download("Export all"))).toEqual(JSON.parse(file));
  await expect(app.root.locator(".kept")).toContainText("2 of 3 predictions right");
  await app.press("Open queen.in", "Next case");
  expect(await app.rows()).toEqual(["SXF"]);
});

test("the version 1 records of the database open whole", async ({ app, page }) => {
  await app.paste("S.F");
  await page.evaluate(async () => {
    const board = (walls) => ({
      rows: 1,
      cols: 3,
      start: { row: 0, col: 0 },
      goal: { row: 0, col: 2 },
      walls: Uint8Array.of(walls),
    });
    const scene = "gridwave 1\nsize 1 3\nstart 0 0\ngoal 0 2\npane\nwalls 00\n";
    const database = await new Promise((done) =>
      indexedDB.open("gridwave").addEventListener("success", ({ target }) => done(target.result)),
    );
    const library = database.transaction("library", "readwrite").objectStore("library");
    library.put(
      { version: 1, id: "1.a", name: "Old", time: 1, scene, cases: { index: 0, edited: { 1: board(2) } } },
      "board.1.a",
    );
    // Size, start, goal, walls and ground, notices. The third case differs from the first only in its goal.
    const first = [1, 3, 0, 0, 1, 0, 2, 1, 1, 0, 0, 1, 1, 4, ...new TextEncoder().encode("kept")];
    const others = [
      [1, 3, 0, 0, 1, 0, 2, 0, 0],
      [1, 3, 0, 0, 1, 0, 1, 0, 0],
    ];
    const shelf = { bytes: Uint8Array.from([first, ...others].flat()), ends: Uint32Array.of(18, 27, 36) };
    library.put({ shelf, kind: "cases", source: "" }, "input.1.a");
  });
  await app.press("Open", "My boards", "Open Old", "Next case");
  expect(await app.rows()).toEqual(["SXF"]);
  await app.press("Next case");
  expect(await app.rows()).toEqual(["SF."]);
  await expect(app.root.locator(".assumed")).toContainText("kept");
});

test("the theme, the speed and a score last", async ({ app }) => {
  await app.speed(4);
  await app.press("Help and keys", "Dark", "Close");
  await app.more("Predict");
  await app.press("Check");
  await reload(app);
  await expect(app.root).toHaveClass(/dark/);
  await expect(app.root.locator(".score")).toHaveText("Score 0 of 1");
  await app.press("Leave", "More");
  await expect(app.field("Speed")).toHaveValue("4");
});

test("a second tab keeps what the first has drawn and chosen, when it renames a board or chooses too", async ({
  app,
  context,
}) => {
  await app.paste("S..\n..F");
  const other = await new Driver(await context.newPage()).open();
  await other.press("Open", "My boards");
  await app.page.bringToFront();
  await draw(app, [2, 3], 0, 1);
  await app.press("Help and keys", "Dark", "Close");
  await other.page.bringToFront();
  await other.enter("Name", "Mine");
  await other.keys("Escape");
  await other.speed(4);
  await reload(other);
  await expect(other.root).toHaveClass(/dark/);
  expect(await firstRows(other)).toEqual(["SX."]);
});
