import { checkNodes } from "./edit.ts";
import { assemble, type Piece, type Root } from "./root.ts";
import { LEAF_LEVEL, LEAF_SIDE, LEAF_WORDS, Store } from "./store.ts";

/** Leaves that are still being drawn. */
export class Runs {
  /** Where each leaf's record is in `#words`, by its row and then its column among leaves. */
  readonly #bands = new Map<number, Map<number, number>>();
  #words = new Int32Array(LEAF_WORDS);
  #end = 0;

  add(x: number, y: number, length: number): void {
    checkNodes(length / LEAF_SIDE);
    const row = Math.floor(y / LEAF_SIDE);
    let band = this.#bands.get(row);
    if (!band) this.#bands.set(row, band = new Map());
    for (const end = x + length; x < end;) {
      const column = Math.floor(x / LEAF_SIDE);
      const count = Math.min(end - x, LEAF_SIDE - (x & 15));
      const at = band.get(column) ?? this.#open(band, column);
      this.#words[at + ((y & 15) >> 1)] |= (1 << count) - 1 << (x & 15) + (y & 1) * 16;
      x += count;
    }
  }

  toRoot(): Root {
    const store = new Store();
    const pieces: Piece[] = [];
    for (const [row, band] of this.#bands) {
      for (const [column, at] of band) {
        const node = store.leaf(this.#words, at);
        pieces.push({ x: column * LEAF_SIDE, y: row * LEAF_SIDE, node });
      }
    }
    return assemble(store, pieces, LEAF_LEVEL);
  }

  #open(band: Map<number, number>, column: number): number {
    const at = this.#end;
    checkNodes(at / LEAF_WORDS + 1);
    if (at === this.#words.length) {
      const words = new Int32Array(2 * at);
      words.set(this.#words);
      this.#words = words;
    }
    band.set(column, at);
    this.#end += LEAF_WORDS;
    return at;
  }
}
