import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { CellSet, LevelError } from "../../mod.ts";
import { finish } from "../../src/base/job.ts";
import { CellSetBuilder } from "../../src/cells/cell-set-builder.ts";
import { Quadtree, QuadtreeBuilder } from "../../src/cells/quadtree.ts";
import { listingSquares, SquareBuilder } from "../../src/cells/square-list.ts";
import {
  FLIP,
  transformCell,
  TRANSFORMS,
  TURN_180,
  TURN_270,
  TURN_90,
} from "../../src/cells/transform.ts";
import { boxOf, inOrder, shadesOf, within } from "./lists.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 60 });
const whole = (min, max) => fc.integer({ min, max });
const BOARD = { columns: 70, rows: 45 };

const runsIn = (x, y) =>
  fc.array(fc.tuple(x, y, whole(1, 40)), { maxLength: 30, size: "max" }).map((runs) =>
    inOrder(runs.flatMap(([x, y, length]) => Array.from({ length }, (_, i) => [x + i, y])))
  );
const onBoard = runsIn(whole(0, 30), whole(0, 44));
const near = runsIn(whole(-90, 90), whole(-90, 90));
const distance = fc.oneof(whole(-100, 100), whole(-(2 ** 50), 2 ** 50));
const areas = fc.record({
  x: whole(-40, 20),
  y: whole(-20, 10),
  width: whole(0, 90),
  height: whole(0, 50),
});

function runsOf(set, area) {
  const cells = [];
  set.forEachRun((x, y, length) => {
    assert(String(cells.at(-1)) !== String([x - 1, y]), "a run was split");
    for (let i = 0; i < length; i++) cells.push([x + i, y]);
  }, area);
  return cells;
}

Deno.test("a set and a tree give their runs, bounds and windows", () => {
  const agrees = (set, cells, area, shift) => {
    assertEquals([set.size, set.isEmpty, set.bounds], [cells.length, !cells.length, boxOf(cells)]);
    assertEquals(runsOf(set), cells);
    assertEquals(
      [...set.window(area)],
      within(cells, area).map(([x, y]) => [x - area.x, y - area.y]),
    );
    const { x, y, width: columns, height: rows } = area;
    const squares = { x: x * 2 ** shift, y: y * 2 ** shift, columns, rows, shift };
    assertEquals(set.shades(squares), shadesOf(cells, squares));
  };
  return check(onBoard, near, areas, whole(0, 9), (cells, others, area, shift) => {
    agrees(CellSet.of(BOARD, cells), cells, area, shift);
    agrees(Quadtree.ofBoard(CellSet.of(BOARD, cells)), cells, area, shift);
    agrees(Quadtree.of(others.toReversed()), others, area, shift);
    assertEquals(runsOf(Quadtree.of(others), area), within(others, area));
  });
});

Deno.test("a builder adds rectangles to what it has", () => {
  const box = fc.record({
    x: whole(0, 35),
    y: whole(0, 25),
    width: whole(1, 35),
    height: whole(1, 20),
  });
  return check(onBoard, fc.array(box), (cells, boxes) => {
    const built = new CellSetBuilder(BOARD).addAll(CellSet.of(BOARD, cells)).addRectangles(boxes);
    const filled = boxes.flatMap((area) => within([...CellSet.full(BOARD)], area));
    assertEquals([...built.build()], inOrder([...cells, ...filled]));
  });
});

Deno.test("the eight transforms differ, turn clockwise, and mirror left and right", () => {
  const ell = [[0, 0], [0, 1], [0, 2], [1, 2]];
  const after = (transform) =>
    inOrder(ell.map((cell) => transformCell(transform, { columns: 2, rows: 3 }, cell)));
  assertEquals(after(TURN_90), [[0, 0], [1, 0], [2, 0], [0, 1]]);
  assertEquals(after(TURN_180), [[0, 0], [1, 0], [1, 1], [1, 2]]);
  assertEquals(after(TURN_270), [[2, 0], [0, 1], [1, 1], [2, 1]]);
  assertEquals(after(FLIP), [[1, 0], [1, 1], [0, 2], [1, 2]]);
  assertEquals(new Set(TRANSFORMS.map((transform) => `${after(transform)}`)).size, 8);
});

Deno.test("trees move, combine and are edited as lists of cells are", () => {
  return check(near, near, distance, distance, (a, b, dx, dy) => {
    const far = a.map(([x, y]) => [x + dx, y + dy]);
    const [first, second] = [Quadtree.of(a), Quadtree.of(b)];
    const inSecond = new Set(b.map(String));
    assertEquals([...first.moved(dx, dy)], far);
    assertEquals(first.moved(dx, dy).bounds, boxOf(far));
    assert(first.moved(dx, dy).equals(Quadtree.of(far)));
    assertEquals([...first.moved(dx, dy).union(second)], inOrder([...far, ...b]));
    assertEquals([...first.difference(second)], a.filter((cell) => !inSecond.has(`${cell}`)));
    const cell = Quadtree.of([[dx, dy]]);
    const [added, removed] = [first.union(cell), first.difference(cell)];
    assertEquals([added.has(dx, dy), removed.has(dx, dy), added.equals(removed)], [
      true,
      false,
      false,
    ]);
    assert(added.difference(cell).equals(removed));
  });
});

Deno.test("a tree is rebuilt from its list of squares", () => {
  return check(near, distance, (cells, dx) => {
    const tree = Quadtree.of(cells).moved(dx, 0);
    const builder = new SquareBuilder();
    finish(listingSquares(tree, builder));
    assert(builder.build().equals(tree));
  });
});

Deno.test("a few squares make a vast pattern, up to a stated limit", () => {
  const builder = new SquareBuilder();
  let square = builder.rows([1]);
  for (let level = 4; level <= 54; level++) {
    const { size, bounds } = builder.build();
    const side = 2 ** (level - 1);
    assertEquals([size, bounds.x, bounds.width], [(side / 8) ** 2, -side / 2, side - 7]);
    square = builder.square(level, square, square, square, square);
  }
  assertThrows(() => builder.build(), LevelError, "2^53");
  assertThrows(() => new QuadtreeBuilder().add(0, 0, 1e9), LevelError, "limit");
});

Deno.test("a pattern that repeats over the plane has its shades from far out", () => {
  return check(near, areas, whole(3, 6), (motif, { x, y, width, height }, shift) => {
    const side = 2 ** shift;
    const places = [[0, 0], [-64, 0], [64, -64], [0, 64], [129, 3]];
    const cells = inOrder(
      places.flatMap(([u, v]) => motif.map(([x, y]) => [x + u * side, y + v * side])),
    );
    const squares = {
      x: 2 * x * side,
      y: 4 * y * side,
      columns: 3 * width,
      rows: 3 * height,
      shift,
    };
    assertEquals(Quadtree.of(cells).shades(squares), shadesOf(cells, squares));
  });
});
