import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { generationAt, shareOf } from "../../src/game/time-scale.ts";

Deno.test("each of a long scrubber's thousand stops is a later generation, from first to last", () => {
  const property = fc.property(fc.integer({ min: 20_001, max: 2 ** 53 - 1 }), (horizon) => {
    const stops = Array.from({ length: 1001 }, (_, i) => generationAt(i / 1000, horizon));
    assertEquals([stops[0], stops[1000]], [0, horizon]);
    assert(stops.every((g, i) => !i || g > stops[i - 1]));
    assert(stops.every((g, i) => Math.round(shareOf(g, horizon) * 1000) === i));
  });
  return fc.assert(property, { seed: 1, numRuns: 30, examples: [[20_001], [1e9]] });
});

Deno.test("a short run is laid out evenly", () => {
  assertEquals([shareOf(10, 40), generationAt(0.25, 40), shareOf(0, 0)], [0.25, 10, 0]);
});
