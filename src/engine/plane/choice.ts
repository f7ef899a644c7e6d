import { MILLISECOND } from "../source.ts";
import type { Hop } from "./hop.ts";

/** HashLife may risk this share of the work that tiles have done and would still need. */
const RISK = 1 / 8;

/**
 * However far there is to go, it may risk only a first grant, the work of some generations, and as
 * much as tiles have done. So tiles do most of a long jump's early chaos.
 */
const FIRST_GRANT = 80 * MILLISECOND;
const GRANTED_GENERATIONS = 512;

/** The least that is worth risking. It doubles with each trial that HashLife loses. */
const FIRST_STAKE = 10 * MILLISECOND;

/** So that a pattern that turns chaotic is soon noticed. */
const MOST_SAVED = 200 * MILLISECOND;

/** Work that falls to this share while the generations grow by half is that of chaos dying down. */
const SETTLING = 0.87;

/** In a hop of fewer generations, HashLife has no time to skip. */
const SHORT_HOP = 16;

/** The work of moving a block between a tree and a tile. */
export const MOVE_WORK = 700;

/**
 * Chooses between tiles and HashLife by the work that each has done. The cost of tiles is easy to
 * foresee, and that of HashLife is not. So it gets trials, and goes on for as long as it pays.
 */
export class Choice {
  /** The work of the latest generation in tiles. */
  #generationWork = 0;
  /** The same for each block that holds a cell. At first, every row of it is taken to be busy. */
  #blockWork = 100;
  #doneInTiles = 0;
  #generationsInTiles = 0;
  /** While chaos dies down, tiles grow cheaper by themselves and HashLife gets no trial. */
  #trend = { isSettling: false, work: 0, until: 0 };
  /** What HashLife has saved, less what it has lost. */
  #saved = 0;
  #stake = FIRST_STAKE;
  #isHashing = false;
  /** What HashLife has lost in short hops since the last long one. */
  #lostInHops = 0;

  /** What tiles would need: from where they are, or from a tree of some blocks. */
  tileWork(generations: number, blocks?: number): number {
    return generations * (blocks === undefined ? this.#generationWork : blocks * this.#blockWork);
  }

  /** `step` is the length of HashLife's next, and `blocks` as in `tileWork`. */
  prefersTiles({ from, to, at }: Hop, step: number, blocks?: number): boolean {
    if (to - from < SHORT_HOP) {
      return (blocks ?? 0) * MOVE_WORK < this.#lostInHops + MILLISECOND / 4;
    }
    const done = this.#doneInTiles;
    const ahead = this.tileWork(to - at, blocks);
    const most = FIRST_GRANT + this.tileWork(GRANTED_GENERATIONS, blocks) + done;
    const funds = this.#saved + Math.min(RISK * (done + ahead), most);
    const wasHashing = this.#isHashing;
    // A step earns nothing until it ends, so it is lent what it will earn.
    this.#isHashing = wasHashing
      ? funds > -this.tileWork(step, blocks)
      : funds > this.#stake && !this.#trend.isSettling;
    if (wasHashing && !this.#isHashing) this.#stake *= 2;
    return !this.#isHashing;
  }

  /** A first generation whose blocks are full of different leaves is a soup, and will settle. */
  noteStart(blocks: number, leaves: number): void {
    if (leaves > 3 * blocks) this.#trend = { isSettling: true, work: Infinity, until: 2048 };
  }

  noteTiles(work: number, generations: number): void {
    this.#doneInTiles += work;
    this.#generationsInTiles += generations;
    this.#generationWork = work / generations;
    if (this.#generationsInTiles < this.#trend.until) return;
    this.#trend = {
      isSettling: this.#generationWork < SETTLING * this.#trend.work,
      work: this.#generationWork,
      until: 1.5 * this.#generationsInTiles,
    };
  }

  /** Takes the blocks of the generation that the tiles are at. */
  noteBlocks(blocks: number): void {
    this.#blockWork = this.#generationWork / (blocks + 1);
  }

  noteHashLife({ from, to }: Hop, work: number, generations: number, blocks: number): void {
    const saved = this.tileWork(generations, blocks) - work;
    if (to - from < SHORT_HOP) this.#lostInHops -= saved;
    else {
      this.#lostInHops = 0;
      this.#saved = Math.min(this.#saved + saved, MOST_SAVED);
    }
  }
}
