// A puzzle on the worksheet: what to do, the start, blank grids to work in, and any pieces.
import { html } from "lit";
import { boundsOf, movedBy } from "../../src/cells/cell-list.ts";
import { gridOf } from "../../src/cells/rectangle.ts";
import { ruleNameOf } from "../../src/engine/world.ts";
import { instructionsOf } from "../../src/goals/registry.ts";
import { budgetOf, type Level } from "../../src/level/level.ts";
import type { Piece } from "../../src/level/tray.ts";
import { CONWAY } from "../../src/rules/rule.ts";
import { type Figure, layersOf, paperFigures, paperGrid, SMALL_CELL } from "./paper-grid.ts";
import type { PaperSay } from "./paper-words.ts";

/** In millimetres, a cell that a pencil can shade. */
const CELL = 5.5;
/** A longer run or a wider board is not worked by hand, and gets one grid for a guess. */
const MOST_BLANKS = 4;
const MOST_COLUMNS = 10;

export function paperQuestion(level: Level, say: PaperSay) {
  const start = level.seedIsAnswer ? { fixed: level.fixed } : layersOf(level);
  const figures: Figure[] = [[say("paperGeneration", { g: 0 }), start], ...blanks(level, say)];
  return html`
    <p class="task">${task(level, say)}</p>
    <div class="grids">${paperFigures(level, figures, CELL)}${level.pieces?.map(pieceFigure)}</div>
  `;
}

function task(level: Level, say: PaperSay): string {
  const n = budgetOf(level);
  const shade = n < Infinity ? "paperShadeUpTo" : "paperShade";
  return [
    ...instructionsOf(level).map(({ key, values }) => say(key, values)),
    level.avoid.size && say("avoid"),
    level.edges === "wrap" && say("wraps"),
    ruleNameOf(level) !== CONWAY.name && say("rule", { rule: ruleNameOf(level) }),
    !level.seedIsAnswer && say(level.pieces ? "paperPieces" : shade, { n }),
  ].filter(Boolean).join(" ");
}

function blanks(level: Level, say: PaperSay): Figure[] {
  const { generations, columns, seedIsAnswer } = level;
  const { target, forbidden, closed } = layersOf(level);
  const count = generations <= MOST_BLANKS && columns <= MOST_COLUMNS ? generations : 1;
  return Array.from({ length: count }, (_, index) => {
    // A prediction ends on the generation that it asks for. Other working starts from the seed.
    const isAsked = seedIsAnswer && index === count - 1;
    const g = isAsked ? generations : index + 1;
    const caption = isAsked || count === generations
      ? say("paperGeneration", { g })
      : say("paperLater");
    return [caption, { target, forbidden, closed: isAsked ? closed : undefined }];
  });
}

function pieceFigure({ shapes: [cells], count }: Piece) {
  const bounds = boundsOf(cells);
  const fixed = movedBy(cells, -bounds.x, -bounds.y);
  return html`<figure>${paperGrid(gridOf(bounds), { fixed }, SMALL_CELL)}${count}&times;</figure>`;
}
