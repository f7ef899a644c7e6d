import type { Node, Store } from "../../cells/tree/store.ts";
import type { Kernel } from "../kernels/kernel.ts";

/** The most generations that a block can be stepped: a quarter of its side. */
export const BLOCK_STEP = 8;

const rows = /* @__PURE__ */ new Int32Array(32);

/** The middle leaf of a block of four that is not empty, some generations on. */
export function stepBlock(
  { column, terms }: Kernel,
  store: Store,
  nw: Node,
  ne: Node,
  sw: Node,
  se: Node,
  generations: number,
): Node {
  store.unpack(nw, ne, rows, 0);
  store.unpack(sw, se, rows, 16);
  let top = 0;
  let bottom = rows.length;
  while (!(rows[top] | rows[top + 1])) top += 2;
  while (!(rows[bottom - 2] | rows[bottom - 1])) bottom -= 2;
  // Life spreads a row a generation, and each generation is needed a row less far out.
  for (let margin = generations - 1; margin >= 0; margin--) {
    top = Math.max(top - 1, 8 - margin);
    bottom = Math.min(bottom + 1, 24 + margin);
    if (top < bottom) column(rows, top - 1, top, bottom - top + 3 & ~1, terms);
  }
  for (let i = 0; i < 8; i++) {
    rows[i] = rows[8 + 2 * i] >>> 8 & 0xffff | rows[9 + 2 * i] >>> 8 << 16;
  }
  return store.leaf(rows);
}
