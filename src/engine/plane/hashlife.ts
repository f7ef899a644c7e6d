import { expanded, type Root, trimmed } from "../../cells/tree/root.ts";
import { BLOCK_LEVEL, type Node, type Store } from "../../cells/tree/store.ts";
import type { Kernel } from "../kernels/kernel.ts";
import { BLOCK_STEP, stepBlock } from "./block.ts";
import type { Results } from "./results.ts";

/** The work of looking up the parts of a square, and of stepping a block a generation. */
const SQUARE_WORK = 200;
const GENERATION_WORK = 70;

/** The most squares that are stepped together. */
const BATCH = 64;

/** A step may add this much to each table after it sees that it must pause. */
export const MARGIN = 16 * BATCH;

/** A tree that is being stepped has fewer levels. */
const LEVELS = 64;

/** At each level, each square of the batch has a grid of four by four nodes here, in reading order. */
const GRID = 16;
const grids = /* @__PURE__ */ new Int32Array(LEVELS * BATCH * GRID);

/** At each level: the entries that are queued, and then those of the 13 parts of each in the batch. */
const stack = /* @__PURE__ */ new Int32Array(LEVELS * BATCH * (9 + 13));
/** For each part on the stack, where in `grids` its result goes. */
const places = /* @__PURE__ */ new Int32Array(stack.length);

/** The quarters of the squares that are about to be looked up. */
const squares = /* @__PURE__ */ new Int32Array(4 * 9 * BATCH);

/** Where each two by two of nodes starts, if there are `side` across the upper left of each grid. */
function cornersOf(side: number): Int32Array {
  return new Int32Array(side * side * BATCH).map((_, i) =>
    GRID * Math.floor(i / side ** 2) + 4 * (Math.floor(i / side) % side) + i % side
  );
}
const NINE = /* @__PURE__ */ cornersOf(3);
const FOUR = /* @__PURE__ */ cornersOf(2);
const ONE = /* @__PURE__ */ cornersOf(1);

/** Lists the two by twos that are not empty in `squares`, and in `places` from `at`. Gives their number. */
function listSquares(corners: Int32Array, count: number, grid: number, at: number): number {
  let found = 0;
  for (let i = 0; i < count; i = i + 1 | 0) {
    const place = grid + corners[i] | 0;
    const k = found << 2;
    const nw = squares[k] = grids[place];
    const ne = squares[k | 1] = grids[place + 1 | 0];
    const sw = squares[k | 2] = grids[place + 4 | 0];
    const se = squares[k | 3] = grids[place + 5 | 0];
    places[at + found | 0] = place;
    // No branch, since none could be foreseen.
    found = found + (63 - Math.clz32(nw | ne | sw | se) >> 5) | 0;
  }
  return found;
}

function putQuarters(store: Store, branch: Node, place: number): void {
  grids[place] = store.quarter(branch, 0);
  grids[place + 1 | 0] = store.quarter(branch, 1);
  grids[place + 4 | 0] = store.quarter(branch, 2);
  grids[place + 5 | 0] = store.quarter(branch, 3);
}

/**
 * One try at a step by Gosper's algorithm. A square's result is its middle half, some generations
 * on, and is remembered. The full result is a quarter of its side on, and a partial one is less.
 *
 * Most of the time goes in waiting for memory. So squares of one level are stepped in batches, and
 * the entries that a batch needs are all fetched before any is used, which overlaps the waits.
 *
 * A try pauses by giving up. The next soon gets back to where it was, by what is remembered.
 */
export class HashStep {
  work = 0;
  /** After a pause, the entries that it was in the middle of using. */
  inUse = new Int32Array(0);
  readonly #kernel: Kernel;
  readonly #root: Root;
  readonly #store: Store;
  readonly #results: Results;
  readonly #generations: number;
  /** That of a partial result. */
  readonly #tag: number;
  /** The level whose full result is `#generations` on. */
  readonly #fullLevel: number;
  #budget = 0;
  /** Where the stack ends. */
  #top = 0;

  /** `generations` is a power of two, or less than `BLOCK_STEP`. */
  constructor(kernel: Kernel, results: Results, root: Root, generations: number) {
    const power = Math.round(Math.log2(generations));
    const isShort = generations < BLOCK_STEP;
    this.#kernel = kernel;
    this.#root = expanded(root, Math.max(root.level + 2, power + 3));
    this.#store = root.store;
    this.#results = results;
    this.#generations = generations;
    this.#tag = isShort ? generations : BLOCK_STEP + power;
    this.#fullLevel = isShort ? 0 : power + 2;
  }

  /** Undefined if the step takes more work than `budget`, or more room than the tables have. */
  run(budget: number): Root | undefined {
    const { store, node, level } = this.#root;
    this.#budget = budget;
    putQuarters(store, node, 0);
    if (this.#stepParts(ONE, 1, 0, level)) {
      return trimmed({ store, node: grids[0], level: level - 1 });
    }
    this.inUse = stack.slice(0, this.#top);
    for (const entry of this.inUse) this.#results.drop(entry);
  }

  /** Steps the squares that are on the stack from `start`, and pops them. False if it paused. */
  #stepQueue(start: number, level: number): boolean {
    const end = this.#top;
    for (let at = start; at < end; at += BATCH) {
      const count = Math.min(BATCH, end - at);
      if (this.work >= this.#budget || !this.#hasRoom()) return false;
      if (level === BLOCK_LEVEL) this.#stepBlocks(at, count);
      else if (!this.#stepSquares(at, count, level)) return false;
      this.#top = end;
    }
    this.#top = start;
    return this.#hasRoom();
  }

  /** Nine overlapping squares go half the way, and four that are made of their results the rest. */
  #stepSquares(at: number, count: number, level: number): boolean {
    const grid = level * BATCH * GRID;
    this.#open(at, count, grid);
    if (!this.#stepParts(NINE, 9 * count, grid, level - 1)) return false;
    // In a partial step the nine go all the way.
    if (level > this.#fullLevel) this.#takeMiddles(4 * count, grid);
    else if (!this.#stepParts(FOUR, 4 * count, grid, level - 1)) return false;
    this.#close(at, count, grid);
    this.work += count * SQUARE_WORK;
    return true;
  }

  /** Replaces the first node of some two by twos with their result. False if it paused. */
  #stepParts(corners: Int32Array, count: number, grid: number, level: number): boolean {
    const results = this.#results;
    const at = this.#top;
    const found = listSquares(corners, count, grid, at);
    const end = at + found;
    this.#top = results.lookUp(squares, found, level > this.#fullLevel ? this.#tag : 0, stack, at);
    if (!this.#stepQueue(end, level)) return false;
    for (let i = at; i < end; i = i + 1 | 0) grids[places[i]] = results.resultAt(stack[i]);
    return true;
  }

  /** Fills each grid with the quarters of its square's quarters. */
  #open(at: number, count: number, grid: number): void {
    const store = this.#store;
    const results = this.#results;
    for (let i = 0; i < count; i++) {
      const entry = stack[at + i | 0];
      const place = grid + i * GRID | 0;
      putQuarters(store, results.quarter(entry, 0), place);
      putQuarters(store, results.quarter(entry, 1), place + 2 | 0);
      putQuarters(store, results.quarter(entry, 2), place + 8 | 0);
      putQuarters(store, results.quarter(entry, 3), place + 10 | 0);
    }
  }

  /** Remembers the first two by two of each grid as its square's result. */
  #close(at: number, count: number, grid: number): void {
    const { branches } = this.#store;
    const results = this.#results;
    const top = this.#top;
    const found = listSquares(ONE, count, grid, top);
    stack[top] = branches.fetch(squares, found);
    for (let i = 0; i < found; i++) {
      const k = i << 2;
      grids[places[top + i | 0]] = branches.idOf(
        squares[k],
        squares[k | 1],
        squares[k | 2],
        squares[k | 3],
      );
    }
    for (let i = 0; i < count; i++) {
      results.setResult(stack[at + i | 0], grids[grid + i * GRID | 0]);
    }
  }

  #takeMiddles(count: number, grid: number): void {
    const store = this.#store;
    const top = this.#top;
    const found = listSquares(FOUR, count, grid, top);
    for (let i = 0; i < found; i++) {
      const nw = squares[4 * i];
      const ne = squares[4 * i + 1];
      const sw = squares[4 * i + 2];
      const se = squares[4 * i + 3];
      grids[places[top + i]] = (nw | ne | sw | se) < 0
        ? stepBlock(this.#kernel, store, nw, ne, sw, se, 0)
        : store.branch(
          store.quarter(nw, 3),
          store.quarter(ne, 2),
          store.quarter(sw, 1),
          store.quarter(se, 0),
        );
    }
  }

  #stepBlocks(at: number, count: number): void {
    const results = this.#results;
    const generations = Math.min(this.#generations, BLOCK_STEP);
    for (let i = 0; i < count; i++) {
      const entry = stack[at + i];
      const nw = results.quarter(entry, 0);
      const ne = results.quarter(entry, 1);
      const sw = results.quarter(entry, 2);
      const se = results.quarter(entry, 3);
      results.setResult(entry, stepBlock(this.#kernel, this.#store, nw, ne, sw, se, generations));
    }
    this.work += count * generations * GENERATION_WORK;
  }

  #hasRoom(): boolean {
    const { branches, leaves } = this.#store;
    return Math.min(branches.room, leaves.room, this.#results.room) >= MARGIN;
  }
}
