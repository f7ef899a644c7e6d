import { fingerprint } from "../src/puzzle/fingerprint.ts";
import type { Level } from "../src/puzzle/level.ts";

const VERSION = 1;

/**
 * What a player has done on one level, in `localStorage`. The seed and the best win are separate
 * entries, so that trouble with one never costs the other. Nothing here throws.
 */
export class Progress {
  readonly #prefix: string;

  constructor(name: string, level: Level) {
    this.#prefix = `automation-grid:${name}:${fingerprint(level)}:`;
  }

  /** The level as the player left it. The keys are not checked yet. */
  get keys(): Record<string, string> | undefined {
    const keys = this.#read("seed")?.keys;
    // Every save states a size. Without this, rubbish would read as an empty seed.
    return keys?.size ? keys : undefined;
  }

  /** The page's fragment when the seed was saved. If that is a link, the seed came after it. */
  get fragment(): string | undefined {
    return this.#read("seed")?.fragment;
  }

  /** The fewest cells that the player has won with. */
  get best(): number | undefined {
    const used = this.#read("best")?.used;
    return Number.isInteger(used) && used >= 0 ? used : undefined;
  }

  /** False if it could not be kept. */
  saveKeys(keys: Record<string, string>): boolean {
    return this.#write("seed", { keys, fragment: location.hash || undefined });
  }

  /** The best is read afresh, since another tab may have done better. */
  saveWin(used: number, seed: string): boolean {
    return used >= (this.best ?? Infinity) || this.#write("best", { used, seed });
  }

  #entry(name: string) {
    try {
      return JSON.parse(localStorage.getItem(this.#prefix + name)!);
    } catch {
      // Blocked storage and a damaged entry both mean that there is nothing to restore.
    }
  }

  #read(name: string) {
    const entry = this.#entry(name);
    return entry?.version === VERSION ? entry : undefined;
  }

  #write(name: string, entry: object): boolean {
    // What a later release wrote is left for that release.
    if (this.#entry(name)?.version > VERSION) return false;
    try {
      localStorage.setItem(this.#prefix + name, JSON.stringify({ version: VERSION, ...entry }));
      return true;
    } catch {
      return false;
    }
  }
}
