import type { PropertyValues, ReactiveController, ReactiveElement } from "lit";
import { LevelError, orFault, reasonOf } from "../../src/base/error.ts";
import {
  keysFromAttributes,
  LEVEL_KEYS,
  type LevelKey,
  type LevelKeys,
} from "../../src/level/keys.ts";
import { MARK_KEYS } from "../../src/level/keys/mark.ts";
import { jsonOf } from "../../src/level/keys/values.ts";
import { readChildren } from "../shared/children.ts";
import { fetchKeys } from "../shared/fetch-text.ts";
import type { Say } from "../shared/words.ts";

export interface SourceHost extends ReactiveElement, LevelKeys {
  src?: string | null;
  linkKeys?: LevelKeys;
}

/** All of a level's keys, or why there are none, or undefined while some are still to come. */
export type Gathered = LevelKeys | LevelError | undefined;

/** Gathers a level's keys from the file at `src`, then the children, then the attributes. */
export class Source implements ReactiveController {
  src = "";
  readonly #host: SourceHost;
  readonly #say: Say;
  readonly #children = new MutationObserver(() => this.#changed());
  /** Undefined while the file is on its way. */
  #file: Gathered = {};
  #request?: AbortController;
  #gathered: Gathered;
  #stale = true;

  constructor(host: SourceHost, say: Say) {
    this.#host = host;
    this.#say = say;
    host.addController(this);
  }

  hostConnected(): void {
    const everything = { childList: true, subtree: true, characterData: true };
    this.#children.observe(this.#host, { ...everything, attributeFilter: [...MARK_KEYS] });
    this.#changed();
  }

  hostDisconnected(): void {
    this.#children.disconnect();
  }

  /** It gives the same object until a key has another value. */
  read(changed: PropertyValues): Gathered {
    const isStale = this.#stale || this.#children.takeRecords().length > 0;
    if (!isStale && !["src", ...LEVEL_KEYS].some((key) => changed.has(key))) return this.#gathered;
    this.#stale = false;
    const gathered = this.#gather();
    if (!sameKeys(gathered, this.#gathered)) this.#gathered = gathered;
    return this.#gathered;
  }

  /** An error that names the file, if the value at fault came from there. */
  blame(error: LevelError): LevelError {
    const { src } = this;
    const { key } = error;
    if (!(key in (this.#file ?? {})) || this.#host[key as LevelKey]) return error;
    // A pattern file is a seed, but its author wrote no such key.
    const reason = key === "seed" ? reasonOf(error) : error.message;
    return new LevelError(key === "seed" ? "src" : key, this.#say("srcFailed", { src, reason }));
  }

  #changed(): void {
    this.#stale = true;
    this.#host.requestUpdate();
  }

  #gather(): Gathered {
    const host = this.#host;
    const { ownerDocument } = host;
    this.#follow(host.src?.trim() ?? "");
    if (ownerDocument.readyState === "loading" && !host.nextSibling) {
      // The parser may not have reached the last child yet.
      ownerDocument.addEventListener("DOMContentLoaded", () => this.#changed(), { once: true });
      return;
    }
    if (!this.#file || this.#file instanceof LevelError) return this.#file;
    return orFault(() => {
      const { linkKeys } = host;
      const attributes = { ...linkKeys, ...keysFromAttributes(linkKeys ?? host) };
      const hasOtherSeed = this.src || attributes.seed || attributes.generate;
      const { pattern, marks } = readChildren(host, !hasOtherSeed);
      const keys = { ...this.#file, ...pattern && { seed: pattern }, ...attributes };
      if (!marks.length) return keys;
      return { ...keys, marks: JSON.stringify([jsonOf(keys, "marks") ?? [], marks].flat()) };
    });
  }

  async #follow(src: string): Promise<void> {
    if (src === this.src) return;
    this.src = src;
    this.#request?.abort();
    this.#file = src ? undefined : {};
    if (!src) return;
    this.#request = new AbortController();
    const { signal } = this.#request;
    const file = await fetchKeys(src, this.#say, signal).catch((error: LevelError) => error);
    if (signal.aborted) return;
    this.#file = file;
    this.#changed();
  }
}

/** Frameworks pass a new array, or a number for its text, on every render. */
export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || `${a}` === `${b}` && !`${a}`.startsWith("[object");
}

function sameKeys(a: Gathered, b: Gathered): boolean {
  if (a instanceof LevelError && b instanceof LevelError) return a.message === b.message;
  if (!a || !b || a instanceof LevelError || b instanceof LevelError) return a === b;
  return LEVEL_KEYS.every((key) => sameValue(a[key], b[key]));
}
