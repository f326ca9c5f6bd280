// The algorithms beyond BFS, with mud and several endpoints, as the page and an embed show them.

import { beginLesson, expect, host, openBoard, PHONE, test } from "./support.js";

const MUDDY = "S99F\n....";
const texts = async (app, pane) => (await app.drawn(pane)).flatMap(({ text }) => text ?? []);

test("each container looks like what it is", async ({ app }) => {
  await app.paste("...\n.S.\n..F");
  for (const [algorithm, title, queue] of [
    ["Depth-first search", "Stack: 4 waiting", "F D H B"],
    ["Dijkstra", "Priority queue: 4 waiting", "B : 1 H : 1 D : 1 F : 1"],
    ["A*", "Priority queue: 4 waiting", "H : 2 F : 2 B : 4 D : 4"],
    ["Greedy", "Priority queue: 4 waiting", "H : 1 F : 1 B : 3 D : 3"],
    ["From both ends", "Two queues: 5 waiting", "B H D F I"],
    ["Breadth-first search", "Queue: 4 waiting", "B H D F"],
  ]) {
    await app.rules(0, algorithm);
    await app.keys("Home", "ArrowRight");
    await expect(app.root.locator("button.name")).toHaveText(algorithm);
    expect(await texts(app)).toContain(title);
    expect(await app.queue()).toBe(queue);
  }
});

test("a combination that means nothing is not offered", async ({ app }) => {
  await app.paste(MUDDY);
  await app.rules(0, "Dijkstra");
  await app.root.locator("button.name").click();
  for (const name of ["Queen", "Never mark", "0-1 BFS"]) await expect(app.button(name)).toHaveCount(0);
  await app.rules(0, "Breadth-first search", "Queen", "0-1 BFS");
  await app.root.locator("button.name").click();
  for (const name of ["Dijkstra", "Greedy", "Knight"]) await expect(app.button(name)).toHaveCount(0);
});

test("mud that is drawn makes Dijkstra go round, is undone, and outlasts a reload", async ({ app, page }) => {
  await app.paste("S..F\n....");
  await app.rules(0, "Dijkstra");
  await app.press("Mud");
  const at = await app.grid(2, 4);
  await app.drag([at(0, 1), at(0, 2)]);
  await app.expectAnswers("a cost of 5");
  await app.keys("Control+z");
  await app.expectAnswers("3 moves");
  await app.keys("Control+y");
  await page.reload();
  await (await app.ready()).expectAnswers("a cost of 5");
  await app.rules(0, "Breadth-first search");
  await app.expectAnswers("its path costs 11");
});

test("an order of directions is followed, and a bad one changes nothing", async ({ app }) => {
  await app.paste("...\n.S.\n..F");
  await app.keys("Home", "ArrowRight");
  for (const order of ["Right, down", "right,sideways"]) {
    await app.root.locator("button.name").click();
    await app.enter("Order", order);
    await expect(app.field("Order")).toHaveValue("right,down");
    await app.keys("Escape");
    expect(await app.queue()).toBe("F H");
  }
  await expect(app.notice).toContainText("sideways");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap adds another start, and a second tap takes it away", async ({ app }) => {
    await app.paste("S...F\n.....");
    await app.more("Another start");
    for (const answer of ["2 moves", "4 moves"]) {
      await app.touch([[(await app.grid(2, 5))(1, 3)]]);
      await app.expectAnswers(answer);
    }
  });
});

test("Predict asks about a stack, and a counterexample is found for one", async ({ app }) => {
  await app.paste("...\n.S.\n..F");
  await app.rules(0, "Depth-first search");
  await app.keys("Home");
  await app.more("Predict");
  await app.keys("PageDown", "PageDown");
  await app.drag([(await app.grid(3, 3))(1, 2)]);
  await app.press("Check");
  await expect(app.root.locator(".quiz")).toContainText("Right.");
  await app.press("Leave", "Find a counterexample");
  await expect(app.root.locator(".count.wrong")).toHaveCount(1);
});

test("A* scrubs on 1000×1000, and shows g, h and f on a small board", async ({ app }) => {
  await app.drop({ "large.txt": openBoard(1000, 1000, "F").replaceAll("....", "..7.") });
  await app.rules(0, "A*");
  await app.expectAnswers("a cost of");
  const [end] = await app.sentences.allTextContents();
  await app.field("Position").fill("1000");
  await expect(app.sentences).toContainText(["has the lowest key"]);
  await app.expectAnswers(end);
  await beginLesson(app, "Greedy and A*");
  await app.keys("PageDown", "PageDown");
  expect(await texts(app)).toEqual(expect.arrayContaining(["2+6", "8"]));
});

test("an embed takes costs, an algorithm for each pane and an order", async ({ page }) => {
  const embed = await host(
    page,
    `<grid-wave algorithm="bfs dijkstra" order="down,right,up" position="end">${MUDDY}</grid-wave>`,
  );
  await expect(embed(0).sentences).toContainText(["3 moves", "a cost of 5"]);
});

test("a finished lesson has its tick, after a reload too", async ({ app, page }) => {
  await beginLesson(app, "Why we mark");
  await app.keys("PageDown", "PageDown");
  await page.reload();
  await (await app.ready()).press("Lessons");
  await expect(app.root.locator(".lessons button", { hasText: "✓" })).toHaveText([/Why we mark/]);
});
