/**
 * Registers `<automation-grid>`.
 *
 * @module
 */
import { define } from "./define.ts";
import { AutomationGrid, type GridEventDetails } from "./grid/automation-grid.ts";

define("automation-grid", AutomationGrid);

export { AutomationGrid, type GridEventDetails };
export type { Wording } from "./words.ts";

declare global {
  interface HTMLElementTagNameMap {
    "automation-grid": AutomationGrid;
  }
}
