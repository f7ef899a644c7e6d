import { RING } from "../../src/scene/looks.ts";
import { copySprites, lookupsOf } from "../../src/scene/sprites.ts";
import type { Frame } from "./frame.ts";

/** One buffer serves the page, since a fresh one for each frame costs more than filling it. */
let buffer = new Int32Array();

/** The shaders' work on the processor, where WebGL2 is missing, lost, too small or emulated. */
export function paintFallback(target: CanvasRenderingContext2D, frame: Frame): void {
  const { scene, atlas, sweep } = frame;
  const { width, height } = scene.projection;
  if (buffer.length < width * height) buffer = new Int32Array(width * height);
  copySprites(sweep < 0 ? scene : { ...scene, indexes: swept(frame) }, atlas, buffer);
  const bytes = new Uint8ClampedArray(buffer.buffer, 0, width * height * 4);
  target.putImageData(new ImageData(bytes, width), 0, 0);
  if (sweep >= 0) paintRing(target, frame);
}

function swept({ scene, sweep, blocks: { columns, side, across, distances } }: Frame): Uint16Array {
  return scene.indexes.map((index, i) => {
    const block = Math.floor(i / columns / side) * across + Math.floor(i % columns / side);
    return distances[block] <= sweep ? index + scene.looks.length : index;
  });
}

function paintRing(target: CanvasRenderingContext2D, frame: Frame): void {
  const { side, across, distances } = frame.blocks;
  const [lefts, tops] = lookupsOf(frame.scene.projection, frame.atlas.size).map(
    ({ edges }) => (block: number) => edges[Math.min(block * side, edges.length - 1)],
  );
  distances.forEach((radius, i) => {
    const alpha = RING.tint * (1 - Math.abs(radius - frame.ripple) / RING.width);
    if (alpha <= 0) return;
    const x = i % across;
    const y = Math.floor(i / across);
    target.fillStyle = `rgba(${frame.glow},${alpha})`;
    target.fillRect(lefts(x), tops(y), lefts(x + 1) - lefts(x), tops(y + 1) - tops(y));
  });
}
