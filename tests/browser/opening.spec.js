import { expect, test } from "./support.js";

const QUEEN = "3\n3 3\nS..\nXX.\nF..\n1 3\nSXF\n2 2\nS.\n.F\n";
const MAP = "type octile\nheight 3\nwidth 4\nmap\n....\n.@T.\n....\n";

test("a pasted QUEEN input gets queen moves, the answer and a case picker", async ({ app }) => {
  await app.paste(QUEEN);
  await expect(app.root.locator(".pane-head")).toContainText("Queen");
  await expect(app.root.locator(".assumed")).toContainText("read as SPOJ QUEEN");
  await app.expectAnswers("3 moves");
  await app.press("Next case");
  await app.expectAnswers("no path");
  await app.enter("Case", 3);
  await app.expectAnswers("1 move");
});

test("Laser Phones is answered in mirrors, even from a UTF-16 file", async ({ app }) => {
  await app.drop({ "laser.in": Buffer.from("\ufeff3 3\r\nC..\r\n**.\r\nC..\r\n", "utf16le") });
  await app.expectAnswers("2 mirrors");
});

test("a dropped .map opens with corner endpoints, and its .scen picks others", async ({ app }) => {
  await app.drop({ "hall.map": MAP });
  await expect(app.root.locator(".assumed")).toContainText("the start is the top-left corner");
  expect(await app.rows()).toEqual(["S...", ".XX.", "...F"]);
  await app.drop({
    "hall.map.scen": "version 1\n0\thall.map\t4\t3\t1\t0\t1\t2\t4\n0\thall.map\t4\t3\t3\t1\t3\t2\t1\n",
  });
  await app.expectAnswers("4 moves");
  await app.press("Next scenario");
  expect(await app.rows()).toEqual(["....", ".XXS", "...F"]);
});

test("what was assumed can be changed", async ({ app }) => {
  await app.paste("[[1, 1, 0],\n [0, 1, 1]]");
  await expect(app.root.locator(".assumed")).toContainText("walls '1'");
  await app.press("Change");
  await app.press("0");
  await app.field("Start").fill("0,1");
  await app.press("Open this board");
  expect(await app.rows()).toEqual([".SX", "X.."]);
  await expect(app.root.locator(".assumed")).toContainText("a search floods the board");
});

test("Open takes a chosen file", async ({ app }) => {
  await app.press("Open");
  await app
    .field("Choose files…")
    .setInputFiles({ name: "maze.csv", mimeType: "text/csv", buffer: Buffer.from("0;1\n0;0") });
  await app.press("Open this board");
  await app.expectAnswers("2 moves");
  await expect(app.root.getByRole("dialog")).toBeHidden();
});

test("a board is copied out in each format", async ({ app }) => {
  await app.paste("S.X\n..F");
  await app.share("Text");
  for (const [format, text] of Object.entries({
    "Plain grid": "S.X\n..F\n",
    "SPOJ QUEEN": "1\n2 3\nS.X\n..F\n",
    "Laser Phones": "3 2\nC.*\n..C\n",
    "Moving AI": "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n",
  })) {
    await app.press(format);
    await app.press("Copy text");
    expect(await app.clipboard()).toBe(text);
  }
});

test("bad input gets a clear refusal, and the user's board stays", async ({ app }) => {
  const at = await app.grid(3, 5);
  await app.drag([at(0, 0), at(0, 2)]);
  const [scene, memory] = [await app.scene(), await app.memory()];
  const refusal = app.root.locator("dialog").getByRole("alert");
  for (const [content, words] of [
    ["", "no board"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]), "not a text file"],
    ["1\n3000000000 3000000000\nS.F", "past the limit"],
    ["1\n4 3\nS..\n..F", "cut short"],
    ["[".repeat(1_000_000), "nested too deeply"],
    ["%%%%%\n%.P.%", "line 2, column 4: several goals"],
    ["version 1\n0\thall.map\t5\t3\t1\t0\t9\t9\t4\n", "off the board"],
    ["gridwave 1\nsize 90000 90000\n", "past the limit"],
  ]) {
    await app.drop({ "bad.txt": content });
    await expect(refusal).toContainText(words);
    await app.press("Close");
    expect(await app.scene()).toBe(scene);
  }
  await app.press("Open");
  await app.root.locator("textarea").fill("S.F");
  await app.field("Goal").fill("5,5");
  await expect(refusal).toContainText("(5,5) is off the board");
  await expect(app.root.locator("textarea")).toHaveValue("S.F");
  await app.press("Close");
  await app.keys("End");
  await expect(app.counts.last()).toHaveText("12");
  expect(await app.memory()).toBeLessThan(memory + 32e6);
});

test("a scenario file with a bad row opens nothing, and the cases before it stay", async ({ app }) => {
  await app.paste(QUEEN);
  await app.drop({ "a.scen": "version 1\n0\ta.map\t3\t3\t0\t0\t2\t2\t4\n0\ta.map\t3\t3\t0\t0\t7\t7\t4\n" });
  await expect(app.root.locator("dialog").getByRole("alert")).toContainText("line 3");
  await app.press("Close", "Next case");
  await app.expectAnswers("no path");
});

test("a guess is previewed before anything is replaced, and can be switched", async ({ app }) => {
  await app.paste("# # # #\nS     #\n# #   F", false);
  await expect(app.root.getByRole("img", { name: "The board as read: 3 rows by 4 columns" })).toBeVisible();
  await expect(app.root.getByRole("list", { name: "What was assumed" })).toContainText("a space between cells");
  expect(await app.rows()).toEqual([".....", "..S..", "....."]);
  await app.press("Not at the edges", "Open this board");
  expect((await app.rows())[0]).toBe("X.X.X.X");
  await app.paste("S#\n.F", false);
  expect(await app.rows()).toEqual(["SX", ".F"]);
});

test("Open forgets the last text and its walls, and uses the walls for a chosen file", async ({ app }) => {
  await app.press("Open");
  await app.field("Wall symbols").fill("0");
  await app.field("Choose files…").setInputFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from("10\n11") });
  await app.press("Open this board");
  expect(await app.rows()).toEqual(["SX", ".F"]);
  await app.press("Open");
  await expect(app.root.locator("textarea")).toHaveValue("");
  await expect(app.field("Wall symbols")).toHaveValue("");
});

test("a link opens with words around it, and wrapped", async ({ app }) => {
  await app.keys("End");
  const link = await app.link();
  await app.paste("S.F");
  await app.paste(`Hi, try this: ${link.replace(/.{50}/g, "$&\n> ")}\nand tell me`);
  await expect(app.counts).toHaveText(["23", "15"]);
});

test("of two dropped files both open, and endpoints for another map do not", async ({ app }) => {
  await app.drop({ "one.txt": "S.F", "hall.map": MAP });
  expect((await app.kept()).map(({ name }) => name)).toEqual(["hall.map", "one.txt"]);
  await app.drop({ "yard.map.scen": "version 1\n0\tyard.map\t4\t3\t1\t0\t1\t2\t4\n" });
  await expect(app.root.locator("dialog").getByRole("alert")).toContainText("these are endpoints for yard.map");
});

test("eight neighbours on a Moving AI map cut no corner", async ({ app }) => {
  await app.drop({ "hall.map": MAP });
  await app.rules(0, "8 neighbours");
  await app.expectAnswers("5 moves");
});

test("a copy says what its format cannot hold", async ({ app }) => {
  await app.paste("1\n2 2\nS.\nXF");
  await app.rules(0, "Avoid corners");
  await app.share("Text");
  await expect(app.root.locator("dialog .flag")).toContainText("does not hold the corner rule");
});
