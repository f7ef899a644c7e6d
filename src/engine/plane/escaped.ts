// Half of the tiles' work on a methuselah is gliders that have left it. This takes them out.
//
// Under some rules, life's furthest reach along a diagonal, such as the greatest x + y, grows by at
// most 1 in two generations. Gliders and the standard spaceships fly at just that pace. So once they
// are clear ahead of everything else, nothing can ever catch up with them.
import type { Job } from "../../base/job.ts";
import { inReadingOrder, movedBy } from "../../cells/cell-list.ts";
import { type Cell, lowestBit } from "../../cells/grid.ts";
import { Quadtree } from "../../cells/quadtree.ts";
import type { Root } from "../../cells/tree/root.ts";
import { isLifeLike, type Rule } from "../../rules/rule.ts";
import { rowsAt, TILE_SIDE, type TileMap } from "./tile-map.ts";
import { type Flotilla, TileSweep } from "./tile-sweep.ts";

const PERIOD = 4;

/** Beyond these, looking for spaceships costs more than it is likely to save. */
const MOST_TILES = 4096;
const MOST_LEADING_TILES = 24;
const MOST_FLOTILLAS = 256;

const DIAGONALS: Cell[] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];

/**
 * Without births on 2 or fewer, a cell two diagonals beyond the furthest needs all three neighbours
 * behind it. If two of those were just born, the third had 4 or 5 neighbours, and must have survived.
 */
export function limitsPace(rule: Rule): boolean {
  return isLifeLike(rule) && !(rule.birth & 0b111) && !(rule.survival & 0b110000);
}

/** The rule must be one that `limitsPace`. The next generation may be partly stepped. */
export function* takingEscaped(sweep: TileSweep): Job {
  const { tiles, escaped } = sweep;
  if (tiles.count > MOST_TILES) return;
  tiles.prune();
  let rest = tiles.all();
  for (const diagonal of DIAGONALS) {
    while (escaped.length < MOST_FLOTILLAS) {
      const leading = leadingTiles(tiles, rest, diagonal);
      const flotilla = leading.length <= MOST_LEADING_TILES && flotillaOf(sweep, leading, diagonal);
      if (!flotilla) break;
      escaped.push(flotilla);
      for (const tile of leading) tiles.clear(tile);
      rest = rest.filter((tile) => !leading.includes(tile));
      yield;
    }
  }
}

/** The cells that are no longer in a sweep's tiles, in a store of their own, if there are any. */
export function rootOfEscaped({ escaped, generation }: TileSweep): Root | undefined {
  if (!escaped.length) return;
  const cells = escaped.flatMap(({ from, phases, dx, dy }) => {
    const laps = Math.floor((generation - from) / PERIOD);
    return movedBy(phases[(generation - from) % PERIOD], laps * dx, laps * dy);
  });
  return Quadtree.of(cells).root;
}

/**
 * The furthest of some tiles along a diagonal, back to where two diagonals of tiles are missing.
 * Their cells are over 32 ahead of the rest, which leaves room for any wobble in a period.
 */
function leadingTiles(tiles: TileMap, among: number[], [x, y]: Cell): number[] {
  const reaches = among.map((tile) => x * tiles.leftOf(tile) + y * tiles.topOf(tile));
  const reached = new Set(reaches);
  let least = Math.max(...reached);
  while (reached.has(least - TILE_SIDE) || reached.has(least - 2 * TILE_SIDE)) least -= TILE_SIDE;
  return among.filter((_, i) => reaches[i] >= least);
}

/** Steps some tiles by themselves, to see whether they fly along a diagonal at the full pace. */
function flotillaOf(sweep: TileSweep, leading: number[], [x, y]: Cell): Flotilla | undefined {
  const { tiles, generation: from } = sweep;
  const alone = new TileSweep(sweep.kernel, from);
  for (const tile of leading) {
    const at = tile + rowsAt(from);
    const copy = alone.tiles.add(tiles.leftOf(tile) / TILE_SIDE, tiles.topOf(tile) / TILE_SIDE);
    alone.tiles.words.set(tiles.words.subarray(at, at + TILE_SIDE), copy + rowsAt(from));
  }
  alone.start();
  const phases = [cellsOf(alone)];
  while (phases.length <= PERIOD) {
    alone.advance(from + phases.length, 1e9, Infinity);
    phases.push(cellsOf(alone));
  }
  const [first] = phases;
  const last = phases.pop()!;
  if (!first.length || !last.length) return;
  const dx = last[0][0] - first[0][0];
  const dy = last[0][1] - first[0][1];
  if (x * dx + y * dy === PERIOD / 2 && `${movedBy(first, dx, dy)}` === `${last}`) {
    return { from, phases, dx, dy };
  }
}

function cellsOf({ tiles, generation }: TileSweep): Cell[] {
  const cells: Cell[] = [];
  for (const tile of tiles.all()) {
    for (let y = 0; y < TILE_SIDE; y++) {
      for (let row = tiles.words[tile + rowsAt(generation) + y]; row; row &= row - 1) {
        cells.push([tiles.leftOf(tile) + lowestBit(row), tiles.topOf(tile) + y]);
      }
    }
  }
  return cells.sort(inReadingOrder);
}
