// Garbage collection. It copies into new tables, so the old ones can be read until it is done.
import type { Job } from "../../base/job.ts";
import { LEAF_WORDS, type Node, type Store } from "../../cells/tree/store.ts";
import type { Results } from "./results.ts";

/** How many nodes are dealt with between two pauses. */
const SLICE = 4096;

/** The nodes of a store that are to be kept. */
export class Survivors {
  branches = 0;
  leaves = 0;
  readonly #from: Store;
  /** For each record, 0 if it is garbage; else 1, and later its id in the new store. */
  readonly #ids: Int32Array;
  /** Leaves are counted backwards from here in `#ids`, and branches forwards. */
  readonly #zero: number;

  constructor(from: Store) {
    this.#from = from;
    this.#zero = from.leaves.count;
    this.#ids = new Int32Array(from.count);
  }

  /** Keeps some nodes and all their parts; with `results`, also all that is known to follow. */
  *keeping(nodes: Node[], results?: Results): Job {
    const waiting = [...nodes];
    while (this.#mark(waiting, results)) yield;
  }

  /** The entries whose squares and results are all kept. */
  *listing(results: Results): Job<number[]> {
    const entries: number[] = [];
    yield* results.visiting((entry) => {
      if (results.nodesAt(entry).every((node) => this.#has(node))) entries.push(entry);
    });
    return entries;
  }

  /** Fills an empty store. */
  *copying(to: Store): Job {
    const { branches, leaves } = this.#from;
    for (let id = 1; id < leaves.count; id++) {
      if (this.idOf(-id)) this.#set(-id, to.leaf(leaves.records, id * LEAF_WORDS));
      if (id % SLICE === 0) yield;
    }
    // A branch is always newer than its quarters.
    for (let id = 1; id < branches.count; id++) {
      if (this.idOf(id)) this.#copyBranch(to, id);
      if (id % SLICE === 0) yield;
    }
  }

  idOf(node: Node): Node {
    return this.#ids[this.#zero + node];
  }

  #has(node: Node): boolean {
    return !node || this.idOf(node) !== 0;
  }

  #set(node: Node, id: Node): void {
    this.#ids[this.#zero + node] = id;
  }

  /** True if there is more to do. */
  #mark(waiting: Node[], results?: Results): boolean {
    const { records } = this.#from.branches;
    for (let n = 0; n < 4 * SLICE && waiting.length; n++) {
      const node = waiting.pop()!;
      if (this.#has(node)) continue;
      this.#set(node, 1);
      if (node < 0) {
        this.leaves++;
        continue;
      }
      this.branches++;
      for (let i = 0; i < 4; i++) waiting.push(records[4 * node + i]);
      if (results) waiting.push(results.resultOf(records, 4 * node));
    }
    return waiting.length > 0;
  }

  #copyBranch(to: Store, node: Node): void {
    const quarter = (index: number) => this.idOf(this.#from.quarter(node, index));
    this.#set(node, to.branch(quarter(0), quarter(1), quarter(2), quarter(3)));
  }
}
