import { LevelError } from "../base/error.ts";
import { CellSet } from "../cells/cell-set.ts";
import { type Cell, formatSize, isOnBoard, isSameSize } from "../cells/grid.ts";
import { Quadtree, sameTree } from "../cells/quadtree.ts";
import { ruleNameOf } from "../engine/world.ts";
import { checkSeed, isPuzzle, type Level, usedBy } from "../level/level.ts";

/** What a player has authored. A `Level` is one too: the author's own. */
export interface Work {
  readonly seed: CellSet;
  /** The cells of the seed that lie off an open board. */
  readonly seedOutside?: Quadtree;
  /** A sandbox's own rule or board, in place of the author's. */
  readonly variant?: Level;
}

/** Whether cells may be placed anywhere on the plane. */
function isBoundless(level: Level): boolean {
  const { edges, zone, pieces, budget } = level;
  const isLimited = pieces || budget < Infinity || !zone.isFull;
  return edges === "open" && !isPuzzle(level) && !isLimited;
}

export function canPlace(level: Level, x: number, y: number): boolean {
  if (isOnBoard(level, x, y)) return level.placeable.has(x, y);
  const isCell = Number.isSafeInteger(x) && Number.isSafeInteger(y);
  return isCell && isBoundless(level) && !level.fixedOutside?.has(x, y);
}

export function holds({ seed, seedOutside }: Work, x: number, y: number): boolean {
  return isOnBoard(seed, x, y) ? seed.has(x, y) : !!seedOutside?.has(x, y);
}

export function sizeOf({ seed, seedOutside }: Work): number {
  return seed.size + (seedOutside?.size ?? 0);
}

/** What counts against the budget: cells, or pieces. */
export function usedIn(level: Level, { seed, seedOutside }: Work): number {
  return usedBy(level, seed) + (seedOutside?.size ?? 0);
}

/** The seed's cells, in reading order. */
export function cellsOf({ seed, seedOutside }: Work): Cell[] {
  return [...seedOutside?.union(Quadtree.ofBoard(seed)) ?? seed];
}

/** Any cells, parted into those on the board and those off it. */
export function workOf(level: Level, cells: Iterable<Cell>): Work {
  if (cells instanceof CellSet && isSameSize(cells, level)) return { seed: cells };
  const on: Cell[] = [];
  const off: Cell[] = [];
  for (const cell of cells) (isOnBoard(level, ...cell) ? on : off).push(cell);
  const stray = off.find((cell) => !canPlace(level, ...cell));
  if (stray) throw offBoard(level, stray);
  return { seed: CellSet.of(level, on), seedOutside: off.length ? Quadtree.of(off) : undefined };
}

export function withCells(work: Work, { seed, seedOutside }: Work): Work {
  const outside = seedOutside && work.seedOutside?.union(seedOutside);
  return {
    seed: work.seed.union(seed),
    seedOutside: outside ?? seedOutside ?? work.seedOutside,
    variant: work.variant,
  };
}

export function withoutCells(work: Work, { seed, seedOutside }: Work): Work {
  const outside = seedOutside ? work.seedOutside?.difference(seedOutside) : work.seedOutside;
  return {
    seed: work.seed.difference(seed),
    seedOutside: outside?.isEmpty ? undefined : outside,
    variant: work.variant,
  };
}

/** With one cell put in or taken out, on the board or off it. */
export function toggled(work: Work, x: number, y: number): Work {
  const { seed, seedOutside, variant } = work;
  if (isOnBoard(seed, x, y)) return { seed: seed.toggled(x, y), seedOutside, variant };
  const cell = { seed: new CellSet(seed), seedOutside: Quadtree.of([[x, y]]) };
  return (holds(work, x, y) ? withoutCells : withCells)(work, cell);
}

/** Throws a `LevelError` if the work may not be played on the level. */
export function checkWork(level: Level, { seed, seedOutside }: Work): void {
  checkSeed(level, seed);
  if (seedOutside && !isBoundless(level)) throw offBoard(level);
}

function offBoard(level: Level, what: Cell | string = "part of the seed"): LevelError {
  return new LevelError("seed", `${what} is off the ${formatSize(level)} board`);
}

/** Whether two works on one author's level play the same. */
export function sameWork(a: Work, b: Work): boolean {
  if (!sameTerms(a.variant, b.variant) || !a.seed.equals(b.seed)) return false;
  return sameTree(a.seedOutside, b.seedOutside);
}

/** A level's seed as work on the author's level, with its rule and board if those are others. */
export function workFrom(level: Level, authored: Level, { seed, seedOutside }: Work = level): Work {
  return { seed, seedOutside, variant: sameTerms(level, authored) ? undefined : level };
}

/** Compares all that a player may change of a sandbox, beside its seed. */
function sameTerms(a?: Level, b?: Level): boolean {
  const termsOf = (level: Level) =>
    JSON.stringify([level.edges, level.generations, ruleNameOf(level), level.view]);
  return a === b || !!a && !!b && termsOf(a) === termsOf(b) && a.fixed.equals(b.fixed);
}
