// The loops of HashLife. Each deals with a batch of squares of one level.
import type { Node, Store } from "../../cells/tree/store.ts";
import type { Kernel } from "../kernels/kernel.ts";
import { stepBlock } from "./block.ts";
import type { Results } from "./results.ts";

/** The most squares in a batch. */
export const BATCH = 64;

/** No tree that is stepped has this many levels. */
const LEVELS = 64;

/** At each level, each square of the batch has a grid of four by four nodes, in reading order. */
const GRID = 16;
const grids = /* @__PURE__ */ new Int32Array(LEVELS * BATCH * GRID);

/** Entries of `Results`. At each level: a queue, and then the 13 parts of each square in the batch. */
const stack = /* @__PURE__ */ new Int32Array(LEVELS * BATCH * (9 + 13));

/** For each part on the stack, where in `grids` its result goes. */
const places = /* @__PURE__ */ new Int32Array(stack.length);

/** The quarters of the parts that were last listed. */
const parts = /* @__PURE__ */ new Int32Array(4 * 9 * BATCH);

/** A part is two by two nodes. These are their first, for 0 to 3 parts across each grid. */
const CORNERS = [0, 1, 2, 3].map((side) =>
  new Int32Array(side * side * BATCH).map((_, i) =>
    GRID * Math.floor(i / side ** 2) + 4 * (Math.floor(i / side) % side) + i % side
  )
);

/** Lists the parts that are not empty in `parts`, and in `places` from `at`. Gives their number. */
function listParts(side: number, count: number, level: number, at: number): number {
  const corners = CORNERS[side];
  const first = gridAt(level);
  const end = side * side * count | 0;
  let found = 0;
  for (let i = 0; i < end; i = i + 1 | 0) {
    const place = first + corners[i] | 0;
    const k = found << 2;
    const nw = parts[k] = grids[place];
    const ne = parts[k | 1] = grids[place + 1 | 0];
    const sw = parts[k | 2] = grids[place + 4 | 0];
    const se = parts[k | 3] = grids[place + 5 | 0];
    places[at + found | 0] = place;
    // Adds 1 if any is not 0. A branch here could not be foreseen.
    found = found + (63 - Math.clz32(nw | ne | sw | se) >> 5) | 0;
  }
  return found;
}

function gridAt(level: number): number {
  return level * BATCH * GRID | 0;
}

function putQuarters(store: Store, branch: Node, place: number): void {
  grids[place] = store.quarter(branch, 0);
  grids[place + 1 | 0] = store.quarter(branch, 1);
  grids[place + 4 | 0] = store.quarter(branch, 2);
  grids[place + 5 | 0] = store.quarter(branch, 3);
}

/** A batch is `count` entries of the stack, from `at`. All share one stack, so use one at a time. */
export class Batches {
  /** Where the stack ends. */
  top = 0;
  readonly #kernel: Kernel;
  readonly #store: Store;
  readonly #results: Results;

  constructor(kernel: Kernel, store: Store, results: Results) {
    this.#kernel = kernel;
    this.#store = store;
    this.#results = results;
  }

  /** The node that starts the first grid of a level. */
  firstAt(level: number): Node {
    return grids[gridAt(level)];
  }

  /** Makes a branch the one part of a level's first grid. */
  openBranch(branch: Node, level: number): void {
    putQuarters(this.#store, branch, gridAt(level));
  }

  /** Fills each grid with the quarters of its square's quarters. */
  open(at: number, count: number, level: number): void {
    const store = this.#store;
    const results = this.#results;
    for (let i = 0, place = gridAt(level); i < count; i++, place = place + GRID | 0) {
      const entry = stack[at + i | 0];
      putQuarters(store, results.quarter(entry, 0), place);
      putQuarters(store, results.quarter(entry, 1), place + 2 | 0);
      putQuarters(store, results.quarter(entry, 2), place + 8 | 0);
      putQuarters(store, results.quarter(entry, 3), place + 10 | 0);
    }
  }

  /** Pushes the grids' parts, and then a queue of those that need stepping. Gives where that starts. */
  pushParts(side: number, count: number, level: number, tag: number): number {
    const at = this.top;
    const found = listParts(side, count, level, at);
    this.top = this.#results.lookUp(parts, found, tag, stack, at);
    return at + found;
  }

  /** Replaces the first node of each part, from `at` to the top, with its result. */
  takeResults(at: number): void {
    const { top } = this;
    const results = this.#results;
    for (let i = at | 0; i < top; i = i + 1 | 0) grids[places[i]] = results.resultAt(stack[i]);
  }

  /** Replaces the first node of each grid's four parts with its middle half. */
  takeMiddles(count: number, level: number): void {
    const { top } = this;
    const found = listParts(2, count, level, top);
    for (let i = 0, k = 0; i < found; i++, k += 4) {
      grids[places[top + i]] = this.#middle(parts[k], parts[k | 1], parts[k | 2], parts[k | 3]);
    }
  }

  /** Remembers the first part of each grid as its square's result. */
  close(at: number, count: number, level: number): void {
    const { top } = this;
    const { branches } = this.#store;
    const results = this.#results;
    const found = listParts(1, count, level, top);
    stack[top] = branches.fetch(parts, found);
    for (let i = 0, k = 0; i < found; i++, k += 4) {
      grids[places[top + i]] = branches.idOf(parts[k], parts[k | 1], parts[k | 2], parts[k | 3]);
    }
    for (let i = 0, place = gridAt(level); i < count; i++, place = place + GRID | 0) {
      results.setResult(stack[at + i | 0], grids[place]);
    }
  }

  /** Remembers the results of a batch of blocks. */
  stepBlocks(at: number, count: number, generations: number): void {
    const results = this.#results;
    for (let i = 0; i < count; i++) {
      const entry = stack[at + i];
      const nw = results.quarter(entry, 0);
      const ne = results.quarter(entry, 1);
      const sw = results.quarter(entry, 2);
      const se = results.quarter(entry, 3);
      results.setResult(entry, stepBlock(this.#kernel, this.#store, nw, ne, sw, se, generations));
    }
  }

  /** Gives up on all that is queued. Gives the entries on the stack. */
  abandon(): Int32Array {
    const entries = stack.slice(0, this.top);
    for (const entry of entries) this.#results.drop(entry);
    return entries;
  }

  #middle(nw: Node, ne: Node, sw: Node, se: Node): Node {
    const store = this.#store;
    if ((nw | ne | sw | se) < 0) return stepBlock(this.#kernel, store, nw, ne, sw, se, 0);
    return store.branch(
      store.quarter(nw, 3),
      store.quarter(ne, 2),
      store.quarter(sw, 1),
      store.quarter(se, 0),
    );
  }
}
