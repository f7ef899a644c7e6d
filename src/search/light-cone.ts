import { CellSet } from "../life/cell-set.ts";
import { allocate, lowestBit } from "../life/grid.ts";
import { step } from "../life/step.ts";
import { isPuzzle, type Level } from "../puzzle/level.ts";

const ANY_COUNT = 0b1_1111_1111;

/**
 * The placeable cells that can make a difference. Influence travels one cell a generation, so a
 * cell that is further than `generations` from every target and every cell to avoid makes none.
 */
export function* cellsInPlay(level: Level): Generator<void, CellSet> {
  if (level.goal === "clear") return level.placeable;
  return level.placeable.intersection(yield* spread(level, level.targets.union(level.avoid), 1));
}

/** True if no seed of any size can win. False says nothing. */
export function* isOutOfReach(level: Level): Generator<void, boolean> {
  // A fixed cell that is also to be avoided spoils generation 0, whatever is placed.
  if (!isPuzzle(level) || level.fixed.intersection(level.avoid).size) return true;
  if (level.goal === "clear") return false;
  // Fill the zone, let nothing die, and allow a birth on any count from the rule's lowest: by
  // induction, that holds every cell that any seed brings to life. Beyond an open edge there are
  // neighbours that the board does not show, so there one neighbour must be enough.
  const { birth } = level.rule;
  const fewest = !birth ? 9 : level.edges === "open" ? 1 : lowestBit(birth);
  const possible = yield* spread(level, level.fixed.union(level.placeable), fewest);
  return level.targets.difference(possible).size > 0;
}

/** Some cells at the last generation, if none dies and `fewest` neighbours or more give birth. */
function* spread(level: Level, cells: CellSet, fewest: number): Generator<void, CellSet> {
  const { columns, rows } = level;
  const edges = level.edges === "wrap" ? "wrap" : "dead";
  const rule = { birth: ANY_COUNT << fewest & ANY_COUNT, survival: ANY_COUNT };
  let from: Int32Array = cells.words.slice(), to = allocate(level);
  for (let generation = 0; generation < level.generations; generation++) {
    yield;
    step({ columns, rows, edges, rule }, from, to);
    [from, to] = [to, from];
    if (new CellSet(level, from).equals(new CellSet(level, to))) break;
  }
  return new CellSet(level, from);
}
