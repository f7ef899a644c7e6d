import { LevelError } from "../../base/error.ts";
import type { Job } from "../../base/job.ts";
import { grouped } from "../../base/text.ts";
import type { CellSet } from "../../cells/cell-set.ts";
import type { Quadtree } from "../../cells/quadtree.ts";
import { combined, rootOfBoard } from "../../cells/tree/edit.ts";
import { LEAST_LEVEL, type Root } from "../../cells/tree/root.ts";
import { BRANCH_BYTES, LEAF_BYTES, Store } from "../../cells/tree/store.ts";
import { type Checkpoint, Checkpoints } from "../checkpoints.ts";
import { Survivors } from "./collect.ts";
import { Results } from "./results.ts";

/** The tables' share of the cap. While they are collected there are two sets, and tiles have the rest. */
const SHARE = 15 / 32;

/** The most records in a table of the store, so that an id fits in a result's entry. */
const MOST_RECORDS = 1 << 23;

/** Between these capacities a table grows fourfold. Above them, fresh memory costs more than moving. */
const SMALL = 1 << 13;
const LARGE = 1 << 18;

/** How many results are moved between two pauses. */
const SLICE = 4096;

type Capacities = [branches: number, leaves: number, results: number];

function capacityFor(count: number): number {
  return 2 ** (32 - Math.clz32(count));
}

/** The generations that are kept as trees, all in one store, and the memory that it takes. */
export class Trees extends Checkpoints<Root> {
  memoryCap = 0;
  results = new Results();
  /** The entries of `results` that a paused step of HashLife is using. They outlast a collection. */
  inUse?: Int32Array;
  #counted?: { root: Root; blocks: number };

  constructor() {
    super({ store: new Store(), node: 0, level: LEAST_LEVEL });
  }

  get store(): Store {
    return this.all[0].state.store;
  }

  get bytes(): number {
    return this.store.bytes + Results.bytesFor(this.results.capacity);
  }

  /** Makes generation 0. */
  *loading(board: CellSet, outside: Quadtree[]): Job {
    const [largest, ...others] = [...outside].sort((a, b) => b.bytes - a.bytes);
    if (largest) {
      const survivors = new Survivors(largest.root.store);
      yield* survivors.keeping([largest.root.node]);
      yield* this.#move([{ generation: 0, state: largest.root }], survivors, 1);
    }
    let { state } = this.all[0];
    for (const part of [yield* rootOfBoard(this.store, board), ...others.map(({ root }) => root)]) {
      state = combined(state, part, (a, b) => a | b);
    }
    this.all = [{ generation: 0, state }];
  }

  /** How many blocks hold a cell in the last tree up to a generation. */
  blocksAt(generation: number): number {
    const root = this.upTo(generation).state;
    if (this.#counted?.root !== root) {
      this.#counted = { root, blocks: root.store.blocksIn(root.node, root.level) };
    }
    return this.#counted.blocks;
  }

  /**
   * Makes room for some more branches, as many leaves, and some results: by growing the tables, or
   * else by collecting. The checkpoint `needed` stays.
   */
  *makingRoom(room: number, resultRoom: number, needed: number): Job {
    const { store: { branches, leaves }, results } = this;
    const least: Capacities = [
      Math.max(branches.capacity, capacityFor(branches.count + room)),
      Math.max(leaves.capacity, capacityFor(leaves.count + room)),
      Math.max(results.capacity, Results.capacityFor(results.count + resultRoom)),
    ];
    if (!this.#fits(least)) return yield* this.#collect(room, resultRoom, needed);
    const ample = (i: number) =>
      least[i] > SMALL && least[i] <= LARGE && this.#fits(least, 2) ? 2 * least[i] : least[i];
    if (least[0] > branches.capacity) yield* branches.growing(ample(0));
    if (least[1] > leaves.capacity) yield* leaves.growing(ample(1));
    if (least[2] > results.capacity) this.#setResults(yield* results.growing(ample(2)));
  }

  #fits([branches, leaves, results]: Capacities, times = 1): boolean {
    const bytes = branches * BRANCH_BYTES + leaves * LEAF_BYTES + Results.bytesFor(results);
    return times * bytes <= this.memoryCap * SHARE && Math.max(branches, leaves) <= MOST_RECORDS;
  }

  #setResults(results: Results): void {
    this.results = results;
    this.inUse = undefined;
  }

  /** Gives up checkpoints or remembered results only if it must. */
  *#collect(room: number, resultRoom: number, needed: number): Job {
    const { all, store, results } = this;
    const inUse = [...new Set(this.inUse)].filter((entry) => results.isKnown(entry));
    const nodes = inUse.flatMap((entry) => results.nodesAt(entry));
    const few = all.filter(({ generation }) => [0, needed, this.lastRead].includes(generation));
    // A collection that leaves too little room would soon be followed by another.
    const attempts = [
      { kept: all, remembers: true, growth: 2 },
      { kept: few, remembers: true, growth: 2 },
      { kept: all, remembers: false, growth: 2 },
      { kept: few, remembers: false, growth: 1.25 },
    ];
    for (const { kept, remembers, growth } of attempts) {
      const survivors = new Survivors(store);
      const roots = [...nodes, ...kept.map(({ state }) => state.node)];
      yield* survivors.keeping(roots, remembers ? results : undefined);
      const entries = remembers ? yield* survivors.listing(results) : inUse;
      const capacity = Results.capacityFor(entries.length * growth + resultRoom);
      if (!this.#fits([...capacitiesFor(survivors, growth, room), capacity])) continue;
      const moved = new Results(capacity);
      yield* this.#move(kept, survivors, room);
      for (let i = 0; i < entries.length; i++) {
        moved.copy(results, entries[i], (node) => survivors.idOf(node));
        if (i % SLICE === 0) yield;
      }
      this.#setResults(moved);
      return;
    }
    const limit = `the memory limit of ${grouped(Math.round(this.memoryCap / 2 ** 20))} MiB`;
    const message = `the pattern outgrows ${limit} after generation ${grouped(needed)}`;
    throw new LevelError("generations", message);
  }

  /** Moves some checkpoints to a new store, and drops the others. */
  *#move(kept: Checkpoint<Root>[], survivors: Survivors, room: number): Job {
    const store = new Store(...capacitiesFor(survivors, 1, room));
    yield* survivors.copying(store);
    this.all = kept.map(({ generation, state: { node, level } }) => ({
      generation,
      state: { store, node: survivors.idOf(node), level },
    }));
    this.#counted = undefined;
  }
}

function capacitiesFor(survivors: Survivors, growth: number, room: number): [number, number] {
  const capacity = (count: number) => capacityFor(count * growth + room + 1);
  return [capacity(survivors.branches), capacity(survivors.leaves)];
}
