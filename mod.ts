/**
 * The headless engine: no DOM and no dependencies.
 *
 * @module
 */
export { CellSet } from "./src/life/cell-set.ts";
export { LevelError } from "./src/life/error.ts";
export { explain, type Explanation, type Fate } from "./src/life/explain.ts";
export type { Cell, Edges } from "./src/life/grid.ts";
export { type History, simulate } from "./src/life/history.ts";
export { identify, type Identity } from "./src/life/identify.ts";
export type { Rule } from "./src/life/rule.ts";
export type { Goal, Level } from "./src/puzzle/level.ts";
export type { PuzzleEventDetails } from "./src/puzzle/events.ts";
export { Puzzle, type ToggleResult } from "./src/puzzle/puzzle.ts";
export { renderSvg, type SvgOptions } from "./src/scene/svg.ts";
export { formatPattern, type PatternFormat } from "./src/formats/format-pattern.ts";
export { PATTERN_NAMES } from "./src/formats/named.ts";
export { parsePattern, type Pattern } from "./src/formats/pattern.ts";
export { parseRule } from "./src/formats/rule.ts";
export { LEVEL_KEYS, type LevelKeys } from "./src/puzzle/keys.ts";
export { formatLevelFile, keysFromText } from "./src/puzzle/level-file.ts";
export { formatFragment, keysFromFragment } from "./src/puzzle/level-link.ts";
export { formatCells, levelKeys } from "./src/puzzle/write-level.ts";
export { type Difficulty, generate } from "./src/search/generate.ts";
export { parseLevel } from "./src/search/parse-level.ts";
export {
  solve,
  type SolveOptions,
  type SolveProgress,
  type SolveResult,
} from "./src/search/solve.ts";
export { type Triviality, triviality } from "./src/search/trivial.ts";
