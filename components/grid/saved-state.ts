/**
 * The one owner of what a board saves and restores. Its rule:
 *
 * 1. A board opens with the link that is for it; or else with what is on it already; or else with
 *    the reader's saved work; or else with the author's seed.
 * 2. Only an edit saves. Edits of a link's board are saved apart from the reader's own work.
 * 3. Any other work of the reader's is offered, and one press brings it back.
 * 4. A win with a link's seed counts as a shown solution, unless that seed is the reader's own.
 *
 * @module
 */
import { LevelError, reasonOf } from "../../src/base/error.ts";
import type { Job } from "../../src/base/job.ts";
import type { Score } from "../../src/game/score.ts";
import { type Snapshot, workIn } from "../../src/game/snapshot.ts";
import { sameWork, type Work, workFrom } from "../../src/game/work.ts";
import type { BoardLink } from "../shared/board-link.ts";
import { linkName, type Progress } from "../shared/progress.ts";
import { JobSlot } from "../shared/scheduler.ts";
import type { Player } from "./player.ts";
import type { Offer } from "./offers.ts";
import { Saver } from "./saver.ts";

export interface Opening {
  progress?: Progress;
  link?: BoardLink;
  /** The reader has turned from the link to their own work. */
  leaveLink(): void;
}

export class SavedState {
  offers: Offer[] = [];
  readonly #player: Player;
  readonly #saver: Saver;
  readonly #slot = new JobSlot();
  /** The reader's own work while a link's board is on show. There may be no storage to hold it. */
  #own?: Work;

  constructor(player: Player) {
    this.#player = player;
    this.#saver = new Saver(
      player.game,
      player.host.element,
      () => player.tell(player.say("unsaved")),
    );
  }

  get best(): Score | undefined {
    return this.#saver.progress?.best;
  }

  /** Applies the rule. Run it for a new game, a new link, or a new place to save. */
  *opening({ progress, link, leaveLink }: Opening): Job {
    this.#saver.flush();
    const refusals: Offer[] = [];
    const linked = yield* this.#read(link?.keys, refusals);
    const name = link && linked && linkName(link.keys);
    const saved = yield* this.#read(progress?.ownKeys);
    const edits = yield* this.#read(name ? progress?.linkKeys(name) : progress?.newerLinkKeys);
    const best = yield* this.#read(linked && progress?.best && { seed: progress.best.seed });

    const { game } = this.#player;
    const saver = this.#saver;
    const authored = workFrom(game.authored, game.authored);
    const isUntouched = !game.canUndo && sameWork(game.work, authored);
    if (!saver.link) this.#own = isUntouched ? undefined : game.work;
    const own = this.#own ?? saved;
    const unsavedEdits = name && name === saver.link && game.canUndo ? game.work : undefined;
    const known = [authored, own, saved, best];
    if (linked && !known.some((work) => work && sameWork(work, linked))) game.given = linked;

    saver.progress = progress;
    if (progress) saver.without(() => game.noteHelp(progress.help));
    this.#show(linked ?? own ?? edits ?? authored, name);
    this.offers = refusals;
    // With no link open, taking the edits is the reader's choice to make them their own.
    this.#offer("linkEdited", "linkEdits", unsavedEdits ?? edits);
    if (!linked) return this.#offer("otherSave", "showSave", saved);
    if (!own || sameWork(own, authored)) return;
    this.#offer("fromLink", "ownWorkBack", own, (work) => {
      leaveLink();
      this.#show(work);
    });
  }

  /** Hears of other tabs, and saves what is waiting before the page goes. */
  watch(signal: AbortSignal): void {
    const saver = this.#saver;
    saver.watch(signal);
    saver.progress?.watch(async () => {
      const saved = await this.#slot.run(this.#read(saver.progress?.ownKeys));
      if (saver.link) return void (this.#own = undefined);
      this.offers = [];
      this.#offer("otherSave", "showSave", saved);
      this.#player.host.update();
    }, signal);
  }

  dismiss(): void {
    this.offers = [];
    this.#player.host.update();
  }

  /** A save that is damaged is passed over. */
  *#read(keys?: Snapshot, refusals?: Offer[]): Job<Work | undefined> {
    try {
      return keys && (yield* workIn(keys, this.#player.game.authored));
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      refusals?.push({ text: "linkRefused", values: { reason: reasonOf(error) } });
    }
  }

  #show(work: Work, link?: string): void {
    const { game } = this.#player;
    const saver = this.#saver;
    const staysOnBoard = link === saver.link;
    saver.flush();
    saver.link = link;
    if (staysOnBoard && sameWork(work, game.work)) return;
    // Undo must not carry one board's edits into another's save. With no save, it is all they have.
    const keepsUndo = game.canUndo && !saver.isKeeping;
    saver.without(() => keepsUndo ? game.setWork(work) : game.startFrom(work));
  }

  #offer(
    text: "linkEdited" | "fromLink" | "otherSave",
    label: "linkEdits" | "ownWorkBack" | "showSave",
    work: Work | undefined,
    take = (work: Work): void => this.#player.game.setWork(work),
  ): void {
    const { game, host } = this.#player;
    if (!work || sameWork(work, game.work)) return;
    const offer: Offer = {
      text,
      label,
      act: () => {
        this.offers = text === "fromLink" ? [] : this.offers.filter((each) => each !== offer);
        take(work);
        host.update();
      },
    };
    if (text === "fromLink") this.offers.unshift(offer);
    else this.offers.push(offer);
  }
}
