import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { beginLesson, Driver, expect, newProfile, PHONE, test } from "./support.js";

const fixture = (name) => readFileSync(`tests/fixtures/lessons/v1/${name}`, "utf8");
const LESSON = fixture("homework.md");

const slide = (app, number) => app.root.getByRole("group", { name: `Slide ${number}`, exact: true });
const bar = (app) => app.root.locator(".exercise");
const table = (app) =>
  app.root
    .locator(".grades tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));

async function addSlide(app, number, words, question) {
  await app.press("More", "Add this moment as a slide");
  await expect(slide(app, number).getByLabel("Words")).toBeFocused();
  await app.page.keyboard.type(words);
  if (question) await slide(app, number).getByLabel("Question").selectOption({ label: question });
}

async function fill(app, label, text, button) {
  await app.field(label).fill(text);
  await app.press(button);
}

async function reload(app) {
  await app.page.reload();
  await app.ready();
}

async function receiptOf(app) {
  await app.press("Hand in", "Copy receipt");
  await expect(app.root.getByRole("dialog")).toContainText("not a secure exam");
  return app.clipboard();
}

/** The fewest moves from S to F, by a search of the test's own. */
function distanceOn(rows) {
  const row = rows.findIndex((line) => line.includes("S"));
  const [queue, seen] = [[[row, rows[row].indexOf("S"), 0]], new Set()];
  for (const [r, c, moves] of queue) {
    if (rows[r]?.[c] === "F") return moves;
    if (seen.has(`${r} ${c}`) || (rows[r]?.[c] ?? "X") === "X") continue;
    seen.add(`${r} ${c}`);
    queue.push([r - 1, c, moves + 1], [r + 1, c, moves + 1], [r, c - 1, moves + 1], [r, c + 1, moves + 1]);
  }
}

test("a teacher writes five slides, two students answer them, and both are marked", async ({ app, browser }) => {
  await app.keys("ArrowRight");
  await addSlide(app, 1, "Look **here**: <img src=x>");
  await app.field("Title").fill("Week 3");
  await app.press("Close");
  await app.paste("S...\n.X..\n...F");
  await app.keys("ArrowRight");
  await addSlide(app, 2, "Твой ход", "Predict the next steps");
  await slide(app, 2).getByLabel("Steps").fill("2");
  await app.keys("Enter");
  await app.press("Close");
  await app.paste("S..X..\n.X.X..\n.X....\n...X.F");
  await addSlide(app, 3, "How far?", "Give a number");
  await slide(app, 3).getByLabel("A different board for each student").check();
  await app.press("Close");
  await app.paste("S..\n...\nF..");
  await addSlide(app, 4, "Make it long", "Draw a board");
  await slide(app, 4).getByLabel("Condition").selectOption({ label: "The distance" });
  await slide(app, 4).getByLabel("Target").fill("6");
  await app.keys("Enter");
  await app.press("Close");
  await addSlide(app, 5, "That is all");
  await app.press("Share the lesson");
  await expect(app.root.locator(".status")).toHaveText("Link copied.");
  const link = await app.clipboard();

  const [receipts, boards] = [[], []];
  for (const [name, device, isRight] of [
    ["=Ada+1", {}, true],
    ["李 Bo", PHONE, false],
  ]) {
    const profile = await newProfile(browser, device);
    const student = await new Driver(await profile.newPage()).open(link);
    const tap = async (rows, cols, ...cell) => {
      const { x, y } = (await student.grid(rows, cols))(...cell);
      await (device.hasTouch ? student.page.touchscreen.tap(x, y) : student.page.mouse.click(x, y));
    };
    await expect(student.root.locator(".told")).toHaveText("Look here: <img src=x>");
    await student.press("Next");
    await fill(student, "Your name", name, "Begin");
    await tap(3, 4, 2, 0);
    await student.press("Check");
    await expect(bar(student)).toContainText("Right.");
    await reload(student);
    await expect(bar(student)).toContainText("Step 2 of 2");
    await tap(3, 4, ...(isRight ? [0, 1] : [2, 0]));
    await student.press("Check");
    await expect(bar(student)).toContainText(isRight ? "Right." : "what a stack would do");
    await student.press("Next");

    const rows = await student.rows();
    boards.push(rows.join());
    await fill(student, "Your answer", String(distanceOn(rows) + Number(!isRight)), "Check");
    await expect(bar(student)).toContainText(isRight ? "Right." : "counts the cells on the path");
    await student.press("Next", "Check");
    await expect(bar(student)).toContainText("On your board it answers 2 moves");
    await tap(3, 3, 1, 0);
    await reload(student);
    await tap(3, 3, 1, 1);
    // The second student hands in a right board without checking it.
    if (isRight) await student.press("Check");
    if (isRight) await expect(bar(student)).toContainText("Right.");
    await student.press("Next");
    receipts.push(await receiptOf(student));
    expect(receipts.at(-1).length).toBeLessThan(220);
    await profile.close();
  }
  expect(boards[0]).not.toBe(boards[1]);

  // The receipts find their lesson, wherever the teacher is. Mail has wrapped one, and cut another short.
  await app.press("Close", "Draw");
  const wrapped = receipts[1].replace(/[\w-]{40}/g, "$&\n> ");
  await app.paste(`Cy ${receipts[0].slice(7, 60)}\nDear teacher,\n${receipts[0]} thanks\n> ${wrapped}`);
  await expect
    .poll(async () => (await table(app)).sort())
    .toEqual(["=Ada+1 ✓ ✓ ✓ 3/3", expect.stringMatching(/^李 Bo ✗ 1 of 2 ✗ \d+ ✓ 1\/3$/)]);
  await expect(app.root.locator(".faults")).toHaveText(
    "The receipt of “Cy”, on line 1, is damaged or cut short. Ask for it again.",
  );
  await expect(app.root.locator(".mistakes li")).toContainText(["Slide 2, 1 student: That is what a stack", "Slide 3"]);
  const csv = String(await app.download("Save CSV"));
  expect(csv).toContain(`\r\n"'=Ada+1",3,3,1,1,1,`);
  expect(csv).toContain(`\r\n"李 Bo",1,3,0,0,1,`);
});

test("no answer shows early, by key, menu, picture or later slide", async ({ app, page }) => {
  await app.paste(
    LESSON.replace("How far is it?", "It is {1.answer}.").replace('ask="distance"', 'position="end" ask="distance"'),
  );
  await app.press("Next");
  await fill(app, "Your name", "Ada", "Begin");
  await app.press("Show me", "Next step", "Show me", "Next");
  await app.keys("End", "ArrowRight", " ", "PageDown");
  await app.button("Next").click({ force: true });
  await reload(app);
  await expect(app.root.locator(".headline")).toContainText("3 of 6");
  await expect(app.root.locator(".told")).toHaveText("It is ?.");
  await expect(app.counts).toHaveText(["1"]);
  await expect(app.button("More")).toHaveCount(0);
  await app.press("Share");
  await expect(app.root.locator(".tabs button")).toHaveText(["Link", "Embed"]);
  await app.press("Close");
  await fill(app, "Your answer", "six", "Check");
  await expect(app.notice).toContainText("whole number");
  await fill(app, "Your answer", "6", "Check");
  await app.press("Next");
  await expect(page.locator(".pane-head")).toContainText("Mark on exit");
  await expect(app.field("Your answer")).toHaveValue("");
  await app.press("Show me", "Next");
  await expect(app.button("Find a counterexample")).toHaveCount(0);
});

test("stored progress of version 1 goes on, and a second name on one computer loses nothing", async ({ app, page }) => {
  await page.evaluate((text) => localStorage.setItem("gridwave.homework.36ae7f8c", text), fixture("progress.json"));
  await app.paste(LESSON);
  await app.press("Next");
  await expect(bar(app)).toHaveText("You predicted 2 of 2 steps.");
  await app.press("Next", "Next", "Not Ada?");
  await fill(app, "Your name", "Bo", "Begin");
  await app.press("Show me", "Next");
  expect(await app.rows()).toEqual(["S..", "...", "F.."]);
  await app.press("Next", "Hand in", "Not Bo?");
  await fill(app, "Your name", " ADA ", "Begin");
  await app.press("Next", "Next", "Show me", "Next");
  expect(await app.rows()).toEqual(["S..", "XX.", "F.."]);
});

test("a clicker plays one's own lesson, shows each answer in turn, and keeps none", async ({ app }) => {
  await app.drop({ "week3.md": LESSON });
  await app.press("Present");
  await app.keys("PageDown", "PageDown");
  await expect(bar(app)).toContainText("The answer is I.");
  await app.keys("PageDown", "PageDown", "PageDown", "PageDown");
  await expect(bar(app)).toContainText("The search answers 8 moves.");
  await app.keys("PageUp", "PageUp");
  await expect(app.root.locator(".headline")).toContainText("1 of 6");
  await app.keys("Escape");
  await app.press("Next");
  await fill(app, "Your name", "Ada", "Begin");
  await expect(bar(app)).toContainText("Step 1 of 2");
});

test("receipts of version 1 are marked, 300 at once, and each one that cannot be is named", async ({ app }) => {
  const receipt = (name, id = "36ae7f8c", first = "2,0;0,1;") =>
    `${name} [gridwave 1 ${deflateSync(JSON.stringify([id, name, first, "6", "15"])).toString("base64url")}]`;
  await app.paste(LESSON);
  await app.drop({ "ada.txt": fixture("receipts.txt"), "again.txt": `${fixture("receipts.txt")}${receipt("bo")}` });
  await expect
    .poll(() => table(app))
    .toEqual(["Ada ✓ ✓ ✓ ✓ ✓ 5/5", "Bo ✗ 1 of 2 ✗ 7 ✗ 15 – – 0/5", expect.stringContaining("bo (receipt 2) ✓")]);

  const many = Array.from({ length: 300 }, (_, i) => `"${i}","${receipt(`Student ${i}`)}"`);
  const strange = [
    receipt("Di", "0"),
    receipt("Ed").replace("wave 1", "wave 2"),
    receipt("Fay", "36ae7f8c", "x;"),
    `Gus ${receipt("Gus").slice(20)}`,
  ];
  await app.root
    .getByRole("dialog")
    .getByRole("textbox")
    .fill([...many, ...strange].join("\r\n"));
  await expect(app.root.locator(".marked")).toContainText("300 receipts for “Week 3");
  await expect(app.root.locator(".faults p")).toContainText([
    /Di.*another lesson/,
    /Ed.*newer/,
    /Fay.*damaged/,
    /Gus.*line 304.*damaged/,
  ]);
  await expect(app.root.locator(".mistakes li").first()).toHaveText(
    "Slide 4, 300 students: That is what marking on entry would do.",
  );
});

test("a built-in lesson is copied, changed, kept and saved, and the original stays", async ({ app }) => {
  await beginLesson(app, "The queue");
  await app.press("Lessons", "Copy and change");
  await app.field("Title").fill("La file");
  await slide(app, 1).getByLabel("Words").fill("Un\n---\n# deux");
  await slide(app, 1).getByRole("button", { name: "Move down" }).click();
  await slide(app, 3).getByRole("button", { name: "Delete" }).click();
  await app.press("Put it back");
  await slide(app, 1).getByRole("button", { name: "Delete" }).click();
  await app.page.goto("about:blank");
  await app.open();
  await expect(app.root.locator(".headline")).toContainText("La file · 1 of 3");
  expect(await app.root.locator(".told").innerText()).toBe("Un\n---\n# deux");

  // Drawing on a slide leaves the lesson as it is, until that moment is put in it.
  await app.drag([(await app.grid(3, 4))(0, 2)]);
  await app.press("More", "Add this moment as a slide", "Use its board for slide 1", "Share the lesson");
  const file = String(await app.download("Save lesson file"));
  expect(file).toMatch(/^# La file\n[\s\S]*deux\n\n```gridwave\nS\.X\.\n[\s\S]*First in, first out/);
  await app.press("Close");
  await app.paste(file);
  expect((await app.kept()).map(({ name }) => name).filter((name) => name === "La file")).toHaveLength(1);
  await beginLesson(app, "The queue");
  await expect(app.root.locator(".headline")).toContainText("The queue · 1 of 4");
});

test("a faulty file is refused by slide and line, and a question with no answer cannot be set", async ({ app }) => {
  await app.paste(LESSON.replace("...X.F", "...X.."));
  await expect(app.root.getByRole("dialog")).toContainText(
    "slide 3, line 29: this question needs a goal: put one on the board.",
  );
  await app.press("Close");
  await addSlide(app, 1, "", "Give a number");
  await slide(app, 1).getByLabel("Number", { exact: true }).selectOption({ label: "The distance" });
  await expect(slide(app, 1)).toContainText("Not changed: this question needs a goal");
  await expect(slide(app, 1).getByLabel("Number", { exact: true })).toHaveValue("queued");
});

test("a teacher finds Edit and Mark receipts on a later visit, and a lesson that was only begun is not kept", async ({
  app,
}) => {
  await app.paste(LESSON);
  await app.press("Draw");
  await app.paste("S..\n..F");
  await app.press("Lessons", "Write a lesson", "Close", "Lessons");
  await expect(app.root.locator(".lessons .own b")).toHaveText([/^Week 3/]);
  await expect(app.button("Mark receipts")).toBeVisible();
  await app.root.getByRole("button", { name: /^Edit Week 3/ }).click();
  await expect(app.field("Title")).toHaveValue(/^Week 3/);
});

test("the editor says what a slide's board gives, and first asks for a little more", async ({ app }) => {
  await addSlide(app, 1, "Count", "Give a number");
  await expect(slide(app, 1)).toContainText("own board gives 15.");
  await slide(app, 1).getByLabel("About").selectOption({ label: "Search 1" });
  await expect(slide(app, 1)).toContainText("own board gives 23.");

  await app.press("Close");
  await app.paste("S...\n....\n...F");
  await addSlide(app, 2, "Longer", "Draw a board");
  await expect(slide(app, 2).getByLabel("Target")).toHaveValue("7");
  await expect(slide(app, 2)).toContainText("own board gives 5.");
});
