import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { browserTest, part } from "../support/browser.ts";
import { BY_HAND, cellsPainted, grid, LIGHT, pass, setAttributes } from "../support/grid.ts";

const BUTTONS = "play play rewind step-back step-forward undo clear reset".split(" ");
const KEYS = "ArrowRight ArrowDown Space p . , r d Control+z Control+y".split(" ");
const CHANGES = [
  { size: "9x14" },
  { size: "0" },
  { edges: "wrap" },
  { edges: "open" },
  { seed: "glider@0,0" },
  { rule: "B2/S" },
  { loop: "" },
  { readonly: "" },
  { label: "Title" },
];

const action = fc.oneof(
  fc.record({ click: fc.tuple(fc.nat(99), fc.nat(99)) }),
  fc.record({ button: fc.constantFrom(...BUTTONS) }),
  fc.record({ key: fc.constantFrom(...KEYS) }),
  fc.record({ change: fc.constantFrom(...CHANGES), undone: fc.boolean() }),
);

browserTest("whatever is done in any order, the board shows the puzzle", async ({ open }) => {
  const page = await open(grid('size="12" seed="r-pentomino"'), BY_HAND);
  const board = part(page, "board");
  for (const step of await fc.sample(action, { seed: 1, numRuns: 40 })) {
    const { click, button, key, change, undone } = step;
    if (click) {
      const { width, height } = await board.boundingBox();
      const position = { x: 4 + click[0] * (width - 8) / 99, y: 4 + click[1] * (height - 8) / 99 };
      await board.click({ position });
    }
    if (button) await part(page, button).click({ force: true });
    if (key) await board.press(key);
    if (change) {
      await setAttributes(page, change);
      if (undone || change.size === "0" || "readonly" in change) {
        await setAttributes(page, { size: 12, readonly: null, rule: null });
      }
    }
    await pass(page, 250);
    const { size, cells, generation } = await page.evaluate(() => {
      const { level, history, generation } = grid.puzzle;
      return { size: [level.columns, level.rows], cells: history.cellsAt(generation), generation };
    });
    assertEquals(
      [await cellsPainted(page, LIGHT.alive, size), await part(page, "scrubber").inputValue()],
      [cells.join(" "), `${generation}`],
      JSON.stringify(step),
    );
  }
});
