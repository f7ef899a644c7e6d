// Making one tree from others, at a cost that follows their different nodes.
import { LevelError } from "../../base/error.ts";
import type { Job } from "../../base/job.ts";
import type { CellSet } from "../cell-set.ts";
import { strideOf } from "../grid.ts";
import { assemble, expanded, type Piece, type Root, trimmed } from "./root.ts";
import { BLOCK_LEVEL, LEAF_SIDE, LEAF_WORDS, type Node, Store } from "./store.ts";

/** The most nodes that a pattern may take outside the engine: 160 MiB. */
export const MAX_NODES = 1 << 22;

export function checkNodes(count: number): void {
  if (count > MAX_NODES) {
    throw new LevelError("pattern", "the pattern is over the limit of 4,194,304 different squares");
  }
}

const leafWords = /* @__PURE__ */ new Int32Array(LEAF_WORDS);

/** The leaf whose rows `rowAt` gives, each in its low 16 bits. */
export function leafOfRows(store: Store, rowAt: (y: number) => number): Node {
  for (let i = 0; i < LEAF_WORDS; i++) {
    leafWords[i] = rowAt(2 * i) & 0xffff | rowAt(2 * i + 1) << 16;
  }
  return store.leaf(leafWords);
}

/** The square of 32 by 32 cells whose rows are every `stride`th word from `at`, as far as they go. */
export function branchOfWords(store: Store, words: Int32Array, at: number, stride: number): Node {
  const quarter = (first: number, shift: number) => {
    for (let i = 0, row = first; i < LEAF_WORDS; i++, row += 2 * stride) {
      const upper = row < words.length ? words[row] : 0;
      const lower = row + stride < words.length ? words[row + stride] : 0;
      leafWords[i] = upper >>> shift & 0xffff | lower >>> shift << 16;
    }
    return store.leaf(leafWords);
  };
  const middle = at + LEAF_SIDE * stride;
  return store.branch(quarter(at, 0), quarter(at, 16), quarter(middle, 0), quarter(middle, 16));
}

export function* rootOfBoard(store: Store, cells: CellSet): Job<Root> {
  const stride = strideOf(cells);
  const pieces: Piece[] = [];
  for (let y = 0; y < cells.rows; y += 32) {
    if (y * stride > 1 << 14) yield;
    for (let strip = 0; strip < stride; strip++) {
      const node = branchOfWords(store, cells.words, y * stride + strip, stride);
      if (node) pieces.push({ x: strip * 32, y, node });
    }
  }
  return assemble(store, pieces, BLOCK_LEVEL);
}

export function copied(store: Store, root: Root): Root {
  return { store, node: store.copy(root.store, root.node), level: root.level };
}

/** Combines two patterns cell by cell, in the store of the first. `operate(0, 0)` must be 0. */
export function combined(a: Root, b: Root, operate: (a: number, b: number) => number): Root {
  const { store } = a;
  const level = Math.max(a.level, b.level);
  const done = new Map<string, Node>();
  const combine = (a: Node, b: Node): Node => {
    if (!a || !b || a === b) return operate(a && 1, b && 1) & 1 ? a || b : 0;
    if (a < 0) return leafOfRows(store, (y) => operate(store.row(a, y), store.row(b, y)));
    const key = `${a} ${b}`;
    let node = done.get(key);
    if (node === undefined) {
      const quarter = (index: number) => combine(store.quarter(a, index), store.quarter(b, index));
      node = store.branch(quarter(0), quarter(1), quarter(2), quarter(3));
      checkNodes(done.set(key, node).size);
    }
    return node;
  };
  const node = combine(expanded(a, level).node, expanded(copied(store, b), level).node);
  return trimmed({ store, node, level });
}

const MOVES_A_SLICE = 2048;

/** The pattern moved right and down, in a store of its own. */
export function* moving(root: Root, dx: number, dy: number): Job<Root> {
  const from = root.store;
  const store = new Store();
  // Each block of four neighbours is a branch here, which serves only as a key.
  const blocks = new Store();
  const done = new Map<number, Node>();
  let pauseAt = MOVES_A_SLICE;

  /**
   * The square of the nodes' own size that lies in their block at the offset of the move. It gives
   * undefined when it is time to pause; called again, it finds what it has done in `done`.
   */
  const cut = (nw: Node, ne: Node, sw: Node, se: Node, side: number): Node | undefined => {
    const key = blocks.branch(nw, ne, sw, se);
    let node = key ? done.get(key) : 0;
    if (node !== undefined || done.size >= pauseAt) return node;
    const block = [nw, ne, sw, se];
    if (side === LEAF_SIDE) {
      node = leafOfRows(store, (row) => {
        const y = row + (-dy & 15);
        const west = y < LEAF_SIDE ? 0 : 2;
        const cells = from.row(block[west], y & 15) | from.row(block[west + 1], y & 15) << 16;
        return cells >>> (-dx & 15);
      });
    } else {
      const half = side / 2;
      const left = Math.floor(-dx / half) & 1;
      const top = Math.floor(-dy / half) & 1;
      const at = (x: number, y: number) => from.quarter(block[y & 2 | x >> 1], y % 2 * 2 + x % 2);
      const part = (x: number, y: number) =>
        cut(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1), half);
      const quarters: Node[] = [];
      for (let i = 0; i < 4; i++) {
        const quarter = part(left + (i & 1), top + (i >> 1));
        if (quarter === undefined) return;
        quarters.push(quarter);
      }
      node = store.branch(quarters[0], quarters[1], quarters[2], quarters[3]);
    }
    checkNodes(done.set(key, node).size);
    return node;
  };

  const side = 2 ** (root.level - 1);
  const at = (x: number, y: number) => (x | y) >>> 1 ? 0 : from.quarter(root.node, 2 * y + x);
  const pieces: Piece[] = [];
  for (let y = -1; y < 2; y++) {
    for (let x = -1; x < 2; x++) {
      const piece = () => cut(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1), side);
      let node = piece();
      for (; node === undefined; node = piece()) {
        yield;
        pauseAt = done.size + MOVES_A_SLICE;
      }
      pieces.push({
        x: (x - 1 + Math.ceil(dx / side)) * side,
        y: (y - 1 + Math.ceil(dy / side)) * side,
        node,
      });
    }
  }
  return assemble(store, pieces, root.level - 1);
}
