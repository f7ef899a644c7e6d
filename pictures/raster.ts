// A level as frames of pixels. A page and a server differ only in the `Platform` that they pass.
import { LevelError } from "../src/base/error.ts";
import type { Job } from "../src/base/job.ts";
import { grouped, quote } from "../src/base/text.ts";
import type { Rectangle } from "../src/cells/rectangle.ts";
import type { Timeline } from "../src/engine/timeline.ts";
import type { Level } from "../src/level/level.ts";
import { Projection } from "../src/scene/projection.ts";
import type { Scene } from "../src/scene/scene.ts";
import type { Measure, Surface } from "../src/scene/shapes.ts";
import { checkGeneration, checkSize, Shots, sizeOf, type SizeOptions } from "../src/scene/shots.ts";
import { copySprites, Sprites } from "../src/scene/sprites.ts";

export interface Platform {
  /** It must be opaque. */
  createSurface(width: number, height: number): Surface;
  measure: Measure;
}

export interface RasterOptions extends SizeOptions {
  /** The history of the level's seed, if there is one already. */
  timeline?: Timeline;
}

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, in reading order. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  readonly scene: Scene;
}

const USUAL_SIDE = 640;
/** Lines and labels are in proportion to a board this wide, and grow with a larger picture. */
const PAGE_WIDTH = 560;

/** The pixels of a board, and how many of them make a CSS pixel. */
interface Size {
  readonly width: number;
  readonly height: number;
  readonly density: number;
}

/** The size of a picture whose first view this is. It refuses more than `most` pixels. */
export function sizeFor(level: Level, view: Rectangle, options: SizeOptions, most: number): Size {
  const [width, height] = sizeOf(view, options, USUAL_SIDE);
  if (width * height > most) {
    const message = `${width} by ${height} pixels are over the limit of ${grouped(most)}.`;
    throw new LevelError("width", `The picture is too large: ${message}`);
  }
  // Cells that were asked for one by one must not be merged, as they are on a dense screen.
  const pitch = width / view.width;
  const wanted = Math.min(width / PAGE_WIDTH, pitch >= 1 ? pitch * 1.5 : Infinity);
  return { width, height, density: level.marks ? Math.max(1, wanted) : 1 };
}

/** Turns shots into pixels, all of one size. */
export class Rasters {
  readonly #shots: Shots;
  readonly #platform: Platform;
  readonly #size: Size;
  readonly #sprites: Sprites;
  #sheet?: { height: number; surface: Surface };

  constructor(shots: Shots, platform: Platform, size: Size) {
    this.#shots = shots;
    this.#platform = platform;
    this.#size = size;
    this.#sprites = new Sprites(platform.createSurface);
  }

  *draw(generation: number, view: Rectangle): Job<Raster> {
    const { width, height, density } = this.#size;
    const projection = new Projection(view, width, height, density);
    const { scene, overlay, overflow } = yield* this.#shots.take(generation, projection);
    yield;
    const needed = height + Math.ceil(overflow * density);
    const sheet = this.#sheet ??= {
      height: needed,
      surface: this.#platform.createSurface(width, needed),
    };
    const lost = overlay.find((shape) => "text" in shape && shape.y * density > sheet.height);
    if (lost && "text" in lost) {
      const message = `There is no room for the label ${quote(lost.text)}. Draw a wider picture.`;
      throw new LevelError("marks", message);
    }

    const atlas = this.#sprites.atlasOf(scene.looks, projection);
    const colours = new Int32Array(width * sheet.height);
    colours.fill(atlas.pixels[atlas.size ** 2 - 1], width * height);
    copySprites(scene, atlas, colours);
    let pixels = new Uint8ClampedArray(colours.buffer);
    if (overlay.length) {
      yield;
      sheet.surface.write(pixels);
      sheet.surface.draw(overlay, density);
      pixels = sheet.surface.read();
    }
    return { width, height: sheet.height, pixels, scene };
  }
}

export interface StillOptions extends RasterOptions {
  /** The default is the level's `start`. */
  generation?: number;
}

const MOST_PIXELS = 2 ** 25;

export function* drawingStill(
  level: Level,
  platform: Platform,
  options: StillOptions,
): Job<Raster> {
  const generation = checkGeneration(level, options.generation ?? level.start ?? 0);
  checkSize(options);
  const shots = new Shots(level, platform.measure, options.timeline);
  const view = yield* shots.stillViewAt(generation);
  const size = sizeFor(level, view, options, MOST_PIXELS);
  return yield* new Rasters(shots, platform, size).draw(generation, view);
}
