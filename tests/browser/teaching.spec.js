import { Board, init, solve } from "gridwave";
import { beginLesson, Driver, expect, PHONE, test } from "./support.js";

/** For each lesson: its number of beats, and what some of them must say. */
const LESSONS = {
  "The wave": [5, { 4: /answer: 9 moves/ }],
  "The queue": [4, {}],
  "Why we mark": [3, { 2: /110 entries to reach the flag, and the second only 9/ }],
  "First is shortest": [4, { 3: /first arrival, 9 moves/ }],
  "Follow the parents": [3, {}],
  "Mark on entry": [6, { 4: /23 entries against 15.* 22 edges/ }],
  "With many edges it hurts": [5, { 3: /290 edges\. That makes 291 entries for 36 cells/ }],
  "Forget the skip too": [4, { 2: /923 entries for 36 cells/, 3: /184,755 entries against 181/ }],
  "Queue or stack": [4, { 3: /takes 23 moves where 9 moves will do/ }],
  "Many starts at once": [4, { 3: /3 moves from its nearest start/ }],
  Mud: [4, { 1: /cost of 30/, 3: /10 against 30/ }],
  "Greedy and A*": [5, { 2: /takes 16 moves where 12 moves will do/, 4: /16 entries against 36/ }],
  "From both ends": [3, { 2: /6 moves, with 52 entries against 79/ }],
  "When entry is too early": [3, { 2: /a cost of 7, where a cost of 6 will do/ }],
  "Rays: from n³ to n²": [4, { 2: /12,640 looks against 2,924/ }],
  "Stop too early": [4, { 3: /answers 4 moves, where 3 moves will do/ }],
  "Laser Phones": [5, { 3: /less one: 5 mirrors/, 4: /shortest walk, of 11 moves/ }],
  "A* with headings": [5, { 2: /16 entries against 23/, 4: /answers 3 moves, where 2 moves will do/ }],
};

test("a keyboard alone walks every lesson to its end", async ({ app }) => {
  await app.keys("Tab", "Tab", "Enter", "Tab", "Enter");
  for (const [title, [slides, figures]] of Object.entries(LESSONS)) {
    for (let slide = 1; slide <= slides; slide++) {
      await expect(app.root.locator(".eyebrow")).toContainText(`${title} · ${slide} of ${slides}`);
      await expect(app.root.locator(".told")).toBeVisible();
      await expect(app.root.locator(".told")).not.toContainText(/[{…]|NaN/);
      if (slide === slides) await expect(app.root.locator(".told")).toContainText("Your turn.");
      if (figures[slide]) await expect(app.root.locator(".told")).toHaveText(figures[slide]);
      await app.keys("PageDown");
    }
  }
  await expect(app.button("Finish")).toBeVisible();
});

test("a slide's words show only while they are true", async ({ app }) => {
  await beginLesson(app, "Mark on entry");
  const [words, board] = [app.root.locator(".told"), await app.canvas().boundingBox()];
  await app.keys("ArrowRight");
  await expect(words).toBeHidden();
  expect(await app.canvas().boundingBox()).toEqual(board);
  await app.keys("ArrowLeft");
  await expect(words).toBeVisible();
  await app.drag([(await app.grid(3, 5))(0, 0)]);
  await expect(words).toBeHidden();
  await app.press("Back to the slide");
  expect(await app.rows()).toEqual([".....", "..S..", "....."]);
});

test("a link carries the lesson only while the board is the lesson's", async ({ app, context }) => {
  const lessonInLink = async () => {
    const link = await app.link();
    const { page, root } = await new Driver(await context.newPage()).open(link);
    return root
      .locator(".slide")
      .count()
      .finally(() => page.close());
  };
  await beginLesson(app, "Mark on entry");
  expect(await lessonInLink()).toBe(1);
  await app.drag([(await app.grid(3, 5))(0, 0)]);
  expect(await lessonInLink()).toBe(0);
});

test("in Present a clicker turns the slides, and returns to them after drawing", async ({ app, page }) => {
  await beginLesson(app, "Mark on entry");
  await app.press("Present");
  expect(await page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  for (const name of ["Share", "Wall"]) await expect(app.button(name)).toHaveCount(0);
  await app.keys("PageDown", "PageDown");
  for (const [key, slide] of [
    ["PageUp", "3 of 6"],
    ["PageDown", "4 of 6"],
  ]) {
    await app.drag([(await app.grid(3, 5))(0, 0)]);
    await expect(app.root.locator(".caption")).toBeVisible();
    await app.keys(key);
    await expect(app.root.locator(".eyebrow")).toContainText(slide);
    await expect(app.root.locator(".told")).toBeVisible();
  }
  await app.keys("Escape");
  await expect(app.button("Share")).toBeVisible();
});

test("one listing lights each pane's running line, and marks the lines that differ", async ({ app }) => {
  await app.more("Code", "First difference");
  await expect(app.root.locator(".listing [aria-current] code")).toHaveText([
    "if to in dist: continue",
    "queue.append((to, d + 1))",
  ]);
  await expect(app.root.locator(".line.only-1 code")).toHaveText(["dist[start] = 0", "dist[to] = d + 1"]);
  await expect(app.root.locator(".hljs-keyword").first()).toHaveText("def");
  await app.press("C++", "Copy the whole program of Mark on entry");
  expect(await app.clipboard()).toContain("int main()");
});

test("the growth chart measures n³ against n²", async ({ app }) => {
  await beginLesson(app, "With many edges it hurts");
  await app.keys("PageDown", "PageDown", "PageDown");
  await expect(app.root.locator(".series li")).toContainText([
    /at n\s=\s64, slope\s3\.0/,
    /4,096 at n\s=\s64, slope\s2\.0/,
  ]);
});

test("Predict scores right answers, names the rule behind a wrong one, and gives nothing away", async ({
  app,
  page,
}) => {
  await app.more("Predict");
  const [status, score] = [app.root.locator(".quiz"), app.root.locator(".score")];
  const pick = async (...cells) => {
    const at = await app.grid(3, 5);
    for (const cell of cells) await app.drag([at(...cell)]);
  };
  await expect(status).toContainText("H comes out next. Which cells does it add?");
  await pick([0, 2], [2, 2], [1, 1], [1, 3]);
  await app.button("Check").dblclick();
  await expect(status).toContainText("Right.");
  await app.press("Next question");
  expect((await app.drawn()).map(({ text }) => text)).not.toContain("← next out");
  await pick([1, 3]);
  await app.press("Check");
  await expect(status).toContainText("That is what a stack would do: it takes the newest entry. The answer is C.");
  await app.press("Next question", "Show me");
  await expect(score).toHaveText("Score 1 of 2");
  await app.keys("PageDown", "End");
  await expect(status).toContainText("G comes out next");
  await pick([0, 1], [2, 1], [1, 0]);
  await app.keys("PageDown");
  await expect(status).toHaveText("Not quite. That is what marking on exit would do. The answer is F.");
  await page.reload();
  await (await app.ready()).press("Leave");
  await expect(app.counts).toHaveCount(2);
  expect(await app.rows()).toEqual([".....", "..S..", "....."]);
});

test("Predict asks where a ray stops", async ({ app }) => {
  await app.paste("1\n3 3\nS..\nXX.\nF..");
  await app.more("Predict");
  await expect(app.root.locator("main")).not.toContainText("3 moves");
  await app.keys("PageDown", "PageDown", "PageDown", "PageDown");
  await expect(app.root.locator(".quiz")).toContainText("last cell that its ray down lands on");
  await app.drag([(await app.grid(3, 3))(1, 2)]);
  await app.press("Check");
  await expect(app.root.locator(".quiz")).toContainText("stopping at any mark would do. The answer is I.");
});

async function failingBoard(app, wrong) {
  await init();
  const board = Board.parse((await app.rows()).join("\n"));
  expect(solve(board, wrong).distance).not.toBe(solve(board, { moves: wrong.moves }).distance);
  await expect(app.root.locator(".count.wrong")).toHaveCount(1);
  return board;
}

for (const [title, wrong] of [
  ["Stop too early", { moves: "queen", stop: "visited" }],
  ["A* with headings", { moves: "rook", algorithm: "zero-one", mark: "entry" }],
]) {
  test(`a counterexample found in "${title}" really fails, and so does its shrunk form`, async ({ app }) => {
    await beginLesson(app, title);
    await app.keys("PageDown", "PageDown", "End");
    await app.press("Find a counterexample");
    await expect(app.root.locator(".headline")).toContainText("counterexample");
    const found = await failingBoard(app, wrong);
    await app.press("Shrink");
    await expect(app.button("Cancel")).toHaveCount(0);
    const shrunk = await failingBoard(app, wrong);
    expect(shrunk.rows * shrunk.cols).toBeLessThanOrEqual(found.rows * found.cols);
    await app.press("Back to the lesson");
    await expect(app.root.locator(".eyebrow")).toContainText(`${title} · 3 of`);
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
  await expect(app.root.locator(".hunt")).toContainText(/another order than ←. ↖. ↑. ↗. →. ↘. ↓. ↙/);
});

test("an input of one case can be tested too", async ({ app }) => {
  await app.paste("1\n3 3\nS..\nXX.\nF..\n");
  await app.press("Test “stop at any mark”");
  await expect(app.sentences.first()).toContainText("Wrong: these rules answer 4 moves");
});

test("in Present a clicker shows how a task turns out before it goes on, and ticks no lesson", async ({ app }) => {
  await beginLesson(app, "Why we mark");
  await app.press("Present");
  await app.keys("PageDown");
  await expect(app.root.locator(".legend")).toHaveText("times queued");
  await app.keys("PageDown", "PageDown");
  await expect(app.button("Pause")).toBeVisible();
  await app.keys("PageDown");
  await expect(app.counts).toHaveText([/^4,000/, "6"]);
  await expect(app.root.locator(".eyebrow")).toContainText("3 of 3");
  await app.keys("PageDown");
  await expect(app.root.locator(".eyebrow")).toContainText("First is shortest");
  await app.keys("Escape");
  await app.press("Lessons");
  await expect(app.root.locator(".lessons .done")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a slide that asks for a wall takes a tap, and one that compares small boards shows both", async ({
    app,
    page,
  }) => {
    await beginLesson(app, "The wave");
    await app.press("Next", "Next", "Next", "Next");
    const { x, y } = (await app.grid(5, 9))(0, 4);
    await page.touchscreen.tap(x, y);
    expect((await app.rows())[0]).toBe("....X....");

    await beginLesson(app, "Why we mark");
    await app.press("Next", "Next");
    await app.more("The end");
    await expect(app.root.getByText("Show board")).toHaveCount(0);
    await expect(app.sentences.last()).toContainText("no path");
    await expect(app.sentences.last()).toBeInViewport();
  });
});

test("on a laptop the whole course is in view at once", async ({ app }) => {
  await app.press("Lessons");
  const last = await app.root.locator(".lessons button").last().boundingBox();
  const footer = await app.button("Write a lesson").locator("..").boundingBox();
  expect(last.y + last.height).toBeLessThanOrEqual(footer.y);
});

test.describe("a phone with room for one board", () => {
  test.use(PHONE);

  test("shows the search that the slide speaks of", async ({ app }) => {
    await beginLesson(app, "Mud");
    await app.press("Next", "Next");
    await expect(app.root.locator(".headline")).toContainText("Dijkstra goes round");
    await expect(app.root.getByRole("button", { name: /^Show board/ })).toHaveAccessibleName(/Breadth-first search/);
  });
});
