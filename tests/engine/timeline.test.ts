import { assert, assertEquals, assertThrows } from "@std/assert";
import { simulate } from "automation-grid";
import { finish } from "../../src/base/job.ts";
import { startTimeline } from "../../src/engine/timeline.ts";
import { boxOf, shadesOf, within } from "../cells/lists.ts";
import {
  anySetup,
  cellsOf,
  expectedCells,
  forAll,
  onBoard,
  PULSAR,
  ruleOf,
  setupOf,
  soup,
} from "./worlds.ts";

const AREA = { x: -3, y: -2, width: 40, height: 9 };

for (const edges of ["dead", "wrap", "open"]) {
  Deno.test(`with ${edges} edges, every reader agrees with the reference`, () => {
    return forAll(anySetup([edges]), (setup) => {
      const expected = expectedCells(setup, setup.generations + 1);
      for (const timeline of [simulate(setup), simulate({ ...setup, generations: Infinity })]) {
        for (let g = 0; g <= setup.generations; g++) {
          const cells = expected[g];
          const squares = { x: -(2 ** g), y: -(2 ** g), columns: 30, rows: 7, shift: g };
          const { words, at } = timeline.packedAt(g);
          const frame = timeline.frameAt(g);
          assertEquals(words.subarray(at, at + frame.words.length), frame.words);
          assertEquals(timeline.cellsAt(g), onBoard(setup, cells));
          assertEquals(timeline.populationAt(g), cells.length);
          assertEquals(timeline.isEmptyAt(g), !cells.length);
          assertEquals(timeline.boundsAt(g), boxOf(cells));
          assertEquals(timeline.regionAt(g, AREA), within(cells, AREA));
          assertEquals(timeline.shadesAt(g, squares), shadesOf(cells, squares));
          assertEquals([...timeline.planeAt(g)], cells);
          const after = [...timeline.windowAfter(g, AREA)].map((
            [x, y],
          ) => [x + AREA.x, y + AREA.y]);
          assertEquals(after, within(expected[g + 1], AREA));
        }
      }
    }, 50);
  });
}

Deno.test("a board that comes to repeat is read right to its last generation", () => {
  const figureEight = "3o$3o$3o$3b3o$3b3o$3b3o";
  const diehard = "6bo$2o$bo3b3o";
  for (const rle of ["2o$2o", "3o", figureEight, PULSAR, diehard]) {
    const setup = setupOf(cellsOf(rle, 25, 25), { columns: 64, rows: 64, generations: 171 });
    const timeline = startTimeline(setup);
    timeline.populationAt(150);
    for (const [g, cells] of expectedCells(setup).entries()) {
      const { words, at } = timeline.packedAt(g);
      assertEquals([timeline.cellsAt(g), timeline.isEmptyAt(g)], [cells, !cells.length]);
      assertEquals(words.subarray(at, at + 128), timeline.frameAt(g).words);
    }
  }
});

Deno.test("a timeline holds nothing until it is read, and can let go at any pause", () => {
  for (const keys of [{}, { edges: "open" }, { generations: Infinity }]) {
    const setup = setupOf(soup(1, 300, 300), {
      columns: 300,
      rows: 300,
      generations: 900,
      ...keys,
    });
    const timeline = startTimeline(setup);
    assertEquals([timeline.populationAt(0), timeline.bytes], [setup.seed.size, 0]);
    const job = timeline.reach(900);
    job.next();
    job.next();
    assert(timeline.bytes > 0);
    timeline.release();
    assertEquals(timeline.bytes, 0);
    const progress = [...job];
    assert(progress.length > 2 && progress.at(-1) > 0.5);
    assert(progress.every((done, i) => done >= (progress[i - 1] ?? 0) && done < 1));
    assert(timeline.reach(900).next().done);
    assert(timeline.frameAt(900).equals(simulate(setup).frameAt(900)));
  }
});

Deno.test("a board whose history is over the cap keeps checkpoints, and is read in any order", () => {
  const keys = { columns: 40, rows: 33, edges: "wrap", rule: ruleOf("2", ""), generations: 20_000 };
  const setup = setupOf(soup(1, 40, 33), keys);
  const stored = simulate(setup);
  const capped = startTimeline(setup);
  capped.memoryCap = 10_000;
  const early = capped.frameAt(7);
  const back = Array.from({ length: 100 }, (_, i) => 20_000 - i);
  for (const g of [...back, 0, 1, 9999, 12, 19_999, 4097]) {
    assert(capped.frameAt(g).equals(stored.frameAt(g)), `generation ${g}`);
    assert(capped.bytes <= 10_000);
  }
  assert(early.equals(stored.frameAt(7)) && early.size > 0);
});

Deno.test("an endless board that repeats is read at any generation", () => {
  const glider = (left) => cellsOf("bo$2bo$3o", left, left);
  const timeline = simulate(setupOf(glider(0), { edges: "wrap", generations: Infinity }));
  // It goes round a torus of 12 in 48 generations, and 2^53 is 32 more than a multiple of that.
  finish(timeline.reach(2 ** 53));
  assertEquals(timeline.cellsAt(2 ** 53), glider(8));
  assertEquals(timeline.cellsAt(48e9 + 4), glider(1));
  assertEquals(timeline.cellsAt(8), glider(2));
});

Deno.test("a generation that the timeline does not have is a RangeError", () => {
  for (const keys of [{}, { edges: "open" }, { generations: Infinity }]) {
    const timeline = simulate(setupOf(cellsOf("3o"), keys));
    for (const g of [-1, 0.5, NaN, timeline.generations + 1, 2 ** 54]) {
      for (
        const read of ["frameAt", "isEmptyAt", "packedAt", "populationAt", "boundsAt", "planeAt"]
      ) {
        assertThrows(() => timeline[read](g), RangeError, `generation ${g}`);
      }
    }
    assertThrows(() => timeline.regionAt(0, { x: 0, y: 0, width: 3 }), RangeError, "rectangle");
  }
});
