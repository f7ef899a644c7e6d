// The two tables of a store. What their loops use is not exported, since V8 reads an export from
// memory at each use.
import { finish, type Job } from "../../base/job.ts";

/** How many records are moved between two pauses. */
const SLICE = 1 << 14;

function hashOf(a: number, b: number, c: number, d: number): number {
  const { imul } = Math;
  const sum =
    imul(a, 0x9e3779b1) + imul(b, 0x85ebca6b) + imul(c, 0xc2b2ae35) + imul(d, 0x27d4eb2f) | 0;
  return sum ^ sum >>> 15;
}

function hashOfFour(words: Int32Array, at: number): number {
  return hashOf(words[at], words[at + 1], words[at + 2], words[at + 3]);
}

function hashOfEight(words: Int32Array, at: number): number {
  return hashOf(hashOfFour(words, at) ^ words[at + 4], words[at + 5], words[at + 6], words[at + 7]);
}

/** What a slot holds: an id, and seven bits of its hash to tell most others from it unread. */
function entryOf(id: number, hash: number): number {
  return id << 7 | hash >>> 25;
}

/** The id in a slot, or 0 if it cannot have this hash. */
function idIn(entry: number, hash: number): number {
  return (entry & 127) === hash >>> 25 ? entry >>> 7 : 0;
}

/** Records of some words, and an open-addressed index to them. The record with id 0 is all zeros. */
export class Table {
  records: Int32Array;
  /** The id of the next record. */
  count = 1;
  capacity: number;
  /** Entries by hash, or 0. There are twice as many slots as records, and a power of two. */
  protected slots: Int32Array;
  readonly #width: 4 | 8;

  constructor(width: 4 | 8, capacity: number) {
    this.records = new Int32Array(capacity * width);
    this.capacity = capacity;
    this.slots = new Int32Array(capacity * 2);
    this.#width = width;
  }

  /** How many more records fit. */
  get room(): number {
    return this.capacity - this.count;
  }

  /** Moves to larger arrays. Until the job ends the table may be read, but not added to. */
  *growing(capacity: number): Job {
    const width = this.#width;
    const records = new Int32Array(capacity * width);
    const slots = new Int32Array(capacity * 2);
    // Fresh memory that is read before it is written has to be mapped twice.
    for (let start = 0; start < slots.length; start += 32 * SLICE) {
      slots.fill(0, start, start + 32 * SLICE);
      yield;
    }
    for (let start = 1; start < this.count; start += SLICE) {
      const end = Math.min(start + SLICE, this.count);
      records.set(this.records.subarray(start * width, end * width), start * width);
      index(records, width, slots, start, end);
      yield;
    }
    this.records = records;
    this.capacity = capacity;
    this.slots = slots;
  }

  /** Takes in the record that has been written after the last, and gives its id. */
  protected add(slot: number, hash: number): number {
    const id = this.count++;
    this.slots[slot] = entryOf(id, hash);
    if (this.count === this.capacity) finish(this.growing(2 * this.capacity));
    return id;
  }
}

function index(records: Int32Array, width: number, slots: Int32Array, start: number, end: number) {
  const mask = slots.length - 1;
  for (let id = start; id < end; id++) {
    const hash = width === 4 ? hashOfFour(records, 4 * id) : hashOfEight(records, 8 * id);
    let slot = hash & mask;
    while (slots[slot]) slot = slot + 1 & mask;
    slots[slot] = entryOf(id, hash);
  }
}

/** Records of four words. */
export class Branches extends Table {
  constructor(capacity: number) {
    super(4, capacity);
  }

  /** Adds the record if it is new. */
  idOf(a: number, b: number, c: number, d: number): number {
    if (!(a | b | c | d)) return 0;
    const { records, slots } = this;
    const mask = slots.length - 1;
    const hash = hashOf(a, b, c, d);
    let slot = hash & mask;
    for (let entry = slots[slot]; entry; entry = slots[slot]) {
      const at = idIn(entry, hash) << 2;
      const north = records[at] ^ a | records[at | 1] ^ b;
      if (!(north | records[at | 2] ^ c | records[at | 3] ^ d)) return at >> 2;
      slot = slot + 1 & mask;
    }
    const end = this.count << 2;
    records[end] = a;
    records[end | 1] = b;
    records[end | 2] = c;
    records[end | 3] = d;
    return this.add(slot, hash);
  }

  /** Reads what `idOf` would for the first few records in `words`, so that the waits overlap. */
  fetch(words: Int32Array, count: number): number {
    const { records, slots } = this;
    const mask = slots.length - 1;
    let fetched = 0;
    for (let i = 0; i < count; i++) {
      fetched ^= records[slots[hashOfFour(words, i << 2) & mask] >>> 7 << 2];
    }
    return fetched;
  }
}

/** Records of eight words. */
export class Leaves extends Table {
  constructor(capacity: number) {
    super(8, capacity);
  }

  /** Adds the record that is in `words` at `at`, if it is new. */
  idOf(words: Int32Array, at: number): number {
    const { records, slots } = this;
    if (isSame(records, 0, words, at)) return 0;
    const mask = slots.length - 1;
    const hash = hashOfEight(words, at);
    let slot = hash & mask;
    for (let entry = slots[slot]; entry; entry = slots[slot]) {
      const id = idIn(entry, hash);
      if (id && isSame(records, id << 3, words, at)) return id;
      slot = slot + 1 & mask;
    }
    for (let i = 0; i < 8; i++) records[this.count << 3 | i] = words[at + i];
    return this.add(slot, hash);
  }
}

function isSame(a: Int32Array, aAt: number, b: Int32Array, bAt: number): boolean {
  let differences = 0;
  for (let i = 0; i < 8; i++) differences |= a[aAt + i | 0] ^ b[bAt + i | 0];
  return !differences;
}
