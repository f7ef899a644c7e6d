import { finish, type Job } from "../base/job.ts";
import { MAX_TEXT } from "../base/text.ts";
import type { CellSet } from "../cells/cell-set.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { apgcodeWord } from "../formats/apgcode.ts";
import { tooLargeToWrite } from "../formats/format.ts";
import { squareLines } from "../formats/macrocell.ts";
import { placedRle, writingRuns } from "../formats/rle-writing.ts";

/** A set of up to this many cells is written cell by cell. */
const MOST_CELLS = 8;
/** A set of more rectangles than this is written as a pattern. */
const MOST_ITEMS = 16;
/** Past this many cells, RLE may be far longer than another notation. */
const MOST_RLE_CELLS = 100_000;
const BAND_CELLS = 2 ** 17;

/**
 * A cell-set string that reads back as exactly these cells. It is blank if there are none.
 * `outside` holds any that lie off the board.
 */
export function formatCells(set: CellSet, outside?: Quadtree): string {
  // A list's `map` passes an index.
  return finish(formattingCells(set, outside instanceof Quadtree ? outside : undefined));
}

/** `formatCells` as a job. A crowded board is written as one item for each band of rows. */
export function* formattingCells(set: CellSet, outside?: Quadtree): Job<string> {
  if (outside && outside.size > MOST_RLE_CELLS) {
    return yield* formattingSquares(outside.union(Quadtree.ofBoard(set)));
  }
  const board = set.size > MOST_RLE_CELLS ? yield* formattingBands(set) : formatBoard(set);
  return !outside || outside.isEmpty ? board : `${board} ${placedRle(outside)}`.trim();
}

function* formattingSquares(cells: Quadtree): Job<string> {
  const { x, y } = cells.bounds!;
  const text = ["[M2]", `#AT ${x},${y}`, ...yield* squareLines(cells)].join("\n");
  if (text.length > MAX_TEXT) throw tooLargeToWrite();
  return text;
}

function* formattingBands(set: CellSet): Job<string> {
  const { columns: width, rows } = set;
  const height = Math.ceil(BAND_CELLS / width);
  const bands = [];
  for (let y = 0; y < rows; y += height) {
    bands.push(formatBoard(set.window({ x: 0, y, width, height }), y, true));
    yield y / rows;
  }
  return bands.filter(Boolean).join(" ");
}

/** `top` is the row at which the set starts. */
function formatBoard(set: CellSet, top = 0, isCrowded = false): string {
  if (set.size <= MOST_CELLS) return Array.from(set, ([x, y]) => [x, y + top]).join(" ");
  const boxes: { x: number; y: number; right: number; bottom: number }[] = [];
  set.forEachRun((x, row, length) => {
    if (boxes.length > MOST_ITEMS) return;
    const y = row + top;
    const right = x + length - 1;
    const above = boxes.find((box) => box.x === x && box.right === right && box.bottom === y - 1);
    if (above) above.bottom = y;
    else boxes.push({ x, y, right, bottom: y });
  });
  if (boxes.length > MOST_ITEMS) return formatPlaced(set, top, isCrowded);
  return boxes.map(({ x, y, right, bottom }) =>
    x === right && y === bottom ? `${x},${y}` : `${x},${y}:${right},${bottom}`
  ).join(" ");
}

/** A large soup is too long to read back as RLE, while an apgcode holds any board. */
function formatPlaced(set: CellSet, top: number, isCrowded: boolean): string {
  const { x, y, width, height } = set.bounds!;
  const isDense = isCrowded && set.size > width * height / 10;
  const word = isDense
    ? apgcodeWord(set.window({ x, y, width, height }))
    : finish(writingRuns(set, [x, y], Infinity));
  return `${word}@${x},${y + top}`;
}
