import type { Plan } from "../../../src/authoring/plan.ts";
import type { Job } from "../../../src/base/job.ts";
import { CellSet } from "../../../src/cells/cell-set.ts";
import { Forecast } from "../../../src/game/forecast.ts";
import { Run } from "../../../src/game/run.ts";
import { DEFAULT_GOAL, goalOf } from "../../../src/goals/registry.ts";
import { fingerprint } from "../../../src/level/fingerprint.ts";
import type { Level } from "../../../src/level/level.ts";
import { Playback, type PlaybackHost } from "../../playback/playback.ts";
import { JobSlot } from "../../shared/scheduler.ts";

/** What comes of the cells that the author has drawn. Nothing is concealed from them. */
export class Future {
  playback: Playback;
  readonly #host: PlaybackHost;
  readonly #slot: JobSlot;
  #terms: unknown[];
  #followed?: { plan: Plan; seed: CellSet };
  #trailPastWin?: CellSet;

  constructor(host: PlaybackHost, plan: Plan) {
    const level = levelToPlay(plan, plan.solution);
    this.#host = host;
    this.#slot = new JobSlot(host.board.canvas);
    this.#terms = termsOf(level);
    this.playback = new Playback(host, level);
  }

  /** Whether a later generation than the drawn one is on show. */
  get isAhead(): boolean {
    return this.playback.game.sought > 0;
  }

  /** A player's trail ends at the win, but an author picks the next target from beyond it. */
  get trail(): CellSet | undefined {
    const { seedOutside, fixedOutside } = this.playback.game.level;
    // It covers only the board, which may be a speck of such a pattern.
    if (seedOutside || fixedOutside) return undefined;
    return this.#trailPastWin ?? this.playback.forecast.trail;
  }

  /** Plays a seed afresh if anything has changed, and keeps the author's place in time. */
  follow(plan: Plan, seed: CellSet): void {
    if (plan !== this.#followed?.plan || seed !== this.#followed.seed) {
      this.#play(levelToPlay(plan, seed));
    }
    this.#followed = { plan, seed };
    this.#extendTrail();
  }

  #play(level: Level): void {
    const terms = termsOf(level);
    const { game } = this.playback;
    if (terms.every((term, i) => term === this.#terms[i])) game.relabel(level);
    else {
      game.dispose();
      this.#slot.cancel();
      this.#terms = terms;
      this.#trailPastWin = undefined;
      this.playback = new Playback(this.#host, level);
      this.playback.game.show(game.sought);
    }
  }

  async #extendTrail(): Promise<void> {
    const { level, solvedAt, forecast: { trail } } = this.playback.game;
    if (this.#trailPastWin || this.#slot.busy || !trail || solvedAt === null) return;
    if (!goalOf(level).usesTargets) return;
    this.#trailPastWin = trail.union(await this.#slot.run(tracing(asSandbox(level))));
    this.#host.board.redraw();
  }
}

function levelToPlay({ level }: Plan, seed: CellSet): Level {
  const open: Level = { ...level, seed, forecast: "on", start: undefined };
  return level.seedIsAnswer ? { ...asSandbox(open), seed: new CellSet(level) } : open;
}

function asSandbox(level: Level): Level {
  const targets = new CellSet(level);
  return { ...level, goal: DEFAULT_GOAL, targets, seedIsAnswer: false, population: undefined };
}

/** The cells off the board are known by their identity, since they may be millions. */
function termsOf(level: Level): unknown[] {
  const onBoard = fingerprint({ ...level, seedOutside: undefined, fixedOutside: undefined });
  return [onBoard, level.speed, level.seedOutside, level.fixedOutside];
}

function* tracing(level: Level): Job<CellSet> {
  const forecast = new Forecast(new Run(level, level));
  while (!forecast.trail) yield forecast.step();
  return forecast.trail;
}
