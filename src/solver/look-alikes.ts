import type { Job } from "../base/job.ts";
import { movedBy } from "../cells/cell-list.ts";
import type { Cell } from "../cells/grid.ts";
import type { Repeat } from "../goals/goal.ts";
import { wrapped } from "../rules/bounds.ts";
import type { Findings } from "./findings.ts";

/** How a seed did. Its cells can be read only until the next one is played. */
export interface Play {
  readonly hasWon: boolean;
  readonly repeat?: Repeat;
  cellsAt(generation: number): readonly Cell[];
}

/** Plays a seed, and adds it to the findings if it wins. */
export type Player = (seed: readonly Cell[]) => Job<Play>;

/** Whether idle cells could change the fate of a seed that has this first repeat. */
export function hasLookAlikes(repeat?: Repeat): boolean {
  if (repeat?.from !== 1) return repeat?.from === 0;
  // A still life has no idle cell.
  return repeat.period > 1 || repeat.move.some(Boolean);
}

/**
 * Seeds that differ only in idle cells share every generation but the first, and the walk lists
 * just the one that has none. A goal that looks for repeats can tell one of them from the rest: the
 * one that is itself a phase of the cycle, and so repeats a generation sooner. Given the listed
 * seed, which has lost, this plays the other kind.
 */
export function* playLookAlikes(
  findings: Findings,
  seed: readonly Cell[],
  { repeat, cellsAt }: Play,
  play: Player,
): Job {
  if (!repeat || !hasLookAlikes(repeat)) return;
  const { fixed, placeable, budget } = findings.level;
  const most = Math.min(budget, findings.best);

  if (repeat.from === 1) {
    const [dx, dy] = repeat.move;
    const phase = movedBy(cellsAt(repeat.period), -dx, -dy)
      .map((cell) => wrapped(findings.level, ...cell))
      .filter((cell) => !fixed.has(...cell));
    if (phase.length <= most && phase.every((cell) => placeable.has(...cell))) yield* play(phase);
    return;
  }

  if (seed.length >= most) return;
  const next = `${cellsAt(1)}`;
  for (const cell of placeable) {
    if (seed.some(([x, y]) => x === cell[0] && y === cell[1])) continue;
    const larger = [...seed, cell];
    const result = yield* play(larger);
    if (`${result.cellsAt(1)}` !== next) continue;
    // Between dead edges a shape can come back moved by chance, and the next may do better.
    if (!result.hasWon && result.repeat?.from === 0) {
      yield* playLookAlikes(findings, larger, result, play);
    } else if (!result.hasWon || !findings.all) return;
  }
}
