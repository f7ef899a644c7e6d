import { clamp } from "../../src/base/clamp.ts";
import { bytesOf, type Draft, sameDraft } from "../../src/authoring/draft.ts";
import { type Plan, planOf } from "../../src/authoring/plan.ts";
import type { Publication } from "../../src/authoring/snippets.ts";
import { examplePuzzle } from "../../src/authoring/starters.ts";
import { published, type Verdict } from "../../src/authoring/verdict.ts";
import { UndoStack } from "../../src/base/undo-stack.ts";
import type { Undoable } from "../tools/undo.ts";
import { Checker } from "./checker.ts";
import { DraftStore } from "./draft-store.ts";
import type { EditorSay } from "./words.ts";

const UNDO_STEPS = 1000;
const UNDO_BYTES = 128 << 20;

/** Text that is still being typed into a field, and the edit that it will make. */
export interface Typing {
  readonly id: string;
  readonly text: string;
  edited(draft: Draft, text: string): Draft;
}

/** The author's work: the draft, the way back through its edits, and all that follows from it. */
export class Session implements Undoable {
  readonly say: EditorSay;
  /** Asks for the editor to be drawn again. */
  readonly update: () => void;
  readonly checker: Checker;
  plan: Plan;
  store?: DraftStore;
  /** The answer to the last thing that the author did. */
  notice = "";

  #drafts = new UndoStack(examplePuzzle());
  #typing?: Typing;
  /** Names the edit that made the present draft, if the next may join it. */
  #gesture?: unknown;

  constructor(say: EditorSay, update: () => void, tick: () => void) {
    this.say = say;
    this.update = update;
    this.plan = planOf(this.draft);
    this.checker = new Checker(this.plan, update, tick);
  }

  get draft(): Draft {
    return this.#drafts.peek()!;
  }

  get typing(): Typing | undefined {
    return this.#typing;
  }

  get verdict(): Verdict {
    return this.checker.check.verdict;
  }

  /** What would be published now. */
  get publication(): Publication {
    const { withheld, options, spellings } = this.draft;
    return { level: published(this.plan, this.verdict, withheld), options, spellings };
  }

  get canUndo(): boolean {
    return !!this.#drafts.peek(-1);
  }

  get canRedo(): boolean {
    return !!this.#drafts.peek(1);
  }

  /** Edits in a row that name the same `gesture` are one step to undo. */
  edit(draft: Draft, gesture?: unknown): void {
    const wasTyping = !!this.#typing;
    const isChange = !sameDraft(draft, this.draft);
    this.#typing = undefined;
    if (isChange) this.#push(draft, gesture);
    if (isChange || wasTyping) this.#keep();
    this.update();
  }

  /** Half a value is no edit yet, but it is kept, in case the page is closed on it. */
  type(typing: Typing): void {
    this.#typing = typing;
    this.#keep();
  }

  undo(): void {
    this.#step(-1, this.say("undone"));
  }

  redo(): void {
    this.#step(1, this.say("redone"));
  }

  tell(notice: string): void {
    // A screen reader ignores a live region whose text has not changed.
    this.notice = notice && notice === this.notice ? `${notice}\u00a0` : notice;
    this.update();
  }

  /** Works until `signal`, and keeps the draft under `name` if there is one. */
  connect(name: string | undefined, signal: AbortSignal): void {
    signal.addEventListener("abort", () => this.checker.suspend());
    const { draft, store } = this;
    const isUntouched = !this.canUndo && !this.canRedo;
    if (name !== store?.name) this.store = name ? new DraftStore(name, this.update) : undefined;
    this.checker.proofs = this.store?.proofs;
    this.store?.watch(() => this.#recall(this.say("draftElsewhere")), signal);
    this.#recall("");
    if (isUntouched) this.#drafts = new UndoStack(this.draft);
    else if (!store) {
      // What was opened before there was anywhere to keep it is newer than what was kept.
      this.edit(draft);
      this.#keep();
    }
    this.checker.follow(this.plan);
  }

  #keep(): void {
    this.store?.keep(() => this.#typing?.edited(this.draft, this.#typing.text) ?? this.draft);
  }

  /** Takes up the kept draft as one more step, so that what was here is not lost. */
  #recall(notice: string): void {
    const kept = this.store?.news();
    if (kept === "damaged") this.tell(this.say("draftDamaged"));
    if (typeof kept !== "object" || sameDraft(kept, this.draft)) return;
    this.#push(kept);
    this.tell(notice);
  }

  #step(way: -1 | 1, notice: string): void {
    if (!this.#drafts.peek(way)) return;
    this.#drafts.move(way);
    this.#derive();
    this.#keep();
    this.tell(notice);
  }

  #push(draft: Draft, gesture?: unknown): void {
    if (gesture && gesture === this.#gesture) this.#drafts.move(-1);
    this.#drafts.push(draft, clamp(UNDO_BYTES / bytesOf(draft), 1, UNDO_STEPS));
    this.#derive();
    this.#gesture = gesture;
    this.tell("");
  }

  #derive(): void {
    this.#gesture = undefined;
    this.#typing = undefined;
    this.plan = planOf(this.draft);
    this.checker.follow(this.plan);
  }
}
