import { allocate, countBits, type World } from "../life/grid.ts";
import { step } from "../life/step.ts";
import { Referee } from "../puzzle/outcome.ts";
import type { Arena, Bit } from "./arena.ts";

/** How a seed did. */
export interface Reading {
  /** 0 for a win, and the larger the further from one. */
  readonly shortfall: number;
  /** Seeds that fall short in the same way have the same kind. */
  readonly kind: number;
}

/** Words stepped between two yields. */
const PACE = 1 << 14;
/** A target further than this from every live cell is as far as any other. */
const HORIZON = 12;
/** Each step of this rule widens a shape by one cell. */
const WIDEN = { birth: 0b1_1111_1110, survival: 0b1_1111_1111 };

/**
 * Measures how near a seed comes to winning, to guide a search that proves nothing. It plays on
 * past the arena's rim, so with open edges it is an estimate.
 */
export class Gauge {
  readonly #arena: Arena;
  readonly #referee: Referee;
  readonly #widening: World;
  readonly #buffers: Int32Array[];
  #work = 0;

  constructor(arena: Arena) {
    const { level } = arena, { columns, rows, edges } = level;
    this.#arena = arena;
    this.#referee = new Referee(level);
    this.#widening = { columns, rows, edges, rule: WIDEN };
    this.#buffers = Array.from({ length: 4 }, () => allocate(level));
  }

  *read(seed: readonly Bit[]): Generator<void, Reading> {
    const { level } = this.#arena, referee = this.#referee, isClear = level.goal === "clear";
    let [frame, next, trail, landmark] = this.#buffers;
    frame.set(level.fixed.words);
    for (const bit of seed) frame[bit >> 5] |= 1 << bit;
    trail.fill(0);
    landmark.fill(0);
    referee.restart();

    let mostTargets = 0, fewestCells = Infinity;
    for (let generation = 0; generation <= level.generations; generation++) {
      let alive = 0, news = 0, cells = 0;
      for (let i = 0; i < frame.length; i++) {
        alive |= frame[i];
        news |= frame[i] ^ landmark[i];
        trail[i] |= frame[i];
        if (isClear) cells += countBits(frame[i]);
      }
      const verdict = referee.see(frame, !alive);
      if (verdict === "won") return { shortfall: 0, kind: 0 };
      if (verdict || generation && !news || !alive && !(level.rule.birth & 1)) break;
      mostTargets = Math.max(mostTargets, referee.count);
      fewestCells = Math.min(fewestCells, cells);
      // Brent's way to notice a cycle: compare with the last generation that was a power of two.
      if (!(generation & generation - 1)) landmark.set(frame);
      step(level, frame, next);
      [frame, next] = [next, frame];
      if (this.#isDue()) yield;
    }

    // A seed is the nearer to clearing the board the fewer cells it leaves, wherever they are.
    if (isClear) return { shortfall: fewestCells, kind: hashOf(frame) & 15 };
    let distance = 0;
    for (let reach = 0; reach < HORIZON; reach++) {
      const missed = countOutside(level.targets.words, trail);
      if (!missed) break;
      distance += missed;
      step(this.#widening, trail, next);
      [trail, next] = [next, trail];
      if (this.#isDue()) yield;
    }
    const shortfall = Math.max(0.5, level.targets.size - mostTargets) + distance / HORIZON;
    return { shortfall, kind: hashOf(referee.waiting) };
  }

  #isDue(): boolean {
    this.#work += this.#buffers[0].length;
    if (this.#work < PACE) return false;
    this.#work = 0;
    return true;
  }
}

function countOutside(cells: Int32Array, shape: Int32Array): number {
  let count = 0;
  for (let i = 0; i < cells.length; i++) if (cells[i]) count += countBits(cells[i] & ~shape[i]);
  return count;
}

function hashOf(words: ArrayLike<number>): number {
  let hash = 0;
  for (let i = 0; i < words.length; i++) {
    hash = Math.imul(hash ^ hash >>> 15 ^ words[i], 0x9e3779b1);
  }
  return hash >>> 8;
}
