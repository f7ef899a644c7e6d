import { assert, assertEquals } from "@std/assert";
import { CellSet, parseLevel, simulate } from "automation-grid";
import * as fc from "fast-check";
import { areaOf } from "../../src/cells/rectangle.ts";
import { isFlash, samplesOf } from "../../src/scene/flash.ts";
import { generationAfter, layersAt, listed } from "../../src/scene/layers.ts";
import { shapesOf } from "../../src/scene/looks.ts";
import * as looks from "../../src/scene/looks.ts";
import { outlineOf } from "../../src/scene/outline.ts";
import { Axis, Projection } from "../../src/scene/projection.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { lookupsOf } from "../../src/scene/sprites.ts";

const looksOf = ({ looks, indexes }) => [...indexes].map((index) => looks[index]);
const real = (min, max) => fc.double({ min, max, noNaN: true });

Deno.test("a scene holds every cell in view, however far it is cropped or merged", () => {
  const grid = { columns: 100, rows: 40 };
  const cells = fc.array(fc.tuple(fc.nat(99), fc.nat(39)), { maxLength: 200, size: "max" });
  const view = fc.record({ x: real(-50, 90), y: real(-50, 30), width: real(4, 300) });
  const pixels = fc.constantFrom(3, 13, 50, 200);
  const property = fc.property(cells, cells, cells, view, pixels, (...drawn) => {
    const [alive, targets, held, view, pixels] = drawn;
    const projection = new Projection({ ...view, height: view.width }, pixels, pixels);
    const { x, y, columns, rows, shift } = projection.squares;
    const expected = Array.from({ length: columns * rows }, () => [undefined, undefined]);
    for (
      const [list, part, name] of [[alive, 0, "alive"], [held, 0, "held"], [targets, 1, "target"]]
    ) {
      for (const cell of list) {
        const [column, row] = [cell[0] - x >> shift, cell[1] - y >> shift];
        if (column < 0 || row < 0 || column >= columns || row >= rows) continue;
        expected[row * columns + column][part] = name;
      }
    }
    const layers = {
      alive: CellSet.of(grid, alive),
      targets: CellSet.of(grid, targets),
      held: listed(held),
    };
    const actual = looksOf(sceneOf(layers, projection)).map(({ state, marker }) => [state, marker]);
    assertEquals(`${actual}`, `${expected}`);
    assert(columns <= pixels + 1);
  });
  return fc.assert(property, { seed: 1, numRuns: 60 });
});

Deno.test("layers combine: changes, a fixed target, a tint and counts, off the board too", () => {
  const marks = [{ cells: "1,-1", color: "red" }];
  const level = parseLevel({ size: 3, edges: "open", fixed: "0,0:2,0", targets: "1,0", marks });
  const timeline = simulate(level);
  const layers = {
    ...layersAt(level, timeline, 0),
    next: generationAfter(timeline, 0),
    neighbours: ({ x, y, width, height }) =>
      Array.from(
        { length: width * height },
        (_, i) => y + Math.floor(i / width) ? 0 : x + i % width,
      ),
  };
  const scene = sceneOf(layers, new Projection({ x: 0, y: -1, width: 2, height: 2 }, 40, 40));
  assertEquals(looksOf(scene), [
    {},
    { tint: "red", state: "born" },
    { state: "dying", strength: 1, count: 0 },
    { state: "fixed", strength: 1, marker: "target", count: 1 },
  ]);
});

Deno.test("from afar, a square shows more strongly the more of it is alive", () => {
  const level = parseLevel({ size: "32x8", seed: "0,0 8,0:15,0 16,0:23,7" });
  const scene = sceneOf({ alive: level.seed }, new Projection(areaOf(level), 4, 1));
  const [one, row, all, none] = looksOf(scene).map(({ strength = 0 }) => strength);
  assert(none === 0 && 0.2 < one && one < row && row < all && all === 1, `${[one, row, all]}`);
});

Deno.test("no two looks differ by colour alone", () => {
  const named = Object.values(looks).filter((look) => look.state || look.marker);
  const all = [...named, { marker: "reached" }, { state: "held" }, { state: "blocked" }];
  const forms = all.map((look) => `${shapesOf(look).map(({ path, width }) => [path, width])}`);
  assertEquals([named.length, new Set(forms).size], [12, 15]);
});

Deno.test("a click lands in the cell that is painted under it, anywhere on the plane", () => {
  const start = fc.oneof(fc.integer(), real(-1e9, 1e9), real(-5, 5));
  const property = fc.property(
    start,
    real(1, 100),
    fc.integer({ min: 100, max: 400 }),
    (...drawn) => {
      const [x, width, pixels] = drawn;
      const projection = new Projection({ x, y: 0, width, height: width }, pixels, pixels);
      const [{ square }] = lookupsOf(projection, 400);
      const clicked = [...square].map((_, pixel) =>
        projection.cellAt([(pixel + 0.5) / pixels, 0])[0]
      );
      assertEquals(clicked, [...square].map((index) => projection.squares.x + index));
    },
  );
  return fc.assert(property, { seed: 1 });
});

Deno.test("cells keep their widths while the view slides, so that they do not shimmer", () => {
  const widths = (start) => {
    const axis = new Axis(start, 40, 130);
    return Array.from({ length: 20 }, (_, i) => axis.edgeOf(i + 11) - axis.edgeOf(i + 10));
  };
  for (const start of [0.3, 1.71, 2.5]) assertEquals(widths(start), widths(0.1));
});

Deno.test("an outline encloses exactly the cells of its rectangles", () => {
  const side = fc.integer({ min: 1, max: 4 });
  const box = fc.record({ x: fc.nat(7), y: fc.nat(7), width: side, height: side });
  const property = fc.property(fc.array(box, { minLength: 1, maxLength: 12 }), (boxes) => {
    const sides = outlineOf(boxes).flatMap((loop) => loop.map((to, i) => [loop.at(i - 1), to]));
    assert(sides.every(([from, to]) => (from[0] === to[0]) !== (from[1] === to[1])));
    for (let i = 0; i < 144; i++) {
      const [x, y] = [i % 12 + 0.5, Math.floor(i / 12) + 0.5];
      const crossed = sides.filter(([from, to]) => from[0] < x && from[1] < y !== to[1] < y).length;
      const inside = boxes.some((b) =>
        b.x < x && x < b.x + b.width && b.y < y && y < b.y + b.height
      );
      assertEquals(crossed % 2 === 1, inside);
    }
  });
  return fc.assert(property, { seed: 1 });
});

Deno.test("a change is a flash when it covers a quarter of the field of view", () => {
  const samples = (seed, pixels) => {
    const level = parseLevel({ size: 50, seed });
    return samplesOf(sceneOf({ alive: level.seed }, new Projection(areaOf(level), pixels, pixels)));
  };
  const flashes = (seed, pixels) => isFlash(samples("", pixels), samples(seed, pixels));
  assertEquals([flashes("20,20:35,35", 500), flashes("20,20:32,32", 500)], [true, false]);
  assertEquals([flashes("0,0:49,49", 160), flashes("0,0:49,49", 130)], [true, false]);
});
