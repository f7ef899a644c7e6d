import type { Draft } from "../../src/authoring/draft.ts";
import { type DraftFault, formatDraft, parseDraft } from "../../src/authoring/saved-draft.ts";
import { orFault } from "../../src/base/error.ts";
import { Stored } from "../shared/storage.ts";

/** A drag or a typed word is written once. */
const PAUSE_MS = 250;

/** Keeps one draft in `localStorage`. Nothing here throws. */
export class DraftStore {
  /** Whether the last draft given could not be kept. */
  failed = false;
  readonly name: string;
  /** The place for what the check has found. It is apart, so that a search never writes a draft. */
  readonly proofs: Stored;
  readonly #entry: Stored;
  readonly #changed: () => void;
  #waiting?: () => Draft;
  #timer?: ReturnType<typeof setTimeout>;
  /** The entry as this page last read or wrote it. */
  #seen: string | null = null;
  #fault?: DraftFault;

  constructor(name: string, changed: () => void) {
    this.name = name;
    this.#entry = new Stored(`automation-grid-editor:${name}`);
    this.proofs = new Stored(`${this.#entry.key}:proof`);
    this.#changed = changed;
  }

  /** What is kept, if it is not what this page last saw there. */
  news(): Draft | DraftFault | undefined {
    const text = this.#entry.readText();
    if (text === undefined) this.failed = true;
    if (text === undefined || text === this.#seen) return;
    this.#seen = text;
    const found = text === null ? undefined : parseDraft(text);
    this.#fault = typeof found === "string" ? found : undefined;
    return found;
  }

  /** Calls `elsewhere` when another tab may have written, and writes before the page goes. */
  watch(elsewhere: () => void, signal: AbortSignal): void {
    // An edit here that is still to be written is the later one, and the other tab will hear of it.
    this.#entry.watch(() => this.#waiting || elsewhere(), signal);
    addEventListener("pagehide", () => this.#write(), { signal });
    document.addEventListener("visibilitychange", () => this.#write(), { signal });
    signal.addEventListener("abort", () => this.#write());
  }

  /** The draft is asked for when it is time to write. */
  keep(draft: () => Draft): void {
    this.#waiting = draft;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), PAUSE_MS);
  }

  #write(): void {
    const draft = this.#waiting?.();
    const { failed } = this;
    if (!draft) return;
    this.#waiting = undefined;
    this.news();
    const text = orFault(() => formatDraft(draft));
    // What a later release wrote is left for that release.
    this.failed = this.#fault === "later" || typeof text !== "string" || !this.#store(text);
    if (this.failed !== failed) this.#changed();
  }

  #store(text: string): boolean {
    const damaged = new Stored(`${this.#entry.key}:damaged`);
    if (this.#fault && !damaged.writeText(this.#seen ?? "")) return false;
    if (!this.#entry.writeText(text)) return false;
    this.#seen = text;
    this.#fault = undefined;
    return true;
  }
}
