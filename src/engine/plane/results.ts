import type { Job } from "../../base/job.ts";
import type { Node } from "../../cells/tree/store.ts";

// An entry is the index of its four words, so that it lies in one line of the processor's cache.
// Each word has a node in its top 24 bits: three quarters of a square, and then its result. The low
// bytes of the first three make the fourth quarter. That of the last has the entry's state, and a
// tag that says how far the square is stepped.
const ENTRY = 4;
const VALUE = 3;
const TAG = 63;
const STATE = 192;

// The states. A vacant entry is all zeros, and one that is known keeps the bit for being queued.
const QUEUED = 64;
const DROPPED = 128;
const KNOWN = 192;

/** The share of the entries that may be used. Searches grow long above it. */
const LOAD = 5 / 8;

/** How many words are dealt with between two pauses. */
const SLICE = 1 << 17;

/** For each square that is being looked up: the first three words of its entry, and its home. */
const keys = /* @__PURE__ */ new Int32Array(ENTRY * 1024);

/** Where the search for an entry starts. The order of homes is the same at any capacity. */
function homeOf(a: number, b: number, c: number, shift: number): number {
  const { imul } = Math;
  const mixed = imul(a, 0x9e3779b1) ^ imul(b, 0x85ebca6b) ^ imul(c, 0xc2b2ae35);
  return imul(mixed ^ mixed >>> 15, 0x2c1b3c6d) >>> shift << 2;
}

/** Makes the key of the square whose quarters are in `squares` at `at`. */
function putKey(key: number, squares: Int32Array, at: number, shift: number): void {
  const se = squares[at | 3];
  const a = keys[key] = squares[at] << 8 | se & 255;
  const b = keys[key | 1] = squares[at | 1] << 8 | se >> 8 & 255;
  const c = keys[key | 2] = squares[at | 2] << 8 | se >> 16 & 255;
  keys[key | 3] = homeOf(a, b, c, shift);
}

/** The entry that has a key and a tag, or else the vacant one that they would take. */
function find(words: Int32Array, key: number, tag: number): number {
  const a = keys[key];
  const b = keys[key | 1];
  const c = keys[key | 2];
  for (let entry = keys[key | 3];; entry = entry + ENTRY & words.length - 1) {
    const value = words[entry | VALUE];
    const differs = words[entry] ^ a | words[entry | 1] ^ b | words[entry | 2] ^ c;
    if (!(differs | (value ^ tag) & TAG) || !value) return entry;
  }
}

function put(words: Int32Array, entry: number, key: number, value: number): void {
  words[entry] = keys[key];
  words[entry | 1] = keys[key | 1];
  words[entry | 2] = keys[key | 2];
  words[entry | VALUE] = value;
}

/**
 * What the middle half of a square becomes, by the square's quarters. Five in six of the squares
 * that HashLife steps only overlap those of a tree, so they are not in the store.
 */
export class Results {
  /** The least capacity that holds some entries. */
  static capacityFor(count: number): number {
    return 2 ** (32 - Math.clz32(count / LOAD + 1));
  }

  static bytesFor(capacity: number): number {
    return 4 * ENTRY * capacity;
  }

  readonly capacity: number;
  count = 0;
  readonly #words: Int32Array;
  readonly #shift: number;

  /** `capacity` is a power of two. */
  constructor(capacity = 2) {
    this.capacity = capacity;
    this.#words = new Int32Array(capacity * ENTRY);
    this.#shift = Math.clz32(capacity) + 1;
  }

  /** How many more entries fit. */
  get room(): number {
    return this.capacity * LOAD - this.count;
  }

  /**
   * Writes the entries of up to 1,024 squares to `list`, from `at`. After them it queues those that
   * have no result and are not queued yet, and gives the list's new end.
   */
  lookUp(squares: Int32Array, count: number, tag: number, list: Int32Array, at: number): number {
    const words = this.#words;
    const shift = this.#shift;
    const end = count << 2;
    for (let key = 0; key < end; key = key + ENTRY | 0) putKey(key, squares, key, shift);
    // With nothing else in this loop, the processor has many reads under way at once.
    let fetched = 0;
    for (let key = 3; key < end; key = key + ENTRY | 0) fetched ^= words[keys[key]];
    let top = at + count | 0;
    // Kept, or the compiler could leave the reads out.
    list[top] = fetched;
    const wanted = tag & TAG;
    for (let key = 0, i = at | 0; key < end; key = key + ENTRY | 0, i = i + 1 | 0) {
      const entry = list[i] = find(words, key, wanted);
      const value = words[entry | VALUE];
      if (value & QUEUED) continue;
      if (!value) this.count++;
      put(words, entry, key, QUEUED | wanted);
      list[top++] = entry;
    }
    return top;
  }

  /** Quarters are numbered in reading order. */
  quarter(entry: number, index: number): Node {
    const words = this.#words;
    if (index < 3) return words[entry | index] >> 8;
    return words[entry] & 255 | (words[entry | 1] & 255) << 8 | words[entry | 2] << 24 >> 8;
  }

  /** The four quarters, and then the result. */
  nodesAt(entry: number): Node[] {
    const quarter = (index: number) => this.quarter(entry, index);
    return [quarter(0), quarter(1), quarter(2), quarter(3), this.resultAt(entry)];
  }

  isKnown(entry: number): boolean {
    return (this.#words[entry | VALUE] & STATE) === KNOWN;
  }

  resultAt(entry: number): Node {
    return this.#words[entry | VALUE] >> 8;
  }

  setResult(entry: number, result: Node): void {
    this.#words[entry | VALUE] |= result << 8 | KNOWN;
  }

  /** Takes an entry out of the queue, if it is in it. */
  drop(entry: number): void {
    const value = this.#words[entry | VALUE];
    if ((value & STATE) === QUEUED) this.#words[entry | VALUE] = value & TAG | DROPPED;
  }

  /** The result with tag 0 of the square whose quarters are at `at`, or 0 if none is known. */
  resultOf(squares: Int32Array, at: number): Node {
    putKey(0, squares, at, this.#shift);
    return this.resultAt(find(this.#words, 0, 0));
  }

  /** Visits the entries whose results are known. */
  *visiting(visit: (entry: number) => void): Job {
    for (let entry = 0; entry < this.#words.length; entry += ENTRY) {
      if (this.isKnown(entry)) visit(entry);
      if (entry % SLICE === 0) yield;
    }
  }

  /** Adds an entry of another table, whose nodes have new ids. */
  copy(from: Results, entry: number, idOf: (node: Node) => Node): void {
    for (let i = 0; i < 4; i++) keys[i] = idOf(from.quarter(entry, i));
    putKey(0, keys, 0, this.#shift);
    this.#add(idOf(from.resultAt(entry)) << 8 | from.#words[entry | VALUE] & 255);
  }

  /** The known results in a larger table. */
  *growing(capacity: number): Job<Results> {
    const grown = new Results(capacity);
    // Fresh memory that is read before it is written has to be mapped twice.
    for (let start = 0; start < grown.#words.length; start += 4 * SLICE) {
      grown.#words.fill(0, start, start + 4 * SLICE);
      yield;
    }
    for (let start = 0; start < this.#words.length; start += SLICE) {
      grown.#addAll(this.#words.subarray(start, start + SLICE));
      yield;
    }
    return grown;
  }

  #addAll(entries: Int32Array): void {
    for (let at = 0; at < entries.length; at += ENTRY) {
      if ((entries[at | VALUE] & STATE) !== KNOWN) continue;
      for (let i = 0; i < 3; i++) keys[i] = entries[at | i];
      keys[3] = homeOf(keys[0], keys[1], keys[2], this.#shift);
      this.#add(entries[at | VALUE]);
    }
  }

  /** Adds an entry for the first key. */
  #add(value: number): void {
    put(this.#words, find(this.#words, 0, value), 0, value);
    this.count++;
  }
}
