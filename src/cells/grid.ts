/** `x` runs right and `y` down, from `0,0`. */
export type Cell = readonly [x: number, y: number];

export type Edges = "dead" | "wrap" | "open";

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** A board that starts in `words` at `at`. For loops that cannot afford a `CellSet` a generation. */
export interface PackedFrame {
  readonly words: Int32Array;
  readonly at: number;
}

/** Words in a row. Cell `x` is bit `x % 32` of word `x / 32`, and spare bits are always 0. */
export function strideOf(grid: Grid): number {
  return (grid.columns + 31) >> 5;
}

/** Words in one generation. */
export function wordsIn(grid: Grid): number {
  return strideOf(grid) * grid.rows;
}

/** Room for some generations, all dead. */
export function allocate(grid: Grid, frames = 1): Int32Array {
  return new Int32Array(wordsIn(grid) * frames);
}

export function isSameSize(a: Grid, b: Grid): boolean {
  return a.columns === b.columns && a.rows === b.rows;
}

export function isOnBoard(grid: Grid, x: number, y: number): boolean {
  return x >>> 0 === x && y >>> 0 === y && x < grid.columns && y < grid.rows;
}

/** As the key `size` has it. */
export function formatSize({ columns, rows }: Grid): string {
  return `${columns}x${rows}`;
}

export function checkCell(grid: Grid, x: number, y: number): void {
  if (!isOnBoard(grid, x, y)) {
    throw new RangeError(`${x},${y} is off the ${formatSize(grid)} board`);
  }
}

export function sameWords(a: Int32Array | Uint8Array, b: typeof a): boolean {
  let i = a.length;
  if (i !== b.length) return false;
  while (i--) if (a[i] !== b[i]) return false;
  return true;
}

/** Sets `length` cells of row `y`, from `x` rightwards. They must be on the board. */
export function fillRun(grid: Grid, words: Int32Array, x: number, y: number, length: number): void {
  const row = y * strideOf(grid);
  for (const end = x + length; x < end; x = (x | 31) + 1) {
    words[row + (x >> 5)] |= -1 >>> Math.max(0, x + 32 - end) << x;
  }
}

export function countBits(word: number): number {
  return Math.imul(countBitsByByte(word), 0x01010101) >>> 24;
}

/** Each byte of the result is the number of set bits in that byte of the word. */
export function countBitsByByte(word: number): number {
  word -= word >>> 1 & 0x55555555;
  word = (word & 0x33333333) + (word >>> 2 & 0x33333333);
  return word + (word >>> 4) & 0x0f0f0f0f;
}

/** The position of a word's lowest set bit. */
export function lowestBit(word: number): number {
  // A plain minus overflows on the top bit, and is then compiled for fractions.
  return 31 - Math.clz32(word & Math.imul(word, -1));
}

export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}
