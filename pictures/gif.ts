import type { Job } from "../src/base/job.ts";
import { grouped } from "../src/base/text.ts";
import type { Level } from "../src/level/level.ts";
import { FLASH_GAP_MS, isFlash, type Samples, samplesOf } from "../src/scene/flash.ts";
import { checkSize, Shots, spanOf, tooLarge } from "../src/scene/shots.ts";
import { indexColours } from "./gif-colours.ts";
import { type Platform, type Raster, type RasterOptions, Rasters, sizeFor } from "./raster.ts";

/** What we use of gifenc's encoder. */
export interface GifEncoder {
  writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytes(): Uint8Array<ArrayBuffer>;
}

const MOST_FRAMES = 5000;
const MOST_PIXELS = { frame: 2 ** 22, all: 2 ** 31 };
/** Browsers slow a frame of under 20 ms down to 100, so a quick level skips generations instead. */
const MOST_FRAMES_A_SECOND = 50;
/** A GIF counts time in hundredths of a second, in 16 bits. */
const TICK_MS = 10;
const LONGEST_DELAY_MS = 0xffff * TICK_MS;
/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;

/** The generations from one frame to the next. */
export function strideAt(speed: number): number {
  return Math.ceil(speed / MOST_FRAMES_A_SECOND);
}

/** A looping GIF of a level from its `start` to its end, at its speed. */
export function* encodingGif(
  level: Level,
  platform: Platform,
  encoder: GifEncoder,
  options: RasterOptions,
): Job<Uint8Array<ArrayBuffer>> {
  const [first, last] = spanOf(level);
  const stride = strideAt(level.speed);
  const milliseconds = 1000 * stride / level.speed;
  let count = Math.floor((last - first) / stride) + 1;
  if (count > MOST_FRAMES) {
    throw tooLarge(`${grouped(count)} frames, and the limit is ${grouped(MOST_FRAMES)}`);
  }
  checkSize(options);
  const shots = new Shots(level, platform.measure, options.timeline);
  const size = sizeFor(level, yield* shots.viewAt(first), options, MOST_PIXELS.frame);
  const pixels = size.width * size.height;
  // One turn of a lone oscillator or spaceship loops with no seam.
  const { cycle } = shots.framing;
  const isPlain = level.view === "auto" && !level.marks && level.targets.isEmpty;
  if (cycle && isPlain && stride === 1) count = Math.min(count, cycle.period);
  if (count * pixels > MOST_PIXELS.all) {
    throw tooLarge(
      `${grouped(count * pixels)} pixels, and the limit is ${grouped(MOST_PIXELS.all)}`,
    );
  }

  const rasters = new Rasters(shots, platform, size);
  const writer = new FrameWriter(encoder, milliseconds);
  const drawFrame = function* (index: number): Job<Raster> {
    const generation = first + index * stride;
    return yield* rasters.draw(generation, yield* shots.viewAt(generation, milliseconds));
  };
  const opening = yield* drawFrame(0);
  let frame = opening;
  for (let index = 1; index <= count; index++) {
    const next = index < count ? yield* drawFrame(index) : opening;
    yield* writer.write(frame, next);
    frame = next;
    yield index / count;
  }
  encoder.finish();
  return encoder.bytes();
}

/** Writes what changes from frame to frame, and holds a frame back if the next would flash. */
class FrameWriter {
  readonly #encoder: GifEncoder;
  readonly #interval: number;
  #before?: Uint32Array;
  /** Those of the frame that is written next. */
  #samples?: Samples;
  /** What rounding has left out so far. */
  #owed = 0;
  /** The loop may have ended with a flash. */
  #sinceFlash = 0;

  constructor(encoder: GifEncoder, interval: number) {
    this.#encoder = encoder;
    this.#interval = interval;
  }

  *write(frame: Raster, next: Raster): Job {
    const pixels = new Uint32Array(frame.pixels.buffer);
    const { indexes, palette } = indexColours(pixels, this.#before);
    const samples = this.#samples ?? samplesOf(frame.scene);
    this.#samples = samplesOf(next.scene);
    const delay = this.#delayBefore(isFlash(samples, this.#samples));
    yield;
    const colorDepth = Math.max(2, Math.ceil(Math.log2(palette.length)));
    const options = { palette, delay, colorDepth, transparent: !!this.#before, dispose: KEEP };
    this.#encoder.writeFrame(indexes, frame.width, frame.height, options);
    this.#before = pixels;
  }

  #delayBefore(flash: boolean): number {
    this.#owed += this.#interval;
    const due = Math.floor(this.#owed / TICK_MS + 1e-6) * TICK_MS;
    this.#owed -= due;
    const delay = Math.max(due, flash ? FLASH_GAP_MS - this.#sinceFlash : 0);
    this.#sinceFlash = flash ? 0 : this.#sinceFlash + delay;
    return Math.min(delay, LONGEST_DELAY_MS);
  }
}
