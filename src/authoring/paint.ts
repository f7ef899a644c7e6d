// Edits to a draft's cells. Each keeps the solution and the starting cells legal to place.
import { CellSetBuilder } from "../cells/cell-set-builder.ts";
import { CellSet } from "../cells/cell-set.ts";
import { type Cell, type Grid, isOnBoard, isSameSize } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { areaOf, grown, overlap, type Rectangle } from "../cells/rectangle.ts";
import { type Draft, isLive, kindUses, type Layer, LAYERS, type LiveLayer } from "./draft.ts";
import { unlessEmpty } from "./settings.ts";

/** What cannot share a cell with each layer. */
const DISPLACED: Record<Layer, Layer[]> = {
  solution: ["targets", "fixed", "avoid"],
  seed: ["targets", "fixed", "avoid"],
  targets: ["solution", "seed", "avoid"],
  fixed: ["solution", "seed", "avoid"],
  avoid: ["solution", "seed", "targets", "fixed"],
  zone: [],
};

/** The same cells on a board of another size, less any that are off it. */
export function reframed(cells: CellSet, grid: Grid): CellSet {
  return isSameSize(cells, grid) ? cells : cells.placed(grid);
}

/** Whether a layer has a cell, which may be anywhere on the plane. */
export function hasCell({ layers, outside }: Draft, layer: Layer, cell: Cell): boolean {
  if (isOnBoard(layers[layer], ...cell)) return layers[layer].has(...cell);
  return isLive(layer) && !!outside[layer]?.has(...cell);
}

/** Adds cells to a layer. A zone grows to hold the solution and the starting cells. */
export function painted(draft: Draft, layer: Layer, cells: CellSet): Draft {
  const layers = { ...draft.layers };
  const added = reframed(cells, layers.zone);
  const zoned = draft.zoned || layer === "zone" && !added.isEmpty;
  for (const other of DISPLACED[layer]) layers[other] = layers[other].difference(added);
  layers[layer] = layers[layer].union(added);
  if (zoned) layers.zone = layers.zone.union(layers.solution).union(layers.seed);
  return { ...draft, layers, zoned };
}

/** Takes cells from a layer. What stood in the zone goes with it, unless no zone is left at all. */
export function erased(draft: Draft, layer: Layer, cells: CellSet): Draft {
  const layers = { ...draft.layers };
  const removed = reframed(cells, layers.zone);
  if (layers[layer].intersection(removed).isEmpty) return draft;
  layers[layer] = layers[layer].difference(removed);
  if (layer !== "zone") return { ...draft, layers };
  if (layers.zone.isEmpty) return { ...draft, layers, zoned: false };
  for (const key of ["solution", "seed"] as const) layers[key] = layers[key].difference(removed);
  return { ...draft, layers };
}

/** Adds cells anywhere on the plane to a layer, or takes them from it. */
export function drawnAnywhere(
  draft: Draft,
  layer: LiveLayer,
  cells: readonly Cell[],
  adding: boolean,
): Draft {
  const sheet = draft.layers.zone;
  const on = CellSet.of(sheet, cells.filter((cell) => isOnBoard(sheet, ...cell)));
  const off = Quadtree.of(cells.filter((cell) => !isOnBoard(sheet, ...cell)));
  const drawn = (adding ? painted : erased)(draft, layer, on);
  if (off.isEmpty) return drawn;
  const outside = { ...draft.outside };
  for (const key of adding ? ["seed", "fixed"] as const : [layer]) {
    const tree = outside[key] ?? Quadtree.of();
    outside[key] = unlessEmpty(adding && key === layer ? tree.union(off) : tree.difference(off));
  }
  return { ...drawn, outside };
}

/** Takes away what is painted on some cells, or the zone there if that is all they have. */
export function rubbedOut(draft: Draft, cells: CellSet): Draft {
  const bare = LAYERS.filter((layer) => layer !== "zone" && kindUses(draft.kind, layer))
    .reduce((left, layer) => erased(left, layer, cells), draft);
  return bare === draft && kindUses(draft.kind, "zone") ? erased(draft, "zone", cells) : bare;
}

/** Empties a layer, off the board too. */
export function cleared(draft: Draft, layer: Layer): Draft {
  const empty = erased(draft, layer, draft.layers[layer]);
  if (isLive(layer)) return { ...empty, outside: { ...empty.outside, [layer]: undefined } };
  return layer === "zone" ? { ...empty, zoned: false } : empty;
}

export function replaced(draft: Draft, layer: Layer, cells: CellSet): Draft {
  return painted(cleared(draft, layer), layer, cells);
}

/** Marks cells seen in the future, but never where that would change how the future began. */
export function picked(draft: Draft, layer: "targets" | "avoid", cells: CellSet): Draft {
  const { solution, seed, fixed } = draft.layers;
  const free = reframed(cells, seed).difference(solution).difference(seed);
  return painted(draft, layer, layer === "avoid" ? free.difference(fixed) : free);
}

/** How many cells each other layer has lost to an edit of this one. */
export function displacedBy(layer: Layer, before: Draft, after: Draft): [Layer, number][] {
  return DISPLACED[layer]
    .map((other): [Layer, number] => [other, before.layers[other].size - after.layers[other].size])
    .filter(([, lost]) => lost > 0);
}

/** The part of a rectangle that is on a board. */
export function boxOn(grid: Grid, area: Rectangle | null): CellSet {
  const part = area && overlap(area, areaOf(grid));
  return new CellSetBuilder(grid).addRectangles(part ? [part] : []).build();
}

/** A rectangle that holds some cells with one to spare on each side, as far as the board goes. */
export function boxAround(cells: CellSet): CellSet {
  const { bounds } = cells;
  return boxOn(cells, bounds && grown(bounds, 1));
}
