import { strideOf, type World } from "./grid.ts";
import { sweep, useRule } from "./sweep.ts";

/** Part of a board: some rows of a strip that is one word wide. */
export interface Run {
  strip: number;
  top: number;
  bottom: number;
}

/** The board being stepped, with the rows beyond its edges, so that no sweep tests for them. */
let padded = /* @__PURE__ */ new Int32Array(0);

/**
 * Writes the generation that follows `from` into `to`: all of it, or only `runs`. The two may be
 * one array, and start in it at `fromAt` and `toAt`.
 */
export function step(
  world: World,
  from: Int32Array,
  to: Int32Array,
  runs?: Run[],
  fromAt = 0,
  toAt = 0,
): void {
  const { columns, rows } = world, wrap = world.edges === "wrap";
  const stride = strideOf(world), size = stride * rows, room = size + 3 * stride;
  if (padded.length < room) padded = new Int32Array(room);
  const board = padded;
  // A small board is copied in less time than it takes to make a view of it.
  if (size > 64) board.set(from.subarray(fromAt, fromAt + size), stride);
  else for (let i = 0; i < size; i++) board[stride + i] = from[fromAt + i];
  for (let i = 0; i < stride; i++) {
    board[i] = wrap ? board[size + i] : 0;
    board[size + stride + i] = wrap ? board[stride + i] : 0;
  }
  useRule(world.rule);

  const last = stride - 1, lastBit = columns - 1 & 31;
  for (let n = 0; n < (runs ? runs.length : stride); n++) {
    const run = runs?.[n], strip = run ? run.strip : n;
    sweep(
      board,
      (run ? run.top : 0) * stride + strip,
      (run ? run.bottom : rows) * stride,
      stride,
      strip ? -1 : last,
      strip ? 1 : +wrap << ~lastBit,
      strip < last ? 1 : 0 - last,
      strip < last ? 1 << 31 : +wrap << lastBit,
      to,
      toAt,
      strip < last ? -1 : ~(-2 << lastBit),
    );
  }
}
