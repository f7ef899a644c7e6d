// Patterns that die, or come back whole.
import type { Job } from "../base/job.ts";
import type { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import type { Timeline } from "../engine/timeline.ts";
import { type Bounds, wrapped } from "../rules/bounds.ts";
import { hasBirthFromNothing } from "../rules/rule.ts";
import { type Identity, kindOf, type Motion } from "./identity.ts";
import { firstWhere, withShortestPeriod } from "./search.ts";

/** How many cells are read between two pauses. */
const SLICE = 4096;

/**
 * What the pattern is, if it has died or repeated by `end`. If it has, `end` is itself a repeat, so
 * it is the only generation to compare with the others: no hashes and no table are needed.
 */
export function* repeatBy(timeline: Timeline, end: number): Job<Identity | undefined> {
  function* isEmpty(generation: number): Job<boolean> {
    yield* timeline.reach(generation);
    return timeline.isEmptyAt(generation);
  }
  if (!hasBirthFromNothing(timeline.world.rule) && (yield* isEmpty(end))) {
    return { kind: "dies", from: yield* firstWhere(0, end, isEmpty) };
  }

  const compare = timeline.world.edges === "open" ? comparingPlane : comparingBoard;
  const motion = yield* withShortestPeriod(end, yield* compare(timeline, end));
  if (!motion) return;
  const { period } = motion;
  const from = yield* firstWhere(0, end - period, function* (generation) {
    const motionOver = yield* compare(timeline, generation + period);
    return yield* motionOver(period);
  });
  const kind = kindOf(motion);
  return kind === "spaceship" ? { kind, from, ...motion } : { kind, from, period };
}

/** How the pattern of `period` generations before has come back in some generation, if it has. */
type Comparison = (period: number) => Job<Motion | undefined>;

function* comparingPlane(timeline: Timeline, generation: number): Job<Comparison> {
  yield* timeline.reach(generation);
  const later = timeline.planeAt(generation);
  const { size, bounds: to } = later;
  return function* (period) {
    yield* timeline.reach(generation - period);
    if (timeline.populationAt(generation - period) !== size) return;
    const from = timeline.boundsAt(generation - period);
    if (!from || !to || from.width !== to.width || from.height !== to.height) return;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const isSame = timeline.planeAt(generation - period).moved(dx, dy).equals(later);
    if (isSame) return { period, dx, dy };
  };
}

function* comparingBoard(timeline: Timeline, generation: number): Job<Comparison> {
  yield* timeline.reach(generation);
  const later = timeline.frameAt(generation);
  return function* (period) {
    yield* timeline.reach(generation - period);
    const earlier = timeline.frameAt(generation - period);
    if (earlier.equals(later)) return { period, dx: 0, dy: 0 };
    // Between dead edges nothing moves for ever.
    if (timeline.world.edges === "wrap" && earlier.size === later.size) {
      return yield* moveOnTorus(timeline.world, earlier, later, period);
    }
  };
}

function* moveOnTorus(
  torus: Bounds,
  earlier: CellSet,
  later: CellSet,
  period: number,
): Job<Motion | undefined> {
  const { columns, rows, size } = earlier;
  const before = yield* sumOf(earlier);
  const after = yield* sumOf(later);

  // A move adds `size` times itself to the sum of the cells' positions, unless a shift adds more.
  const movesAlong = (axis: 0 | 1, side: number): number[] => {
    const moves = [];
    // Shortest first. Nothing outruns light, and half way round has no direction.
    for (let move = 0; move <= period && move * 2 < side; move = move > 0 ? -move : 1 - move) {
      const rest = (after[axis] - before[axis] - move * size) % side;
      if (!rest || torus.shift?.[axis]) moves.push(move);
    }
    return moves;
  };

  for (const dx of movesAlong(0, columns)) {
    for (const dy of movesAlong(1, rows)) {
      const lands = ([x, y]: Cell) => later.has(...wrapped(torus, x + dx, y + dy));
      if (yield* every(earlier, lands)) return { period, dx, dy };
    }
  }
}

function* sumOf(cells: CellSet): Job<Cell> {
  const sum: [number, number] = [0, 0];
  yield* every(cells, ([x, y]) => {
    sum[0] += x;
    sum[1] += y;
    return true;
  });
  return sum;
}

function* every(cells: CellSet, test: (cell: Cell) => boolean): Job<boolean> {
  let count = 0;
  for (const cell of cells) {
    if (count++ % SLICE === 0) yield;
    if (!test(cell)) return false;
  }
  return true;
}
