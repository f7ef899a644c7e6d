import { CellSet } from "../cells/cell-set.ts";
import { type PackedFrame, wordsIn } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { sweptWordsOf } from "./kernels/step.ts";
import { generationsPerSlice, type Source } from "./source.ts";
import { Stepper } from "./stepper.ts";
import type { World } from "./world.ts";

/** Small histories are cut from a shared buffer, since one of their own costs more than filling it. */
const SHARED_WORDS = 1 << 13;
let shared = new ArrayBuffer(0);
let used = 0;

function zeros(length: number): Int32Array {
  if (length > SHARED_WORDS / 8) return new Int32Array(length);
  if (used + 4 * length > shared.byteLength) {
    shared = new ArrayBuffer(4 * SHARED_WORDS);
    used = 0;
  }
  const words = new Int32Array(shared, used, length);
  used += 4 * length;
  return words;
}

/** The board at every generation in one flat buffer, at a bit a cell, filled in order. */
export class Boards {
  /** The last generation that is filled. */
  last = 0;
  protected readonly words: Int32Array;
  readonly #world: World;
  readonly #size: number;

  constructor(world: World, generations: number, first: CellSet) {
    this.words = zeros(wordsIn(world) * (generations + 1));
    this.words.set(first.words);
    this.#world = world;
    this.#size = wordsIn(world);
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  has(generation: number): boolean {
    return generation >>> 0 === generation && generation <= this.last;
  }

  append(next: CellSet): void {
    this.words.set(next.words, ++this.last * this.#size);
  }

  cellsAt(generation: number): CellSet {
    const at = this.writtenAs(generation) * this.#size;
    return new CellSet(this.#world, this.words.subarray(at, at + this.#size));
  }

  packedAt(generation: number): PackedFrame {
    return { words: this.words, at: this.writtenAs(generation) * this.#size };
  }

  /** The generation in the buffer that has this one's cells. */
  protected writtenAs(generation: number): number {
    return generation;
  }
}

/** A bounded board, stepped straight into the flat buffer. */
export class StoredBoards extends Boards implements Source {
  readonly #stepper: Stepper;
  readonly #slice: number;

  constructor(world: World, generations: number, first: CellSet) {
    super(world, generations, first);
    this.#stepper = new Stepper(world, this.words);
    this.#slice = generationsPerSlice(sweptWordsOf(world));
  }

  work(generation: number): number {
    if (this.#stepper.hasSettled) this.last = Math.max(this.last, generation);
    const end = Math.min(generation, this.last + this.#slice);
    for (; this.last < end; this.last++) this.#stepper.stepFrom(this.last);
    return end < generation ? end / generation : 1;
  }

  isEmptyAt(generation: number): boolean {
    return this.#stepper.isEmptyAt(generation);
  }

  planeAt(generation: number): Quadtree {
    return Quadtree.ofBoard(this.cellsAt(generation));
  }

  protected override writtenAs(generation: number): number {
    return this.#stepper.writtenAs(generation);
  }
}
