import type { PropertyValues, ReactiveElement } from "lit";
import { orFault } from "../../src/base/error.ts";
import { isOn } from "../../src/base/flag.ts";
import type { Job } from "../../src/base/job.ts";
import { isSameSize } from "../../src/cells/grid.ts";
import { PUZZLE_EVENTS } from "../../src/game/events.ts";
import type { Game } from "../../src/game/game.ts";
import { Puzzle } from "../../src/game/puzzle.ts";
import { cellsOf, sameWork, workOf } from "../../src/game/work.ts";
import type { LevelKeys } from "../../src/level/keys.ts";
import { isPuzzle, type Level } from "../../src/level/level.ts";
import { hasBirthFromNothing } from "../../src/rules/rule.ts";
import { prefersCalm } from "../board/surroundings.ts";
import { type BoardLink, forgetLink, linkInAddress } from "../shared/board-link.ts";
import { emit } from "../shared/emit.ts";
import { Progress } from "../shared/progress.ts";
import { JobSlot } from "../shared/scheduler.ts";
import { saveName, type TextStorage } from "../shared/storage.ts";
import { allShown, boardFor, boardMissedBy, type PageBoard } from "./page-boards.ts";
import { Player, type PlayerHost } from "./player.ts";
import type { Offer } from "./offers.ts";
import { SavedState } from "./saved-state.ts";
import { sameValue } from "./source.ts";

export interface SessionHost extends ReactiveElement {
  autoplay?: unknown;
  loop?: unknown;
  save?: string | null;
  storage?: TextStorage;
  linkKeys?: LevelKeys;
}

/** An author's level, and what it was read from. */
export interface Origin {
  level: Level;
  keys: LevelKeys;
  src: string;
  fingerprint: string;
}

/** One level in one element: its player, its saved state, and what the page hears of it. */
export class Session {
  origin: Origin;
  readonly player: Player;
  readonly puzzle: Puzzle;
  readonly saved: SavedState;
  readonly pasting: JobSlot;
  /** Whether the board has what it begins with, and may be shown. */
  isOpen = false;
  /** Whether `opening` is due. */
  isStale = true;

  readonly #host: SessionHost;
  readonly #board: PageBoard & { session?: Session };
  readonly #isAfresh: boolean;
  #opened?: BoardLink;
  /** The link for no board that the reader has dismissed. */
  #dismissed?: BoardLink;
  #watching?: AbortController;

  /** The seed of the session `before` stays, if the reader made it and it is still legal. */
  constructor(
    host: SessionHost,
    playerHost: PlayerHost,
    board: PageBoard & { session?: Session },
    origin: Origin,
    before?: Session,
  ) {
    const { level } = origin;
    this.origin = origin;
    this.#host = host;
    this.#board = board;
    this.#isAfresh = !before || !before.isOpen;
    this.player = new Player(playerHost, level);
    const { game } = this.player;
    if (before) this.#keepSeedOf(before.player.game);
    this.puzzle = new Puzzle(game);
    this.saved = new SavedState(this.player);
    this.pasting = new JobSlot(host, { evenIfFar: true });
    game.loop = isOn(host.loop);
    const [firstFree = [0, 0] as const] = level.placeable;
    playerHost.board.cursor = firstFree;
    for (const type of PUZZLE_EVENTS) {
      game.addEventListener(type, ({ detail }) => {
        if (board.session === this) emit(host, type, detail);
      });
    }
  }

  get fingerprint(): string {
    return this.origin.fingerprint;
  }

  /** The link in the address, if it is for this board. */
  get link(): BoardLink | undefined {
    const link = linkInAddress();
    const isOurs = this.#host.linkKeys ? link?.board : link && boardFor(link) === this.#board;
    return isOurs ? link : undefined;
  }

  /** Whether boards that loaded later have changed whom the link in the address is for. */
  get hasWrongLink(): boolean {
    return this.link !== this.#opened && (!!this.link || this.#opened === linkInAddress());
  }

  /** Whether the address has a link that is for no board, and was most likely meant for this one. */
  get isMissed(): boolean {
    const link = linkInAddress();
    if (!link || link === this.#dismissed || this.#host.linkKeys) return false;
    return boardMissedBy(link) === this.#board;
  }

  get offers(): Offer[] {
    const { offers } = this.saved;
    return this.isMissed ? [{ text: "linkDamaged" }, ...offers] : offers;
  }

  dismissOffers(): void {
    this.#dismissed = linkInAddress();
    this.saved.dismiss();
  }

  /** Gives the board its link, its saved work or the author's seed. */
  *opening(): Job {
    const host = this.#host;
    const { link, origin: { level } } = this;
    const name = saveName(host.save);
    const progress = name === undefined ? undefined : new Progress(name, level, host.storage);
    const leaveLink = () => {
      this.#opened = undefined;
      forgetLink(!!host.linkKeys);
    };
    yield* this.saved.opening({ progress, link, leaveLink });
    if (link && link !== this.#opened && !host.linkKeys) this.reveal();
    if (!this.isOpen && this.#isAfresh) this.#greet();
    this.#opened = link;
    this.isOpen = true;
    this.isStale = false;
  }

  /** Brings the board that a link is about into view. */
  async reveal(): Promise<void> {
    const scroll = async () => {
      await new Promise(requestAnimationFrame);
      this.#host.scrollIntoView({ block: "nearest" });
    };
    await this.#host.updateComplete;
    await scroll();
    // Far boards get their heights last, and Safari lets those above push this one away.
    const place = scrollY;
    await allShown();
    if (scrollY === place) await scroll();
  }

  followFlags(changed: PropertyValues): void {
    if (changed.has("loop")) this.player.game.loop = isOn(this.#host.loop);
    if (changed.has("autoplay") && this.isOpen) this.#autoplay();
  }

  /** Takes a level that plays the same. */
  relabel(origin: Origin): void {
    const { game } = this.player;
    const { keys } = this.origin;
    this.origin = origin;
    game.relabel(origin.level);
    if (!sameValue(origin.keys.solution, keys.solution)) game.show(0);
  }

  /** Listens to storage until the signal, or until it is asked again. */
  watch(signal: AbortSignal): void {
    this.#watching?.abort();
    if (signal.aborted) return;
    const watching = new AbortController();
    this.#watching = watching;
    signal.addEventListener("abort", () => watching.abort(), { signal: watching.signal });
    this.saved.watch(watching.signal);
  }

  end(): void {
    this.#watching?.abort();
    this.pasting.cancel();
    this.player.game.dispose();
  }

  #keepSeedOf({ work, authored }: Game): void {
    const { game } = this.player;
    const { seed, seedOutside } = work;
    if (sameWork({ seed, seedOutside }, authored)) return;
    const fits = isSameSize(seed, game.level);
    // If it is not legal here, the author's stands.
    orFault(() => game.startFrom(fits ? { seed, seedOutside } : workOf(game.level, cellsOf(work))));
  }

  /** A figure with no cells has most likely lost its pattern to the page's tools. */
  #greet(): void {
    const { player } = this;
    const { level, used } = player.game;
    const isFigure = player.host.isReadonly() || isOn(this.#host.autoplay);
    const hasCells = used || !level.fixed.isEmpty || level.fixedOutside || level.marks;
    const isMeant = hasCells || isPuzzle(level) || hasBirthFromNothing(level.rule);
    if (isFigure && !isMeant) player.tell(player.say("noCells"));
    else this.#autoplay();
  }

  #autoplay(): void {
    const { game } = this.player;
    if (isOn(this.#host.autoplay) && !prefersCalm() && !game.awaitsAnswer) game.play();
  }
}
