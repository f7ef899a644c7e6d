import { LevelError } from "../base/error.ts";
import { CellSet } from "../cells/cell-set.ts";
import type { CoreFields } from "./keys/core-keys.ts";
import type { FigureFields } from "./keys/figure-keys.ts";
import type { GoalFields } from "./keys/goal-keys.ts";
import { piecesIn } from "./pieces.ts";
import { formatTray } from "./tray.ts";

export { type GoalName as Goal, isPuzzle } from "../goals/registry.ts";

/** A checked level. It never changes. */
export interface Level extends CoreFields, GoalFields, FigureFields {}

/** What the budget, par and a score count. */
export function unitOf(level: Level): "cell" | "piece" {
  return level.pieces ? "piece" : "cell";
}

/** How many cells a seed uses, or how many pieces. `Infinity` if it is not whole pieces. */
export function usedBy({ pieces }: Level, seed: CellSet): number {
  return pieces ? piecesIn(pieces, seed)?.length ?? Infinity : seed.size;
}

/** The most that a seed may use: the budget, or all that the tray holds if that is less. */
export function budgetOf({ budget, pieces }: Level): number {
  return Math.min(budget, pieces?.reduce((sum, { count }) => sum + count, 0) ?? Infinity);
}

/** Why a seed may not be played on this level, or undefined if it may. */
export function seedFault(level: Level, seed: CellSet): string | undefined {
  const { placeable, pieces, budget } = level;
  const [locked] = seed.difference(placeable);
  if (locked) return `${locked} cannot be placed: it is ${LOCKS[lockOn(level, ...locked)]}`;
  const used = usedBy(level, seed);
  if (pieces && used === Infinity) {
    return `the cells are not whole pieces from the tray, which holds ${formatTray(pieces)}`;
  }
  if (used > budget) return `${used} ${unitOf(level)}s are over the budget of ${budget}`;
}

/** Throws a `LevelError` if a seed of the level's size may not be played. */
export function checkSeed(level: Level, seed: CellSet): void {
  const fault = seedFault(level, seed);
  if (fault) throw new LevelError("seed", fault);
}

const LOCKS = {
  fixed: "a fixed cell",
  target: "a target",
  avoid: "a cell to avoid",
  zone: "outside the zone",
};

/** What keeps the player off a cell that is not placeable. */
export function lockOn(level: Level, x: number, y: number): keyof typeof LOCKS {
  if (level.seedIsAnswer) return "zone";
  if (level.fixed.has(x, y)) return "fixed";
  if (level.targets.has(x, y)) return "target";
  return level.avoid.has(x, y) ? "avoid" : "zone";
}
