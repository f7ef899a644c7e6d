// Laying a cell set's items on a board. Nothing is ever clipped.
import { LevelError } from "../base/error.ts";
import type { Job } from "../base/job.ts";
import { CellSetBuilder } from "../cells/cell-set-builder.ts";
import { CellSet } from "../cells/cell-set.ts";
import { type Cell, formatSize, type Grid, isOnBoard, isSameSize } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { areaOf, encloses, lastCellOf, type Rectangle } from "../cells/rectangle.ts";
import type { PatternFile } from "../formats/read-pattern.ts";
import { RunList } from "../formats/run-list.ts";
import { type Bounds, SUFFIX } from "../rules/bounds.ts";
import { Overhang } from "./overhang.ts";
import type { Items } from "./read-items.ts";

type Board = Omit<Bounds, "edges">;

export interface Placed {
  readonly cells: CellSet;
  /** The cells that lie off the board, if there are any. */
  readonly outside?: Quadtree;
}

/** Past this, a position is no longer exact. */
const FARTHEST = 2 ** 52;

/** Unless the items `mayOverhang`, whatever is off the board is an error. */
export function* placeItems(items: Items, grid: Board, mayOverhang = false): Job<Placed> {
  const { cells, rectangles, patterns } = items;
  if (cells instanceof CellSet && isSameSize(cells, grid)) return { cells };
  const board = areaOf(grid);
  const inside = new CellSetBuilder(grid);
  const overhang = new Overhang();

  const fits = (area: Rectangle, what?: string): boolean => {
    if (encloses(board, area)) return true;
    const corners: Cell[] = [[area.x, area.y], lastCellOf(area)];
    if (!mayOverhang) {
      const fault = what ? `${what} does not fit` : `${corners.find(isOff)} is off`;
      throw new LevelError("cells", `${fault} the ${formatSize(grid)} board`);
    }
    if (corners.flat().every((position) => Math.abs(position) < FARTHEST)) return false;
    throw new LevelError("cells", "a cell is over the limit of 2^52 cells from 0,0");
  };
  const isOff = ([x, y]: Cell) => !isOnBoard(grid, x, y);

  const loose = new RunList();
  for (const [x, y] of cells) {
    if (isOnBoard(grid, x, y) || fits({ x, y, width: 1, height: 1 })) inside.add(x, y);
    else loose.add(x, y, 1);
  }
  if (loose.size) yield* overhang.add(loose, 0, 0);
  const onBoard = rectangles.filter((area) => fits(area));
  if (onBoard.length) inside.addRectangles(onBoard);
  for (const area of rectangles) if (!fits(area)) yield* overhang.addRectangle(area);

  for (const pattern of patterns) {
    const { cells, bounds, at } = pattern;
    if (!bounds.width) continue;
    const [dx, dy] = shiftOf(pattern, grid);
    const area = { ...bounds, x: bounds.x + dx, y: bounds.y + dy };
    const what = `the ${bounds.width}x${bounds.height} pattern${at ? ` at ${at}` : ""}`;
    if (!fits(area, what)) yield* overhang.add(cells, dx, dy);
    else if (cells instanceof RunList) yield* cells.addTo(inside, dx, dy);
    else inside.addAll(cells.window({ ...board, x: -dx, y: -dy }));
  }

  const tree = overhang.finish();
  if (!tree) return { cells: inside.build() };
  const part = tree.window(board);
  yield;
  const outside = tree.difference(Quadtree.ofBoard(part));
  return { cells: inside.addAll(part).build(), ...!outside.isEmpty && { outside } };
}

/** How far a pattern moves right and down from where it was drawn, to its place on a board. */
export function shiftOf(pattern: PatternFile, board: Board): Cell {
  const { at, cells, bounds, frames = [] } = pattern;
  if (at) return [at[0] - bounds.x, at[1] - bounds.y];
  // Macrocell has no frame, so this is its only way to hold a whole board.
  const golly = cells instanceof Quadtree && gollyShift(pattern, board);
  const fillsBoard = frames.some((frame) => isSizeOf(board, frame));
  return golly || fillsBoard && ifOnBoard(bounds, board, 0, 0) || centring(bounds, board);
}

/** How far Golly moves a pattern, if this is the bounded board that its own rule asks for. */
export function gollyShift(
  { origin, bounds, rule = "" }: PatternFile,
  board: Board,
): Cell | undefined {
  const [, , across, , down = across] = SUFFIX.exec(rule.replace(/\s/g, "")) ?? [];
  if (!origin || !isSizeOf(board, { columns: +across, rows: +down })) return;
  return ifOnBoard(bounds, board, (board.columns >> 1) + origin[0], (board.rows >> 1) + origin[1]);
}

function isSizeOf(board: Board, grid: Grid): boolean {
  return (["columns", "rows"] as const).every((side) =>
    side === board.endless || grid[side] === board[side]
  );
}

/** A move, unless it takes the area off the board. Along an endless side, it is to the middle. */
function ifOnBoard(area: Rectangle, board: Board, dx: number, dy: number): Cell | undefined {
  if (board.endless === "columns") [dx] = centring(area, board);
  if (board.endless === "rows") [, dy] = centring(area, board);
  if (encloses(areaOf(board), { ...area, x: area.x + dx, y: area.y + dy })) return [dx, dy];
}

function centring({ x, y, width, height }: Rectangle, { columns, rows }: Grid): Cell {
  return [Math.floor((columns - width) / 2) - x, Math.floor((rows - height) / 2) - y];
}
