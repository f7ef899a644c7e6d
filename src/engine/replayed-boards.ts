import { CellSet } from "../cells/cell-set.ts";
import { allocate, wordsIn } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { type Checkpoint, Checkpoints } from "./checkpoints.ts";
import { BoardStep, sweptWordsOf } from "./kernels/step.ts";
import { generationsPerSlice, type Source } from "./source.ts";
import type { World } from "./world.ts";

/** More checkpoints than fit in this would hardly be quicker. */
const ENOUGH_BYTES = 64 * 2 ** 20;

/**
 * A bounded board with too many generations to store. It keeps checkpoints, and steps on from the
 * nearest. Once it sees the board repeat, any later generation is one of the cycle.
 */
export class ReplayedBoards implements Source {
  readonly #world: World;
  readonly #checkpoints: Checkpoints<CellSet>;
  /** Later boards are compared with this one, which moves on ever more rarely. */
  #earlier: Checkpoint<CellSet>;
  /** The board repeats this often from `#earlier` on, if that is known. */
  #period = 0;

  constructor(world: World, first: CellSet) {
    this.#world = world;
    this.#checkpoints = new Checkpoints(first);
    this.#earlier = this.#checkpoints.upTo(0);
  }

  get bytes(): number {
    return (this.#checkpoints.all.length + 1) * 4 * wordsIn(this.#world);
  }

  work(generation: number, memoryCap: number): number {
    const world = this.#world;
    const target = this.#withinCycle(generation);
    const start = this.#checkpoints.upTo(target);
    if (start.generation === target) return 1;

    const end = Math.min(target, start.generation + generationsPerSlice(sweptWordsOf(world)));
    const words = allocate(world);
    const step = new BoardStep(world);
    step.run(start.state.words, words);
    for (let at = start.generation + 1; at < end; at++) step.run(words, words);
    const most = Math.min(memoryCap, ENOUGH_BYTES) / words.byteLength - 2;
    this.#checkpoints.add(end, new CellSet(world, words), end, most);
    if (!this.#period) this.#lookForCycle(this.#checkpoints.upTo(end));
    return this.#checkpoints.has(this.#withinCycle(generation)) ? 1 : end / (generation + 1);
  }

  cellsAt(generation: number): CellSet {
    this.#checkpoints.lastRead = this.#withinCycle(generation);
    return this.#checkpoints.upTo(this.#checkpoints.lastRead).state;
  }

  planeAt(generation: number): Quadtree {
    return Quadtree.ofBoard(this.cellsAt(generation));
  }

  #withinCycle(generation: number): number {
    const from = this.#earlier.generation;
    return this.#period && generation > from
      ? from + (generation - from) % this.#period
      : generation;
  }

  #lookForCycle(now: Checkpoint<CellSet>): void {
    const since = now.generation - this.#earlier.generation;
    if (since > 0 && now.state.equals(this.#earlier.state)) this.#period = since;
    else if (since > this.#earlier.generation) this.#earlier = now;
  }
}
