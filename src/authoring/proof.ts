// What a search has found, as plain data that outlasts the page.
import { orFault } from "../base/error.ts";
import type { Job } from "../base/job.ts";
import { CellSet } from "../cells/cell-set.ts";
import { fingerprint } from "../level/fingerprint.ts";
import type { Level } from "../level/level.ts";
import { readCells } from "../level/read-cells.ts";
import { formatCells } from "../level/write-cells.ts";
import type { Findings } from "../solver/findings.ts";

const MOST_SOLUTIONS = 200;

export interface Proof {
  /** Names the level that it is about. */
  readonly game: string;
  /** Every smaller size has been searched. It is text, since JSON has no `Infinity`. */
  readonly size: string;
  readonly solutions: readonly string[];
}

/** The same for all levels that have the same solutions. */
export function gameOf(level: Level): string {
  return fingerprint({ ...level, seed: new CellSet(level) });
}

export function proofOf({ level, size, best, solutions, isCutShort }: Findings): Proof {
  const isWhole = !isCutShort && solutions.length <= MOST_SOLUTIONS;
  return {
    game: gameOf(level),
    // Solutions that there is no room for have to be counted again.
    size: `${isWhole ? size : Math.min(size, best)}`,
    solutions: solutions.slice(0, MOST_SOLUTIONS)
      .map((cells) => formatCells(CellSet.of(level, cells))),
  };
}

/** Takes in a proof of the findings' level. Its solutions are played, and all must win. */
export function* recalling(findings: Findings, proof: Partial<Record<keyof Proof, unknown>>): Job {
  const { level } = findings;
  const size = Number(proof.size);
  const isSize = Number.isInteger(size) || size === Infinity;
  if (!isSize || proof.game !== gameOf(level) || !Array.isArray(proof.solutions)) return;
  for (const text of proof.solutions) {
    const seed = orFault(() => readCells(text || [], level));
    if (!(seed instanceof CellSet && (yield* findings.submit([...seed])))) return;
  }
  findings.size = Math.max(findings.size, size);
}
