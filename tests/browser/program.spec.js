// Your code: a student's program, from pasting it to a clean verdict.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { Driver, expect, PHONE, test } from "./support.js";

const program = (name) => readFileSync(`tests/fixtures/programs/${name}.py`, "utf8");

/** Presses Run or Check, and waits for Python. Returns what the panel then says. */
async function ask(app, name) {
  await app.press(name);
  await expect(app.button("Cancel")).toHaveCount(0, { timeout: 150_000 });
  await app.leaveField();
  await app.settle();
  return app.root.locator(".panel [role=status]");
}

const line = (app, words) => app.root.locator(".cm-line", { hasText: words });

test("a pasted mark-on-exit solution gets its finding, and once it is fixed a clean verdict", async ({ app, page }) => {
  await app.paste(program("leetcode-exit"));
  const status = await ask(app, "Check");
  await expect(status).toContainText(
    "Line 14 marks a cell when it leaves the queue. On this board that makes 103 entries instead of 35",
  );
  await expect(app.root.locator(".cm-line.flagged")).toContainText("seen.add((r, c))");
  await expect(app.counts).toHaveText(["103", "35"]);

  await line(app, "todo.append").click();
  await page.keyboard.press("End");
  await page.keyboard.type("\nseen.add((a, b))");
  await expect(status).toContainText("The code has changed since");
  await app.press("Go to line 14");
  await app.keys("Shift+ControlOrMeta+k");
  for (const words of ["in seen:", "continue"]) {
    await line(app, words).first().click();
    await app.keys("Shift+ControlOrMeta+k");
  }
  // The start is not marked yet, so it is queued twice: right, but not "each cell once".
  await expect(await ask(app, "Check")).toHaveText(/^\s*Right on all \d+ boards\.\s*$/);
  await line(app, "seen = set()").click();
  await page.keyboard.press("End");
  await page.keyboard.type("\nseen.add((0, 0))");
  await expect(await ask(app, "Check")).toContainText(/Right on all \d+ boards, and it queues each cell once/);
  await expect(app.root.locator(".cm-line.flagged")).toHaveCount(0);
});

test("Run shows their queue beside a search in their order, and follows the board as it is drawn on", async ({
  app,
}) => {
  await app.paste("S..\n...\n..F");
  const rightFirst = program("function").replace(
    "(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)",
    "(r, c + 1), (r + 1, c), (r - 1, c), (r, c - 1)",
  );
  await app.paste(rightFirst);
  await ask(app, "Run");
  await app.keys("Home", "ArrowRight");
  await expect(app.sentences.first()).toHaveText("Line 9 takes out A. Line 15 marks B and D. Line 16 queues B and D.");
  await expect(app.root.locator(".cm-line.running")).toContainText("queue.append");
  expect([await app.queue(0), await app.queue(1)]).toEqual(["B D", "B D"]);
  await app.more("First difference");
  await expect(app.notice).toContainText("no difference");
  const at = await app.grid(3, 3);
  await app.drag([at(0, 1), at(2, 1)]);
  await app.expectAnswers("It finds no path, which is right.", "no path");
  await app.keys("Control+z");
  await app.expectAnswers("It answers 4, which is right.", "4 moves");

  await app.paste(rightFirst.replace("popleft", "pop"));
  await expect(app.counts).toHaveCount(1);
  await ask(app, "Run");
  await app.more("First difference");
  await expect(app.sentences).toContainText(["takes out D", "B comes out"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wrong program gets its smallest board, and the student's drawing is kept", async ({ app }) => {
    await app.press("Your code");
    await app.paste(program("queen-stops-early"));
    await app.press("Wall");
    await app.canvas().scrollIntoViewIfNeeded();
    await app.touch([[(await app.grid(5, 5))(0, 2)]]);
    const drawn = await app.rows();
    await expect(await ask(app, "Check")).toContainText("it answers 3, but the right answer is 2");
    await expect(app.counts).toHaveText(["3", "2"]);
    await app.press("Copy this input");
    expect(await app.clipboard()).toMatch(/^1\n[23] [234]\n/);
    expect(await Promise.all((await app.kept()).map(({ scene }) => app.rows(scene)))).toContainEqual(drawn);
  });
});

test("each kind of bad program is stopped and named, and a good one runs after them", async ({ app }) => {
  const hangs = program("leetcode-class").replace("n = len(grid)", "n = 9 ** 9 ** 9");
  for (const [code, words] of [
    [program("bad-syntax"), "Line 8 is not Python"],
    [program("bad-endless-loop"), "still running at line 14"],
    [program("bad-never-pops"), "still taking entries out at line 11"],
    [program("bad-endless-output"), "printing without end at line 14"],
    [program("bad-memory"), "Line 9 ran out of memory"],
    [hangs, "was still running"],
    [program("bad-no-search"), "No search was found"],
    ["#include <queue>\nint main() {\n  while (true) {}\n}", "Only Python runs here"],
    [program("function-runs-off"), "Line 14 crashes. IndexError"],
  ]) {
    await app.paste(code);
    await expect(await ask(app, "Run")).toContainText(words);
  }
  await app.keys("Home", "ArrowRight");
  await expect(app.sentences.first()).toContainText("Line 9 takes out");
});

test("what was assumed of a function can be changed", async ({ app }) => {
  await app.paste(program("function"));
  await ask(app, "Run");
  await app.root.getByText("4 neighbours, counting moves").click();
  await expect(app.field("Call")).toHaveValue("bfs(grid, start, goal)");
  await ask(app, "Cells");
  await expect(await ask(app, "Check")).toContainText("Line 11 answers one too few");
  await app.root.getByText("4 neighbours, counting cells").click();
  await app.field("Call").fill("nothing(grid)");
  await expect(await ask(app, "Run")).toContainText("The call cannot be run. NameError");
});

test("code is kept and goes in a link, where it does not run, nor fetch Python, until asked", async ({
  app,
  page,
  context,
}) => {
  await app.press("Your code", "A skeleton");
  await line(app, "return -1").click();
  await page.keyboard.press("End");
  await page.keyboard.type("  # <b>mine</b>");
  await app.press("Draw");
  await page.reload();
  await (await app.ready()).press("Your code");
  await expect(line(app, "return -1")).toContainText("# <b>mine</b>");
  const [link, other, fetched] = [await app.link(), await context.newPage(), []];
  other.on("request", (request) => fetched.push(request.url()));
  const reader = await new Driver(other).open(link);
  await expect(line(reader, "return -1")).toContainText("# <b>mine</b>");
  await reader.expectAnswers("8 moves");
  expect(fetched.filter((url) => url.includes("/python/"))).toEqual([]);
});

test("a log plays with no Python, and the single file says where Python is", async ({ page }) => {
  const app = await new Driver(page).open(pathToFileURL("pkg/gridwave.html").href);
  await app.drop({ "board.txt": "S.\n.F" });
  await app.drop({ "log.txt": "gw put 5 5\ngw take 5 5" });
  await expect(app.root.locator(".panel")).toContainText("line 1 of the log searches from (5,5)");
  const log =
    "start\r\nGW put 0 0\ngw take 0 0\ngw mark 0 0\ngw put 0 1\ngw put 1 0\ngw take 0 1\ngw put 1 1\ngw take 1 0\ngw put 1 1";
  await app.drop({ "log.txt": log });
  await app.keys("ArrowRight", "ArrowRight", "ArrowRight");
  expect([await app.queue(0), await app.queue(1)]).toEqual(["D D*", "D"]);
  await app.drop({ "solution.py": program("function") });
  await expect(await ask(app, "Run")).toContainText("has no Python. Use your class's site");
});

test.describe(() => {
  test.use({ expectedErrors: /Content Security Policy|request to http:\/\/127\.0\.0\.1/ });

  test("the code can neither read the kept boards nor make a request", async ({ app, page }) => {
    const hits = [];
    const mock = createServer((request, response) => {
      hits.push(request.url);
      response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end("");
    });
    await new Promise((done) => mock.listen(0, "127.0.0.1", done));
    const url = `http://127.0.0.1:${mock.address().port}`;
    try {
      await page.evaluate((url) => fetch(`${url}/from-the-page`), url);
      await app.paste(`import js
def attempt(act):
    try:
        act()
        return "open"
    except Exception:
        return "shut"
def request():
    own = js.XMLHttpRequest.new()
    own.open("GET", "${url}/request", False)
    own.send()
for later in "Object.getPrototypeOf(self).fetch.call(self, '${url}/fetch')", "import('${url}/module')":
    attempt(lambda: js.eval(later))
attempt(lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "${url}/fetch").catch(lambda _: None))
raise ValueError([attempt(own) for own in (request, lambda: js.indexedDB.open("gridwave"), lambda: js.localStorage)])`);
      await expect(await ask(app, "Check")).toContainText("['shut', 'shut', 'shut']");
      expect(hits).toEqual(["/from-the-page"]);
    } finally {
      mock.close();
    }
  });
});
