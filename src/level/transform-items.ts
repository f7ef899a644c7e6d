// The transforms of a pattern in a cell set, as in `glider@1,1/r90/flip/g2`.
import { LevelError } from "../base/error.ts";
import type { Job } from "../base/job.ts";
import { checkLimit, quote } from "../base/text.ts";
import { cellsOfRuns, transformCells } from "../cells/cell-list.ts";
import { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { FLIP, TURN_180, TURN_270, TURN_90 } from "../cells/transform.ts";
import { startTimeline } from "../engine/timeline.ts";
import { NO_BOUNDS } from "../formats/read-pattern.ts";
import { RunList } from "../formats/run-list.ts";
import { hasBirthFromNothing, type Rule } from "../rules/rule.ts";
import { Items, type PatternItem } from "./read-items.ts";

const TURNS = new Map([["r90", TURN_90], ["r180", TURN_180], ["r270", TURN_270], ["flip", FLIP]]);

/** In one cell set. */
const MAX_STEPS = 2000;
const MAX_GENERATIONS = 100_000;
/** In one pattern. It is checked as the pattern runs, since some rules fill the plane. */
const MAX_CELLS = 50_000;
const GENERATIONS_A_CHECK = 128;

/** The items with every transform applied. `gN` runs a pattern under this rule. */
export function* transformItems(items: Items, rule: Rule): Job<Items> {
  const steps = items.patterns.flatMap(({ steps = [] }) => steps);
  if (!steps.length) return items;
  checkLimit("cells", steps.length, MAX_STEPS, "transforms");
  const generations = steps.reduce((sum, step) => sum + generationsIn(step), 0);
  checkLimit("cells", generations, MAX_GENERATIONS, "generations of transforms");
  const patterns = [];
  for (const pattern of items.patterns) patterns.push(yield* transform(pattern, rule));
  return new Items(patterns, items.cells, items.rectangles);
}

function generationsIn(step: string): number {
  if (TURNS.has(step.toLowerCase())) return 0;
  if (/^g\d{1,15}$/i.test(step)) return +step.slice(1);
  throw fault(`unknown transform ${quote(step)}. Use r90, r180, r270, flip, or g2 to run it`);
}

function* transform(pattern: PatternItem, rule: Rule): Job<PatternItem> {
  const { steps = [], at, name } = pattern;
  if (!steps.length) return pattern;
  checkLimit("cells", pattern.cells.size, MAX_CELLS, "cells to transform");
  let cells = cellsOfRuns(pattern.cells);
  for (const step of steps) {
    const turn = TURNS.get(step.toLowerCase());
    // The result is placed by its corner, so it does not matter what it is turned about.
    if (turn) cells = transformCells(cells, turn);
    else cells = yield* run(cells, generationsIn(step), rule);
    yield;
  }
  const runs = RunList.of(cells);
  return { cells: runs, bounds: runs.bounds ?? NO_BOUNDS, rule: pattern.rule, at, name };
}

/** Runs some cells alone on the open plane. */
function* run(cells: Cell[], generations: number, rule: Rule): Job<Cell[]> {
  if (hasBirthFromNothing(rule)) throw fault("a B0 rule cannot run a pattern on its own");
  const board = { columns: 0, rows: 0 };
  const none = new CellSet(board);
  const timeline = startTimeline({
    ...board,
    rule,
    edges: "open",
    generations,
    fixed: none,
    seed: none,
    seedOutside: Quadtree.of(cells),
  });
  for (let generation = 0; generation < generations;) {
    generation = Math.min(generations, generation + GENERATIONS_A_CHECK);
    yield* timeline.reach(generation);
    checkLimit("cells", timeline.populationAt(generation), MAX_CELLS, "cells to transform");
    yield;
  }
  return timeline.planeAt(generations).cells();
}

function fault(message: string): LevelError {
  return new LevelError("cells", message);
}
