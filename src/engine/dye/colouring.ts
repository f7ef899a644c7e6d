import { CellSet } from "../../cells/cell-set.ts";
import { allocate, type Cell, isOnBoard, lowestBit, strideOf, wordsIn } from "../../cells/grid.ts";
import { around, between, contains, type Rectangle } from "../../cells/rectangle.ts";
import { blockAt, BLOCKS, offsetsIn } from "../../rules/block.ts";
import { wrapped } from "../../rules/bounds.ts";
import { countingRule, hasBirthFromNothing } from "../../rules/rule.ts";
import { stepped } from "../kernels/step.ts";
import type { World } from "../world.ts";
import { AT_EDGE, Newborns } from "./newborns.ts";

/** Brings to life just the cells whose block of nine is partly alive and partly dead. */
const OUTLINE = countingRule(0b1_1111_1110, 0b0_1111_1111);

const OFFSETS = offsetsIn(BLOCKS - 1);

// Every colouring uses these in turn.
const newborns = new Newborns();
const votes = new Uint8Array(256);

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
  /** At least every cell whose block of nine has more than one colour. Under B0, it is all. */
  readonly #border: Int32Array;
  /** How far in `#colours` the nine cells around one are from it, in reading order. */
  readonly #steps: number[];
  /** The same for each cell at an edge that has been born. */
  readonly #edgeSteps = new Map<number, number[]>();
  /** Those that the rule counts, from the lowest bit. */
  readonly #counted: number;
  /** The word at which `advance` stopped. */
  #resumeAt = 0;

  constructor(world: World) {
    this.world = world;
    this.#pitch = 32 * strideOf(world);
    this.#colours = new Uint8Array(32 * wordsIn(world));
    this.#steps = OFFSETS.map(([dx, dy]) => dy * this.#pitch + dx);
    this.#counted = offsetsIn(world.rule.neighbourhood)
      .reduce((block, [dx, dy]) => block | blockAt(-dx, -dy), 0);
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
    const { bounds, words } = cells;
    if (!bounds) return;
    this.#extend(bounds);
    const outline = stepped({ ...this.world, rule: OUTLINE }, cells).words;
    for (let i = 0; i < words.length; i++) {
      this.#border[i] |= outline[i];
      for (let rest = words[i]; rest; rest &= rest - 1) {
        this.#colours[32 * i + lowestBit(rest)] = colour;
      }
    }
  }

  /** Colours the cells that are born between two generations. If false, call it again for more. */
  advance({ words: now }: CellSet, { words: next }: CellSet): boolean {
    const border = this.#border;
    const pitch = this.#pitch;
    this.#resumeAt = newborns.list(border, now, next, this.#resumeAt) % border.length;
    newborns.sift(this.world, border, now, this.#colours);
    const { cells, blocks, count } = newborns;
    for (let n = 0; n < count; n++) {
      const cell = cells[n];
      if (blocks[n] === AT_EDGE) this.#inheritAtEdge(now, cell);
      else if (this.#inherit(cell, blocks[n], this.#steps)) {
        for (let west = cell - pitch - 1; west < cell + pitch; west += pitch) {
          border[west >> 5] |= 0b111 << west;
          border[west + 2 >> 5] |= 0b11 >>> ~west;
        }
      }
    }
    return !this.#resumeAt;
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

  #inheritAtEdge(live: Int32Array, cell: number): void {
    const steps = this.#edgeSteps.get(cell) ?? this.#findSteps(cell);
    const border = this.#border;
    let block = 0;
    let isMixed = +hasBirthFromNothing(this.world.rule);
    for (let i = 0; i < 9; i++) {
      const other = cell + steps[i];
      block |= (live[other >> 5] >> other & 1) << i;
      isMixed |= this.#colours[other] ^ this.#colours[cell];
    }
    if (!isMixed) border[cell >> 5] &= ~(1 << cell);
    else if (this.#inherit(cell, block, steps)) {
      for (const step of steps) border[cell + step >> 5] |= 1 << cell + step;
    }
  }

  /** A newborn was dead, so it can stand for any cell that is off the board. */
  #findSteps(cell: number): number[] {
    const [x, y] = this.#placeOf(cell);
    const steps = OFFSETS.map(([dx, dy]) => {
      const [u, v] = wrapped(this.world, x + dx, y + dy);
      return isOnBoard(this.world, u, v) ? v * this.#pitch + u - cell : 0;
    });
    this.#edgeSteps.set(cell, steps);
    return steps;
  }

  /**
   * Gives a newborn the commonest colour of its parents, and tells whether that is a change. A tie
   * goes to the lowest number, and no colour comes last.
   */
  #inherit(cell: number, block: number, steps: number[]): boolean {
    const colours = this.#colours;
    const parents = block & this.#counted;
    let best = 0;
    for (let rest = parents; rest; rest &= rest - 1) {
      const colour = colours[cell + steps[lowestBit(rest)]];
      best = Math.max(best, ++votes[colour] << 8 | -colour & 255);
    }
    for (let rest = parents; rest; rest &= rest - 1) {
      votes[colours[cell + steps[lowestBit(rest)]]] = 0;
    }
    const old = colours[cell];
    colours[cell] = -best & 255;
    if (!old && colours[cell]) {
      const place = this.#placeOf(cell);
      if (!contains(this.extent!, place)) this.#extend(between(place, place));
    }
    return colours[cell] !== old;
  }

  #placeOf(cell: number): Cell {
    return [cell % this.#pitch, cell / this.#pitch | 0];
  }

  #extend(area: Rectangle): void {
    this.extent = around(this.extent ?? area, area);
  }
}
