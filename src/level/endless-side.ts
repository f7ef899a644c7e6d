// A tube or a strip runs on an ordinary board. Nothing outruns a cell a generation, so that is exact
// if every cell starts further from the ends than there are generations.
import { LevelError } from "../base/error.ts";
import { CellSet } from "../cells/cell-set.ts";
import type { Grid } from "../cells/grid.ts";
import type { Rectangle } from "../cells/rectangle.ts";
import { MAX_SIDE } from "../cells/side.ts";
import type { Setup } from "../engine/timeline.ts";

/** The columns or rows beside a pattern that a player can draw in. */
const SPARE = 24;

/** How long an endless side is made, for a pattern if there is one. */
export function lengthFor(side: keyof Grid, generations: number, pattern?: Rectangle): number {
  const length = pattern?.[side === "columns" ? "width" : "height"] ?? 0;
  return Math.min(MAX_SIDE, length + SPARE + 2 * generations);
}

/** The placeable cells that are far enough from the ends. A live one that is not is a `LevelError`. */
export function clearOfEnds(
  level: Setup & { readonly placeable: CellSet },
  side: keyof Grid,
): CellSet {
  // The solver and an explanation look one generation past the last.
  const margin = level.generations + 1;
  const inner = { ...level, [side]: Math.max(0, level[side] - 2 * margin) };
  const offset = Math.min(margin, MAX_SIDE);
  const cells = CellSet.full(inner).placed(level, ...side === "columns" ? [offset] : [0, offset]);
  const { fixed, seed, seedIsAnswer, placeable } = level;
  if (!cells.isEmpty && cells.covers(seedIsAnswer ? fixed : fixed.union(seed))) {
    return seedIsAnswer ? placeable : placeable.intersection(cells);
  }
  throw new LevelError(
    "rule",
    `on a tube or strip, life must start more ${side} from each end of the board than there ` +
      "are generations. Set fewer generations, or a larger size",
  );
}
