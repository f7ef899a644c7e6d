import { LevelError, orFault } from "../../src/base/error.ts";
import { finish, type Job } from "../../src/base/job.ts";
import type { CellSet } from "../../src/cells/cell-set.ts";
import { formatSize } from "../../src/cells/grid.ts";
import { type Answer, levelId, type Work, writeAnswer } from "../../src/course/answer.ts";
import { replay } from "../../src/course/replay.ts";
import type { Help, Score } from "../../src/game/score.ts";
import { type Snapshot, workIn } from "../../src/game/snapshot.ts";
import { isPuzzle, type Level } from "../../src/level/level.ts";
import { formatCells } from "../../src/level/write-cells.ts";
import { Progress } from "../shared/progress.ts";
import type { CourseStorage } from "./course-storage.ts";

/** Where a campaign's boards save. */
export interface SavePlace {
  readonly save: string;
  readonly storage: CourseStorage;
}

/** What a level's board has saved, as answers that can be handed in and taken back. */
export class SavedAnswers {
  readonly id: string;
  readonly #level: Level;
  readonly #storage: CourseStorage;
  readonly #progress: Progress;
  /** The map asks every level for it, several times over. */
  #best?: { revision: number; score?: Score };

  constructor(level: Level, { save, storage }: SavePlace) {
    this.#level = level;
    this.id = levelId(level);
    this.#storage = storage;
    this.#progress = new Progress(save, level, storage);
  }

  get best(): Score | undefined {
    const { revision } = this.#storage;
    if (this.#best?.revision !== revision) this.#best = { revision, score: this.#progress.best };
    return this.#best.score;
  }

  get help(): Help {
    return this.#progress.help;
  }

  get win(): Answer | undefined {
    if (!this.best) return undefined;
    const { seed, hintsUsed, solutionShown } = this.best;
    return { level: this.id, seed, hintsUsed, solutionShown };
  }

  /** What is on the board and the help taken so far, unless there is neither or the win says it. */
  get draft(): Answer | undefined {
    if (!isPuzzle(this.#level)) return undefined;
    const { keys, help } = this.#progress;
    if (!keys && !help.hintsUsed && !help.solutionShown) return undefined;
    const draft = { level: this.id, seed: formatCells(this.#seedIn(keys)), ...help };
    return `${writeAnswer(draft)}` === `${this.win && writeAnswer(this.win)}` ? undefined : draft;
  }

  /** Saves this level's answers among some work. A win counts only if it wins when played again. */
  *take({ wins, drafts }: Work): Job {
    const [win, draft = win] = [wins, drafts].map((list) =>
      list.find(({ level }) => level === this.id)
    );
    const played = win && (yield* replay(this.#level, win.seed));
    if (win && played && "wins" in played && played.wins) {
      this.#progress.saveWin({ ...win, used: played.used });
    }
    if (!draft) return;
    this.#progress.saveKeys({ size: formatSize(this.#level), seed: draft.seed });
    this.#progress.saveHelp(draft);
  }

  forget(): void {
    this.#progress.forget();
  }

  /** As on the board, a damaged save leaves the author's seed. */
  #seedIn(keys?: Snapshot): CellSet {
    const work = keys && orFault(() => finish(workIn(keys, this.#level)));
    return (!work || work instanceof LevelError ? this.#level : work).seed;
  }
}
