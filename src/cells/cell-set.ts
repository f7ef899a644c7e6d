import type { Job } from "../base/job.ts";
import {
  allocate,
  type Cell,
  checkCell,
  countBits,
  fillRun,
  type Grid,
  highestBit,
  isOnBoard,
  isSameSize,
  lowestBit,
  sameWords,
  strideOf,
} from "./grid.ts";
import { areaOf, between, overlap, type Rectangle } from "./rectangle.ts";
import { BitWindow, shadesOfBoard, type Squares } from "./window.ts";

const ROWS_A_STEP = 32;

/** Is given `length` live cells, from `x,y` rightwards. */
export type RunVisitor = (x: number, y: number, length: number) => void;

/** Some cells of a board, at a bit a cell. It never changes, and iterates in reading order. */
export class CellSet implements Grid, Iterable<Cell> {
  readonly columns: number;
  readonly rows: number;
  /** Laid out as `strideOf` says. Never written once the set is made. */
  readonly words: Int32Array;
  #size = -1;
  #bounds?: Rectangle | null;

  constructor(grid: Grid, words: Int32Array = allocate(grid)) {
    this.columns = grid.columns;
    this.rows = grid.rows;
    this.words = words;
  }

  /** Throws a `RangeError` for a cell that is off the board. */
  static of(grid: Grid, cells: Iterable<Cell>): CellSet {
    const words = allocate(grid);
    for (const [x, y] of cells) {
      checkCell(grid, x, y);
      fillRun(grid, words, x, y, 1);
    }
    return new CellSet(grid, words);
  }

  /** Every cell of the board. */
  static full(grid: Grid): CellSet {
    const words = allocate(grid);
    for (let y = 0; y < grid.rows; y++) fillRun(grid, words, 0, y, grid.columns);
    return new CellSet(grid, words);
  }

  get size(): number {
    if (this.#size < 0) {
      const { words } = this;
      let size = 0;
      for (let i = 0; i < words.length; i++) size += countBits(words[i]);
      this.#size = size;
    }
    return this.#size;
  }

  get isEmpty(): boolean {
    return this.words.every((word) => !word);
  }

  get isFull(): boolean {
    return this.size === this.columns * this.rows;
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  /** The box around the cells, or `null` if there are none. */
  get bounds(): Rectangle | null {
    if (this.#bounds === undefined) this.#bounds = this.#findBounds();
    return this.#bounds && { ...this.#bounds };
  }

  #findBounds(): Rectangle | null {
    const { words } = this;
    const stride = strideOf(this);
    const columns = new Int32Array(stride);
    let top = -1;
    let bottom = -1;
    for (let y = 0, i = 0; y < this.rows; y++) {
      for (let strip = 0; strip < stride; strip++, i++) {
        if (!words[i]) continue;
        columns[strip] |= words[i];
        if (top < 0) top = y;
        bottom = y;
      }
    }
    if (top < 0) return null;
    const first = columns.findIndex(Boolean);
    const last = columns.findLastIndex(Boolean);
    const left = first * 32 + lowestBit(columns[first]);
    return between([left, top], [last * 32 + highestBit(columns[last]), bottom]);
  }

  has(x: number, y: number): boolean {
    return isOnBoard(this, x, y) && (this.words[y * strideOf(this) + (x >> 5)] >> x & 1) === 1;
  }

  /** A copy with one cell of the board flipped. */
  toggled(x: number, y: number): CellSet {
    const words = this.words.slice();
    words[y * strideOf(this) + (x >> 5)] ^= 1 << x;
    return new CellSet(this, words);
  }

  union(other: CellSet): CellSet {
    return this.#combine(other, -1, -1, -1);
  }

  intersection(other: CellSet): CellSet {
    return this.#combine(other, 0, -1, 0);
  }

  difference(other: CellSet): CellSet {
    return this.#combine(other, -1, 0, 0);
  }

  equals(other: CellSet): boolean {
    return isSameSize(this, other) && sameWords(this.words, other.words);
  }

  /** Whether every cell of the other set is in this one. */
  covers(other: CellSet): boolean {
    const { words } = other;
    for (let i = 0; i < words.length; i++) if (words[i] & ~this.words[i]) return false;
    return true;
  }

  /** Keeps about three cells in eight. `random` gives numbers from 0 to 1. */
  thinned(random: () => number): CellSet {
    const bits = () => random() * 2 ** 32;
    return new CellSet(this, this.words.map((word) => word & bits() & (bits() | bits())));
  }

  /** Any rectangle of the plane, as a board of its own. */
  window(area: Rectangle): CellSet {
    const window = new BitWindow(area);
    const both = overlap(area, areaOf(this));
    if (both) {
      for (let strip = both.x >> 5; strip * 32 < both.x + both.width; strip++) {
        window.draw(strip * 32, 0, this.rows, this.words, strip, strideOf(this));
      }
    }
    return new CellSet(window.grid, window.words);
  }

  /** A byte a square, in reading order: 0 if it is empty, else `1 + round(4 * log2(live cells))`. */
  shades(squares: Squares): Uint8Array {
    return shadesOfBoard(this, this.words, squares);
  }

  /** The cells moved right and down onto another board, less any that fall off it. */
  placed(grid: Grid, dx = 0, dy = 0): CellSet {
    return this.window({ x: -dx, y: -dy, width: grid.columns, height: grid.rows });
  }

  /** Feeds a hash. Fingerprints rest on this, so the numbers that it gives must never change. */
  digest(mix: (value: number) => void): void {
    const { words } = this;
    for (let i = 0; i < words.length; i++) mix(words[i]);
  }

  /** Visits the longest runs of cells, in reading order. */
  forEachRun(visit: RunVisitor): void {
    this.#visitRows(0, this.rows, visit);
  }

  /** `forEachRun` as a job. */
  *visitingRuns(visit: RunVisitor): Job {
    for (let top = 0; top < this.rows; top += ROWS_A_STEP) {
      this.#visitRows(top, Math.min(top + ROWS_A_STEP, this.rows), visit);
      yield;
    }
  }

  #visitRows(top: number, bottom: number, visit: RunVisitor): void {
    const stride = strideOf(this);
    for (let y = top; y < bottom; y++) {
      let start = -1;
      // One word past the row's end closes a run that reaches it.
      for (let i = 0; i <= stride; i++) {
        const word = i < stride ? this.words[y * stride + i] : 0;
        for (let flips = word ^ (word << 1 | (start < 0 ? 0 : 1)); flips; flips &= flips - 1) {
          const x = i * 32 + lowestBit(flips);
          if (start >= 0) visit(start, y, x - start);
          start = start < 0 ? x : -1;
        }
      }
    }
  }

  *[Symbol.iterator](): Generator<Cell, undefined> {
    const stride = strideOf(this);
    for (let i = 0; i < this.words.length; i++) {
      for (let word = this.words[i]; word; word &= word - 1) {
        yield [i % stride * 32 + lowestBit(word), i / stride | 0];
      }
    }
  }

  /** Each mask says whether to keep the cells that are only here, in both, or only there. */
  #combine(other: CellSet, here: number, both: number, there: number): CellSet {
    const words = allocate(this);
    for (let i = 0; i < words.length; i++) {
      const a = this.words[i];
      const b = other.words[i];
      words[i] = a & ~b & here | a & b & both | ~a & b & there;
    }
    return new CellSet(this, words);
  }
}
