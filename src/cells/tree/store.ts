import { countBits } from "../grid.ts";
import { Branches, Leaves } from "./table.ts";

/**
 * A square of `2 ** level` cells a side, by its id in a store. It is 0 if it is empty, at any level.
 * A leaf's id is negative, and a branch's is positive.
 */
export type Node = number;

export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;
export const LEAF_WORDS = 8;

/** A block is a branch of four leaves. Each of its rows fills a word. */
export const BLOCK_LEVEL = 5;

/** With their slots, and a branch with its two sums. */
export const BRANCH_BYTES = 32;
export const LEAF_BYTES = 40;

// The sums that are remembered of a branch.
const POPULATION = 0;
const BLOCKS = 1;

/** Up to this level a population fits in a word. */
const COUNTED_LEVEL = 15;

/** Holds each different square once, so that equal squares have equal ids. None ever changes. */
export class Store {
  /** A record has the north-west, north-east, south-west and south-east quarters. */
  readonly branches: Branches;
  /** Word `i` of a record has row `2 * i` in its low half, and the next row in its high half. */
  readonly leaves: Leaves;
  /** Two for each branch, or 0 for one that is not known. */
  #sums = new Int32Array(0);

  /** The capacities are powers of two. */
  constructor(branches = 32, leaves = 32) {
    this.branches = new Branches(branches);
    this.leaves = new Leaves(leaves);
  }

  get count(): number {
    return this.branches.count + this.leaves.count;
  }

  get bytes(): number {
    return this.branches.capacity * BRANCH_BYTES + this.leaves.capacity * LEAF_BYTES;
  }

  branch(nw: Node, ne: Node, sw: Node, se: Node): Node {
    return this.branches.idOf(nw, ne, sw, se);
  }

  /** The leaf whose record is in `words` at `at`. */
  leaf(words: Int32Array, at = 0): Node {
    return 0 - this.leaves.idOf(words, at);
  }

  /** Quarters are numbered in reading order. */
  quarter(branch: Node, index: number): Node {
    return this.branches.records[branch << 2 | index];
  }

  /** The 16 cells of a leaf's row, the first in the lowest bit. */
  row(leaf: Node, y: number): number {
    return this.leaves.records[(y >> 1) - (leaf << 3)] >>> (y << 4) & 0xffff;
  }

  /** Writes the 16 rows of two leaves that are side by side into `words`, from `at`. */
  unpack(west: Node, east: Node, words: Int32Array, at: number): void {
    const { records } = this.leaves;
    for (let i = 0; i < 8; i++) {
      const left = records[i - (west << 3) | 0];
      const right = records[i - (east << 3) | 0];
      words[at + 2 * i | 0] = left & 0xffff | right << 16;
      words[at + 2 * i + 1 | 0] = left >>> 16 | right & ~0xffff;
    }
  }

  /** The same for the 32 rows of a block. */
  unpackBlock(block: Node, words: Int32Array, at: number): void {
    this.unpack(this.quarter(block, 0), this.quarter(block, 1), words, at);
    this.unpack(this.quarter(block, 2), this.quarter(block, 3), words, at + LEAF_SIDE);
  }

  /** Exact up to 2^53. `large` remembers those of the levels that are too high for a record. */
  population(node: Node, level: number, large = new Map<Node, number>()): number {
    return this.#sum(this.#allSums(), POPULATION, node, level, large);
  }

  /** How many of a branch's blocks hold a cell. */
  blocksIn(node: Node, level: number): number {
    return this.#sum(this.#allSums(), BLOCKS, node, level, new Map());
  }

  /** This store's id for a node of another. */
  copy(from: Store, node: Node, copies = new Map<Node, Node>()): Node {
    if (!node || from === this) return node;
    if (node < 0) return this.leaf(from.leaves.records, -node * LEAF_WORDS);
    let copy = copies.get(node);
    if (!copy) {
      const quarter = (index: number) => this.copy(from, from.quarter(node, index), copies);
      copy = this.branch(quarter(0), quarter(1), quarter(2), quarter(3));
      copies.set(node, copy);
    }
    return copy;
  }

  #allSums(): Int32Array {
    const sums = this.#sums;
    if (sums.length < 2 * this.branches.count) {
      this.#sums = new Int32Array(2 * this.branches.capacity);
      this.#sums.set(sums);
    }
    return this.#sums;
  }

  #sum(
    sums: Int32Array,
    kind: number,
    node: Node,
    level: number,
    large: Map<Node, number>,
  ): number {
    if (!node) return 0;
    if (kind === BLOCKS && level === BLOCK_LEVEL) return 1;
    let sum = 0;
    if (node < 0) {
      for (let i = 0; i < 8; i++) sum += countBits(this.leaves.records[i - (node << 3)]);
      return sum;
    }
    const known = level > COUNTED_LEVEL ? large.get(node) : sums[2 * node + kind];
    if (known) return known;
    for (let i = 0; i < 4; i++) {
      sum += this.#sum(sums, kind, this.quarter(node, i), level - 1, large);
    }
    if (level > COUNTED_LEVEL) large.set(node, sum);
    else sums[2 * node + kind] = sum;
    return sum;
  }
}
