import type { Job } from "../base/job.ts";
import { pick, type Random } from "../base/random.ts";
import type { Cell } from "../cells/grid.ts";
import { budgetOf } from "../level/level.ts";
import type { Findings } from "./findings.ts";
import type { Bit } from "./inner-loop/bits.ts";
import { CellPicker } from "./inner-loop/cell-picker.ts";
import { cellsOfBits } from "./inner-loop/search-board.ts";
import type { SearchSpace } from "./inner-loop/walk.ts";
import { Mutator } from "./mutate.ts";
import { NearnessMeter } from "./nearness.ts";
import { canAdd, type Placement, Placements } from "./piece-walk.ts";
import { Pool } from "./pool.ts";
import { knownShapes } from "./shapes.ts";

/** Makes seeds whose parts are cells, or pieces. */
interface Breeder<Part> {
  /** A seed of up to `most` parts, which may come of those in the pool. */
  breed(pool: Pool<Part>, most: number): Part[];
  bitsOf(seed: readonly Part[]): readonly Bit[];
}

/** The most cells that a seed grows to, whatever the budget. */
const LARGEST_SEED = 256;
/** Wins this much larger than the best are kept too: a smaller one is often a step from them. */
const SLACK = 2;
/** After this many seeds with no smaller win, the pool is thrown away. It doubles each time. */
const FIRST_PATIENCE = 20_000;

/** Looks for ever smaller wins where no proof can go, and never ends. */
export function* explore(space: SearchSpace, findings: Findings, random: Random): Job {
  if (!space.cells.size) return;
  if (findings.level.pieces) yield* evolve(space, findings, random, pieceBreeder(space, random));
  else yield* evolve(space, findings, random, yield* cellBreeder(space, random));
}

function* evolve<Part>(
  { board }: SearchSpace,
  findings: Findings,
  random: Random,
  { breed, bitsOf }: Breeder<Part>,
): Job {
  const meter = new NearnessMeter(board);
  const largest = Math.min(budgetOf(findings.level), LARGEST_SEED);
  let pool = new Pool<Part>(random);
  let patience = FIRST_PATIENCE;
  let fruitless = 0;

  for (let turn = 1;; turn++) {
    const seed = breed(pool, Math.min(largest, findings.best + SLACK));
    const bits = bitsOf(seed);
    const nearness = yield* meter.measure(bits);
    pool.offer({ seed, ...nearness });
    const isBetter = !nearness.shortfall && seed.length < findings.best;
    if (isBetter && (yield* findings.submit(cellsOfBits(board, bits)))) fruitless = 0;
    else if (++fruitless > patience) {
      pool = new Pool(random);
      patience *= 2;
      fruitless = 0;
    }
    if (turn % 16 === 0) yield;
  }
}

/** Known shapes in every place, random clusters, and changes to the best seeds so far. */
function* cellBreeder(
  { board, cells, symmetries }: SearchSpace,
  random: Random,
): Job<Breeder<Bit>> {
  const picker = new CellPicker(cells);
  const shapes = yield* knownShapes(board.level.rule);
  const mutator = new Mutator(board, picker, shapes, random);
  const known = everyPlacement(shapes, picker, mutator, random);
  let turn = 0;

  function childOf(pool: Pool<Bit>, most: number): Bit[] {
    const parent = random(4) ? pool.draw() : [];
    const child = parent.length
      ? mutator.changed(parent, pool.draw())
      : mutator.fresh(Math.min(most, 4 << random(4)));
    if (symmetries.length === 1 || random(2)) return child;
    const mirrors = random(2) ? symmetries : [symmetries[0], pick(random, symmetries)];
    const image = mutator.mirrored(parent, child, mirrors);
    return image.length <= most ? image : child;
  }

  return {
    breed(pool, most) {
      const shape = ++turn % 4 ? undefined : known.next().value;
      return mutator.trimmed(shape ?? childOf(pool, most), most);
    },
    bitsOf: (seed) => seed,
  };
}

/** Each shape in each place, in an order that covers a large board evenly. */
function* everyPlacement(
  shapes: readonly Cell[][],
  picker: CellPicker,
  mutator: Mutator,
  random: Random,
): Generator<Bit[], undefined> {
  // A prime above any number of cells, so that its multiples meet every place once.
  const LEAP = 100_000_007;
  for (const shape of shapes) {
    let place = random(picker.size);
    for (let n = 0; n < picker.size; n++) {
      place = (place + LEAP) % picker.size;
      yield mutator.stamp(shape, picker.at(place));
    }
  }
}

/** Keeps most pieces of a good seed, and adds one at random or those of another. */
function pieceBreeder(space: SearchSpace, random: Random): Breeder<Placement> {
  const placements = new Placements(space);
  return {
    breed(pool, most) {
      const seed = pool.draw().filter(() => random(4)).slice(0, most - 1);
      const here = placements.at(random(placements.places));
      const more = random(4) && here.length ? [pick(random, here)] : pool.draw();
      for (const each of more) if (seed.length < most && canAdd(seed, each)) seed.push(each);
      return seed;
    },
    bitsOf: (seed) => seed.flatMap(({ bits }) => bits),
  };
}
