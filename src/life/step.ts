import { strideOf, type World } from "./grid.ts";
import { sweep, useRule } from "./sweep.ts";

/** Part of a board: some rows of a strip that is one word wide. */
export interface Run {
  strip: number;
  top: number;
  bottom: number;
}

/** Rows that are swept together, so that the next strip finds them in the cache. */
const SLAB = 256;

/**
 * The board being stepped, with the rows beyond its top and bottom edges, so that a sweep needs no
 * test for them. The second half stays empty: it is what lies beside a dead edge.
 */
let padded = /* @__PURE__ */ new Int32Array(0);

/** Writes the generation that follows `from` into `to`, which may be `from`: all of it, or `runs`. */
export function step(world: World, from: Int32Array, to: Int32Array, runs?: Run[]): void {
  const { columns, rows } = world, wrap = world.edges === "wrap";
  const stride = strideOf(world), size = stride * rows, room = 2 * (size + 3 * stride);
  if (padded.length < room) padded = new Int32Array(room);
  if (size < 64) { for (let i = 0; i < size; i++) padded[stride + i] = from[i]; }
  else padded.set(from.subarray(0, size), stride);
  for (let i = 0; i < stride; i++) {
    padded[i] = wrap ? from[size - stride + i] : 0;
    padded[size + stride + i] = wrap ? from[i] : 0;
  }
  useRule(world.rule);

  const last = stride - 1, lastBit = columns - 1 & 31, nothing = padded.length >> 1;
  const run = (strip: number, top: number, bottom: number) =>
    sweep(
      padded,
      to,
      top * stride + strip,
      bottom * stride,
      stride,
      strip ? -1 : wrap ? last : nothing,
      strip ? 31 : lastBit,
      strip < last ? 1 : wrap ? 0 - last : nothing,
      strip < last ? 31 : lastBit,
      strip < last ? -1 : -1 >>> ~lastBit | 0,
    );
  if (runs) { for (const { strip, top, bottom } of runs) run(strip, top, bottom); }
  else {
    for (let top = 0; top < rows; top += SLAB) {
      for (let strip = 0; strip < stride; strip++) run(strip, top, Math.min(top + SLAB, rows));
    }
  }
}
