// How a cell looks, written once. The sprites, the legend and the SVG are all drawn from here.
import type { ColourName } from "./palette.ts";

/** A look is a state plus a marker. */
export const TRAIL = 1, BORN = 2, ALIVE = 3, DYING = 4, WON = 5, FIXED = 6;
export const SLOT = 8, TARGET = 16, REACHED = 24, AVOID = 32;
export const STATE_BITS = 7, STATES = 7, MARKERS = 5;

/** The side of the box that shapes are drawn in. */
export const UNIT = 24;

/** An SVG path, filled unless it has a line width. */
export type Shape = readonly [colour: ColourName, path: string, width?: number];

const TILE = "M6 2h12q4 0 4 4v12q0 4-4 4H6q-4 0-4-4V6q0-4 4-4z";
const INNER_TILE = "M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4z";
const CROSS = "M7.5 7.5l9 9m0-9l-9 9";

function disc(radius: number): string {
  return `M12 ${12 - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

/** A look's shapes, bottom first. No two looks differ by colour alone. */
export function shapesOf(look: number): Shape[] {
  const state = look & STATE_BITS, marker = look - state, shapes: Shape[] = [];
  const filled = state === ALIVE || state === WON;
  if (marker === SLOT && state < ALIVE) shapes.push(["zone", INNER_TILE, 0.9]);

  if (state === TRAIL) shapes.push(["trail", disc(3.2)]);
  if (state === BORN) shapes.push(["born", "M12 7v10M7 12h10", 3]);
  if (filled) shapes.push([state === WON ? "win" : "alive", TILE]);
  if (state === FIXED) shapes.push(["fixed", "M2 2h20v20H2z"], ["board", disc(2.2)]);
  if (state === DYING) shapes.push(["trail", TILE], ["avoid", "M7.5 12h9", 3]);

  if (marker > SLOT && (filled || state === FIXED)) shapes.push(["board", disc(8.6)]);
  if (marker === TARGET) shapes.push(["target", disc(6.8), 2.2]);
  if (marker === REACHED) {
    shapes.push(["target", disc(7.8)], ["board", "M8.3 12.2l2.6 2.6 4.8-5.2", 2]);
  }
  if (marker === AVOID) shapes.push(["avoid", CROSS, 2.6]);
  return shapes;
}

/** Below this many pixels a cell has no room for shapes or grid lines. */
export const SMALLEST_SHAPE = 5;

/** The one colour of a cell that is too small for shapes. */
export function colourOf(look: number): ColourName {
  const shapes = shapesOf(look).filter(([colour]) => colour !== "board");
  return shapes.at(-1)?.[0] ?? "board";
}

/** The ring of light that crosses a won board: its tint, and its reach as a share of the radius. */
export const RING = { tint: 0.5, width: 0.22 };
