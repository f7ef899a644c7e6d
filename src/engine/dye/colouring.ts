import { CellSet } from "../../cells/cell-set.ts";
import { allocate, type Cell, isOnBoard, lowestBit, strideOf, wordsIn } from "../../cells/grid.ts";
import { around, between, contains, type Rectangle } from "../../cells/rectangle.ts";
import type { Block } from "../../rules/block.ts";
import { wrapped } from "../../rules/bounds.ts";
import { countingRule, hasBirthFromNothing } from "../../rules/rule.ts";
import { stepped } from "../kernels/step.ts";
import type { World } from "../world.ts";

/** Brings to life just the cells whose block of nine is partly alive and partly dead. */
const OUTLINE = countingRule(0b1_1111_1110, 0b0_1111_1111);

/** How many newborns are decided between two pauses. */
const SLICE = 16_384;

/**
 * The colour of each cell of a board, where 0 is none. A dead cell keeps the colour that it last
 * had. So most cells are born where all around is one colour, which they already have, and only
 * those on a border between colours cost anything.
 */
export class Colouring {
  readonly world: World;
  /** Holds every cell that has had a colour. */
  extent: Rectangle | null = null;
  /** A byte for each bit of the board's words. */
  readonly #colours: Uint8Array;
  readonly #pitch: number;
  /** At least every cell whose block of nine has more than one colour. */
  readonly #border: Int32Array;
  /** The index of each cell around the one in hand, by its bit in a `Block`. */
  readonly #block = new Int32Array(9);
  readonly #votes = new Uint8Array(256);
  /** The word at which `advance` stopped. */
  #resumeAt = 0;

  constructor(world: World) {
    this.world = world;
    this.#pitch = 32 * strideOf(world);
    this.#colours = new Uint8Array(32 * wordsIn(world));
    // A cell with no parents has no colour, whatever lies around it.
    this.#border = hasBirthFromNothing(world.rule) ? CellSet.full(world).words : allocate(world);
  }

  get bytes(): number {
    return this.#colours.byteLength + this.#border.byteLength;
  }

  /** A copy, moved right and down on a board that has room for it. */
  placed(world = this.world, dx = 0, dy = 0): Colouring {
    const copy = new Colouring(world);
    const pitch = this.#pitch;
    const { extent } = this;
    for (let y = extent?.y ?? 0; extent && y < extent.y + extent.height; y++) {
      const row = this.#colours.subarray(y * pitch + extent.x, y * pitch + extent.x + extent.width);
      copy.#colours.set(row, (y + dy) * copy.#pitch + extent.x + dx);
    }
    const border = new CellSet(this.world, this.#border);
    copy.#border.set((world === this.world ? border : border.placed(world, dx, dy)).words);
    copy.extent = extent && { ...extent, x: extent.x + dx, y: extent.y + dy };
    return copy;
  }

  paint(cells: CellSet, colour: number): void {
    const { bounds } = cells;
    if (!bounds) return;
    this.#extend(bounds);
    const pitch = this.#pitch;
    cells.forEachRun((x, y, length) => {
      this.#colours.fill(colour, y * pitch + x, y * pitch + x + length);
    });
    const outline = stepped({ ...this.world, rule: OUTLINE }, cells).words;
    for (let i = 0; i < outline.length; i++) this.#border[i] |= outline[i];
  }

  /** Colours the cells that are born between two generations. If false, call it again for more. */
  advance({ words: now }: CellSet, { words: next }: CellSet): boolean {
    const border = this.#border;
    let work = 0;
    for (let i = this.#resumeAt; i < border.length; i++) {
      let born = border[i] & next[i] & ~now[i];
      if (!born) continue;
      if (work > SLICE) {
        this.#resumeAt = i;
        return false;
      }
      for (; born; born &= born - 1, work++) this.#inherit(now, 32 * i + lowestBit(born));
    }
    this.#resumeAt = 0;
    return true;
  }

  /** The live cells of each colour that has any. */
  split({ words: live }: CellSet): Map<number, CellSet> {
    const sets: CellSet[] = [];
    for (let i = 0; i < live.length; i++) {
      for (let rest = live[i]; rest;) {
        const colour = this.#colours[32 * i + lowestBit(rest)];
        const cells = this.#border[i] ? rest & -rest : rest;
        if (colour) (sets[colour] ??= new CellSet(this.world)).words[i] |= cells;
        rest ^= cells;
      }
    }
    return new Map(sets.flatMap((cells, colour) => [[colour, cells] as const]));
  }

  /** Gives a newborn the commonest colour of its parents. `cell` is its index in `#colours`. */
  #inherit(live: Int32Array, cell: number): void {
    const colours = this.#colours;
    const block = this.#block;
    const old = colours[cell];
    this.#findBlock(cell);
    let alive = 0;
    let isMixed = 0;
    for (let i = 0; i < 9; i++) {
      alive |= (live[block[i] >> 5] >> block[i] & 1) << i;
      isMixed |= colours[block[i]] ^ old;
    }
    const { rule } = this.world;
    if (!isMixed && !hasBirthFromNothing(rule)) {
      this.#border[cell >> 5] &= ~(1 << cell);
      return;
    }
    const colour = this.#commonest(alive & rule.neighbourhood);
    if (colour === old) return;
    colours[cell] = colour;
    for (let i = 0; i < 9; i++) this.#border[block[i] >> 5] |= 1 << block[i];
    if (old) return;
    const place: Cell = [cell % this.#pitch, cell / this.#pitch | 0];
    if (!contains(this.extent!, place)) this.#extend(between(place, place));
  }

  /** Fills `#block` for a newborn. It was dead, so it can stand for any cell that is off the board. */
  #findBlock(cell: number): void {
    const { world } = this;
    const pitch = this.#pitch;
    const y = cell / pitch | 0;
    const x = cell - y * pitch;
    const isInside = x > 0 && y > 0 && x < world.columns - 1 && y < world.rows - 1;
    for (let dy = 1, i = 0; dy >= -1; dy--) {
      for (let dx = 1; dx >= -1; dx--, i++) {
        this.#block[i] = cell + dy * pitch + dx;
        if (isInside) continue;
        const [u, v] = wrapped(world, x + dx, y + dy);
        this.#block[i] = isOnBoard(world, u, v) ? v * pitch + u : cell;
      }
    }
  }

  /** Among some cells of `#block`. A tie goes to the lowest number, and no colour comes last. */
  #commonest(cells: Block): number {
    const votes = this.#votes;
    let best = 0;
    for (let rest = cells; rest; rest &= rest - 1) {
      const colour = this.#colours[this.#block[lowestBit(rest)]];
      best = Math.max(best, ++votes[colour] << 8 | -colour & 255);
    }
    for (let rest = cells; rest; rest &= rest - 1) {
      votes[this.#colours[this.#block[lowestBit(rest)]]] = 0;
    }
    return -best & 255;
  }

  #extend(area: Rectangle): void {
    this.extent = around(this.extent ?? area, area);
  }
}
