import type { CellSet } from "../cells/cell-set.ts";
import type { Quadtree } from "../cells/quadtree.ts";
import type { Rectangle } from "../cells/rectangle.ts";
import type { Squares } from "../cells/window.ts";

/** Every live cell of one generation, as a `CellSet` or a `Quadtree` has them. */
export interface Cells {
  readonly size: number;
  readonly isEmpty: boolean;
  readonly bounds: Rectangle | null;
  /** It may write over `spare`, an earlier window of the same area, to save making a new one. */
  window(area: Rectangle, spare?: CellSet): CellSet;
  shades(squares: Squares): Uint8Array;
}

/** One way to compute and keep the generations behind a `Timeline`. */
export interface Source {
  readonly bytes: number;
  /**
   * Works for about a millisecond towards a generation, and tells how near it is: 1 once it can be
   * read. Calls for different generations may be mixed freely.
   */
  work(generation: number, memoryCap: number): number;
  /** For a generation that has just been reached. It is good until the next call of `work`. */
  cellsAt(generation: number): Cells;
  /** The same, to keep. */
  planeAt(generation: number): Quadtree;
}

/** Work is counted in rough nanoseconds, so that no choice rests on a clock. */
export const MILLISECOND = 1e6;

/** How many generations of a bounded board of some words take about a millisecond. */
export function generationsPerSlice(words: number): number {
  return Math.ceil(MILLISECOND / (3 * words + 100));
}
