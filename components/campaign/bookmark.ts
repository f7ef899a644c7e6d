const VERSION = 1;

/** The level of one course that the player had open, in `localStorage`. Nothing here throws. */
export class Bookmark {
  readonly #key: string;

  constructor(name: string, course: string) {
    this.#key = `automation-grid:${name}:${course}:place`;
  }

  get id(): string | undefined {
    const entry = this.#entry();
    return entry?.version === VERSION ? entry.id : undefined;
  }

  set id(id: string) {
    // What a later release wrote is left for that release.
    if (this.#entry()?.version > VERSION) return;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, id }));
    } catch {
      // The board tells the player when storage is not to be had.
    }
  }

  #entry() {
    try {
      return JSON.parse(localStorage.getItem(this.#key)!);
    } catch {
      // Blocked storage and a damaged entry both mean that play starts from the first level.
    }
  }
}
