import { LevelError } from "../base/error.ts";
import type { Job } from "../base/job.ts";
import { wins } from "../goals/outcome.ts";
import { checkTerms } from "../goals/registry.ts";
import { isPuzzle, type Level, seedFault } from "./level.ts";

/** Refuses keys that do not agree with each other. It plays nothing. */
export function checkLevel(level: Level): void {
  checkTerms(level);
  if (level.shift && isPuzzle(level)) {
    throw new LevelError("rule", "a shifted torus is for sandboxes: it cannot have a goal");
  }
  if (level.pieces && level.seedIsAnswer) {
    throw new LevelError("pieces", "a prediction is made of marks, so it cannot have pieces");
  }
  for (const key of ["seed", "solution"] as const) {
    const cells = level[key];
    const fault = cells && seedFault(level, cells);
    if (fault) throw new LevelError(key, `${key}: ${fault}`);
  }
}

/** Plays the level's solution through, if it has one, and throws a `LevelError` unless it wins. */
export function* checkSolution(level: Level): Job {
  if (!level.solution || isPuzzle(level) && (yield* wins(level, level.solution))) return;
  throw new LevelError("solution", "the solution does not win this level");
}
