import type { Scene } from "../../src/scene/scene.ts";

/** One frame, as either painter takes it. */
export interface Job {
  scene: Scene;
  atlas: ImageData;
  blocks: Blocks;
  /** How far from the centre live cells have turned gold, and where the ring of light is. */
  sweep: number;
  ripple: number;
}

/** The squares of cells that are drawn, and lit by a win, as one. */
export interface Blocks {
  /** The size of the scene that they cover. */
  columns: number;
  rows: number;
  /** Cells along a block's side, and blocks in a row. */
  side: number;
  across: number;
  /** Each block's distance from the centre, where a corner is at 1. */
  distances: Float32Array;
}

/** Software WebGL pays for each instance, so only boards up to this size get one for each cell. */
const MOST_INSTANCES = 1024, BLOCKS_ALONG = 16;

export function blocksOf({ columns, rows }: Scene): Blocks {
  const small = columns * rows <= MOST_INSTANCES;
  const side = small ? 1 : Math.ceil(Math.max(columns, rows) / BLOCKS_ALONG);
  const across = Math.ceil(columns / side), down = Math.ceil(rows / side);
  const distances = new Float32Array(across * down).map((_, i) =>
    Math.hypot(i % across * 2 + 1 - across, (i / across | 0) * 2 + 1 - down) /
    Math.hypot(across, down)
  );
  return { columns, rows, side, across, distances };
}
