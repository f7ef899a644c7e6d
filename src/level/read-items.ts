// The grammar of a cell set. It is read before the board is known, since it may decide it.
import { LevelError } from "../base/error.ts";
import type { Job } from "../base/job.ts";
import { checkLength, checkLimit, quote, unfenced } from "../base/text.ts";
import { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { between, type Rectangle } from "../cells/rectangle.ts";
import { APGCODE, DIGIT_ROW, kindOf } from "../formats/lines.ts";
import { findName } from "../formats/named.ts";
import { parsePattern } from "../formats/pattern.ts";
import { type PatternFile, readPattern } from "../formats/read-pattern.ts";

/** A cell-set string, the text of a pattern file, or the cells themselves. */
export type Cells = string | readonly Cell[] | CellSet | Quadtree;

export interface PatternItem extends PatternFile {
  /** The transforms that are still to be applied, such as `r90`. */
  readonly steps?: readonly string[];
}

/** A cell set as it was written. A key takes one in place of its text, which is then read only once. */
export class Items {
  readonly patterns: PatternItem[];
  readonly cells: Cell[] | CellSet;
  readonly rectangles: Rectangle[];

  constructor(patterns: PatternItem[], cells: Cell[] | CellSet = [], rectangles: Rectangle[] = []) {
    this.patterns = patterns;
    this.cells = cells;
    this.rectangles = rectangles;
  }

  get count(): number {
    const { cells, rectangles, patterns } = this;
    const count = cells instanceof CellSet ? cells.size : cells.length;
    return count + rectangles.length + patterns.length;
  }
}

/** `x,y`, `x,y:x,y` or `pattern@x,y/steps`, or else any word. An item never spans two lines. */
const ITEM =
  /(?:([^\s@]+) *@ *)?(-?\d+) *, *(-?\d+)(?: *: *(-?\d+) *, *(-?\d+))?( *\/[^\s,]*)?(?: *,)?(?!\S)|\S+/g;

/** Each costs far more to read than a cell does, and no real list comes near this. */
const MAX_PATTERNS = 10_000;
const ITEMS_A_SLICE = 512;

export function* readItems(value: unknown): Job<Items> {
  if (value instanceof Items) return value;
  if (value instanceof Quadtree) {
    const { bounds } = value;
    return new Items(bounds ? [{ cells: value, bounds, at: [bounds.x, bounds.y] }] : []);
  }
  if (value instanceof CellSet) return new Items([], value);
  if (Array.isArray(value)) return new Items([], Array.from(value, readPair));
  if (typeof value !== "string") throw notCells();
  checkLength("cells", value.length);
  const list = asList(value);
  if (list === undefined) return new Items([yield* readPattern(value)]);

  const cells: Cell[] = [];
  const items = new Items([], cells);
  let count = 0;
  for (const [item, word, x, y, x2, y2, steps] of list.matchAll(ITEM)) {
    if (++count % ITEMS_A_SLICE === 0) yield;
    if (item === ",") continue;
    if (x ? (word ? x2 : steps) : /^[-\d.]*$|[,:@]|^\//.test(item)) {
      throw fault(`${quote(item)} is not like 3,4 or 2,2:5,5 or glider@1,1`);
    }
    if (word || !x) {
      const [name, ...all] = (word ? word + (steps?.trim() ?? "") : item).split("/");
      const pattern = yield* readPattern(name);
      items.patterns.push({ ...pattern, at: x ? [+x, +y] : undefined, steps: all });
      checkLimit("cells", items.patterns.length, MAX_PATTERNS, "patterns");
    } else if (x2) items.rectangles.push(between([+x, +y], [+x2, +y2]));
    else cells.push([+x, +y]);
  }
  return items;
}

/** The value with only white space between its items, or undefined if it is a pattern file. */
function asList(value: string): string | undefined {
  if (/[#=<\0]|(?:^|\s)!|@RULE|\[M2/i.test(value)) return;
  const text = unfenced(value);
  const list = text.replace(/[;\r]/g, "\n").replace(/[^\S\n ]|[()[\]]/g, " ")
    .replace(/ ?\/ ?/g, "/").trim();
  if (/@ *-?\d/.test(list)) return list;
  if (isFileUnderTitle(text)) return;
  if (/\d *, *-?\d|^[-\d\s,:]*$|^\S*(@|\/(r\d|g\d|flip))\S*$/i.test(list)) return list;
  // With no coordinates, words may be the lines of one file or the parts of one name.
  if (list.split(/\s+/, MAX_PATTERNS).every(isWhole)) return list;
  return /@(\s|$)/.test(list) ? list : undefined;
}

/** A title may hold what looks like a list, as `Glider (1,2)` and `Found Nov 4, 1970` do. */
function isFileUnderTitle(text: string): boolean {
  const firstEnd = text.search(/[\r\n]/);
  if (firstEnd < 0) return false;
  const last = text.slice(Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1).trim();
  if (/^[\s.*…OXx]+$/.test(last) || DIGIT_ROW.test(last.slice(0, 200))) return true;
  if (/\d *, *-?\d|[/;]/.test(last) || /[\r\n] *\(?\d+ *, *\d/.test(text)) return false;
  const [word] = text.slice(0, firstEnd).split(/\s/, 1);
  const isTitle = /\p{L}/u.test(word) && !APGCODE.test(word) && kindOf(word) !== "cells";
  if (!isTitle || kindOf(last) === "note") return false;
  // Names are listed in small letters, so that is no title unless it says the same as the cells.
  const differs = () => `${parsePattern(word).cells}` !== `${parsePattern(text).cells}`;
  if (/^[a-z]/.test(word) && findName(word) && (/\d *, *-?\d/.test(text) || differs())) {
    throw fault("line 1 could be a title or cells. Put #C before a title, or end each line with ;");
  }
  return true;
}

function isWhole(item: string): boolean {
  const [word] = item.split("/", 1);
  return word.endsWith("!") && kindOf(word) !== "note" || APGCODE.test(word) || !!findName(word);
}

function readPair(pair: unknown): Cell {
  const isInteger = (each: unknown) =>
    Number.isInteger(each) || typeof each === "string" && /^-?\d{1,16}$/.test(each);
  if (Array.isArray(pair) && pair.length === 2 && pair.every(isInteger)) {
    return [+pair[0], +pair[1]];
  }
  throw notCells();
}

function notCells(): LevelError {
  return fault("cells must be text or a list of [x, y] pairs");
}

function fault(message: string): LevelError {
  return new LevelError("cells", message);
}
