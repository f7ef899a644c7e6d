// A `Quadtree` as a Macrocell file has it: a list of squares, each made of earlier ones.
import { LevelError } from "../base/error.ts";
import type { Job } from "../base/job.ts";
import { Quadtree } from "./quadtree.ts";
import { checkNodes, leafOfRows } from "./tree/edit.ts";
import { assemble, LEAST_LEVEL, trimmed } from "./tree/root.ts";
import { LEAF_LEVEL, type Node, Store } from "./tree/store.ts";

/** The level of a square that is listed as its rows: 8 by 8 cells. */
export const ROWS_LEVEL = 3;

/** A pattern lies within 2^52 cells of 0,0, so that its width is exact. */
const MAX_LEVEL = 53;
/** A square of this level is listed in one step. */
const STEP_LEVEL = 8;

/** Takes squares, and gives each a number. The number 0 is an empty square of any level. */
export interface SquareList {
  /** Eight rows of eight cells, each with its first cell in the lowest bit. */
  rows(rows: ArrayLike<number>): number;
  /** A square of `2 ** level` cells a side, from four of the level below. */
  square(level: number, nw: number, ne: number, sw: number, se: number): number;
}

/** Numbers the squares from 1, in the order given. The caller checks their numbers and levels. */
export class SquareBuilder implements SquareList {
  readonly #store = new Store();
  /** By a square's number: its node, or else its eight rows if it is smaller than a leaf. */
  readonly #nodes = [0];
  #rows = new Uint8Array(64);
  #lastLevel = LEAST_LEVEL;

  /** A smaller square may have fewer. */
  rows(rows: ArrayLike<number>): number {
    const at = 8 * this.#nodes.length;
    if (at >= this.#rows.length) {
      const larger = new Uint8Array(2 * at);
      larger.set(this.#rows);
      this.#rows = larger;
    }
    for (let y = 0; y < rows.length; y++) this.#rows[at + y] = rows[y];
    return this.#add(ROWS_LEVEL, 0);
  }

  square(level: number, nw: number, ne: number, sw: number, se: number): number {
    const nodes = this.#nodes;
    if (level < LEAF_LEVEL) {
      const side = 2 ** level;
      return this.rows(
        Array.from({ length: side }, (_, y) => this.#row(y, side / 2, nw, ne, sw, se)),
      );
    }
    const node = level > LEAF_LEVEL
      ? this.#store.branch(nodes[nw], nodes[ne], nodes[sw], nodes[se])
      : this.#leaf(nw, ne, sw, se);
    return this.#add(level, node);
  }

  /** The last square, centred on the corner of 0,0. A `LevelError` if its cells are too far out. */
  build(): Quadtree {
    const store = this.#store;
    const level = this.#lastLevel;
    const last = this.#nodes.length - 1;
    const node = level === ROWS_LEVEL ? this.#leaf(last, 0, 0, 0) : this.#nodes[last];
    if (level < LEAST_LEVEL) {
      const corner = -(2 ** (level - 1));
      const root = assemble(store, [{ x: 0, y: 0, node }], Math.max(level, LEAF_LEVEL));
      return new Quadtree(root).moved(corner, corner);
    }
    const root = trimmed({ store, node, level });
    if (root.level > MAX_LEVEL) {
      throw new LevelError("pattern", "the pattern is over the limit of 2^53 cells a side");
    }
    return new Quadtree(root);
  }

  #leaf(nw: number, ne: number, sw: number, se: number): Node {
    return leafOfRows(this.#store, (y) => this.#row(y, 8, nw, ne, sw, se));
  }

  /** A row of the square that is made of four of this side. */
  #row(y: number, side: number, nw: number, ne: number, sw: number, se: number): number {
    const rows = this.#rows;
    return y < side
      ? rows[8 * nw + y] | rows[8 * ne + y] << side
      : rows[8 * sw + y - side] | rows[8 * se + y - side] << side;
  }

  #add(level: number, node: Node): number {
    this.#lastLevel = level;
    checkNodes(this.#nodes.length);
    return this.#nodes.push(node) - 1;
  }
}

/**
 * Gives a list each different square of a tree once, after its quarters. The last is the whole,
 * centred on the corner of 0,0. Equal trees give equal lists, so this also serves to hash one.
 */
export function* listingSquares({ root }: Quadtree, list: SquareList): Job {
  const { store } = root;
  const numbers = new Map<Node | string, number>([[0, 0], ["\0".repeat(8), 0]]);
  const once = (key: Node | string, add: () => number): number => {
    if (!numbers.has(key)) numbers.set(key, add());
    return numbers.get(key)!;
  };
  const quarterOfLeaf = (leaf: Node, index: number) => {
    const rows: number[] = [];
    for (let y = 0; y < 8; y++) {
      rows.push(store.row(leaf, y + (index & 2) * 4) >> (index & 1) * 8 & 0xff);
    }
    return once(String.fromCharCode(...rows), () => list.rows(rows));
  };
  const square = (node: Node, level: number): number =>
    once(node, () => {
      const quarter = (index: number) =>
        node < 0 ? quarterOfLeaf(node, index) : square(store.quarter(node, index), level - 1);
      return list.square(level, quarter(0), quarter(1), quarter(2), quarter(3));
    });
  function* inSteps(node: Node, level: number): Job {
    if (numbers.has(node)) return;
    for (let index = 0; index < 4 && level > STEP_LEVEL; index++) {
      yield* inSteps(store.quarter(node, index), level - 1);
    }
    square(node, level);
    yield;
  }
  yield* inSteps(root.node, root.level);
}
