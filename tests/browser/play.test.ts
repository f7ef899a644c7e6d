import { assertEquals } from "@std/assert";
import { browserTest, clickCell, part, pixelAt, PUZZLE } from "../support/browser.ts";

browserTest("a click, then Play, wins the puzzle", async ({ open }) => {
  const page = await open(`<automation-grid ${PUZZLE} speed="60"></automation-grid>`);
  await clickCell(page, [3, 3]);
  assertEquals(await pixelAt(page, [3.5, 3.5]), [0x25, 0x63, 0xc9]);
  await page.evaluate(() => {
    globalThis.won = new Promise((resolve) => addEventListener("solve", (e) => resolve(e.detail)));
  });
  await part(page, "play").click();
  assertEquals(await page.evaluate(() => won), {
    seed: "3,3",
    used: 1,
    generation: 20,
    hintsUsed: 0,
  });
});
