// What the rule does to a cell: its reason, the neighbours that count, and how many are alive.
import { explain, neighboursOf } from "../../src/analysis/explain.ts";
import type { Cell } from "../../src/cells/grid.ts";
import { areaOf, grown, type Rectangle } from "../../src/cells/rectangle.ts";
import type { Game } from "../../src/game/game.ts";
import { cellOutline, type Outline } from "../../src/scene/overlay.ts";
import { markingOnShow } from "./prediction.ts";
import type { GridSay } from "./words.ts";

/** What happens to a cell next or, on a marked prediction, how it came to be as it is. */
export function describeFate(say: GridSay, game: Game, cell: Cell): string {
  const { history, generation } = game;
  const marking = markingOnShow(game);
  if (!marking) return explain(history, generation, ...cell, say).text;
  const why = explain(history, generation - 1, ...cell, say).text;
  if (marking.missed.has(...cell)) return say("whyMissed", { why });
  return say(marking.wrong.has(...cell) ? "whyWrong" : "whyRight", { why });
}

export function outlinesAround({ level }: Game, cell: Cell): Outline[] {
  return [
    ...neighboursOf(level, ...cell).map((each) => cellOutline(each, "zone")),
    cellOutline(cell, "target"),
  ];
}

/** How many live neighbours each cell of an area has, in reading order. */
export function neighbourCounts({ level, history, generation }: Game, area: Rectangle): number[] {
  const isOpen = level.edges === "open";
  const read = isOpen ? grown(area, 1) : areaOf(level);
  const alive = isOpen ? history.windowAt(generation, read) : history.frameAt(generation);
  const lives = ([x, y]: Cell) => alive.has(x - read.x, y - read.y);
  return Array.from({ length: area.width * area.height }, (_, i) => {
    const x = area.x + i % area.width;
    const y = area.y + Math.floor(i / area.width);
    return neighboursOf(level, x, y).filter(lives).length;
  });
}
