// How strongly a square of many cells shows.
import { clamp } from "../base/clamp.ts";

/** Steps from the faintest to the strongest. Each is a look of its own. */
const STEPS = 11;

/** A square is faintest with this many halvings fewer live cells than it is strongest with. */
const HALVINGS = 8;
/** The strength of the faintest square where squares stand alone, and where they crowd. */
const ALONE = 0.85;
const CROWDED = 0.25;

/** It follows the density, so a pattern keeps its tone at any zoom. */
export function strengthOf(shade: number, shift: number, faintest: number): number {
  const halfFull = Math.max(2, 2 * shift - 1);
  const halvings = halfFull - (shade - 1) / 4;
  const share = clamp(1 - halvings / Math.min(halfFull, HALVINGS), 0, 1);
  return +(faintest + (1 - faintest) * Math.round(share * STEPS) / STEPS).toFixed(2);
}

/** Scattered gliders must be strong to be seen, and a crowd needs the whole range to show its form. */
export function faintestFor(shades: Uint8Array, columns: number): number {
  // No line that Life commonly draws has this slope.
  const nearby = columns + 3;
  // A few chance samples must not make a sparse pattern flicker.
  let lit = 20;
  let accompanied = 0;
  for (let i = 0; i + nearby < shades.length; i += 7) {
    // A soup would make branches here unpredictable.
    const isLit = shades[i] + 255 >> 8;
    lit += isLit;
    accompanied += isLit & shades[i + nearby] + 255 >> 8;
  }
  return ALONE + (CROWDED - ALONE) * Math.round(10 * accompanied / lit) / 10;
}
