import { html } from "lit";
import type { DirectiveResult } from "lit/directive.js";
import { guard } from "lit/directives/guard.js";
import type { CellSet } from "../../src/cells/cell-set.ts";
import type { Level } from "../../src/level/level.ts";

/** On a board with a longer side, a cell would be less than a pixel of a tile. */
const LONGEST_SIDE = 48;

/** A level's marks in miniature, so that a player can know it again on the map. */
export function thumbnail(level?: Level): DirectiveResult {
  return guard([level], () => {
    if (!level || Math.max(level.columns, level.rows) > LONGEST_SIDE) {
      return html`<svg class="thumbnail" aria-hidden="true"></svg>`;
    }
    const { columns, rows, zone, placeable, fixed, seed, targets, avoid } = level;
    return html`
      <svg class="thumbnail" viewBox="0 0 ${columns} ${rows}" aria-hidden="true">
        <path class="zone" d=${zone.isFull ? "" : squares(placeable)} />
        <path class="seed" d=${squares(seed)} />
        <path class="fixed" d=${squares(fixed)} />
        <path class="targets" d=${dots(targets)} />
        <path class="avoid" d=${dots(avoid)} />
      </svg>
    `;
  });
}

function squares(cells: CellSet): string {
  return [...cells].map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
}

/** Lines of no length, which a round cap draws as dots. */
function dots(cells: CellSet): string {
  return [...cells].map(([x, y]) => `M${x + 0.5} ${y + 0.5}h0`).join("");
}
