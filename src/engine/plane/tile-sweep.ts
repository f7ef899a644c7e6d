import type { Cell } from "../../cells/grid.ts";
import type { Kernel } from "../kernels/kernel.ts";
import { LAYOUT, rowsAt, TILE, TileMap } from "./tile-map.ts";

const { PAGE, AROUND, AWAKE, SIDE } = LAYOUT;

/** The work of visiting a tile, and of stepping one of its rows. */
const VISIT_WORK = 25;
const ROW_WORK = 3;

// Among the nine tiles around a tile.
const NORTH = 1;
const WEST = 3;
const EAST = 5;
const SOUTH = 7;

const changes = /* @__PURE__ */ new Int32Array(2);

/** Spaceships that fly together. After each round of their phases, they have moved by `dx,dy`. */
export interface Flotilla {
  /** The generation of the first phase. */
  readonly from: number;
  readonly phases: Cell[][];
  readonly dx: number;
  readonly dy: number;
}

/**
 * Steps the plane tile by tile. A row is stepped only if a cell beside it differs from two
 * generations before. Any other is already in the page that is being written, so whatever is still
 * or of period 2 costs nothing.
 */
export class TileSweep {
  readonly tiles = new TileMap();
  /** These have been taken out of the tiles. */
  readonly escaped: Flotilla[] = [];
  generation: number;
  /** All that has been done. */
  work = 0;
  readonly kernel: Kernel;
  /** The tiles that are still to be stepped in this generation, and those for the next. */
  #awake: number[] = [];
  #woken: number[] = [];
  #pruneAt = 64;

  constructor(kernel: Kernel, generation: number) {
    this.kernel = kernel;
    this.generation = generation;
  }

  /** Call it once the tiles hold the first generation. */
  start(): void {
    const { tiles } = this;
    const page = this.generation % 2 | 0;
    for (let tile = TILE, end = tiles.end; tile < end; tile += TILE) {
      const at = tile + rowsAt(this.generation);
      const rows = tiles.liveRowsAt(at);
      if (rows) this.#spread(tile, page, rows, tiles.columnsAt(at));
    }
    // The other page is not the generation before, so these rows are stepped in the next one too.
    this.#awake = [...this.#woken];
    const { words } = tiles;
    for (const tile of this.#awake) words[tile + AWAKE + 1 - page] = words[tile + AWAKE + page];
  }

  /**
   * Steps towards a generation for about `budget`, or until there are more than `most` tiles. False
   * if it has not ended a generation. Until it does, the one before can still be read.
   */
  advance(target: number, budget: number, most: number): boolean {
    const first = this.generation;
    let left = budget | 0;
    while (this.generation < target && left > 0) {
      left = this.#stepAwake(this.generation % 2 | 0, left);
      if (this.#awake.length) break;
      const awake = this.#woken;
      this.#woken = this.#awake;
      this.#awake = awake;
      this.generation = awake.length ? this.generation + 1 : target;
      if (this.tiles.count > this.#pruneAt) {
        this.tiles.prune();
        this.#pruneAt = 1.5 * this.tiles.count + 64 | 0;
      }
      if (this.tiles.count > most) break;
    }
    this.work += budget - left;
    return this.generation > first;
  }

  /** Gives what is left of the budget. */
  #stepAwake(page: number, budget: number): number {
    const awake = this.#awake;
    const { tile: step, terms } = this.kernel;
    const from = page * PAGE;
    const to = PAGE - from + 1;
    while (awake.length && budget > 0) {
      const { words } = this.tiles;
      const tile = awake.pop()!;
      const rows = words[tile + AWAKE + page];
      words[tile + AWAKE + page] = 0;
      // The kernel takes rows in pairs.
      const end = 1 + Math.clz32(rows & -rows);
      const count = end - Math.clz32(rows) + 1 & ~1;
      const top = Math.max(end - count, 0);
      const west = words[tile + AROUND + WEST] - tile;
      const east = words[tile + AROUND + EAST] - tile;
      step(words, tile + from + top, west, east, tile + to + top, count + 2, changes, terms);
      if (changes[0]) {
        this.#spread(tile, 1 - page, changes[1] << SIDE - top - count, changes[0]);
      }
      budget -= VISIT_WORK + count * ROW_WORK;
    }
    return budget;
  }

  /** Tells the neighbours that some rows and columns of a page have changed. */
  #spread(tile: number, page: number, rows: number, columns: number): void {
    const beside = rows | rows << 1 | rows >>> 1;
    this.#wake(tile, page, beside);
    if (columns & 1) this.#wakeNeighbour(tile, WEST, page, beside);
    if (columns < 0) this.#wakeNeighbour(tile, EAST, page, beside);
    if (rows < 0) this.#spreadOver(tile, NORTH, page, columns);
    if (rows & 1) this.#spreadOver(tile, SOUTH, page, columns);
  }

  /** Copies the top or the bottom row to the tile beyond it, and wakes the row that it touches. */
  #spreadOver(tile: number, index: number, page: number, columns: number): void {
    const isUp = index === NORTH;
    const row = isUp ? 1 : 1 << 31;
    const other = this.#wakeNeighbour(tile, index, page, row) + page * PAGE;
    const { words } = this.tiles;
    words[other + (isUp ? SIDE + 1 : 0)] = words[tile + page * PAGE + (isUp ? 1 : SIDE)];
    if (columns & 1) this.#wakeNeighbour(tile, index - 1, page, row);
    if (columns < 0) this.#wakeNeighbour(tile, index + 1, page, row);
  }

  #wakeNeighbour(tile: number, index: number, page: number, rows: number): number {
    const { tiles } = this;
    const neighbour = tiles.words[tile + AROUND + index] || tiles.addNeighbour(tile, index);
    this.#wake(neighbour, page, rows);
    return neighbour;
  }

  #wake(tile: number, page: number, rows: number): void {
    const { words } = this.tiles;
    if (!words[tile + AWAKE + page]) this.#woken.push(tile);
    words[tile + AWAKE + page] |= rows;
  }
}
