// The kernel for rules that counting cannot decide. It looks up four cells at a time.
import { BLOCKS } from "../../rules/block.ts";
import type { Loops, Sweep } from "./loops.ts";

/**
 * What becomes of the middle two by two cells of each square of four by four. The square has a row
 * in each four bits, top first and west first; the result has a row in each of its low bytes.
 */
export function squaresOf(table: Uint8Array): Int32Array {
  // A row's three cells from bit `x`, with the westmost highest, as a block has them.
  const trio = (row: number, x: number) => [0, 4, 2, 6, 1, 5, 3, 7][row >> x & 7];
  const pairs = new Uint8Array(8 * BLOCKS).map((_, rows) => {
    const next = (x: number) =>
      table[trio(rows, x) << 6 | trio(rows, x + 4) << 3 | trio(rows, x + 8)];
    return next(0) | next(1) << 1;
  });
  const squares = new Int32Array(1 << 16);
  for (let i = 0; i < squares.length; i++) squares[i] = pairs[i & 0xfff] | pairs[i >> 4] << 8;
  return squares;
}

/** Steps the 16 cells from bit 1 of the middle two of four rows, into a half of the result each. */
function half(squares: Int32Array, a: number, b: number, c: number, d: number): number {
  // Most boards are mostly empty, and stay so unless the rule has births from nothing.
  if (!((a | b | c | d) & 0x3ffff | squares[0])) return 0;
  let next = 0;
  for (let x = 0; x < 8; x += 2) {
    // Two squares are gathered at once, eight cells apart.
    const upper = a >> x & 0x0f0f | (b >> x & 0x0f0f) << 4;
    const lower = c >> x & 0x0f0f | (d >> x & 0x0f0f) << 4;
    const west = squares[upper & 0xff | (lower & 0xff) << 8];
    const east = squares[upper >> 8 | lower & 0xff00];
    next |= (west | east << 16) << x;
  }
  return next & 0xff0000ff | next >> 8 & 0xff00 | (next & 0xff00) << 8;
}

const narrow: Sweep<Int32Array> = (from, to, toAt, start, end, strip, squares) => {
  const { stride, west, east, lastBit } = strip;
  const westFactor = strip.hasWest << 31 - strip.westBit;
  const eastFactor = strip.hasEast << lastBit;
  const mask = ~(-2 << lastBit);
  let upLeft = 0;
  let upRight = 0;
  let midLeft = 0;
  let midRight = 0;
  for (let i = start; i - 2 * stride < end; i += 2 * stride) {
    const j = i + stride;
    const aEast = Math.imul(from[i + east], eastFactor);
    const bEast = Math.imul(from[j + east], eastFactor);
    const aLeft = Math.imul(from[i + west], westFactor) >>> 31 | from[i] << 1 | aEast << 2;
    const bLeft = Math.imul(from[j + west], westFactor) >>> 31 | from[j] << 1 | bEast << 2;
    const aRight = from[i] >>> 15 | aEast >>> 14;
    const bRight = from[j] >>> 15 | bEast >>> 14;
    if (i > start) {
      const left = half(squares, upLeft, midLeft, aLeft, bLeft);
      const right = half(squares, upRight, midRight, aRight, bRight);
      to[toAt + i - 2 * stride] = (left & 0xffff | right << 16) & mask;
      if (i - stride < end) to[toAt + i - stride] = (left >>> 16 | right & ~0xffff) & mask;
    }
    upLeft = aLeft;
    upRight = aRight;
    midLeft = bLeft;
    midRight = bRight;
  }
};

function column(
  words: Int32Array,
  from: number,
  to: number,
  rows: number,
  squares: Int32Array,
): void {
  let up = words[from];
  let mid = words[from + 1];
  for (let y = 2; y < rows; y += 2) {
    const a = words[from + y];
    const b = words[from + y + 1];
    const left = half(squares, up << 1, mid << 1, a << 1, b << 1);
    const right = half(squares, up >>> 15, mid >>> 15, a >>> 15, b >>> 15);
    words[to + y - 2] = left & 0xffff | right << 16;
    words[to + y - 1] = left >>> 16 | right & ~0xffff;
    up = a;
    mid = b;
  }
}

const stepped = new Int32Array(32);

const tile: Loops["tile"] = (words, from, west, east, to, rows, changes, squares) => {
  const strip = { stride: 1, west, east, hasWest: 1, hasEast: 1, westBit: 31, lastBit: 31 };
  narrow(words, stepped, -from, from, from + rows - 2, strip, squares);
  changes[0] = 0;
  changes[1] = 0;
  for (let y = 0; y < rows - 2; y++) {
    changes[0] |= stepped[y] ^ words[to + y];
    changes[1] = changes[1] << 1 | +(stepped[y] !== words[to + y]);
    words[to + y] = stepped[y];
  }
};

export const lookup: Loops = { narrow, column, tile };
