import { finish, type Job } from "../base/job.ts";
import { pick, type Random, randomFrom } from "../base/random.ts";
import { CellSet } from "../cells/cell-set.ts";
import { wins } from "../goals/outcome.ts";
import { budgetOf, isPuzzle, type Level } from "../level/level.ts";
import type { Bit } from "./inner-loop/bits.ts";
import { CellPicker } from "./inner-loop/cell-picker.ts";
import { cellsOfBits, SearchBoard } from "./inner-loop/search-board.ts";
import { canAdd, type Placement, Placements } from "./piece-walk.ts";

export interface Triviality {
  /** Whether the empty seed wins. */
  readonly doingNothing: boolean;
  /** The share of random seeds that win, from 0 to 1. */
  readonly randomWins: number;
  /** Whether doing nothing wins, or most random seeds do. */
  readonly trivial: boolean;
}

const MOST_TRIES = 1000;
/** Fewer tries than this are too few to call a level trivial. */
const FEWEST_TRIES = 10;
/** Nobody clicks at random for longer. */
const MOST_CLICKS = 100;
/** In words of a generation, with 40 more for judging one. */
const ALLOWANCE = 4_000_000;

/** Whether a level can be won without thought. The same level always gets the same answer. */
export function triviality(level: Level): Triviality {
  return finish(measureTriviality(level));
}

export function* measureTriviality(level: Level): Job<Triviality> {
  if (!isPuzzle(level)) return { doingNothing: false, randomWins: 0, trivial: false };
  const doingNothing = yield* wins(level, new CellSet(level));
  const board = new SearchBoard(level);
  const random = randomFrom("triviality");
  const most = Math.min(budgetOf(level), level.placeable.size, MOST_CLICKS);
  const randomSeed = (level.pieces ? randomPieces : randomCells)(board, random);
  let work = 0;

  /** Undefined if the work passes `limit` first. */
  function* play(seed: CellSet, limit: number): Job<boolean | undefined> {
    for (const game = wins(level, seed); work < limit; work += seed.bytes / 4 + 40) {
      const turn = game.next();
      if (turn.done) return turn.value;
      yield;
    }
  }

  let tries = 0;
  let won = 0;
  for (; most && tries < MOST_TRIES; tries++) {
    const seed = CellSet.of(level, cellsOfBits(board, randomSeed(1 + random(most))));
    const result = yield* play(seed, ALLOWANCE * (tries < FEWEST_TRIES ? 10 : 1));
    if (result === undefined) break;
    if (result) won++;
    yield;
  }
  const randomWins = tries ? won / tries : 0;
  const trivial = doingNothing || tries >= FEWEST_TRIES && randomWins > 0.5;
  return { doingNothing, randomWins, trivial };
}

function randomCells({ level }: SearchBoard, random: Random): (size: number) => Bit[] {
  const picker = new CellPicker(level.placeable);
  return (size) => {
    const bits = new Set<Bit>();
    while (bits.size < size) bits.add(picker.at(random(picker.size)));
    return [...bits];
  };
}

function randomPieces(board: SearchBoard, random: Random): (size: number) => Bit[] {
  const placements = new Placements({ board, cells: board.level.placeable });
  return (size) => {
    const laid: Placement[] = [];
    for (let clicks = 0; laid.length < size && clicks < MOST_CLICKS; clicks++) {
      const here = placements.at(random(placements.places));
      const placement = here.length ? pick(random, here) : undefined;
      if (placement && canAdd(laid, placement)) laid.push(placement);
    }
    return laid.flatMap(({ bits }) => bits);
  };
}
