import { CellSet } from "./cell-set.ts";
import { allocate, type Cell, wordsIn, type World } from "./grid.ts";
import { step } from "./step.ts";

/** What a history is derived from. A `Level` is one. */
export interface Setup extends World {
  /** The last generation, or `Infinity`. */
  readonly generations: number;
  readonly fixed: CellSet;
  readonly seed: CellSet;
}

/** Asked between small pieces of a long job; true means "stop for now". */
export type Stop = () => boolean;

/**
 * Every generation of one seed. What it answers never changes: a generation that is not computed
 * yet is computed when it is read. A generation outside 0 to `generations` is a `RangeError`.
 */
export interface History {
  readonly world: World;
  readonly generations: number;
  /** Works towards making `generation` cheap to read, until `stop`. True once it is. */
  prepare(generation: number, stop?: Stop): boolean;
  /** The live cells on the board. */
  frameAt(generation: number): CellSet;
  /** The board one generation later, also after the last. */
  frameAfter(generation: number): CellSet;
  /** With open edges, these two cover the whole plane. */
  populationAt(generation: number): number;
  isEmptyAt(generation: number): boolean;
  isAlive(generation: number, x: number, y: number): boolean;
  cellsAt(generation: number): Cell[];
}

/** A history of which nothing is computed yet, for work in slices. */
export function startHistory(setup: Setup, seed: CellSet = setup.seed): History {
  const size = wordsIn(setup), words = allocate(setup, setup.generations + 1);
  const slot = (g: number) => words.subarray(g * size, g * size + size);
  words.set(setup.fixed.union(seed).words);
  let computed = 0;
  const history: History = {
    world: setup,
    generations: setup.generations,
    prepare(generation, stop) {
      while (computed < generation) {
        step(setup, slot(computed), slot(++computed));
        if (stop?.()) break;
      }
      return computed >= generation;
    },
    frameAt: (g) => (history.prepare(g), new CellSet(setup, slot(g))),
    frameAfter(g) {
      const next = allocate(setup);
      step(setup, history.frameAt(g).words, next);
      return new CellSet(setup, next);
    },
    populationAt: (g) => history.frameAt(g).size,
    isEmptyAt: (g) => history.populationAt(g) === 0,
    isAlive: (g, x, y) => history.frameAt(g).has(x, y),
    cellsAt: (g) => [...history.frameAt(g)],
  };
  return history;
}

/** Computes and stores every generation of the fixed cells and the seed. */
export function simulate(setup: Setup): History {
  const history = startHistory(setup);
  if (setup.generations < Infinity) history.prepare(setup.generations);
  return history;
}
