import { assert, assertEquals } from "@std/assert";
import { simulate } from "automation-grid";
import * as fc from "fast-check";
import { anyRule, cellsOf, expectedCells, forAll, LIFE, ruleOf, setupOf, soup } from "./worlds.ts";

/** Each of the 512 blocks of three by three cells, side by side. */
const BLOCKS = Array.from({ length: 512 * 9 }, (_, i) => [Math.floor(i / 9), i % 9])
  .filter(([block, cell]) => block >> cell & 1)
  .map(([block, cell]) => [block * 3 + cell % 3, Math.floor(cell / 3)]);

Deno.test("every block of nine cells is stepped right, on even and odd rows", () => {
  const named = [LIFE, ruleOf("36", "23"), ruleOf("3678", "34678")];
  const single = [..."012345678"].flatMap((count) => [ruleOf(count, ""), ruleOf("", count)]);
  for (const rule of [...named, ...single]) {
    for (const top of [0, 1]) {
      const cells = BLOCKS.map(([x, y]) => [x, y + top]);
      const setup = setupOf(cells, { columns: 1536, rows: 4, generations: 1, rule });
      assertEquals(simulate(setup).cellsAt(1), expectedCells(setup)[1]);
    }
  }
});

/** Compares with `frameAfter`, which always steps the whole board. */
function assertNothingSkipped(setup) {
  const history = simulate(setup);
  for (let g = 1; g <= setup.generations; g++) {
    assert(history.frameAt(g).equals(history.frameAfter(g - 1)), `generation ${g}`);
    assertEquals(history.isEmptyAt(g), !history.frameAt(g).size);
  }
}

Deno.test("skipping the quiet parts of a large board changes nothing", () => {
  const patch = fc.tuple(fc.nat(), fc.nat(300), fc.nat(300));
  const boards = fc.record({
    columns: fc.constantFrom(20, 64, 128, 129, 130, 133, 134, 135, 159, 200),
    rows: fc.integer({ min: 1, max: 200 }),
    edges: fc.constantFrom("dead", "wrap"),
    rule: anyRule,
    patches: fc.array(patch, { maxLength: 4 }),
  });
  return forAll(boards, ({ patches, ...keys }) => {
    const cells = patches.flatMap(([seed, x, y]) => soup(seed, 9, 9, 0.4, x, y))
      .map(([x, y]) => [x % keys.columns, y % keys.rows]);
    assertNothingSkipped(setupOf(cells, { ...keys, generations: 120 }));
  }, 500);
});

Deno.test("a ship at the speed of light is followed in every direction and round a torus", () => {
  const photon = cellsOf("b2o$o2bo"), rule = ruleOf("2", "");
  const turns = [(x, y) => [x, y], (x, y) => [x, -y], (x, y) => [y, x], (x, y) => [-y, x]];
  for (const turn of turns) {
    for (const side of [128, 129, 130, 131, 133, 134, 135]) {
      const cells = photon.map(([x, y]) => turn(x, y).map((n) => n + 62));
      const setup = setupOf(cells, { columns: side, rows: side, edges: "wrap", rule });
      assertNothingSkipped({ ...setup, generations: 6 * side });
      assertEquals(simulate({ ...setup, generations: side }).cellsAt(side), [...setup.seed]);
    }
  }
});

Deno.test("a board taller than one sweep is the reference's", () => {
  for (const edges of ["dead", "wrap"]) {
    const setup = setupOf(soup(5, 70, 601), { columns: 70, rows: 601, generations: 30, edges });
    assertEquals(simulate(setup).cellsAt(30), expectedCells(setup)[30]);
  }
});
