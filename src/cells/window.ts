// The two pictures of a rectangle of the plane, while rows of cells are drawn into them.
import { allocate, countBits, countBitsByByte, type Grid, lowestBit, strideOf } from "./grid.ts";
import { areaOf, gridOf, overlap, type Rectangle } from "./rectangle.ts";

export abstract class Window {
  /** The cells that it covers. */
  abstract readonly area: Rectangle;

  /** Draws up to 32 cells of a row in its area, from `x` rightwards. */
  abstract draw(x: number, y: number, cells: number): void;

  /** Draws the words from `start` up to `end` as rows, from `y` down. Nothing is there yet. */
  drawRows(x: number, y: number, rows: Int32Array, start: number, end: number): void {
    for (let i = start; i < end; i++) if (rows[i]) this.draw(x, y + (i - start), rows[i]);
  }
}

/** A bit a cell, laid out as a board. */
export class BitWindow extends Window {
  readonly area: Rectangle;
  readonly grid: Grid;
  readonly words: Int32Array;

  constructor(area: Rectangle) {
    super();
    this.area = area;
    this.grid = gridOf(area);
    this.words = allocate(this.grid);
  }

  draw(x: number, y: number, cells: number): void {
    const { area } = this;
    let column = x - area.x;
    if (column < 0) {
      cells >>>= -column;
      column = 0;
    }
    if (column + 32 > area.width) cells &= -1 >>> column + 32 - area.width;
    const at = (y - area.y) * strideOf(this.grid) + (column >> 5);
    const spill = cells >>> 1 >>> 31 - (column & 31);
    this.words[at] |= cells << column;
    if (spill) this.words[at + 1] |= spill;
  }

  override drawRows(x: number, y: number, rows: Int32Array, start: number, end: number): void {
    const { area, words } = this;
    const column = x - area.x;
    if (column & 31 || column + 32 > area.width) return super.drawRows(x, y, rows, start, end);
    const stride = strideOf(this.grid);
    let at = (y - area.y) * stride + (column >> 5) | 0;
    for (let i = start; i < end; i++, at += stride) words[at] = rows[i];
  }
}

/** Squares of `2 ** shift` cells a side, from the cell `x,y`, which is a multiple of that side. */
export interface Squares extends Grid {
  readonly x: number;
  readonly y: number;
  readonly shift: number;
}

/** It follows the logarithm, so that one byte tells a glider from a gun in a square of any size. */
function shadeOf(population: number): number {
  return population && Math.min(255, 1 + Math.round(4 * Math.log2(population)));
}

const SHADES = /* @__PURE__ */ Uint8Array.from({ length: 257 }, (_, count) => shadeOf(count));

/** A byte a square, in reading order: see `shadeOf`. */
export class ShadeWindow extends Window {
  readonly area: Rectangle;
  readonly #squares: Squares;
  readonly #side: number;
  readonly #shades: Uint8Array;
  #counts?: Int32Array;

  constructor(squares: Squares) {
    super();
    const { x, y, columns, rows, shift } = squares;
    const side = 2 ** shift;
    this.area = { x, y, width: columns * side, height: rows * side };
    this.#squares = squares;
    this.#side = side;
    this.#shades = new Uint8Array(columns * rows);
  }

  /** The cells must start at the edge of a square, or lie within one. */
  draw(x: number, y: number, cells: number): void {
    const { columns, shift } = this.#squares;
    const first = Math.floor((x - this.area.x) / this.#side) | 0;
    const row = ((y - this.area.y) / this.#side | 0) * columns;
    if (!shift) {
      for (; cells; cells &= cells - 1) {
        const column = first + lowestBit(cells);
        if (column >= 0 && column < columns) this.#shades[row + column] = 1;
      }
      return;
    }
    const counts = this.#counts ??= new Int32Array(this.#shades.length);
    const width = Math.min(this.#side, 32) | 0;
    const square = -1 >>> 32 - width;
    // Empty squares are not skipped: in a soup, the wrong guesses cost more than the sums.
    for (let column = first; cells && column < columns; column++) {
      if (column >= 0) counts[row + column] += countBits(cells & square);
      cells = cells >>> width - 1 >>> 1;
    }
  }

  /** Draws a board into squares of 8 cells a side or more, counting four 8 by 8 blocks at once. */
  drawBoard(board: Grid, words: Int32Array): void {
    const area = overlap(this.area, areaOf(board));
    if (!area) return;
    const { columns } = this.#squares;
    const counts = this.#counts ??= new Int32Array(this.#shades.length);
    const stride = strideOf(board);
    const right = area.x + area.width;
    const columnOf = Int32Array.from(
      { length: 4 * stride },
      (_, block) => Math.floor((8 * block - this.area.x) / this.#side),
    );
    for (let y = area.y; y < area.y + area.height; y += 8) {
      const row = Math.floor((y - this.area.y) / this.#side) * columns | 0;
      const end = Math.min(y + 8, board.rows) * stride;
      for (let strip = area.x >> 5; strip * 32 < right; strip++) {
        let sums = 0;
        for (let i = y * stride + strip; i < end; i += stride) sums += countBitsByByte(words[i]);
        for (let block = 4 * strip; sums; block++, sums >>= 8) {
          const column = columnOf[block];
          if (column >= 0 && column < columns) counts[row + column] += sums & 255;
        }
      }
    }
  }

  /** Draws the whole square whose first cell is `x,y`. */
  drawSquare(x: number, y: number, population: number): void {
    const side = this.#side;
    const at = (y - this.area.y) / side * this.#squares.columns + (x - this.area.x) / side;
    this.#shades[at] = shadeOf(population);
  }

  finish(): Uint8Array {
    const shades = this.#shades;
    const counts = this.#counts;
    for (let i = 0; counts && i < counts.length; i++) {
      shades[i] |= counts[i] < SHADES.length ? SHADES[counts[i]] : shadeOf(counts[i]);
    }
    return shades;
  }
}
