import { assert, assertEquals } from "@std/assert";
import { levelKeys, parseLevel, Puzzle } from "automation-grid";
import * as fc from "fast-check";
import { exampleDraft } from "../../src/authoring/starters.ts";
import { checked, drafts, draftWith } from "./drafts.ts";

const GLIDER = [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]];

/** Every seed of a size that wins, by playing each one. */
function winsOf(level, size, from = [...level.placeable], seed = []) {
  if (seed.length < size) {
    return from.flatMap((cell, i) => winsOf(level, size, from.slice(i + 1), [...seed, cell]));
  }
  const puzzle = new Puzzle(level);
  puzzle.setSeed(seed);
  return puzzle.solvedAt === null ? [] : [seed];
}

Deno.test("the example is winnable, proved and not trivial, with two cells to spare", async () => {
  const { verdict, level, triviality } = await checked(exampleDraft());
  const { budget, par, proved, solution } = levelKeys(level);
  assertEquals([budget, par, proved, solution], ["5", "3", "true", "2,1 3,2 3,3"]);
  assertEquals([verdict.count, verdict.counted], [winsOf(level, 3).length, true]);
  assertEquals(triviality.trivial, false);
});

Deno.test("a verdict agrees with trying every seed, and what is published loads", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(drafts, async (any) => {
      const draft = draftWith({ budget: "3", size: "4x4", edges: "dead" }, any);
      const { verdict, level } = await checked(draft);
      seen.add(verdict.status);
      assertEquals(levelKeys(parseLevel(levelKeys(level))), levelKeys(level));
      if (verdict.status === "faulty" || verdict.status === "sandbox") return;
      const par = [0, 1, 2, 3].find((size) => winsOf(level, size).length);
      assertEquals([level.par, level.proved], [par, par !== undefined]);
      assertEquals(verdict.count, par === undefined ? 0 : winsOf(level, par).length);
    }),
    { seed: 6, numRuns: 60 },
  );
  assertEquals([...seen].sort(), ["faulty", "impossible", "sandbox", "winnable"]);
});

Deno.test("the author's solution makes a level winnable at once, but proves no par", async () => {
  const draft = draftWith({ solution: GLIDER, targets: [[8, 8]] });
  const early = await checked(draft, false);
  assertEquals([early.verdict.status, early.level.par, early.level.proved], ["winnable", 5, false]);
  const { level } = await checked(draft);
  assertEquals([level.par, level.proved, level.solution.size, level.budget], [3, true, 3, 5]);
});

Deno.test("a solution that loses or is over the budget is never published", async () => {
  for (const keys of [{ targets: [[11, 0]] }, { targets: [[8, 8]], budget: "4" }]) {
    const { verdict, level } = await checked(draftWith({ solution: GLIDER, ...keys }), false);
    assertEquals([verdict.status, level.solution, level.par], ["unknown", undefined, undefined]);
  }
});

Deno.test("a chosen budget has room for the head start, and a sandbox gets none", async () => {
  const row = Array.from({ length: 9 }, (_, x) => [x, 0]);
  assertEquals((await checked(draftWith({ seed: row, targets: [[8, 8]] }))).level.budget, 9);
  assertEquals((await checked(draftWith({ seed: row }))).level.budget, Infinity);
});

Deno.test("a level won by doing nothing, or by its head start, is known for it", async () => {
  const idle = await checked(draftWith({ fixed: GLIDER, targets: [[8, 8]] }));
  assertEquals([idle.level.par, idle.level.proved], [0, true]);
  assertEquals(parseLevel(levelKeys(idle.level)).solution.size, 0);
  assert((await checked(draftWith({ seed: GLIDER, targets: [[8, 8]] }))).seedWins);
});

Deno.test("what is withheld is left out, and nothing is proved without a par", async () => {
  const claims = async (...withheld) =>
    Object.keys(levelKeys((await checked({ ...exampleDraft(), withheld })).level)).slice(-3);
  assertEquals(await claims("par"), ["zone", "budget", "solution"]);
  assertEquals(await claims("proved"), ["budget", "par", "solution"]);
  assertEquals(await claims("solution"), ["budget", "par", "proved"]);
});

Deno.test("a search that is stopped claims no proof, and the next goes on from it", async () => {
  const check = await checked(draftWith({ budget: "2", targets: [[8, 8]] }), false);
  await check.search({ timeLimitMs: Infinity, enough: AbortSignal.abort() });
  assertEquals(check.verdict.status, "unknown");
  await check.search({ timeLimitMs: Infinity });
  assertEquals(check.verdict.status, "impossible");
});

Deno.test("a solution that takes many slices to play is still played to its win", async () => {
  const keys = { size: "600", generations: "2400", solution: GLIDER, targets: [[590, 590]] };
  assertEquals((await checked(draftWith(keys), false)).ownWins, true);
});
