import type { Draft } from "../../src/authoring/draft.ts";
import { formatDraft, parseDraft } from "../../src/authoring/saved-draft.ts";

/** A drag or a typed word is written once. */
const PAUSE_MS = 250;

/** Keeps one draft in `localStorage`. Nothing here throws. */
export class Keeper {
  /** Whether the last draft given could not be kept. */
  failed = false;
  readonly name: string;
  readonly #key: string;
  readonly #changed: () => void;
  #waiting?: Draft;
  #timer?: ReturnType<typeof setTimeout>;
  /** The entry as this page last read or wrote it. */
  #seen: string | null = null;
  #fault?: "later" | "damaged";

  constructor(name: string, changed: () => void) {
    this.name = name;
    this.#key = `automation-grid-editor:${name}`;
    this.#changed = changed;
  }

  /** What is kept, if it is not what this page last saw there. */
  news(): Draft | "later" | "damaged" | undefined {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === this.#seen) return;
      this.#seen = text;
      const found = text === null ? undefined : parseDraft(text);
      this.#fault = typeof found === "string" ? found : undefined;
      return found;
    } catch {
      this.failed = true;
    }
  }

  /** Calls `elsewhere` when another tab may have written, and writes before the page goes. */
  watch(elsewhere: () => void, signal: AbortSignal): void {
    // An edit here that is still to be written is the later one, and the other tab will hear of it.
    const heard = () => this.#waiting || elsewhere();
    addEventListener("storage", ({ key }) => key === this.#key && heard(), { signal });
    addEventListener("pageshow", heard, { signal });
    addEventListener("pagehide", () => this.#write(), { signal });
    document.addEventListener("visibilitychange", () => this.#write(), { signal });
    signal.addEventListener("abort", () => this.#write());
  }

  keep(draft: Draft): void {
    this.#waiting = draft;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), PAUSE_MS);
  }

  #write(): void {
    const draft = this.#waiting, { failed } = this;
    if (!draft) return;
    this.#waiting = undefined;
    this.news();
    // What a later release wrote is left for that release.
    this.failed = this.#fault === "later" || !this.#store(formatDraft(draft));
    if (this.failed !== failed) this.#changed();
  }

  #store(text: string): boolean {
    try {
      if (this.#fault) localStorage.setItem(`${this.#key}:damaged`, this.#seen!);
      localStorage.setItem(this.#key, text);
      this.#seen = text;
      this.#fault = undefined;
      return true;
    } catch {
      return false;
    }
  }
}
