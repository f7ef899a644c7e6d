import { LevelError } from "../../base/error.ts";
import { finish, type Job } from "../../base/job.ts";
import type { CellSet } from "../../cells/cell-set.ts";
import { Quadtree } from "../../cells/quadtree.ts";
import { copied } from "../../cells/tree/edit.ts";
import { Store } from "../../cells/tree/store.ts";
import type { Rule } from "../../rules/rule.ts";
import { type Kernel, kernelOf } from "../kernels/kernel.ts";
import { type Cells, MILLISECOND, type Source } from "../source.ts";
import { BLOCK_STEP } from "./block.ts";
import { Choice, MOVE_WORK } from "./choice.ts";
import { limitsPace, rootOfEscaped, takingEscaped } from "./escaped.ts";
import { HashStep, MARGIN } from "./hashlife.ts";
import { type Hop, nextStep, progressOf } from "./hop.ts";
import { loadTiles, rootOfTiles, TileCells } from "./tile-cells.ts";
import { TILE } from "./tile-map.ts";
import { TileSweep } from "./tile-sweep.ts";
import { Trees } from "./trees.ts";

/** With more tiles, reading them all would take too long. */
const MOST_TILES = 50_000;

/** Their share of the cap. */
const TILE_SHARE = 1 / 32;

/** A tree of a higher level lies too far out for tiles. */
const MOST_TILED_LEVEL = 28;

/** For each tile, the work between two searches for spaceships that have escaped. */
const SEARCH_INTERVAL = 5000;

/** The length of HashLife's first step in a trial. Each one may be twice the one before. */
const FIRST_STEP = 64;

/**
 * The unbounded plane. It keeps some generations as trees, and hops from one of those to any later
 * one by tiles or by HashLife. A hop is made in short legs, and a leg that is begun is always ended,
 * so that readers who take turns cannot undo each other's work for ever.
 */
export class Plane implements Source {
  readonly #kernel: Kernel;
  readonly #limitsPace: boolean;
  readonly #choice = new Choice();
  readonly #trees = new Trees();
  /** Generation 0, until it has been made a tree. */
  #unloaded?: [board: CellSet, outside: Quadtree[]];
  #longestStep = FIRST_STEP;
  #sweep?: TileSweep;
  /** The sweep's work when it was last kept as a tree, and last searched for spaceships. */
  #keptAt = 0;
  #searchedAt = 0;
  /** A tree of this many blocks outgrew its tiles. */
  #tooManyBlocks = Infinity;
  #leg?: Job;
  #hop: Hop = { from: 0, to: 0, at: 0 };

  constructor(rule: Rule, board: CellSet, outside: Quadtree[]) {
    this.#kernel = kernelOf(rule);
    this.#limitsPace = limitsPace(rule);
    this.#unloaded = [board, outside];
  }

  get bytes(): number {
    return this.#trees.bytes + (this.#sweep?.tiles.words.byteLength ?? 0);
  }

  work(generation: number, memoryCap: number): number {
    if (this.#has(generation)) return 1;
    this.#trees.memoryCap = memoryCap;
    const leg = this.#leg ?? this.#nextLeg(generation);
    this.#leg = undefined;
    try {
      if (!leg.next().done) this.#leg = leg;
    } catch (error) {
      // A leg that is left over from another generation must not fail this one.
      if (!(error instanceof LevelError) || this.#unloaded || generation === this.#hop.to) {
        throw error;
      }
    }
    if (this.#has(generation)) return 1;
    return this.#hop.to === generation ? progressOf(this.#hop) : 0;
  }

  cellsAt(generation: number): Cells {
    this.#trees.lastRead = generation;
    const kept = this.#trees.upTo(generation);
    return kept.generation === generation ? new Quadtree(kept.state) : new TileCells(this.#sweep!);
  }

  planeAt(generation: number): Quadtree {
    const kept = this.#trees.upTo(generation);
    if (kept.generation === generation) return new Quadtree(copied(new Store(), kept.state));
    return new Quadtree(finish(rootOfTiles(this.#sweep!, new Store())));
  }

  get #mostTiles(): number {
    return Math.min(MOST_TILES, this.#trees.memoryCap * TILE_SHARE / (4 * TILE)) | 0;
  }

  /** Tiles that spaceships have been taken out of must be made a tree to be read. */
  #has(generation: number): boolean {
    if (this.#unloaded || this.#nearest(generation) < generation) return false;
    return !this.#sweep?.escaped.length || this.#trees.has(generation);
  }

  /** The last generation at hand, up to this one. */
  #nearest(generation: number): number {
    const swept = this.#sweep?.generation ?? 0;
    return Math.max(this.#trees.upTo(generation).generation, swept > generation ? 0 : swept);
  }

  #nextLeg(to: number): Job {
    if (this.#unloaded) return this.#loading(...this.#unloaded);
    const at = this.#nearest(to);
    if (to !== this.#hop.to || at < this.#hop.at) this.#hop = { from: at, to, at };
    this.#hop.at = at;
    // The tiles are there, but spaceships have been taken out of them.
    if (at === to) return this.#closingSweep();
    const sweep = this.#sweep?.generation === at ? this.#sweep : undefined;
    const blocks = sweep ? undefined : this.#trees.blocksAt(at);
    const fits = blocks === undefined ? this.#canGoOn(sweep!) : this.#canStart(at, blocks);
    if (
      !fits || !this.#choice.prefersTiles(this.#hop, nextStep(at, to, this.#longestStep), blocks)
    ) {
      return this.#hashing();
    }
    this.#longestStep = FIRST_STEP;
    return this.#sweeping(sweep);
  }

  #canGoOn({ tiles }: TileSweep): boolean {
    return tiles.count <= this.#mostTiles && !tiles.isFar;
  }

  #canStart(generation: number, blocks: number): boolean {
    return this.#trees.upTo(generation).state.level <= MOST_TILED_LEVEL &&
      2 * blocks < Math.min(this.#tooManyBlocks, this.#mostTiles);
  }

  *#loading(board: CellSet, outside: Quadtree[]): Job {
    const trees = this.#trees;
    yield* trees.loading(board, outside);
    this.#choice.noteStart(trees.blocksAt(0), trees.store.leaves.count);
    this.#unloaded = undefined;
  }

  *#sweeping(sweep?: TileSweep): Job {
    const { at, to } = this.#hop;
    if (!sweep) {
      yield* this.#closingSweep();
      sweep = new TileSweep(this.#kernel, at);
      yield* loadTiles(sweep, this.#trees.upTo(at).state);
      this.#sweep = sweep;
      this.#keptAt = 0;
      this.#searchedAt = 0;
    }
    if (this.#isWorthKeeping(sweep)) yield* this.#keeping(sweep);
    if (this.#isWorthSearching(sweep)) {
      yield* takingEscaped(sweep);
      this.#searchedAt = sweep.work;
    }
    const { work } = sweep;
    while (!sweep.advance(to, MILLISECOND, this.#mostTiles)) yield;
    this.#choice.noteTiles(sweep.work - work, sweep.generation - at);
  }

  /**
   * Trees are close together where generations are read, and far apart within a long hop. They close
   * up towards the end of a hop over old ground, since a reader who steps back will do so again.
   */
  #isWorthKeeping(sweep: TileSweep): boolean {
    const { from, to, at } = this.#hop;
    const behind = sweep.work - this.#keptAt;
    const ahead = this.#choice.tileWork(to - at);
    const least = 2 * MILLISECOND + 4 * MOVE_WORK * sweep.tiles.count;
    if (at === from) return behind + ahead > least;
    const isOld = to < this.#trees.upTo(Infinity).generation;
    return behind > Math.min(32 * least, isOld ? Math.max(least, ahead) : Infinity);
  }

  #isWorthSearching({ work, tiles }: TileSweep): boolean {
    const { to, at } = this.#hop;
    const interval = 2 * MILLISECOND + SEARCH_INTERVAL * tiles.count;
    const least = Math.min(work - this.#searchedAt, this.#choice.tileWork(to - at) / 2);
    return this.#limitsPace && least > interval;
  }

  *#keeping(sweep: TileSweep): Job {
    const trees = this.#trees;
    if (!trees.has(sweep.generation)) {
      const needed = trees.upTo(this.#hop.at).generation;
      const escaped = rootOfEscaped(sweep);
      yield* trees.makingRoom(4 * sweep.tiles.count + (escaped?.store.count ?? 0), 0, needed);
      trees.add(sweep.generation, yield* rootOfTiles(sweep, trees.store, escaped), needed);
    }
    this.#keptAt = sweep.work;
  }

  *#closingSweep(): Job {
    const sweep = this.#sweep;
    if (!sweep) return;
    try {
      yield* this.#keeping(sweep);
      const blocks = this.#trees.blocksAt(sweep.generation);
      this.#choice.noteBlocks(blocks);
      if (!this.#canGoOn(sweep)) this.#tooManyBlocks = blocks;
    } catch (error) {
      // Only a hop that starts from the tiles needs them to be kept.
      if (!(error instanceof LevelError) || sweep.generation === this.#hop.at) throw error;
    }
    this.#sweep = undefined;
  }

  *#hashing(): Job {
    yield* this.#closingSweep();
    const trees = this.#trees;
    const hop = this.#hop;
    const aligned = hop.at - hop.at % BLOCK_STEP;
    const from = hop.to - aligned >= BLOCK_STEP && trees.has(aligned) ? aligned : hop.at;
    const step = nextStep(from, hop.to, this.#longestStep);
    yield* trees.makingRoom(2 * MARGIN, 2 * MARGIN, from);
    const attempt = new HashStep(this.#kernel, trees.results, trees.upTo(from).state, step);
    const next = attempt.run(2 * MILLISECOND);
    trees.inUse = attempt.inUse;
    const done = next ? step : 0;
    if (next) trees.add(from + step, next, from);
    if (done === this.#longestStep) this.#longestStep *= 2;
    this.#choice.noteHashLife(hop, attempt.work, done, trees.blocksAt(from + done));
  }
}
