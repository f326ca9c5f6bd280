import { expect, host, openBoard, test } from "./support.js";

const TWO = `
  <grid-wave mark="exit entry">
    .....
    ..S..
    .....
  </grid-wave>
  <grid-wave moves="queen" stop="visited" position="end">
    S..
    XX.
    F..
  </grid-wave>`;

test("two embeds run on one page, and each takes keys only when it has the focus", async ({ page }) => {
  const embed = await host(page, TWO);
  const [first, second] = [embed(0), embed(1)];
  await expect(second.root.locator(".flag")).toHaveText("Wrong: these rules give 4 moves");
  await first.keys("ArrowRight");
  await expect(first.counts).toHaveText(["1", "1"]);
  await first.sentences.first().click();
  await page.evaluate(() => addEventListener("keydown", () => (window.hostSawKey = true)));
  await first.keys("End");
  await expect(first.counts).toHaveText(["23", "15"]);
  await second.sentences.click();
  await second.keys("Home");
  await expect(second.counts).toHaveText("1");
  await expect(first.counts).toHaveText(["23", "15"]);
  expect(await page.evaluate(() => window.hostSawKey)).toBeUndefined();

  await second.drag([(await second.grid(3, 3))(1, 0)]);
  await expect(second.answers).toHaveText("1 move");
});

test("an embed reads the same in a page that is not in UTF-8", async ({ page }) => {
  const embed = await host(page, TWO);
  expect(await page.evaluate(() => document.characterSet)).toBe("windows-1252");
  await expect(embed(0).root.locator(".counts").first()).toHaveText("0 out · 0 stale · 0 looks · peak 1");
  await expect(embed(0).root).toContainText("×2");
});

test("the host's styles do not leak in", async ({ page }) => {
  const look = async (style) => {
    const embed = await host(page, `<style>${style}</style>${TWO}`);
    await expect(embed(0).counts).toHaveCount(2);
    await embed(0).settle();
    return embed(0).root.screenshot();
  };
  const plain = await look("");
  const loud = await look(`* { color: red; font: italic 40px/3 serif; letter-spacing: 5px; text-align: right;
    text-transform: uppercase; --ink: lime; --done: lime } button, canvas, p { display: none }`);
  expect(loud.equals(plain)).toBe(true);
});

test("an embed follows its attributes and text, and names a bad one", async ({ page }) => {
  const embed = await host(page, '<grid-wave readonly position="end">S.F</grid-wave>');
  const element = page.locator("grid-wave");
  await expect(embed(0).answers).toHaveText("2 moves");
  await expect(embed(0).button("Wall")).toHaveCount(0);
  await element.evaluate((element) => element.setAttribute("moves", "rook"));
  await expect(embed(0).answers).toHaveText("1 move");
  await element.evaluate((element) => element.replaceChildren("SXF"));
  await expect(embed(0).answers).toHaveText("no path");
  await element.evaluate((element) => element.setAttribute("moves", "<b>pawn</b>"));
  await expect(element.locator(".fault")).toContainText('Unknown moves "<b>pawn</b>"');
});

test("removing an embed frees its memory", async ({ page }) => {
  // Without this, the collector could hide a missing `free()`.
  await page.addInitScript(() => delete window.FinalizationRegistry);
  const embed = await host(page, "<main></main>");
  const sizes = [];
  for (let round = 0; round < 8; round++) {
    await page.locator("main").evaluate(
      (main, board) => {
        main.innerHTML = `<grid-wave position="end">${board}</grid-wave>`;
      },
      openBoard(400, 400),
    );
    await expect(embed(0).sentences).toContainText("160,000 entries for 160,000 cells");
    sizes.push(await embed(0).memory());
  }
  expect(sizes.at(-1)).toBe(sizes[3]);
});
