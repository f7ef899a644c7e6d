// The defaults of a sandbox with no size, whose only cells are one pattern with no position.
import { objectOf } from "../analysis/objects.ts";
import type { Job } from "../base/job.ts";
import { cellsOfRuns } from "../cells/cell-list.ts";
import type { Cell, Grid } from "../cells/grid.ts";
import { MAX_SIDE } from "../cells/side.ts";
import type { PatternFile } from "../formats/read-pattern.ts";
import { hasBirthFromNothing, type Rule } from "../rules/rule.ts";
import { Items } from "./read-items.ts";

export const DEFAULT_SIDE = 12;

/** For a pattern that no board holds. It gives the frame its shape, and the camera does the rest. */
export const WINDOW: Grid = { columns: 64, rows: 48 };

/** The longest period that counts as staying put. */
const SHORT_PERIOD = 30;

/** The one pattern with no position that is all of a level's cells, if there is one. */
export function lonePattern(
  written: Record<string, Items>,
): { key: "seed" | "fixed"; pattern: PatternFile } | undefined {
  const [[key, items] = [], ...others] = Object.entries(written)
    .filter(([, items]) => items.count);
  if (!items || others.length || items.count > 1) return;
  const [pattern] = items.patterns;
  if (pattern && !pattern.at && (key === "seed" || key === "fixed")) return { key, pattern };
}

/** A pattern as a cell set, moved right and down from where it was drawn. */
export function shiftedBy(pattern: PatternFile, [dx, dy]: Cell): Items {
  const { x, y } = pattern.bounds;
  return new Items([{ ...pattern, at: [x + dx, y + dy] }]);
}

export function isVast({ bounds }: PatternFile): boolean {
  return Math.max(bounds.width, bounds.height) > MAX_SIDE;
}

/** Generations a second at which a glider crosses a vast pattern in about half a minute. */
export function speedFor({ bounds }: PatternFile): number {
  return 2 ** Math.min(20, Math.floor(Math.log2(Math.max(bounds.width, bounds.height) / 8)));
}

/**
 * A landscape board with room to watch what a pattern throws out. The margins give way, down to
 * one cell, until the board `isSmallEnough`. Fingerprints rest on this size, so it must not change.
 */
export function* boardAround(
  pattern: PatternFile,
  rule: Rule,
  isSmallEnough: (grid: Grid) => boolean,
): Job<Grid> {
  const { width, height } = pattern.bounds;
  const around = (side: number, margin: number) =>
    Math.min(MAX_SIDE, Math.max(DEFAULT_SIDE, side + 2 * Math.ceil(margin)));
  const least = (yield* staysPut(pattern, rule)) ? 4 : 12;
  let above = Math.min(64, least + (Math.max(width, height) >> 3));
  let beside = Math.max(above, Math.min(256, (around(height, above) * 4 / 3 - width) / 2));
  for (;;) {
    const grid = { columns: around(width, beside), rows: around(height, above) };
    if (beside <= 1 || isSmallEnough(grid)) return grid;
    above /= 2;
    beside /= 2;
  }
}

/** Whether a small pattern is a still life or a short oscillator, which throws nothing out. */
function* staysPut(pattern: PatternFile, rule: Rule): Job<boolean> {
  const { width, height } = pattern.bounds;
  if (width + height > 64 || hasBirthFromNothing(rule)) return false;
  const object = yield* objectOf(cellsOfRuns(pattern.cells), rule, SHORT_PERIOD);
  return !!object && !object.dx && !object.dy;
}
