// WCAG 2.3.1: at most three flashes a second, where a flash is a pair of opposite changes over
// more than a quarter of any 341 by 256 pixels.
import { ALIVE, STATE_BITS } from "./looks.ts";
import type { Scene } from "./scene.ts";
import { cellOf } from "./view.ts";

/** Large changes at least this far apart make two and a half flashes a second. */
export const FLASH_GAP_MS = 200;

/** The board is sampled every few pixels, in patches of a quarter of the field each way. */
const PATCH_WIDTH = 85, PATCH_HEIGHT = 64, SAMPLE = 7;

/** Whether going from one scene to the next, at this size in CSS pixels, is half of a flash. */
export function isFlash(before: Scene, after: Scene, width: number, height: number): boolean {
  if (before.looks.length !== after.looks.length) return false;
  const across = Math.ceil(width / PATCH_WIDTH) + 3;
  const fields = new Int32Array(2 * across * (Math.ceil(height / PATCH_HEIGHT) + 3));
  for (let y = 0; y < height; y += SAMPLE) {
    for (let x = 0; x < width; x += SAMPLE) {
      const at = cellOf(y, after.rows, height) * after.columns + cellOf(x, after.columns, width);
      const lit = (after.looks[at] & STATE_BITS) >= ALIVE;
      if (lit === ((before.looks[at] & STATE_BITS) >= ALIVE)) continue;
      // Sixteen overlapping fields hold this patch. Lighting and darkening count apart.
      const first = (y / PATCH_HEIGHT | 0) * across + (x / PATCH_WIDTH | 0);
      for (let i = 0; i < 16; i++) fields[2 * (first + (i >> 2) * across + i % 4) + +lit]++;
    }
  }
  return fields.some((samples) => samples * SAMPLE ** 2 > 341 * 256 / 4);
}
