import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { finish } from "../../src/base/job.ts";
import { limitsPace, takingEscaped } from "../../src/engine/plane/escaped.ts";
import { MILLISECOND } from "../../src/engine/source.ts";
import { parseRule } from "../../src/rules/parse-rule.ts";
import { countingRule } from "../../src/rules/rule.ts";
import { endless, planeAt, sweepOf } from "./planes.ts";
import { cellsOf, expectedCells, forAll, GLIDER, LIFE, setupOf, soup } from "./worlds.ts";

const LIGHTWEIGHT = "bo2bo$o$o3bo$4o";
const RABBITS = "o3b3o$3o2bo$bo";

const whole = (min, max) => fc.integer({ min, max });

/** How far beyond its start the reference lets some cells reach along a diagonal, in 8 generations. */
function gain(cells, rule) {
  const history = expectedCells(setupOf(cells, { edges: "open", generations: 8, rule }));
  const reach = (cells) => Math.max(...cells.map(([x, y]) => x + y));
  return reach(history[8]) - reach(history[0]);
}

Deno.test("under a rule that limits its pace, life gains at most half a diagonal a generation", () => {
  const isBehind = ([x, y]) => x + y < 12;
  const rule = fc.tuple(fc.nat(255), fc.nat(511))
    .map(([birth, survival]) => countingRule(birth << 1 | 8, survival)).filter(limitsPace);
  const known = ["B3/S23", "B36/S23", "B3/S234", "B3/S235", "B23/S23", "B3/S23H", "B3/S2-i3"];
  assertEquals(known.filter((name) => limitsPace(parseRule(name))), ["B3/S23", "B36/S23"]);
  for (const name of ["B3/S234", "B3/S235", "B23/S23"]) {
    const gains = Array.from(
      { length: 60 },
      (_, seed) => gain(soup(seed, 12, 12, 0.6).filter(isBehind), parseRule(name)),
    );
    assert(Math.max(...gains) > 4, name);
  }
  return forAll(fc.tuple(rule, fc.nat()), ([rule, seed]) => {
    assert(gain(soup(seed, 12, 12, 0.6).filter(isBehind), rule) <= 4);
  }, 100);
});

Deno.test("taking out spaceships changes no cell, wherever they are and whatever they meet", async () => {
  const sign = fc.constantFrom(1, -1);
  const shape = fc.constantFrom(GLIDER, GLIDER, GLIDER, LIGHTWEIGHT, "2o$2o", "b2o$2o$bo");
  const object = fc.tuple(shape, whole(-200, 200), whole(-200, 200), sign, sign, fc.boolean())
    .map(([rle, left, top, across, down, isTurned]) =>
      cellsOf(rle).map(([x, y]) => isTurned ? [y, x] : [x, y])
        .map(([x, y]) => [left + across * x, top + down * y])
    );
  const objects = fc.array(object, { minLength: 1, maxLength: 24, size: "max" });
  const hops = fc.array(whole(1, 400), { minLength: 8, maxLength: 8 });
  const rule = fc.constantFrom(LIFE, parseRule("B36/S23"));
  let taken = 0;
  await forAll(fc.tuple(objects, hops, rule), ([objects, hops, rule]) => {
    const [searched, plain] = [sweepOf(objects.flat(), rule), sweepOf(objects.flat(), rule)];
    let generation = 0;
    for (const hop of hops) {
      generation += hop;
      // It may pause within a generation.
      searched.advance(generation, hop, Infinity);
      finish(takingEscaped(searched));
      assert(planeAt(searched, generation).equals(planeAt(plain, generation)), `${generation}`);
    }
    taken += searched.escaped.length;
  }, 40);
  assert(taken > 100, `${taken} flotillas`);
});

Deno.test("a methuselah's gliders cost nothing once they have left, and are still read", () => {
  const timeline = endless(cellsOf(RABBITS));
  const plain = sweepOf(cellsOf(RABBITS), LIFE);
  const slices = [...timeline.reach(2 ** 15)].length;
  assertEquals(timeline.populationAt(2 ** 15), 1744);
  for (const generation of [9000, 17_331, 2 ** 15, 2 ** 15 + 1, 40_002]) {
    const expected = planeAt(plain, generation);
    assert(timeline.planeAt(generation).equals(expected), `${generation}`);
    assertEquals(timeline.boundsAt(generation), expected.bounds);
    if (generation === 2 ** 15) assert(slices < 0.9 * plain.work / MILLISECOND, `${slices} slices`);
  }
  assertEquals(timeline.populationAt(2 ** 53), 1744);
});

Deno.test("a spaceship that has been taken out is where it should be at 2^53", () => {
  const sweep = sweepOf([...cellsOf(GLIDER, 99, 99), ...cellsOf(LIGHTWEIGHT, -99, -99)], LIFE);
  finish(takingEscaped(sweep));
  assertEquals(sweep.escaped.length, 2);
  assertEquals([...planeAt(sweep, 2 ** 53)], [
    ...cellsOf(LIGHTWEIGHT, -99 - 2 ** 52, -99),
    ...cellsOf(GLIDER, 99 + 2 ** 51, 99 + 2 ** 51),
  ]);
});

Deno.test("dense fleets of gliders need no more memory for having been taken out", () => {
  const gliders = Array.from({ length: 2000 }, (_, i) => {
    const corner = 256 * Math.floor(i / 100);
    return cellsOf(GLIDER, corner + 6 * (i % 10), corner + 6 * (Math.floor(i / 10) % 10));
  });
  const cells = [...soup(1, 96, 96, 0.35, -300, -300), ...gliders.flat()];
  const timeline = endless(cells, LIFE, 8 * 2 ** 20);
  const plain = sweepOf(cells, LIFE);
  for (const g of [1000, 2001]) assert(timeline.planeAt(g).equals(planeAt(plain, g)));
});
