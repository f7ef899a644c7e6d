// Published puzzles are made again on each visit, so what this file makes must never change.
import { CellSet } from "../life/cell-set.ts";
import { startHistory } from "../life/history.ts";
import { step } from "../life/step.ts";
import { choiceOf, type LevelKeys } from "../puzzle/keys.ts";
import type { Goal, Level } from "../puzzle/level.ts";
import { Referee } from "../puzzle/outcome.ts";
import { readLevel } from "../puzzle/read-level.ts";
import { flips } from "./flips.ts";
import { pick, type Random, randomFrom, sample } from "./random.ts";

export type Difficulty = "easy" | "medium" | "hard";

/** For each grade: `rank` sizes the zone, par and targets; `luck` is the most random wins. */
const GRADES = {
  easy: { rank: 0, luck: 30 },
  medium: { rank: 1, luck: 2 },
  hard: { rank: 2, luck: 1 },
};
const RANDOM_TRIES = 120;
const GOALS = ["reach", "reach", "together", "clear"] as const;
const DEBRIS = ["block", "beehive", "loaf", "boat", "ship", "tub", "blinker", "toad", "glider"];

/** Makes a level with a proved par. The text `daily` stands for today's local date. */
export function generate(seedText: string, difficulty: Difficulty = "medium"): Level {
  return readLevel(generateKeys(seedText, readDifficulty({ difficulty })));
}

export function readDifficulty(keys: LevelKeys): Difficulty {
  return choiceOf(keys, "difficulty", ["easy", "medium", "hard"]) ?? "medium";
}

export function generateKeys(seedText: string, difficulty: Difficulty): LevelKeys {
  const text = String(seedText).trim().replace(/^daily$/i, today);
  const random = randomFrom(`${difficulty} ${text}`), { rank, luck } = GRADES[difficulty];
  const goal = pick(random, GOALS), par = 1 + rank + random(2);
  for (;;) {
    const board = layOut(random, rank, goal);
    if (!board) continue;
    const cells = [...board.placeable], idle = trailOf(board, board.seed).union(board.zone);
    const guess = (size: number) => CellSet.of(board, sample(random, cells, size));
    for (let tries = 0; tries < 12; tries++) {
      const solution = guess(par), history = startHistory(board, solution);
      const last = history.frameAt(board.generations);
      if (goal === "clear" && last.size) continue;
      const trail = trailOf(board, solution).difference(idle);
      const targets = goal === "reach"
        ? CellSet.of(board, sample(random, trail, 2 + rank))
        : last.difference(idle);
      if (goal !== "clear" && (targets.size < 2 + rank || targets.size > 7)) continue;
      const strays = trailOf(board, guess(par)).difference(idle).difference(trail);
      const avoid = CellSet.of(board, sample(random, strays, random(rank + 1)));
      const level = { ...board, targets, avoid, budget: par + 2 }, wins = tester(level);
      let ok = true;
      for (let size = 0; ok && size < par; size++) {
        for (const seed of flips(board.seed, cells, size)) {
          if (wins(seed)) {
            ok = false;
            break;
          }
        }
      }
      for (let n = 0, lucky = 0; ok && n < RANDOM_TRIES; n++) {
        ok = (lucky += +wins(guess(par + n % 3))) <= luck;
      }
      if (ok) {
        const { fixed, zone, generations, budget } = level;
        return {
          goal,
          generations,
          fixed,
          zone,
          targets,
          avoid,
          budget,
          par,
          proved: true,
          solution,
        };
      }
    }
  }
}

function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function layOut(random: Random, rank: number, goal: Goal): Level | undefined {
  const width = 3 + rank, height = rank ? 4 : 3;
  const x = 1 + random(11 - width), y = 1 + random(11 - height);
  const near = (at: number) => Math.max(0, Math.min(8, at - 4 + random(9)));
  const debris = Array.from(
    { length: 1 + random(2) + +(goal === "clear" && rank > 0) },
    () => `${pick(random, DEBRIS)}@${near(x)},${near(y)}`,
  );
  const zone = `${x},${y}:${x + width - 1},${y + height - 1}`;
  const board = readLevel({ goal, generations: 30, zone, fixed: debris.join(" ") });
  const history = startHistory(board);
  const isCalm = [4, 8].every((g) => history.populationAt(g) === board.fixed.size);
  if (isCalm && board.placeable.size >= width * height - 3) return board;
}

function trailOf(level: Level, seed: CellSet): CellSet {
  const history = startHistory(level, seed);
  let trail = seed;
  for (let g = 0; g <= level.generations; g++) trail = trail.union(history.frameAt(g));
  return trail;
}

function tester(level: Level): (seed: CellSet) => boolean {
  const referee = new Referee(level), spare = level.fixed.words.slice();
  return (seed) => {
    let frame = level.fixed.union(seed).words, next: Int32Array = spare;
    referee.restart();
    for (let g = 0; g <= level.generations; g++) {
      const empty = !frame.some(Boolean), verdict = referee.see(frame, empty);
      if (verdict || empty) return verdict === "won";
      step(level, frame, next);
      [frame, next] = [next, frame];
    }
    return false;
  };
}
