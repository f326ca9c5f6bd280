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

/** Random actions, without waiting for the page between them. */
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
  const toggle = (button) => async () => {
    await button.dispatchEvent("click");
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const [rulesPanel, boardPanel] = [toggle(root.locator("button.name").first()), toggle(app.button("Board"))];
  const resize = async () => {
    await app.field(pick(["Rows", "Columns"])).fill(String(2 + below(24)));
    await page.keyboard.press("Enter");
  };
  return [
    draw,
    draw,
    step,
    step,
    scrub,
    () => key("Control+z", "Control+z", "Control+y"),
    () => click("Wall", "Wall", "Erase", "Start", "Goal", "Compare", "Close search 2", "First difference"),
    () => inPanel(rulesPanel, choose),
    () => inPanel(boardPanel, resize),
    () => inPanel(boardPanel, () => click("Clear", "Random walls", "Maze", "Rooms", "Add goal", "Remove goal")),
    async () => {
      await app.drop({ "board.txt": pick(FILES) });
      if (await root.locator("dialog[open]").count()) await app.keys("Escape");
    },
  ];
}

const SHOWN = ".count, .answer, .sentence, .queue";

/** Each Rust object that JavaScript holds is in a FinalizationRegistry until it is freed. */
function countRustObjects() {
  window.rustObjects = 0;
  window.FinalizationRegistry = class extends FinalizationRegistry {
    constructor(free) {
      super((held) => {
        window.rustObjects--;
        free(held);
      });
    }
    register(...args) {
      window.rustObjects++;
      super.register(...args);
    }
    unregister(token) {
      if (super.unregister(token)) window.rustObjects--;
    }
  };
}

/** Memory never shrinks, so a first runaway queue would look like a leak. Two at once set the peak beforehand. */
async function reachPeak(app) {
  await app.drop({ "board.txt": openBoard(25, 25) });
  await app.press("Compare");
  await app.toggleRules();
  for (const pane of [0, 1]) await app.choose("Marking", "exit-no-skip", pane);
  await app.toggleRules();
  await app.press("Go to end");
  await expect(app.counts).toHaveText([/^4,00/, /^4,00/]);
  await app.press("Gridwave");
}

test(`${ACTIONS} random actions leave no error, no stale state and no leak`, async ({ page, context }) => {
  test.setTimeout(1_200_000);
  await page.addInitScript(countRustObjects);
  const app = await new Driver(page).open();
  await reachPeak(app);
  const random = seeded(7);
  const actions = monkey(app, random);
  const session = await context.newCDPSession(page);
  const memory = [];
  for (let done = 0; done < ACTIONS; done += ROUND) {
    for (let i = 0; i < ROUND; i++) await random.pick(actions)();
    await page.evaluate(() => document.querySelector("[aria-label=Pause]")?.click());
    await app.settle();

    const link = await app.link();
    const fresh = await new Driver(await context.newPage()).open(link);
    await expect(app.root.locator(SHOWN)).toHaveText(await fresh.root.locator(SHOWN).allTextContents());
    await fresh.page.close();

    await session.send("HeapProfiler.collectGarbage");
    await expect.poll(() => page.evaluate(() => window.rustObjects)).toBeLessThanOrEqual(4);
    memory.push(await app.memory());
  }
  expect(memory.at(-1)).toBe(memory[memory.length / 2 - 1]);
});
