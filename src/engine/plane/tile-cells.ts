// Cells into tiles, and out of them.
import type { Job } from "../../base/job.ts";
import { CellSet } from "../../cells/cell-set.ts";
import { countBits, highestBit, lowestBit } from "../../cells/grid.ts";
import { between, type Rectangle } from "../../cells/rectangle.ts";
import { branchOfWords, combined } from "../../cells/tree/edit.ts";
import { forEachNode } from "../../cells/tree/read.ts";
import { assemble, type Piece, type Root } from "../../cells/tree/root.ts";
import { BLOCK_LEVEL, type Store } from "../../cells/tree/store.ts";
import { BitWindow, ShadeWindow, type Squares, type Window } from "../../cells/window.ts";
import type { Cells } from "../source.ts";
import { rootOfEscaped } from "./escaped.ts";
import { rowsAt, TILE, TILE_SIDE, type TileMap } from "./tile-map.ts";
import type { TileSweep } from "./tile-sweep.ts";

/** How many tiles are dealt with between two pauses. */
const SLICE = 1024;

/** Gives a new sweep its first generation. */
export function* loadTiles(sweep: TileSweep, root: Root): Job {
  const { tiles, generation } = sweep;
  const blocks: Piece[] = [];
  forEachNode(root, BLOCK_LEVEL, (node, x, y) => blocks.push({ x, y, node }));
  for (const { x, y, node } of blocks) {
    const at = tiles.add(x / TILE_SIDE, y / TILE_SIDE) + rowsAt(generation);
    root.store.unpackBlock(node, tiles.words, at);
    if (tiles.count % SLICE === 0) yield;
  }
  sweep.start();
}

export function* rootOfTiles(
  sweep: TileSweep,
  store: Store,
  escaped = rootOfEscaped(sweep),
): Job<Root> {
  const { tiles, generation } = sweep;
  const pieces: Piece[] = [];
  for (let tile = TILE; tile < tiles.end; tile += TILE) {
    const node = branchOfWords(store, tiles.words, tile + rowsAt(generation), 1);
    if (node) pieces.push({ x: tiles.leftOf(tile), y: tiles.topOf(tile), node });
    if (tile % (SLICE * TILE) === 0) yield;
  }
  const root = assemble(store, pieces, BLOCK_LEVEL);
  return escaped ? combined(root, escaped, (a, b) => a | b) : root;
}

/** Reads tiles where they are, which is far cheaper than making a tree of each generation. */
export class TileCells implements Cells {
  readonly #tiles: TileMap;
  readonly #rows: number;

  constructor({ tiles, generation }: TileSweep) {
    this.#tiles = tiles;
    this.#rows = rowsAt(generation);
  }

  get size(): number {
    const { words, end } = this.#tiles;
    let size = 0;
    for (let tile = TILE; tile < end; tile += TILE) {
      for (let y = 0; y < TILE_SIDE; y++) size += countBits(words[tile + this.#rows + y]);
    }
    return size;
  }

  get isEmpty(): boolean {
    const tiles = this.#tiles;
    for (let tile = TILE; tile < tiles.end; tile += TILE) {
      if (tiles.columnsAt(tile + this.#rows)) return false;
    }
    return true;
  }

  get bounds(): Rectangle | null {
    const tiles = this.#tiles;
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let tile = TILE; tile < tiles.end; tile += TILE) {
      const columns = tiles.columnsAt(tile + this.#rows);
      if (!columns) continue;
      const rows = tiles.liveRowsAt(tile + this.#rows);
      left = Math.min(left, tiles.leftOf(tile) + lowestBit(columns));
      right = Math.max(right, tiles.leftOf(tile) + highestBit(columns));
      top = Math.min(top, tiles.topOf(tile) + 31 - highestBit(rows));
      bottom = Math.max(bottom, tiles.topOf(tile) + 31 - lowestBit(rows));
    }
    return left > right ? null : between([left, top], [right, bottom]);
  }

  window(area: Rectangle, spare?: CellSet): CellSet {
    const { grid, words } = this.#drawInto(new BitWindow(area, spare?.words.fill(0)));
    return new CellSet(grid, words);
  }

  shades(squares: Squares): Uint8Array {
    return this.#drawInto(new ShadeWindow(squares)).finish();
  }

  #drawInto<Kind extends Window>(window: Kind): Kind {
    const tiles = this.#tiles;
    const { x, y, width, height } = window.area;
    for (let tile = TILE; width && tile < tiles.end; tile += TILE) {
      const left = tiles.leftOf(tile);
      const top = tiles.topOf(tile);
      if (left + TILE_SIDE <= x || left >= x + width || top + TILE_SIDE <= y) continue;
      if (top < y + height) window.draw(left, top, TILE_SIDE, tiles.words, tile + this.#rows);
    }
    return window;
  }
}
