import { finish, type Job } from "../base/job.ts";
import { CellSet } from "../cells/cell-set.ts";
import { checkLevel } from "./check-level.ts";
import { clearOfEnds } from "./endless-side.ts";
import { marksInFiles } from "./file-marks.ts";
import { shareFingerprint } from "./fingerprint.ts";
import { checkKeys, KEY_LIST, type LevelKeys } from "./keys.ts";
import { CELL_KEYS, type CellKey, CORE_DEFAULTS } from "./keys/core-keys.ts";
import { GOAL_DEFAULTS, needsNoTargets } from "./keys/goal-keys.ts";
import { isGiven, jobUnderKey } from "./keys/values.ts";
import type { Level } from "./level.ts";
import { isVast, lonePattern, shiftedBy, speedFor } from "./lone-pattern.ts";
import { gollyShift, type Placed, placeItems, shiftOf } from "./place-items.ts";
import { type Board, readBoard, readRule } from "./read-board.ts";
import { type Items, readItems } from "./read-items.ts";
import { transformItems } from "./transform-items.ts";

type Written = { [Key in CellKey]?: Items };

/** Each of these keeps a seed on the board. */
const SEED_LIMITS = ["zone", "budget", "pieces"];

/**
 * Reads and checks a level, all but `generate` and `difficulty`, and without playing its solution.
 * It refuses what cannot be played; a level that plays but is badly made is for `check` to find.
 *
 * @throws {LevelError} naming the key at fault.
 */
export function readLevel(keys: LevelKeys): Level {
  return finish(readingLevel(keys));
}

/** `readLevel` as a job. */
export function* readingLevel(keys: LevelKeys): Job<Level> {
  checkKeys(keys);
  const cellKeys = CELL_KEYS.filter((key) => isGiven(keys, key));
  const written: Written = {};
  for (const key of cellKeys) written[key] = yield* jobUnderKey(key, readItems(keys[key]));
  const rule = readRule(keys, written);
  for (const key of cellKeys) {
    written[key] = yield* jobUnderKey(key, transformItems(written[key]!, rule));
  }

  const isSandbox = !needsNoTargets(keys) && !written.targets?.count;
  const lone = isSandbox ? lonePattern(written) : undefined;
  const fitted = isGiven(keys, "size") ? undefined : lone;
  const board = yield* readBoard(keys, rule, isSandbox, fitted?.pattern);
  const isPlane = isSandbox && board.edges === "open";
  const vast = isPlane && fitted && isVast(fitted.pattern) ? fitted : undefined;
  // No board could centre a vast pattern, and moving it would cost more than reading it did.
  if (vast) written[vast.key] = shiftedBy(vast.pattern, [0, 0]);
  const golly = lone && gollyShift(lone.pattern, board);
  if (golly) written[lone.key] = shiftedBy(lone.pattern, golly);

  const placed: { [Key in CellKey]?: Placed } = {};
  for (const key of cellKeys) {
    const isFree = key === "fixed" ||
      key === "seed" && !SEED_LIMITS.some((limit) => isGiven(keys, limit));
    placed[key] = yield* jobUnderKey(key, placeItems(written[key]!, board, isPlane && isFree));
  }
  const level = { ...CORE_DEFAULTS, ...GOAL_DEFAULTS, ...board, ...cellSetsOf(placed, board) };
  if (cellKeys.length) yield;

  const needsCamera = isPlane && lone && (fitted || placed[lone.key]?.outside);
  const defaults: LevelKeys = {
    marks: yield* marksInFiles(isGiven(keys, "marks") ? [] : [written.fixed, written.seed], board),
    view: needsCamera ? "auto" : undefined,
    speed: vast && speedFor(vast.pattern),
  };
  yield* readOtherKeys(level, keys, defaults);
  if (level.endless) level.placeable = clearOfEnds(level, level.endless);
  checkLevel(level);

  // Saves and links know a level by its pattern's usual place, and by its length without marks.
  const twin = { ...level, generations: board.generations };
  if (golly) {
    const [dx, dy] = shiftOf(lone.pattern, board);
    twin[lone.key] = level[lone.key].placed(board, dx - golly[0], dy - golly[1]);
  }
  if (golly || twin.generations !== level.generations) shareFingerprint(level, twin);
  return level;
}

/** Adds the fields of each key that has a reader of its own. */
function* readOtherKeys(level: Level, keys: LevelKeys, defaults: LevelKeys): Job {
  for (const [name, key] of KEY_LIST) {
    const source = [keys, defaults].find((each) => isGiven(each, name));
    const fields = source && key.read?.(source, level);
    Object.assign(level, fields && Symbol.iterator in fields ? yield* fields : fields);
  }
}

function cellSetsOf(placed: { [Key in CellKey]?: Placed }, board: Board) {
  const none = new CellSet(board);
  const zone = placed.zone?.cells ?? CellSet.full(board);
  const fixed = placed.fixed?.cells ?? none;
  const targets = placed.targets?.cells ?? none;
  const avoid = placed.avoid?.cells ?? none;
  const fixedOutside = placed.fixed?.outside;
  const seedOutside = placed.seed?.outside;
  const locked = [fixed, targets, avoid].filter((set) => set !== none);
  return {
    seed: placed.seed?.cells ?? none,
    fixed,
    targets,
    avoid,
    zone,
    solution: placed.solution?.cells,
    placeable: locked.reduce((left, set) => left.difference(set), zone),
    ...fixedOutside && { fixedOutside },
    ...seedOutside && { seedOutside },
  };
}
