import { LevelError } from "../base/error.ts";
import { finish, type Job } from "../base/job.ts";
import { MAX_TEXT, quote } from "../base/text.ts";
import { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import { MAX_LISTED, Quadtree } from "../cells/quadtree.ts";
import { areaOf } from "../cells/rectangle.ts";
import type { Timeline } from "../engine/timeline.ts";
import { type BoundedRule, parseRule } from "../rules/parse-rule.ts";
import { tooLargeToWrite } from "./format.ts";
import { NO_BOUNDS } from "./read-pattern.ts";
import { type PatternFormat, WRITTEN_FORMATS } from "./registry.ts";

export type { PatternFormat };

interface Notes {
  readonly name?: string;
  readonly comments?: readonly string[];
}

/**
 * Writes a pattern file, cropped to the live cells, that `parsePattern` reads back.
 *
 * @throws {LevelError} if the text would be over the limit of what can be read.
 */
export function formatPattern(
  pattern: Notes & { readonly cells: Iterable<Cell>; readonly rule?: string },
  format: PatternFormat = "rle",
): string {
  const { cells } = pattern;
  const rule = pattern.rule ? parseRule(pattern.rule) : undefined;
  const tree = cells instanceof Quadtree ? cells : Quadtree.of(cells);
  return finish(writing(tree, rule, format, pattern));
}

/**
 * Writes one generation as a pattern file. With open edges it is the whole plane, cropped. With
 * others a cell's place matters, so it is the whole board, under a bounded rule.
 *
 * @throws {LevelError} if the text would be over the limit of what can be read.
 */
export function formatGeneration(
  timeline: Timeline,
  generation: number,
  format: PatternFormat,
  notes: Notes = {},
): string {
  return finish(formattingGeneration(timeline, generation, format, notes));
}

/** `formatGeneration` as a job. */
export function formattingGeneration(
  timeline: Timeline,
  generation: number,
  format: PatternFormat,
  notes: Notes,
): Job<string> {
  const { world } = timeline;
  if (world.edges === "open") {
    return writing(timeline.planeAt(generation), world.rule, format, notes);
  }
  return writing(timeline.frameAt(generation), { ...world.rule, bounds: world }, format, notes);
}

function* writing(
  cells: CellSet | Quadtree,
  rule: BoundedRule | undefined,
  format: PatternFormat,
  { name = "", comments = [] }: Notes,
): Job<string> {
  if (!Object.hasOwn(WRITTEN_FORMATS, format)) {
    const names = Object.keys(WRITTEN_FORMATS).join(", ");
    throw new LevelError("format", `the format must be one of ${names}, not ${quote(`${format}`)}`);
  }
  const isBoard = cells instanceof CellSet;
  if (!isBoard && format !== "macrocell" && cells.size > MAX_LISTED) throw tooLargeToWrite();
  const lines = yield* WRITTEN_FORMATS[format].write({
    cells,
    frame: isBoard ? areaOf(cells) : cells.bounds ?? NO_BOUNDS,
    rule,
    name: oneLine(name).trim(),
    comments: comments.map(oneLine),
  });
  const text = `${lines.join("\n")}\n`;
  if (text.length > MAX_TEXT) throw tooLargeToWrite();
  return text;
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").trimEnd();
}
