import { assert, assertEquals, assertThrows } from "@std/assert";
import { LevelError } from "automation-grid";
import { parseRule } from "../../src/rules/parse-rule.ts";
import * as fc from "fast-check";
import { finish } from "../../src/base/job.ts";
import { Quadtree } from "../../src/cells/quadtree.ts";
import { Store } from "../../src/cells/tree/store.ts";
import { kernelOf } from "../../src/engine/kernels/kernel.ts";
import { HashStep, MARGIN } from "../../src/engine/plane/hashlife.ts";
import { Results } from "../../src/engine/plane/results.ts";
import { endless, planeAt, sweepOf } from "./planes.ts";
import { cellsOf, expectedCells, forAll, GLIDER, GUN, LIFE, setupOf, soup } from "./worlds.ts";

const MIB = 2 ** 20;

const RULES = [
  "B3/S23",
  "B36/S23",
  "B3678/S34678",
  "B2/S",
  "B1/S012345678",
  "B368/S245",
  "B2/S34H",
  "B1/S1V",
  "B2-a/S12",
  "B3/S2-i34q",
].map((name) => parseRule(name));

const whole = (min, max) => fc.integer({ min, max });

/** A small soup somewhere on the plane, and the reference's cells for 40 generations of it. */
const anySoup = fc.tuple(fc.constantFrom(...RULES), fc.nat(), whole(-99, 99), whole(-99, 99))
  .map(([rule, seed, dx, dy]) => {
    const setup = setupOf(soup(seed, 20, 14), { columns: 20, rows: 14, edges: "open", rule });
    const moved = (cells) => cells.map(([x, y]) => [x + dx, y + dy]);
    return { rule, expected: expectedCells(setup).map(moved) };
  });

/** Gives the generations asked for, in rising order, by tiles alone. */
function inTiles(cells, rule, budget) {
  const sweep = sweepOf(cells, rule);
  return (generation) => planeAt(sweep, generation, budget);
}

Deno.test("tiles agree with the reference in hops of any length, however they are paused", () => {
  const hops = fc.array(whole(1, 10), { minLength: 4, maxLength: 4 });
  return forAll(fc.tuple(anySoup, hops, whole(1, 3000)), ([{ rule, expected }, hops, budget]) => {
    const at = inTiles(expected[0], rule, budget);
    let generation = 0;
    for (const hop of hops) assertEquals([...at(generation += hop)], expected[generation]);
  }, 25);
});

Deno.test("HashLife agrees with the reference in steps of any length, however they are paused", () => {
  const steps = fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8, 16, 32], { minLength: 4 });
  return forAll(fc.tuple(anySoup, steps, whole(1, 9000)), ([{ rule, expected }, steps, budget]) => {
    const store = new Store(8 * MARGIN, 8 * MARGIN);
    const results = new Results(8 * MARGIN);
    const first = Quadtree.of(expected[0]).root;
    let root = { store, node: store.copy(first.store, first.node), level: first.level };
    let generation = 0;
    for (const step of steps) {
      if (generation + step > 40) continue;
      let next;
      while (!next) next = new HashStep(kernelOf(rule), results, root, step).run(budget);
      root = next;
      assertEquals([...new Quadtree(root)], expected[generation += step]);
    }
  }, 25);
});

Deno.test("results tell any squares and tags apart, up to the largest ids, as their table grows", () => {
  const id = fc.oneof(whole(-2, 2), whole(1 - 2 ** 23, 2 ** 23 - 1));
  const key = fc.tuple(id, id, id, id, fc.constantFrom(0, 1, 61));
  const keys = fc.uniqueArray(key, { selector: String, maxLength: 40 });
  return forAll(fc.tuple(keys, id), ([keys, result]) => {
    const list = new Int32Array(3);
    const isQueued = (results, key) => results.lookUp(Int32Array.from(key), 1, key[4], list, 0) > 1;
    const results = new Results(64);
    for (const key of keys) {
      assert(isQueued(results, key) && !isQueued(results, key));
      results.drop(list[0]);
      assert(isQueued(results, key));
      results.setResult(list[0], result);
    }
    const grown = finish(results.growing(256));
    for (const key of keys) {
      assert(!isQueued(grown, key));
      assertEquals(grown.nodesAt(list[0]), [...key.slice(0, 4), result]);
    }
  }, 100);
});

Deno.test("no order of reads, dropped job or cap changes a cell", () => {
  const generation = fc.oneof(whole(0, 40), whole(0, 3000), whole(0, 30_000));
  const read = fc.tuple(generation, whole(0, 3), generation, whole(0, 9));
  const caps = fc.constantFrom(2 * MIB, 4 * MIB, 512 * MIB);
  const reads = fc.array(read, { minLength: 6, maxLength: 6 });
  return forAll(fc.tuple(fc.nat(), caps, reads), ([seed, cap, reads]) => {
    const cells = [...soup(seed, 40, 40), ...cellsOf(GLIDER, 90, 90)];
    const timeline = endless(cells, LIFE, cap);
    const seen = [];
    for (const [generation, back, elsewhere, slices] of reads) {
      const job = timeline.reach(elsewhere);
      for (let i = 0; i < slices; i++) job.next();
      for (const g of [generation + back, generation]) {
        seen.push([g, timeline.planeAt(g), timeline.populationAt(g), timeline.boundsAt(g)]);
        assert(timeline.bytes <= cap);
      }
      if (slices % 2) finish(job);
    }
    const at = inTiles(cells, LIFE);
    for (const [g, plane, population, bounds] of seen.sort(([a], [b]) => a - b)) {
      const expected = at(g);
      assert(plane.equals(expected), `generation ${g}`);
      assertEquals([population, bounds], [expected.size, expected.bounds]);
    }
  }, 8);
});

Deno.test("a far jump that must collect many times gives the cells of one that need not", () => {
  for (const cells of [soup(2, 64, 64), cellsOf(GUN)]) {
    const [capped, free] = [endless(cells, LIFE, 2 * MIB), endless(cells)];
    for (let g = 2 ** 30; g < 2 ** 30 + 1e7; g += 99_991) {
      assert(capped.planeAt(g).equals(free.planeAt(g)), `generation ${g}`);
    }
    assert(
      capped.bytes <= 2 * MIB && free.bytes > 2 * MIB,
      `${capped.bytes} and ${free.bytes} bytes`,
    );
  }
});

Deno.test("chaos is left to tiles and what repeats to HashLife, so both take few slices", () => {
  const slices = (timeline, generation) => [...timeline.reach(generation)].length;
  const ash = endless(soup(3, 256, 256));
  assert(slices(ash, 2000) < 40 && ash.bytes < MIB);
  assert(slices(ash, 1e12) < 300);
  assert(slices(ash, 5e11 + 1) < 200);
});

Deno.test("two jobs that take turns on one timeline both end", () => {
  const cells = soup(5, 200, 200);
  const timeline = endless(cells);
  const jobs = new Set([timeline.reach(900), timeline.reach(2000)]);
  for (const job of jobs) if (jobs.delete(job) && !job.next().done) jobs.add(job);
  assert(timeline.planeAt(2000).equals(inTiles(cells, LIFE)(2000)));
});

Deno.test("any generation up to 2^53 is read exactly, backwards too", () => {
  const glider = endless(cellsOf(GLIDER));
  for (const g of [2 ** 53, 2 ** 53 - 4, 4e15, 400]) {
    const area = { x: g / 4, y: g / 4, width: 3, height: 3 };
    assertEquals(glider.boundsAt(g), area);
    assertEquals(glider.regionAt(g, area), cellsOf(GLIDER, g / 4, g / 4));
    assertEquals([...glider.windowAfter(g, area)], [[0, 1], [2, 1], [1, 2], [2, 2]]);
  }
  const gun = endless(cellsOf(GUN));
  for (const k of [3e14, 1e9, 3e14 - 1, 7]) assertEquals(gun.populationAt(30 * k), 36 + 5 * k);
  assert(gun.bytes < 8 * MIB);
});

Deno.test("a population or a size that is too large to be exact is an error", () => {
  const square = endless([[0, 0]], parseRule("B12345678/S012345678"));
  assertEquals(square.populationAt(2 ** 25), (2 ** 26 + 1) ** 2);
  assertThrows(() => square.populationAt(2 ** 26), RangeError, "2^53");
  assertEquals(square.boundsAt(2 ** 51).width, 2 ** 52 + 1);
  assertThrows(() => square.boundsAt(2 ** 52), RangeError, "2^53");
  const everything = { x: -1e9, y: -1e9, width: 2e9, height: 2e9 };
  for (const area of [everything, { x: 0, y: 0, width: 3000, height: 3000 }]) {
    assertThrows(() => square.regionAt(2 ** 26, area), LevelError, "8,000,000");
  }
});

Deno.test("at its cap the plane collects, and then says so and keeps what it has", () => {
  const cells = soup(1, 30, 30);
  const rule = parseRule("B34/S34");
  const timeline = endless(cells, rule, 2 * MIB);
  const early = timeline.planeAt(300);
  const error = assertThrows(() => timeline.populationAt(1e6), LevelError, "limit of 2 MiB");
  const last = +/generation ([\d,]+)/.exec(error.message)[1].replaceAll(",", "");
  assert(last > 600 && timeline.bytes <= 2 * MIB);
  assert(timeline.reach(last).next().done);
  assert(timeline.planeAt(last).equals(inTiles(cells, rule)(last)));
  assert(timeline.planeAt(300).equals(early));
});

Deno.test("a small pattern takes little memory", () => {
  const timeline = endless(cellsOf("b2o$2o$bo"));
  for (let g = 0; g <= 240; g++) timeline.frameAt(g);
  assert(timeline.bytes < 32 * 1024, `${timeline.bytes} bytes`);
});
