import { CellSet } from "../../cells/cell-set.ts";
import { fillRun, strideOf, wordsIn } from "../../cells/grid.ts";
import { areaOf, grown } from "../../cells/rectangle.ts";
import { wrapped } from "../../rules/bounds.ts";
import type { World } from "../world.ts";
import { type Kernel, kernelOf } from "./kernel.ts";
import type { Strip } from "./loops.ts";
import { RACE_ROWS } from "./race.ts";

/** Part of a board: some rows of some strips, where a strip is one 32-bit word wide. */
export interface Run {
  left: number;
  right: number;
  /** These may lie beyond the board. */
  top: number;
  bottom: number;
}

/** On a board of fewer words, a wide sweep saves less than making a view for it costs. */
const LARGE = 128;

/** The board being stepped, with the rows beyond its edges, so that no sweep tests for them. */
let padded = new Int32Array(0);
let paddedBytes = new DataView(padded.buffer);

/** Steps the boards of one world. */
export class BoardStep {
  readonly world: World;
  readonly #kernel: Kernel;
  readonly #stride: number;
  /** The strips of each width, by their first word in a row. */
  readonly #strips: Strip[] = [];
  readonly #wideStrips: Strip[] = [];
  #written?: { words: Int32Array; bytes: DataView };

  constructor(world: World) {
    this.world = world;
    this.#kernel = kernelOf(world.rule);
    this.#stride = strideOf(world);
  }

  /**
   * Writes the generation that follows `from` into `to`: all of it, or only `runs`. The two may be
   * one array, and start in it at `fromAt` and `toAt`.
   */
  run(from: Int32Array, to: Int32Array, runs?: readonly Run[], fromAt = 0, toAt = 0): void {
    const { world } = this;
    if (world.shift) return to.set(steppedWithShift(world, from.subarray(fromAt)), toAt);
    const { rows } = world;
    const stride = this.#stride;
    const { narrow, wide, terms, race } = this.#kernel;
    pad(from, fromAt, stride, stride * rows, world.edges === "wrap");

    const mayBeWide = wide && stride > 1 && stride * rows >= LARGE;
    if (mayBeWide && race.isDueAfter(stride * rows)) runRace(this.#kernel);
    const toBytes = mayBeWide && race.isWide && this.#bytesOf(to);

    for (let n = 0; n < (runs ? runs.length : 1); n++) {
      const run = runs?.[n];
      const right = run ? run.right : stride;
      const start = run ? Math.max(run.top, 0) * stride : 0;
      const end = (run ? Math.min(run.bottom, rows) : rows) * stride;
      let left = run ? run.left : 0;
      for (; toBytes && left + 1 < right; left += 2) {
        const strip = this.#wideStrips[left] ??= stripOf(world, left, left + 2);
        wide(paddedBytes, toBytes, toAt, start + left, end, strip, terms);
      }
      for (; left < right; left++) {
        const strip = this.#strips[left] ??= stripOf(world, left, left + 1);
        narrow(padded, to, toAt, start + left, end, strip, terms);
      }
    }
  }

  #bytesOf(words: Int32Array): DataView {
    if (this.#written?.words !== words) {
      this.#written = { words, bytes: new DataView(words.buffer, words.byteOffset) };
    }
    return this.#written.bytes;
  }
}

/** The generation that follows some cells of a board. */
export function stepped(world: World, cells: CellSet): CellSet {
  const next = new CellSet(world);
  new BoardStep(world).run(cells.words, next.words);
  return next;
}

/** A sweep joins edges straight, so this surrounds the board with the cells that lie beyond them. */
function steppedWithShift(world: World, words: Int32Array): Int32Array {
  const { columns, rows, rule } = world;
  const cells = new CellSet(world, words);
  const ringed = cells.window(grown(areaOf(world), 1));
  for (let y = -1; y <= rows; y++) {
    for (let x = -1; x <= columns; x += y < 0 || y === rows ? 1 : columns + 1) {
      if (cells.has(...wrapped(world, x, y))) fillRun(ringed, ringed.words, x + 1, y + 1, 1);
    }
  }
  const plane: World = { columns: ringed.columns, rows: ringed.rows, rule, edges: "dead" };
  return stepped(plane, ringed).placed(world, -1, -1).words;
}

/** About how much work one generation is, in words swept. */
export function sweptWordsOf(world: World): number {
  const words = wordsIn(world);
  return world.shift ? 8 * words + 40 * (world.columns + world.rows) + 1000 : words;
}

/** The strip that covers the words from `left` up to `right` in each row. */
export function stripOf(world: Omit<World, "rule">, left: number, right: number): Strip {
  const stride = strideOf(world);
  const wraps = world.edges === "wrap" ? 1 : 0;
  const lastBit = world.columns - 1 & 31;
  const isLast = right === stride;
  return {
    stride,
    west: left ? -1 : stride - 1,
    east: (isLast ? 0 : right) - left,
    hasWest: left ? 1 : wraps,
    hasEast: isLast ? wraps : 1,
    westBit: left ? 31 : lastBit,
    lastBit: isLast ? lastBit : 31,
  };
}

/** Copies a board of `size` words into `padded`, one row in. */
function pad(from: Int32Array, at: number, stride: number, size: number, wraps: boolean): void {
  if (padded.length < size + 3 * stride) {
    padded = new Int32Array(size + 3 * stride);
    paddedBytes = new DataView(padded.buffer);
  }
  const board = padded;
  // A small board is copied in less time than it takes to make a view of it.
  if (size > 64) board.set(from.subarray(at, at + size), stride);
  else for (let i = 0; i < size; i++) board[stride + i] = from[at + i];
  for (let i = 0; i < stride; i++) {
    board[i] = wraps ? board[size + i] : 0;
    board[size + stride + i] = wraps ? board[stride + i] : 0;
  }
}

/** Races the two widths on a small torus of noise, which shows the compiler every kind of word. */
function runRace({ narrow, wide, terms, race }: Kernel): void {
  const torus = { columns: 64, rows: RACE_ROWS, edges: "wrap" } as const;
  const from = new Int32Array(2 * (RACE_ROWS + 3)).map((_, i) => Math.imul(i * i, 0x9e3779b1));
  const to = new Int32Array(from.length);
  const fromBytes = new DataView(from.buffer);
  const toBytes = new DataView(to.buffer);
  const halves = [stripOf(torus, 0, 1), stripOf(torus, 1, 2)];
  const whole = stripOf(torus, 0, 2);
  race.run(
    (rows) => halves.forEach((strip, left) => narrow(from, to, 0, left, 2 * rows, strip, terms)),
    (rows) => wide?.(fromBytes, toBytes, 0, 0, 2 * rows, whole, terms),
  );
}
