import { ALIVE, MARKERS, RING, SLOT, STATE_BITS, WON } from "../../src/scene/looks.ts";
import { cellOf, edgeOf } from "../../src/scene/view.ts";
import type { Job } from "./job.ts";

/** The shaders' work on the processor, for a browser that has no WebGL2 or has lost it. */
export function paintFallback(target: CanvasRenderingContext2D, job: Job, win: string): void {
  const { scene: { columns, rows, looks }, atlas, blocks: { side, across, distances } } = job;
  const { width, height } = target.canvas, size = atlas.height / MARKERS;
  const image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer), sprites = new Int32Array(atlas.data.buffer);
  const lefts = Array.from({ length: columns + side }, (_, x) => edgeOf(x, columns, width));

  for (let y = 0, to = 0; y < height; y++) {
    const row = cellOf(y, rows, height), down = y - edgeOf(row, rows, height);
    for (let column = 0; column < columns; column++) {
      const look = looks[row * columns + column], state = look & STATE_BITS;
      const won = state === ALIVE &&
        distances[(row / side | 0) * across + (column / side | 0)] <= job.sweep;
      let from = ((look / SLOT | 0) * size + down) * atlas.width + (won ? WON : state) * size;
      for (let x = lefts[column]; x < lefts[column + 1]; x++) pixels[to++] = sprites[from++];
    }
  }
  target.putImageData(image, 0, 0);

  target.fillStyle = win;
  distances.forEach((radius, i) => {
    const glow = RING.tint * (1 - Math.abs(radius - job.ripple) / RING.width);
    if (glow <= 0) return;
    const x = i % across * side, y = (i / across | 0) * side, top = edgeOf(y, rows, height);
    target.globalAlpha = glow;
    target.fillRect(
      lefts[x],
      top,
      lefts[x + side] - lefts[x],
      edgeOf(y + side, rows, height) - top,
    );
  });
  target.globalAlpha = 1;
}
