import { strideOf, wordsIn } from "../cells/grid.ts";
import { hasBirthFromNothing } from "../rules/rule.ts";
import { activeRuns, REACH } from "./activity.ts";
import { BoardStep, type Run } from "./kernels/step.ts";
import type { World } from "./world.ts";

/** How many generations a busy board is stepped in full before it is looked at again. */
const BUSY = 16;

/** On a board of fewer words, looking for what to skip costs more than it saves. */
const SMALL = 128;

/** Oscillators are skipped if their period divides this power of two. */
const LONGEST_PERIOD = 16;

/**
 * Fills a flat buffer of generations in order, at a cost that follows activity. It works only in
 * the band of rows that life has come near, so the memory of the others is never touched. Within
 * that, the parts that repeat are copied from an earlier generation.
 */
export class Stepper {
  readonly #world: World;
  readonly #words: Int32Array;
  readonly #size: number;
  /** The band, as a board of its own, and where it starts and ends in a generation. */
  #band: BoardStep;
  #start = 0;
  #end: number;
  /** The parts of the band that do not repeat with `#period`. */
  #runs?: Run[];
  #period = 2;
  #nextLook: number;

  constructor(world: World, words: Int32Array) {
    this.#world = world;
    this.#band = new BoardStep(world);
    this.#words = words;
    this.#size = this.#end = wordsIn(world);
    this.#nextLook = this.#end < SMALL || world.shift ? -1 : 0;
  }

  /** Whether the whole board repeats, so that nothing more is written. */
  get hasSettled(): boolean {
    return this.#runs?.length === 0;
  }

  /** The generation that is written in place of this one. */
  writtenAs(generation: number): number {
    const last = this.#nextLook;
    if (!this.hasSettled || generation <= last) return generation;
    return last - (last - generation & this.#period - 1);
  }

  /** Writes the generation after this one. Generations must be given in order, from 0. */
  stepFrom(generation: number): void {
    if (generation === this.#nextLook) this.#look(generation);
    if (this.hasSettled) return;
    const words = this.#words;
    const now = generation * this.#size + this.#start;
    const next = now + this.#size;
    if (this.#runs) {
      const earlier = next - this.#period * this.#size;
      words.copyWithin(next, earlier, earlier + this.#end - this.#start);
      for (const run of this.#runs) {
        run.top--;
        run.bottom++;
      }
    }
    this.#band.run(words, words, this.#runs, now, next);
  }

  isEmptyAt(generation: number): boolean {
    const words = this.#words;
    const base = this.writtenAs(generation) * this.#size;
    for (let i = base + this.#start; i < base + this.#end; i++) if (words[i]) return false;
    return true;
  }

  #look(generation: number): void {
    this.#widen(generation);
    // What has just settled shows only a period later, so at first the period is short.
    if (generation >= 16 * this.#period && this.#period < LONGEST_PERIOD) this.#period *= 2;
    this.#runs = generation
      ? activeRuns(
        this.#band.world,
        this.#bandAt(generation),
        this.#bandAt(generation - this.#period),
      )
      : undefined;
    if (this.hasSettled) return;
    this.#nextLook += this.#runs || !generation ? REACH : BUSY;
  }

  #bandAt(generation: number): Int32Array {
    const base = generation * this.#size;
    return this.#words.subarray(base + this.#start, base + this.#end);
  }

  /** Makes the band hold all that can come alive before the next look. */
  #widen(generation: number): void {
    const { columns, rows, rule, edges } = this.#world;
    const stride = strideOf(this.#world);
    const cells = this.#bandAt(generation);
    let first = 0;
    let last = cells.length - 1;
    while (first < last && !cells[first]) first++;
    while (first < last && !cells[last]) last--;
    const rowOf = (i: number) => (this.#start + i) / stride | 0;
    let top = rowOf(first) - BUSY;
    let bottom = rowOf(last) + BUSY + 1;
    if (generation) {
      top = Math.min(top, rowOf(0));
      bottom = Math.max(bottom, rowOf(cells.length));
    }
    const isAnywhere = hasBirthFromNothing(rule) || edges === "wrap" && (top < 0 || bottom > rows);
    if (isAnywhere || top < 0) top = 0;
    if (isAnywhere || bottom > rows) bottom = rows;
    if (bottom - top !== this.#band.world.rows) {
      this.#band = new BoardStep({ columns, rows: bottom - top, rule, edges });
    }
    this.#start = top * stride;
    this.#end = bottom * stride;
  }
}
