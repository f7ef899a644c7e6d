import { LevelError } from "../base/error.ts";
import type { Job } from "../base/job.ts";
import { wins } from "../goals/outcome.ts";
import { checkSeed, type Level, usedBy } from "../level/level.ts";
import { readCells } from "../level/read-cells.ts";

/** What a seed comes to, or why the level does not allow it. */
export type Replay = { wins: boolean; used: number } | { fault: string };

/** Plays a seed that anyone may have written. */
export function* replay(level: Level, text: string): Job<Replay> {
  try {
    const seed = readCells(text, level);
    checkSeed(level, seed);
    return { wins: yield* wins(level, seed), used: usedBy(level, seed) };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return { fault: error.message };
  }
}
