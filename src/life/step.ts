import { strideOf, type World } from "./grid.ts";
import { circuitOf, nextWord, ones, twos } from "./logic.ts";

/** Writes the generation that follows `from` into `to`, 32 cells at a time. */
export function step(world: World, from: Int32Array, to: Int32Array): void {
  const { columns, rows } = world, circuit = circuitOf(world.rule);
  const stride = strideOf(world), wrap = world.edges === "wrap", lastBit = (columns - 1) & 31;
  for (let w = 0; w < stride; w++) {
    const last = w === stride - 1, mask = last ? -1 >>> 31 - lastBit : -1;
    let up1 = 0, up2 = 0, mid1 = 0, mid2 = 0, self = 0;
    for (let y = -1; y <= rows; y++) {
      let centre = 0, left = 0, right = 0;
      if (wrap || y >= 0 && y < rows) {
        const row = (y < 0 ? rows - 1 : y < rows ? y : 0) * stride;
        centre = from[row + w];
        left = centre << 1 |
          (w ? from[row + w - 1] >>> 31 : wrap ? from[row + stride - 1] >>> lastBit : 0);
        right = centre >>> 1 |
          (!last ? from[row + w + 1] << 31 : wrap ? (from[row] & 1) << lastBit : 0);
      }
      const down1 = ones(left, centre, right), down2 = twos(left, centre, right);
      if (y > 0) {
        to[(y - 1) * stride + w] = nextWord(circuit, self, up1, up2, mid1, mid2, down1, down2) &
          mask;
      }
      up1 = mid1, up2 = mid2, mid1 = down1, mid2 = down2, self = centre;
    }
  }
}
