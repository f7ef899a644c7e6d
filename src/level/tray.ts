import { LevelError } from "../base/error.ts";
import type { Job } from "../base/job.ts";
import { checkLimit, quote } from "../base/text.ts";
import { type Cell, formatSize } from "../cells/grid.ts";
import { orientationsOf } from "../cells/cell-list.ts";
import type { World } from "../engine/world.ts";
import { placeItems } from "./place-items.ts";
import { readingItems } from "./read-cells.ts";

/** One kind of piece in a level's tray. */
export interface Piece {
  /** As the author wrote it: a name, an apgcode or RLE, with any transforms. */
  readonly name: string;
  /** How many of it there are. */
  readonly count: number;
  /** Each different way that it can lie, the author's first: cells in reading order, from 0,0. */
  readonly shapes: readonly (readonly Cell[])[];
}

const MOST_PIECES = 24;
const MOST_CELLS = 256;
/** Room for the longest piece, without the cost of a whole large board for each. */
const LONGEST_SIDE = 256;

/** Reads a tray such as `glider*2 block`. A piece that is named twice is counted twice. */
export function* readTray(text: string, board: World): Job<Piece[]> {
  const pieces: Piece[] = [];
  let total = 0;
  const items = text.replace(/[\s;,]+/g, " ").replace(/ ?[*×] ?(?=\d)/g, "*").match(/\S+/g);
  if (!items) throw fault("the tray is empty");
  for (const item of items) {
    const [, name, times = "1"] = /^([^*@]+)(?:\*([1-9]\d*))?$/.exec(item) ?? [];
    if (!name || /^\d+$/.test(name)) throw fault(`${quote(item)} is not like glider or glider*2`);
    const count = Number(times);
    total += count;
    checkLimit("pieces", total, MOST_PIECES, "pieces");

    const shapes = yield* shapesOf(name, board);
    const twin = pieces.findIndex((piece) => piece.shapes.map(String).includes(`${shapes[0]}`));
    if (twin < 0) pieces.push({ name, count, shapes });
    else pieces[twin] = { ...pieces[twin], count: pieces[twin].count + count };
  }
  return pieces;
}

export function formatTray(pieces: readonly Piece[]): string {
  return pieces.map(({ name, count }) => count > 1 ? `${name}*${count}` : name).join(" ");
}

function* shapesOf(name: string, world: World): Job<Cell[][]> {
  const { columns, rows, rule } = world;
  const side = Math.min(Math.max(columns, rows), LONGEST_SIDE);
  const items = yield* readingItems(name, rule);
  const { cells } = yield* placeItems(items, { columns: side, rows: side });
  if (!cells.size) throw fault(`${quote(name)} has no cells`);
  checkLimit("pieces", cells.size, MOST_CELLS, `cells in ${quote(name)}`);
  const { width, height } = cells.bounds!;
  if (Math.min(width, height) > Math.min(columns, rows)) {
    throw fault(`${quote(name)} does not fit the ${formatSize(world)} board`);
  }
  return orientationsOf([...cells]);
}

function fault(message: string): LevelError {
  return new LevelError("pieces", message);
}
