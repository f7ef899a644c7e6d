import { CellSet } from "../life/cell-set.ts";
import { countBits } from "../life/grid.ts";
import { type History, startHistory, type Stop } from "../life/history.ts";
import type { Level } from "./level.ts";

/**
 * What one seed's history comes to: the one definition of a win. It reads the history once, in
 * order, and its figures cover the generations up to `judged`.
 */
export class Outcome {
  judged = -1;
  /** The generation at which the seed wins. */
  solvedAt: number | null = null;
  /** The first generation with a live cell to avoid, unless the win came before it. */
  spoiledAt: number | null = null;
  /** The generation from which no cell is alive. */
  diesAt: number | null = null;
  /** The most targets that count at once: reached so far, or for `together` alive together. */
  best = 0;
  /** The generations at which `best` rose. */
  readonly gains: number[] = [];

  readonly #level: Level;
  readonly #history: History;
  readonly #targetWords: number[];
  readonly #avoidWords: number[];
  /** For each of the target words, its targets that have not been alive yet. */
  readonly #waiting: number[];
  /** When each target was first alive. */
  readonly #firsts: [generation: number, word: number, bits: number][] = [];

  constructor(level: Level, history: History) {
    this.#level = level;
    this.#history = history;
    this.#targetWords = wordsInUse(level.targets);
    this.#avoidWords = wordsInUse(level.avoid);
    this.#waiting = this.#targetWords.map((i) => level.targets.words[i]);
  }

  /** Judges further generations until `stop`. True once all are judged. */
  work(stop?: Stop): boolean {
    const { generations } = this.#history;
    // An endless level is a sandbox, with nothing to judge.
    if (generations === Infinity) return true;
    if (!stop) this.#history.prepare(generations);
    while (this.judged < generations) {
      this.#judge(this.judged + 1);
      if (stop?.()) break;
    }
    return this.judged === generations;
  }

  /** The targets that are lit at a generation that has been judged. */
  reachedAt(generation: number): CellSet {
    const { goal, targets } = this.#level;
    if (!targets.size) return targets;
    if (goal === "together") return targets.intersection(this.#history.frameAt(generation));
    const words = new Int32Array(targets.words.length);
    for (const [first, word, bits] of this.#firsts) if (first <= generation) words[word] |= bits;
    return new CellSet(targets, words);
  }

  #judge(generation: number): void {
    const { goal, targets, avoid } = this.#level;
    const empty = this.#history.isEmptyAt(generation);
    // Under a B0 rule an empty board comes back to life.
    this.diesAt = empty && !(this.#level.rule.birth & 1) ? this.diesAt ?? generation : null;
    const { words } = this.#history.frameAt(generation);

    let count = goal === "together" ? 0 : this.best;
    for (let n = 0; n < this.#targetWords.length; n++) {
      const i = this.#targetWords[n], fresh = words[i] & this.#waiting[n];
      if (fresh) this.#firsts.push([generation, i, fresh]);
      this.#waiting[n] ^= fresh;
      count += countBits(goal === "together" ? words[i] & targets.words[i] : fresh);
    }
    if (count > this.best) {
      this.best = count;
      this.gains.push(generation);
    }

    if (this.solvedAt === null && this.spoiledAt === null) {
      if (this.#avoidWords.some((i) => words[i] & avoid.words[i])) this.spoiledAt = generation;
      else if (goal === "clear" ? empty : count && count === targets.size) {
        this.solvedAt = generation;
      }
    }
    this.judged = generation;
  }
}

/** Plays a seed through in full. */
export function judge(level: Level, seed: CellSet): Outcome {
  const outcome = new Outcome(level, startHistory(level, seed));
  outcome.work();
  return outcome;
}

/** Marks are few, so only the words that hold one are read. */
function wordsInUse({ words }: CellSet): number[] {
  const used = [];
  for (let i = 0; i < words.length; i++) if (words[i]) used.push(i);
  return used;
}
