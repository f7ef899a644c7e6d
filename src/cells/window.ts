// The two pictures of a rectangle of the plane, while blocks of cells are drawn into them.
import { allocate, countBitsByByte, type Grid, strideOf } from "./grid.ts";
import { areaOf, contains, gridOf, overlap, type Rectangle } from "./rectangle.ts";

export interface Window {
  /** The cells that it covers. */
  readonly area: Rectangle;
  /** Draws a block that touches its area: `height` rows of a word each, from `start` on. */
  draw(x: number, y: number, height: number, rows: Int32Array, start: number): void;
}

/** A bit a cell, laid out as a board. */
export class BitWindow implements Window {
  readonly area: Rectangle;
  readonly grid: Grid;
  readonly words: Int32Array;

  constructor(area: Rectangle, words = allocate(gridOf(area))) {
    this.area = area;
    this.grid = gridOf(area);
    this.words = words;
  }

  /** Each row is `step` words after the one before. */
  draw(x: number, y: number, height: number, rows: Int32Array, start: number, step = 1): void {
    const { area, words } = this;
    const stride = strideOf(this.grid);
    const cut = Math.max(0, area.x - x) | 0;
    const column = x + cut - area.x | 0;
    const inside = -1 >>> Math.max(0, column + 32 - area.width) | 0;
    const top = y - area.y | 0;
    const first = Math.max(0, -top);
    const end = Math.min(height, area.height - top) | 0;
    let at = (top + first) * stride + (column >> 5) | 0;
    const stop = start + end * step | 0;
    let from = start + first * step | 0;
    // Dye reads whole words of the plane in every generation.
    if (!cut && !(column & 31)) {
      for (; from < stop; from += step, at += stride) words[at] |= rows[from] & inside;
      return;
    }
    for (; from < stop; from += step, at += stride) {
      const cells = rows[from] >>> cut & inside;
      const spill = cells >>> 1 >>> 31 - (column & 31);
      words[at] |= cells << column;
      if (spill) words[at + 1] |= spill;
    }
  }
}

/** Squares of `2 ** shift` cells a side, from the cell `x,y`, which is a multiple of that side. */
export interface Squares extends Grid {
  readonly x: number;
  readonly y: number;
  readonly shift: number;
}

/** It follows the logarithm, so that one byte tells a glider from a gun in a square of any size. */
function exactShadeOf(population: number): number {
  return population && Math.min(255, 1 + Math.round(4 * Math.log2(population)));
}

const SHADED = 257;
const SHADES = /* @__PURE__ */ new Uint8Array(SHADED).map((_, count) => exactShadeOf(count));

function shadeOf(population: number): number {
  return population < SHADED ? SHADES[population] : exactShadeOf(population);
}

export function areaUnder({ x, y, columns, rows, shift }: Squares): Rectangle {
  return { x, y, width: columns * 2 ** shift, height: rows * 2 ** shift };
}

/** The shades of a board: a byte a square, in reading order. */
export function shadesOfBoard(board: Grid, words: Int32Array, squares: Squares): Uint8Array {
  const shades = new Uint8Array(squares.columns * squares.rows);
  const area = overlap(areaUnder(squares), areaOf(board));
  if (!area) return shades;
  const side = 2 ** squares.shift;
  // Any larger square holds the whole board too, and `>>` cannot count that far.
  const shift = Math.min(squares.shift, 30);
  const stride = strideOf(board);
  const right = area.x + area.width - 1;
  const counts = new Int32Array((32 * stride >> shift) + 1);
  const line = new Uint8Array(counts.length);
  const inView = line.subarray(area.x >> shift, (right >> shift) + 1);
  for (let y = area.y; y < area.y + area.height; y += side) {
    const rows = words.subarray(y * stride, Math.min(y + side, board.rows) * stride);
    if (shift) {
      counts.fill(0);
      for (let top = 0; top < rows.length; top += 8 * stride) {
        countBand(
          rows.subarray(top, top + 8 * stride),
          stride,
          area.x >> 5,
          right >> 5,
          shift,
          counts,
        );
      }
      shadeAll(counts, line);
    } else spreadBits(rows, new DataView(line.buffer));
    shades.set(inView, (y - squares.y) / side * squares.columns + (area.x - squares.x) / side);
  }
  return shades;
}

/** Gives each bit a byte, four at a time. */
function spreadBits(words: Int32Array, bytes: DataView): void {
  for (let x = 0, end = words.length << 5; x < end; x += 4) {
    bytes.setInt32(x, Math.imul(words[x >> 5] >> x & 15, 0x00204081) & 0x01010101, true);
  }
}

/** Adds some strips of up to 8 rows to the counts of their squares, with a sum in each byte. */
function countBand(
  band: Int32Array,
  stride: number,
  first: number,
  last: number,
  shift: number,
  counts: Int32Array,
): void {
  const width = Math.min(1 << shift, 8);
  const end = band.length | 0;
  for (let offset = 0; offset < 8; offset += width) {
    const mask = Math.imul((1 << width) - 1 << offset, 0x01010101);
    for (let strip = first; strip <= last; strip++) {
      let sums = 0;
      for (let i = strip; i < end; i += stride) {
        sums = sums + countBitsByByte(band[i] & mask) | 0;
      }
      if (!sums) continue;
      const x = 32 * strip + offset;
      counts[x >> shift] += sums & 255;
      counts[x + 8 >> shift] += sums >> 8 & 255;
      counts[x + 16 >> shift] += sums >> 16 & 255;
      counts[x + 24 >> shift] += sums >> 24;
    }
  }
}

function shadeAll(counts: Int32Array, shades: Uint8Array): void {
  for (let i = 0, end = counts.length | 0; i < end; i++) shades[i] = shadeOf(counts[i]);
}

/** Squares up to this `shift` take less room as cells than as counts, and are quicker so. */
export const SMALL_SHIFT = 2;

/** A byte a square, in reading order: see `exactShadeOf`. */
export class ShadeWindow implements Window {
  readonly area: Rectangle;
  readonly #squares: Squares;
  readonly #side: number;
  readonly #shades: Uint8Array;
  readonly #cells?: BitWindow;
  #counts?: Int32Array;

  constructor(squares: Squares) {
    this.area = areaUnder(squares);
    this.#squares = squares;
    this.#side = 2 ** squares.shift;
    if (squares.shift <= SMALL_SHIFT) this.#cells = new BitWindow(this.area);
    this.#shades = new Uint8Array(this.#cells ? 0 : squares.columns * squares.rows);
  }

  /** `x`, `y` and `height` must be multiples of 8. */
  draw(x: number, y: number, height: number, rows: Int32Array, start: number): void {
    if (this.#cells) return this.#cells.draw(x, y, height, rows, start);
    const { area } = this;
    const counts = this.#counts ??= new Int32Array(this.#shades.length);
    for (let top = 0; top < height; top += 8) {
      let sums = 0;
      for (let row = top; row < top + 8; row++) sums += countBitsByByte(rows[start + row]);
      for (let left = x; sums; left += 8, sums >>= 8) {
        if (contains(area, [left, y + top])) counts[this.#indexAt(left, y + top)] += sums & 255;
      }
    }
  }

  /** Draws the whole square that holds the cell `x,y`. Use either this or `draw`. */
  drawSquare(x: number, y: number, population: number): void {
    this.#shades[this.#indexAt(x, y)] = shadeOf(population);
  }

  /** Draws some squares of its own size that are shaded already. Use either this or `draw`. */
  drawShades(patch: Squares, shades: Uint8Array): void {
    const { x, y, columns, rows } = this.#squares;
    const left = (patch.x - x) / this.#side;
    const top = (patch.y - y) / this.#side;
    const first = Math.max(0, -left);
    const end = Math.min(patch.columns, columns - left);
    for (let row = Math.max(0, -top); row < Math.min(patch.rows, rows - top); row++) {
      const line = shades.subarray(row * patch.columns + first, row * patch.columns + end);
      this.#shades.set(line, (top + row) * columns + left + first);
    }
  }

  finish(): Uint8Array {
    const cells = this.#cells;
    if (cells) return shadesOfBoard(cells.grid, cells.words, { ...this.#squares, x: 0, y: 0 });
    if (this.#counts) shadeAll(this.#counts, this.#shades);
    return this.#shades;
  }

  #indexAt(x: number, y: number): number {
    const { area } = this;
    const row = (y - area.y) / this.#side | 0;
    return row * this.#squares.columns + ((x - area.x) / this.#side | 0);
  }
}
