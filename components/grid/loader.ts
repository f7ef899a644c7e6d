import type { PropertyValues } from "lit";
import { LevelError } from "../../src/base/error.ts";
import type { Job } from "../../src/base/job.ts";
import { formatSize } from "../../src/cells/grid.ts";
import { checkSolution } from "../../src/level/check-level.ts";
import { fingerprinting } from "../../src/level/fingerprint.ts";
import type { LevelKeys } from "../../src/level/keys.ts";
import type { Level } from "../../src/level/level.ts";
import { loadLevel } from "../../src/parse-level.ts";
import { isQuick } from "../shared/scheduled-game.ts";
import { JobSlot } from "../shared/scheduler.ts";
import { Loading, type Outlets } from "./loading.ts";
import { joinPage, type PageBoard, settleLink } from "./page-boards.ts";
import type { PlayerHost } from "./player.ts";
import { type Origin, Session, type SessionHost } from "./session.ts";
import { type Gathered, sameValue, Source, type SourceHost } from "./source.ts";

/** Keeps a game in step with an element's attributes, resetting no more than a change calls for. */
export class Loader implements PageBoard {
  error?: LevelError;
  readonly loading: Loading;
  readonly #host: SourceHost & SessionHost;
  readonly #playerHost: PlayerHost;
  readonly #source: Source;
  readonly #solutionCheck: JobSlot;
  /** The keys last asked for, and those that the session was last brought up to. */
  #wanted: Gathered;
  #loaded: Gathered;
  /** It outlasts a passing error, so that a corrected attribute finds the player's seed. */
  #session?: Session;
  #connection?: AbortSignal;
  #wasMissed = false;

  constructor(host: SourceHost & SessionHost, playerHost: PlayerHost, outlets: Outlets) {
    this.#host = host;
    this.#playerHost = playerHost;
    this.#source = new Source(host, playerHost.say);
    this.#solutionCheck = new JobSlot(host);
    this.loading = new Loading(host, outlets);
  }

  /** Undefined while there is no level yet, or it is at fault. */
  get session(): Session | undefined {
    return this.#loaded && !this.error && this.#session?.isOpen ? this.#session : undefined;
  }

  get fingerprint(): string | undefined {
    return this.#session?.fingerprint;
  }

  get size(): string | undefined {
    const level = this.session?.player.game.authored;
    return level && !this.#playerHost.isReadonly() ? formatSize(level) : undefined;
  }

  get isLoading(): boolean {
    return !this.session && !this.error;
  }

  get shown(): Promise<unknown> {
    return this.#host.updateComplete;
  }

  connect(signal: AbortSignal): void {
    this.#connection = signal;
    joinPage(this, signal);
    this.#session?.watch(signal);
    // Opening the link that is already in the address fires only the first of these.
    for (const type of ["popstate", "hashchange"]) {
      addEventListener(type, () => this.#followAddress(), { signal });
    }
  }

  /** `changed` says which of the host's properties have just been set. */
  refresh(changed: PropertyValues): void {
    const keys = this.#source.read(changed);
    const session = this.#session;
    // A game that is waiting out an error must not miss a change of flags.
    session?.followFlags(changed);
    if (session && (changed.has("save") || changed.has("storage"))) session.isStale = true;
    else if (keys === this.#wanted) return;
    this.#wanted = keys;
    this.loading.start(this.#catchingUp());
  }

  reconsiderLink(): void {
    const { session } = this;
    if (session?.hasWrongLink && !session.isStale) this.#reopen();
    const isMissed = !!session?.isMissed;
    if (isMissed === this.#wasMissed) return;
    this.#wasMissed = isMissed;
    if (isMissed) session?.reveal();
    this.#host.requestUpdate();
  }

  #followAddress(): void {
    if (this.session?.link) this.#reopen();
    settleLink(this);
  }

  #reopen(): void {
    this.#session!.isStale = true;
    this.loading.start(this.#catchingUp());
    this.#host.requestUpdate();
  }

  *#catchingUp(): Job {
    const keys = this.#wanted;
    if (keys !== this.#loaded) {
      this.#solutionCheck.cancel();
      if (keys instanceof LevelError) this.error = keys;
      else this.error = keys && (yield* this.#blaming(this.#loadingLevel(keys)));
      this.#loaded = keys;
      queueMicrotask(() => settleLink(this));
    }
    const session = this.#session;
    if (!session?.isStale) return;
    yield* session.opening();
    if (this.#connection) session.watch(this.#connection);
    queueMicrotask(() => settleLink(this));
  }

  *#loadingLevel(keys: LevelKeys): Job {
    const level = yield* loadLevel(keys);
    if (isQuick(level)) yield* checkSolution(level);
    else this.#checkLater(level);
    this.#take({ level, keys, src: this.#source.src, fingerprint: yield* fingerprinting(level) });
  }

  /** A long solution is played while the board is already on show. */
  async #checkLater(level: Level): Promise<void> {
    const error = await this.#solutionCheck.run(this.#blaming(checkSolution(level)));
    if (!error) return;
    this.error = error;
    this.#host.requestUpdate();
  }

  *#blaming(job: Job): Job<LevelError | undefined> {
    try {
      yield* job;
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      return this.#source.blame(error);
    }
  }

  #take(origin: Origin): void {
    const { src, keys } = origin;
    const old = this.#session;
    const goesOn = old && src === old.origin.src && sameValue(keys.seed, old.origin.keys.seed);
    const isAsLong = origin.level.generations === old?.origin.level.generations;
    if (goesOn && isAsLong && origin.fingerprint === old.fingerprint) return old.relabel(origin);
    old?.end();
    const before = goesOn ? old : undefined;
    this.#session = new Session(this.#host, this.#playerHost, this, origin, before);
  }
}
