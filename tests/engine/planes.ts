// Cells on the open plane: as a timeline, or in tiles alone.
import { finish } from "../../src/base/job.ts";
import { Quadtree } from "../../src/cells/quadtree.ts";
import { Store } from "../../src/cells/tree/store.ts";
import { kernelOf } from "../../src/engine/kernels/kernel.ts";
import { loadTiles, rootOfTiles } from "../../src/engine/plane/tile-cells.ts";
import { TileSweep } from "../../src/engine/plane/tile-sweep.ts";
import { MEMORY_CAP, startTimeline } from "../../src/engine/timeline.ts";
import { LIFE, setupOf } from "./worlds.ts";

export function endless(cells, rule = LIFE, memoryCap = MEMORY_CAP) {
  const keys = { edges: "open", generations: Infinity, rule, seedOutside: Quadtree.of(cells) };
  return Object.assign(startTimeline(setupOf([], keys)), { memoryCap });
}

export function sweepOf(cells, rule) {
  const sweep = new TileSweep(kernelOf(rule), 0);
  finish(loadTiles(sweep, Quadtree.of(cells).root));
  return sweep;
}

/** Steps a sweep on to a generation, pausing after each `budget` of work. */
export function planeAt(sweep, generation, budget = 1e6) {
  while (sweep.generation < generation) sweep.advance(generation, budget, Infinity);
  return new Quadtree(finish(rootOfTiles(sweep, new Store())));
}
