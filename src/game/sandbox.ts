// The edits that a sandbox's tools make, as sets of cells.
import { parsePattern } from "../formats/pattern.ts";
import { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import type { Level } from "../level/level.ts";
import { wrapped } from "../rules/bounds.ts";

/** A named pattern's cells about its own centre. */
export function stampOf(name: string): Cell[] {
  const { cells, width, height } = parsePattern(name);
  return cells.map(([x, y]) => [x - (width >> 1), y - (height >> 1)]);
}

/** Where a stamp's cells land when it is put down at a cell. */
export function stampedCells(level: Level, stamp: Cell[], [dx, dy]: Cell): Cell[] {
  return stamp.map(([x, y]) => wrapped(level, x + dx, y + dy));
}

/** Three placeable cells in eight, at random, and thinned to the budget. */
export function randomSeed(level: Level, random: () => number): CellSet {
  let seed = level.placeable.thinned(random);
  while (seed.size > level.budget) seed = seed.thinned(random);
  return seed;
}
