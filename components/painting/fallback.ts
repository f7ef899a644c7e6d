import { ALIVE, MARKERS, RING, SLOT, STATE_BITS, WON } from "../../src/scene/looks.ts";
import { cellOf, edgeOf } from "../../src/scene/view.ts";
import type { Job } from "./job.ts";

/** The shaders' work on the processor, for a browser that has no WebGL2 or has lost it. */
export function paintFallback(target: CanvasRenderingContext2D, job: Job, win: string): void {
  const { scene: { columns, rows, looks }, atlas, blocks: { side, across, distances } } = job;
  const { width, height } = target.canvas, size = atlas.height / MARKERS;
  const image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer), sprites = new Int32Array(atlas.data.buffer);
  const lefts = new Int32Array(columns + side).map((_, x) => edgeOf(x, columns, width));
  const columnAt = new Int32Array(width).map((_, x) => cellOf(x, columns, width));
  const blockOf = lefts.map((_, column) => column / side);
  /** For each cell of a row: where its sprite starts in the atlas, less its own left edge. */
  const starts = new Int32Array(columns), markerHeight = size * atlas.width;

  for (let row = 0, y = 0; row < rows; row++) {
    const firstBlock = (row / side | 0) * across;
    for (let column = 0; column < columns; column++) {
      const look = looks[row * columns + column], state = look & STATE_BITS;
      const won = distances[firstBlock + blockOf[column]] <= job.sweep && state === ALIVE;
      starts[column] = (look - state) / SLOT * markerHeight + (won ? WON : state) * size -
        lefts[column];
    }
    for (let down = 0; y < edgeOf(row + 1, rows, height); y++, down += atlas.width) {
      for (let x = 0; x < width; x++) {
        pixels[y * width + x] = sprites[starts[columnAt[x]] + down + x];
      }
    }
  }
  target.putImageData(image, 0, 0);

  target.fillStyle = win;
  distances.forEach((radius, i) => {
    const glow = RING.tint * (1 - Math.abs(radius - job.ripple) / RING.width);
    if (glow <= 0) return;
    const x = i % across * side, y = (i / across | 0) * side;
    const top = edgeOf(y, rows, height), bottom = edgeOf(y + side, rows, height);
    target.globalAlpha = glow;
    target.fillRect(lefts[x], top, lefts[x + side] - lefts[x], bottom - top);
  });
  target.globalAlpha = 1;
}
