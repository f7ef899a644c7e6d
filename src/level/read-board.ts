import { LevelError } from "../base/error.ts";
import type { Job } from "../base/job.ts";
import { grouped } from "../base/text.ts";
import { CellSet } from "../cells/cell-set.ts";
import { formatSize, type Grid } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { checkSide } from "../cells/side.ts";
import type { World } from "../engine/world.ts";
import type { PatternFile } from "../formats/read-pattern.ts";
import { type BoundedRule, formatBoundedRule, parseRule } from "../rules/parse-rule.ts";
import { CONWAY, hasBirthFromNothing, type Rule } from "../rules/rule.ts";
import { lengthFor } from "./endless-side.ts";
import { choiceOf, countOf, type Given, mustBe, textOf, underKey } from "./keys/values.ts";
import { boardAround, DEFAULT_SIDE, isVast, WINDOW } from "./lone-pattern.ts";
import type { Items } from "./read-items.ts";

export const EDGES = ["dead", "wrap", "open"] as const;

/** This and the next limit hold for all but a sandbox with open edges. */
export const MAX_GENERATIONS = 100_000;
const MAX_HISTORY_BYTES = 256 * 2 ** 20;

export const DEFAULT_GENERATIONS = 40;
const PATTERN_GENERATIONS = 240;

export interface Board extends World {
  readonly generations: number;
}

/**
 * Reads the size, edges and generations, whose defaults depend on each other and on the rule.
 * `alone` is the pattern of a sandbox that has no size and no other cells.
 */
export function* readBoard(
  keys: Given,
  { bounds, ...rule }: BoundedRule,
  isSandbox: boolean,
  alone?: PatternFile,
): Job<Board> {
  const stated = readGenerations(keys);
  const fillsPlane = hasBirthFromNothing(rule);
  // Such a pattern is made to be watched for a long time, and on the open plane.
  const isLarge = !!alone && (isVast(alone) || alone.cells instanceof Quadtree);
  const loneEdges = stated === Infinity && !isLarge ? "wrap" : fillsPlane ? "dead" : "open";
  const edges = choiceOf(keys, "edges", EDGES) ?? bounds?.edges ?? (alone ? loneEdges : "dead");
  const shift = edges === "wrap" && bounds?.shift;
  const endless = edges !== "open" && bounds?.endless;
  const joins = { edges, ...shift && { shift }, ...endless && { endless } };
  checkRule(rule, joins);
  const isUnlimited = isSandbox && edges === "open";
  const usual = alone ? PATTERN_GENERATIONS : DEFAULT_GENERATIONS;
  const wanted = stated ?? (isLarge && isUnlimited ? Infinity : usual);

  const size = readSize(keys);
  let grid = size ?? bounds;
  if (!size && bounds?.endless) {
    grid = { ...bounds, [bounds.endless]: lengthFor(bounds.endless, wanted, alone?.bounds) };
  } else if (!grid && alone && isVast(alone)) {
    if (!isUnlimited) throw tooLarge(alone);
    grid = WINDOW;
  } else if (!grid && alone) {
    const isSmallEnough = (grid: Grid) =>
      wanted > MAX_GENERATIONS || wanted <= mostGenerations(grid);
    grid = yield* boardAround(alone, rule, isSmallEnough);
  }
  const { columns = DEFAULT_SIDE, rows = DEFAULT_SIDE } = grid ?? {};
  const board = { columns, rows, rule, ...joins };
  const generations = stated ??
    (wanted === Infinity ? wanted : Math.min(wanted, mostGenerations(board)));
  if (!isUnlimited && generations < Infinity) checkHistory(board, generations);
  return { ...board, generations };
}

/** Throws a `LevelError` if a rule would fill a space that has no end. */
export function checkRule(rule: Rule, { edges, endless }: Pick<World, "edges" | "endless">): void {
  if (!hasBirthFromNothing(rule)) return;
  if (endless) throw new LevelError("rule", "a B0 rule would fill the whole tube or strip");
  if (edges === "open") {
    throw new LevelError("edges", "a B0 rule would fill the whole plane: use dead or wrap edges");
  }
}

/** The stated rule, or else the one that the patterns agree on. */
export function readRule(keys: Given, written: Record<string, Items | undefined>): BoundedRule {
  const stated = textOf(keys, "rule");
  if (stated) return parseRule(stated);
  let found: BoundedRule | undefined;
  for (const key of ["fixed", "seed"]) {
    for (const text of new Set(written[key]?.patterns.map(({ rule }) => rule))) {
      if (!text) continue;
      const rule = underKey(key, () => parseRule(text));
      const [ours, theirs] = [found ?? rule, rule].map(formatBoundedRule);
      if (ours !== theirs) {
        const message = `the patterns have two rules, ${ours} and ${theirs}: set rule`;
        throw new LevelError("rule", message);
      }
      found = rule;
    }
  }
  return found ?? CONWAY;
}

function readSize(keys: Given): Grid | undefined {
  const text = textOf(keys, "size");
  if (!text) return;
  const [, columns, rows = columns] = /^(\d+)(?:\s*(?:[x×*]|by)\s*(\d+))?$/i.exec(text) ?? [];
  if (!(+columns && +rows)) throw mustBe("size", "like 20x10 or 20, from 1 up", text);
  checkSide("size", Math.max(+columns, +rows));
  return { columns: +columns, rows: +rows };
}

export function readGenerations(keys: Given): number | undefined {
  if (/^(endless|infinity)$/i.test(textOf(keys, "generations") ?? "")) return Infinity;
  return countOf(keys, "generations");
}

function tooLarge({ bounds: { width, height } }: PatternFile): LevelError {
  const side = grouped(Math.max(width, height));
  return new LevelError("edges", `a side of ${side} cells is over 4,096, so it needs open edges`);
}

function bytesOfGeneration({ columns, rows }: Grid): number {
  return new CellSet({ columns, rows: 1 }).bytes * rows;
}

/** The last generation that the history of a board has room for. */
function mostGenerations(grid: Grid): number {
  return Math.floor(MAX_HISTORY_BYTES / bytesOfGeneration(grid)) - 1;
}

/** The most generations that a sandbox on this board may have. */
export function longestRun(world: World): number {
  return world.edges === "open" ? Infinity : Math.min(MAX_GENERATIONS, mostGenerations(world));
}

function checkHistory(grid: Grid, generations: number): void {
  const fault = (problem: string) =>
    new LevelError(
      "generations",
      `${grouped(generations)} generations ${problem}. A sandbox with open edges has no such limit`,
    );
  if (generations > MAX_GENERATIONS) throw fault("are over the limit of 100,000");
  if (generations <= mostGenerations(grid)) return;
  const mebibytes = Math.ceil((generations + 1) * bytesOfGeneration(grid) / 2 ** 20);
  throw fault(
    `of ${formatSize(grid)} take ${grouped(mebibytes)} MiB, over the limit of 256 MiB ` +
      `of history. At most ${grouped(mostGenerations(grid))} fit`,
  );
}
