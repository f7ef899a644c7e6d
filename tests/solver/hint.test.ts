import { assert, assertEquals } from "@std/assert";
import { CellSet, generate, parseLevel } from "automation-grid";
import * as fc from "fast-check";
import { finish } from "../../src/base/job.ts";
import { contains } from "../../src/cells/rectangle.ts";
import { usedBy } from "../../src/level/level.ts";
import { hintFor } from "../../src/solver/hint.ts";
import {
  isWin,
  levelOf,
  placeableIn,
  plainOf,
  seedsOf,
  smallestWins,
  without,
} from "./every-seed.ts";
import { followHints } from "./follow-hints.ts";
import { BEHAVIOURS, FAMILIES, PIECE_LEVELS } from "./small-levels.ts";

const clicksBetween = (a, b) => without(a, b).length + without(b, a).length;
const hint = (level, seed = level.seed) => finish(hintFor(level, CellSet.of(level, seed)));

Deno.test("the hinted win is at par, and as near as any that is", async () => {
  const names = ["one group", "open edges", "B0", "S1", "clearing", "groups across wrapped edges"];
  let hinted = 0;
  const isNearest = (plain, picks) => {
    const wins = smallestWins(plain);
    fc.pre(wins.length > 0);
    const seed = placeableIn(plain).filter((_, i) => picks >> i & 1).slice(0, plain.budget);
    const win = [...hint(levelOf({ ...plain, par: wins[0].length }), seed).win];
    assert(wins.map(String).includes(`${win}`));
    assertEquals(clicksBetween(seed, win), Math.min(...wins.map((w) => clicksBetween(seed, w))));
    if (clicksBetween(seed, win) > 1) hinted++;
  };
  const levels = fc.oneof(...names.map((name) => FAMILIES[name]), ...Object.values(BEHAVIOURS));
  const picks = fc.noBias(fc.nat(511));
  await fc.assert(fc.property(levels, picks, isNearest), { seed: 4, numRuns: 100 });
  assert(hinted > 20);
});

Deno.test("hints lead from any pieces to a win with the fewest", () => {
  const leads = (plain, pick) => {
    const wins = smallestWins(plain);
    const starts = seedsOf(plain, Math.min(2, plain.budget));
    fc.pre(wins.length > 0 && starts.length > 0);
    const bare = levelOf(plain);
    const level = { ...bare, par: usedBy(bare, CellSet.of(bare, wins[0])) };
    const end = followHints(level, CellSet.of(level, starts[pick % starts.length]));
    assert(wins.map(String).includes(`${[...end]}`));
  };
  return fc.assert(fc.property(PIECE_LEVELS, fc.nat(), leads), { seed: 4, numRuns: 40 });
});

Deno.test("hints lead to par from a win that is over it, with a solution or without", () => {
  let overPar = 0;
  for (const text of ["a", "b", "c"]) {
    const level = generate(text, "hard");
    const over = [...level.placeable].map((cell) => level.solution.toggled(...cell))
      .find((seed) => seed.size > level.par && isWin(plainOf(level), [...seed]));
    if (over) overPar++;
    const full = CellSet.of(level, [...level.placeable].slice(0, level.budget));
    for (const seed of [over ?? level.seed, full]) {
      for (const solution of [level.solution, undefined]) {
        const end = followHints({ ...level, solution }, seed);
        assert(end.size === level.par && isWin(plainOf(level), [...end]));
      }
    }
  }
  assert(overPar > 0);
  const keys = { fixed: "glider@0,0", targets: "5,5", seed: "11,0", solution: "0,11", par: 0 };
  assertEquals(hint(parseLevel(keys)).step.action, "remove");
});

Deno.test("a hint does not depend on those that were asked for before", () => {
  const level = () => ({ ...generate("d", "hard"), solution: undefined });
  const [first, second] = [...level().placeable];
  const used = level();
  hint(used, [first]);
  assertEquals(hint(used, [second]), hint(level(), [second]));
});

Deno.test("there is no hint where there is no win", () => {
  const unmarkable = { goal: "predict", fixed: "block", budget: 3 };
  for (const keys of [{ targets: "5,5", budget: 2 }, { seed: "glider" }, {}, unmarkable]) {
    assertEquals(hint(parseLevel(keys)), undefined);
  }
});

Deno.test("with no win nearby, the hint is the level's solution, or else one that is found", () => {
  const keys = { budget: 8, par: 5, targets: "1,1 10,1 1,10 10,10" };
  const bare = parseLevel(keys);
  const found = hint(bare).win;
  assert(found.size === 5 && isWin(plainOf(bare), [...found]));

  const solved = parseLevel({ ...keys, solution: [...found].map(([x, y]) => [11 - x, y]) });
  assert(hint(solved).win.equals(solved.solution));
});

Deno.test("on a large board with no par, a hint mends the player's own seed", () => {
  const seed = [[102, 101], [100, 102], [101, 102], [102, 102]];
  const level = parseLevel({ size: 200, generations: 60, targets: "112,112", seed });
  const win = [...hint(level).win];
  assertEquals(clicksBetween(seed, win), 1);
  assert(isWin(plainOf(level), win));
});

Deno.test("hints correct a prediction", () => {
  const level = parseLevel({ goal: "predict", generations: 1, fixed: "1,2:3,2", seed: "1,2 2,2" });
  assertEquals([...followHints(level, level.seed)], [[2, 1], [2, 2], [2, 3]]);
});

Deno.test("a region lies on the board and holds its cell, but has no centre to give it away", () => {
  for (const size of ["12x12", "3x3", "1x5", "3x40"]) {
    const level = parseLevel({ size, goal: "predict", fixed: "0,0", generations: 1 });
    const offsets = new Set();
    for (const cell of level.placeable) {
      const { region, cells, action } = hint(level, [cell]).step;
      assertEquals([cells, action], [[cell], "remove"]);
      assert(contains(region, cell));
      assert(region.x >= 0 && region.x + region.width <= level.columns);
      assert(region.y >= 0 && region.y + region.height <= level.rows);
      assert(region.width % 2 === 0 || region.height % 2 === 0);
      offsets.add(`${cell[0] - region.x},${cell[1] - region.y}`);
    }
    assert(offsets.size >= (size === "12x12" ? 16 : 2));
  }
});

Deno.test("hints reach a win whose touching pieces can be cut apart in two ways", () => {
  const level = parseLevel({
    size: 6,
    zone: "1,1:4,4",
    rule: "B2-a/S12",
    generations: 6,
    goal: "oscillator",
    avoid: "0,0",
    pieces: "2o!*2 blinker",
  });
  assert(isWin(plainOf(level), [...followHints(level, level.seed)]));
});
