import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { CellSet, LevelError, parseLevel, Puzzle } from "automation-grid";
import { finish } from "../../src/base/job.ts";
import { Game } from "../../src/game/game.ts";
import { pastedLevel } from "../../src/game/paste.ts";
import { better, earnsStar } from "../../src/game/score.ts";
import { snapshot, workIn } from "../../src/game/snapshot.ts";
import { cellsOf, workFrom, workOf } from "../../src/game/work.ts";

Deno.test("a link that names no board puts its seed on the author's", () => {
  for (const [edges, generations] of [["wrap", 77], ["open", "endless"]]) {
    const level = parseLevel({ size: "40x30", edges, generations });
    for (const [seed, blank] of [["block"], ["20,20"], ["glider", ""], ["glider", " "]]) {
      const work = finish(workIn({ seed, size: blank, edges: blank, generations: blank }, level));
      assertEquals(work.variant, undefined);
      assert(work.seed.equals(parseLevel({ size: "40x30", seed }).seed), seed);
    }
    assertEquals(
      finish(workIn({ seed: "block", size: 12, generations: 9 }, level)).seed.columns,
      12,
    );
  }
});

Deno.test("toggles anywhere on the plane are undone, and come back from a snapshot", () => {
  const place = fc.oneof(fc.integer({ min: -3, max: 8 }), fc.integer({ min: -1e6, max: 1e6 }));
  const cells = fc.array(fc.tuple(place, place), { maxLength: 12 });
  // The second seed is large enough for a snapshot to hold only what differs from it.
  const levels = ["1,1", "3,3:103,103"].map((seed) => parseLevel({ size: 6, edges: "open", seed }));
  const property = fc.property(fc.constantFrom(...levels), cells, (level, toggles) => {
    const game = new Game(level);
    const authored = game.seed;
    const expected = new Set(authored.map(String));
    for (const cell of toggles) {
      const wasThere = expected.delete(`${cell}`);
      if (!wasThere) expected.add(`${cell}`);
      assertEquals(game.toggle(...cell), wasThere ? "removed" : "placed");
    }
    const sorted = (cells) => [...cells].map(String).sort().join(" ");
    assertEquals([game.used, sorted(game.seed)], [expected.size, sorted(expected)]);
    const restored = finish(workIn(finish(snapshot(level, game.work)), level));
    assertEquals(sorted(cellsOf(restored)), sorted(expected));
    toggles.forEach(() => game.undo());
    assertEquals(sorted(game.seed), sorted(authored));
  });
  return fc.assert(property, { seed: 1, numRuns: 16 });
});

Deno.test("a board of soup, dust, solid rows and lone cells comes back from a snapshot", () => {
  const level = parseLevel({ size: "1000x700" });
  const isAlive = (x, y) => {
    const noise = Math.imul(x * 7919 + y, x + y * 104729) >>> 24;
    return [noise < 128, noise < 4, true, x === y && y % 50 === 0][Math.min(3, y / 150 | 0)];
  };
  const seed = CellSet.of(level, [...level.zone].filter((cell) => isAlive(...cell)));
  assert(finish(workIn(finish(snapshot(level, { seed })), level)).seed.equals(seed));
});

Deno.test("only a free sandbox takes cells off its board", () => {
  const limits = [{}, { edges: "wrap" }, { targets: "1,1" }, { zone: "0,0:3,3" }, { budget: 3 }];
  const results = limits.map((keys) =>
    new Puzzle(parseLevel({ size: 6, edges: "open", ...keys })).toggle(-1, 9)
  );
  assertEquals(results, ["placed", "locked", "locked", "locked", "locked"]);
});

Deno.test("a piece is one move, counts as one, and comes back from a snapshot", () => {
  const level = parseLevel({ pieces: "block blinker", targets: "11,11" });
  const game = new Game(level);
  game.edit({ add: [[1, 1], [2, 1], [1, 2], [2, 2]] });
  game.edit({ add: [[6, 5], [6, 6], [6, 7]] });
  assertThrows(() => game.edit({ remove: [[1, 1]] }), LevelError, "whole pieces");
  assertEquals([game.used, game.toggle(9, 9), game.toggle(2, 2), game.used], [
    2,
    "locked",
    "removed",
    1,
  ]);
  game.undo();
  assertEquals(cellsOf(finish(workIn(finish(snapshot(level, game.work)), level))).length, 7);
});

Deno.test("a paste never shrinks the board, unless the pattern names its own", () => {
  const keys = { seed: "gosper-gun" };
  const inPlay = parseLevel({ size: "100x80", edges: "open", generations: 600 });
  const boardFor = (text) => {
    const { columns, rows, edges, generations, rule } = finish(pastedLevel(text, keys, inPlay));
    return `${columns}x${rows} ${edges} ${generations} ${rule.name}`;
  };
  assertEquals(boardFor("x = 3, y = 1, rule = B36/S23\n3o!"), "100x80 open 600 B36/S23");
  assertEquals(boardFor("1,1 2,2"), "100x80 open 600 B3/S23");
  assertEquals(boardFor("x = 3, y = 1, rule = B3/S23:T8,8\n3o!"), "8x8 wrap 240 B3/S23");
  assertEquals(boardFor("x = 1, y = 1, rule = B03/S23\no!"), "100x80 dead 240 B03/S23");
  assertEquals(boardFor("200o!"), "274x80 open 240 B3/S23");
});

Deno.test("a player's own win beats a shown one, which earns no star", () => {
  const score = (used, hintsUsed, solutionShown) => ({ used, seed: "", hintsUsed, solutionShown });
  const bestFirst = [score(3, 0, false), score(3, 2, false), score(5, 0, false), score(3, 4, true)];
  bestFirst.forEach((best, i) => {
    for (const worse of bestFirst.slice(i)) {
      assertEquals([better(best, worse), better(worse, best)], [best, best]);
    }
  });
  const level = parseLevel({ targets: "1,1", par: 3 });
  assertEquals(bestFirst.map((each) => earnsStar(each, level)), [true, true, false, false]);
});

Deno.test("a pattern that cannot run on the endless plane is pasted with its own edges", () => {
  const keys = { seed: "gosper-gun", edges: "open", generations: "endless" };
  const paste = (rule) => {
    const text = `x = 3, y = 1, rule = ${rule}\n3o!`;
    const { edges, generations } = finish(pastedLevel(text, keys, parseLevel(keys)));
    return [edges, generations];
  };
  assertEquals(paste("B3/S23"), ["open", Infinity]);
  assertEquals(paste("B3/S23:T8,8"), ["wrap", Infinity]);
  assertEquals(paste("B3/S23:P8,8"), ["dead", Infinity]);
  assertEquals(paste("B03/S23"), ["wrap", Infinity]);
});

Deno.test("a vast pattern's snapshot is written in many steps, and reads back", () => {
  const authored = parseLevel({ edges: "open" });
  const cells = Array.from(
    { length: 110_000 },
    (_, i) => [20 + i % 400 * 3, (i / 400 | 0) * 7 + i * i % 7],
  );
  const work = workOf(authored, cells), writing = snapshot(authored, work);
  let steps = 0, step;
  while (!(step = writing.next()).done) steps++;
  assert(steps > 20, `${steps}`);
  assert(finish(workIn(step.value, authored)).seedOutside.equals(work.seedOutside));
});

Deno.test("work comes back around the fixed cells as they lay when it was saved", () => {
  const keys = { fixed: "x = 3, y = 3, rule = B3/S23:P8,8\nbo$2bo$3o!" };
  const level = parseLevel(keys);
  const later = (saved) => {
    const game = new Game(level);
    game.startFrom(finish(workIn(saved, level)));
    assertEquals(finish(snapshot(level, game.work)), saved);
    return game.history.cellsAt(3).join(" ");
  };
  // Version 0.1.0 centred the glider, and wrote this. Where Golly puts it, it covers 5,5.
  const board = { size: "8x8", generations: "240", edges: "dead" };
  const centred = { ...board, fixed: "3,2 4,3 2,4 3,4 4,4", seed: "0,0 5,5" };
  assertEquals(later(centred), "4,3 5,3 3,4 5,4 6,4 4,5");
  const asInGolly = { ...board, fixed: "4,3 5,4 3,5 4,5 5,5", seed: "0,0" };
  assertEquals(later(asInGolly), "4,4 5,5 6,5 4,6 5,6");
  assertEquals(finish(workIn(asInGolly, level)).variant, undefined);

  const pasted = finish(pastedLevel("o4bo!", keys, level));
  const restored = finish(workIn(finish(snapshot(level, workFrom(pasted, level))), level));
  assertEquals([...restored.variant.fixed], [...pasted.fixed]);
});
