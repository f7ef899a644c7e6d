import type { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import type { Rectangle } from "../cells/rectangle.ts";
import { areaUnder, type Squares } from "../cells/window.ts";
import type { Timeline } from "../engine/timeline.ts";
import { type Mark, marksAt } from "../level/keys/mark.ts";
import type { Level } from "../level/level.ts";
import type { Paint } from "./palette.ts";

/** Cells anywhere on the plane, which are read only where they are looked at. A `CellSet` is one. */
export interface Cells {
  has(x: number, y: number): boolean;
  shades(squares: Squares): Uint8Array;
}

/** One generation of one history. */
export interface Moment {
  readonly timeline: Timeline;
  readonly generation: number;
}

/** The box around the live cells. `null` if there are none, or it is too large to be a number. */
export function liveBoundsOf({ timeline, generation }: Moment): Rectangle | null {
  try {
    return timeline.boundsAt(generation);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** What is on a board. */
export interface Layers {
  alive: Cells;
  /** Where `alive` comes from, for a camera that keeps up with it. */
  moment?: Moment;
  /** Where it differs from `alive`, cells show as about to be born or to die. */
  next?: Cells;
  trail?: CellSet;
  /** Where a cell may be placed. */
  slots?: CellSet;
  fixed?: CellSet;
  targets?: CellSet;
  reached?: CellSet;
  avoid?: CellSet;
  /** A prediction, and how it turned out. */
  marked?: CellSet;
  right?: CellSet;
  missed?: CellSet;
  wrong?: CellSet;
  /** A piece or a stamp in hand, and whether it cannot be put down there. */
  held?: Cells;
  blocked?: boolean;
  /** Gives the number to show in each cell of an area, in reading order. */
  neighbours?: (area: Rectangle) => number[];
  /** The author's marks that show now. */
  marks?: readonly Mark[];
  dyed?: readonly { readonly colour: Paint; readonly cells: Cells }[];
}

/** The most cells that are stepped to show what changes next. */
const MOST_STEPPED = 2 ** 25;

/** What a level puts on its board. Fixed cells and the zone mean something only at generation 0. */
export function levelLayers(level: Level, generation: number): Omit<Layers, "alive"> {
  const { targets, avoid, fixed, zone, placeable } = level;
  const always = { targets, avoid, marks: marksAt(level, generation) };
  if (generation) return always;
  return {
    ...always,
    fixed,
    slots: !zone.isFull || level.endless ? placeable : undefined,
  };
}

/** A level at one generation, over the whole plane. */
export function layersAt(level: Level, timeline: Timeline, generation: number): Layers {
  return {
    ...levelLayers(level, generation),
    alive: generationOf(timeline, generation),
    moment: { timeline, generation },
  };
}

export function generationOf(timeline: Timeline, generation: number): Cells {
  return {
    has: (x, y) => timeline.holdsAt(generation, x, y),
    shades: (squares) => timeline.shadesAt(generation, squares),
  };
}

/** The generation that follows, also after the last. From far out it looks like this one. */
export function generationAfter(timeline: Timeline, generation: number): Cells {
  return {
    has: (x, y) => !timeline.windowAfter(generation, { x, y, width: 1, height: 1 }).isEmpty,
    shades: (squares) => {
      const area = areaUnder(squares);
      if (area.width * area.height > MOST_STEPPED) return timeline.shadesAt(generation, squares);
      return timeline.windowAfter(generation, area).shades({ ...squares, x: 0, y: 0 });
    },
  };
}

/** A short list of cells as a layer. */
export function listed(cells: readonly Cell[]): Cells {
  return {
    has: (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y),
    shades: ({ x, y, columns, rows, shift }) => {
      const shades = new Uint8Array(columns * rows);
      for (const cell of cells) {
        const column = Math.floor((cell[0] - x) / 2 ** shift);
        const row = Math.floor((cell[1] - y) / 2 ** shift);
        if (column >= 0 && column < columns && row >= 0) shades[row * columns + column] = 1;
      }
      return shades;
    },
  };
}
