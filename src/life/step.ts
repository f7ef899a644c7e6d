import { strideOf, type World } from "./grid.ts";

/** Writes the generation that follows `from` into `to`, 32 cells at a time. */
export function step(world: World, from: Int32Array, to: Int32Array): void {
  const { columns, rows, rule } = world;
  const stride = strideOf(world), wrap = world.edges === "wrap", lastBit = (columns - 1) & 31;
  for (let w = 0; w < stride; w++) {
    const last = w === stride - 1;
    let up0 = 0, up1 = 0, mid0 = 0, mid1 = 0, self = 0;
    for (let y = -1; y <= rows; y++) {
      let centre = 0, left = 0, right = 0;
      if (wrap || y >= 0 && y < rows) {
        const row = (y + rows) % rows * stride;
        centre = from[row + w];
        left = centre << 1 |
          (w ? from[row + w - 1] >>> 31 : wrap ? from[row + stride - 1] >>> lastBit : 0);
        right = centre >>> 1 |
          (!last ? from[row + w + 1] << 31 : wrap ? (from[row] & 1) << lastBit : 0);
      }
      const down0 = left ^ centre ^ right, down1 = left & centre | (left ^ centre) & right;
      if (y > 0) {
        const ones = up0 ^ mid0 ^ down0, carry = up0 & mid0 | (up0 ^ mid0) & down0;
        const pairs = up1 ^ mid1 ^ down1, quads = up1 & mid1 | (up1 ^ mid1) & down1;
        const twos = pairs ^ carry, fours = quads ^ pairs & carry, eights = quads & pairs & carry;
        let next = 0;
        for (let n = 0; n < 10; n++) {
          const who = -(rule.birth >> n & 1) & ~self | -(rule.survival << 1 >> n & 1) & self;
          next |= who & (n & 1 ? ones : ~ones) & (n & 2 ? twos : ~twos) &
            (n & 4 ? fours : ~fours) & (n & 8 ? eights : ~eights);
        }
        to[(y - 1) * stride + w] = last ? next & -1 >>> 31 - lastBit : next;
      }
      up0 = mid0, up1 = mid1, mid0 = down0, mid1 = down1, self = centre;
    }
  }
}
