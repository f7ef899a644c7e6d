import { LevelError } from "../base/error.ts";
import { finish, type Job } from "../base/job.ts";
import { grouped } from "../base/text.ts";
import { cellsOfRuns } from "./cell-list.ts";
import type { CellSet, RunVisitor } from "./cell-set.ts";
import type { Cell } from "./grid.ts";
import { encloses, type Rectangle } from "./rectangle.ts";
import { combined, copied, moving, rootOfBoard } from "./tree/edit.ts";
import { boundsOf, shadesOf, visitingRuns, windowOf } from "./tree/read.ts";
import type { Root } from "./tree/root.ts";
import { Store } from "./tree/store.ts";
import { Runs } from "./tree/runs.ts";
import type { Squares } from "./window.ts";

/** A few kilobytes can describe more cells than fit in memory as pairs. */
export const MAX_LISTED = 8_000_000;

export function checkListed(count: number): void {
  if (count > MAX_LISTED) {
    throw new LevelError(
      "pattern",
      `${grouped(count)} cells are over the limit of 8,000,000 in a list`,
    );
  }
}

/**
 * Live cells anywhere on the plane. It never changes, and it holds each different square once, so a
 * vast but regular pattern is small.
 */
export class Quadtree implements Iterable<Cell> {
  /** For `cells/` and `engine/` only. It is always trimmed. */
  readonly root: Root;

  constructor(root: Root) {
    this.root = root;
  }

  static of(cells: Iterable<Cell> = []): Quadtree {
    const builder = new QuadtreeBuilder();
    for (const [x, y] of cells) builder.add(x, y);
    return builder.build();
  }

  static ofBoard(cells: CellSet): Quadtree {
    return new Quadtree(finish(rootOfBoard(new Store(), cells)));
  }

  /** Exact up to 2^53. */
  get size(): number {
    const { store, node, level } = this.root;
    return store.population(node, level);
  }

  get isEmpty(): boolean {
    return !this.root.node;
  }

  /** Trees that come of one another by `union`, `difference` and the like share these bytes. */
  get bytes(): number {
    return this.root.store.bytes;
  }

  /** The box around the cells, or `null` if there are none. */
  get bounds(): Rectangle | null {
    return boundsOf(this.root);
  }

  has(x: number, y: number): boolean {
    return this.window({ x, y, width: 1, height: 1 }).has(0, 0);
  }

  /** Any rectangle, as a board of its own. `window(areaOf(board))` gives the cells on a board. */
  window(area: Rectangle): CellSet {
    return windowOf(this.root, area);
  }

  /** As `CellSet.shades`, at a cost that follows the squares. */
  shades(squares: Squares): Uint8Array {
    return shadesOf(this.root, squares);
  }

  /** This and `difference` are quickest when the other tree is the smaller. */
  union(other: Quadtree): Quadtree {
    return this.#combine(other, (a, b) => a | b);
  }

  difference(other: Quadtree): Quadtree {
    return this.#combine(other, (a, b) => a & ~b);
  }

  /** Moved right and down. */
  moved(dx: number, dy: number): Quadtree {
    return finish(this.moving(dx, dy));
  }

  *moving(dx: number, dy: number): Job<Quadtree> {
    return dx || dy ? new Quadtree(yield* moving(this.root, dx, dy)) : this;
  }

  equals({ root }: Quadtree): boolean {
    if (root.level !== this.root.level) return false;
    const store = root.store === this.root.store ? root.store : new Store();
    return copied(store, root).node === copied(store, this.root).node;
  }

  /** Visits the longest runs of cells, in reading order: all, or those within an area. */
  forEachRun(visit: RunVisitor, area?: Rectangle): void {
    finish(this.visitingRuns(visit, area));
  }

  /** `forEachRun` as a job. */
  visitingRuns(visit: RunVisitor, area?: Rectangle): Job {
    return visitingRuns(this.root, visit, area);
  }

  /** The cells in reading order: all, or those within an area. Too many are a `LevelError`. */
  cells(area?: Rectangle): Cell[] {
    if (this.size > MAX_LISTED) {
      if (!area || encloses(area, this.bounds!)) checkListed(this.size);
      let count = 0;
      this.forEachRun((_x, _y, length) => checkListed(count += length), area);
    }
    return cellsOfRuns({ forEachRun: (visit) => this.forEachRun(visit, area) });
  }

  [Symbol.iterator](): Iterator<Cell> {
    return this.cells().values();
  }

  #combine(other: Quadtree, operate: (a: number, b: number) => number): Quadtree {
    return new Quadtree(combined(this.root, other.root, operate));
  }
}

/** Gathers runs of cells, in any order. Past 2^22 squares of 16 by 16 it throws a `LevelError`. */
export class QuadtreeBuilder {
  readonly #runs = new Runs();

  /** Adds `length` cells, from `x,y` rightwards. */
  add(x: number, y: number, length = 1): this {
    this.#runs.add(x, y, length);
    return this;
  }

  build(): Quadtree {
    return new Quadtree(this.#runs.toRoot());
  }
}

/** Two that are missing are the same. */
export function sameTree(a?: Quadtree, b?: Quadtree): boolean {
  return a === b || !!a && !!b && a.equals(b);
}
