import { colourOf, MARKERS, shapesOf, SLOT, STATES, UNIT } from "../../src/scene/looks.ts";
import type { Colours } from "../../src/scene/palette.ts";

/**
 * Every look as a sprite of `size` device pixels: states across, markers down, and the win's
 * colour in a last column. Both painters copy from it, so they cannot differ.
 */
export function drawAtlas(colours: Colours, size: number, shaped: boolean): ImageData {
  const width = STATES * size + 1, height = MARKERS * size;
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  const fill = (colour: string, x: number, y: number, side: number) => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, side, side);
  };
  const line = Math.ceil(size / 64), scale = (size - line) / UNIT;
  pen.lineCap = pen.lineJoin = "round";
  fill(colours.win, STATES * size, 0, 1);

  for (let marker = 0; marker < MARKERS; marker++) {
    for (let state = 0; state < STATES; state++) {
      const look = marker * SLOT + state;
      pen.setTransform(1, 0, 0, 1, state * size, marker * size);
      fill(colours[shaped ? "line" : colourOf(look)], 0, 0, size);
      if (!shaped) continue;
      // The grid line is at the top and left, so a cell a pixel narrower loses only blank space.
      pen.clearRect(line, line, size - line, size - line);
      pen.transform(scale, 0, 0, scale, line, line);
      fill(colours.board, 0, 0, UNIT);
      for (const [colour, path, lineWidth] of shapesOf(look)) {
        pen.fillStyle = pen.strokeStyle = colours[colour];
        pen.lineWidth = lineWidth ?? 1;
        if (lineWidth) pen.stroke(new Path2D(path));
        else pen.fill(new Path2D(path));
      }
    }
  }
  return pen.getImageData(0, 0, width, height);
}
