import { assertEquals, assertMatch } from "@std/assert";
import { generate } from "automation-grid";
import { browserTest, clickCell, part, PUZZLE } from "../support/browser.ts";
import {
  assertPuzzle,
  BY_HAND,
  grid,
  imageOf,
  pass,
  press,
  setAttributes,
  shows,
  takeEvents,
  textOf,
} from "../support/grid.ts";

const HINTED = `${PUZZLE} hint="Finish the glider." solution="3,3" speed="100"`;

async function win(page) {
  await part(page, "play").click();
  await pass(page, 2000, 2);
  return (await takeEvents(page, "solve"))[0];
}

browserTest("hints come a press at a time, and the win counts them", async ({ open }) => {
  const page = await open(grid(HINTED), BY_HAND), picture = () => imageOf(page);
  const hint = async (text) => {
    await part(page, "hint").click();
    await shows(page, "status", text);
  };
  const plain = await picture();
  await hint("Finish the glider.");
  assertEquals(await picture(), plain);
  await hint(/dashed box, from column [34], row [34] to column [45], row [45]/);
  const region = await picture();
  await hint("Place a cell in the dashed box, at column 4, row 4.");
  assertEquals(new Set([plain, region, await picture()]).size, 3);
  await assertPuzzle(page, { seed: "" });

  assertEquals(await textOf(page, "hint"), "Solution");
  await hint("Here is a solution.");
  await hint("You need no hint.");
  assertEquals(await win(page), { seed: "3,3", used: 1, generation: 20, hintsUsed: 4 });
  await part(page, "undo").click();
  await assertPuzzle(page, { seed: "" });
});

browserTest("hints start from the player's seed, and go once followed", async ({ open }) => {
  const page = await open(grid(PUZZLE), BY_HAND);
  await clickCell(page, [1, 1]);
  await part(page, "hint").click();
  await shows(page, "status", "Make a change");
  await part(page, "hint").click();
  await shows(page, "status", "Take away the cell in the dashed box, at column 2, row 2.");
  await clickCell(page, [1, 1]);
  assertMatch(await textOf(page, "status"), /generation 3$/);
  await part(page, "hint").click();
  await shows(page, "status", "Place a cell");
});

browserTest("a hint brings its place into view", async ({ open }) => {
  const page = await open(grid(`${PUZZLE} size="48"`), BY_HAND);
  for (let i = 0; i < 2; i++) await press(page, "Zoom in");
  await part(page, "hint").click();
  await clickCell(page, [3, 3]);
  await assertPuzzle(page, { seed: "3,3" });
});

browserTest("a level with no solution says so, and a sandbox has no hints", async ({ open }) => {
  const page = await open(grid('zone="0,0" targets="9,9"') + grid(""));
  await part(page, "hint").click();
  await shows(page, "status", "No hint could be found.");
  await assertPuzzle(page, { hintsUsed: 0 });
});

browserTest("a win says how it stands against par", async ({ open }) => {
  const page = await open(grid(`${PUZZLE} seed="3,3" speed="100"`), BY_HAND);
  await win(page);
  const wordings = [
    [{ par: 0 }, "Par is 0."],
    [{ par: 2 }, "That beats par, which is 2."],
    [{ par: 1 }, "That matches par."],
    [{ proved: "" }, "That is the best possible."],
  ];
  for (const [attributes, text] of wordings) {
    await setAttributes(page, attributes);
    assertEquals(await textOf(page, "status"), `Solved at generation 20 with 1 cell! ${text}`);
  }
});

browserTest("the daily puzzle is the one for the reader's date, and is won", async ({ open }) => {
  const page = await open("", { timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime("2030-03-04T20:00:00Z");
  await page.evaluate((markup) => document.body.innerHTML = markup, grid('generate="daily"'));
  const level = generate("2030-03-05");
  assertEquals(
    await page.locator("automation-grid").evaluate((
      { puzzle: { level } },
    ) => [...level.targets, ...level.fixed]),
    [...level.targets, ...level.fixed],
  );
  for (const cell of level.solution) await clickCell(page, cell, [level.columns, level.rows]);
  await part(page, "speed").selectOption("60");
  await part(page, "play").click();
  await shows(page, "status", "That is the best possible.");
});
