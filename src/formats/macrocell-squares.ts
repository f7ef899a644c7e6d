import type { Job } from "../base/job.ts";
import { faultAt, quote } from "../base/text.ts";
import type { Quadtree } from "../cells/quadtree.ts";
import { ROWS_LEVEL, SquareBuilder } from "../cells/square-list.ts";
import { LINES_A_SLICE } from "./lines.ts";
import { NEW_LINE, NINE, ROW_END, ZERO } from "./rle-letters.ts";

const TAB = 0x09;
const SPACE = 0x20;
const HASH = 0x23;

/** Golly pads with empty space, so this is far above any level that holds cells. */
const MAX_LEVEL = 1000;

/** Says whether a state counts as a live cell. `at` is where its line starts. */
type StateTest = (state: number, at: number) => boolean;

/** Checks the squares of a Macrocell file, line by line, and builds them into a tree. */
export class MacrocellSquares {
  readonly comments: string[] = [];
  readonly #text: string;
  /** A byte for each letter of the text, and then blank lines for a row to be read into. */
  readonly #bytes: DataView;
  readonly #builder = new SquareBuilder();
  // These two are by a square's number, of which 0 is an empty one of any level.
  readonly #levels = [0];
  readonly #isUsed = [true];
  readonly #rows = new Uint8Array(8);
  /** Where the line in hand starts, and the next letter of it. */
  #line = 0;
  #at = 0;

  constructor(text: string) {
    const bytes = new Uint8Array(text.length + 8);
    const encoder = new TextEncoder();
    const { read, written } = encoder.encodeInto(text, bytes);
    if (written > read) {
      encoder.encodeInto(text.replace(/[^\t-~]/g, (letter) => letter.trim() ? "?" : " "), bytes);
    }
    this.#text = text;
    this.#bytes = new DataView(bytes.fill(NEW_LINE, text.length).buffer);
  }

  /** Reads the lines below the one at `start`, which only names the format. */
  *read(start: number, includes: StateTest): Job<Quadtree> {
    const text = this.#text;
    this.#line = start;
    this.#at = start + this.#lineText().length;
    while (this.#at < text.length) {
      this.#readSlice(includes);
      yield;
    }
    // The last square is the whole pattern, so every other one is part of it.
    if (this.#isUsed.indexOf(false) === this.#levels.length - 1) return this.#builder.build();
    const end = text.trimEnd().length;
    throw faultAt(text, end, "the file looks cut off: no last square holds all the others");
  }

  #readSlice(includes: StateTest): void {
    for (let lines = 0; lines < LINES_A_SLICE && this.#at < this.#text.length; lines++) {
      const first = this.#skipSpaces();
      this.#line = this.#at;
      if (first === HASH) {
        const comment = this.#lineText();
        if (comment.startsWith("#FRAME")) throw this.#fault("timelines are not supported");
        this.comments.push(comment.trim());
        this.#at += comment.length;
      } else if (first !== NEW_LINE) {
        this.#levels.push(first < ZERO ? this.#readRows() : this.#readSquare(includes));
        this.#isUsed.push(false);
      }
      if (this.#skipSpaces() !== NEW_LINE) throw this.#damaged();
      this.#at++;
    }
  }

  /** This and `#readSquare` give the square's level. */
  #readRows(): number {
    const bytes = this.#bytes;
    let at = this.#at;
    for (let y = 0; y < 8; y++) {
      const west = bytes.getInt32(at, true);
      const east = bytes.getInt32(at + 4, true);
      const length = cellsIn(west) + (cellsIn(west) >> 2) * cellsIn(east);
      this.#rows[y] = (starsIn(west) | starsIn(east) << 4) & ~(-1 << length);
      if (bytes.getUint8(at + length) === ROW_END) at += length + 1;
      else if (length) throw this.#damaged();
    }
    while (bytes.getUint8(at) === ROW_END) at++;
    this.#at = at;
    this.#builder.rows(this.#rows);
    return ROWS_LEVEL;
  }

  #readSquare(includes: StateTest): number {
    const level = this.#readNumber();
    if (level < 1 || level > MAX_LEVEL) throw this.#damaged();
    const nw = this.#readQuarter(level, includes);
    const ne = this.#readQuarter(level, includes);
    const sw = this.#readQuarter(level, includes);
    const se = this.#readQuarter(level, includes);
    if (level === 1) this.#builder.rows([nw | ne << 1, sw | se << 1]);
    else this.#builder.square(level, nw, ne, sw, se);
    return level;
  }

  /** At level 1 it is a cell's state. A square may hold only earlier ones, so there is no cycle. */
  #readQuarter(level: number, includes: StateTest): number {
    const square = this.#readNumber();
    if (level === 1) return +includes(square, this.#line);
    if (square && this.#levels[square] !== level - 1) {
      throw this.#damaged(`square ${square} is not one of level ${level - 1} above it`);
    }
    this.#isUsed[square] = true;
    return square;
  }

  #readNumber(): number {
    let code = this.#skipSpaces();
    const start = this.#at;
    let number = 0;
    for (; code >= ZERO && code <= NINE; code = this.#bytes.getUint8(++this.#at)) {
      number = 10 * number + code - ZERO;
    }
    if (this.#at === start) throw this.#damaged();
    return number;
  }

  /** Gives the code of the letter after them. */
  #skipSpaces(): number {
    for (;; this.#at++) {
      const code = this.#bytes.getUint8(this.#at);
      if (code !== SPACE && code !== TAB) return code;
    }
  }

  #lineText(): string {
    const end = this.#text.indexOf("\n", this.#line);
    return this.#text.slice(this.#line, end < 0 ? undefined : end);
  }

  #damaged(problem = `${quote(this.#lineText().trim())} is no square`): Error {
    return this.#fault(`${problem}: the file is damaged or cut off`);
  }

  #fault(problem: string): Error {
    return faultAt(this.#text, this.#line, problem);
  }
}

// These two take four letters at once. The codes of `*` and `.` are 0x2a and 0x2e.

/** How many cells they start with. */
function cellsIn(letters: number): number {
  const others = letters & ~0x04040404 ^ 0x2a2a2a2a;
  return 32 - Math.clz32(~others & others - 1) >> 3;
}

/** A bit for each that is a `*`, if it is a cell at all. The product gathers them in its top byte. */
function starsIn(letters: number): number {
  return Math.imul(~letters >> 2 & 0x01010101, 0x01020408) >> 24;
}
