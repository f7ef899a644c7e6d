import type { Job } from "../base/job.ts";
import { movedBy } from "../cells/cell-list.ts";
import { CellSet } from "../cells/cell-set.ts";
import { startTimeline } from "../engine/timeline.ts";
import { decide } from "../goals/outcome.ts";
import type { Findings } from "./findings.ts";
import type { Bit } from "./inner-loop/bits.ts";
import { CellWalk } from "./inner-loop/cell-walk.ts";
import { KnownLosses } from "./inner-loop/known-losses.ts";
import { cellsOfBits } from "./inner-loop/search-board.ts";
import { type Fate, Trial } from "./inner-loop/trial.ts";
import type { SearchSpace, Share, Visit } from "./inner-loop/walk.ts";
import { hasLookAlikes, type Play, type Player, playLookAlikes } from "./look-alikes.ts";
import { PieceWalk } from "./piece-walk.ts";

/**
 * Searches each size in full, from `findings.size` up, until the findings are settled. It leaves
 * out seeds that a smaller seed plays just like, which is sound because the smaller sizes lost.
 */
export function* prove(space: SearchSpace, findings: Findings, share: Share): Job {
  const visit = visitorOf(space, findings);
  const seeds = new (findings.level.pieces ? PieceWalk : CellWalk)(space, share, visit);
  while (!findings.isSettled) {
    for (const _ of seeds.walk(findings.size)) {
      findings.fraction = seeds.fraction;
      yield;
    }
    findings.size = findings.size < space.cells.size ? findings.size + 1 : Infinity;
    findings.fraction = 0;
  }
}

/** Plays each seed that it is shown, and adds those that win to the findings. */
function visitorOf({ board, symmetries }: SearchSpace, findings: Findings): Visit {
  const { level } = findings;
  const losses = new KnownLosses(level.generations);
  const trial = new Trial(board, (runner, { memory }) => !!memory && losses.meet(runner, memory));
  const { runner, judge } = trial;
  const wantsLookAlikes = judge.looksBack && !level.pieces;

  function* submit(seed: readonly Bit[]): Job<boolean> {
    if (!(yield* findings.submit(cellsOfBits(board, seed)))) return false;
    if (judge.memory) losses.retract(runner.generation);
    for (const symmetry of findings.all ? symmetries.slice(1) : []) {
      yield* findings.submit(cellsOfBits(board, seed.map(symmetry)));
    }
    return true;
  }

  /** Plays on the exact plane, and a generation past the last, as the trial would have. */
  function* replay(seed: readonly Bit[]): Job<Play> {
    const cells = CellSet.of(level, cellsOfBits(board, seed));
    const timeline = startTimeline({ ...level, generations: level.generations + 1 }, cells);
    const { verdict, repeat } = yield* decide(level, timeline, cells);
    const hasWon = verdict === "won" && (yield* submit(seed));
    return { hasWon, repeat, cellsAt: (generation) => timeline.planeAt(generation).cells() };
  }

  function* conclude(seed: readonly Bit[], fate?: Fate): Job<Play> {
    fate ??= yield* trial.resume();
    if (fate === "escaped" && wantsLookAlikes) return yield* replay(seed);
    return {
      hasWon: fate !== "lost" && (yield* submit(seed)),
      repeat: judge.repeat,
      cellsAt: (generation) => movedBy(runner.cellsAt(generation), -board.margin, -board.margin),
    };
  }

  const play: Player = (cells) => {
    const seed = board.bitsOf(cells);
    return conclude(seed, trial.start(seed));
  };

  function* followUp(seed: readonly Bit[], fate?: Fate): Job {
    const result = yield* conclude(seed, fate);
    if (wantsLookAlikes && !result.hasWon) {
      yield* playLookAlikes(findings, cellsOfBits(board, seed), result, play);
    }
  }

  return (seed) => {
    const fate = trial.start(seed);
    const isOver = fate === "lost" && !(wantsLookAlikes && hasLookAlikes(judge.repeat));
    return isOver ? undefined : followUp(seed, fate);
  };
}
