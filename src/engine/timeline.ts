import { finish, type Job } from "../base/job.ts";
import { CellSet } from "../cells/cell-set.ts";
import { type Cell, type PackedFrame, wordsIn } from "../cells/grid.ts";
import type { Quadtree } from "../cells/quadtree.ts";
import { areaOf, gridOf, grown, type Rectangle } from "../cells/rectangle.ts";
import type { Squares } from "../cells/window.ts";
import { stepped } from "./kernels/step.ts";
import { Plane } from "./plane/plane.ts";
import { ReplayedBoards } from "./replayed-boards.ts";
import type { Cells, Source } from "./source.ts";
import { Boards, StoredBoards } from "./stored-boards.ts";
import type { World } from "./world.ts";

/** The last generation of an endless timeline. Past it, whole numbers are not exact. */
export const LAST_GENERATION = 2 ** 53;

export const MEMORY_CAP = 512 * 2 ** 20;

/** What a timeline is derived from. A `Level` is one. */
export interface Setup extends World {
  /** The last generation, or `Infinity`. */
  readonly generations: number;
  readonly fixed: CellSet;
  readonly seed: CellSet;
  /** With open edges, the cells that start off the board. */
  readonly fixedOutside?: Quadtree;
  readonly seedOutside?: Quadtree;
  /** The seed marks a prediction, so the timeline comes from the fixed cells alone. */
  readonly seedIsAnswer?: boolean;
}

/**
 * Every generation of one seed, in any order. What it answers never changes: a generation that is
 * not at hand is computed when it is read. One that it does not have is a `RangeError`, and one that
 * does not fit under `memoryCap` is a `LevelError`.
 */
export class Timeline {
  readonly world: World;
  readonly generations: number;
  /** The most bytes that it may hold. A flat buffer that is already made stays until `release`. */
  memoryCap = MEMORY_CAP;
  readonly #first: CellSet;
  readonly #outside: Quadtree[];
  #source?: Source;
  /** With open edges, the boards that a judge has read. */
  #judged?: Boards;

  constructor(setup: Setup, seed: CellSet) {
    this.world = setup;
    this.generations = setup.generations;
    const { fixed, seedIsAnswer } = setup;
    this.#first = seedIsAnswer ? fixed : fixed.size ? fixed.union(seed) : seed;
    this.#outside = [setup.fixedOutside, setup.seedOutside].filter((tree) => tree !== undefined);
  }

  /** The bytes that `release` would free. */
  get bytes(): number {
    return (this.#source?.bytes ?? 0) + (this.#judged?.bytes ?? 0);
  }

  /** Lets go of all that it can compute again. */
  release(): void {
    this.#source = undefined;
    this.#judged = undefined;
  }

  /** A new timeline of the same cells, with no last generation. */
  endless(): Timeline {
    const [fixedOutside, seedOutside] = this.#outside;
    const first = this.#first;
    const cells = { fixed: first, seed: first, fixedOutside, seedOutside };
    const timeline = startTimeline({ ...this.world, ...cells, generations: Infinity });
    timeline.memoryCap = this.memoryCap;
    return timeline;
  }

  /** Makes a generation cheap to read. */
  *reach(generation: number): Job {
    for (let done = this.#work(generation); done < 1; done = this.#work(generation)) yield done;
  }

  /** With open edges, this and the other readers that do not name the board cover the plane. */
  populationAt(generation: number): number {
    return exact(this.#cellsAt(generation).size, "population", generation);
  }

  isEmptyAt(generation: number): boolean {
    const source = this.#reached(generation);
    if (source instanceof StoredBoards) return source.isEmptyAt(generation);
    return this.#cellsAt(generation).isEmpty;
  }

  /** The box around the live cells, or `null` if there are none. */
  boundsAt(generation: number): Rectangle | null {
    const { bounds } = this.#cellsAt(generation);
    if (bounds) exact(Math.max(bounds.width, bounds.height), "size", generation);
    return bounds;
  }

  /** The live cells in a rectangle, in reading order. */
  regionAt(generation: number, area: Rectangle): Cell[] {
    const { x, y, width, height } = area;
    if (![x, y, width, height].every(Number.isInteger) || width < 0 || height < 0) {
      throw new RangeError(`${width}x${height} at ${x},${y} is not a rectangle of whole cells`);
    }
    if ((width + 1) * (height + 1) > 2 ** 20) return this.planeAt(generation).cells(area);
    return Array.from(this.windowAt(generation, area), (cell) => [x + cell[0], y + cell[1]]);
  }

  /** As `Cells.window`. */
  windowAt(generation: number, area: Rectangle, spare?: CellSet): CellSet {
    return this.#cellsAt(generation).window(area, spare);
  }

  /** `isAlive` for any cell of the plane. */
  holdsAt(generation: number, x: number, y: number): boolean {
    return !this.windowAt(generation, { x, y, width: 1, height: 1 }).isEmpty;
  }

  /** `windowAt` one generation later, also after the last. */
  windowAfter(generation: number, area: Rectangle): CellSet {
    const { rule, edges } = this.world;
    const isOpen = edges === "open";
    const around = isOpen ? grown(area, 1) : areaOf(this.world);
    const cells = this.windowAt(generation, around);
    const next = stepped(isOpen ? { ...gridOf(around), rule, edges: "dead" } : this.world, cells);
    return next.window({ ...area, x: area.x - around.x, y: area.y - around.y });
  }

  /** As `CellSet.shades`, at a cost that follows the squares. */
  shadesAt(generation: number, squares: Squares): Uint8Array {
    return this.#cellsAt(generation).shades(squares);
  }

  /** Every live cell, at a cost that follows the different squares that they make. */
  planeAt(generation: number): Quadtree {
    return this.#reached(generation).planeAt(generation);
  }

  /** The live cells on the board. */
  frameAt(generation: number): CellSet {
    if (this.#judged?.has(generation)) return this.#judged.cellsAt(generation);
    const cells = this.#cellsAt(generation);
    return cells instanceof CellSet ? cells : cells.window(areaOf(this.world));
  }

  /** `frameAt` for a judge, who reads every generation in turn. So they are all stored. */
  packedAt(generation: number): PackedFrame {
    const { world } = this;
    if (world.edges !== "open") {
      const source = this.#reached(generation);
      if (source instanceof StoredBoards) return source.packedAt(generation);
    } else if (this.#canStore(this.memoryCap / 4)) {
      const judged = this.#judged ??= new Boards(world, this.generations, this.#first);
      if (generation === judged.last + 1) judged.append(this.frameAt(generation));
      if (judged.has(generation)) return judged.packedAt(generation);
    }
    return { words: this.frameAt(generation).words, at: 0 };
  }

  /** Whether a cell of the board is alive. */
  isAlive(generation: number, x: number, y: number): boolean {
    return this.frameAt(generation).has(x, y);
  }

  /** The live cells on the board, in reading order. */
  cellsAt(generation: number): Cell[] {
    return [...this.frameAt(generation)];
  }

  #cellsAt(generation: number): Cells {
    if (generation === 0 && !this.#outside.length) return this.#first;
    return this.#reached(generation).cellsAt(generation);
  }

  #reached(generation: number): Source {
    const source = this.#source;
    if (source instanceof StoredBoards && source.has(generation)) return source;
    while (this.#work(generation) < 1);
    return this.#source!;
  }

  #work(generation: number): number {
    const last = Math.min(this.generations, LAST_GENERATION);
    if (!(Number.isInteger(generation) && generation >= 0 && generation <= last)) {
      throw new RangeError(`generation ${generation} is not one of 0 to ${last}`);
    }
    this.#source ??= this.#newSource();
    return this.#source.work(generation, this.memoryCap - (this.#judged?.bytes ?? 0));
  }

  #newSource(): Source {
    const { world } = this;
    if (world.edges === "open") return new Plane(world.rule, this.#first, this.#outside);
    if (!this.#canStore(this.memoryCap)) return new ReplayedBoards(world, this.#first);
    return new StoredBoards(world, this.generations, this.#first);
  }

  #canStore(bytes: number): boolean {
    return (this.generations + 1) * wordsIn(this.world) * 4 <= bytes;
  }
}

function exact(value: number, what: string, generation: number): number {
  if (value <= Number.MAX_SAFE_INTEGER) return value;
  throw new RangeError(
    `the ${what} at generation ${generation} is too large to be exact: 2^53 or more`,
  );
}

/** A timeline of which nothing is computed yet. */
export function startTimeline(setup: Setup, seed: CellSet = setup.seed): Timeline {
  return new Timeline(setup, seed);
}

/**
 * The history of the fixed cells and the seed. A bounded board's is computed in full. An endless or
 * open one computes a generation when it is read.
 */
export function simulate(setup: Setup): Timeline {
  const timeline = startTimeline(setup);
  const { generations, edges } = setup;
  if (edges !== "open" && generations < Infinity) finish(timeline.reach(generations));
  return timeline;
}
