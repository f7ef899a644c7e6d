export const TILE_SIDE = 32;

// A tile is the index of its record. That starts with two pages: one for the even generations and
// one for the odd. A page has the tile's rows, between copies of the row above and the row below.
const PAGE = TILE_SIDE + 2;
/** The nine tiles around it in reading order, itself too. Tile 0 stands for any that is missing. */
const AROUND = 2 * PAGE;
/** For each page, the rows that are to be stepped from it. A mask has the top row highest. */
const AWAKE = AROUND + 9;
/** Its column and row among tiles. */
const COLUMN = AWAKE + 2;
const ROW = COLUMN + 1;
export const TILE = ROW + 1;

/** For a loop to copy into constants of its own: V8 reads an import from memory at each use. */
export const LAYOUT = { PAGE, AROUND, AWAKE, SIDE: TILE_SIDE };

/** Keys are exact for tiles that are within twice this of the origin. */
const REACH = 2 ** 24;

/** Where the rows of a generation start in a tile. */
export function rowsAt(generation: number): number {
  return generation % 2 ? PAGE + 1 : 1;
}

/** Tiles of the plane that know their neighbours. */
export class TileMap {
  words = new Int32Array(TILE);
  /** Where the records end. Those before it that are not in use are empty. */
  end = TILE;
  /** Whether a tile has come near the end of what keys can tell apart. */
  isFar = false;
  readonly #tiles = new Map<number, number>();
  readonly #free: number[] = [];

  get count(): number {
    return this.#tiles.size;
  }

  all(): number[] {
    return [...this.#tiles.values()];
  }

  leftOf(tile: number): number {
    return this.words[tile + COLUMN] * TILE_SIDE;
  }

  topOf(tile: number): number {
    return this.words[tile + ROW] * TILE_SIDE;
  }

  /** Makes a tile that is missing, which may replace `words`. */
  add(column: number, row: number): number {
    const tile = this.#free.pop() ?? this.#append();
    const { words } = this;
    this.#tiles.set(keyOf(column, row), tile);
    if (Math.abs(column) > REACH || Math.abs(row) > REACH) this.isFar = true;
    words[tile + COLUMN] = column;
    words[tile + ROW] = row;
    for (let i = 0; i < 9; i++) {
      const other = this.#tiles.get(keyOf(column + i % 3 - 1, row + (i / 3 | 0) - 1)) ?? 0;
      words[tile + AROUND + i] = other;
      if (other) words[other + AROUND + 8 - i] = tile;
    }
    return tile;
  }

  /** Makes one of the nine tiles around a tile, as `add`. */
  addNeighbour(tile: number, index: number): number {
    const { words } = this;
    return this.add(words[tile + COLUMN] + index % 3 - 1, words[tile + ROW] + (index / 3 | 0) - 1);
  }

  /** The columns that hold a live cell, of a tile's rows from the index `at`. */
  columnsAt(at: number): number {
    let columns = 0;
    for (let y = 0; y < TILE_SIDE; y++) columns |= this.words[at + y];
    return columns;
  }

  /** The same for rows, with the top one highest. */
  liveRowsAt(at: number): number {
    let rows = 0;
    for (let y = 0; y < TILE_SIDE; y++) rows = rows << 1 | +(this.words[at + y] !== 0);
    return rows;
  }

  clear(tile: number): void {
    this.words.fill(0, tile, tile + 2 * PAGE);
  }

  /** Frees the tiles that are empty and asleep. */
  prune(): void {
    const { words } = this;
    for (let tile = TILE; tile < this.end; tile += TILE) {
      let used = words[tile + AWAKE] | words[tile + AWAKE + 1];
      for (let i = 0; !used && i < 2 * PAGE; i++) used = words[tile + i];
      if (used || !words[tile + AROUND + 4]) continue;
      for (let i = 0; i < 9; i++) words[words[tile + AROUND + i] + AROUND + 8 - i] = 0;
      this.#tiles.delete(keyOf(words[tile + COLUMN], words[tile + ROW]));
      this.#free.push(tile);
    }
  }

  #append(): number {
    if (this.end === this.words.length) {
      const words = new Int32Array(2 * this.end);
      words.set(this.words);
      this.words = words;
    }
    this.end += TILE;
    return this.end - TILE;
  }
}

function keyOf(column: number, row: number): number {
  return row * 4 * REACH + column;
}
