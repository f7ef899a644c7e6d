// Edits to a draft's marks.
import { groupsOf } from "../analysis/objects.ts";
import { finish } from "../base/job.ts";
import { boundsOf, movedBy } from "../cells/cell-list.ts";
import type { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import { between, grown, type Rectangle } from "../cells/rectangle.ts";
import type { Timeline } from "../engine/timeline.ts";
import { formatRectangle } from "../level/keys/figure-keys.ts";
import { type Mark, markedCells } from "../level/keys/mark.ts";
import { formatCells } from "../level/write-cells.ts";
import { type Draft, type DraftMark, withText } from "./draft.ts";

/** In the order in which new marks take them. Live cells are blue, so that comes late. */
const COLOURS = ["orange", "green", "purple", "red", "blue", "yellow", "grey"];
/** Cells this near each other count as one object. */
const GAP = 2;
/** How far from a cell its object is followed. */
const REACH = 40;

/** Adds a mark, in the colour that is least used. */
export function withNewMark(draft: Draft, cells: string, during = ""): Draft {
  const uses = (colour: string) => draft.marks.filter(({ color }) => color === colour).length;
  const color = COLOURS.reduce((best, each) => uses(each) < uses(best) ? each : best);
  const mark: DraftMark = { cells, color };
  return { ...draft, marks: [...draft.marks, withText(mark, "during", during)] };
}

export function withMarkKey(
  draft: Draft,
  index: number,
  key: keyof DraftMark,
  text: string,
): Draft {
  const marks = draft.marks.map((mark, i) => i === index ? withText(mark, key, text) : mark);
  return { ...draft, marks };
}

export function withoutMark(draft: Draft, index: number): Draft {
  return { ...draft, marks: draft.marks.filter((_, i) => i !== index) };
}

/** A switch puts all its cells into the seed, so a box gives way to the pattern that it holds. */
export function asSwitch(draft: Draft, index: number, mark: Mark, seed: CellSet): Draft {
  const marked = markedCells(seed, [mark]);
  const held = marked.intersection(seed);
  const switched = withMarkKey(draft, index, "switch", "true");
  if (held.isEmpty || held.equals(marked)) return switched;
  return withMarkKey(switched, index, "cells", formatCells(held));
}

export function formatBox(box: Rectangle): string {
  return box.width * box.height > 1 ? formatRectangle(box) : `${box.x},${box.y}`;
}

/** The box around the live cells that hang together with a cell, or else just that cell. */
export function objectAt(timeline: Timeline, generation: number, cell: Cell): Rectangle {
  const near = timeline.regionAt(generation, grown(between(cell, cell), REACH));
  if (!near.some(([x, y]) => x === cell[0] && y === cell[1])) return between(cell, cell);
  const [object] = finish(groupsOf(movedBy([cell, ...near], -cell[0], -cell[1]), GAP));
  return boundsOf(movedBy(object, ...cell));
}
