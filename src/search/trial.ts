import { allocate } from "../life/grid.ts";
import { step } from "../life/step.ts";
import { Referee } from "../puzzle/outcome.ts";
import type { Arena } from "./arena.ts";

/** "promising" is a win, or a history that has left the arena: the player's code decides it. */
export type Fate = "lost" | "promising" | "paused";

/** Words stepped between two pauses. */
const PACE = 1 << 15;
/** The size of the table of lost positions. A larger one would wait on memory. */
const TABLE_WORDS = 1 << 18;

/**
 * Plays seeds one after another, each only until it reaches a position that is known to lose.
 *
 * A position is a board and the targets still waiting; with the generations left, it decides all
 * that follows. One that lost from some generation loses from any later one, where it has less
 * time. One that comes round again within a history is a cycle with no win in it. Both are found
 * by entering each position as it is met, and taking a winner's positions out again. Entries are
 * compared whole, so a clash of hashes costs time and never an answer.
 */
export class Trial {
  readonly #arena: Arena;
  readonly #referee: Referee;
  readonly #buffers: Int32Array[];
  /** Each entry is a generation (0 if unused), a board, and the waiting targets. */
  readonly #table: Int32Array;
  readonly #entrySize: number;
  readonly #hashShift: number;
  /** For each generation of the current seed, where it was entered. */
  readonly #entries: Int32Array;
  #frame: Int32Array;
  #generation = 0;
  #work = 0;

  constructor(arena: Arena) {
    const { level } = arena;
    this.#arena = arena;
    this.#referee = new Referee(level);
    this.#buffers = [allocate(level), allocate(level)];
    this.#frame = this.#buffers[0];
    this.#entrySize = 1 + this.#frame.length + this.#referee.waiting.length;
    const bits = Math.max(3, Math.floor(Math.log2(TABLE_WORDS / this.#entrySize)));
    this.#table = new Int32Array(this.#entrySize << bits);
    this.#hashShift = 32 - bits;
    this.#entries = new Int32Array(level.generations + 1);
  }

  /** `frame` is generation 0. It is not written to. */
  start(frame: Int32Array): Fate {
    this.#frame = frame;
    this.#generation = 0;
    this.#referee.restart();
    const verdict = this.#referee.see(frame, false);
    if (verdict) return verdict === "won" ? "promising" : "lost";
    return this.resume();
  }

  resume(): Fate {
    const arena = this.#arena, { level } = arena, referee = this.#referee;
    while (this.#generation < level.generations) {
      if (arena.leaks(this.#frame)) return "promising";
      if (this.#work > PACE) {
        this.#work = 0;
        return "paused";
      }
      const frame = this.#buffers[this.#generation++ & 1];
      step(level, this.#frame, frame);
      this.#frame = frame;
      this.#work += frame.length;

      let hash = 0, alive = 0;
      for (let i = 0; i < frame.length; i++) {
        alive |= frame[i];
        hash = Math.imul(hash ^ hash >>> 15 ^ frame[i], 0x9e3779b1);
      }
      const verdict = referee.see(frame, !alive);
      if (verdict) return verdict === "won" ? "promising" : "lost";
      // Only a B0 rule brings an empty board back.
      if (!alive && !(level.rule.birth & 1) || this.#enter(hash)) break;
    }
    return "lost";
  }

  /** Must be called if the last seed won, as its positions were entered as lost. */
  retract(): void {
    for (let g = 1; g <= this.#generation; g++) this.#table[this.#entries[g]] = 0;
  }

  /** Enters the current position, unless it is known to lose: then it is true. */
  #enter(hash: number): boolean {
    const table = this.#table, frame = this.#frame, { waiting, count } = this.#referee;
    const entry = (Math.imul(hash + count, 0x85ebca6b) >>> this.#hashShift) * this.#entrySize;
    // The entry is overwritten as it is compared: whatever differs gives way to the newer position.
    let at = entry + 1, differs = 0;
    for (let i = 0; i < frame.length; i++, at++) {
      differs |= table[at] ^ frame[i];
      table[at] = frame[i];
    }
    for (let i = 0; i < waiting.length; i++, at++) {
      differs |= table[at] ^ waiting[i];
      table[at] = waiting[i];
    }
    if (!differs && table[entry] && table[entry] <= this.#generation) return true;
    table[entry] = this.#generation;
    this.#entries[this.#generation] = entry;
    return false;
  }
}
