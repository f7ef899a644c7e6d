/**
 * The headless engine: no DOM and no dependencies.
 *
 * @module
 */
export { CellSet } from "./src/life/cell-set.ts";
export { LevelError } from "./src/life/error.ts";
export type { Cell, Edges } from "./src/life/grid.ts";
export { type History, simulate } from "./src/life/history.ts";
export type { Rule } from "./src/life/rule.ts";
export type { Goal, Level } from "./src/puzzle/level.ts";
