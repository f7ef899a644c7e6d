import {
  allocate,
  type Cell,
  type Grid,
  highestBit,
  lowestBit,
  strideOf,
} from "../../cells/grid.ts";
import { mixHash } from "./bits.ts";
import type { Runner } from "./runner.ts";

/** Every cell that a seed has brought to life: all in the words from `from` up to `to`. */
export class Trail {
  readonly grid: Grid;
  readonly words: Int32Array;
  from = 0;
  to = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.words = allocate(grid);
  }

  clear(): void {
    this.words.fill(0, this.from, this.to);
    this.from = this.words.length;
    this.to = 0;
  }

  add({ board, from, to }: Runner): void {
    for (let i = from; i < to; i++) this.words[i] |= board.words[i];
    this.from = Math.min(this.from, from);
    this.to = Math.max(this.to, to);
  }
}

export function hashOf({ board, from, to }: Runner): number {
  let hash = from;
  for (let i = from; i < to; i++) hash = mixHash(hash, board.words[i]);
  return hash;
}

/** How near a trail comes to a cell, in moves of a king, or `most` if it is no nearer. */
export function gapTo({ grid, words, from, to }: Trail, [x, y]: Cell, most: number): number {
  const stride = strideOf(grid);
  let nearest = most;
  for (let i = from; i < to && nearest; i++) {
    if (!words[i]) continue;
    const row = Math.floor(i / stride);
    const across = gapIn(words[i], x - (i - row * stride) * 32);
    nearest = Math.min(nearest, Math.max(across, Math.abs(row - y)));
  }
  return nearest;
}

/** How far it is from a position, which may lie outside a word, to its nearest set bit. */
function gapIn(word: number, at: number): number {
  const above = at <= 0 ? word : at < 32 ? word & -1 << at : 0;
  const below = word ^ above;
  return Math.min(
    above ? lowestBit(above) - at : Infinity,
    below ? at - highestBit(below) : Infinity,
  );
}
