import { html, LitElement, nothing, type PropertyValues } from "lit";
import { isOn } from "../../src/base/flag.ts";
import { LevelError } from "../../src/base/error.ts";
import { finish, type Job } from "../../src/base/job.ts";
import { nextTask } from "../../src/base/next-task.ts";
import type { Listeners, PuzzleEventDetails } from "../../src/game/events.ts";
import { LEVEL_KEYS, type LevelKeys } from "../../src/level/keys.ts";
import type { Level } from "../../src/level/level.ts";
import type { Puzzle } from "../../src/game/puzzle.ts";
import { levelKeys } from "../../src/level/write-level.ts";
import { Board } from "../board/board.ts";
import type { PictureOptions } from "../board/pictures.ts";
import { boardStyles } from "../board/styles.ts";
import { describeFault } from "../playback/status.ts";
import { emit } from "../shared/emit.ts";
import { FLAG } from "../shared/flag.ts";
import { languageOf, speaker, type Wording } from "../shared/words.ts";
import type { TextStorage } from "../shared/storage.ts";
import { copy, linkingTo, listenForPatterns, paste } from "./exchange.ts";
import { Loader } from "./loader.ts";
import { nthOf } from "./page-boards.ts";
import { drawGame } from "./picture-saver.ts";
import { controlsOf, type PlayerHost } from "./player.ts";
import { makeLive } from "./reply.ts";
import type { Session } from "./session.ts";
import { gridStyles } from "./styles.ts";
import { showGeneration, view } from "./view.ts";
import { WORDS } from "./words.ts";

/** What the element's events carry as their `detail`. */
export interface GridEventDetails extends PuzzleEventDetails {
  levelchange: { level: Level };
  levelerror: { key: string; message: string };
}

const Base = LitElement as
  & Pick<typeof LitElement, keyof typeof LitElement>
  & (new () => Listeners<GridEventDetails> & LitElement & Omit<LevelKeys, "version">);

/**
 * A Game of Life puzzle or sandbox. Every key of a level is an attribute and a property.
 *
 * @tag automation-grid
 *
 * @fires {CustomEvent} solve - Playback has reached a win, for the first time with this seed.
 * @fires {CustomEvent} seedchange - The seed has changed.
 * @fires {CustomEvent} generationchange - Another generation is on show.
 * @fires {CustomEvent} levelchange - A level is ready.
 * @fires {CustomEvent} levelerror - The level cannot be used.
 *
 * @slot actions - Shown at the end of the reply.
 *
 * @csspart frame - Everything.
 * @csspart main - All that is above the reply.
 * @csspart stage - The box that the board is centred in.
 * @csspart board - The cells, exactly.
 * @csspart label - The title.
 * @csspart goal - The instructions.
 * @csspart legend - The key to the shapes.
 * @csspart controls - The scrubber and the buttons.
 * @csspart scrubber - The range input.
 * @csspart readout - The generation on show, and the way back to editing.
 * @csspart play - Plays and pauses.
 * @csspart rewind - Shows generation 0.
 * @csspart step-back - Shows the generation before.
 * @csspart step-forward - Shows the generation after.
 * @csspart speed - The choice of speeds.
 * @csspart edit - The way back to editing.
 * @csspart generation - The field in which to type a generation.
 * @csspart progress - How far a long jump or a picture has come.
 * @csspart give-back - Gives the camera back.
 * @csspart tray - The pieces to place.
 * @csspart switches - A figure's switches.
 * @csspart offers - Choices about saved work.
 * @csspart keys - The list of keys.
 * @csspart undo - Takes back an edit.
 * @csspart redo - Makes it again.
 * @csspart clear - Empties the seed.
 * @csspart reset - Brings back the author's seed.
 * @csspart hint - Gives the next hint.
 * @csspart more - Unfolds the tools.
 * @csspart tools - The tools.
 * @csspart messages - The explanation and the status.
 * @csspart status - What the seed will do.
 * @csspart explanation - Why a cell lives or dies.
 * @csspart error - What is wrong with the level.
 *
 * @cssprop --automation-grid-board - Behind the cells.
 * @cssprop --automation-grid-line - Grid lines.
 * @cssprop --automation-grid-zone - Where cells may be placed.
 * @cssprop --automation-grid-trail - Where life will go.
 * @cssprop --automation-grid-alive - Live cells, and the play button.
 * @cssprop --automation-grid-fixed - Fixed cells.
 * @cssprop --automation-grid-target - Targets and hints.
 * @cssprop --automation-grid-avoid - Forbidden cells, and cells about to die.
 * @cssprop --automation-grid-born - Cells about to be born.
 * @cssprop --automation-grid-win - The sweep.
 * @cssprop --automation-grid-header - The height that the page needs above the element.
 * @cssprop --automation-grid-max-height - The board's greatest height.
 */
export class AutomationGrid extends Base {
  static override styles = [boardStyles, gridStyles];
  static override properties = {
    ...Object.fromEntries(LEVEL_KEYS.map((key) => [key, {}])),
    src: {},
    autoplay: FLAG,
    loop: FLAG,
    readonly: FLAG,
    save: {},
    storage: { attribute: false },
    tools: {},
    controls: {},
    words: { type: Object },
  };

  /** The English wording, as a start for a translation. */
  static readonly words = WORDS;
  /** @internal It saves the frame page a copy of the schema. */
  static readonly levelKeys = levelKeys;

  /** The URL of a level file or a pattern file. */
  declare src?: string | null;
  /** Plays as soon as the board is in view, unless the reader prefers reduced motion. */
  declare autoplay?: boolean | string;
  /** Starts again at the end. */
  declare loop?: boolean | string;
  /** The reader can watch and ask, but not edit. */
  declare readonly?: boolean | string;
  /** Keeps the player's seed and best score in `localStorage` under this name. */
  declare save?: string | null;
  /** Where `save` keeps them, in place of `localStorage`. */
  declare storage?: TextStorage;
  /** @internal The level's keys, where they come from the page's address, as on the frame page. */
  declare linkKeys?: LevelKeys;
  /** The tools to show, separated by spaces, or `all` or `none`. */
  declare tools?: string | null;
  /** `full`, `minimal` for one row, or `none`. */
  declare controls?: string | null;
  /** This element's own wording. */
  declare words?: Wording<typeof WORDS> | null;

  readonly #say = speaker(WORDS, this);
  readonly #board = new Board(this);
  readonly #playerHost: PlayerHost = {
    element: this,
    board: this.#board,
    controls: () => controlsOf(this.controls),
    say: this.#say,
    isReadonly: () => isOn(this.readonly),
    update: () => {
      // Asked for at once, so that an edit is on screen in the very next frame.
      this.#board.redraw();
      this.requestUpdate();
    },
    tick: () => this.#showPlayhead(),
  };
  readonly #loader: Loader = new Loader(this, this.#playerHost, {
    announce: () => this.#announce(),
    show: () => {
      // Rendering here counts towards the scheduler's slice.
      this.requestUpdate();
      this.performUpdate();
    },
  });
  #announced?: Level | LevelError;
  #engaged = false;
  #connection?: AbortController;
  /** Set from a click on the board until the browser has had its turn to paint. */
  #painting?: Promise<unknown>;

  /** The live game. It may be a new object after `levelchange`. */
  get puzzle(): Puzzle | undefined {
    return this.#session?.puzzle;
  }

  /**
   * The page's address, with the player's seed and any further keys in its fragment.
   *
   * @throws {LevelError} if the seed is too large for a link.
   */
  link(keys?: Record<string, string>): string {
    const session = this.#session;
    return session ? finish(this.#linking(session, keys)) : location.href;
  }

  /** A PNG of the generation on show, or a GIF of the run. It rejects with a `LevelError`. */
  async picture(options: PictureOptions = {}): Promise<Blob> {
    const session = this.#session;
    if (!session) throw this.#loader.error ?? new LevelError("src", "the level has not loaded yet");
    await this.updateComplete;
    return drawGame(session.player, options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#loader.connect(signal);
    listenForPatterns(this, () => this.#loader.session, signal);
    const letPaint = () => this.#painting = nextTask().then(() => this.#painting = undefined);
    this.#board.canvas.addEventListener("click", letPaint, { signal, capture: true });
    const engage = () => {
      this.#engaged = true;
      // An update would do the same, in time that a first edit cannot spare.
      makeLive(this.renderRoot);
    };
    // The regions must be live before the board speaks. Safari gives a pressed button no focus.
    for (const type of ["focus", "click"]) {
      this.addEventListener(type, engage, { signal, once: true, capture: true });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#loader.loading.settled;
    return super.getUpdateComplete();
  }

  /** On a slow phone there is time in an edit's frame for the cells, but not for the words too. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.#painting) await this.#painting;
    super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#loader.refresh(changed);
    this.#board.subject = this.#loader.session?.player;
  }

  protected override render() {
    const { lang, dir } = languageOf(this);
    return html`
      <div class="frame" part="frame" lang=${lang} dir=${dir ?? nothing}>${this.#content()}</div>
    `;
  }

  protected override updated(): void {
    this.#showPlayhead();
    this.#announce();
  }

  /** For a script, which cannot wait for the board's turn to load. */
  get #session(): Session | undefined {
    this.#loader.loading.finish();
    return this.#loader.session;
  }

  #linking(session: Session, extra?: Record<string, string>): Job<string> {
    return linkingTo(session, { nth: nthOf(this.#loader), whole: !!this.linkKeys, extra });
  }

  #announce(): void {
    const { error, session } = this.#loader;
    const state = error ?? session?.player.game.level;
    if (state === this.#announced) return;
    this.#announced = state;
    if (state instanceof LevelError) {
      emit(this, "levelerror", { key: state.key, message: state.message });
    } else if (state) emit(this, "levelchange", { level: state });
  }

  #content() {
    const { session, error } = this.#loader;
    if (error) {
      return html`<p part="error" role="alert" .textContent=${
        describeFault(this.#say, error)
      }></p>`;
    }
    if (!session) {
      // It holds the board's place, so that the page jumps less and far boards know that they are.
      return html`
        <p part="status" role="status" .style=${"min-height: 24em"}
          .textContent=${this.#say("loading")}></p>
      `;
    }
    return view(session.player, {
      label: session.origin.level.label,
      tools: this.tools ?? undefined,
      best: session.saved.best?.used,
      engaged: this.#engaged,
      offers: session.offers,
      dismissOffers: () => session.dismissOffers(),
      copyLink: () => copy(session.player, this.#linking(session)),
      paste: (text) => paste(session, text),
    });
  }

  #showPlayhead(): void {
    const { session } = this.#loader;
    if (session && this.hasUpdated) showGeneration(this.renderRoot, session.player);
  }
}
