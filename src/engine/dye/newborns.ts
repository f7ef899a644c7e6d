// Finds the newborns whose colour may change. Which they are is as good as random, and wrong guesses
// at branches would cost more than all else. So these loops always write, and count what they keep.
import { lowestBit, strideOf } from "../../cells/grid.ts";
import { hasBirthFromNothing } from "../../rules/rule.ts";
import type { World } from "../world.ts";

/** How many words that hold newborns are listed at a time. */
const SLICE = 1024;

/** For three cells as bits, the same cells as bytes. */
const BYTES = [0, 0xff, 0xff00, 0xffff, 0xff0000, 0xff00ff, 0xffff00, 0xffffff];

/** In place of a block, for a cell that is too near an edge to be read three cells at a time. */
export const AT_EDGE = -1;

/** A list of cells, each as the position of its bit in a generation's words. */
export class Newborns {
  count = 0;
  readonly cells = new Int32Array(32 * SLICE + 1);
  /** After `sift`, the live cells around each, in reading order from the lowest bit. */
  readonly blocks = new Int32Array(32 * SLICE + 1);

  /** Lists those on a border, from a word on. Gives the word at which it stopped. */
  list(border: Int32Array, now: Int32Array, next: Int32Array, word: number): number {
    const { cells, blocks: unlisted } = this;
    let count = 0;
    const bornIn = (word: number) => border[word] & next[word] & ~now[word];
    for (const end = border.length | 0; word < end && count < SLICE; word++) {
      cells[count] = word;
      count += +(bornIn(word) !== 0);
    }
    for (let n = 0; n < count; n++) {
      unlisted[n] = bornIn(cells[n]);
      cells[n] *= 32;
    }
    // Each word gives its first cell, and goes to the back of the list if it has more.
    for (let n = 0; n < count; n++) {
      const bit = lowestBit(unlisted[n]);
      const rest = unlisted[n] ^ 1 << bit;
      cells[count] = cells[n];
      unlisted[count] = rest;
      count += +(rest !== 0);
      cells[n] += bit;
    }
    this.count = count;
    return word;
  }

  /** Drops those that have the colour of every parent, and takes any that it can off the border. */
  sift(world: World, border: Int32Array, now: Int32Array, colours: Uint8Array): void {
    const { cells, blocks, count } = this;
    const pitch = 32 * strideOf(world);
    const lastColumn = world.columns - 1;
    const end = (world.rows - 1) * pitch - 16;
    const live = new DataView(now.buffer, now.byteOffset);
    const bytes = new DataView(colours.buffer);
    // A cell with no parents has no colour, whatever lies around it.
    const mayBeOrphan = +hasBirthFromNothing(world.rule);
    let kept = 0;
    for (let n = 0; n < count; n++) {
      const cell = cells[n];
      const x = cell % pitch;
      cells[kept] = cell;
      if (!x || x === lastColumn || cell < pitch || cell >= end) {
        blocks[kept++] = AT_EDGE;
        continue;
      }
      const north = trioAround(live, cell - pitch);
      const middle = trioAround(live, cell);
      const south = trioAround(live, cell + pitch);
      blocks[kept] = north | middle << 3 | south << 6;
      // These have a byte for each cell of a row, which is 0 if it has the newborn's colour.
      const own = colours[cell] * 0x010101;
      const above = bytes.getInt32(cell - pitch - 1, true) ^ own;
      const beside = bytes.getInt32(cell - 1, true) ^ own;
      const below = bytes.getInt32(cell + pitch - 1, true) ^ own;
      const strangers = above & BYTES[north] | beside & BYTES[middle] | below & BYTES[south];
      kept += +(strangers !== 0) | mayBeOrphan;
      border[cell >> 5] ^= +(((above | beside | below) << 8 | mayBeOrphan) === 0) << cell;
    }
    this.count = kept;
  }
}

function trioAround(live: DataView, cell: number): number {
  return live.getUint16(cell - 1 >> 3, true) >> (cell - 1 & 7) & 7;
}
