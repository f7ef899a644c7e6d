import type { Job } from "../base/job.ts";
import type { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import { type Transform, transformCell, TRANSFORMS } from "../cells/transform.ts";
import { isSymmetric } from "../rules/rule.ts";
import type { SearchBoard } from "./inner-loop/search-board.ts";
import type { Symmetry } from "./inner-loop/walk.ts";

/** Cells compared between two yields. */
const PACE = 4096;

/**
 * The turns and mirrors of the board that leave the rule, the level and the cells that seeds are
 * made of as they are, the identity first.
 */
export function* symmetriesOf({ level, pitch }: SearchBoard, cells: CellSet): Job<Symmetry[]> {
  const [, ...others] = TRANSFORMS;
  const found: Symmetry[] = [(bit) => bit];
  for (const transform of others) {
    if (transform.swap && level.columns !== level.rows) continue;
    const aboutCell = (offset: Cell) => transformCell(transform, { columns: 1, rows: 1 }, offset);
    if (!isSymmetric(level.rule, aboutCell)) continue;
    if (!(yield* leaves(transform, [level.targets, level.fixed, level.avoid, cells]))) continue;
    found.push((bit) => {
      const [x, y] = transformCell(transform, level, [bit % pitch, Math.floor(bit / pitch)]);
      return y * pitch + x;
    });
  }
  return found;
}

function* leaves(transform: Transform, sets: readonly CellSet[]): Job<boolean> {
  let work = 0;
  for (const set of sets) {
    if (set.isFull) continue;
    for (const cell of set) {
      if (!set.has(...transformCell(transform, set, cell))) return false;
      if (++work % PACE === 0) yield;
    }
  }
  return true;
}
