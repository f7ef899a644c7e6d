import type { CellSet } from "./cell-set.ts";
import { LevelError } from "./error.ts";
import { type Cell, countBits, lowestBit, strideOf } from "./grid.ts";
import { type Circuit, nextWord, ones, twos } from "./logic.ts";
import type { State, Stop } from "./state.ts";

/** The most that one generation of the plane may take, in MiB: 8 bytes for a word with life in it. */
export const PLANE_LIMIT = 8;

// A key says where a word is, and sorts by strip of 32 columns and then by row. Nothing can travel
// out of its range: a board's side and the last generation add up to less than STRIP / 2.
const STRIP = 1 << 18;
const END = 4000 * STRIP;
const keyOf = (x: number, y: number) => (x >> 5) * STRIP + y;
const stripOf = (key: number) => key + STRIP / 2 >> 18;
const rowOf = (key: number) => key << 14 >> 14;

/** How many words a step writes or passes between two calls of `stop`. */
const SLICE = 1 << 15;

/** One generation of the unbounded plane. Only the words that hold a live cell exist. */
export class Plane implements State {
  /** Pairs of a key and its word, sorted by key, then `END`. */
  readonly words: Int32Array;
  readonly size: number;
  readonly #generation: number;
  /** A step that was stopped part of the way. */
  #draft?: Draft;

  constructor(draft: Draft, generation: number) {
    draft.words[draft.length] = END;
    this.words = draft.words.slice(0, draft.length + 1);
    this.size = draft.size;
    this.#generation = generation;
  }

  static of(board: CellSet): Plane {
    const draft = new Draft(board.words.length * 2), stride = strideOf(board);
    for (let strip = 0; strip < stride; strip++) {
      for (let y = 0; y < board.rows; y++) {
        draft.add(keyOf(strip * 32, y), board.words[y * stride + strip]);
      }
    }
    return new Plane(draft, 0);
  }

  has(x: number, y: number): boolean {
    const key = keyOf(x, y), i = this.#find(key);
    return rowOf(key) === y && this.words[i] === key && (this.words[i + 1] >> x & 1) === 1;
  }

  *[Symbol.iterator](): Generator<Cell, undefined> {
    const { words } = this;
    for (let i = 0; words[i] < END; i += 2) {
      for (let word = words[i + 1]; word; word &= word - 1) {
        yield [stripOf(words[i]) * 32 + lowestBit(word), rowOf(words[i])];
      }
    }
  }

  /** Copies the cells that are on the board into its words, which must be empty. */
  show(board: CellSet): void {
    const { words } = this, stride = strideOf(board);
    for (let strip = 0; strip < stride; strip++) {
      const top = keyOf(strip * 32, 0), mask = strip < stride - 1 ? -1 : -1 >>> -board.columns;
      for (let i = this.#find(top); words[i] < top + board.rows; i += 2) {
        board.words[(words[i] - top) * stride + strip] = words[i + 1] & mask;
      }
    }
  }

  /** The following generation, or undefined if `stop` came first. */
  next(circuit: Circuit, stop?: Stop): Plane | undefined {
    const draft = this.#draft ??= new Draft(this.words.length * 2);
    while (!draft.extend(circuit, this.words)) if (stop?.()) return;
    this.#draft = undefined;
    const generation = this.#generation + 1;
    if (draft.length > PLANE_LIMIT << 18) {
      throw new LevelError(
        "edges",
        `the pattern outgrows the limit of ${PLANE_LIMIT} MiB for open edges at generation ${generation}`,
      );
    }
    return new Plane(draft, generation);
  }

  /** The index of the first key that is not less than `key`. */
  #find(key: number): number {
    let low = 0, high = this.words.length >> 1;
    while (low < high) {
      const middle = low + high >> 1;
      if (this.words[middle * 2] < key) low = middle + 1;
      else high = middle;
    }
    return low * 2;
  }
}

/** A plane that is being written. */
class Draft {
  words: Int32Array;
  length = 0;
  size = 0;
  /** How far the plane before has been read, as the strip to the left, this one and the right. */
  #read = [0, 0, 0];

  constructor(room: number) {
    this.words = new Int32Array(room + 1);
  }

  add(key: number, word: number): void {
    if (!word) return;
    if (this.length + 3 > this.words.length) {
      const words = new Int32Array(this.length * 2 + 3);
      words.set(this.words);
      this.words = words;
    }
    this.words[this.length++] = key;
    this.words[this.length++] = word;
    this.size += countBits(word);
  }

  /** Writes the next slice of what follows `from`. True once it is all written. */
  extend(circuit: Circuit, from: Int32Array): boolean {
    let [west, here, east] = this.#read;
    for (const pause = west + here + east + SLICE; west + here + east < pause;) {
      let key = Math.min(from[west] + STRIP, from[here], from[east] - STRIP);
      if (from[west] === END) return true;
      let up1 = 0, up2 = 0, mid1 = 0, mid2 = 0, self = 0;
      // Walks down a strip until two rows in a row have nothing near them.
      do {
        let centre = 0, left = 0, right = 0;
        if (from[west] === key - STRIP) left = from[west + 1] >>> 31, west += 2;
        if (from[here] === key) centre = from[here + 1], here += 2;
        if (from[east] === key + STRIP) right = from[east + 1] << 31, east += 2;
        left |= centre << 1, right |= centre >>> 1;
        const down1 = ones(left, centre, right), down2 = twos(left, centre, right);
        this.add(key++ - 1, nextWord(circuit, self, up1, up2, mid1, mid2, down1, down2));
        up1 = mid1, up2 = mid2, mid1 = down1, mid2 = down2, self = centre;
      } while (up1 | up2 | mid1 | mid2);
    }
    this.#read = [west, here, east];
    return false;
  }
}
