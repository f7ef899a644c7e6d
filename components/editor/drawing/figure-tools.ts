// The tools that point things out: marks, their arrows, and the view.
import type { Draft } from "../../../src/authoring/draft.ts";
import { formatBox, objectAt, withMarkKey, withNewMark } from "../../../src/authoring/marks.ts";
import { withSetting } from "../../../src/authoring/settings.ts";
import { CellSet } from "../../../src/cells/cell-set.ts";
import { type Cell, isOnBoard } from "../../../src/cells/grid.ts";
import { areaOf, between, contains, encloses } from "../../../src/cells/rectangle.ts";
import { formatRectangle } from "../../../src/level/keys/figure-keys.ts";
import { type Mark, markedCells, showsAt } from "../../../src/level/keys/mark.ts";
import { formatCells } from "../../../src/level/write-cells.ts";
import { confined } from "../../../src/scene/views.ts";
import type { Tool, ToolContext } from "./tool.ts";

/** The mark that the author is working on, unless it is at fault. */
export function chosenMark({ session, hand }: ToolContext): Mark | undefined {
  const mark = session.plan.marks[hand.markIndex ?? -1];
  return typeof mark === "object" ? mark : undefined;
}

export function markTool(context: ToolContext): Tool {
  const tools = { box: boxTool, cells: tintTool, arrow: arrowTool };
  return tools[context.hand.markToolFor(context.session.draft)](context);
}

/** What is marked further on than the figure starts is not there at its start. */
function withMarkHere({ session, hand, future }: ToolContext, draft: Draft, cells: string): Draft {
  const { generation } = future.playback.game;
  hand.markIndex = draft.marks.length;
  const isLater = generation > (session.plan.level.start ?? 0);
  return withNewMark(draft, cells, isLater ? `${generation}-` : "");
}

/** A drag makes a box. A click chooses the mark that is there, or makes one. */
function boxTool(context: ToolContext): Tool {
  const { session, hand, future } = context;
  return {
    press(cell) {
      const { history, generation } = future.playback.game;
      const index = session.plan.marks.findLastIndex((mark) =>
        typeof mark === "object" && showsAt(mark, generation) &&
        mark.tinted.some((box) => contains(box, cell))
      );
      if (index >= 0) hand.markIndex = index;
      else {
        const box = objectAt(history, generation, cell);
        session.edit(withMarkHere(context, session.draft, formatBox(box)));
      }
    },
    strokeFrom(start) {
      const { draft } = session;
      return (_, end) => withMarkHere(context, draft, formatBox(between(start, end)));
    },
  };
}

/** Adds single cells to the chosen mark and takes them from it. With none chosen, it makes one. */
function tintTool(context: ToolContext): Tool {
  const { session, hand } = context;
  const holds = (cell: Cell) => !!chosenMark(context)?.boxes.some((box) => contains(box, cell));
  const tinted = (cells: Cell[], adding: boolean): Draft => {
    const { draft, plan: { level }, say } = session;
    const { markIndex = -1 } = hand;
    const mark = chosenMark(context);
    const crossed = CellSet.of(level, cells.filter((cell) => isOnBoard(level, ...cell)));
    if (crossed.isEmpty || mark && !encloses(areaOf(level), mark.bounds)) {
      session.tell(say("beyondBoard"));
      return draft;
    }
    const own = draft.marks[markIndex];
    if (!own || !mark && own.cells) return withMarkHere(context, draft, formatCells(crossed));
    const had = markedCells(level, mark ? [mark] : []);
    const text = formatCells(adding ? had.union(crossed) : had.difference(crossed));
    return withMarkKey(draft, markIndex, "cells", text);
  };
  return {
    press: (cell) => session.edit(tinted([cell], !holds(cell))),
    strokeFrom(start) {
      const adding = !holds(start);
      return (crossed) => tinted(crossed, adding);
    },
  };
}

/** A second click on its tip takes the arrow away. */
function arrowTool({ session, hand: { markIndex: index = -1 } }: ToolContext): Tool {
  const aimed = (text: string) => withMarkKey(session.draft, index, "arrow", text);
  return {
    press: (cell) =>
      session.edit(aimed(session.draft.marks[index].arrow === `${cell}` ? "" : `${cell}`)),
    strokeFrom: () => (_, end) => aimed(`${end}`),
  };
}

/** A drag draws the view, and a click moves its middle. */
export function viewTool({ session }: ToolContext): Tool {
  return {
    press([x, y]) {
      const { draft, plan: { level }, say } = session;
      if (typeof level.view !== "object") return session.tell(say("viewHelp"));
      const { width, height } = level.view;
      const moved = { x: x - (width >> 1), y: y - (height >> 1), width, height };
      const view = level.edges === "open" ? moved : confined(moved, level);
      session.edit(withSetting(draft, "view", formatRectangle(view)));
    },
    strokeFrom: (start) => (_, end) =>
      withSetting(session.draft, "view", formatRectangle(between(start, end))),
  };
}
