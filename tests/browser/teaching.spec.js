import { Board, init, solve } from "gridwave";
import { beginLesson, Driver, expect, test } from "./support.js";

/** For each lesson: its number of beats, and what some of them must say. */
const LESSONS = {
  "Mark on entry": [5, { 4: /23 entries against 15\..* 22 edges/ }],
  "With many edges it hurts": [4, { 3: /290 edges\. That makes 291 entries for 36 cells/ }],
  "Forget the skip too": [3, { 2: /923 entries for 36 cells/, 3: /184,755 entries against 181/ }],
  "Rays: from n³ to n²": [3, { 2: /12,640 looks against 2,924/ }],
  "Stop too early": [3, { 3: /answers 4 moves, where 3 moves will do/ }],
  "Laser Phones": [4, { 3: /less one: 5 mirrors/, 4: /shortest walk, of 11 moves/ }],
  "A* with headings": [4, { 2: /69 entries against 98/, 4: /answers 3 moves, where 2 moves will do/ }],
};

test("a keyboard alone walks every lesson to its end", async ({ app }) => {
  await app.keys("Tab", "Tab", "Enter", "Tab", "Enter");
  for (const [title, [beats, figures]] of Object.entries(LESSONS)) {
    for (let beat = 1; beat <= beats; beat++) {
      await expect(app.root.locator(".guide small")).toContainText(`${title} · ${beat} of ${beats}`);
      await expect(app.root.locator(".beat")).not.toContainText(/[{…]|NaN/);
      if (figures[beat]) await expect(app.root.locator(".beat")).toHaveText(figures[beat]);
      await app.keys("PageDown");
    }
  }
  await expect(app.button("Finish")).toBeVisible();
  await app.keys("PageUp");
  await expect(app.root.locator(".guide small")).toContainText("3 of 4");
});

test("a lesson's board can be edited, and the lesson then claims nothing about it", async ({ app }) => {
  await beginLesson(app, "Mark on entry");
  await app.drag([(await app.grid(3, 5))(0, 0)]);
  await expect(app.root.locator(".beat")).toContainText("You changed the board");
  await app.keys("PageDown");
  await expect(app.field("Position")).toHaveValue("2");
  await app.press("Back to the lesson");
  expect(await app.rows()).toEqual([".....", "..S..", "....."]);
});

test("a link carries the lesson only while the board is the lesson's", async ({ app, context }) => {
  const lessonInLink = async () => {
    const link = await app.link();
    const { page, root } = await new Driver(await context.newPage()).open(link);
    return root
      .locator(".guide")
      .count()
      .finally(() => page.close());
  };
  await beginLesson(app, "Mark on entry");
  expect(await lessonInLink()).toBe(1);
  await app.drag([(await app.grid(3, 5))(0, 0)]);
  expect(await lessonInLink()).toBe(0);
});

test("Present shows only the boards, queues and sentences, and a clicker drives it", async ({ app, page }) => {
  const size = () =>
    app.sentences.first().evaluate((sentence) => Number.parseFloat(getComputedStyle(sentence).fontSize));
  const usual = await size();
  await app.press("Present");
  expect(await page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  expect(await size()).toBeGreaterThan(usual * 1.2);
  for (const name of ["Share", "Wall", "Code"]) await expect(app.button(name)).toHaveCount(0);
  await app.keys("PageDown", "PageDown", "PageUp");
  await expect(app.counts).toHaveText(["5", "5"]);
  await app.keys("Escape");
  await expect(app.button("Share")).toBeVisible();
});

test("the code view lights the running line, and marks the lines that differ", async ({ app }) => {
  await app.button("Code").last().click();
  await app.press("First difference");
  const [exit, entry] = [0, 1].map((pane) => app.root.locator("pre").nth(pane));
  await expect(exit.locator("[aria-current]")).toContainText("queue.push");
  await expect(entry.locator("[aria-current]")).toContainText("if ");
  await expect(entry.locator(".differs")).toContainText([/dist\[/]);
  await app.press("C++", "Copy");
  expect(await app.clipboard()).toContain("int main()");
});

test("the growth chart measures n³ against n²", async ({ app }) => {
  await beginLesson(app, "With many edges it hurts");
  await app.keys("PageDown", "PageDown", "PageDown");
  await expect(app.root.locator(".growth li")).toContainText([
    /at n\s=\s64, slope\s3\.0/,
    /4,096 at n\s=\s64, slope\s2\.0/,
  ]);
});

test("predict mode scores right answers, and names the rule behind a wrong one", async ({ app }) => {
  await app.press("Predict");
  const [status, score] = [app.root.locator(".quiz p"), app.root.locator(".score")];
  const pick = async (...cells) => {
    const at = await app.grid(3, 5);
    for (const cell of cells) await app.drag([at(...cell)]);
  };
  await expect(status).toContainText("(1,2) comes out next. Which cells does it queue?");
  await pick([0, 2], [2, 2], [1, 1], [1, 3]);
  await app.press("Check");
  await expect(status).toContainText("Right.");
  await app.press("Next question");
  await pick([1, 3]);
  await expect(status).toContainText(
    "That is what a stack, which takes the newest entry, would do. The answer is (0,2).",
  );
  await app.press("Next question");
  await pick([2, 1], [2, 3]);
  await app.keys("PageDown", "PageDown");
  await expect(status).toContainText("(1,1) comes out next");
  await pick([0, 1], [2, 1], [1, 0]);
  await app.press("Check");
  await expect(status).toHaveText("Not quite. That is what marking on exit would do. The answer is (1,0).");
  await expect(score).toHaveText("Score 2 of 4");
  await app.press("Leave");
  await expect(app.counts).toHaveCount(2);
  expect(await app.rows()).toEqual([".....", "..S..", "....."]);
});

test("predict mode asks where a ray stops", async ({ app }) => {
  await app.paste("1\n3 3\nS..\nXX.\nF..");
  await app.keys("Home");
  await app.press("Predict", "Check", "Next question", "Show me", "Next question");
  await expect(app.root.locator(".quiz p")).toContainText("last cell that its ray down lands on");
  await app.drag([(await app.grid(3, 3))(1, 2)]);
  await expect(app.root.locator(".quiz p")).toContainText("stopping at any mark would do. The answer is (2,2).");
});

async function failingBoard(app, wrong) {
  await init();
  const board = Board.parse((await app.rows()).join("\n"));
  expect(solve(board, wrong).distance).not.toBe(solve(board, { moves: wrong.moves }).distance);
  await expect(app.root.locator(".flag")).toHaveCount(1);
  return board;
}

for (const [title, wrong] of [
  ["Stop too early", { moves: "queen", stop: "visited" }],
  ["A* with headings", { moves: "rook", algorithm: "zero-one", mark: "entry" }],
]) {
  test(`a counterexample found in "${title}" really fails, and so does its shrunk form`, async ({ app }) => {
    await beginLesson(app, title);
    await app.keys("PageDown", "PageDown");
    await app.press("Find a counterexample");
    await expect(app.root.locator(".prompt")).toContainText("counterexample:");
    const found = await failingBoard(app, wrong);
    await app.press("Shrink");
    await expect(app.button("Cancel")).toHaveCount(0);
    const shrunk = await failingBoard(app, wrong);
    expect(shrunk.rows * shrunk.cols).toBeLessThanOrEqual(found.rows * found.cols);
  });
}

test("the wrong case of a judge's input is found, shrunk and copied out", async ({ app }) => {
  await init();
  const wrong = { moves: "queen", stop: "visited" };
  const boards = Array.from({ length: 30 }, (_, seed) => Board.generate({ rows: 9, cols: 9, seed }));
  const failing = boards.flatMap((board, i) =>
    solve(board, wrong).distance === solve(board, { moves: "queen" }).distance ? [] : [i + 1],
  );
  await app.paste(`30\n${boards.map((board) => board.toText("queen").slice(2)).join("")}`);
  await app.press("Test “stop at any mark”");
  await expect(app.root.locator(".cases")).toContainText(`Wrong on ${failing.length} of 30 cases`);
  await app.press("Next wrong case");
  await expect(app.field("Case")).toHaveValue(String(failing.find((number) => number > 1)));
  await app.press("Shrink", "Copy as SPOJ QUEEN");
  expect(await app.clipboard()).toBe((await failingBoard(app, wrong)).toText("queen"));
  await expect(app.root.locator(".prompt")).toContainText(/another order than ←. ↖. ↑. ↗. →. ↘. ↓. ↙/);
});

test("an input of one case can be tested too", async ({ app }) => {
  await app.paste("1\n3 3\nS..\nXX.\nF..\n");
  await app.press("Test “stop at any mark”");
  await expect(app.root.locator(".flag")).toHaveText("Wrong: these rules give 4 moves");
});
