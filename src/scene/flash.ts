// WCAG 2.3.1: at most three flashes a second, where a flash is a pair of opposite changes over
// more than a quarter of any 341 by 256 pixels.
import { isLit } from "./looks.ts";
import type { Axis } from "./projection.ts";
import type { Scene } from "./scene.ts";

/** Large changes at least this far apart make two and a half flashes a second. */
export const FLASH_GAP_MS = 200;

/** The board is sampled every few pixels, in patches of a quarter of the field each way. */
const PATCH_WIDTH = 85;
const PATCH_HEIGHT = 64;
const SAMPLE = 7;
/** No screen shows more of a picture than this, however large it is drawn. */
const LONGEST_SIDE = 4096;

/** How strongly a scene is lit at every few CSS pixels, in per cent. */
export interface Samples {
  readonly across: number;
  readonly light: Uint8Array;
}

export function samplesOf({ projection, looks, indexes }: Scene): Samples {
  const { squares, width, height, density } = projection;
  const stride = SAMPLE * Math.max(density, width / LONGEST_SIDE, height / LONGEST_SIDE);
  const along = (axis: Axis, first: number) =>
    new Int32Array(Math.ceil(axis.pixels / stride)).map((_, i) =>
      (axis.cellAt(Math.floor(i * stride)) - first) / 2 ** squares.shift
    );
  const columns = along(projection.across, squares.x);
  const rows = along(projection.down, squares.y);
  const lightOf = looks.map((look) =>
    isLit(look) ? Math.round(100 * (look.strength ?? 1)) : look.tint ? 20 : 0
  );
  const light = new Uint8Array(columns.length * rows.length);
  rows.forEach((row, y) => {
    const start = row * squares.columns;
    for (let x = 0; x < columns.length; x++) {
      light[y * columns.length + x] = lightOf[indexes[start + columns[x]]];
    }
  });
  return { across: columns.length, light };
}

/** Whether going from one scene to the next is half of a flash. */
export function isFlash(before: Samples, { across, light }: Samples): boolean {
  if (before.light.length !== light.length) return false;
  const patches = Math.ceil(across * SAMPLE / PATCH_WIDTH) + 3;
  const patchRows = Math.ceil(light.length / across * SAMPLE / PATCH_HEIGHT) + 3;
  // Lighting and darkening count apart.
  const changes = new Int32Array(2 * patches * patchRows);
  for (let at = 0; at < light.length; at++) {
    const change = light[at] - before.light[at];
    if (change < 15 && change > -15) continue;
    const x = Math.floor(at % across * SAMPLE / PATCH_WIDTH);
    const y = Math.floor(Math.floor(at / across) * SAMPLE / PATCH_HEIGHT);
    changes[2 * (y * patches + x) + (change > 0 ? 1 : 0)]++;
  }
  // Sixteen overlapping fields hold each patch.
  const fields = new Int32Array(changes.length);
  changes.forEach((samples, at) => {
    for (let i = 0; samples && i < 16; i++) {
      fields[at + 2 * ((i >> 2) * patches + i % 4)] += samples;
    }
  });
  return fields.some((samples) => samples * SAMPLE ** 2 > 341 * 256 / 4);
}
