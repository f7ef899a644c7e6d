import type { CellSet } from "../cells/cell-set.ts";
import type { Rectangle } from "../cells/rectangle.ts";
import type { Squares } from "../cells/window.ts";
import type { Mark } from "../level/keys/mark.ts";
import type { Cells, Layers } from "./layers.ts";
import { isLit, type Look } from "./looks.ts";
import type { Projection } from "./projection.ts";
import { faintestFor, strengthOf } from "./strength.ts";

/** What every painter draws: a look for each square of a projection. */
export interface Scene {
  readonly projection: Projection;
  /** The looks that occur. The first is an empty cell. */
  readonly looks: readonly Look[];
  /** For each square, in reading order, which of the looks it has. */
  readonly indexes: Uint16Array;
}

/** In CSS pixels, the smallest cell in which a number can be read. */
export const SMALLEST_COUNT = 12;

const MARKERS = [
  ["slots", "slot"],
  ["targets", "target"],
  ["reached", "reached"],
  ["avoid", "avoid"],
  ["marked", "marked"],
  ["right", "right"],
  ["missed", "missed"],
  ["wrong", "wrong"],
] as const;

/**
 * The looks of the cells in view. A square of many cells shows whatever any of them holds, the
 * more strongly the more are alive: a lone glider never drops out of sight, nor a soup into a blot.
 * It may take over the memory of a `spare` scene, since fresh memory costs more than filling it.
 */
export function sceneOf(layers: Layers, projection: Projection, spare?: Scene): Scene {
  const { alive, next, neighbours } = layers;
  const scene = new SceneBuilder(projection.squares, spare?.indexes);
  const present = (cells?: CellSet) => cells?.size ? cells : undefined;

  for (const mark of layers.marks ?? []) scene.tint(mark);
  scene.lay(present(layers.trail), () => ({ state: "trail" }));
  scene.lay(next, () => ({ state: "born" }));
  scene.lay(alive, ({ state }, strength) => ({
    state: next && state !== "born" ? "dying" : "alive",
    strength,
  }));
  scene.lay(present(layers.fixed), ({ state }) => state === "dying" ? {} : { state: "fixed" });
  for (const { colour, cells } of layers.dyed ?? []) scene.lay(cells, () => ({ dye: colour }));
  for (const [name, marker] of MARKERS) scene.lay(present(layers[name]), () => ({ marker }));
  if (neighbours && projection.cellSize >= SMALLEST_COUNT) scene.count(neighbours);
  const inHand = layers.blocked ? "blocked" : "held";
  scene.lay(layers.held, () => ({ state: inHand, strength: 1, count: undefined }));
  return { projection, looks: scene.looks, indexes: scene.indexes };
}

class SceneBuilder {
  readonly looks: Look[] = [{}];
  readonly indexes: Uint16Array;
  readonly #squares: Squares;
  readonly #known = new Map<string, number>();

  constructor(squares: Squares, spare?: Uint16Array) {
    const length = squares.columns * squares.rows;
    this.#squares = squares;
    this.indexes = spare?.length === length ? spare.fill(0) : new Uint16Array(length);
  }

  /** Call it before anything else is laid. */
  tint({ tinted, color }: Mark): void {
    const { x, y, columns, rows, shift } = this.#squares;
    const side = 2 ** shift;
    let index = 0;
    for (const box of tinted) {
      const left = Math.max(0, Math.floor((box.x - x) / side));
      const right = Math.min(columns, Math.ceil((box.x + box.width - x) / side));
      const bottom = Math.min(rows, Math.ceil((box.y + box.height - y) / side));
      if (left >= right) continue;
      for (let row = Math.max(0, Math.floor((box.y - y) / side)); row < bottom; row++) {
        index ||= this.#indexOf({ tint: color });
        this.indexes.fill(index, row * columns + left, row * columns + right);
      }
    }
  }

  /** Changes the look of each square that holds any of some cells. */
  lay(cells: Cells | undefined, change: (look: Look, strength: number) => Look): void {
    if (!cells) return;
    const { shift, columns } = this.#squares;
    const shades = cells.shades(this.#squares);
    const faintest = shift ? faintestFor(shades, columns) : 1;
    const { indexes, looks } = this;
    // The next index for each index and shade, as far as they have been met.
    const known = new Int32Array(looks.length << 8).fill(-1);
    for (let at = 0; (at = replaceKnown(indexes, shades, known, at)) < indexes.length;) {
      const index = indexes[at];
      const shade = shades[at];
      const strength = strengthOf(shade, shift, faintest);
      known[index << 8 | shade] = shade
        ? this.#indexOf({ ...looks[index], ...change(looks[index], strength) })
        : index;
    }
  }

  /** A 0 is shown only on a live cell. */
  count(neighbours: (area: Rectangle) => number[]): void {
    const { x, y, columns: width, rows: height } = this.#squares;
    neighbours({ x, y, width, height }).forEach((count, i) => {
      const look = this.looks[this.indexes[i]];
      if (count || isLit(look)) this.indexes[i] = this.#indexOf({ ...look, count });
    });
  }

  #indexOf(look: Look): number {
    const key = JSON.stringify(look);
    const index = this.#known.get(key) ?? this.looks.push(look) - 1;
    this.#known.set(key, index);
    return index;
  }
}

/**
 * Gives squares their next indexes, from one on, and stops at the first that is not `known`. A call
 * within this loop, however rare, would halve its speed.
 */
function replaceKnown(
  indexes: Uint16Array,
  shades: Uint8Array,
  known: Int32Array,
  from: number,
): number {
  const end = indexes.length | 0;
  for (let at = from; at < end; at++) {
    const next = known[indexes[at] << 8 | shades[at]];
    if (next < 0) return at;
    indexes[at] = next;
  }
  return end;
}
