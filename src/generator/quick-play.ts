import { finish } from "../base/job.ts";
import { CellSetBuilder } from "../cells/cell-set-builder.ts";
import type { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import type { Level } from "../level/level.ts";
import { SearchBoard } from "../solver/inner-loop/search-board.ts";
import { Trial, untilSettled } from "../solver/inner-loop/trial.ts";

export interface Future {
  /** Every cell that was ever alive. */
  readonly trail: CellSet;
  /** The board at the last generation, or at the first that repeats that of two before. */
  readonly last: CellSet;
}

/** Says which seeds win a small level with dead edges. */
export function winTest(level: Level): (seed: readonly Cell[]) => boolean {
  const board = new SearchBoard(level);
  const trial = new Trial(board, untilSettled);
  return (seed) => (trial.start(board.bitsOf(seed)) ?? finish(trial.resume())) === "won";
}

/** Says what becomes of seeds in a small sandbox with dead edges. */
export function futures(level: Level): (seed: readonly Cell[]) => Future {
  const board = new SearchBoard(level);
  let trail: CellSetBuilder;
  const trial = new Trial(board, (runner) => {
    trail.addAll(runner.cells);
    return runner.hasSettled;
  });
  return (seed) => {
    trail = new CellSetBuilder(level);
    if (!trial.start(board.bitsOf(seed))) finish(trial.resume());
    return { trail: trail.build(), last: trial.runner.cells };
  };
}
