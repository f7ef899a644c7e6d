// A player's work as level keys, for saves and links.
import type { Job } from "../base/job.ts";
import { CellSet } from "../cells/cell-set.ts";
import { formatSize, isSameSize } from "../cells/grid.ts";
import { LEVEL_KEYS } from "../level/keys.ts";
import { textOf } from "../level/keys/values.ts";
import { isPuzzle, type Level } from "../level/level.ts";
import { readingLevel } from "../level/read-level.ts";
import { formattingCells } from "../level/write-cells.ts";
import { levelKeys } from "../level/write-level.ts";
import { formatBounds } from "../rules/bounds.ts";
import { checkWork, sizeOf, withCells, withoutCells, type Work, workFrom } from "./work.ts";

/** Level keys. In place of `seed` it may have `changed`: the cells that differ from the author's. */
export type Snapshot = Partial<Record<string, string>>;

/** Of more cells than this, a snapshot repeats no more than it must. */
const MANY_CELLS = 10_000;

/** The level in play with the player's seed, and without its solution and its marks. */
export function* snapshot(authored: Level, work: Work): Job<Record<string, string>> {
  const level = work.variant ?? authored;
  const mayBeShorter = sizeOf(authored) > MANY_CELLS && isSameBoard(level, authored);
  const changed = mayBeShorter ? differing(work, authored) : work;
  const cells = sizeOf(changed) < sizeOf(work) ? changed : work;
  const text = yield* formattingCells(cells.seed, cells.seedOutside);

  const none = new CellSet(level);
  const hasManyFixed = sizeOf({ seed: level.fixed, seedOutside: level.fixedOutside }) > MANY_CELLS;
  const omitsFixed = hasManyFixed && level.fixed.equals(authored.fixed.placed(level));
  const terms = {
    ...level,
    ...omitsFixed && { fixed: none, fixedOutside: undefined },
    seed: none,
    seedOutside: undefined,
    solution: undefined,
    marks: undefined,
  };
  if (cells !== work) return { ...levelKeys(terms), changed: text };
  return keysWithSeed(terms, text);
}

/** All of the level in play, with the player's seed. */
export function* wholeSnapshot(authored: Level, work: Work): Job<Record<string, string>> {
  const text = yield* formattingCells(work.seed, work.seedOutside);
  return keysWithSeed(work.variant ?? authored, text);
}

function keysWithSeed(level: Level, seed: string): Record<string, string> {
  const unseeded = { ...level, seed: new CellSet(level), seedOutside: undefined };
  const keys: Record<string, string> = { ...levelKeys(unseeded), seed };
  return Object.fromEntries(LEVEL_KEYS.filter((key) => keys[key]).map((key) => [key, keys[key]]));
}

/**
 * The work in a snapshot. A sandbox takes its rule and board too, and its fixed cells, which a paste
 * or an earlier release may have laid elsewhere. Nothing can change a puzzle's terms. Throws a
 * `LevelError` if it does not fit the author's level.
 */
export function* workIn(keys: Snapshot, authored: Level): Job<Work> {
  // We always write these three. A link that was typed may leave them to the author.
  const size = textOf(keys, "size") ?? formatSize(authored);
  const edges = textOf(keys, "edges") ?? authored.edges;
  const generations = textOf(keys, "generations") ?? authored.generations;
  const { rule, view, speed, fixed, changed, seed = changed } = keys;
  const terms = isPuzzle(authored)
    ? { size: formatSize(authored), generations: 0 }
    : { size, edges, generations, rule, view, speed, ...fixed && { fixed } };
  const bare = yield* readingLevel({ ...terms, seed });
  const cells = changed === undefined ? bare : differing(bare, authored);

  let level = authored;
  const hasSameFixed = !fixed || bare.fixed.equals(authored.fixed);
  if (!isPuzzle(authored) && isSameBoard(bare, authored) && hasSameFixed) {
    level = { ...authored, rule: bare.rule, view: view ? bare.view : authored.view };
  } else if (!isPuzzle(authored)) {
    const empty = { seed: new CellSet(authored), seedOutside: undefined, solution: undefined };
    level = yield* readingLevel({ ...levelKeys({ ...authored, ...empty }), ...terms });
  }
  const work = workFrom(level, authored, cells);
  checkWork(level, work);
  return work;
}

function differing(a: Work, b: Work): Work {
  return withCells(withoutCells(a, b), withoutCells(b, a));
}

function isSameBoard(a: Level, b: Level): boolean {
  return formatBounds(a) === formatBounds(b) && isSameSize(a, b) && a.edges === b.edges &&
    a.generations === b.generations;
}
