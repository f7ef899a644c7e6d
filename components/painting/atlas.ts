import {
  colourOf,
  MARKERS,
  shapesOf,
  SLOT,
  SMALLEST_SHAPE,
  STATES,
  UNIT,
} from "../../src/scene/looks.ts";
import type { Colours } from "../../src/scene/palette.ts";

/** In cells of fewer CSS pixels than this, grid lines fade, or they would outweigh the cells. */
const FULL_LINES = 22;

/**
 * Every look as a sprite of `size` device pixels: states across, markers down, and the win's
 * colour in a last column. Both painters copy from it, so they cannot differ.
 */
export function drawAtlas(colours: Colours, size: number, density: number): ImageData {
  const width = STATES * size + 1, height = MARKERS * size;
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  const fill = (colour: string, x: number, y: number, side: number) => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, side, side);
  };
  const line = Math.ceil(size / 64), scale = (size - line) / UNIT;
  const shaped = size >= SMALLEST_SHAPE * density;
  pen.lineCap = pen.lineJoin = "round";
  fill(colours.win, STATES * size, 0, 1);

  for (let marker = 0; marker < MARKERS; marker++) {
    for (let state = 0; state < STATES; state++) {
      const look = marker * SLOT + state;
      pen.setTransform(1, 0, 0, 1, state * size, marker * size);
      fill(colours[shaped ? "board" : colourOf(look)], 0, 0, size);
      if (!shaped) continue;
      pen.globalAlpha = Math.min(1, size / density / FULL_LINES);
      fill(colours.line, 0, 0, size);
      pen.globalAlpha = 1;
      // The grid line is at the top and left, so a cell a pixel narrower loses only blank space.
      pen.clearRect(line, line, size - line, size - line);
      pen.transform(scale, 0, 0, scale, line, line);
      fill(colours.board, 0, 0, UNIT);
      for (const [colour, path, lineWidth] of shapesOf(look)) {
        pen.fillStyle = pen.strokeStyle = colours[colour];
        pen.lineWidth = Math.max(lineWidth ?? 0, density / scale);
        if (lineWidth) pen.stroke(new Path2D(path));
        else pen.fill(new Path2D(path));
      }
    }
  }
  return pen.getImageData(0, 0, width, height);
}
