// Places that a figure names. Unlike a level's own cells, they may lie anywhere on an open plane.
import { LevelError } from "../../base/error.ts";
import type { Job } from "../../base/job.ts";
import { checkLimit, grouped } from "../../base/text.ts";
import { type Cell, formatSize, isOnBoard } from "../../cells/grid.ts";
import { checkListed } from "../../cells/quadtree.ts";
import { between, lastCellOf, type Rectangle } from "../../cells/rectangle.ts";
import type { World } from "../../engine/world.ts";
import { shiftOf } from "../place-items.ts";
import { readingItems } from "../read-cells.ts";

/** Further out than this, a number can no longer place a pixel within a cell. */
const FARTHEST = 1e12;
/** A rectangle costs far more to draw than a cell does. */
const MAX_RECTANGLES = 50;

export function checkPlace(world: World, [x, y]: Cell): void {
  if (world.edges !== "open" && !isOnBoard(world, x, y)) {
    throw new LevelError("cells", `${x},${y} is off the ${formatSize(world)} board`);
  }
  if (Math.max(Math.abs(x), Math.abs(y)) > FARTHEST) {
    throw new LevelError("cells", `${x},${y} is over ${grouped(FARTHEST)} cells from 0,0`);
  }
}

export function checkArea(world: World, area: Rectangle): void {
  checkPlace(world, [area.x, area.y]);
  checkPlace(world, lastCellOf(area));
}

/** A cell, or the opposite corners of a rectangle: `3,4` or `2,2:5,5`. Else undefined. */
export function parseCorners(text: string): Cell[] | undefined {
  const corners = text.split(":", 3).map((corner) =>
    /^[([]?(-?\d+) *, *(-?\d+)[)\]]?$/.exec(corner.trim())
  );
  if (corners.every((match) => match !== null)) return corners.map(([, x, y]) => [+x, +y]);
}

/** Visits a cell set as rectangles. */
export function* readBoxes(text: string, world: World, add: (box: Rectangle) => void): Job {
  const { cells, rectangles, patterns } = yield* readingItems(text, world.rule);
  const large = rectangles.filter(({ height }) => height > 65);
  checkLimit("cells", large.length, MAX_RECTANGLES, "large rectangles");
  for (const cell of cells) add(between(cell, cell));
  for (const rectangle of rectangles) add(rectangle);
  for (const pattern of patterns) {
    const [dx, dy] = shiftOf(pattern, world);
    checkListed(pattern.cells.size);
    pattern.cells.forEachRun((x, y, width) => add({ x: x + dx, y: y + dy, width, height: 1 }));
  }
}
