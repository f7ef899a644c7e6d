import { checkLimit } from "../src/base/text.ts";
import { type CellSet, type Level, LevelError, levelKeys } from "../mod.ts";
import { examine } from "../src/analysis/identify.ts";
import { finish } from "../src/base/job.ts";
import { formatSize } from "../src/cells/grid.ts";
import { areaOf } from "../src/cells/rectangle.ts";
import { startTimeline, type Timeline } from "../src/engine/timeline.ts";
import { ruleNameOf } from "../src/engine/world.ts";
import { drawingRows } from "../src/formats/plaintext.ts";
import { Outcome } from "../src/goals/outcome.ts";
import { isPuzzle } from "../src/level/level.ts";
import { MAX_GENERATIONS } from "../src/level/read-board.ts";
import { readGenerations } from "./generations.ts";
import type { Command, Result } from "./command.ts";
import { describeFindings, describeOutcome } from "./describe.ts";
import { levelToShow } from "./input.ts";
import { count } from "./terminal.ts";

/** A board with a longer side than this is printed only when it is asked for. */
const USUAL_SIDE = 200;
const MOST_PRINTED_CELLS = 100_000_000;

export const run: Command = {
  summary: "print boards as text, with populations and the outcome",
  operands: "[FILE]",
  options: {
    at: { value: "LIST", help: "the generations to print: 0,4,8 or 0-8 or 2^17 or last or all" },
  },
  examples: [
    "run --seed glider --size 8 --generations 4 --at all",
    "run gun.rle --at 2^20",
    'run level.json --seed "3,3" --json',
  ],

  async perform(request) {
    const level = await levelToShow(request);
    const { at } = request.options;
    const asked = at === undefined ? undefined : readGenerations("--at", at, level);
    const isLong = level.generations > MAX_GENERATIONS;
    const overhangs = level.seedOutside || level.fixedOutside;
    return level.edges === "open" && (isLong || overhangs)
      ? jump(level, asked)
      : step(level, asked);
  },
};

/** Reads every generation in turn. */
function step(level: Level, asked?: number[]): Result {
  if (!asked && level.generations === Infinity) {
    throw new LevelError("generations", "an endless level needs --at or --generations");
  }
  checkPrinted(level, asked);

  const last = level.generations < Infinity
    ? level.generations
    : asked!.reduce((a, b) => Math.max(a, b));
  const timeline = startTimeline(level);
  const outcome = new Outcome(level, timeline, level.seed);
  if (isPuzzle(level)) finish(outcome.judging());
  const { solvedAt } = outcome;
  const populations = Array.from({ length: last + 1 }, (_, g) => timeline.populationAt(g));
  const usual = isSmall(level) ? [...new Set([0, solvedAt ?? last])] : [];
  const boards = (asked ?? usual).map((generation) => ({
    generation,
    population: populations[generation],
    rows: rowsAt(timeline, generation),
  }));
  const findings = finish(examine(timeline));
  const { identity } = findings;

  const lines = [
    heading(level),
    ...boards.map(({ generation, population, rows }) =>
      `Generation ${generation}: ${count(population, "cell")}\n${marked(rows, level)}\n`
    ),
    `Populations, 0 to ${last}: ${populations.join(" ")}`,
    describeFindings(findings),
    ...isPuzzle(level) ? [describeOutcome(level, outcome)] : [],
  ];
  return {
    text: `${lines.join("\n")}\n`,
    get data() {
      return { level: levelKeys(level), populations, boards, identity, solvedAt };
    },
  };
}

/** Goes straight to each generation of the plane, which is far quicker than reading them all. */
function jump(level: Level, asked?: number[]): Result {
  const timeline = startTimeline(level);
  const usual = new Set([0, level.generations].filter(Number.isFinite));
  const showsRows = isSmall(level) && !level.seedOutside && !level.fixedOutside;
  if (showsRows) checkPrinted(level, asked);
  const boards = (asked ?? [...usual]).map((generation) => ({
    generation,
    population: timeline.populationAt(generation),
    bounds: timeline.boundsAt(generation),
    rows: showsRows ? rowsAt(timeline, generation) : [],
  }));
  const lines = boards.map(({ generation, population, bounds, rows }) => {
    const box = bounds ? `, in ${bounds.width}x${bounds.height} at ${bounds.x},${bounds.y}` : "";
    const line = `Generation ${generation}: ${count(population, "cell")}${box}`;
    return showsRows ? `${line}\n${marked(rows, level)}\n` : line;
  });
  return {
    text: `${[heading(level), ...lines].join("\n").trimEnd()}\n`,
    get data() {
      return { level: levelKeys(level), boards, solvedAt: null };
    },
  };
}

function checkPrinted(level: Level, asked?: number[]): void {
  const printed = (asked?.length ?? 0) * level.columns * level.rows;
  checkLimit("--at", printed, MOST_PRINTED_CELLS, "cells to print");
}

function isSmall({ columns, rows }: Level): boolean {
  return Math.max(columns, rows) <= USUAL_SIDE;
}

function heading(level: Level): string {
  return `${formatSize(level)} board, ${level.edges} edges, ${ruleNameOf(level)}\n`;
}

function rowsAt(timeline: Timeline, generation: number): string[] {
  const frame = timeline.frameAt(generation);
  return finish(drawingRows(frame, areaOf(frame))).split("\n");
}

/** Dead targets show as `+`, and dead cells to avoid as `x`. */
function marked(rows: string[], { targets, avoid }: Level): string {
  const mark = (row: string, y: number, cells: CellSet, sign: string) =>
    cells.size ? row.replace(/\./g, (dot, x) => cells.has(x, y) ? sign : dot) : row;
  return rows.map((row, y) => mark(mark(row, y, targets, "+"), y, avoid, "x")).join("\n");
}
