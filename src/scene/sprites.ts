// A scene as pixels. Each look is drawn once, at the exact size of a cell, and then only copied.
import { contentOf, groundOf, lineStrength, type Look, UNIT } from "./looks.ts";
import type { Axis, Projection } from "./projection.ts";
import type { Scene } from "./scene.ts";
import type { Shape, Surface } from "./shapes.ts";

/** Square sprites of `size` pixels, one below the other. */
export interface Atlas {
  readonly size: number;
  /** Signed, so that an opaque pixel is a small integer, which cold code copies with no allocation. */
  readonly pixels: Int32Array;
}

/** Draws looks, and keeps them for as long as cells stay the same size. */
export class Sprites {
  readonly #createSurface: (width: number, height: number) => Surface;
  readonly #drawn = new Map<string, Int32Array>();
  #scale = "";
  #contents = "";
  #atlas?: Atlas;

  constructor(createSurface: (width: number, height: number) => Surface) {
    this.#createSurface = createSurface;
  }

  /** The same object for as long as the looks and their size are the same. */
  atlasOf(looks: readonly Look[], { across, down, squares, density }: Projection): Atlas {
    const size = Math.ceil(Math.max(across.pitch, down.pitch) * 2 ** squares.shift - 1e-6);
    const scale = `${size} ${density.toFixed(1)}`;
    const keys = looks.map((look) => JSON.stringify(look));
    const contents = scale + keys;
    if (this.#atlas && contents === this.#contents) return this.#atlas;
    if (scale !== this.#scale) this.#drawn.clear();

    const pixels = new Int32Array(size * size * looks.length);
    keys.forEach((key, i) => {
      const sprite = this.#drawn.get(key) ?? this.#draw(looks[i], size, density);
      this.#drawn.set(key, sprite);
      pixels.set(sprite, i * size * size);
    });
    this.#scale = scale;
    this.#contents = contents;
    return this.#atlas = { size, pixels };
  }

  #draw(look: Look, size: number, density: number): Int32Array {
    const surface = this.#createSurface(size, size);
    const alpha = lineStrength(size / density);
    // The grid line is at the top and left, so a cell a pixel narrower loses only blank space.
    const line = alpha ? Math.ceil(size / 64) : 0;
    const scale = (size - line) / UNIT;
    const atLeastAPixel = (shape: Shape) =>
      "path" in shape && shape.width
        ? { ...shape, width: Math.max(shape.width, density / scale) }
        : shape;
    const [board, ...tint] = groundOf(look);
    surface.draw([board], size / UNIT);
    surface.draw([{ colour: "line", path: `M0 0H${size}V${line}H${line}V${size}H0z`, alpha }], 1);
    surface.draw(tint, size / UNIT);
    surface.draw(contentOf(look, size / density).map(atLeastAPixel), scale, [line, line]);
    return new Int32Array(surface.read().buffer);
  }
}

/** Which square each pixel along an axis shows, and which pixel of its sprite. */
export interface Lookup {
  readonly square: Uint16Array;
  readonly within: Uint16Array;
  /** The first pixel of each square, and then the end of the canvas. */
  readonly edges: Uint16Array;
}

export function lookupsOf(projection: Projection, size: number): [across: Lookup, down: Lookup] {
  const { x, y, columns, rows, shift } = projection.squares;
  const along = (axis: Axis, first: number, count: number) => {
    const { pixels } = axis;
    const lookup = {
      square: new Uint16Array(pixels),
      within: new Uint16Array(pixels),
      edges: new Uint16Array(count + 1).fill(pixels),
    };
    for (let square = count - 1; square >= 0; square--) {
      const edge = Math.min(axis.edgeOf(first + square * 2 ** shift), pixels - 1);
      lookup.edges[square] = square && Math.max(edge, 0);
      for (let pixel = lookup.edges[square]; pixel < lookup.edges[square + 1]; pixel++) {
        lookup.square[pixel] = square;
        lookup.within[pixel] = Math.min(Math.max(pixel - edge, 0), size - 1);
      }
    }
    return lookup;
  };
  return [along(projection.across, x, columns), along(projection.down, y, rows)];
}

/** Copies each square's sprite into a canvas's pixels. */
export function copySprites(scene: Scene, atlas: Atlas, target: Int32Array): void {
  const { projection, indexes } = scene;
  const { height, squares: { columns } } = projection;
  const width = projection.width | 0;
  const { size, pixels } = atlas;
  const [{ square, within }, down] = lookupsOf(projection, size);
  // For each pixel of a row of squares, where its column of the sprite starts in the atlas.
  // A plain product would be checked for -0, at a branch that a soup makes unpredictable.
  const starts = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    if (!y || down.square[y] !== down.square[y - 1]) {
      const row = down.square[y] * columns | 0;
      for (let x = 0; x < width; x++) {
        starts[x] = Math.imul(indexes[row + square[x]], size * size) + within[x];
      }
    }
    const offset = down.within[y] * size;
    const at = y * width;
    for (let x = 0; x < width; x++) target[at + x] = pixels[starts[x] + offset];
  }
}
