import { seeded } from "../seeded.js";
import { Driver, expect, openBoard, test } from "./support.js";

const ACTIONS = 2000;
const ROUND = 250;
const FILES = [
  openBoard(9, 14, "F"),
  "2\n3 3\nS..\nXX.\nF..\n2 4\nS.X.\n...F\n",
  "4 3\nC..*\n.*..\n...C\n",
  "type octile\nheight 3\nwidth 4\nmap\n..@.\n.T..\n....\n",
  "S.?\n.F",
];

/** Real pointer and key input, without waiting for the page between actions. */
function monkey(app, { below, pick }) {
  const { page, root } = app;
  const key = (...keys) => root.focus().then(() => page.keyboard.press(pick(keys)));
  const anyOf = async (selector) => {
    const all = await root.locator(selector).filter({ visible: true }).elementHandles();
    return all.length > 0 ? pick(all) : undefined;
  };
  const click = async (...names) => {
    const box = await app.button(pick(names)).evaluateAll(([one]) => one?.getBoundingClientRect().toJSON());
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  };
  const inPanel = async (toggle, act) => {
    await toggle();
    await act();
    await toggle();
  };
  const draw = async () => {
    const box = await (await anyOf("canvas")).boundingBox();
    const move = () => page.mouse.move(box.x + below(box.width), box.y + below(box.height));
    await move();
    await page.mouse.down();
    for (let moves = below(3); moves > 0; moves--) await move();
    await page.mouse.up();
  };
  const choose = async () => {
    const select = await anyOf("select:not(:disabled)");
    await select.selectOption({ index: below(await select.evaluate((one) => one.length)) });
  };
  const scrub = async () => {
    const box = await app.field("Position").boundingBox();
    await page.mouse.click(box.x + below(box.width), box.y + box.height / 2);
  };
  const step = () => key("ArrowRight", "ArrowRight", "ArrowLeft", "Home", "End", "Space");
  const boardPanel = () => app.press("Board");
  return [
    draw,
    draw,
    step,
    step,
    scrub,
    () => key("Control+z", "Control+z", "Control+y"),
    () => click("Wall", "Wall", "Erase", "Start", "Goal", "Compare", "Close search 2", "First difference"),
    () => inPanel(() => app.toggleRules(), choose),
    () => inPanel(boardPanel, () => app.enter(pick(["Rows", "Columns"]), 2 + below(24))),
    () => inPanel(boardPanel, () => click("Clear", "Random walls", "Maze", "Rooms", "Add goal", "Remove goal")),
    async () => {
      await app.drop({ "board.txt": pick(FILES) });
      if (await root.locator("dialog[open]").count()) await app.keys("Escape");
    },
  ];
}

const SHOWN = ".count, .answer, .sentence, .queue";

test(`${ACTIONS} random actions leave no error, no stale state and no leak`, async ({ app, page, context }) => {
  test.setTimeout(900_000);
  const random = seeded(7);
  const actions = monkey(app, random);
  const session = await context.newCDPSession(page);
  const used = [];
  for (let done = 0; done < ACTIONS; done += ROUND) {
    for (let i = 0; i < ROUND; i++) await random.pick(actions)();
    if (await app.button("Pause").count())
      await app
        .button("Pause")
        .click({ timeout: 1000 })
        .catch(() => {});
    await app.settle();

    const link = await app.link();
    const fresh = await new Driver(await context.newPage()).open(link);
    await expect(app.root.locator(SHOWN)).toHaveText(await fresh.root.locator(SHOWN).allTextContents());
    await fresh.page.close();

    await session.send("HeapProfiler.collectGarbage");
    used.push({ heap: (await session.send("Runtime.getHeapUsage")).usedSize, wasm: await app.memory() });
  }
  console.log(used);
  const [warm, last] = [used[used.length / 2 - 1], used.at(-1)];
  expect(last.heap).toBeLessThan(warm.heap * 1.25);
  expect(last.wasm).toBeLessThanOrEqual(warm.wasm * 1.25);
});
