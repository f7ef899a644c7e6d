import { expanded, type Root, trimmed } from "../../cells/tree/root.ts";
import { BLOCK_LEVEL } from "../../cells/tree/store.ts";
import type { Kernel } from "../kernels/kernel.ts";
import { BATCH, Batches } from "./batches.ts";
import { BLOCK_STEP } from "./block.ts";
import type { Results } from "./results.ts";

/** The work of looking up the parts of a square, and of stepping a block a generation. */
const SQUARE_WORK = 200;
const GENERATION_WORK = 70;

/** A step may add this much to each table after it sees that it must pause. */
export const MARGIN = 16 * BATCH;

/**
 * One try at a step by Gosper's algorithm. A square's result is its middle half, some generations
 * on, and is remembered. The full result is a quarter of its side on, and a partial one is less.
 *
 * Much of the time goes in waiting for memory. So squares of one level are stepped in batches, and
 * the entries that a batch needs are all fetched before any is used, which overlaps the waits.
 *
 * A try pauses by giving up. The next soon gets back to where it was, by what is remembered.
 */
export class HashStep {
  work = 0;
  /** After a pause, the entries that it was in the middle of using. */
  inUse?: Int32Array;
  readonly #root: Root;
  readonly #results: Results;
  readonly #batches: Batches;
  readonly #generations: number;
  /** That of a partial result. A full one has 0. */
  readonly #tag: number;
  /** The level whose full result is `#generations` on. */
  readonly #fullLevel: number;
  #budget = 0;

  /** `generations` is a power of two, or less than `BLOCK_STEP`. */
  constructor(kernel: Kernel, results: Results, root: Root, generations: number) {
    const power = Math.round(Math.log2(generations));
    const isShort = generations < BLOCK_STEP;
    this.#root = expanded(root, Math.max(root.level + 2, power + 3));
    this.#results = results;
    this.#batches = new Batches(kernel, root.store, results);
    this.#generations = generations;
    this.#tag = isShort ? generations : BLOCK_STEP + power;
    this.#fullLevel = isShort ? 0 : power + 2;
  }

  /** Undefined if the step takes more work than `budget`, or more room than the tables have. */
  run(budget: number): Root | undefined {
    const { store, node, level } = this.#root;
    const batches = this.#batches;
    this.#budget = budget;
    batches.openBranch(node, level + 1);
    if (this.#stepParts(1, 1, level + 1)) {
      return trimmed({ store, node: batches.firstAt(level + 1), level: level - 1 });
    }
    this.inUse = batches.abandon();
  }

  /** Steps `side` by `side` overlapping parts of each square in a batch. False if it paused. */
  #stepParts(side: number, count: number, level: number): boolean {
    const batches = this.#batches;
    const first = batches.top;
    const queue = batches.pushParts(
      side,
      count,
      level,
      level - 1 > this.#fullLevel ? this.#tag : 0,
    );
    const end = batches.top;
    for (let at = queue; at < end && this.#hasRoom(); at += BATCH) {
      if (this.work >= this.#budget) return false;
      if (!this.#stepBatch(at, Math.min(BATCH, end - at), level - 1)) return false;
      batches.top = end;
    }
    if (!this.#hasRoom()) return false;
    batches.top = queue;
    batches.takeResults(first);
    return true;
  }

  /** Nine parts go half the way, and four that are made of their results go the rest. */
  #stepBatch(at: number, count: number, level: number): boolean {
    const batches = this.#batches;
    if (level === BLOCK_LEVEL) {
      const generations = Math.min(this.#generations, BLOCK_STEP);
      batches.stepBlocks(at, count, generations);
      this.work += count * generations * GENERATION_WORK;
      return true;
    }
    batches.open(at, count, level);
    if (!this.#stepParts(3, count, level)) return false;
    // In a partial step the nine go all the way.
    if (level > this.#fullLevel) batches.takeMiddles(count, level);
    else if (!this.#stepParts(2, count, level)) return false;
    batches.close(at, count, level);
    this.work += count * SQUARE_WORK;
    return true;
  }

  #hasRoom(): boolean {
    const { branches, leaves } = this.#root.store;
    return Math.min(branches.room, leaves.room, this.#results.room) >= MARGIN;
  }
}
