import type { CellSet } from "../../cells/cell-set.ts";
import { type Cell, strideOf } from "../../cells/grid.ts";
import type { Level } from "../../level/level.ts";
import type { Bit } from "./bits.ts";

/** Around the usual 12 columns, this still leaves one word to a row. */
const MARGIN = 10;

/**
 * The bounded board that a search steps on. It is the level's own, except that open edges become
 * a margin with dead edges beyond it, which is exact for as long as nothing lives on its rim.
 */
export class SearchBoard {
  /** The level as it lies on this board. */
  readonly level: Level;
  /** Bits from one row to the next. */
  readonly pitch: number;
  /** 0 unless the edges are open. */
  readonly margin: number;

  constructor(level: Level) {
    this.margin = level.edges === "open" ? Math.min(MARGIN, level.generations + 1) : 0;
    this.level = this.margin ? withMargin(level, this.margin) : level;
    this.pitch = strideOf(this.level) * 32;
  }

  /** The bits of some cells of the level's own board. */
  bitsOf(cells: readonly Cell[]): Bit[] {
    return cells.map(([x, y]) => (y + this.margin) * this.pitch + x + this.margin);
  }
}

/** Where bits are on the level's own board, in reading order. */
export function cellsOfBits({ pitch, margin }: SearchBoard, bits: readonly Bit[]): Cell[] {
  return [...bits].sort((a, b) => a - b)
    .map((bit) => [bit % pitch - margin, Math.floor(bit / pitch) - margin]);
}

/** The bit so far right of and below another, or -1 past a dead edge. */
export function shiftedBit({ level, pitch }: SearchBoard, bit: Bit, dx: number, dy: number): Bit {
  const { columns, rows, edges } = level;
  const x = bit % pitch + dx;
  const y = Math.floor(bit / pitch) + dy;
  if (x >= 0 && x < columns && y >= 0 && y < rows) return y * pitch + x;
  if (edges !== "wrap") return -1;
  return (y % rows + rows) % rows * pitch + (x % columns + columns) % columns;
}

function withMargin(level: Level, margin: number): Level {
  const grid = { columns: level.columns + 2 * margin, rows: level.rows + 2 * margin };
  const move = (cells: CellSet) => cells.placed(grid, margin, margin);
  return {
    ...level,
    ...grid,
    edges: "dead",
    placeable: move(level.placeable),
    fixed: move(level.fixed),
    targets: move(level.targets),
    avoid: move(level.avoid),
  };
}
